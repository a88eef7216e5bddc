"""The templates and settings from which a built exam was drawn, as they are now."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from quizgen import files
from quizgen.errors import QuizError, advised
from quizgen.exams.folder import ExamFolder
from quizgen.exams.record import Record

if TYPE_CHECKING:
    from quizgen.authoring.bank import Bank
    from quizgen.authoring.drawing.template import Template
    from quizgen.expressions.scope import Settings


class Origins:
    """It imports what draws questions only when asked, as most markings need no template."""

    def __init__(self, record: Record, folder: ExamFolder) -> None:
        self._request, self._folder, self.seed = record.request, folder, record.seed
        self._banks: dict[Path, Bank] = {}
        self._cover = record.exam.cover

    @cached_property
    def settings(self) -> Settings:
        from quizgen.exams.blueprint import settings_for

        return settings_for(self._cover, self._request.settings)

    def template(
        self,
        id: str,
        file: Path | None = None,
        own: Iterable[Path] = (),
        is_for_entry: bool = False,
    ) -> Template:
        """From `file`, or else from its own.

        `own` are files that the corrections name as this exam's. With `is_for_entry`, the template
        is for a correction, in which the user could name its file.
        """
        from quizgen.authoring.bank import bank_with, load

        home = dict(self._request.homes).get(id)
        if not file and home:
            is_placed = self._request.parent
            file = Path(home if is_placed else _located(home, self._folder, own, is_for_entry))
        if file and file.is_file() and file not in self._banks:
            self._banks[file] = load(self._folder.reach(file))
        bank = self._banks.get(file, {}) if file else bank_with(id)
        if id not in bank:
            where = file or "the built-in bank"
            advice = "put it there"
            if is_for_entry:
                advice += f', or add "file: " and the mended file\'s path from {self._folder.path}'
            problem = f'the question "{id}" is not in {where}'
            raise QuizError(advised(problem, "restore question", advice))
        return bank[id]


def with_files_located(record: Record, folder: ExamFolder) -> Record:
    """The record of the exam in `folder`, with no doubt left of which files are its own."""
    old = record.request
    if old.parent:
        return record
    sources = tuple(_located(name, folder) for name in old.sources)
    homes = tuple((id, _located(name, folder)) for id, name in old.homes)
    request = replace(old, sources=sources, homes=homes).placed_in(folder.parent)
    return replace(record, request=request)


def _located(
    name: str, folder: ExamFolder, own: Iterable[Path] = (), is_for_entry: bool = False
) -> str:
    """A file that a record of format 1 names. That does not say if the exam has been copied since.

    So a namesake that lies as near to the exam may be the one that is meant.
    """
    original = Path(name)
    if not original.is_absolute():
        return name
    found = _nearest_namesakes(original, folder)
    if original.exists():
        found.append(original)
    named = {file.resolve() for file in own}
    found = [file for file in found if file.resolve() in named] or found
    for other in found[1:]:
        if other != found[0] and _content(other, folder) != _content(found[0], folder):
            advice = "give the one that is not its own another name, until this command has run"
            if is_for_entry:
                first, second = (files.path_from(folder.path, each) for each in (found[0], other))
                advice = f'add "file: {first}" to this entry, or "file: {second}" for the second'
            raise QuizError(
                f"{found[0]} and {other} differ, and {folder.path} does not record which is its"
                f" own; {advice}"
            )
    return str(found[0]) if found else name


def _nearest_namesakes(path: Path, folder: ExamFolder) -> list[Path]:
    """Going up from the exam, the first that end as `path` does: q.yaml, bank/q.yaml and so on."""
    endings = [path.relative_to(parent) for parent in path.parents]
    own = folder.path.resolve()
    for place in (own, *own.parents):
        if found := [place / end for end in endings if os.access(place / end, os.R_OK)]:
            return [each.resolve() for each in found]
    return []


def _content(path: Path, folder: ExamFolder) -> object:
    if folder.reach(path).is_dir():
        return {file.relative_to(path): _content(file, folder) for file in path.rglob("*.y*ml")}
    return path.read_bytes()
