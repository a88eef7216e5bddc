"""Things set side by side, where a terminal has columns to spare and too few rows."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from textwrap import dedent
from typing import TypeAlias

from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.segment import Segment
from rich.text import Text

from quizgen.render.terminal_tables import FittedCode, FittedTable

Rows: TypeAlias = list[list[Segment]]

_GUTTER = 2
_NARROWEST = 30
_TALL = 6  # rows of a table or of code


def _width(rows: Rows) -> int:
    return max((Text("".join(s.text for s in row).rstrip()).cell_len for row in rows), default=0)


def _beside(left: Rows, right: Rows) -> Iterator[Segment]:
    width = _width(left) + _GUTTER
    for one, other in zip_longest(left, right, fillvalue=list[Segment]()):
        yield from (*Segment.adjust_line_length(one, width), *other, Segment.line())


@dataclass(frozen=True)
class Pair:
    """Two things side by side, if that takes fewer rows than one above the other."""

    left: RenderableType
    right: RenderableType

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        def rows(piece: RenderableType, width: int) -> Rows:
            return console.render_lines(piece, options.update_width(width), pad=False)

        room, stacked = options.max_width - _GUTTER, Group(self.left, "", self.right)
        layouts = []
        for width in (room - _NARROWEST, room // 2) if room >= 2 * _NARROWEST else ():
            left = rows(self.left, width)
            layouts.append((left, rows(self.right, room - _width(left))))
        best = min(layouts, key=lambda pair: max(map(len, pair)), default=None)
        if best and max(map(len, best)) < len(rows(stacked, options.max_width)):
            yield from _beside(*best)
        else:
            yield stacked


@dataclass(frozen=True)
class Folded:
    """A tall table or listing in two columns, if they fit with no line wrapped."""

    piece: FittedTable | FittedCode

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        for halves in _halves(self.piece):
            left, right = (console.render_lines(half, options, pad=False) for half in halves)
            if _width(left) + _GUTTER + _width(right) <= options.max_width:
                yield from _beside(left, right)
                return
        yield self.piece


def _halves(piece: FittedTable | FittedCode) -> Iterator[Sequence[RenderableType]]:
    """The ways to cut it, the most even first. Code is cut only at an empty line."""
    if isinstance(piece, FittedTable):
        if len(piece.rows) > _TALL:
            middle = (len(piece.rows) + 1) // 2
            cut = piece.rows[:middle], piece.rows[middle:]
            yield [FittedTable(piece.head, rows, piece.align, piece.over) for rows in cut]
        return
    lines = piece.text.plain.split("\n")
    empty = [n for n, line in enumerate(lines) if not line.strip() and len(lines) > _TALL]
    for n in sorted(empty, key=lambda n: abs(2 * n - len(lines))):
        yield [
            Text(dedent("\n".join(own)), piece.text.style) for own in (lines[:n], lines[n + 1 :])
        ]
