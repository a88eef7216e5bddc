"""Finding lessons. Nothing here compiles or draws one."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from quizgen.authoring.bank import is_lesson, is_yaml_in, yaml_files
from quizgen.authoring.drawing.template import Template
from quizgen.authoring.yaml import documents
from quizgen.authoring.yaml.documents import Where
from quizgen.authoring.yaml.validation import validate
from quizgen.errors import Faults, QuizError, file_error, unknown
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
    def is_built_in(self) -> bool:
        return is_built_in(self.where.file)

    @property
    def source(self) -> str:
        """What `quizgen learn` takes, and what a history keeps: a built-in id, or else a path."""
        return self.id if self.is_built_in else str(self.where.file.resolve())


def lesson_id(file: Path) -> str:
    """The file's name, less any number that puts it in order."""
    return _PLACE_IN_COURSE.sub("", file.stem).casefold()


def read_lesson(file: Path) -> Lesson:
    data, where = documents.read(file)
    if not (isinstance(data, dict) and is_lesson(data)):
        raise where.error('this is not a lesson, which has a "title" and "steps"')
    outline = {key: value for key, value in data.items() if key in OutlineSpec.model_fields}
    spec = validate(OutlineSpec, outline, where)
    after = tuple(id.casefold() for id in spec.after)
    return Lesson(lesson_id(file), spec.title, after, spec.ready_for, where)


@cache
def built_in_lessons() -> dict[str, Lesson]:
    """Every subject's lessons, in course order."""
    files = (file for each in SUBJECTS if each.lessons for file in yaml_files(each.lessons))
    return {lesson.id: lesson for lesson in map(read_lesson, files)}


def files_beside(file: Path, id: str = "") -> list[Path]:
    """The other YAML files in its folder, but not below. With `id`, only those named for it."""
    named = (other for other in file.parent.glob("*") if id in ("", lesson_id(other)))
    return sorted(other for other in named if other != file and is_yaml_in(file.parent, other))


def lessons_beside(file: Path) -> dict[str, Path]:
    """The lesson files that can be read in a file's folder, by id."""
    found = {}
    for other in files_beside(file):
        with suppress(QuizError):
            if is_lesson(documents.read(other, Faults())[0]):
                found[lesson_id(other)] = other
    return found


def find_lesson(id: str, cited_in: Path) -> Lesson | None:
    """The lesson that a file means by this id: one in its own folder, or else a built-in one."""
    id = id.casefold()
    if id and not is_built_in(cited_in):
        for other in files_beside(cited_in, id):
            if is_lesson(documents.read(other)[0]):
                return read_lesson(other)
    return built_in_lessons().get(id)


def lesson_of(template: Template) -> Lesson | None:
    """The lesson that it names. One whose file has a fault is left for `check` to report."""
    with suppress(QuizError):
        return find_lesson(template.lesson, template.where.file)
    return None


def lesson_of_slip(slip: str) -> Lesson | None:
    """The lesson that warns of a subject's slip."""
    return built_in_lessons().get(SLIPS[slip].lesson) if slip in SLIPS else None


def find_lessons(names: Sequence[str]) -> list[Lesson]:
    """Every lesson that these name, once each. With none, the built-in ones."""
    found = (lesson for name in names for lesson in _named(name))
    return list(({lesson.source: lesson for lesson in found} or built_in_lessons()).values())


def course_of(lesson: Lesson, named: Sequence[Lesson]) -> Sequence[Lesson]:
    """The lessons among which it stands: those named with it, or else those of its folder."""
    if named[1:]:
        return named
    if lesson.is_built_in:
        return list(built_in_lessons().values())
    with suppress(QuizError):  # Another lesson's fault need not keep this one from being given.
        files = sorted([lesson.where.file, *lessons_beside(lesson.where.file).values()])
        return in_order([read_lesson(file) for file in files])
    return named


def _named(name: str) -> list[Lesson]:
    """A file's lesson, a folder's, a built-in one by id or number, or those up to an exam."""
    path, built_in = Path(name), built_in_lessons()
    if path.is_file():
        return [read_lesson(path)]
    if name and path.is_dir() and (lessons := _lessons_in(path)):
        return in_order(lessons)
    for number, lesson in enumerate(course := list(built_in.values()), 1):
        if name.casefold() in (lesson.id, str(number)):
            return [lesson]
        if name and name == lesson.ready_for:
            return course[:number]
    if path.is_dir():
        raise file_error(path, "holds no lessons; start one with `quizgen new lesson`")
    advice = "give a file, a folder, or a name that `quizgen learn --list` shows"
    raise QuizError(f"the lesson {unknown(name, built_in, advice)}")


def _lessons_in(folder: Path) -> list[Lesson]:
    return [read_lesson(file) for file in yaml_files(folder) if is_lesson(documents.read(file)[0])]


def in_order(lessons: Sequence[Lesson]) -> list[Lesson]:
    """In the order given, but with each after those of them that it builds on."""
    by_id: dict[str, Lesson] = {}
    for lesson in lessons:
        if (first := by_id.setdefault(lesson.id, lesson)) is not lesson:
            message = f'{first.where.file} has the id "{lesson.id}" too; rename one file'
            raise file_error(lesson.where.file, message)
    graph = TopologicalSorter({id: by_id.keys() & set(each.after) for id, each in by_id.items()})
    try:
        graph.prepare()
    except CycleError as error:
        circle = error.args[1][::-1]
        message = f"these lessons go round in a circle: {' is after '.join(circle)}; break it"
        raise (by_id[circle[0]].where / "after").error(message) from None
    ordered, ready = [], set[str]()
    while graph.is_active():
        ready.update(graph.get_ready())
        ordered.append(next(lesson for lesson in lessons if lesson.id in ready))
        ready.remove(ordered[-1].id)
        graph.done(ordered[-1].id)
    return ordered
