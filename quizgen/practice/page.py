"""The homework page: its questions, its title, and what its summary says of slips and lessons."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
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
    name: str,
    layouts: Path | None = None,
) -> Iterator[str]:
    """`variants` has an entry for each of the blueprint's picks. Replies are stored by `name`."""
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
        guidance=_guidance(blueprint, variants),
    )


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
    possible = {s for items in variants for item in items for b in item.blanks for s in b.slips}
    lessons = {template.id: _cited(lesson_of(template)) for template in blueprint.templates}
    return {
        "slips": {
            name: {"title": titles[name], "lesson": _cited(lesson_of_slip(name))}
            for name in sorted(possible & titles.keys())
        },
        "lessons": [[lessons[item.id] for item in items] for items in variants if items],
    }


def _cited(lesson: Lesson | None) -> Json | None:
    """A teacher's own lesson has no command, since its file is not on the student's device."""
    if lesson is None:
        return None
    is_built_in = lesson.source == lesson.id
    return {"title": lesson.title, "command": f"quizgen learn {lesson.id}" if is_built_in else ""}
