"""One card a template, scheduled by FSRS."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import cache
from typing import NamedTuple

import fsrs

from quizgen.authoring.drawing.template import Template
from quizgen.grading.marking import Verdict
from quizgen.subjects import is_built_in

# One step: a question worked out rightly with fresh numbers needs no second look today.
_STEP = (timedelta(minutes=10),)
_SCHEDULER = fsrs.Scheduler(learning_steps=_STEP, relearning_steps=_STEP, enable_fuzzing=False)
_WITHOUT_STEPS = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


class CardName(NamedTuple):
    """`file` is empty for the built-in bank. Two files may each have a question of one id."""

    file: str
    template: str


class Card(NamedTuple):
    """`share` is the part of the marks last earned. `reveals` holds the slips seen in its items."""

    topic: str
    schedule: fsrs.Card
    share: float
    reveals: frozenset[str]

    @property
    def last_tried(self) -> datetime:
        return self.schedule.last_review or self.schedule.due

    def recall(self, now: datetime) -> float:
        return _SCHEDULER.get_card_retrievability(self.schedule, now)


_is_built_in = cache(is_built_in)  # A bank has many questions to a file.


def card_name(template: Template) -> CardName:
    file = template.where.file
    return CardName("" if _is_built_in(file) else str(file.resolve()), template.id)


def reviewed(
    schedule: fsrs.Card, verdicts: Sequence[Verdict], hinted: bool, now: datetime
) -> fsrs.Card:
    """The schedule after a try. The marks give the rating, so the student never has to."""
    least = min(verdict.credit for verdict in verdicts)
    passed = fsrs.Rating.Good if least == 1 and not hinted else fsrs.Rating.Hard
    rating = passed if least else fsrs.Rating.Again
    # Hard repeats a step, and so would hold a card there for ever. It gets one second look.
    is_held = rating == fsrs.Rating.Hard and schedule.last_review
    return (_WITHOUT_STEPS if is_held else _SCHEDULER).review_card(schedule, rating, now)[0]
