"""Who is in the class: the columns that name a student, in a roster or a responses file."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

from quizgen.classroom.arrangements import Arrangements
from quizgen.errors import Fault, Faults, Place, QuizError
from quizgen.items.paper import Paper
from quizgen.items.reply_rules import folded
from quizgen.spreadsheets import Cell, Row, Table, heading, read_table

MOST_STUDENTS = 10_000

# In order of preference. A bare "ID" comes late: in an export it is the system's own counter.
_IDS = (
    *("student id", "id number", "student number", "student no", "id no", "roll", "roll no"),
    *("roll number", "candidate number", "candidate no", "registration number", "reg no"),
    *("student id number", "sis user id", "sis login id", "zipgrade id"),
    *("id", "user id", "username"),
)
_EMAILS = ("email", "email address")
_NAMES = ("name", "full name", "student name", "your name", "student", "pupil", "candidate")
_GIVEN = ("first name", "given name", "given names", "forename", "first")
_FAMILY = ("last name", "family name", "surname", "last")
_HEADINGS = frozenset(map(heading, (*_IDS, *_NAMES, *_GIVEN, *_FAMILY, *_EMAILS)))
_ROUNDED = re.compile(r"[0-9][.,][0-9]+E\+[0-9]+")


def names_students(headings: list[str]) -> bool:
    return not _HEADINGS.isdisjoint(headings)


@lru_cache(maxsize=4 * MOST_STUDENTS)
def same_id(id: str) -> str:
    """What two spellings of one id share. A spreadsheet drops zeros, and makes 7 into 7.0."""
    id = folded(id)
    whole = re.fullmatch(r"0*([0-9]+)(?:\.0)?", id)
    return whole[1] if whole else id


@lru_cache(maxsize=4 * MOST_STUDENTS)
def same_name(name: str) -> tuple[str, ...]:
    """What two spellings of one whole name share: "Lee, Ann" is "ann lee"."""
    return tuple(sorted(map(folded, name.replace(",", " ").split())))


class Identity:
    """Reads the id and the name from a table's rows. Either may be empty."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self.id_column, self._email_column = table.find_filled(*_IDS), table.find_filled(*_EMAILS)
        if [cell.text for cell in table.header[:3]] == ["id", "name", "version"]:
            self.id_column = 0  # Our own column counts, whichever others have been added.
        whole, given, family = table.find(*_NAMES), table.find(*_GIVEN), table.find(*_FAMILY)
        # Beside "Surname" alone, "Name" is the given name.
        names = [whole, family] if given is None else [given, family] if whole is None else [whole]
        self.name_columns = [n for n in names if n is not None]
        # Moodle's "ID number" is often left empty, and a form may ask for nothing else.
        if self.id_column is None and (not self.name_columns or _system(table) == "moodle"):
            self.id_column = self._email_column

    @property
    def columns(self) -> set[int]:
        return {
            n for n in (self.id_column, self._email_column, *self.name_columns) if n is not None
        }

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

    def email(self, row: Row) -> str:
        """Canvas has no column for it, but its login is often one."""
        columns = (self._email_column, self._table.find("sis login id"))
        return next((row[n].text for n in columns if n is not None and "@" in row[n].text), "")


def _is_spoilt(id: Cell) -> bool:
    has_lost_digits = id.kind == "number" and len(id.text.lstrip("0")) > 15
    return id.kind == "date" or has_lost_digits or bool(_ROUNDED.fullmatch(id.text))


class Person(NamedTuple):
    """`id` is the student number. Any of the three may be empty."""

    id: str
    name: str
    email: str


class ClassList(NamedTuple):
    """`people` has an entry for each of `table.rows`: None for a row that is no student's."""

    table: Table
    people: list[Person | None]
    id_column: int | None
    system: Literal["canvas", "moodle"] | None


def read_class_list(path: Path) -> ClassList:
    """A roster, or a gradebook that Canvas or Moodle exported, with its cells as written."""
    table = read_table(path, names_students, 'add a first row with "id" and "name"')
    if len(table.rows) > MOST_STUDENTS:
        raise QuizError(Fault(f"is too long; the limit is {MOST_STUDENTS:,}", Place(table.file)))
    identity, system, faults = Identity(table), _system(table), Faults()
    people: list[Person | None] = []
    for row in table.rows:
        with faults.gathered():
            id, name = identity.id(row), identity.name(row)
            is_test = system == "canvas" and name in ("Student, Test", "Test Student")
            is_student = (id or name) and name != "Points Possible" and not is_test
            people.append(Person(id, name, identity.email(row)) if is_student else None)
    faults.raise_any()
    return ClassList(table, people, identity.id_column, system)


def _system(table: Table) -> Literal["canvas", "moodle"] | None:
    headings = {heading(cell.text) for cell in table.header}
    if {"student", "id"} <= headings and headings & {"sisuserid", "sisloginid", "section"}:
        return "canvas"
    return "moodle" if {"idnumber", "emailaddress"} <= headings else None


def read_roster(path: Path, fields: Sequence[str] = ()) -> list[Paper]:
    """A paper of version 1 for each student, in order. A roster of names alone is numbered from 1.

    Each of the `fields` is filled from the column with that heading, if there is one.
    """
    table, people, id_column, _ = read_class_list(path)
    has_names, faults = any(person and person.name for person in people), Faults()
    arrangements = Arrangements(table)
    # Of a field in two languages, such as "Class / कक्षा", either will do.
    columns = {field: table.find(field, *field.split("/")) for field in fields}
    name_fields = [f for f in fields if heading(f.partition("/")[0]) in map(heading, _NAMES)]
    papers: list[Paper] = []
    first_rows: dict[str, int] = {}
    for row, person in zip(table.rows, people, strict=True):
        if not person:
            continue
        id, name = str(len(papers) + 1) if id_column is None else person.id, person.name
        place = table.place(row[id_column or 0])
        if not id:
            faults.add(f'"{name}" has no id; give one, or delete the row', place)
        elif has_names and not name and not re.fullmatch(r"\S*[0-9]\S*", id):  # a footer?
            faults.add(f'"{id}" has no name; give one, or delete the row', place)
        elif (first := first_rows.setdefault(same_id(id), place.line)) != place.line:
            faults.add(f'the id "{id}" is in row {first} too; give each their own', place)
        filled = {f: " ".join(row[n].text.split()) for f, n in columns.items() if n is not None}
        filled |= dict.fromkeys(name_fields, name)
        needs = arrangements.large_print(row, faults), arrangements.extra_time(row, faults)
        papers.append(Paper(1, id, name, person.email, tuple(filled.items()), *needs))
    faults.raise_any()
    if not papers:
        raise QuizError(Fault("lists nobody; add a row for each student", Place(table.file)))
    return papers
