"""Keeping a student who takes lessons to the questions that those lessons cover."""

from __future__ import annotations

from collections.abc import Sequence

from quizgen.authoring.drawing.template import Template
from quizgen.practice.cards import card_name
from quizgen.practice.history import History


def covered(templates: Sequence[Template], history: History) -> list[Template]:
    """Those of the lessons taken, and those tried already. All, if no lesson of theirs is taken.

    A teacher's own questions are always covered.
    """
    finished, cards = history.finished_lessons(), history.cards()
    if not any(template.lesson in finished for template in templates):
        return list(templates)
    return [
        template
        for template in templates
        if template.lesson in finished or (name := card_name(template)).file or name in cards
    ]
