"""A plot as an SVG picture."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from html import escape
from itertools import cycle
from typing import assert_never

from quizgen.items.pictures import Picture
from quizgen.items.plot import Area, Curve, Dot, Guide, Plot, Point, Shape

_FONT = 'font-family="Libertinus Serif, serif" font-size="13"'
# Curves differ by their dashes, so that a photocopy tells them apart.
_DASHES = ("none", "8 4", "2 3", "9 3 2 3")
_CURVE_WIDTH = 1.7


def picture(plot: Plot) -> Picture:
    drawing = _Drawing(plot)
    size = f'width="{drawing.width}" height="{drawing.height}"'
    box = f'viewBox="0 0 {drawing.width} {drawing.height}"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} {box} {_FONT}>'
    body = "".join(drawing.elements())
    return Picture(f'{head}<rect {size} fill="#fff"/>{body}</svg>'.encode(), "svg")


class _Drawing:
    """The legend stands to the right of a frame. With no frame it has a row at the top."""

    def __init__(self, plot: Plot) -> None:
        self._plot = plot
        self._curves = [shape for shape in plot.shapes if isinstance(shape, Curve)]
        self._left, self._top = (48, 18) if plot.up else (16, 36)
        self._right, self._bottom = self._left + plot.size[0], self._top + plot.size[1]
        longest = max((len(curve.label) for curve in self._curves), default=0)
        legend = 44 + 7 * longest if longest else 0
        self.width = self._right + (24 + legend if plot.up else 16)
        self.height = self._bottom + (40 if plot.up else 42)

    def elements(self) -> Iterator[str]:
        yield from self._axes()
        dashes = cycle(_DASHES)
        for shape in self._plot.shapes:
            yield from self._shape(shape, dashes)
        if not self._plot.up:
            yield _line([(self._left - 8, self._bottom), (self._right + 8, self._bottom)])
        for n, curve in enumerate(self._curves):
            if curve.label:
                yield from self._legend_entry(n, curve.label)

    def _placed(self, point: Point) -> Point:
        across, up, (width, height) = self._plot.across, self._plot.up, self._plot.size
        x = (point[0] - across.low) / (across.high - across.low)
        y = (point[1] - up.low) / (up.high - up.low) if up else point[1]
        return self._left + width * x, self._bottom - height * y

    def _axes(self) -> Iterator[str]:
        across, up = self._plot.across, self._plot.up
        left, right, top, bottom = self._left, self._right, self._top, self._bottom
        below = bottom + (16 if up else 17)
        for x, _ in (self._placed((value, 0)) for value in across.grid):
            yield _line([(x, bottom), (x, top)], 0.5, ink="#ccc")
        for value, label in across.ticks:
            x, _ = self._placed((value, 0))
            yield _text(x, below, label)
            if not across.grid:
                yield _line([(x, bottom), (x, bottom + 4)])
        yield _text((left + right) / 2, below + 18, across.title)
        if not up:
            return
        for _, y in (self._placed((0, value)) for value in up.grid):
            yield _line([(left, y), (right, y)], 0.5, ink="#ccc")
        for value, label in up.ticks:
            _, y = self._placed((0, value))
            yield _text(left - 6, y + 4, label, "end")
            if not up.grid:
                yield _line([(left - 4, y), (left, y)])
        yield _text(14, (top + bottom) / 2, up.title, is_upright=False)
        yield _line([(left, bottom), (right, bottom), (right, top), (left, top), (left, bottom)])

    def _shape(self, shape: Shape, dashes: Iterator[str]) -> Iterator[str]:
        match shape:
            case Curve():
                yield _line(map(self._placed, shape.points), _CURVE_WIDTH, next(dashes))
            case Guide():
                start, end = self._placed(shape.start), self._placed(shape.end)
                width, ink = (0.9, "#000") if shape.label else (0.7, "#777")
                yield _line([start, end], width, ink=ink)
                yield _text(end[0], end[1] - 5, shape.label)
            case Area():
                corners = list(map(self._placed, shape.points))
                grey = "#ddd" if shape.light else "#aaa"
                yield f'<polygon points="{_listed(corners)}" fill="{grey}"/>'
                x, y = corners[0]
                yield _text(x + (9 if corners[-1][0] > x else -9), y - 5, shape.label)
            case Dot():
                x, y = self._placed(shape.at)
                yield f'<circle cx="{x:.1f}" cy="{y:.1f}" r="3.5"/>'
                is_low = self._bottom - y < 0.08 * self._plot.size[1]
                yield _text(x + 5, y - 5 if is_low else y + 14, shape.label, "start")
            case _:
                assert_never(shape)

    def _legend_entry(self, n: int, label: str) -> Iterator[str]:
        dashes = _DASHES[n % len(_DASHES)]
        if self._plot.up:
            x, y = self._right + 14, self._top + 10 + 20 * n
            yield _line([(x, y), (x + 32, y)], _CURVE_WIDTH, dashes)
            yield _text(x + 38, y + 4, label, "start")
            return
        # Each curve is named on its own side.
        middles = [curve.points[0][0] + curve.points[-1][0] for curve in self._curves]
        rank = sorted(range(len(middles)), key=middles.__getitem__).index(n)
        edge, inwards = (self._right, -1) if rank % 2 else (self._left, 1)
        y = 9 + 14 * (rank // 2)
        yield _line([(edge, y), (edge + 28 * inwards, y)], _CURVE_WIDTH, dashes)
        yield _text(edge + 34 * inwards, y + 4, label, "start" if inwards > 0 else "end")


def _listed(points: Iterable[Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


def _line(
    points: Iterable[Point], width: float = 1, dashes: str = "none", ink: str = "#000"
) -> str:
    return (
        f'<polyline points="{_listed(points)}" fill="none" stroke="{ink}" '
        f'stroke-width="{width}" stroke-dasharray="{dashes}" stroke-linejoin="round"/>'
    )


def _text(x: float, y: float, text: str, anchor: str = "middle", is_upright: bool = True) -> str:
    if not text:
        return ""
    turn = "" if is_upright else f' transform="rotate(-90 {x:.1f} {y:.1f})"'
    printable = "".join(char if char.isprintable() else " " for char in text)
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}"{turn}>{escape(printable)}</text>'
