"""A responses file: one row a paper, and one column a blank, headed as it was printed."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from quizgen.classroom.roster import Identity, names_students
from quizgen.errors import Faults, Place, QuizError
from quizgen.items.paper import Exam
from quizgen.items.reply_rules import folded
from quizgen.spreadsheets import Cell, Row, Table, read_tables

DOUBT = "?"  # opens a cell that a scanner or a person could not make out
LEFT_BLANK = "-"  # no answer, whatever another file says

_LABEL = re.compile(r"(?:question|q)?\.?0*([0-9]{1,4})\.?\(?([a-z]?)\)?(?:[.,]([0-9]{1,3}))?")
_VERSION = re.compile(r"(?:version|v)?([0-9]{1,9})(?:[.,]0+)?")
_VERSION_HEADINGS = ("version", "version number", "version no", "paper version")


class Entry(NamedTuple):
    """One row. `place` is that of its id, and `origin` names it if it has no id or name."""

    id: str
    name: str
    version: int | None
    cells: dict[str, Cell]
    place: Place
    version_place: Place
    origin: str


def read_responses(path: Path, exam: Exam, faults: Faults, notes: list[str]) -> list[Entry]:
    """The rows that hold a reply. A faulty row goes to `faults`; a faulty header is raised."""
    labels = {label for version in exam.versions for label, _ in version.columns()}
    wanted = 'it needs "id", "name", "version" and a column for each blank, such as 1 or 3b'
    entries, has_roster = [], any(paper.id for paper in exam.papers)
    for table in read_tables(path, _is_header, wanted):
        reader = _Reader(table, labels, len(exam.versions))
        notes += reader.ignored_columns()
        for row in table.rows:
            with faults.gathered():
                if entry := reader.entry(row):
                    entries.append(entry)
                elif not has_roster:  # With one, whoever has no replies is named as absent.
                    notes += reader.absence(row)
    return entries


def _is_header(headings: list[str]) -> bool:
    has_blanks = any(re.fullmatch(r"(question|q)?[0-9]+[a-z]?[0-9]*", each) for each in headings)
    return has_blanks and (names_students(headings) or "version" in headings)


def _label(text: str) -> str | None:
    """The printed label that a heading means: "Q3(b)" is 3b, and "9,1" is 9.1."""
    found = _LABEL.fullmatch(folded(text))
    if not found:
        return None
    number, letter, gap = found.groups()
    return f"{number}{letter}.{gap}" if gap and int(gap) else f"{number}{letter}"


def _blank_columns(table: Table, labels: Collection[str]) -> dict[str, int]:
    faults, previous = Faults(), ""
    columns: dict[str, int] = {}
    for n, cell in enumerate(table.header):
        label, place = _label(cell.text), table.place(cell)
        if cell.kind == "date":
            faults.add("this heading has become a date; format it as text and type it again", place)
        if not label:
            continue
        # A spreadsheet reads the heading 9.10 as a number, and saves it as 9.1.
        question, _, gap = label.partition(".")
        if gap and previous == f"{question}.{int(gap) * 10 - 1}" and f"{label}0" in labels:
            label += "0"
        if label in columns:
            faults.add(f'two columns are headed "{label}"; mend or delete one', place)
        elif label in labels:
            columns[label] = n
        elif any(row[n].text for row in table.rows):
            advice = "head the column as in responses.xlsx, and check that this is the right exam"
            faults.add(f'no paper has a blank "{label}"; {advice}', place)
        previous = label
    faults.raise_any()
    return columns


class _Reader:
    def __init__(self, table: Table, labels: Collection[str], versions: int) -> None:
        self._table, self._versions = table, versions
        self._identity, self._blanks = Identity(table), _blank_columns(table, labels)
        self._version, self._sheet = table.find(*_VERSION_HEADINGS), table.find("sheet")
        self._last = max(n for n, cell in enumerate(table.header) if cell.text)

    def ignored_columns(self) -> Iterator[str]:
        table, identity = self._table, self._identity
        used = {identity.id_column, *identity.name_columns, self._version, self._sheet}
        used.update(self._blanks.values())
        for n, cell in enumerate(table.header[: self._last + 1]):
            if n not in used and any(row[n].text for row in table.rows):
                column = f'the column "{cell.text}"' if cell.text else "this unheaded column"
                yield f"{table.place(cell)}: {column} is not a blank, so it is ignored"

    def absence(self, row: Row) -> Iterator[str]:
        if who := self._identity.name(row) or self._identity.id(row):
            advice = 'for a paper that was handed in empty, type "-" in a cell'
            yield f"{self._table.place(row[0])}: there are no replies for {who}; {advice}"

    def entry(self, row: Row) -> Entry | None:
        table, cells = self._table, {label: row[n] for label, n in self._blanks.items()}
        if not any(cell.text for cell in cells.values()):
            return None
        if extra := next((cell for cell in row[self._last + 1 :] if cell.text), None):
            advice = 'delete it, or quote a reply that holds a comma, as in "A,C"'
            message = f'"{extra.text}" is under no heading, so the row may have slipped; {advice}'
            raise QuizError(message).at(table.place(extra))
        id, name = self._identity.id(row), self._identity.name(row)
        place = table.place(row[self._identity.id_column or 0])
        if id.startswith(DOUBT):
            raise QuizError(f'the id "{id}" is in doubt; type it from the paper').at(place)
        cell = row[0]._replace(text="") if self._version is None else row[self._version]
        sheet = "" if self._sheet is None else row[self._sheet].text
        origin = sheet or f"{Path(table.file).name} row {place.line}"
        return Entry(id, name, self._version_in(cell), cells, place, table.place(cell), origin)

    def _version_in(self, cell: Cell) -> int | None:
        found = _VERSION.fullmatch(folded(cell.text))
        if found and 1 <= int(found[1]) <= self._versions:
            return int(found[1])
        if not cell.text:
            return None
        known = f"1 to {self._versions}" if self._versions > 1 else "only version 1"
        message = f'there is no version "{cell.text}"; this exam has {known}'
        raise QuizError(message).at(self._table.place(cell))
