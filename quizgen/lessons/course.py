"""Finding lessons. Nothing here compiles or draws one."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from quizgen.authoring.bank import (
    bank_with,
    built_in_bank,
    is_lesson,
    is_yaml_in,
    named,
    yaml_files,
)
from quizgen.authoring.drawing.template import Template
from quizgen.authoring.yaml import documents
from quizgen.authoring.yaml.documents import Where
from quizgen.authoring.yaml.validation import validate
from quizgen.errors import Faults, QuizError, file_error, unknown
from quizgen.exams.exam_file import read_with_bank
from quizgen.exams.sources import built_in_exams
from quizgen.grading.tables import ROUNDING
from quizgen.lessons.schema import OutlineSpec
from quizgen.subjects import SLIPS, SUBJECTS, is_built_in
from quizgen.subjects.subject import Subject

_PLACE_IN_COURSE = re.compile(r"^[0-9]+[-_ ](?=.)")
_NUMBER = re.compile(r"[0-9]{1,9}")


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
    def folder(self) -> Path:
        return self.where.file.parent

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
def built_in_files() -> dict[str, Path]:
    """Every subject's lesson files by id, in course order. None is read."""
    folders = (subject.lessons for subject in SUBJECTS if subject.lessons)
    return {lesson_id(file): file for folder in folders for file in sorted(folder.glob("*.yaml"))}


@cache
def _built_in(id: str) -> Lesson:
    return read_lesson(built_in_files()[id])


def built_in_lessons(subject: Subject = SUBJECTS[0]) -> dict[str, Lesson]:
    """One subject's course, in order. No other subject's lessons are read."""
    files = built_in_files().items()
    return {id: _built_in(id) for id, file in files if file.parent == subject.lessons}


def course_for(subject: Subject) -> list[Lesson]:
    return list(built_in_lessons(subject).values())


def files_beside(file: Path, id: str = "") -> list[Path]:
    """The other YAML files in its folder, but not below. With `id`, only those named for it."""
    matching = (other for other in file.parent.glob("*") if id in ("", lesson_id(other)))
    return sorted(other for other in matching if other != file and is_yaml_in(file.parent, other))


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
    return _built_in(id) if id in built_in_files() else None


def lesson_of(template: Template, part: int | None = None) -> Lesson | None:
    """The lesson that this part names, or else the question.

    One whose file has a fault is left for `check` to report.
    """
    parts = template.spec.parts
    id = (parts[part].lesson if parts and part is not None else "") or template.lesson
    with suppress(QuizError):
        return find_lesson(id, template.where.file)
    return None


def lesson_for_miss(template: Template, part: int, slip: str = "") -> Lesson | None:
    """Where a lost mark leads: to the slip's own lesson, or else to the part's.

    Rounding is no fault in what the part teaches, so it leads only to its course's lesson on that.
    """
    taught = lesson_of(template, part)
    if slip != ROUNDING:
        return lesson_of_slip(slip) or taught
    ids = (each.rounding_lesson for each in SUBJECTS if taught and each.lessons == taught.folder)
    return next(map(_built_in, filter(None, ids)), None)


def lesson_of_slip(slip: str) -> Lesson | None:
    """The lesson that warns of a subject's slip."""
    return _built_in(SLIPS[slip].lesson) if slip in SLIPS and SLIPS[slip].lesson else None


def find_lessons(names: Sequence[str]) -> list[Lesson]:
    """Every lesson that these name, once each. With none, the first subject's course.

    A number counts in that course, or in the list of the name before it.
    """
    if not names:
        return course_for(SUBJECTS[0])
    groups: list[list[Lesson]] = []
    listed: list[Lesson] = []
    for name in names:
        if not _NUMBER.fullmatch(name) or Path(name).exists():
            groups.append(_named(name))
            listed = groups[-1] if groups[-1][1:] else []
            continue
        groups = [group for group in groups if group is not listed]
        groups.append([_numbered(name, listed or find_lessons([]))])
    return list({lesson.source: lesson for group in groups for lesson in group}.values())


def _numbered(number: str, lessons: Sequence[Lesson]) -> Lesson:
    if not 1 <= int(number) <= len(lessons):
        advice = (
            f"give a number from 1 to {len(lessons)}, or a name that `quizgen learn --list` shows"
        )
        raise QuizError(f"there is no lesson {number}; {advice}")
    return lessons[int(number) - 1]


def course_of(lesson: Lesson, chosen: Sequence[Lesson]) -> Sequence[Lesson]:
    """The lessons among which it stands: those named with it, or else those of its folder."""
    if chosen[1:]:
        return chosen
    if lesson.is_built_in:
        return course_for(
            next(each for each in SUBJECTS if each.lessons == lesson.where.file.parent)
        )
    with suppress(QuizError):  # Another lesson's fault need not keep this one from being given.
        files = sorted([lesson.where.file, *lessons_beside(lesson.where.file).values()])
        return in_order([read_lesson(file) for file in files])
    return chosen


def _named(name: str) -> list[Lesson]:
    """A file's lesson, a folder's, or else built-in ones."""
    path = Path(name)
    if path.is_file():
        return [read_lesson(path)]
    if name and path.is_dir() and (lessons := _lessons_in(path)):
        return in_order(lessons)
    if name and (lessons := _built_in_named(name.casefold())):
        return lessons
    if path.is_dir():
        raise file_error(path, "holds no lessons; start one with `quizgen new lesson`")
    topics = (template.topic for template in built_in_bank().values())
    known = [*built_in_files(), *(each.name for each in SUBJECTS), *built_in_exams(), *topics]
    advice = "give a file, a folder, or a name that `quizgen learn --list` shows"
    raise QuizError(f"the lesson {unknown(name, known, advice)}")


def _built_in_named(name: str) -> list[Lesson]:
    """One lesson, a subject's course, or the path to an exam, a topic or a question."""
    if name in built_in_files():
        return [_built_in(name)]
    if subject := next((each for each in SUBJECTS if each.name == name), None):
        return course_for(subject)
    if name not in built_in_exams():
        return _path_to(named(bank_with(name), name))
    for subject in SUBJECTS:
        for number, lesson in enumerate(course := course_for(subject), 1):
            if lesson.ready_for == name:
                return course[:number]
    _, could_ask = read_with_bank(*documents.read(built_in_exams()[name]), 0, Faults())
    path = _path_to(could_ask)
    return [*path[:-1], *(replace(last, ready_for=name) for last in path[-1:])]


def _path_to(templates: Iterable[Template]) -> list[Lesson]:
    """Their lessons, and all that those build on. The first template's course comes first.

    A path may skip lessons that some other exam needs, so none of its own is `ready_for` one.
    """
    ids = list(dict.fromkeys(template.lesson for template in templates if template.lesson))
    for id in ids:
        ids += [earlier for earlier in _built_in(id).after if earlier not in ids]
    files = built_in_files()
    folders = [files[id].parent for id in ids]
    ids.sort(key=lambda id: (folders.index(files[id].parent), files[id].name))
    return [replace(_built_in(id), ready_for="") for id in ids]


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
