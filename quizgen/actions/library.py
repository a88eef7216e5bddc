"""The questions and exams in a teacher's folder. A file is read again only when it changes."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from threading import Lock
from typing import Literal, NamedTuple

from quizgen import files
from quizgen.actions.workspace import Workspace
from quizgen.authoring import bank, outline
from quizgen.authoring.drawing.template import Template
from quizgen.authoring.yaml import documents
from quizgen.authoring.yaml.documents import Where
from quizgen.errors import Fault, Faults, QuizError
from quizgen.exams.folder import ExamFolder


class Listed(NamedTuple):
    """`file` is its file's name, or empty if it is built in. `words` are what a search reads."""

    file: str
    template: Template
    words: str
    form: str


class YamlFile(NamedTuple):
    """One that cannot be read at all has no `where`, and counts as questions."""

    name: str
    kind: Literal["questions", "exam", "other"]
    where: Where | None
    questions: list[Listed]
    faults: list[Fault]


class Library:
    """No question is compiled until it is drawn, so `faults` are only those of YAML and keys."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace, self._reading = workspace, Lock()
        self._read: dict[str, tuple[object, YamlFile]] = {}

    def file(self, name: str) -> YamlFile:
        path = self._workspace.path(name)
        stamp = files.state(path)
        with self._reading:
            if name not in self._read or self._read[name][0] != stamp:
                self._read[name] = stamp, _read(name, path)
            return self._read[name][1]

    def files(self, kind: str) -> list[YamlFile]:
        found = []
        for name in self.yaml_names():
            with suppress(OSError, QuizError):  # It has just gone, or is a link that leads out.
                found.append(self.file(name))
        return [file for file in found if file.kind == kind]

    def yaml_names(self) -> list[str]:
        paths = (f / name for f, names, is_built in self._walk() if not is_built for name in names)
        return [self._workspace.name(p) for p in paths if p.suffix.lower() in (".yaml", ".yml")]

    def built_exams(self) -> list[str]:
        """The folders that a build wrote, the newest first."""
        built = (ExamFolder(folder) for folder, _, is_built in self._walk() if is_built)
        newest = sorted(built, key=lambda folder: folder.record.stat().st_mtime, reverse=True)
        return [self._workspace.name(folder.path) for folder in newest]

    def search(self, typed: str = "") -> list[Listed]:
        """The questions that have all these words, the teacher's own first."""
        words = typed.casefold().split()
        found = [each for file in self.files("questions") for each in file.questions] + _built_in()
        for word in words:
            found = [each for each in found if word in each.words]
        return found

    def built_in(self) -> list[Listed]:
        return _built_in()

    def _walk(self) -> Iterator[tuple[Path, list[str], bool]]:
        """Within a built exam, only its follow-ups are looked into."""
        for folder, folders, names in self._workspace.walk():
            if is_built := "keys" in folders and ExamFolder(folder).record.is_file():
                folders[:] = (f for f in folders if ExamFolder(folder / f).record.is_file())
            yield folder, names, is_built


def _read(name: str, path: Path) -> YamlFile:
    faults = Faults()
    with faults.gathered():
        data, where = documents.read(path, faults)
        if bank.is_exam(data):
            return YamlFile(name, "exam", where, [], faults.found)
        if bank.is_other_data(data):
            return YamlFile(name, "other", where, [], [])
        questions = [_listed(name, each) for each in bank.templates_in(data, where, faults)]
        bank.as_bank((each.template for each in questions), faults)  # An id may be used twice.
        return YamlFile(name, "questions", where, questions, faults.found)
    return YamlFile(name, "questions", None, [], faults.found)


@cache
def _built_in() -> list[Listed]:
    return [_listed("", template) for template in bank.built_in_bank().values()]


def _listed(file: str, template: Template) -> Listed:
    spec = template.spec
    labels = file, template.id, template.topic, template.lesson, template.level or "", *spec.tags
    texts = spec.text, *(part.text for part in spec.parts or ())
    form = outline.form(spec)
    return Listed(file, template, " ".join((*labels, form, *texts)).casefold(), form)
