"""A plot drawn in characters. Cells are coarse, so a legend gives each named place exactly."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import zip_longest
from math import dist
from typing import assert_never

from rich.cells import cell_len
from rich.text import Text

from quizgen.items.decimals import fixed, magnitude
from quizgen.items.plot import Area, Axis, Box, Cloud, Curve, Dot, Guide, Label, Line, Plot, Point
from quizgen.messages import printable
from quizgen.render.terminal_canvas import ACROSS, DOWN, Canvas, Place, cell_of, joined

_COLOURS = ("cyan", "magenta", "green", "yellow")
_MARKERS = "•□▲×◇"  # no letter, as a label may stand beside one
_CROWD = "●"
_GAP = "   "
_PIXELS_TO_TEN_COLUMNS = 55
_NARROWEST = 31
_OPEN_ROWS = 6
_FRAMED_ROWS = 13, 11  # the first at which the ticks fall on rows, if either does
_TIMES_TAGGED, _TAGS_APART = 3, 7


class _Unclear(Exception):
    """At this size the drawing would hide something, or leave it in doubt."""


def drawn(plot: Plot, width: int) -> list[Text] | None:
    """Its rows, or None if it cannot be drawn clearly in this width."""
    try:
        return _Drawing(plot, width).rows()
    except _Unclear:
        return None


def _clean(words: str) -> str:
    """For a label inside the drawing, where each character must take one cell."""
    words = " ".join(printable(words).split())
    if cell_len(words) != len(words):
        raise _Unclear
    return words


def _reading(value: float, axis: Axis) -> str:
    """To a hundredth of the axis or finer, as the eye would read it on paper."""
    places = max(2 - magnitude(Fraction(axis.high - axis.low)), 0)
    return fixed(Fraction(repr(value)), places)


def _framed_rows(up: Axis) -> int:
    steps = max(len(up.ticks) - 1, 1)
    return next((rows for rows in _FRAMED_ROWS if (rows - 1) % steps == 0), _FRAMED_ROWS[0])


def _run_on(entries: Iterable[Text], width: int) -> list[Text]:
    """As many whole entries to a row as fit."""
    rows: list[Text] = []
    for entry in entries:
        if rows and rows[-1].cell_len + len(_GAP) + entry.cell_len <= width:
            entry = Text(_GAP).join([rows.pop(), entry])
        rows.append(entry)
    return rows


class _Drawing:
    def __init__(self, plot: Plot, width: int) -> None:
        self._plot, self._width, up = plot, width, plot.up
        self._height = _framed_rows(up) if up else _OPEN_ROWS
        self._margin = max((len(_clean(label)) for _, label in up.ticks), default=0) if up else 0
        tens = min(round(plot.size[0] / _PIXELS_TO_TEN_COLUMNS), (width - self._margin - 6) // 10)
        self._canvas = Canvas(10 * tens + 1, self._height)
        if self._canvas.width < _NARROWEST:
            raise _Unclear
        self._above = Canvas(self._canvas.width + 2, 2)  # the labels of an open plot
        self._legend = [f"Up: {up.title}"] if up and up.title else []
        if up and plot.across.title:
            self._legend.append(f"Across: {plot.across.title}")
        self._draw()

    def _dot(self, point: Point) -> Place:
        """The ends of an axis lie in the middle of its first and last cells."""
        across, up = self._plot.across, self._plot.up
        x = (point[0] - across.low) / (across.high - across.low)
        column = int((x * (self._canvas.width - 1) + 0.5) * ACROSS)
        if not up:
            return column, round((1 - point[1]) * (self._height * DOWN - 1))
        y = (point[1] - up.low) / (up.high - up.low)
        return column, int(((1 - y) * (self._height - 1) + 0.5) * DOWN)

    def _cell(self, point: Point) -> Place:
        return cell_of(self._dot(point))

    def _line(self, points: Iterable[Point]) -> list[Place]:
        return list(joined(map(self._dot, points)))

    def _write(self, places: Iterable[Place], words: str, style: str = "bold") -> None:
        """At the first of the places that has room."""
        if not any(self._canvas.write(place, _clean(words), style) for place in places):
            raise _Unclear

    def _draw(self) -> None:
        curves: list[Curve] = []
        clouds: list[Cloud] = []
        labels: list[Label] = []
        for shape in self._plot.shapes:
            match shape:
                case Curve():
                    curves.append(shape)
                case Cloud():
                    clouds.append(shape)
                case Label():
                    labels.append(shape)
                case Line():
                    self._canvas.ink(self._line(shape.points))
                case Guide():
                    self._guide(shape)
                case Area():
                    self._area(shape)
                case Dot():
                    self._named_dot(shape)
                case Box():  # The heights of bars and the ends of boxes are there to be read off.
                    raise _Unclear
                case _:
                    assert_never(shape)
        self._clouds(clouds)
        for label in labels:
            x, y = self._cell(label.at)
            # The space shows which point it belongs to.
            if not self._canvas.write((x + 1, y), f"{_clean(label.text)} ", "bold"):
                self._write([(x - len(label.text) - 1, y)], f" {label.text}")
        self._curves(curves)

    def _guide(self, guide: Guide) -> None:
        (x, top), (start, bottom) = self._cell(guide.end), self._cell(guide.start)
        if not guide.label:
            steps = max(abs(top - bottom), 1) if top != bottom else abs(x - start) or 1
            for n in range(steps + 1):
                cell = round(start + (x - start) * n / steps), bottom + (top - bottom) * n // steps
                self._canvas.background[cell] = "·"
            return
        if self._plot.up or x != start:
            raise _Unclear
        for y in range(top, bottom + 1):
            self._write([(x, y)], "│", "")
        self._write_above(x, 0, guide.label)
        self._above.background[x + 1, 1] = "│"
        self._legend.append(f"{guide.label} at {guide.start[0]:.10g}")

    def _write_above(self, middle: int, row: int, words: str, style: str = "bold") -> None:
        words = _clean(words)
        left = min(max(middle + 1 - len(words) // 2, 0), self._above.width - len(words))
        is_apart = not {(left - 1, row), (left + len(words), row)} & self._above.letters.keys()
        if not (is_apart and self._above.write((left, row), words, style)):
            raise _Unclear

    def _area(self, area: Area) -> None:
        """Shade each column of dots from the outline's lowest to its highest."""
        columns: dict[int, list[int]] = {}
        for x, y in self._line([*area.points, area.points[0]]):
            columns.setdefault(x, []).append(y)
        dots = [(x, y) for x, ys in columns.items() for y in range(min(ys), max(ys) + 1)]
        self._canvas.ink(dot for dot in dots if not area.light or sum(dot) % 2)
        if area.label:
            (x, y), is_rightwards = self._cell(area.points[0]), area.points[-1] > area.points[0]
            self._write([(x + 1 if is_rightwards else x - len(area.label), y)], area.label)
            low, high = sorted((area.points[0][0], area.points[-1][0]))
            self._legend.append(f"{area.label} from {low:.10g} to {high:.10g}")

    def _named_dot(self, dot: Dot) -> None:
        up = self._plot.up
        if not up:
            raise _Unclear
        sign = dot.label if len(dot.label) == 1 else str(len(self._canvas.letters) + 1)
        self._write([self._cell(dot.at)], sign, "bold reverse")
        name = sign if dot.label in (sign, "") else f"{sign}: {dot.label}"
        x, y = _reading(dot.at[0], self._plot.across), _reading(dot.at[1], up)
        self._legend.append(f"{name} at ({x}, {y})")

    def _clouds(self, clouds: Sequence[Cloud]) -> None:
        for cloud, marker, colour in zip(clouds, _MARKERS, (*_COLOURS, ""), strict=False):
            counts = Counter(map(self._cell, cloud.points))
            is_crowded = max(counts.values(), default=0) > 1
            if is_crowded and len(clouds) > 1:
                raise _Unclear
            for cell, count in counts.items():
                self._write([cell], marker if count == 1 else _CROWD, colour)
            if cloud.label:
                self._legend.append(f"{marker} {cloud.label}")
            if is_crowded:
                self._legend.append(f"{_CROWD} is two or more points")

    def _curves(self, curves: Sequence[Curve]) -> None:
        """Colour is a help, and the labels alone tell the curves apart."""
        lines = [self._line(curve.points) for curve in curves]
        cells = [list(dict.fromkeys(map(cell_of, line))) for line in lines]
        for n, (curve, colour) in enumerate(zip(curves, _COLOURS, strict=False)):
            self._canvas.ink(lines[n], colour)
            if not self._plot.up:
                peak = max(curve.points, key=lambda point: point[1])
                self._write_above(self._cell(peak)[0], 1, curve.label, f"bold {colour}")
                low, high = curve.points[0][0], curve.points[-1][0]
                self._legend.append(f'"{curve.label}" from {low:.10g} to {high:.10g}')
            elif curve.label:
                sign = curve.label if len(curve.label) == 1 else "abcd"[n]
                others = {cell for own in cells if own is not cells[n] for cell in own}
                self._tag(cells[n], others, sign, f"bold {colour}")
                self._legend += [] if sign == curve.label else [f"{sign}: {curve.label}"]
            elif len(curves) > 1:
                raise _Unclear

    def _tag(self, own: Sequence[Place], others: set[Place], sign: str, style: str) -> None:
        """Put the sign on a curve a few times, where it is furthest from the others."""

        def clearance(cell: Place) -> float:  # A cell is twice as tall as it is wide.
            return min((dist((cell[0], 2 * cell[1]), (x, 2 * y)) for x, y in others), default=1)

        tagged: list[Place] = []
        for cell in sorted(set(own) - others, key=lambda cell: (-clearance(cell), cell)):
            is_apart = all(dist(cell, each) >= _TAGS_APART for each in tagged)
            if len(tagged) < _TIMES_TAGGED and is_apart and self._canvas.write(cell, sign, style):
                tagged.append(cell)
        if not tagged:
            raise _Unclear

    def rows(self) -> list[Text]:
        """The legend stands beside a frame if there is room, and else below."""
        legend = [Text(" ".join(printable(line).split())) for line in self._legend]
        if not self._plot.up:
            title = Text(printable(self._plot.across.title).center(self._canvas.width).rstrip())
            rows = [*self._labels_above(), *self._body(), *self._axis_across(), title]
            return [row for row in rows if row] + _run_on(legend, self._width)
        rows = [*self._body(), *self._axis_across()]
        left = self._margin + self._canvas.width + 4
        is_beside = all(left + line.cell_len <= self._width for line in legend)
        if not is_beside or len(legend) > self._height:
            return rows + _run_on(legend, self._width)
        for row, line in zip_longest(rows, legend):
            if line:
                row.pad_right(left - row.cell_len)
                row.append_text(line)
        return rows

    def _labels_above(self) -> Iterator[Text]:
        for y in range(self._above.height):
            yield Text(" ").join([Text(), row]) if (row := self._above.row(y)) else row

    def _body(self) -> Iterator[Text]:
        up = self._plot.up
        ticks = {self._cell((0, y))[1]: _clean(label) for y, label in up.ticks} if up else {}
        for y in range(self._height):
            edge = (" ┤" if y in ticks else " │") if up else "  "
            left = ticks.get(y, "").rjust(self._margin) + edge
            yield Text.assemble((left, "dim"), self._canvas.row(y))

    def _axis_across(self) -> list[Text]:
        """A tick whose label has no room is left out. The later ticks matter more."""
        left = self._margin + 2
        labels, rule = Canvas(left + self._canvas.width + 3, 1), ["─"] * self._canvas.width
        for value, label in reversed(self._plot.across.ticks):
            x = self._cell((value, 0))[0]
            if label and labels.write((left + x - len(label) // 2, 0), f"{_clean(label)} "):
                rule[x] = "┬"
        corner = "└" if self._plot.up else " "
        return [Text(corner.rjust(left) + "".join(rule), "dim"), labels.row(0)]
