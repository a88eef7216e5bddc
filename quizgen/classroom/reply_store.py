"""results/replies.json: each source's latest row for each student, and the rows left out."""

from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter
from pydantic_core import to_json

from quizgen import files
from quizgen.classroom.reply_migrations import MIGRATIONS
from quizgen.classroom.roster import same_id
from quizgen.classroom.source_rows import (
    Reply,
    SourceRow,
    Student,
    added_up,
    by_owner,
    owner_of,
    roster_of,
)
from quizgen.errors import Place, file_error
from quizgen.items import stored
from quizgen.items.paper import Exam

__all__ = ["LeftOut", "Reply", "ReplyStore", "Student", "read_replies"]

FORMAT = len(MIGRATIONS) + 1


class LeftOut(NamedTuple):
    """A row that could not be read. `id` and `name` say whose it seems to be.

    `row` has its replies, so that it can be let in once its id and version are known.
    """

    source: str
    path: str
    id: str
    name: str
    message: str
    place: Place
    row: SourceRow | None = None


@dataclass(slots=True)
class ReplyStore:
    """`written` holds digests of marks.csv as we wrote it, to tell if someone has edited it.

    `removed` are the rows of files that the teacher has taken out in the browser.
    """

    exam: Exam
    rows: list[SourceRow] = field(default_factory=list)
    left_out: list[LeftOut] = field(default_factory=list)
    written: list[str] = field(default_factory=list)
    removed: list[SourceRow] = field(default_factory=list)

    @property
    def paths(self) -> dict[str, str]:
        """Each source's."""
        rows: list[SourceRow | LeftOut] = [*self.removed, *self.rows, *self.left_out]
        return {row.source: row.path for row in rows}

    @property
    def students(self) -> list[Student]:
        return list(self.students_by_owner().values())

    @property
    def students_in_order(self) -> list[Student]:
        """In the order of the roster, and then as first read."""
        order = {id: n for n, id in enumerate(roster_of(self.exam))}
        return sorted(self.students, key=lambda s: order.get(same_id(s.id), len(order)))

    def students_by_owner(self) -> dict[Hashable, Student]:
        roster, groups = roster_of(self.exam), by_owner(r for r in self.rows if not r.is_held)
        students = {who: added_up(rows, roster.get(who), self.exam) for who, rows in groups.items()}
        for who in self.unsettled() & students.keys():
            students[who].is_unsettled = True
        return students

    def unsettled(self) -> set[Hashable]:
        """Those who have a row that is held back or left out, or may be another student's."""
        held = {row.owner for row in self.rows if row.is_held or row.moved_to}
        return held | {owner_of(row.id, row.name) for row in self.left_out}

    def copy(self) -> "ReplyStore":
        """One that can be changed. A row's replies and ticks are shared, so replace them whole."""
        rows = [replace(row, overruled=dict(row.overruled)) for row in self.rows]
        return ReplyStore(self.exam, rows, list(self.left_out), self.written, list(self.removed))

    def save(self, path: Path) -> None:
        data = {"written": self.written, "rows": self.rows, "left_out": self.left_out}
        files.write_whole(path, to_json({"format": FORMAT, **data, "removed": self.removed}))


def read_replies(path: Path, exam: Exam) -> ReplyStore:
    if not path.exists():
        return ReplyStore(exam)
    advice = "restore it from a copy, or move it away and grade your files again"
    with stored.opened(path, FORMAT, advice) as data:
        for migrate in MIGRATIONS[data["format"] - 1 :]:
            migrate(data)
        shape = TypeAdapter(tuple[list[SourceRow], list[LeftOut], list[str], list[SourceRow]])
        lists = data["rows"], data["left_out"], data["written"], data.get("removed", [])
        parts = shape.validate_python(lists)
    store = ReplyStore(exam, *parts)
    if not all(row.version is None or 1 <= row.version <= len(exam.versions) for row in store.rows):
        raise file_error(path, f"is another exam's; {advice}")
    return store
