"""Finding lessons. Nothing here compiles or draws one."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from quizgen.authoring.bank import yaml_files
from quizgen.authoring.drawing.template import Template
from quizgen.authoring.yaml import documents
from quizgen.authoring.yaml.documents import Where
from quizgen.authoring.yaml.validation import validate
from quizgen.lessons.schema import OutlineSpec
from quizgen.subjects import SLIPS, SUBJECTS, is_built_in

_PLACE_IN_COURSE = re.compile(r"^[0-9]+[-_ ](?=.)")


@dataclass(frozen=True, eq=False)
class Lesson:
    """`after` has the ids that it builds on. `ready_for` is the exam whose lessons it ends."""

    id: str
    title: str
    after: tuple[str, ...]
    ready_for: str
    where: Where

    @property
    def source(self) -> str:
        """What `quizgen learn` takes, and what a history keeps: a built-in id, or else a path."""
        return (
            self.id if self is built_in_lessons().get(self.id) else str(self.where.file.resolve())
        )


def lesson_id(file: Path) -> str:
    """The file's name, less any number that puts it in order."""
    return _PLACE_IN_COURSE.sub("", file.stem).casefold()


def read_lesson(file: Path) -> Lesson:
    data, where = documents.read(file)
    if isinstance(data, dict):
        data = {key: value for key, value in data.items() if key in OutlineSpec.model_fields}
    spec = validate(OutlineSpec, data, where)
    return Lesson(lesson_id(file), spec.title, tuple(spec.after), spec.ready_for, where)


@cache
def built_in_lessons() -> dict[str, Lesson]:
    """Every subject's lessons, in course order."""
    files = (file for each in SUBJECTS if each.lessons for file in yaml_files(each.lessons))
    return {lesson.id: lesson for lesson in map(read_lesson, files)}


def lesson_of(template: Template) -> Lesson | None:
    """The lesson that it names: one beside its file, or else a built-in one."""
    id, file = template.lesson.casefold(), template.where.file
    if not id:
        return None
    if not is_built_in(file):
        for other in sorted(file.parent.glob("*.y*ml")):
            if lesson_id(other) == id and other != file:
                return read_lesson(other)
    return built_in_lessons().get(id)


def lesson_of_slip(slip: str) -> Lesson | None:
    """The lesson that warns of a subject's slip."""
    return built_in_lessons().get(SLIPS[slip].lesson) if slip in SLIPS else None
