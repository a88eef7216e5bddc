"""What a student can type in place of a reply, and how it is told from one."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from rich.console import Group

from quizgen.grading.marking import Verdict
from quizgen.items.blanks import Blank
from quizgen.render import terminal

# With piped input the others are never read in place of a reply that could be marked.
_ALWAYS = ("hint", "skip", "quit")
_NAMES = (*_ALWAYS, "help", "explain", "values", "back", "clear")
_SHORT = {"?": "hint", ":?": ":hint", ":h": ":hint", ":s": ":skip", ":q": ":quit"}
_SHORT |= {":e": ":explain", ":b": ":back"}
_WITH_NUMBER = re.compile(r"(:?back) +(\S+)")
_MISTYPED = re.compile(r": ?[a-z]{2,}")

_HELP = {
    "hint": (":hint", "A nudge. It costs no marks."),
    "skip": (":skip", "Leave this question, and see how it is done."),
    "explain": (":explain", "After you answer: the whole working, even if you were right."),
    "quit": (":quit", "Stop here. Your answers are saved."),
    "values": (":values", "List the numbers behind the drawing."),
    "leave": (":skip", "Leave this question for later."),
    "back": (":back", "Go back one answer. :back 3 opens question 3."),
    "clear": (":clear", "Rub out the answer that you gave here."),
    "hand in": (":quit", "Hand in, and see your marks."),
}


class Command(NamedTuple):
    name: str
    argument: str = ""


def read_command(line: str) -> Command | None:
    """With or without its colon."""
    typed = _SHORT.get(line.lower(), line.lower())
    found = _WITH_NUMBER.fullmatch(typed)
    name, argument = found.groups() if found else (typed, "")
    return Command(name, argument) if (name := name.removeprefix(":")) in _NAMES else None


def command_in_reply(line: str, blank: Blank, verdict: Verdict, is_typed: bool) -> Command | None:
    """A reply comes first: the colon may be left off only where the word could not be one."""
    command = read_command(line)
    is_a_reply = verdict.status == "right" or bool(blank.lettered_options)
    if verdict.status != "unreadable" and (is_a_reply or not line.startswith(":")):
        return None
    if not command:
        return Command("help") if is_typed and _MISTYPED.fullmatch(line.lower()) else None
    return (
        command if is_typed or command.name in _ALWAYS or verdict.status == "unreadable" else None
    )


def help_on(names: Iterable[str]) -> Group:
    entries = (_HELP[name] for name in names)
    return Group(
        *(terminal.Hanging(f"{c:<10}", terminal.text(does), "cyan") for c, does in entries)
    )
