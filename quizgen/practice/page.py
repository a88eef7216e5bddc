"""The homework page: its questions, its title, and what its summary says of slips and lessons."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from hashlib import blake2b
from itertools import islice
from pathlib import Path

from quizgen.exams.blueprint import Blueprint
from quizgen.grading.tables import ROUNDING
from quizgen.items.item import Item
from quizgen.lessons import Lesson, lesson_of, lesson_of_slip
from quizgen.practice.page_questions import Json, page_of_questions
from quizgen.subjects import SLIPS

_MOST_TOPICS = 3


def page(
    blueprint: Blueprint,
    variants: Sequence[Sequence[Item]],
    course: Json,
    name: str,
    layouts: Path | None = None,
) -> Iterator[str]:
    """`variants` has an entry for each of the blueprint's picks. Replies are stored by `name`.

    `course` has the lessons that the summary can open.
    """
    remaining = iter(variants)
    sections = [
        (plan, list(filter(None, islice(remaining, sum(map(len, plan.entries))))))
        for plan in blueprint.sections
    ]
    return page_of_questions(
        "practice.html",
        layouts,
        title=_title(blueprint),
        name=name,
        cover=blueprint.cover,
        words=blueprint.settings.words,
        sections=sections,
        course=course,
        guidance=_guidance(blueprint, variants),
    )


def lessons_cited(blueprint: Blueprint, variants: Sequence[Sequence[Item]]) -> list[Lesson]:
    """Those that the summary may name, once each."""
    found = (*map(lesson_of, blueprint.templates), *map(lesson_of_slip, sorted(_slips(variants))))
    return list({lesson.source: lesson for lesson in found if lesson}.values())


def lesson_key(lesson: Lesson) -> str:
    """Its name in a page's addresses and in the browser's storage. It shows no path."""
    if lesson.is_built_in:
        return lesson.id
    facts = "\n".join((Path(lesson.source).parent.name, lesson.id, lesson.title))
    return blake2b(facts.encode(errors="replace"), digest_size=6).hexdigest()


def _slips(variants: Sequence[Sequence[Item]]) -> set[str]:
    return {s for items in variants for item in items for b in item.blanks for s in b.slips}


def _title(blueprint: Blueprint) -> str:
    if not blueprint.is_worksheet:
        return blueprint.cover.title
    topics = list(dict.fromkeys(template.topic for template in blueprint.templates))
    if not all(topics) or len(topics) > _MOST_TOPICS:
        return "Practice questions"
    listed = " and ".join(filter(None, (", ".join(topics[:-1]), topics[-1])))
    return listed[0].upper() + listed[1:]


def _guidance(blueprint: Blueprint, variants: Sequence[Sequence[Item]]) -> Json:
    """The slips that have a plain name, and the lesson of each variant of each question."""
    titles = {name: kind.title for name, kind in SLIPS.items()} | {ROUNDING: "rounding"}
    lessons = {template.id: _cited(lesson_of(template)) for template in blueprint.templates}
    return {
        "slips": {
            name: {"title": titles[name], "lesson": _cited(lesson_of_slip(name))}
            for name in sorted(_slips(variants) & titles.keys())
        },
        "lessons": [[lessons[item.id] for item in items] for items in variants if items],
    }


def _cited(lesson: Lesson | None) -> Json | None:
    return None if lesson is None else {"title": lesson.title, "key": lesson_key(lesson)}
