"""The order in which a student meets new questions: lesson by lesson, at their own pace."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import cache
from typing import TYPE_CHECKING

from quizgen.authoring.drawing.template import Template
from quizgen.practice.cards import Card, CardName
from quizgen.subjects import SUBJECTS

if TYPE_CHECKING:
    from quizgen.lessons import Lesson

LEVELS = {"easy": 0, None: 1, "medium": 1, "hard": 2}
MIXED = "mixed"  # the tag of a question that may ask about an earlier lesson's matter instead
_LEAD_TO_PASS = 2  # how many more of a lesson's questions must be right than missed
_STREAK = 3  # after so many right in a row, a lead of one is enough


@cache
def _places() -> dict[str, int]:
    """From file names such as 06-recall.yaml, so that the first question loads no lesson."""
    folders = (each.lessons for each in SUBJECTS if each.lessons)
    files = (file for folder in folders for file in sorted(folder.glob("*.yaml")))
    return {file.stem.partition("-")[2]: place for place, file in enumerate(files)}


def place_in_course(template: Template) -> int | None:
    """That of its lesson, if the lesson is a built-in one."""
    return _places().get(template.lesson.casefold()) if template.lesson else None


def earliest(lessons: Iterable[Lesson | None]) -> Lesson | None:
    """The one that takes least for granted. A teacher's own comes before the built-in ones."""
    return min(filter(None, lessons), key=lambda each: _places().get(each.source, -1), default=None)


def is_beyond(lesson: Lesson, met: Iterable[str]) -> bool:
    """Whether it comes after all of these lessons."""
    places = _places()
    return places.get(lesson.source, -1) > max((places.get(id, -1) for id in met), default=-1)


class Standing:
    """How far a student has come through the lessons of these templates."""

    def __init__(self, templates: Mapping[CardName, Template], cards: Mapping[CardName, Card]):
        self._tried: Counter[int | None] = Counter()
        self._lead: Counter[int | None] = Counter()
        for name in cards.keys() & templates.keys():
            place = place_in_course(templates[name])
            self._tried[place] += 1
            self._lead[place] += 1 if cards[name].share == 1 else -1
        self._furthest = max((place or 0 for place in self._tried), default=0)
        latest = sorted(cards.values(), key=lambda card: card.last_tried)[-_STREAK:]
        self._has_streak = sum(card.share == 1 for card in latest) == _STREAK

    def _has_passed(self, place: int) -> bool:
        is_brisk = self._has_streak or place < self._furthest
        return self._lead[place] >= (1 if is_brisk else _LEAD_TO_PASS)

    def rank(self, template: Template) -> tuple[int | Fraction, ...]:
        """Least for the new question to ask next.

        The first lesson that is not passed goes first: easy and short questions, and no hard ones.
        Once all are passed, the lessons take turns. Questions without a lesson all rank alike.
        Within a lesson, the mixed ones come last.
        """
        place, level = place_in_course(template), LEVELS[template.level]
        if place is None:
            return (1,)
        if level < LEVELS["hard"] and not self._has_passed(place):
            return 0, place, MIXED in template.tags, level, template.marks
        return 2, self._tried[place], place, MIXED in template.tags, level
