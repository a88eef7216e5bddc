"""Each student of the roster or of the replies, with their rows: for changing one at a time."""

from collections.abc import Hashable
from dataclasses import dataclass
from pathlib import Path

from quizgen.classroom.agreement import Agreement
from quizgen.classroom.reply_store import ReplyStore
from quizgen.classroom.responses import LEFT_BLANK
from quizgen.classroom.source_rows import (
    BROWSER,
    VERSION,
    Reply,
    SourceRow,
    Student,
    added_up,
    by_owner,
    owner_of,
    roster_of,
    version_of,
)
from quizgen.errors import Place, QuizError
from quizgen.items.paper import Exam, Paper


def key_of(owner: Hashable) -> str:
    """The same as text, for an address."""
    return owner if isinstance(owner, str) else repr(owner)


def key_of_student(student: Student | Paper) -> str:
    """Empty for a paper that has neither id nor name."""
    return key_of(owner_of(student.id, student.name)) if student.id or student.name else ""


@dataclass(slots=True)
class Sitter:
    """`rows` are the store's own. `paper` is theirs on the roster."""

    key: str
    rows: list[SourceRow]
    paper: Paper | None
    exam: Exam

    @property
    def counted(self) -> list[SourceRow]:
        return [row for row in self.rows if not row.is_held]

    @property
    def version(self) -> int:
        return version_of(self.counted, self.paper, self.exam) or 1

    @property
    def student(self) -> Student:
        if (counted := self.counted) or not self.paper:
            return added_up(counted, self.paper, self.exam)
        return Student(self.paper.id, self.paper.name, self.paper.version)

    @property
    def agreement(self) -> Agreement:
        return Agreement(self.rows, self.paper, self.exam)

    @property
    def entered(self) -> SourceRow | None:
        return next((row for row in self.counted if row.source == BROWSER), None)

    def has_firm(self, label: str) -> bool:
        return any(label in row.replies and row.replies[label].is_firm for row in self.counted)

    def ticks(self, label: str) -> tuple[int, ...]:
        """Those of the mark that counts. A file that has replaced that mark has none."""
        row = self.entered
        return row.ticks.get(label, ()) if row and not row.yields(label, self.counted) else ()


def sitters(store: ReplyStore) -> dict[str, Sitter]:
    """The roster's first. Anyone else whose every row is held back is left out."""
    roster, groups = roster_of(store.exam), by_owner(store.rows)
    found = (
        Sitter(key_of(owner), groups.get(owner, []), roster.get(owner), store.exam)
        for owner in roster | groups
    )
    return {each.key: each for each in found if each.paper or each.counted}


def entered_row(id: str, name: str, version: int) -> SourceRow:
    return SourceRow(BROWSER, BROWSER, Place(BROWSER), id, name, version, "", {})


class Entering:
    """What is entered for one student stands in place of what the files say now.

    If a file later says something else, its row is held back, as when two files disagree.
    """

    def __init__(self, store: ReplyStore, sitter: Sitter) -> None:
        student = sitter.student
        if not (student.id or student.name):
            raise QuizError("this paper has no id or name yet; give it one first")
        if any(row.is_held and row.source == BROWSER for row in sitter.rows):
            raise QuizError(f"what was entered for {student.title} is held back; settle that first")
        self._store, self._sitter = store, sitter
        name = "" if student.id else student.name
        self._row = sitter.entered or entered_row(student.id, name, student.version)
        if not sitter.entered:
            sitter.rows.append(self._row)
            store.rows.append(self._row)

    def reply(self, label: str, text: str) -> None:
        """Empty is no answer."""
        is_said = any(reply.text for _, reply in self._in_files(label))
        self._set(label, Reply(text or (LEFT_BLANK if is_said else ""), BROWSER))

    def mark(self, label: str, text: str, ticks: tuple[int, ...] = ()) -> None:
        """Of a written answer. Empty takes back the mark that was entered."""
        said = next((row for row, reply in self._in_files(label) if reply.text), None)
        if not text and said and label not in self._row.replies:
            advice = f'type the right mark, or "{LEFT_BLANK}" for none'
            raise QuizError(f"this is from {Path(said.path).name}, so it cannot be empty; {advice}")
        self._set(label, Reply(text, BROWSER) if text else None, ticks)

    def version(self, number: int) -> None:
        self._row.version = number
        self._sitter.agreement.prefer(self._row, VERSION)

    def finish(self) -> None:
        """A row that says nothing goes, so that a student whose replies are emptied is absent."""
        sitter, row = self._sitter, self._row
        if not any(reply.text for reply in row.replies.values()):
            others = [each for each in sitter.counted if each is not row]
            if not others:
                row.replies = {}
            is_needless = (others or sitter.paper) and not (row.replies or (row.id and row.name))
            if is_needless and row.version == version_of(others, sitter.paper, sitter.exam):
                is_chosen = any(VERSION in each.overruled for each in others)
                if not is_chosen:
                    sitter.rows[:] = [each for each in sitter.rows if each is not row]
                    self._store.rows = [each for each in self._store.rows if each is not row]
        settle_one(self._store, sitter)

    def _in_files(self, label: str) -> list[tuple[SourceRow, Reply]]:
        rows = (row for row in self._sitter.counted if row is not self._row)
        return [(row, row.replies[label]) for row in rows if label in row.replies]

    def _set(self, label: str, reply: Reply | None, ticks: tuple[int, ...] = ()) -> None:
        row = self._row
        row.replies = {k: old for k, old in row.replies.items() if k != label}
        row.ticks = {k: old for k, old in row.ticks.items() if k != label}
        if reply:
            row.replies[label] = reply
        if reply and ticks:
            row.ticks[label] = ticks
        self._sitter.agreement.prefer(row, label)


def settle_one(store: ReplyStore, sitter: Sitter) -> None:
    """As `merging.settle`, when only this student's rows have changed."""
    before = set(map(id, sitter.rows))
    sitter.agreement.settle()
    if gone := before - set(map(id, sitter.rows)):
        store.rows = [row for row in store.rows if id(row) not in gone]
