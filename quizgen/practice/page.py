"""The homework page: its questions, its title, and what its summary says of slips and lessons."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from hashlib import blake2b
from itertools import chain, islice
from pathlib import Path

from quizgen.exams.blueprint import Blueprint
from quizgen.grading.tables import ROUNDING
from quizgen.items.blanks import NumberBlank
from quizgen.items.item import Item
from quizgen.lessons import Lesson, lesson_for_miss
from quizgen.practice.page_questions import Json, page_of_questions
from quizgen.subjects import SLIPS

_MOST_TOPICS = 3
_SLIP_TITLES = {name: kind.title for name, kind in SLIPS.items()} | {ROUNDING: "rounding"}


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
    parts = chain(*_lessons_for_misses(blueprint, variants).values())
    found = (lesson for part in parts for lesson in part.values())
    return list({lesson.source: lesson for lesson in found if lesson}.values())


def lesson_key(lesson: Lesson) -> str:
    """Its name in a page's addresses and in the browser's storage. It shows no path."""
    if lesson.is_built_in:
        return lesson.id
    facts = "\n".join((Path(lesson.source).parent.name, lesson.id, lesson.title))
    return blake2b(facts.encode(errors="replace"), digest_size=6).hexdigest()


def _lessons_for_misses(
    blueprint: Blueprint, variants: Sequence[Sequence[Item]]
) -> dict[str, list[dict[str, Lesson | None]]]:
    """For each part of each template, by slip. "" stands for a miss with no plain name."""
    templates = {template.id: template for template in blueprint.templates}
    found: dict[str, list[dict[str, Lesson | None]]] = {}
    for item in chain(*variants):
        parts = found.setdefault(item.id, [{} for _ in item.parts])
        for n, (part, lessons) in enumerate(zip(item.parts, parts, strict=True)):
            slips = {slip for blank in part.blanks for slip in blank.slips if slip in _SLIP_TITLES}
            if any(isinstance(blank, NumberBlank) and blank.carry for blank in part.blanks):
                slips.add(
                    ROUNDING
                )  # What follows from an error may need it where the key does not.
            for slip in sorted({"", *slips} - lessons.keys()):
                lessons[slip] = lesson_for_miss(templates[item.id], n, slip)
    return found


def _title(blueprint: Blueprint) -> str:
    if not blueprint.is_worksheet:
        return blueprint.cover.title
    topics = list(dict.fromkeys(template.topic for template in blueprint.templates))
    if not all(topics) or len(topics) > _MOST_TOPICS:
        return "Practice questions"
    listed = " and ".join(filter(None, (", ".join(topics[:-1]), topics[-1])))
    return listed[0].upper() + listed[1:]


def _guidance(blueprint: Blueprint, variants: Sequence[Sequence[Item]]) -> Json:
    """The slips' plain names, where each miss leads, and each variant's place in that list."""
    found = _lessons_for_misses(blueprint, variants)
    places = {id: n for n, id in enumerate(found)}
    slips = sorted({slip for part in chain(*found.values()) for slip in part if slip})
    return {
        "slips": {slip: _SLIP_TITLES[slip] for slip in slips},
        "lessons": [
            [{slip: _cited(lesson) for slip, lesson in part.items()} for part in parts]
            for parts in found.values()
        ],
        "places": [[places[item.id] for item in items] for items in variants if items],
    }


def _cited(lesson: Lesson | None) -> Json | None:
    return None if lesson is None else {"title": lesson.title, "key": lesson_key(lesson)}
