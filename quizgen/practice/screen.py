"""The terminal, as a sitting reads from it and writes to it."""

from __future__ import annotations

import io
import sys
import textwrap
from contextlib import suppress
from importlib import import_module

from rich.console import RenderableType

from quizgen.render import terminal

_ROOM_FOR_A_REPLY = 8


class Quit(Exception):
    """The student typed :quit or Ctrl-C, or the input ended."""


class Screen:
    """Standard input and output."""

    def __init__(self) -> None:
        self.console = terminal.console()
        self.is_interactive = sys.stdin.isatty()
        if self.is_interactive:
            with suppress(ImportError):  # Windows edits the line itself.
                import_module("readline")
        elif isinstance(sys.stdin, io.TextIOWrapper):
            # Windows would read a piped file in its code page, and mark "café" wrong.
            sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace", newline=None)

    def show(self, *pieces: RenderableType) -> None:
        """Print after an empty line."""
        if (group := terminal.spaced(pieces)).renderables:
            self.console.print("", group)

    def say(self, words: str, style: str = "") -> None:
        self.console.print(terminal.text(words, style))

    def heading(self, words: str) -> None:
        self.console.print()
        self.console.rule(terminal.text(words, "bold"), align="left", style="dim")

    def read(self, prompt: str) -> str:
        # The terminal itself would break a long prompt in the middle of a word.
        room = max(self.console.width - _ROOM_FOR_A_REPLY, _ROOM_FOR_A_REPLY)
        *above, last = textwrap.wrap(terminal.text(f"{prompt}:").plain, room)
        for words in above:
            self.say(words)
        try:
            line = input(f"{last} ").strip()
        except (EOFError, KeyboardInterrupt):
            self.console.print()
            raise Quit from None
        if not self.is_interactive:  # Nothing else echoes it, or ends the prompt's line.
            self.console.print(terminal.text(line), soft_wrap=True)
        return line
