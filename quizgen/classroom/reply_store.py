"""The stored replies: every reply that has been read, and the cell from which it came."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter
from pydantic_core import to_json

from quizgen import files
from quizgen.classroom.responses import DOUBT
from quizgen.errors import Place, file_error
from quizgen.items import stored

FORMAT = 1


class Reply(NamedTuple):
    """One cell. `source` stands for its file, however that was named on the command line."""

    text: str
    source: str = ""
    file: str = ""
    row: int = 0
    column: int = 0
    is_date: bool = False

    @property
    def place(self) -> Place:
        return Place(self.file, self.row, self.column)


@dataclass(slots=True)
class Student:
    """`replies` has, under each blank's label, one reply a source, with the newest last.

    `source` gave the version. `origin` names a paper that has neither id nor name.
    """

    id: str
    name: str
    version: int
    source: str = ""
    origin: str = ""
    replies: dict[str, list[Reply]] = field(default_factory=dict)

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
        newest_first = reversed(self.replies.get(label, ()))
        return min(newest_first, key=lambda r: (not r.text, r.text[:1] == DOUBT), default=None)

    def given_in(self, source: str) -> set[tuple[str, str]]:
        """The labels and texts of the replies that came from this source."""
        pairs = ((label, r) for label, replies in self.replies.items() for r in replies)
        return {(label, r.text) for label, r in pairs if r.text and r.source == source}


@dataclass(slots=True)
class ReplyStore:
    """`written` holds digests of marks.csv as we wrote it, to tell if someone has edited it."""

    students: list[Student] = field(default_factory=list)
    written: list[str] = field(default_factory=list)

    def save(self, path: Path) -> None:
        data = {"format": FORMAT, "written": self.written, "students": self.students}
        files.write_whole(path, to_json(data))


def read_replies(path: Path, versions: int) -> ReplyStore:
    if not path.exists():
        return ReplyStore()
    advice = "restore it from a copy, or move it away and grade your files again"
    with stored.opened(path, FORMAT, advice) as data:
        store = TypeAdapter(ReplyStore).validate_python(data)
    if not all(1 <= student.version <= versions for student in store.students):
        raise file_error(path, f"is another exam's; {advice}")
    return store
