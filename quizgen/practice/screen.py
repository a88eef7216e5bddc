"""The terminal, as a sitting reads from it and writes to it."""

from __future__ import annotations

import io
import shutil
import sys
import textwrap
from collections.abc import Iterator, Sequence
from contextlib import suppress
from importlib import import_module
from itertools import pairwise

from rich.cells import cell_len
from rich.console import RenderableType
from rich.control import Control
from rich.rule import Rule
from rich.segment import ControlType, Segment, SegmentLines

from quizgen.render import terminal

_ROOM_FOR_A_REPLY = 8
_ERASE_ROW_ABOVE = Control((ControlType.CURSOR_UP, 1), (ControlType.ERASE_IN_LINE, 2))
_QUIT = (":quit", ":q", "quit", "q")


class Quit(Exception):
    """The student typed :quit or Ctrl-C, or the input ended."""


class Screen:
    """Standard input and output.

    At a terminal, it waits for Enter before anything unread would scroll away. With piped input it
    never waits, and reads a line only in `read`. It counts the rows in `position`, so print through
    its methods, and not through `console`.
    """

    def __init__(self) -> None:
        self.console = terminal.console()
        self.is_interactive = sys.stdin.isatty()
        self.waits = self.is_interactive and self.console.is_terminal
        self.position = 0
        self._read_to = 0  # the position at the last Enter
        self._is_leaving = False
        if self.is_interactive:
            with suppress(ImportError):  # Windows edits the line itself.
                import_module("readline")
        elif isinstance(sys.stdin, io.TextIOWrapper):
            # Windows would read a piped file in its code page, and mark "café" wrong.
            sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace", newline=None)

    @property
    def room(self) -> int:
        """The rows that fit above a prompt."""
        return max(self.console.height - 1, 1)

    @property
    def unread(self) -> int:
        """The rows that have been printed since the last Enter."""
        return self.position - self._read_to

    def height(self, *pieces: RenderableType) -> int:
        """The rows that `show` would take."""
        group = terminal.spaced(pieces)
        return 1 + len(self._rows(group)) if group.renderables else 0

    def show(self, *pieces: RenderableType, reminder: str = "") -> None:
        """Print after an empty line. Any pause on the way opens with `reminder`."""
        if (group := terminal.spaced(pieces)).renderables:
            self._write([[], *self._rows(group)], reminder)

    def print(self, piece: RenderableType = "") -> None:
        self._write(self._rows(piece))

    def say(self, words: str, style: str = "") -> None:
        self.print(terminal.text(words, style))

    def say_unbroken(self, words: str, style: str = "") -> None:
        """For a line that will be copied, which only the terminal itself may wrap."""
        line = terminal.text(words, style)
        rows = sum(map(self._rows_of_line, line.plain.split("\n")))
        self.make_room(rows)
        self.console.print(line, soft_wrap=True)
        self.position += rows

    def heading(self, words: str) -> None:
        self.show(Rule(terminal.text(words, "bold"), align="left", style="dim"))

    def prompt_rows(self, prompt: str) -> list[str]:
        """The terminal itself would break a long prompt in the middle of a word."""
        room = max(self.console.width - _ROOM_FOR_A_REPLY, _ROOM_FOR_A_REPLY)
        return textwrap.wrap(terminal.text(f"{prompt}:").plain, room)

    def read(self, prompt: str) -> str:
        *above, last = self.prompt_rows(prompt)
        for words in above:
            self.say(words)
        line = self._input(f"{last} ")
        if not self.is_interactive:  # Nothing else echoes it, or ends the prompt's line.
            self.console.print(terminal.text(line), soft_wrap=True)
        return line

    def pause(self, words: str = "Press Enter to go on") -> str:
        """At a terminal, wait for Enter, and return whatever was typed. Raises Quit on :quit."""
        if not self.waits:
            return ""
        before = self.position
        line = self._input(f"[{words}] ")
        if line.lower() in _QUIT:
            raise Quit
        if not self.console.is_dumb_terminal:  # The prompt has done its job, and rows are few.
            self.console.control(*[_ERASE_ROW_ABOVE] * (self.position - before))
            self.position = self._read_to = before
        return line

    def _input(self, prompt: str) -> str:
        if self._is_leaving:
            self._is_leaving = False
            raise Quit
        line = ""
        try:
            line = input(prompt)
        except (EOFError, KeyboardInterrupt):
            self.console.print()
            raise Quit from None
        finally:
            self.position = self._read_to = self.position + self._rows_of_line(prompt + line)
        return line.strip()

    def _rows(self, piece: RenderableType) -> list[list[Segment]]:
        return self.console.render_lines(piece, pad=False)

    def _rows_of_line(self, line: str) -> int:
        return 1 + cell_len(line) // max(shutil.get_terminal_size().columns, 1)

    def _write(self, rows: Sequence[list[Segment]], reminder: str = "") -> None:
        for piece in _pieces(rows, self.room) if self.waits else [rows]:
            self.make_room(len(piece), reminder)
            self.console.print(SegmentLines(piece, new_lines=True), end="", crop=False)
            if not self.unread and piece and not Segment.get_line_length(piece[0]):
                self._read_to += 1  # An empty row may scroll away.
            self.position += len(piece)

    def make_room(self, rows: int, reminder: str = "") -> None:
        """Wait if so many more rows would scroll unread ones away.

        Printing never raises Quit: if the student quits here, the next prompt does.
        """
        if self.unread and self.unread + rows > self.room and not self._is_leaving:
            try:
                self.pause(f"{reminder}  Press Enter for more".lstrip())
            except Quit:
                self._is_leaving = True


def _pieces(rows: Sequence[list[Segment]], room: int) -> Iterator[Sequence[list[Segment]]]:
    """Each paragraph or table whole, with the empty row above it, or row by row if it is tall."""
    starts = [n for n, row in enumerate(rows) if n == 0 or not any(s.text.strip() for s in row)]
    for start, end in pairwise([*starts, len(rows)]):
        piece = rows[start:end]
        yield from [piece] if len(piece) <= room else ([row] for row in piece)
