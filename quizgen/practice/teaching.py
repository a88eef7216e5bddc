"""A lesson at a terminal."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from rich.console import Group, RenderableType

from quizgen.authoring.drawing.template import Seed, Template
from quizgen.items.item import Item, Part
from quizgen.lessons import Lesson
from quizgen.lessons.drawn import Entry, Reading
from quizgen.lessons.plan import LessonPlan
from quizgen.practice.asking import ask
from quizgen.practice.attempt import Attempt
from quizgen.practice.cards import card_name
from quizgen.practice.feedback import feedback
from quizgen.practice.history import History
from quizgen.practice.screen import Screen
from quizgen.render import terminal

_ROWS_FOR_A_HINT = 2


def teach(screen: Screen, lesson: Lesson, history: History, seed: Seed) -> None:
    """Give the lesson, and note in the history that it is finished. Raises Quit if it is left."""
    plan = LessonPlan(lesson)
    drawn = plan.draw(seed)
    screen.heading(f"Lesson: {drawn.title}")
    for number, step in enumerate(drawn.steps, 1):
        if step.heading:
            screen.heading(f"{step.heading} ({number} of {len(drawn.steps)})")
        if isinstance(step, Reading):
            screen.show(terminal.blocks(step.text))
        elif step.is_guided:
            _Guide(screen, step.item).ask_each_part()
        else:
            _ask_alone(screen, step.item, history, plan.questions.get(step.item.id))
        if number == len(drawn.steps):
            history.finish_lesson(lesson.source)
        screen.pause()
    if drawn.terms or drawn.formulas:
        screen.heading("Remember")
        screen.show(_entries(drawn.terms, ": "), _entries(drawn.formulas, " = "))


def _entries(entries: Sequence[Entry], sign: str) -> Group:
    lines = (terminal.inlines(entry.line(sign)) for entry in entries)
    return Group(*(terminal.Hanging("- ", line) for line in lines))


def _ask_alone(screen: Screen, item: Item, history: History, template: Template | None) -> None:
    """A question from a bank counts in the history, as it would in the drill."""
    attempt = Attempt(item)
    try:
        if template:
            ask(screen, attempt, keep=history.recorder(card_name(template)))
        else:
            ask(screen, attempt)
    finally:
        screen.show(feedback(attempt))


class _Guide:
    """Asks an item's parts one by one, and shows its text again when that would scroll away."""

    def __init__(self, screen: Screen, item: Item) -> None:
        self._screen, self._item = screen, item
        self._text_at: int | None = None

    def ask_each_part(self) -> None:
        for part in self._item.parts:
            attempt = self._try(part)
            if not (_is_right(attempt) or attempt.is_empty or part.marked_by_hand):
                self._screen.print(_nudge(attempt))
                attempt = self._try(part)
            if _is_right(attempt):
                self._screen.print(Group(terminal.text("Right.", "bold green"), *_said(attempt)))
            else:
                self._explain(attempt, part)
        self._screen.show(terminal.blocks(self._item.solution))

    def _try(self, part: Part) -> Attempt:
        screen, text = self._screen, self._item.text
        rows = screen.height(terminal.asked("", part)) + len(part.blanks) + _ROWS_FOR_A_HINT
        if self._text_at is not None:
            if not screen.waits or screen.position + rows - self._text_at <= screen.room:
                text = ()
            elif screen.height(terminal.blocks(text)) + rows + 2 * _ROWS_FOR_A_HINT > screen.room:
                screen.pause()  # What was just said will not stay on the screen beside it.
        if text or self._text_at is None:
            self._text_at = screen.position
        attempt = Attempt(replace(self._item, text=text, parts=(part,), solution=()))
        ask(screen, attempt)
        return attempt

    def _explain(self, attempt: Attempt, part: Part) -> None:
        if part.marked_by_hand and not attempt.is_empty:  # Its points were shown, to mark it by.
            self._screen.show(terminal.blocks(part.solution))
            return
        lead = terminal.text("Let us look at it together.", "bold")
        self._screen.print(Group(lead, *_said(attempt)))
        self._screen.show(terminal.key(part), terminal.blocks(part.solution))


def _is_right(attempt: Attempt) -> bool:
    return attempt.result.earned == attempt.result.possible


def _said(attempt: Attempt) -> list[RenderableType]:
    messages = dict.fromkeys(verdict.message for verdict in attempt.result.blanks)
    return [terminal.inlines(message, "yellow") for message in messages if message]


def _nudge(attempt: Attempt) -> Group:
    """What follows a first miss. It holds no key."""
    item, verdicts = attempt.item, attempt.result.blanks
    words = "Not yet. Try once more."
    if len(verdicts) > 1:
        missed = (f"({n})" for n, each in enumerate(verdicts, 1) if each.status != "right")
        words = f"Not yet. Look again at {', '.join(missed)}, and then give them all once more."
    lines = [terminal.text(words, "bold yellow"), *_said(attempt)]
    if hint := item.parts[0].hint or item.hint:
        lines.append(terminal.Hanging("Hint: ", terminal.blocks(hint), "cyan"))
    return Group(*lines)
