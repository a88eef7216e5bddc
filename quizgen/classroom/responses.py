"""A responses file: one row a paper, and one column a blank, headed as it was printed."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from quizgen.classroom import exports
from quizgen.classroom.roster import Identity, names_students, same_id, same_name
from quizgen.errors import Fault, Faults, Note, Place, QuizError, file_error
from quizgen.items.labels import read_label
from quizgen.items.paper import Exam
from quizgen.spreadsheets import Cell, Row, Table, heading, read_tables

DOUBT = "?"  # opens a cell that a scanner or a person could not make out
LEFT_BLANK = "-"  # no answer

_VERSION_HEADINGS = ("version", "version number", "version no", "paper version")
_SUMMARY = re.compile(
    r"(answer|master)?keys?|(correct|model)?answers?|solutions?|(class)?(average|avg|mean|median)"
    r"|totals?|maximum|minimum|max(imum)?(marks|points)|pointspossible|outof"
)


class Entry(NamedTuple):
    """One row. `place` is that of its id, and `origin` names it if it has no id or name."""

    id: str
    name: str
    version: int | None
    cells: dict[str, Cell]
    place: Place
    origin: str

    @property
    def has_replies(self) -> bool:
        return any(cell.text for cell in self.cells.values())


class Refusal(NamedTuple):
    """Why a row is left out. `entry` is as much of it as could be read."""

    entry: Entry
    message: str
    place: Place


def read_responses(path: Path, exam: Exam, notes: list[Note]) -> tuple[list[Entry], list[Refusal]]:
    """The students' rows, with replies or not, and the faulty ones. A faulty header is raised."""
    entries: list[Entry] = []
    refusals: list[Refusal] = []
    labels = {label for version in exam.versions for label, _ in version.columns()}
    wanted = 'it needs "id", "name", "version" and a column for each blank, such as 1 or 3b'
    for table in read_tables(path, _is_header, wanted):
        reader = _Reader(exports.as_plain(table), labels, exam, notes)
        entries += reader.entries(refusals)
    return entries, refusals


def joined(entries: Iterable[Entry], refusals: list[Refusal]) -> list[Entry]:
    """One entry a student. Rows that fill different columns add up, as two pages of a scan do."""
    groups: dict[object, list[Entry]] = {}
    for entry in entries:
        owner = same_id(entry.id) or same_name(entry.name) or entry.place
        groups.setdefault(owner, []).append(entry)
    whole = []
    for group in groups.values():
        group = [entry for entry in group if entry.has_replies] or group[:1]
        if len(group) == 1:
            whole.append(group[0])
        elif _are_parts(group):
            whole.append(_join(group))
        else:
            refusals += (_duplicate(entry, group[entry is group[0]].place) for entry in group)
    return whole


def _is_missing(cell: Cell) -> bool:
    return cell.text.startswith(f"{DOUBT}page ")


def _are_parts(group: list[Entry]) -> bool:
    """Only an id shows that they are one student's: two in a class may share a name."""
    filled = [
        k for e in group for k, cell in e.cells.items() if cell.text and not _is_missing(cell)
    ]
    names = {same_name(entry.name) for entry in group if entry.name}
    versions = {entry.version for entry in group if entry.version}
    is_one_paper = bool(group[0].id) and len(names) <= 1 and len(versions) <= 1
    return is_one_paper and len(filled) == len(set(filled))


def _join(group: list[Entry]) -> Entry:
    ranked: defaultdict[str, list[tuple[int, Cell]]] = defaultdict(list)
    for entry in group:
        # On a scanned page an empty cell is no answer. In any other row it says nothing.
        empty = 2 if any(map(_is_missing, entry.cells.values())) else 0
        for label, cell in entry.cells.items():
            ranked[label].append((1 if _is_missing(cell) else 3 if cell.text else empty, cell))
    return group[0]._replace(
        name=max(entry.name for entry in group),
        version=next((entry.version for entry in group if entry.version), None),
        cells={label: max(cells)[1] for label, cells in ranked.items()},
    )


def _duplicate(entry: Entry, other: Place) -> Refusal:
    who = f'the id "{entry.id}"' if entry.id else f'the name "{entry.name}"'
    row = f"row {other.line}" if other.file == entry.place.file else other
    message = f"{who} is a duplicate of {row}; give each row its own id, or delete one"
    return Refusal(entry, message, entry.place)


def _is_header(headings: list[str]) -> bool:
    has_blanks = any(
        re.fullmatch(r"(question|q)?[0-9]+[ivx]*[a-z]?[0-9]*", each) for each in headings
    )
    is_ours = has_blanks and (
        names_students(headings) or not {"version", "set"}.isdisjoint(headings)
    )
    return is_ours or (exports.is_export(headings) and len(headings) > 2)


def _blank_columns(table: Table, labels: Collection[str]) -> dict[str, int]:
    faults, previous = Faults(), ""
    columns: dict[str, int] = {}
    for n, cell in enumerate(table.header):
        label, place = read_label(cell.text, labels), table.place(cell)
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
    def __init__(
        self, table: Table, labels: Collection[str], exam: Exam, notes: list[Note]
    ) -> None:
        self._table, self._exam, self._notes = table, exam, notes
        self._roster = {same_id(paper.id) for paper in exam.papers if paper.id}
        self._identity, self._blanks = Identity(table), _blank_columns(table, labels)
        self._version, self._sheet = table.find(*_VERSION_HEADINGS), table.find("sheet")
        self._is_headed_set = self._version is None and bool(exam.versions[0].letter)
        if self._is_headed_set:
            self._version = table.find("set", "paper set")
        self._last = max((n for n, cell in enumerate(table.header) if cell.text), default=0)

    def entries(self, refusals: list[Refusal]) -> Iterator[Entry]:
        if not self._blanks:
            advice = 'start each heading with the number on the paper, as in "3b. Find the recall"'
            message = f"no column is headed by a blank of this exam; {advice}"
            raise file_error(self._table.file, message, self._table.header[0].row)
        self._refuse_guessed_replies()
        self._notes += self._ignored_columns()
        for row in self._table.rows:
            id, name = "", self._identity.name(row)
            has_replies = any(row[n].text for n in self._blanks.values())
            try:
                id = self._identity.id(row)
                if entry := self._entry(row, id, name, has_replies):
                    yield entry
            except QuizError as error:
                message, place = error.faults[0].message, error.faults[0].place
                if has_replies and place:
                    entry = self._as_read(row, id.removeprefix(DOUBT), name)
                    refusals.append(Refusal(entry, message, place))

    def _refuse_guessed_replies(self) -> None:
        table = self._table
        replies = (row[n] for row in table.rows for n in self._blanks.values())
        if table.guess and (cell := next((c for c in replies if not c.text.isascii()), None)):
            advice = 'save it as xlsx or "CSV UTF-8"'
            message = f"this reply could be misread, as the file is not UTF-8; {advice}"
            raise QuizError(message).at(table.place(cell))

    def _ignored_columns(self) -> Iterator[Fault]:
        table = self._table
        used = {*self._identity.columns, self._version, self._sheet, *self._blanks.values()}
        for n, cell in enumerate(table.header[: self._last + 1]):
            if n not in used and any(row[n].text for row in table.rows):
                column = f'the column "{cell.text}"' if cell.text else "this unheaded column"
                yield Fault(f"{column} is not a blank, so it is ignored", table.place(cell))

    def _as_read(self, row: Row, id: str, name: str) -> Entry:
        """With no version yet."""
        table, cells = self._table, {label: row[n] for label, n in self._blanks.items()}
        place = table.place(row[self._identity.id_column or 0])
        sheet = "" if self._sheet is None else row[self._sheet].text
        origin = sheet or f"{Path(table.file).name} row {place.line}"
        return Entry(id, name, None, cells, place, origin)

    def _entry(self, row: Row, id: str, name: str, has_replies: bool) -> Entry | None:
        entry = self._as_read(row, id, name)
        table, place = self._table, entry.place
        if not (has_replies or id or name) or self._is_summary(id, name, place):
            return None
        if not has_replies:
            return entry._replace(origin="")
        if extra := next((cell for cell in row[self._last + 1 :] if cell.text), None):
            advice = 'delete it, or quote a reply that holds a comma, as in "A,C"'
            message = f'"{extra.text}" is under no heading, so the row may have slipped; {advice}'
            raise QuizError(message).at(table.place(extra))
        if id.startswith(DOUBT):
            raise QuizError(f'the id "{id}" is in doubt; type it from the paper').at(place)
        version = None if self._version is None else self._version_in(row[self._version])
        return entry._replace(version=version)

    def _is_summary(self, id: str, name: str, place: Place) -> bool:
        """Whether this is the teacher's own row, such as KEY or Average."""
        word = next((text for text in (id, name) if _SUMMARY.fullmatch(heading(text))), "")
        if not word or (word == id and same_id(id) in self._roster):
            return False
        if id and word != id:
            if same_id(id) in self._roster:
                return False
            advice = "delete the row or its id, or give the student's whole name"
            raise QuizError(f'"{name}" does not look like a student; {advice}').at(place)
        self._notes.append(Fault(f'the row "{word}" is not a student, so it is ignored', place))
        return True

    def _version_in(self, cell: Cell) -> int | None:
        number = self._exam.find_version(cell.text)
        # A school's set 2 is a class, and not a paper.
        is_a_class = self._is_headed_set and any(map(str.isdigit, cell.text))
        if not cell.text or (number and not is_a_class):
            return number
        message = f'there is no version "{cell.text}"; this exam has {self._exam.version_range}'
        raise QuizError(message).at(self._table.place(cell))
