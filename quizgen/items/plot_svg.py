"""A plot as an SVG picture."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from html import escape
from itertools import cycle
from textwrap import wrap
from typing import assert_never
from unicodedata import east_asian_width

from quizgen.items.pictures import Picture
from quizgen.items.plot import Area, Box, Cloud, Curve, Dot, Guide, Label, Line, Plot, Point, Shape

_FONT = 'font-family="Libertinus Serif, serif" font-size="13"'
# Curves differ by their dashes, so that a photocopy tells them apart.
_DASHES = ("none", "8 4", "2 3", "9 3 2 3")
_CURVE_WIDTH = 1.7
# Each marker's outline from its centre, and its fill: disc, square, triangle, cross and diamond.
_MARKERS = (
    ("m-{r} 0a{r} {r} 0 1 0 {d} 0a{r} {r} 0 1 0-{d} 0", "#000"),
    ("m-{r}-{r}h{d}v{d}h-{d}z", "#fff"),
    ("m0-{far}l{far} {d}h-{wide}z", "#999"),
    ("m-{far}-{far}l{wide} {wide}m0-{wide}l-{wide} {wide}", "none"),
    ("m0-{far}l{far} {far}l-{far} {far}l-{far}-{far}z", "#fff"),
)
_LETTER = 7  # the width of one, in pixels
_LINE = 15


def picture(plot: Plot) -> Picture:
    drawing = _Drawing(plot)
    size = f'width="{drawing.width}" height="{drawing.height}"'
    box = f'viewBox="0 0 {drawing.width} {drawing.height}"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} {box} {_FONT}>'
    body = "".join(drawing.elements())
    return Picture(f'{head}<rect {size} fill="#fff"/>{body}</svg>'.encode(), "svg")


def width(plot: Plot) -> int:
    """In pixels, with its labels and legend."""
    return _Drawing(plot).width


class _Drawing:
    """The legend stands to the right of a frame. With no frame it has a row at the top."""

    def __init__(self, plot: Plot) -> None:
        self._plot = plot
        self._curves = [shape for shape in plot.shapes if isinstance(shape, Curve)]
        self._clouds = [shape for shape in plot.shapes if isinstance(shape, Cloud)]
        self._under = _wrapped(plot.across.title, plot.size[0] + 24)
        self._beside = _wrapped(plot.up.title, plot.size[1] + 36) if plot.up else []
        overhang = max((_width_of(label) // 2 for _, label in plot.across.ticks), default=0)
        self._left, self._top = max(16, overhang), 36
        if plot.up:
            labels = max((_width_of(label) for _, label in plot.up.ticks), default=0)
            self._left, self._top = max(overhang, labels + 12 + _LINE * len(self._beside)), 18
        self._right, self._bottom = self._left + plot.size[0], self._top + plot.size[1]
        named: list[Curve | Cloud] = [*self._curves, *self._clouds]
        longest = max((_width_of(shape.label) for shape in named), default=0)
        legend = longest + (44 if self._curves else 16) if longest else 0
        overhang = max(overhang, *map(self._overhang, plot.shapes), 0)
        self.width = self._right + max(overhang, 24 + legend if plot.up else 16)
        self.height = self._bottom + (25 if plot.up else 27) + _LINE * len(self._under)
        points = sum(len(cloud.points) for cloud in self._clouds)
        self._radius = 3.0 if points <= 30 else 2.0 if points <= 200 else 1.0

    def elements(self) -> Iterator[str]:
        yield from self._axes()
        dashes, markers = cycle(_DASHES), cycle(_MARKERS)
        for shape in self._plot.shapes:
            yield from self._shape(shape, dashes, markers)
        if not self._plot.up:
            yield _line([(self._left - 8, self._bottom), (self._right + 8, self._bottom)])
        for n, curve in enumerate(self._curves):
            if curve.label:
                yield from self._legend_entry(n, curve.label)
        for n, (cloud, marker) in enumerate(zip(self._clouds, cycle(_MARKERS)), len(self._curves)):
            if cloud.label:
                x, y = self._right + 16, self._top + 10 + 20 * n
                yield _marked([(x, y)], marker, 3) + _text(x + 10, y + 4, cloud.label, "start")

    def _overhang(self, shape: Shape) -> int:
        """How far a label that stands beside its point runs past the frame."""
        if not isinstance(shape, Label) or shape.centred:
            return 0
        return round(self._placed(shape.at)[0]) + 5 + _width_of(shape.text) - self._right

    def _placed(self, point: Point) -> Point:
        across, up, (width, height) = self._plot.across, self._plot.up, self._plot.size
        x = (point[0] - across.low) / (across.high - across.low)
        y = (point[1] - up.low) / (up.high - up.low) if up else point[1]
        return self._left + width * x, self._bottom - height * y

    def _axes(self) -> Iterator[str]:
        across, up = self._plot.across, self._plot.up
        left, right, top, bottom = self._left, self._right, self._top, self._bottom
        below = bottom + (16 if up else 17)
        ticks = [(self._placed((value, 0))[0], label) for value, label in across.ticks]
        grid = dict.fromkeys(f"M{self._placed((x, 0))[0]:.1f} {bottom}V{top}" for x in across.grid)
        numbered = {f"M{x:.1f} {bottom}V{top}" for x, _ in ticks}
        marks = [f"M{x:.1f} {bottom}v4" for x, _ in ticks]
        yield from (_text(x, below, label) for x, label in ticks)
        for n, line in enumerate(self._under):
            yield _text((left + right) / 2, below + 18 + _LINE * n, line)
        if up:
            ticks = [(self._placed((0, value))[1], label) for value, label in up.ticks]
            grid |= {f"M{left} {self._placed((0, y))[1]:.1f}H{right}": None for y in up.grid}
            numbered |= {f"M{left} {y:.1f}H{right}" for y, _ in ticks}
            marks += [f"M{left} {y:.1f}h-4" for y, _ in ticks]
            marks.append(f"M{left} {bottom}H{right}V{top}H{left}z")
            yield from (_text(left - 6, y + 4, label, "end") for y, label in ticks)
            for n, line in enumerate(self._beside):
                yield _text(14 + _LINE * n, (top + bottom) / 2, line, is_upright=False)
        for ink, is_numbered in ("#ccc", False), ("#999", True):
            if path := "".join(rule for rule in grid if (rule in numbered) == is_numbered):
                yield f'<path d="{path}" fill="none" stroke="{ink}" stroke-width="0.5"/>'
        if marks:
            yield f'<path d="{"".join(marks)}" fill="none" stroke="#000"/>'

    def _shape(
        self, shape: Shape, dashes: Iterator[str], markers: Iterator[tuple[str, str]]
    ) -> Iterator[str]:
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
            case Cloud():
                yield _marked(map(self._placed, shape.points), next(markers), self._radius)
            case Box():
                (x, y), (across, down) = self._placed(shape.start), self._placed(shape.end)
                outline = f"M{x:.1f} {y:.1f}H{across:.1f}V{down:.1f}H{x:.1f}z"
                yield f'<path d="{outline}" fill="#ccc" stroke="#000"/>'
            case Line():
                yield _line(map(self._placed, shape.points), 2.5 if shape.bold else 1.2)
            case Label():
                x, y = self._placed(shape.at)
                shift, anchor = (0, "middle") if shape.centred else (5, "start")
                yield _text(x + shift, y - 4, shape.text, anchor)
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


def _width_of(text: str) -> int:
    if text.isascii():
        return _LETTER * len(text)
    return _LETTER * sum(2 if east_asian_width(char) in "WF" else 1 for char in text)


def _wrapped(title: str, room: int) -> list[str]:
    """Words are narrower than figures, by about a pixel a letter."""
    needed = _width_of(title) - len(title)
    return wrap(title, max(1, len(title) * room // needed)) if needed > room else title.splitlines()


def _marked(points: Iterable[Point], marker: tuple[str, str], radius: float) -> str:
    """One path for all the points, which is far quicker to typeset than an element each."""
    sizes = {"r": radius, "d": 2 * radius, "far": 1.3 * radius, "wide": 2.6 * radius}
    outline = marker[0].format_map({name: f"{size:g}" for name, size in sizes.items()})
    path = "".join([f"M{x:.1f} {y:.1f}{outline}" for x, y in points])
    return f'<path d="{path}" fill="{marker[1]}" stroke="#000"/>' if path else ""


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
    if not text.isprintable():
        text = "".join(char if char.isprintable() else " " for char in text)
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}"{turn}>{escape(text)}</text>'
