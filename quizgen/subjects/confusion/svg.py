"""A small SVG drawing in black, white and grey."""

from __future__ import annotations

from collections.abc import Iterable
from html import escape

from quizgen.items.pictures import Picture

Point = tuple[float, float]

_FONT = 'font-family="Libertinus Serif, serif" font-size="13"'
# Lines differ by their dashes, so that a photocopy tells them apart.
DASHES = ("none", "8 4", "2 3", "9 3 2 3")


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self._width, self._height = width, height
        self._elements = [f'<rect width="{width}" height="{height}" fill="#fff"/>']

    def line(
        self, points: Iterable[Point], width: float = 1, dashes: str = "none", ink: str = "#000"
    ) -> None:
        self._elements.append(
            f'<polyline points="{_listed(points)}" fill="none" stroke="{ink}" '
            f'stroke-width="{width}" stroke-dasharray="{dashes}" stroke-linejoin="round"/>'
        )

    def area(self, points: Iterable[Point], fill: str) -> None:
        self._elements.append(f'<polygon points="{_listed(points)}" fill="{fill}"/>')

    def dot(self, x: float, y: float) -> None:
        self._elements.append(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="3.5"/>')

    def text(
        self, x: float, y: float, text: str, anchor: str = "middle", upright: bool = True
    ) -> None:
        turn = "" if upright else f' transform="rotate(-90 {x:.1f} {y:.1f})"'
        printable = "".join(c if c.isprintable() else " " for c in text)
        self._elements.append(
            f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}"{turn}>{escape(printable)}</text>'
        )

    def picture(self) -> Picture:
        size = f'width="{self._width}" height="{self._height}"'
        box = f'viewBox="0 0 {self._width} {self._height}"'
        head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} {box} {_FONT}>'
        return Picture("".join((head, *self._elements, "</svg>")).encode(), "svg")


def _listed(points: Iterable[Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
