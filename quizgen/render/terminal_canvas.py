"""A rectangle of characters to draw on. Braille signs give each cell two dots by four."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import TypeAlias

from rich.text import Text

Place: TypeAlias = tuple[int, int]  # across and down, in cells or in dots

ACROSS, DOWN = 2, 4  # the dots of a cell
_BRAILLE = 0x2800
_BITS = ((0x01, 0x02, 0x04, 0x40), (0x08, 0x10, 0x20, 0x80))


def cell_of(dot: Place) -> Place:
    return dot[0] // ACROSS, dot[1] // DOWN


def joined(corners: Iterable[Place]) -> Iterator[Place]:
    """The dots of a line through these dots."""
    for (x0, y0), (x1, y1) in pairwise(corners):
        steps = max(abs(x1 - x0), abs(y1 - y0), 1)
        for n in range(steps + 1):
            yield round(x0 + (x1 - x0) * n / steps), round(y0 + (y1 - y0) * n / steps)


class Canvas:
    """Letters cover dots, and dots cover the background. What lies outside is not shown."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.letters: dict[Place, tuple[str, str]] = {}  # each with its style
        self.background: dict[Place, str] = {}
        self._dots: dict[Place, tuple[int, str]] = {}

    def ink(self, dots: Iterable[Place], style: str = "") -> None:
        for x, y in dots:
            bits, _ = self._dots.get(cell := cell_of((x, y)), (0, ""))
            self._dots[cell] = bits | _BITS[x % ACROSS][y % DOWN], style

    def write(self, place: Place, words: str, style: str = "") -> bool:
        """Write from this cell on, unless a letter is in the way or the row ends."""
        x, y = place
        cells = [(x + n, y) for n in range(len(words))]
        is_inside = 0 <= x <= self.width - len(words) and 0 <= y < self.height
        if not is_inside or any(cell in self.letters for cell in cells):
            return False
        self.letters |= {cell: (char, style) for cell, char in zip(cells, words, strict=True)}
        return True

    def row(self, y: int) -> Text:
        line = Text.assemble(*(self._shown((x, y)) for x in range(self.width)))
        line.rstrip()
        return line

    def _shown(self, cell: Place) -> tuple[str, str]:
        if cell in self.letters:
            return self.letters[cell]
        if cell in self._dots:
            bits, style = self._dots[cell]
            return chr(_BRAILLE + bits), style
        return (self.background[cell], "dim") if cell in self.background else (" ", "")
