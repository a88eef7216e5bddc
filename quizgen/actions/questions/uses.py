"""Which of a folder's exams would miss a question."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from quizgen.actions.library import Library
from quizgen.authoring.bank import matching
from quizgen.authoring.drawing.template import Template
from quizgen.authoring.yaml.validation import validate
from quizgen.errors import Faults, QuizError
from quizgen.exams.picker import leaves
from quizgen.exams.schema import EntrySpec, ExamSpec


def _exams_on(library: Library, file: Path) -> Iterator[tuple[str, list[EntrySpec]]]:
    """Each exam that has this file in its bank, with its ids and picks."""
    for exam in library.files("exam"):
        with suppress(QuizError, OSError, ValueError):
            assert exam.where
            spec = validate(ExamSpec, exam.where.node.data, exam.where, Faults())
            banks = ((exam.where.file.parent / name).resolve() for name in spec.bank)
            if any(map(file.resolve().is_relative_to, banks)):
                inner = (entry for section in spec.sections or () for entry in section.questions)
                yield exam.name, list(leaves([*(spec.questions or ()), *inner]))


def exams_that_name(library: Library, file: Path, id: str) -> list[str]:
    return [name for name, asked in _exams_on(library, file) if any(e.id == id for e in asked)]


def exams_that_need(library: Library, template: Template, is_last: bool) -> dict[str, str]:
    """Each with how. The last question of a file takes the file with it."""
    found = {}
    for name, asked in _exams_on(library, template.where.file):
        if any(entry.id == template.id for entry in asked):
            found[name] = "asks it"
        elif any(not e.id and matching([template], e.topic, e.tags, e.level) for e in asked):
            found[name] = "may pick it"
        elif is_last:
            found[name] = "names its file, which holds no other question"
    return found
