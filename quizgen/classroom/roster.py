"""Who is in the class: the columns that name a student, in a roster or a responses file."""

from __future__ import annotations

import re
from pathlib import Path

from quizgen.errors import Fault, Faults, Place, QuizError
from quizgen.items.reply_rules import folded
from quizgen.spreadsheets import Cell, Row, Table, heading, read_table

MOST_STUDENTS = 10_000

# Each in order of preference, as gradebooks export several: Canvas has "ID" and "SIS User ID".
_IDS = (
    *("id", "student id", "id number", "student number", "student no", "id no", "roll"),
    *("roll no", "roll number", "candidate number", "candidate no", "registration number"),
    *("reg no", "sis user id", "user id", "username"),
)
_NAMES = ("name", "full name", "student name", "student", "pupil", "candidate")
_GIVEN = ("first name", "given name", "given names", "forename", "first")
_FAMILY = ("last name", "family name", "surname", "last")
_HEADINGS = frozenset(map(heading, (*_IDS, *_NAMES, *_GIVEN, *_FAMILY)))
_ROUNDED = re.compile(r"[0-9][.,][0-9]+E\+[0-9]+")


def names_students(headings: list[str]) -> bool:
    return not _HEADINGS.isdisjoint(headings)


def same_id(id: str) -> str:
    """What two spellings of one id share. A spreadsheet drops zeros, and makes 7 into 7.0."""
    id = folded(id)
    whole = re.fullmatch(r"0*([0-9]+)(?:\.0)?", id)
    return whole[1] if whole else id


class Identity:
    """Reads the id and the name from a table's rows. Either may be empty."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self.id_column = table.find(*_IDS)
        whole, given, family = table.find(*_NAMES), table.find(*_GIVEN), table.find(*_FAMILY)
        # Beside "Surname" alone, "Name" is the given name.
        names = [whole, family] if given is None else [given, family] if whole is None else [whole]
        self.name_columns = [n for n in names if n is not None]

    def id(self, row: Row) -> str:
        if self.id_column is None:
            return ""
        cell = row[self.id_column]
        if _is_spoilt(cell):
            message = f'the spreadsheet has changed this id to "{cell.text}"'
            advice = "format the column as text, and type it again"
            raise QuizError(Fault(f"{message}; {advice}", self._table.place(cell)))
        return " ".join(cell.text.split())

    def name(self, row: Row) -> str:
        return " ".join(word for n in self.name_columns for word in row[n].text.split())


def _is_spoilt(id: Cell) -> bool:
    has_lost_digits = id.kind == "number" and len(id.text.lstrip("0")) > 15
    return id.kind == "date" or has_lost_digits or bool(_ROUNDED.fullmatch(id.text))


def read_roster(path: Path) -> list[tuple[str, str]]:
    """Each student's id and name, in order. A roster of names alone is numbered from 1."""
    table = read_table(path, names_students, 'add a first row with "id" and "name"')
    identity, faults = Identity(table), Faults()
    if len(table.rows) > MOST_STUDENTS:
        raise QuizError(Fault(f"is too long; the limit is {MOST_STUDENTS:,}", Place(table.file)))
    has_names = any(map(identity.name, table.rows))
    students: list[tuple[str, str]] = []
    first_rows: dict[str, int] = {}
    for row in table.rows:
        with faults.gathered():
            id, name = identity.id(row), identity.name(row)
            if (not id and not name) or name == "Points Possible":  # a row of Canvas's own
                continue
            if identity.id_column is None:
                id = str(len(students) + 1)
            place = table.place(row[identity.id_column or 0])
            if not id:
                faults.add(f'"{name}" has no id; give one, or delete the row', place)
            elif has_names and not name and not re.fullmatch(r"\S*[0-9]\S*", id):  # a footer?
                faults.add(f'"{id}" has no name; give one, or delete the row', place)
            elif (first := first_rows.setdefault(same_id(id), place.line)) != place.line:
                faults.add(f'the id "{id}" is in row {first} too; give each their own', place)
            students.append((id, name))
    faults.raise_any()
    if not students:
        raise QuizError(Fault("lists nobody; add a row for each student", Place(table.file)))
    return students
