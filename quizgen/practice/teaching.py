"""A lesson at a terminal."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from rich.console import Group, RenderableType

from quizgen.authoring.drawing.template import Seed, Template
from quizgen.items.item import Item
from quizgen.lessons import Lesson
from quizgen.lessons.drawn import Entry, Reading
from quizgen.lessons.plan import LessonPlan
from quizgen.practice.asking import ask, confirm
from quizgen.practice.attempt import Attempt
from quizgen.practice.cards import card_name
from quizgen.practice.feedback import feedback
from quizgen.practice.history import Bookmark, History
from quizgen.practice.screen import Screen
from quizgen.render import terminal


def teach(screen: Screen, lesson: Lesson, history: History, seed: Seed) -> None:
    """Give the lesson, and note in the history that it is finished. Raises Quit if it is left."""
    plan = LessonPlan(lesson)
    drawn, place = plan.draw(seed), Bookmark(1, str(seed))
    screen.heading(f"Lesson: {drawn.title}")
    if left_at := _resumed(screen, history.bookmark(lesson.source), len(drawn.steps)):
        drawn, place = plan.draw(left_at.seed), left_at
    for number, step in enumerate(drawn.steps[place.step - 1 :], place.step):
        history.set_bookmark(lesson.source, place._replace(step=number))
        if step.heading:
            screen.heading(f"{step.heading} ({number} of {len(drawn.steps)})")
        if isinstance(step, Reading):
            screen.show(terminal.blocks(step.text))
        elif step.is_guided:
            _guide(screen, step.item)
        else:
            _ask_alone(screen, step.item, history, plan.questions.get(step.item.id))
        if number == len(drawn.steps):
            history.finish_lesson(lesson.source)
        elif not isinstance(step, Reading):  # Its answers have been seen.
            history.set_bookmark(lesson.source, place._replace(step=number + 1))
        screen.pause()
    if drawn.terms or drawn.formulas:
        screen.heading("Remember")
        screen.show(_entries(drawn.terms, ": "), _entries(drawn.formulas, " = "))


def _resumed(screen: Screen, left_at: Bookmark | None, steps: int) -> Bookmark | None:
    """Piped replies are written for the whole lesson, so only a terminal goes on from a step."""
    if not (screen.waits and left_at and 1 < left_at.step <= steps):
        return None
    question = f"You stopped at step {left_at.step} of {steps}. Go on from there?"
    return left_at if confirm(screen, question) else None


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


def _guide(screen: Screen, item: Item) -> None:
    """Ask each part by itself. At a terminal, the item's text comes again with every try."""
    again = item.text if screen.waits else ()
    for n, part in enumerate(item.parts, 1):
        step = replace(item, text=again, parts=(part,), solution=())
        ask(screen, attempt := Attempt(replace(step, text=item.text) if n == 1 else step))
        if not (_is_right(attempt) or attempt.is_empty or part.marked_by_hand):
            screen.print(_nudge(attempt))
            ask(screen, attempt := Attempt(step))
        if _is_right(attempt):
            screen.print(Group(terminal.text("Right.", "bold green"), *_said(attempt)))
            continue
        if attempt.is_empty or not part.marked_by_hand:  # Marking it has shown its points already.
            screen.print(
                Group(terminal.text("Let us look at it together.", "bold"), *_said(attempt))
            )
            screen.show(terminal.key(part))
        screen.show(terminal.blocks(part.solution))
        if n < len(item.parts):
            screen.pause()
    screen.show(terminal.blocks(item.solution))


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
