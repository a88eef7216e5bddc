"""One question of a file, read and written without regard to what happens to the others."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from textwrap import dedent, indent
from threading import Lock
from typing import NamedTuple

from quizgen import files
from quizgen.actions.questions import import_notes
from quizgen.actions.workspace import ChangedOnDisk, Workspace, stamp_of
from quizgen.authoring.yaml import documents, entries
from quizgen.authoring.yaml.entries import Entry
from quizgen.errors import Faults, QuizError, brief, file_error

_changing = Lock()


class Address(NamedTuple):
    """A question by its id, or by a line of it. With neither, the whole file, or a new question."""

    file: str
    id: str = ""
    line: int = 0
    is_new: bool = False


class QuestionFile:
    """The file as it is now. `entry` is what the address stands for, or None if that has gone.

    An entry that has this `stamp` is taken first, as lines move.
    """

    def __init__(self, workspace: Workspace, address: Address, stamp: str | None = None) -> None:
        self._workspace, self.address = workspace, address
        self.path = workspace.path(address.file)
        if self.path.suffix.lower() not in (".yaml", ".yml"):
            raise file_error(address.file, "is not a question file; its name must end in .yaml")
        text, self._stamp = workspace.read(address.file)
        self.text = text.replace("\r\n", "\n")
        self.entries = entries.split(self.text)
        self.margin = entries.margin(self.text) or ""
        is_part = bool(self.entries and (address.id or address.line))
        self.is_whole = not (address.is_new or is_part)
        self.entry = self._found(stamp)

    def _found(self, stamp: str | None) -> Entry | None:
        if self.address.is_new:
            if not self.entries and re.search(r"(?m)^\s*[^#\s]", self.text):
                raise file_error(self.address.file, "is not a list of questions; choose another")
            return Entry("", len(self.text), self.text.count("\n") + 1)
        if self.is_whole:
            return Entry(self.text) if self._stamp else None
        if id := self.address.id:
            return next(self.with_id(id), None)
        same = (each for each in self.entries if stamp and stamp_of(each.text) == stamp)
        there = (each for each in reversed(self.entries) if each.line <= self.address.line)
        return next(same, None) or next(there, self.entries[0])

    def with_id(self, id: str) -> Iterator[Entry]:
        word = max(re.findall(r"[\w-]+", id), key=len, default="")
        named = re.compile(rf"{re.escape(word)}(?![\w-])")
        likely = (each for each in self.entries if word in each.text and named.search(each.text))
        return (each for each in likely if id_of(each.text) == id)

    def present(self) -> Entry:
        if self.entry is None:
            what = f'the question "{brief(self.address.id)}"' if self.address.id else "this file"
            raise file_error(self.address.file, f"{what} has been renamed, moved or deleted")
        return self.entry

    @property
    def source(self) -> str:
        """What is edited."""
        text = self.present().text
        return text if self.is_whole else dedent(text)

    @property
    def stamp(self) -> str:
        return stamp_of(self.present().text)

    def around(self) -> tuple[str, str]:
        """The text before the entry, and after it. A new one follows an empty line."""
        if self.entry and self.entry.text:
            return self.text[: self.entry.start], self.text[self.entry.end :]
        return "" if self.is_whole or not self.text.strip() else f"{self.text.rstrip()}\n\n", ""

    def in_place(self, source: str) -> str:
        return source if self.is_whole else indent(source, self.margin)

    def check_unchanged(self, stamp: str | None) -> None:
        if stamp is not None and not self.address.is_new:
            if self.entry is None:
                raise ChangedOnDisk(self.address.file, "(This question is no longer there.)")
            if self.stamp != stamp:
                raise ChangedOnDisk(self.address.file, self.source)

    def write(self, text: str, keeps_a_copy: bool = False) -> None:
        self._workspace.save(self.address.file, text, None if keeps_a_copy else self._stamp)


def id_of(source: str) -> str:
    """That of an entry, which may have faults, or aliases that stand for nothing."""
    with suppress(QuizError):
        match documents.parse(source, Path(), Faults())[0]:
            case [{"id": str(id)}, *_] | {"id": str(id)}:
                return id
    typed = re.search(r"""(?m)^[- ]*id: *['"]?([^'"#\n]+)""", source)
    return typed[1].strip() if typed else ""


def save(workspace: Workspace, address: Address, source: str, stamp: str | None) -> None:
    """Only a change to this question since `stamp` stops it. With None, a copy is kept."""
    with _changing:
        file = QuestionFile(workspace, address, stamp)
        file.check_unchanged(stamp)
        before, after = file.around()
        if file.entry and not file.is_whole:
            source = import_notes.without_settled(source, file.entry.text)
        text = import_notes.without_settled_heading(before + file.in_place(source) + after)
        file.write(text, keeps_a_copy=stamp is None)


def delete(workspace: Workspace, address: Address, stamp: str | None) -> None:
    """A file with no question is a fault, so the last one takes its file aside, as NAME.old."""
    with _changing:
        file = QuestionFile(workspace, address, stamp)
        file.check_unchanged(stamp)
        entry = file.present()
        if file.is_whole or len(file.entries) == 1:
            if file.is_whole and isinstance(documents.parse(file.text, file.path)[0], list):
                raise file_error(address.file, "has no dash before each question; edit it instead")
            file.path.rename(files.unused(file.path.with_name(f"{file.path.name}.old")))
            return
        before, after = file.around()
        text = f"{before}{after.lstrip(chr(10))}".rstrip("\n") + "\n"
        if entry.has_anchors:
            try:
                documents.parse(text, file.path)
            except QuizError:
                problem = "this question shares values with another"
                raise file_error(address.file, f"{problem}; edit the whole file") from None
        file.write(text, keeps_a_copy=stamp is None)
