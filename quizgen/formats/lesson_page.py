"""Lessons for a browser: on an offline page of their own, or inside the homework page."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain, islice
from pathlib import Path
from typing import Literal, TypeAlias

from quizgen.authoring.drawing.template import Seed
from quizgen.authoring.yaml import documents
from quizgen.errors import Faults, QuizError
from quizgen.exams.sources import built_in_exams
from quizgen.formats.follow_ons import with_follow_ons
from quizgen.items.item import Item
from quizgen.lessons import Lesson
from quizgen.lessons.course import course_of, find_lesson
from quizgen.lessons.drawn import (
    DrawnLesson,
    Exercise,
    LessonStep,
    Reading,
    formula_sheet,
    glossary,
)
from quizgen.lessons.plan import LessonPlan
from quizgen.practice.page import lesson_key
from quizgen.practice.page_questions import Json, page_of_questions
from quizgen.practice.variants import unlike

_VARIANTS, _MOST_DRAWS = 5, 12
# Every such page stores under one name, so a longer course starts from what is done.
_STORE = "lessons"


@dataclass(frozen=True, slots=True)
class Guided:
    """Each of `parts` is one part of `item`, as an item that is marked by itself."""

    heading: str
    item: Item
    parts: tuple[Item, ...]
    kind: Literal["guided"] = "guided"


@dataclass(frozen=True, slots=True)
class Alone:
    heading: str
    variants: tuple[Item, ...]
    kind: Literal["alone"] = "alone"


PageStep: TypeAlias = Reading | Guided | Alone


@dataclass(frozen=True, slots=True)
class PageLesson:
    """`after` has the keys of the lessons that it builds on. `ready_for` names a test in words."""

    key: str
    drawn: DrawnLesson
    steps: tuple[PageStep, ...]
    after: tuple[str, ...] = ()
    ready_for: str = ""


def lesson_page(lessons: Sequence[Lesson], seed: Seed) -> Iterator[str]:
    """The page in pieces. It raises the faults of all the lessons first."""
    faults, shown = Faults(), []
    for lesson in lessons:
        with faults.gathered():
            shown.append(_whole(lesson, seed, _exam_reached(lesson, lessons)))
    faults.raise_any()
    title = lessons[0].title if len(lessons) == 1 else "Lessons"
    return page_of_questions("lessons.html", None, title=title, name=_STORE, course=_course(shown))


def course_for_homework(lessons: Iterable[Lesson], seed: Seed) -> Json:
    """These lessons less every question from a bank, since an exam may ask any of those.

    One with a fault is left out, for `check` to report.
    """
    shown = []
    for lesson in lessons:
        with suppress(QuizError):
            drawn = LessonPlan(lesson, bank_questions=False).draw(seed)
            if steps := tuple(map(_page_step, drawn.steps)):
                shown.append(PageLesson(lesson_key(lesson), drawn, steps))
    return _course(shown)


def _course(lessons: Sequence[PageLesson]) -> Json:
    drawn = [lesson.drawn for lesson in lessons]
    return {"lessons": lessons, "terms": glossary(drawn), "formulas": formula_sheet(drawn)}


def _exam_reached(lesson: Lesson, shown: Sequence[Lesson]) -> str:
    """The exam that it ends the way to, unless the page leaves out some of that way."""
    if not lesson.ready_for:
        return ""
    course, sources = course_of(lesson, [lesson]), {each.source for each in shown}
    for place, each in enumerate(course):
        is_its_end = (each.source, each.ready_for) == (lesson.source, lesson.ready_for)
        if is_its_end and any(earlier.source not in sources for earlier in course[:place]):
            return ""
    return _in_words(built_in_exams().get(lesson.ready_for) or lesson.folder / lesson.ready_for)


def _in_words(exam: Path) -> str:
    """A file that is missing or has a fault is left for `check` to report."""
    with suppress(QuizError):
        data, _ = documents.read(exam)
        if isinstance(data, dict) and (title := data.get("title")):
            return f"the test “{title}”"
    return "the test"


def _whole(lesson: Lesson, seed: Seed, exam: str) -> PageLesson:
    plan = LessonPlan(lesson)
    drawn = plan.draw(seed)
    steps = (_page_step(step, _redrawn(step, plan, f"{seed} {drawn.id}")) for step in drawn.steps)
    earlier = filter(None, (find_lesson(id, lesson.where.file) for id in lesson.after))
    after = tuple(map(lesson_key, earlier))
    return PageLesson(lesson_key(lesson), drawn, tuple(steps), after, exam)


def _redrawn(step: LessonStep, plan: LessonPlan, seed: Seed) -> Iterator[Item]:
    """One that is written in place gets no other numbers, as it may lean on the steps above."""
    if isinstance(step, Exercise) and (template := plan.questions.get(step.item.id)):
        for n in range(_MOST_DRAWS if template.has_variants else 0):
            yield template.draw(f"{seed} again", occurrence=n, settings=plan.settings)


def _page_step(step: LessonStep, others: Iterable[Item] = ()) -> PageStep:
    if isinstance(step, Reading):
        return step
    item = step.item
    if not step.is_guided:
        variants = islice(unlike(chain([item], others), ()), _VARIANTS)
        return Alone(step.heading, tuple(map(with_follow_ons, variants)))
    parts = (
        replace(item, id=f"{item.id} {n}", text=(), parts=(part,), solution=())
        for n, part in enumerate(item.parts)
    )
    return Guided(step.heading, item, tuple(parts))
