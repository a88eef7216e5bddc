"""A sitting in the terminal: ask, mark, name the likely slip, show the working, give a score."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction

from rich.console import RenderableType

from quizgen.authoring.bank import default_bank
from quizgen.authoring.drawing.template import Seed, Template
from quizgen.items.decimals import marks_text
from quizgen.items.item import Item
from quizgen.items.words import ENGLISH
from quizgen.practice.asking import Rules, ask
from quizgen.practice.attempt import Attempt
from quizgen.practice.cards import CardName
from quizgen.practice.course_order import place_in_course
from quizgen.practice.feedback import explanation, feedback
from quizgen.practice.history import History
from quizgen.practice.review import review
from quizgen.practice.screen import Quit, Screen
from quizgen.practice.sitting import Sitting, Trouble, Turn
from quizgen.practice.slips import slip_title
from quizgen.render import terminal, views
from quizgen.subjects import is_built_in

_WORKINGS_SHOWN = 2  # for one template in one sitting
_SLIPS_LISTED = 3


class Drill:
    def __init__(
        self, templates: Sequence[Template], history: History, seed: Seed, count: int
    ) -> None:
        self._screen, self._sitting = Screen(), Sitting(templates, history, seed, count)
        self._templates, self._history, self._seed, self._count = templates, history, seed, count
        self._tries: list[tuple[Turn, Attempt]] = []
        self._workings: defaultdict[CardName, list[object]] = defaultdict(list)
        self._offered: set[str] = set()

    def sit(self, is_narrowed: bool = False) -> None:
        """`is_narrowed` says that questions on lessons not taken have been left out."""
        with suppress(Quit, KeyboardInterrupt):
            if is_narrowed:
                self._screen.say(
                    "These keep to the lessons that you have taken. --all asks the rest."
                )
            self._welcome()
            for turn in self._sitting:
                attempt = self._ask(turn)
                trouble = self._sitting.note(turn, attempt)
                review(self._screen, attempt, self._instead_of_working(turn, attempt))
                if trouble:
                    self._step_down(trouble)
        self._show_summary()

    def _welcome(self) -> None:
        screen, history = self._screen, self._history
        is_new = not history.cards() and not history.finished_lessons()
        if is_new and (taught := [t for t in self._templates if place_in_course(t) is not None]):
            first = taught[0]
            is_other_course = is_built_in(first.where.file) and first.id not in default_bank()
            arguments = ["learn", first.topic] if is_other_course else ["learn"]
            # A piped sitting prints the same for every profile.
            command = (
                history.command(*arguments) if screen.waits else f"quizgen {' '.join(arguments)}"
            )
            screen.say(f"New to this? `{command}` teaches it from the start.")
        screen.say("At any prompt: :help, :hint, :skip or :quit.", "dim")

    def _ask(self, turn: Turn) -> Attempt:
        screen, attempt = self._screen, Attempt(turn.item)
        self._tries.append((turn, attempt))
        place = "again" if turn.is_second_try else f"of {self._count}"
        screen.heading(f"Question {turn.number} {place} [{views.marks(turn.item.marks, ENGLISH)}]")
        if turn.is_easier:
            screen.say("Here is an easier one first.", "dim")
        elif turn.slip:
            title = slip_title(turn.slip)
            screen.say(f"More practice for a slip you have repeated{title and ': '}{title}.", "dim")
        try:
            rules = Rules(explanation=self._last_explanation)
            ask(screen, attempt, rules, self._history.recorder(turn.card))
        except (Quit, KeyboardInterrupt):
            screen.show(feedback(attempt))
            raise
        return attempt

    def _last_explanation(self) -> RenderableType | None:
        """Piped input has no pause in which to ask for it. It must not be this question's too."""
        *earlier, now = (turn.item for turn, _ in self._tries[-2:])
        if self._screen.waits or not earlier or _working(earlier[0]) == _working(now):
            return None
        return terminal.spaced([terminal.text("The last question:", "bold"), explanation(*earlier)])

    def _instead_of_working(self, turn: Turn, attempt: Attempt) -> RenderableType | None:
        """A working that has not helped gives way to the hint. :explain still shows it."""
        item, shown = turn.item, self._workings[turn.card]
        has_working = item.solution or any(part.solution for part in item.parts)
        if attempt.result.earned == item.marks or attempt.is_empty or not has_working:
            return None
        if _working(item) not in shown and len(shown) < _WORKINGS_SHOWN:
            shown.append(_working(item))
            return None
        hint = item.hint or item.parts[0].hint
        tip = terminal.Hanging("Remember: ", terminal.blocks(hint), "cyan") if hint else ""
        return terminal.spaced([tip, terminal.text(":explain shows the working again.", "dim")])

    def _step_down(self, trouble: Trouble) -> None:
        from quizgen.practice.lesson_offer import offer_lesson  # Not before the first question.

        if not offer_lesson(self._screen, self._history, trouble, self._offered, self._seed):
            self._sitting.ease(trouble)

    def _show_summary(self) -> None:
        screen, tries = self._screen, self._tries
        screen.print()
        screen.say(f"Score: {_score([a for turn, a in tries if not turn.is_second_try])}", "bold")
        if again := [attempt for turn, attempt in tries if turn.is_second_try and attempt.replies]:
            screen.say(f"Second tries: {_score(again)}")
        verdicts = (verdict for _, attempt in tries for verdict in attempt.result.blanks)
        slips = Counter(slip_title(each.slip, each.feedback) for each in verdicts if each.slip)
        del slips[""]
        if slips:
            screen.say("Likely slips:")
        for title, times in slips.most_common(_SLIPS_LISTED):
            screen.print(terminal.Hanging("- ", terminal.text(f"{title} ({times})")))
        if screen.waits and any(attempt.replies for _, attempt in tries):
            from quizgen.practice.advice import show_advice  # It too needs the lessons.

            lost = {turn.card for turn, each in tries if each.result.earned < _reached(each)}
            show_advice(screen, self._history, self._templates, lost)
        elif not all(attempt.is_empty for _, attempt in tries):
            screen.say("`quizgen progress` says what to do next.", "dim")


def _working(item: Item) -> object:
    return item.solution, [
        (part.solution, [b.answer_text for b in part.blanks]) for part in item.parts
    ]


def _reached(attempt: Attempt) -> Fraction:
    """The marks of its blanks, but for those that were never reached."""
    slots = zip(attempt.item.slots(), attempt.replies, strict=False)
    return sum((slot.marks for slot, _ in slots), Fraction(0))


def _score(attempts: Sequence[Attempt]) -> str:
    earned = sum((attempt.result.earned for attempt in attempts), Fraction(0))
    return f"{marks_text(earned)} out of {marks_text(sum(map(_reached, attempts)))}"
