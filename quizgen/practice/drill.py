"""A sitting in the terminal: ask, mark, name the likely slip, show the working, give a score."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction

from quizgen.authoring.drawing.template import Seed, Template
from quizgen.items.decimals import marks_text
from quizgen.items.words import ENGLISH
from quizgen.practice.asking import ask
from quizgen.practice.attempt import Attempt
from quizgen.practice.feedback import feedback
from quizgen.practice.history import History
from quizgen.practice.screen import Quit, Screen
from quizgen.practice.sitting import Sitting, Turn
from quizgen.practice.slips import slip_name
from quizgen.render import views


def drill(templates: Sequence[Template], history: History, seed: Seed, count: int) -> None:
    screen, sitting = Screen(), Sitting(templates, history, seed, count)
    tries: list[tuple[Turn, Attempt]] = []
    screen.say("At any prompt: :hint, :skip or :quit.", "dim")
    with suppress(Quit, KeyboardInterrupt):
        for turn in sitting:
            attempt = Attempt(turn.item)
            tries.append((turn, attempt))
            place = "again" if turn.is_second_try else f"of {count}"
            worth = views.marks(turn.item.marks, ENGLISH)
            screen.heading(f"Question {turn.number} {place} [{worth}]")
            if turn.slip:
                screen.say(f"More practice for a slip you have repeated: {turn.slip}.", "dim")
            try:
                ask(screen, attempt, keep=history.recorder(turn.card))
            finally:
                screen.show(feedback(attempt))
            if not attempt.is_empty and attempt.result.earned < turn.item.marks:
                sitting.missed(turn)
    _show_summary(screen, tries)


def _show_summary(screen: Screen, tries: Sequence[tuple[Turn, Attempt]]) -> None:
    screen.print()
    screen.say(f"Score: {_score([a for turn, a in tries if not turn.is_second_try])}", "bold")
    if again := [attempt for turn, attempt in tries if turn.is_second_try and attempt.replies]:
        screen.say(f"Second tries: {_score(again)}")
    slips = Counter(slip_name(a.item, v.slip) for _, a in tries for v in a.result.blanks if v.slip)
    if slips:
        screen.say("Likely slips: " + ", ".join(f"{s} ({n})" for s, n in slips.most_common(3)))
    if any(not attempt.is_empty for _, attempt in tries):
        screen.say("`quizgen progress` shows what is due next.", "dim")


def _score(attempts: Sequence[Attempt]) -> str:
    """Blanks that were never reached do not count."""
    earned = sum((attempt.result.earned for attempt in attempts), Fraction(0))
    reached = (slot for a in attempts for slot, _ in zip(a.item.slots(), a.replies, strict=False))
    return f"{marks_text(earned)} out of {marks_text(sum(slot.marks for slot in reached))}"
