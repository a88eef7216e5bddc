"""How well synthetic sheets are read.

python -m benchmarks.scanning.accuracy FIRST_SEED SHEETS [--mode MODE] [--exam FOLDER]
"""

import argparse
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.scanning import cameras, pens, students
from quizgen.exams.folder import ExamFolder
from quizgen.scanning import images, locating
from quizgen.scanning.geometry import geometry_of
from quizgen.scanning.reading import read_page

QUESTIONS = Path(__file__).with_name("questions.yaml")
VERSIONS = 4


def build(folder: Path) -> None:
    command = [sys.executable, "-m", "quizgen", "build", QUESTIONS, "--format", "bubbles"]
    options = ["--versions", str(VERSIONS), "--seed", "1", "-o", folder]
    subprocess.run([*command, *options], check=True, stdout=subprocess.DEVNULL)


def sheets(folder: Path, seeds: range, **camera: object) -> Iterator[tuple[bytes, dict]]:
    """For each seed, a filled sheet as a JPEG and what its student meant."""
    geometry = geometry_of(ExamFolder(folder).read_record(), ExamFolder(folder))
    pdf = (folder / "papers/sheets.pdf").read_bytes()
    blanks = [pens.printed(pdf, n) for n in range(VERSIONS)]
    blanks[1::2] = map(cameras.laser_printed, blanks[1::2])
    for seed in seeds:
        random = np.random.default_rng(seed)
        sheet = pens.Sheet(blanks[seed % VERSIONS], geometry, random)
        (page,) = geometry.pages(seed % VERSIONS + 1)
        meant = students.fill(sheet, [geometry.id_field, *page])
        yield cameras.capture(sheet.image, random, **camera), meant


def tally(folder: Path, seeds: range, mode: str = "grey") -> dict[str, Counter]:
    """For each event, how many answers were right, flagged, wrong, or on a refused sheet."""
    geometry, path = (
        geometry_of(ExamFolder(folder).read_record(), ExamFolder(folder)),
        folder / "sheet.jpg",
    )
    counts = defaultdict(Counter)
    for seed, (jpeg, meant) in zip(seeds, sheets(folder, seeds, mode=mode), strict=True):
        path.write_bytes(jpeg)
        (image,) = images.pages(path, 1)
        try:
            (sighting,) = locating.sightings(image)
            (page,) = geometry.pages(sighting.code.paper)
            view = locating.straight_view(image, sighting, page, geometry)
            readings = read_page(view, page, geometry)
        except images.Refused as refusal:
            print(f"seed {seed}: {refusal}", file=sys.stderr)
            readings = {}
        for label, (reply, event) in meant.items():
            if label not in readings:
                counts[event]["refused"] += 1
            elif readings[label].doubt:
                counts[event]["flagged"] += 1
            elif readings[label].text == reply:
                counts[event]["right"] += 1
            else:
                counts[event]["wrong"] += 1
                print(
                    f"seed {seed}, {label}, {event}: {readings[label]} ≠ {reply}", file=sys.stderr
                )
    return counts


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("first", type=int)
    parser.add_argument("count", type=int)
    parser.add_argument("--mode", choices=cameras.MODES, default="grey")
    parser.add_argument("--exam", type=Path, help="questions.yaml, as another release built it")
    given = parser.parse_args()
    with TemporaryDirectory() as scratch:
        folder = given.exam or Path(scratch, "exam")
        if not given.exam:
            build(folder)
        counts = tally(folder, range(given.first, given.first + given.count), given.mode)
    print("| Answer | Count | Read right | Flagged | Sheet refused | Read wrongly |")
    print("|---" * 6 + "|")
    for event, row in sorted(counts.items()):
        cells = (row[outcome] for outcome in ("right", "flagged", "refused", "wrong"))
        print(f"| {event} | {row.total()} | {' | '.join(map(str, cells))} |")


if __name__ == "__main__":
    main()
