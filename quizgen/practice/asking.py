"""Asking for an item's replies in the terminal, one line a blank."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from rich.console import Group, RenderableType

from quizgen.grading.marking import Verdict, mark
from quizgen.items import plain
from quizgen.items.blanks import NumberBlank
from quizgen.items.decimals import marks_text
from quizgen.items.document import Blocks
from quizgen.items.item import Item, Slot
from quizgen.practice.attempt import Attempt
from quizgen.practice.commands import Command, command_in_reply, help_on, read_command
from quizgen.practice.question_view import QuestionView
from quizgen.practice.screen import Quit, Screen
from quizgen.render import terminal

_NOTHING = Group()
_NOT_YET = "The working comes after you answer. :hint helps now, and :skip shows how it is done."
_EMPTY = "Type an answer, or :help. Press Enter again to leave it empty."
_LONGEST_ECHOED = 20


class _Skip(Exception):
    """The student leaves the rest of this question."""


class Back(Exception):
    """The student asks for the question of this number, or for the one before."""

    def __init__(self, number: str = "") -> None:
        self.number = number


class Rules(NamedTuple):
    """How to ask.

    `on_paper` is for a question that was answered on paper: it is not shown, and its blanks are
    headed by `number` as they are there. In an `exam` there are no hints, a written answer
    waits for `self_mark`, and `ask` may raise Back. `lead` is shown with the question's own text.
    `clock` gives what stands before each prompt, and may raise Quit. `explanation` gives what
    :explain shows before this question is answered.
    """

    on_paper: bool = False
    number: str = ""
    exam: bool = False
    lead: Blocks = ()
    clock: Callable[[], str] = lambda: ""
    explanation: Callable[[], RenderableType | None] = lambda: None


def ask(
    screen: Screen,
    attempt: Attempt,
    rules: Rules = Rules(),  # noqa: B008 (immutable)
    keep: Callable[[Attempt], object] = lambda _: None,
) -> None:
    """Fill in the attempt, and call `keep` after each reply. On Quit it holds the replies so far.

    Nothing is marked aloud meanwhile: one part's feedback often holds the next part's answer.
    Any replies that the attempt holds already can be kept or changed.
    """
    view = QuestionView(screen, attempt, rules.lead)
    asker, index = _Asker(screen, attempt, rules, view), 0
    while index < len(attempt.item.blanks):
        try:
            attempt.put(index, asker.reply(index))
            index += 1
        except _Skip:
            attempt.replies, index = attempt.all_replies, len(attempt.item.blanks)
        except Back as back:
            if back.number or not index:
                raise
            index -= 1
        keep(attempt)
    if rules.exam:
        return
    for index in attempt.awaiting_marks:
        screen.print()
        attempt.replies[index] = self_mark(screen, attempt, index, view)
        keep(attempt)


def self_mark(screen: Screen, attempt: Attempt, index: int, view: QuestionView) -> str:
    """Show a written blank's question, its answer and its rubric, and ask for the mark."""
    slot = list(attempt.item.slots())[index]
    essay = attempt.essays.get(index)
    written = terminal.Hanging("You wrote: ", terminal.text(essay), "bold") if essay else ""
    view.show(index, terminal.spaced([written, terminal.key(slot.part)]))
    checks_empty = screen.waits
    while True:
        reply = screen.read(f"Your mark out of {marks_text(slot.marks)}")
        command = read_command(reply)
        if command == Command("quit"):
            raise Quit
        if command == Command("skip") or not (reply or checks_empty):
            return ""
        if reply and _is_mark(attempt.item, index, reply):
            return reply
        checks_empty = checks_empty and bool(reply)
        screen.say(f"Give a mark from 0 to {marks_text(slot.marks)}.", "yellow")


def confirm(screen: Screen, question: str) -> bool:
    """Ask for yes or no. Enter is yes."""
    while True:
        reply = screen.read(f"{question} [Y/n]").lower()
        if read_command(reply) == Command("quit"):
            raise Quit
        if reply in ("", "y", "yes"):
            return True
        if reply in ("n", "no") or read_command(reply) == Command("skip"):
            return False
        screen.say("Type y or n.", "yellow")


def _verdict(item: Item, index: int, reply: str) -> Verdict:
    return mark(item, [reply if n == index else "" for n in range(len(item.blanks))]).blanks[index]


def _is_mark(item: Item, index: int, reply: str) -> bool:
    return _verdict(item, index, reply).status not in ("unreadable", "unmarked")


def _warning(words: str) -> RenderableType:
    return terminal.text(words, "yellow")


class _Asker(NamedTuple):
    screen: Screen
    attempt: Attempt
    rules: Rules
    view: QuestionView

    def reply(self, index: int) -> str:
        slot = list(self.attempt.item.slots())[index]
        read = self._written_reply if slot.blank.marked_by_hand else self._readable_reply
        return read(index, slot)

    def _readable_reply(self, index: int, slot: Slot) -> str:
        note: RenderableType = _NOTHING
        # Enter also goes on after a pause, and one too many must not cost a question.
        checks_empty = self.screen.waits and not (self.rules.exam or self.rules.on_paper)
        while True:
            reply = self._line(index, slot, self._prompt(slot), note)
            verdict = _verdict(self.attempt.item, index, reply)
            if verdict.status == "unreadable":
                note = _warning(verdict.feedback)
            elif checks_empty and not reply:
                note, checks_empty = _warning(_EMPTY), False
            else:
                return reply

    def _written_reply(self, index: int, slot: Slot) -> str:
        if self.rules.on_paper:
            self.screen.say(f"{self._prompt(slot)} is a written answer.")
            return self_mark(self.screen, self.attempt, index, self.view)
        had_one = index in self.attempt.essays
        prompt = "Your answer" if had_one else "Your answer (or Enter, if it is on paper)"
        essay = self._line(index, slot, prompt)
        # A piped line may be the mark itself, so that every blank takes one line.
        is_mark = not essay or _is_mark(self.attempt.item, index, essay)
        if is_mark and not self.screen.is_interactive:
            return essay
        if had_one and not essay:
            del self.attempt.essays[index]
        else:
            self.attempt.essays[index] = essay or "(on paper)"
        return ""

    def _prompt(self, slot: Slot) -> str:
        label = plain.inlines(slot.blank.label)
        if self.rules.on_paper:
            return f"{self.rules.number}{slot.label}" + (f" ({label})" if label else "")
        if not label:
            return "Answer"
        gap = f"({slot.label.partition('.')[2] or 1})"
        return f"{gap} {label}" if len(self.screen.prompt_rows(f"{gap} {label}")) == 1 else gap

    def _line(self, index: int, slot: Slot, prompt: str, note: RenderableType = _NOTHING) -> str:
        """A reply, after any commands. Enter keeps the one that the blank has."""
        screen, earlier = self.screen, self.attempt.reply_to(index)
        if earlier:
            prompt += f" (Enter keeps {earlier if len(earlier) <= _LONGEST_ECHOED else 'it'})"
        while True:
            if self.rules.on_paper:
                screen.print(note)
            else:
                self.view.show(index, note, len(screen.prompt_rows(self.rules.clock() + prompt)))
            reply = screen.read(self.rules.clock() + prompt)
            self.rules.clock()  # A reply that comes too late does not count.
            verdict = _verdict(self.attempt.item, index, reply)
            command = command_in_reply(reply, slot.blank, verdict, screen.is_interactive)
            if command is None:
                return reply or earlier
            if command.name == "clear" and earlier:
                return ""
            note = self._obey(command, slot)

    def _obey(self, command: Command, slot: Slot) -> RenderableType:
        """What to say before the prompt comes again."""
        is_exam = self.rules.exam or self.rules.on_paper
        match command.name:
            case "quit":
                raise Quit
            case "skip":
                raise _Skip
            case "back" if self.rules.exam and self.screen.is_interactive:
                raise Back(command.argument)
            case "back":
                return _warning(":back works in a mock exam at a terminal.")
            case "hint":
                return _warning("There are no hints in an exam.") if is_exam else self._hint(slot)
            case "explain" if is_exam:
                return _warning("The working comes after you hand in.")
            case "explain":
                return self.rules.explanation() or _warning(_NOT_YET)
            case "values" if self.view.has_drawing:
                self.view.list_values()
                return _NOTHING
        return self._help(slot)

    def _hint(self, slot: Slot) -> RenderableType:
        hint = slot.part.hint or self.attempt.item.hint
        if not hint:
            return _warning("This question has no hint. :skip shows how it is done.")
        self.attempt.hinted = True
        return terminal.Hanging("Hint: ", terminal.blocks(hint), "cyan")

    def _help(self, slot: Slot) -> RenderableType:
        how = "Type your answer, and then press Enter."
        if slot.blank.lettered_options:
            how = "Type the letter of your choice, and then press Enter."
        elif isinstance(slot.blank, NumberBlank):
            how = "Type a number, such as 12, 0.75, 3/4 or 75%, and then press Enter."
        names = ["hint", "skip", "explain", "quit"]
        if self.rules.on_paper:
            names = ["hand in"]
        elif self.rules.exam:
            names = ["leave", *(["back", "clear"] if self.screen.is_interactive else []), "hand in"]
        if self.view.has_drawing and not self.rules.on_paper:
            names.append("values")
        return Group(terminal.text(how), help_on(names))
