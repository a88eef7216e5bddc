"""Reading a batch of files into an exam's results."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import count
from pathlib import Path

import cv2

from quizgen import files
from quizgen.errors import Fault, Place, advised
from quizgen.exams.folder import ExamFolder
from quizgen.items.paper import Paper
from quizgen.scanning import images, locating, review
from quizgen.scanning.doubts import entries_in_doubt
from quizgen.scanning.geometry import geometry_of
from quizgen.scanning.images import Grey, Refused
from quizgen.scanning.reading import Reading, read_page, with_sign_doubts
from quizgen.scanning.rows import JOINER, Rows, sources
from quizgen.scanning.scan_log import Scan, ScanLog, read_scan_log

_TWICE = "scanned twice, and counted once"


@dataclass(slots=True)
class ScanResult:
    """`repeats` are images that had been read before, and `empty` are pages with no ink.

    `unread_earlier` are pages that an earlier batch refused, and that this one may have replaced.
    With a roster it is empty, because `unscanned` says exactly who is missing.
    `removed` are images that were taken out in the browser, and stay out.
    """

    folder: ExamFolder
    read: int = 0
    rows: int = 0
    doubts: int = 0
    empty: list[str] = field(default_factory=list)
    repeats: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    unscanned: list[Paper] = field(default_factory=list)
    unread_earlier: list[str] = field(default_factory=list)


class Batch:
    """Making one checks the exam's folder and counts the pages. `run` reads them."""

    def __init__(self, folder: ExamFolder, paths: Iterable[Path]) -> None:
        record = folder.read_record()
        self._folder, self._exam, self._geometry = folder, record.exam, geometry_of(record, folder)
        self._log, self._result = self._read_log(self._read_rows()), ScanResult(folder)
        self._earlier, self._log.refused = self._log.refused, {}
        self._known = {scan.digest: source for source, scan in self._log.scans.items()}
        self._new: list[tuple[Paper, int, dict[str, Reading], str]] = []
        self._files: list[tuple[Path, int]] = []
        for path in _expanded(paths):
            try:
                self._files.append((path, images.page_count(path)))
            except Refused as refusal:
                self._refuse(path, "", refusal)
        self.pages = sum(total for _, total in self._files)

    def run(self, advance: Callable[[int], object]) -> ScanResult:
        for path, total in self._files:
            self._earlier.pop(_source(path, ""), None)
            for number, image in enumerate(images.pages(path, total), 1):
                self._read_image(image, path, f" page {number}" if total > 1 else "")
                advance(1)
        self._retire_earlier_refusals()
        self._save()
        return self._result

    def _retire_earlier_refusals(self) -> None:
        """Nothing ties a page that could not be read to its second scan, so a new batch ends it."""
        if not self._new:
            self._log.refused = self._earlier | self._log.refused
        elif self._geometry.id_field:
            unread = (s for s, reason in self._earlier.items() if not reason.endswith(_TWICE))
            self._result.unread_earlier = [s for s in unread if s not in self._log.refused]

    def _read_rows(self) -> Rows:
        rows = Rows(self._geometry, self._exam)
        if self._folder.scanned.exists():
            rows.load(self._folder.scanned)
        return rows

    def _read_log(self, rows: Rows) -> ScanLog:
        """A page that no row cites is forgotten, so that it can be scanned again."""
        log = read_scan_log(self._folder.scan_log)
        cited = {s for row in rows.rows for s in sources(row)}
        log.scans = {source: scan for source, scan in log.scans.items() if source in cited}
        if not self._folder.scanned.exists():
            log.removed = []
        return log

    def _refuse(self, path: Path, page: str, refusal: Refused) -> None:
        self._log.refused[_source(path, page)] = str(refusal)
        self._result.faults.append(refusal.fault._replace(place=Place(f"{path}{page}")))

    def _read_image(self, image: Grey | Refused, path: Path, page: str) -> None:
        self._earlier.pop(_source(path, page), None)
        try:
            if isinstance(image, Refused):
                raise image
            sightings = locating.sightings(image)
        except Refused as refusal:
            self._refuse(path, page, refusal)
            return
        if not sightings:
            self._result.empty.append(_source(path, page))
        for sighting in sightings:
            try:
                self._read_sheet(image, sighting, _source(path, page))
            except Refused as refusal:
                self._refuse(path, page, refusal)

    def _read_sheet(self, image: Grey, sighting: locating.Sighting, source: str) -> None:
        geometry, code = self._geometry, sighting.code
        papers = self._exam.papers[code.paper - 1 :] if code.exam == geometry.exam else ()
        if not papers or code.page > len(geometry.pages(papers[0].version)):
            advice = "scan it into that exam's folder"
            raise Refused(advised("is a sheet from another exam", "open other exam", advice))
        paper = papers[0]
        page = geometry.pages(paper.version)[code.page - 1]
        view = locating.straight_view(image, sighting, page, geometry)
        digest = sha256(view.image.data).hexdigest()[:16]
        if digest in self._known:
            is_same = source == self._known[digest]
            repeat = "was read before" if is_same else f"is the same image as {self._known[digest]}"
            self._result.repeats.append(f"{source} {repeat}")
            if not is_same:
                self._log.refused[source] = f"{repeat}: {_TWICE}"
            return
        if digest in self._log.removed:
            self._result.removed.append(source)
            return
        readings = read_page(view, page, geometry)
        if not view.shows_pencil:
            readings = with_sign_doubts(readings, self._exam.version_of(paper))
        doubts = {label: reading.doubt for label, reading in readings.items() if reading.doubt}
        scan = Scan(digest, paper.version, code.page, doubts)
        _, jpeg = cv2.imencode(".jpg", view.image, [cv2.IMWRITE_JPEG_QUALITY, 65])
        files.write_whole(self._folder.scanned_page(digest), jpeg.tobytes())
        # A scanner may give every batch the same file name.
        names = (f"{source} ({n})" if n > 1 else source for n in count(1))
        source = next(name for name in names if name not in self._log.scans)
        self._log.scans[source], self._known[digest] = scan, source
        self._new.append((paper, code.page, readings, source))
        self._result.read += 1

    def _save(self) -> None:
        rows = self._read_rows()  # again, as the teacher may have saved corrections meanwhile
        for new in self._new:
            rows.add(*new)
        rows.gather()
        entries = entries_in_doubt(rows, self._log, self._geometry)
        # The log goes first: if the run ends here, no row cites its new pages.
        files.write_whole(self._folder.scan_log, self._log.to_json())
        files.write_whole(self._folder.scanned, rows.to_csv())
        page = review.review_page(self._folder, self._exam, entries, self._log, rows)
        files.write_whole(self._folder.review, page)
        self._result.rows, self._result.unscanned = len(rows.rows), rows.unscanned()
        self._result.doubts = sum(len(entry.doubts) for entry in entries)


def _expanded(paths: Iterable[Path]) -> Iterator[Path]:
    """A folder stands for its files, other than hidden ones."""
    for path in paths:
        if path.is_dir():
            entries = (each for each in sorted(path.iterdir()) if each.is_file())
            yield from (each for each in entries if not each.name.startswith("."))
        else:
            yield path


def _source(path: Path, page: str) -> str:
    name = path.name.encode(errors="replace").decode()
    return " ".join(name.split()).replace(JOINER, JOINER.strip()) + page
