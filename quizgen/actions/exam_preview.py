"""An exam in a teacher's folder, saved or not, as it would be printed."""

from __future__ import annotations

import os
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from quizgen.actions.build import deal
from quizgen.actions.library import Library, YamlFile
from quizgen.actions.workspace import Workspace, stamp_of
from quizgen.authoring import bank
from quizgen.authoring.bank import Bank
from quizgen.authoring.yaml import documents
from quizgen.errors import Faults, QuizError, file_error
from quizgen.exams.blueprint import Blueprint
from quizgen.exams.exam_file import read_with_bank
from quizgen.items.paper import Exam
from quizgen.render.pdf import pages_as_svg


class Preview(NamedTuple):
    """One version's `pages`, as SVG. `exam` draws its other versions only when they are read."""

    exam: Exam
    version: int
    marks: Fraction
    pages: list[bytes]


class ExamReader:
    """It reads no bank outside the folder, and none again until that has changed."""

    def __init__(self, workspace: Workspace, library: Library) -> None:
        self._workspace, self._library = workspace, library

    def blueprint(self, name: str, text: str, seed: str) -> Blueprint:
        """Of the exam file of this name, if it held this text."""
        faults = Faults()
        data, where = documents.parse(text, self._workspace.path(name), faults)
        return read_with_bank(data, where, seed, faults, self.bank)[0]

    def saved(self, name: str, seed: str) -> tuple[Blueprint, str]:
        """With a stamp that changes when the exam or one of its questions does."""
        text = existing_text(self._workspace, name)
        blueprint = self.blueprint(name, text, seed)
        places = (template.where for template in blueprint.templates)
        sources = (at.text[at.node.start : at.node.end] for at in places)
        return blueprint, stamp_of("\0".join((text, *sources)))

    def bank(self, *paths: Path) -> Bank:
        """As `bank.load`, but a question is compiled only when it is drawn."""
        faults, read = Faults(), list(self.question_files(*paths))
        faults.found += (fault for file in read for fault in file.faults)
        found = bank.as_bank((each.template for file in read for each in file.questions), faults)
        faults.raise_any()
        return found

    def question_files(self, *paths: Path) -> Iterator[YamlFile]:
        for path, was_named in bank.files_in(map(self._confined, paths)).items():
            file = self._library.file(self._workspace.name(path))
            if file.kind == "questions":
                yield file
            elif was_named:
                raise file_error(path, "is not a file of questions; name one that is")

    def _confined(self, path: Path) -> Path:
        """After a link, ".." leads elsewhere than it seems to."""
        name = self._workspace.name(path)
        if os.path.realpath(own := self._workspace.path(name)) != os.path.realpath(path):
            raise QuizError(f'"{path}" leads through a link; name the file itself')
        return own


def existing_text(workspace: Workspace, name: str) -> str:
    workspace.existing(name)
    return workspace.read(name).text


def preview(
    blueprint: Blueprint, seed: str, version: int, is_key: bool, roster: Path | None = None
) -> Preview:
    """The first paper of this version, or its key. A version that is not there gives the first."""
    versions, papers = deal(blueprint, seed, None, roster)
    exam = Exam(blueprint.cover, versions, papers)
    paper = next((each for each in papers if each.version == version), papers[0])
    drawn = exam.version_of(paper)
    layout, copy = ("key.typ", drawn) if is_key else ("exam.typ", paper)
    pages = pages_as_svg(layout, copy, exam=exam)
    return Preview(exam, paper.version, drawn.marks, pages)
