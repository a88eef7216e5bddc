"""Asking for an item's replies in the terminal, one line a blank."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from quizgen.grading.marking import Verdict, mark
from quizgen.items import plain
from quizgen.items.decimals import marks_text
from quizgen.items.item import Item, Slot
from quizgen.practice.attempt import Attempt
from quizgen.practice.data_files import save_data_files
from quizgen.practice.screen import Quit, Screen
from quizgen.render import terminal

_COMMANDS = ("hint", "skip", "quit")
_SHORT = {"?": "hint", ":?": ":hint", ":h": ":hint", ":s": ":skip", ":q": ":quit"}


class _Skip(Exception):
    """The student leaves the rest of this question."""


class Rules(NamedTuple):
    """How to ask.

    `on_paper` is for a question that was answered on paper: it is not shown, and its blanks are
    headed by `number` as they are there. In an `exam` there are no hints, and a written answer
    waits for `self_mark`. `clock` gives what stands before each prompt, and may raise Quit.
    """

    on_paper: bool = False
    number: str = ""
    exam: bool = False
    clock: Callable[[], str] = lambda: ""


def ask(
    screen: Screen,
    attempt: Attempt,
    rules: Rules = Rules(),  # noqa: B008 (immutable)
    keep: Callable[[Attempt], object] = lambda _: None,
) -> None:
    """Fill in the attempt, and call `keep` after each reply. On Quit it holds the replies so far.

    Nothing is marked aloud meanwhile: one part's feedback often holds the next part's answer.
    """
    item, asker = attempt.item, _Asker(screen, attempt, rules)
    if not rules.on_paper:
        screen.show(terminal.blocks(item.text))
        for told in save_data_files(item):
            screen.print()
            screen.say_unbroken(told)
    try:
        for index, slot in enumerate(item.slots()):
            letter, _, place = slot.label.partition(".")
            if place in ("", "1") and not rules.on_paper:
                screen.show(terminal.asked(letter, slot.part))
                screen.print()
            read = asker.written_reply if slot.blank.marked_by_hand else asker.readable_reply
            attempt.replies.append(read(index, slot))
            keep(attempt)
    except _Skip:
        attempt.replies = attempt.all_replies
        keep(attempt)
    if rules.exam:
        return
    for index in attempt.awaiting_marks:
        attempt.replies[index] = self_mark(screen, attempt, index)
        keep(attempt)


def self_mark(screen: Screen, attempt: Attempt, index: int) -> str:
    """Show the rubric of a written blank, and ask for the mark."""
    slot = list(attempt.item.slots())[index]
    screen.show(terminal.lettered(slot.label, terminal.key(slot.part)))
    while True:
        reply = screen.read(f"Your mark out of {marks_text(slot.marks)}")
        command = _command(attempt.item, index, reply, in_words=False)
        if command == "quit":
            raise Quit
        if not reply or command == "skip":
            return ""
        if _is_mark(attempt.item, index, reply):
            return reply
        screen.say(f"Give a mark from 0 to {marks_text(slot.marks)}.", "yellow")


def _verdict(item: Item, index: int, reply: str) -> Verdict:
    return mark(item, [reply if n == index else "" for n in range(len(item.blanks))]).blanks[index]


def _is_mark(item: Item, index: int, reply: str) -> bool:
    return _verdict(item, index, reply).status not in ("unreadable", "unmarked")


def _command(item: Item, index: int, reply: str, in_words: bool = True) -> str | None:
    """A reply comes first: the colon may be left off only where the word could not be one."""
    typed = _SHORT.get(reply.lower(), reply.lower())
    name = typed.removeprefix(":")
    if name not in _COMMANDS:
        return None
    status = _verdict(item, index, reply).status
    if status == "unreadable" or not in_words:
        return name
    is_a_reply = status == "right" or item.blanks[index].lettered_options
    return name if typed != name and not is_a_reply else None


class _Asker(NamedTuple):
    screen: Screen
    attempt: Attempt
    rules: Rules

    def readable_reply(self, index: int, slot: Slot) -> str:
        while True:
            reply = self._line(index, slot, self._prompt(slot))
            verdict = _verdict(self.attempt.item, index, reply)
            if verdict.status != "unreadable":
                return reply
            self.screen.say(verdict.feedback, "yellow")

    def written_reply(self, index: int, slot: Slot) -> str:
        if self.rules.on_paper:
            self.screen.say(f"{self._prompt(slot)} is a written answer.")
            return self_mark(self.screen, self.attempt, index)
        essay = self._line(index, slot, "Your answer (or Enter, if it is on paper)")
        # A piped line may be the mark itself, so that every blank takes one line.
        is_mark = not essay or _is_mark(self.attempt.item, index, essay)
        if is_mark and not self.screen.is_interactive:
            return essay
        self.attempt.essays[index] = essay or "(on paper)"
        return ""

    def _prompt(self, slot: Slot) -> str:
        label = plain.inlines(slot.blank.label)
        if self.rules.on_paper:
            return f"{self.rules.number}{slot.label}" + (f" ({label})" if label else "")
        if not label:
            return "Answer"
        gap = f"({slot.label.partition('.')[2] or 1})"
        return f"{gap} {label}" if len(label) <= self.screen.console.width - 10 else gap

    def _line(self, index: int, slot: Slot, prompt: str) -> str:
        while True:
            reply = self.screen.read(self.rules.clock() + prompt)
            self.rules.clock()  # A reply that comes too late does not count.
            command = _command(self.attempt.item, index, reply)
            if command is None:
                return reply
            if command != "hint":
                raise Quit if command == "quit" else _Skip
            self._hint(slot)

    def _hint(self, slot: Slot) -> None:
        hint = slot.part.hint or self.attempt.item.hint
        if self.rules.exam or self.rules.on_paper:
            self.screen.say("There are no hints in an exam.", "yellow")
        elif hint:
            self.attempt.hinted = True
            self.screen.print(terminal.Hanging("Hint: ", terminal.blocks(hint), "cyan"))
        else:
            self.screen.say("This question has no hint.", "yellow")
