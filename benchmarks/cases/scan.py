"""Reading synthetic answer sheets, scanned at 200 dpi, with about 500 bubbles each."""

import shutil
import subprocess
import sys

from benchmarks.timing import HERE, Bench

SIZES = 50, 500


def make_stack(bench: Bench, *sizes: int) -> None:
    """In a process of its own, because a child's peak memory starts from its parent's."""
    make = [sys.executable, "-m", "benchmarks.scanning.stack", bench.folder, *map(str, sizes)]
    subprocess.run(make, cwd=HERE.parent, check=True)


def measure(bench: Bench) -> None:
    make_stack(bench, *SIZES)
    for name, source, sheets in (
        ("JPEG files", "jpegs", SIZES[0]),
        *(("one PDF", f"{size}.pdf", size) for size in SIZES),
    ):
        shutil.rmtree(bench.folder / "exam/results", ignore_errors=True)
        seconds, megabytes, _ = bench.once(bench.quizgen("scan", "exam", source))
        time = f"{seconds:.1f} s, {seconds / sheets:.3f} s a sheet"
        job = f"`scan`, {sheets} sheets, {name}"
        bench.report(job, time, f"{megabytes:.0f} MB", target="0.1 s a sheet")
