"""What a source said of one student, and the student that such rows add up to."""

import re
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from pathlib import Path
from typing import NamedTuple

from quizgen.classroom.responses import DOUBT
from quizgen.classroom.roster import same_id, same_name
from quizgen.errors import Place
from quizgen.items.blanks import Blank, NumberBlank
from quizgen.items.paper import Exam, Paper, Version

NAME, VERSION = "name", "version"  # A row states these too, beside the labels of its blanks.
BROWSER = "the browser"  # the source of what is entered in `quizgen serve`, which has no file

_SERIAL = re.compile(r"[1-5][0-9]{4}")
_DAY_ZERO = date(1899, 12, 30)


class Reply(NamedTuple):
    """One cell, and where it stood."""

    text: str
    file: str = ""
    row: int = 0
    column: int = 0
    is_date: bool = False

    @property
    def place(self) -> Place:
        return Place(self.file, self.row, self.column)

    @property
    def is_firm(self) -> bool:
        """An empty cell or a doubt disagrees with nothing."""
        return self.text[:1] not in ("", DOUBT)


@dataclass(slots=True)
class Student:
    """`replies` has each source's reply under a blank's label. Those that are firm agree.

    `origin` names a paper that has neither id nor name. With `is_unsettled`, another row of
    theirs is held back or left out, or may be another student's. `kept_from` names the files
    that they have left, and whose replies still count.
    """

    id: str
    name: str
    version: int
    origin: str = ""
    replies: dict[str, list[Reply]] = field(default_factory=dict)
    is_unsettled: bool = False
    kept_from: tuple[str, ...] = ()

    @property
    def shown_name(self) -> str:
        return self.name if self.name or self.id else self.origin

    @property
    def title(self) -> str:
        return f"{self.name} ({self.id})" if self.name and self.id else self.id or self.shown_name

    def reply(self, label: str) -> Reply | None:
        """The one that counts: an empty or doubtful cell yields to a reply from another file.

        None if no file has had a column for this blank.
        """
        given = self.replies.get(label, ())
        if len(given) == 1:
            return given[0]
        return min(reversed(given), key=lambda r: (not r.text, r.text[:1] == DOUBT), default=None)


@dataclass(slots=True)
class SourceRow:
    """`source` is the file's name in small letters, and `path` leads to it from the exam's folder.

    `overruled` gives, for a label, NAME or VERSION, the text that --replace chose in its place.
    A row that `is_held` does not count yet. One that `has_left` is no longer in its file, and
    `moved_to` names the student who then took its replies or its place, as after a mended id.
    `ticks` gives, for a written blank's label, the points of its rubric that were ticked.
    `as_read` is the id, name and version in its file, if others were given in the browser.
    One that `is_faulty` cannot be read as its file has it.
    """

    source: str
    path: str
    place: Place
    id: str
    name: str
    version: int | None
    origin: str
    replies: dict[str, Reply]
    overruled: dict[str, str] = field(default_factory=dict)
    is_held: bool = False
    has_left: bool = False
    moved_to: str = ""
    ticks: dict[str, tuple[int, ...]] = field(default_factory=dict)
    as_read: tuple[str, str, int | None] | None = None
    is_faulty: bool = False

    @property
    def identity_in_file(self) -> tuple[str, str, int | None]:
        return self.as_read or (self.id, self.name, self.version)

    def remember_as_read(self) -> None:
        """Before its id, name or version is changed."""
        if self.source != BROWSER:
            self.as_read = self.identity_in_file

    @property
    def is_anonymous(self) -> bool:
        return not (self.id or self.name)

    @property
    def is_only_kept(self) -> bool:
        """Whether it has left its file, and counts with no question asked."""
        return self.has_left and not (self.is_held or self.moved_to)

    @property
    def owner(self) -> Hashable:
        """What all the rows of one student share."""
        if self.is_anonymous:
            return self.source, self.origin, self.place.line
        return owner_of(self.id, self.name)

    @property
    def title(self) -> str:
        return Student(self.id, self.name, 0, self.origin).title

    @property
    def firm_replies(self) -> dict[str, str]:
        return {label: reply.text for label, reply in self.replies.items() if reply.is_firm}

    def statements(self) -> dict[str, str]:
        """All that another row could disagree with."""
        who = {NAME: self.name, VERSION: str(self.version or "")}
        return {about: text for about, text in who.items() if text} | self.firm_replies

    def yields(self, about: str, rows: Iterable["SourceRow"]) -> bool:
        """Whether --replace chose what one of these rows says, and its file says so still."""
        chosen = self.overruled.get(about)
        return bool(chosen) and any(
            not row.has_left and row.statements().get(about) == chosen for row in rows
        )


def owner_of(id: str, name: str) -> Hashable:
    return same_id(id) or same_name(name)


def by_owner(rows: Iterable[SourceRow]) -> dict[Hashable, list[SourceRow]]:
    groups: dict[Hashable, list[SourceRow]] = {}
    for row in rows:
        groups.setdefault(row.owner, []).append(row)
    return groups


def roster_of(exam: Exam) -> dict[Hashable, Paper]:
    return {same_id(paper.id): paper for paper in exam.papers if paper.id}


def version_of(rows: Sequence[SourceRow], paper: Paper | None, exam: Exam) -> int | None:
    stated = (row.version for row in rows if row.version and not row.yields(VERSION, rows))
    printed = paper.version if paper else 1 if len(exam.versions) == 1 else None
    return next(stated, printed)


def added_up(rows: Sequence[SourceRow], paper: Paper | None, exam: Exam) -> Student:
    """The student of these rows, which agree. `paper` is theirs on the roster."""
    name = next((row.name for row in rows if row.name and not row.yields(NAME, rows)), "")
    # Of 007 and 7, the longer is the one that no spreadsheet has changed.
    id = max((row.id for row in rows), key=len)
    if paper:
        id, name = paper.id, paper.name or name
    student = Student(id, name, version_of(rows, paper, exam) or 1, rows[0].origin)
    version = exam.versions[student.version - 1]
    for row in rows:
        if row.is_only_kept:
            student.kept_from += (Path(row.path).name,)
        for label, reply in row.replies.items():
            is_serial = _SERIAL.fullmatch(reply.text) and row.source != BROWSER
            if is_serial and _is_date(reply.text, blank_of(version, label)):
                reply = reply._replace(is_date=True)
            if label not in row.overruled or not row.yields(label, rows):
                student.replies.setdefault(label, []).append(reply)
    return student


def blank_of(version: Version, label: str) -> Blank | None:
    return next((slot.blank for each, slot in version.columns() if each == label), None)


def _is_date(serial: str, blank: Blank | None) -> bool:
    """Whether a number far from the key is what a spreadsheet makes of 4/5, or of 5/36."""
    if not isinstance(blank, NumberBlank) or abs(blank.value) >= 1000:
        return False
    days = int(serial)
    if any(low <= days <= high for row in blank.table for low, high in row.intervals):
        return False
    day = _DAY_ZERO + timedelta(days)
    return day.day == 1 or 2020 <= day.year <= 2040
