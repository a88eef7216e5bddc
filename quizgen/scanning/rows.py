"""results/scanned.csv: one row a student, put together from pages and from earlier runs."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping
from copy import copy
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from quizgen import spreadsheets
from quizgen.classroom.responses import DOUBT, LEFT_BLANK
from quizgen.classroom.roster import same_id
from quizgen.errors import Faults, Place
from quizgen.items.labels import in_printed_order
from quizgen.items.paper import Exam, Paper
from quizgen.items.reply_rules import folded
from quizgen.scanning.geometry import ID, Geometry, Page

if TYPE_CHECKING:
    from quizgen.scanning.reading import Reading  # It imports the extra.

SHEET = "sheet"
JOINER = " + "  # between the sources in a row's `sheet`

# Cells by heading.
Row: TypeAlias = defaultdict[str, str]


def _missing_page(page: int) -> str:
    return f"{DOUBT}page {page} missing"


def sources(row: Row) -> list[str]:
    return [source for source in row[SHEET].split(JOINER) if source]


class Rows:
    """Whatever the teacher has typed is kept, and so are their titles, columns and order."""

    def __init__(self, geometry: Geometry, exam: Exam) -> None:
        self._geometry, self._exam = geometry, exam
        fields = (field for pages in geometry.layouts for page in pages for field in page)
        self.labels = in_printed_order(field.label for field in fields)
        self.header = [ID, "name", "version", *self.labels, SHEET]
        self.titles: list[list[str]] = []
        self.rows: list[Row] = []

    def load(self, path: Path) -> None:
        wanted = 'it needs one with "id", "name" and "version"'
        table = spreadsheets.read_table(path, lambda h: {ID, "version"} <= set(h), wanted)
        known, header, faults = set(self.header), [], Faults()
        for cell in table.header:
            name = folded(cell.text) if folded(cell.text) in known else cell.text
            if name in header and f"{name}0" in known:  # A spreadsheet makes 1.10 into 1.1.
                name += "0"
            if name and name in header:
                faults.add(f'two columns are headed "{name}"; rename one', table.place(cell))
            header.append(name or f"column {cell.column}")
        if lost := [name for name in self.header if name not in header and name != "name"]:
            message = f"has no column headed {', '.join(lost)}; put the heading back"
            faults.add(message, Place(table.file, table.header[0].row))
        last = max(cell.column for cell in table.header if cell.text)
        for cell in (cell for row in table.rows for cell in row[last:] if cell.text):
            advice = 'give its column a heading, or quote a reply that holds a comma, as in "A,C"'
            faults.add(f'"{cell.text}" is under no heading; {advice}', table.place(cell))
        faults.raise_any()
        # "sep=;" tells Excel of a separator that the file will no longer have.
        titles = (row for row in table.titles if not row[0].text.lower().startswith("sep="))
        self.titles = [[cell.text for cell in row] for row in titles]
        self.header = header if "name" in header else [*header, "name"]
        self.rows = [
            defaultdict(str, zip(header, (cell.text for cell in row), strict=True))
            for row in table.rows
        ]

    def copy(self) -> Rows:
        other = copy(self)
        other.rows = [row.copy() for row in self.rows]
        return other

    def add(self, paper: Paper, page: int, readings: Mapping[str, Reading], source: str) -> None:
        """A row for this page alone, until `gather` joins it to the student's other pages."""
        version = self._exam.version_of(paper).name
        row: Row = defaultdict(str, id=paper.id, name=paper.name, version=version)
        for number, fields in enumerate(self._geometry.pages(paper.version), 1):
            row.update((field.label, _missing_page(number)) for field in fields if number != page)
        row.update((label, reading.cell) for label, reading in readings.items())
        row[SHEET] = source
        self.mark_as_present(row)
        self.rows.append(row)

    def gather(self) -> None:
        """Join each student's pages, and put in doubt any id that two rows claim."""
        by_id, unfinished, kept = defaultdict(list), defaultdict[str, list[Row]](list), []
        for row in self.rows:
            student = claimed_id(row)
            if whole := next((r for r in unfinished[student] if self._completes(r, row)), None):
                self._join(whole, row)
                continue
            kept.append(row)
            if student:
                by_id[student].append(row)
                if any(map(is_missing, row.values())):
                    unfinished[student].append(row)
        self.rows = kept
        for same_student in by_id.values():
            held = Counter(page for row in same_student for page in self._pages_held(row))
            if (
                len({row["version"] for row in same_student}) > 1
                or max(held.values(), default=0) > 1
            ):
                for row in same_student:
                    row[ID] = DOUBT + row[ID].removeprefix(DOUBT)

    def rivals(self, row: Row) -> list[Row]:
        """The other rows that claim its id, and cannot be other pages of the same paper."""
        same = (r for r in self.rows if r is not row and claimed_id(r) == claimed_id(row))
        return [r for r in same if claimed_id(r) and not self._fit(r, row)]

    def unscanned(self) -> list[Paper]:
        """The roster's students who have no row."""
        present = set(map(claimed_id, self.rows))
        return [p for p in self._exam.papers if p.id and same_id(p.id) not in present]

    def to_csv(self) -> bytes:
        cells = ([row[name] for name in self.header] for row in self.rows)
        return spreadsheets.csv_bytes([*self.titles, self.header, *cells])

    def _pages(self, row: Row) -> tuple[Page, ...]:
        """The row's pages. Empty if the teacher has typed a version that does not exist."""
        version = self._exam.find_version(row["version"])
        return self._geometry.pages(version) if version else ()

    def _pages_held(self, row: Row) -> set[int]:
        pages = enumerate(self._pages(row) or [()], 1)
        return {n for n, fields in pages if all(row[f.label] != _missing_page(n) for f in fields)}

    def _completes(self, first: Row, second: Row) -> bool:
        # A roster's id comes from the QR code, so it is in doubt only as a repeat.
        if self._geometry.id_field and any(row[ID].startswith(DOUBT) for row in (first, second)):
            return False
        return self._fit(first, second)

    def _fit(self, first: Row, second: Row) -> bool:
        is_shared = self._pages_held(first) & self._pages_held(second)
        return first["version"] == second["version"] and not is_shared

    def _join(self, whole: Row, part: Row) -> None:
        whole[SHEET] = JOINER.join(sources(whole) + sources(part))
        for name in self.header:
            if is_missing(whole[name]) if name in self.labels else not whole[name]:
                whole[name] = part[name]
        self.mark_as_present(whole)

    def mark_as_present(self, row: Row) -> None:
        """With no cell filled, `grade` would take the student to be absent.

        A mark that the teacher has not bubbled is still to be given, so its cell stays empty.
        """
        if not any(row[label] for label in self.labels):
            shapes, fields = self._geometry.shapes, (f for p in self._pages(row) for f in p)
            row.update((f.label, LEFT_BLANK) for f in fields if shapes[f.shape].kind != "mark")


def is_missing(cell: str) -> bool:
    return cell.startswith(f"{DOUBT}page ")


def claimed_id(row: Row) -> str:
    """The student that a row is, or seems to be, from."""
    return same_id(row[ID].removeprefix(DOUBT))
