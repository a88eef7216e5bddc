"""Measuring the ink in and around each bubble. Darkness runs from 0, the paper, to 1."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from quizgen.scanning import strays, symbols
from quizgen.scanning.geometry import Box, Field, Geometry, Shape
from quizgen.scanning.views import MARGIN, SCALE, Array, View, cut_out, pixels, refilled

TRACE = 0.09  # Less is the grain of the paper.

_RAGGED = 0.15  # the mean darkness that a symbol may leave behind in black and white
_TAIL = 0.6  # what one end of a line counts for, as a generous fill may show one
_REACH = 18  # pixels from a bubble's centre that are looked at
_DRIFT = 9  # pixels by which curled paper may move a field; under half the gap between rows
_GRID = 30  # bubbles that are enough to show how the paper bends
_NUDGES = np.mgrid[-3:4, -3:4].reshape(2, -1).T


class Ink(NamedTuple):
    """One value a bubble, in each array.

    `mean` is the darkness inside it, and `peak` that of its darkest part. `cover` is the share of
    it that is about that dark. `spill` is the darkness of strokes that leave it on two sides,
    and `line` that of one which runs on further than a tick or a cross does.
    `ring` is how clearly its printed ring shows, where 1 is usual for the page. `circle` is the
    darkness of a line drawn along that ring.
    """

    mean: Array
    peak: Array
    cover: Array
    spill: Array
    line: Array
    ring: Array
    circle: Array


class Measured(NamedTuple):
    """`writing` has the darkness of the handwriting in each of the field's boxes.

    `stray` is that of any ink between the bubbles of a row.
    """

    ink: Ink
    writing: list[float]
    stray: float


class _Zones(NamedTuple):
    """Indexes into a bubble's flattened square of pixels."""

    inside: Array
    diagonals: Array
    sides: Array
    spokes: Array
    ring: Array
    nudged_rings: Array


def measure(view: View, fields: Sequence[Field], geometry: Geometry) -> list[Measured]:
    """Measure one page's fields, which must all have bubbles."""
    frame, shapes = geometry.frame, [geometry.shapes[field.shape] for field in fields]
    dark = cv2.bitwise_not(view.image if view.shows_pencil else refilled(view.image, frame))
    zones = _zones(frame.radius)
    squares, found = [], []
    for field, shape in zip(fields, shapes, strict=True):
        around, (x, y) = _squares(dark, _centres(shape) + field[2:], zones)
        squares.append(around)
        found.append(field._replace(x=field.x + x, y=field.y + y))
    page = _ink(squares, shapes, geometry, view.has_greys)
    ends = np.cumsum([len(each) for each in squares])[:-1]
    inks = (Ink(*ink) for ink in zip(*(np.split(each, ends) for each in page), strict=True))
    measured = []
    for field, shape, ink in zip(found, shapes, inks, strict=True):
        writing = [_writing(dark, box, field.x, field.y) for box in shape.boxes]
        stray = 0.0
        if not shape.boxes:
            is_inside = bool(geometry.symbols)
            stray = strays.between(dark, field, shape, frame.radius, ink.peak > TRACE, is_inside)
        measured.append(Measured(ink, writing, stray))
    return measured


def _centres(shape: Shape) -> Array:
    return np.array([bubble[1:] for group in shape.groups for bubble in group])


@cache
def _zones(radius: float) -> _Zones:
    y, x = np.mgrid[-_REACH : _REACH + 1, -_REACH : _REACH + 1] / SCALE
    distance = np.hypot(x, y) - radius
    # Between this bubble, the ones above and below, and the symbols printed beside them.
    between = (distance > 0.8) & (distance < 1.7) & (abs(x) > 1.9) & (abs(y) > 1.4) & (abs(y) < 2.9)
    diagonals = [between & (x * a > 0) & (y * b > 0) for a in (-1, 1) for b in (-1, 1)]
    sides = [(abs(x * a - radius - 0.8) < 0.5) & (abs(y) < 1.3) for a in (-1, 1)]
    angles = np.linspace(0, 2 * np.pi, 12, endpoint=False)[:, None]
    lengths = radius * SCALE + np.arange(-2, 3)
    across, down = (np.rint(turn(angles) * lengths).astype(int) for turn in (np.cos, np.sin))
    ring = np.exp(-((distance / 0.25) ** 2))
    around = abs(distance) < 0.7
    ring = ((ring - ring[around].mean()) * around).astype(np.float32)
    return _Zones(
        inside=np.flatnonzero(distance < -0.6),
        diagonals=np.array([np.flatnonzero(zone) for zone in diagonals]),
        sides=np.array(
            [np.flatnonzero(zone).reshape(zone.any(axis=1).sum(), -1) for zone in sides]
        ),
        spokes=(down + _REACH) * (2 * _REACH + 1) + across + _REACH,
        ring=ring,
        nudged_rings=np.array([np.roll(ring, by, axis=(1, 0)).ravel() for by in _NUDGES]),
    )


def _squares(dark: Array, printed: Array, zones: _Zones) -> tuple[Array, Array]:
    """The pixels around a field's bubbles, and the millimetres by which it was out of place."""

    def around(points: Array, reach: int) -> Array:
        windows = sliding_window_view(dark, (2 * reach + 1,) * 2)
        return np.asarray(windows[points[:, 1] - reach, points[:, 0] - reach])

    centres = pixels(printed)
    wide = around(centres, _REACH + _DRIFT)
    # What the bubbles have in common is the printed ring. The mean allows for one that is hidden.
    common = wide.min(axis=0) + wide.mean(axis=0, dtype=np.float32) / 4
    match = cv2.matchTemplate(common.astype(np.float32), zones.ring, cv2.TM_CCORR)
    shift = np.array(cv2.minMaxLoc(match)[3]) - _DRIFT
    squares = around(centres + shift, _REACH).reshape(len(centres), -1)
    if len(centres) >= _GRID:
        places = centres + shift + _bend(squares, printed, zones)
        squares = around(places, _REACH).reshape(len(centres), -1)
    return squares, shift / SCALE


def _bend(squares: Array, printed: Array, zones: _Zones) -> Array:
    """The pixels by which curled paper has stretched or turned each bubble of a grid."""
    rounding = pixels(printed) - (printed + MARGIN) * SCALE
    # Not `@`, whose idle threads spin and double the time that a sheet takes.
    likeness = np.einsum("bp,np->bn", squares.astype(np.float32), zones.nudged_rings)
    seen = rounding + _NUDGES[likeness.argmax(axis=1)]
    places = np.column_stack([printed - printed.mean(axis=0), np.ones(len(printed))])
    fitted = places @ np.linalg.lstsq(places, seen, rcond=None)[0]
    # A marked bubble hides its ring, so the worst fifth are left out.
    misses = np.hypot(*(fitted - seen).T)
    best = misses <= np.quantile(misses, 0.8)
    fitted = places @ np.linalg.lstsq(places[best], seen[best], rcond=None)[0]
    return np.asarray(np.rint(fitted - rounding).clip(_NUDGES.min(), _NUDGES.max()), int)


def _darkest(values: Array, share: float) -> Array:
    """The mean of this share of the last axis, taking the darkest."""
    count = max(1, round(values.shape[-1] * share))
    return np.asarray(np.sort(values)[..., -count:].mean(axis=-1))


def _level_strokes(squares: Array, shape: Shape, zones: _Zones) -> Array:
    """The darkness of an unbroken row of ink across the symbols that stand beside each bubble."""
    sides = np.ascontiguousarray(squares[:, zones.sides]) / 255
    if columns := len(shape.boxes):
        # In a grid, a row's digit is printed on each side, except after the last column.
        grid = sides[-columns * len(shape.groups[-1]) :].reshape(columns, -1, *sides.shape[1:])
        printed = np.repeat(np.sort(grid, axis=0)[None, columns // 2], columns, axis=0)
        printed[-1, :, 1] = 0
        grid[:] = (grid - printed) / np.maximum(1 - printed, 0.5)
    return np.asarray(sides.min(axis=3).max(axis=2).min(axis=1))


def _ink(fields: list[Array], shapes: list[Shape], geometry: Geometry, has_greys: bool) -> Ink:
    """`fields` has the squares of each of the page's shapes."""
    squares, radius = np.concatenate(fields), geometry.frame.radius
    zones, pairs = _zones(radius), list(zip(fields, shapes, strict=True))

    def zone(indexes: Array) -> Array:
        return np.asarray(squares[:, indexes].astype(np.float32) / 255)

    def lines(near: float, far: float) -> Array:
        return np.concatenate([strays.strokes(*p, radius + near, radius + far) for p in pairs])

    inside = zone(zones.inside)
    if geometry.symbols:
        names = np.array([b.symbol for shape in shapes for group in shape.groups for b in group])
        offsets = np.array(np.divmod(zones.inside, 2 * _REACH + 1)) - _REACH
        inside = symbols.see_past(inside, offsets, names, geometry.symbols, has_greys)
    # At least a third of a page's bubbles are empty, unless it holds only a tick-all or two.
    empty = np.argsort(inside.mean(axis=1))[: max(1, len(inside) // 3)]
    blur = np.minimum(inside[empty].mean(axis=0), 0.12)
    inside -= blur
    peak = _darkest(inside, 0.12)
    if geometry.symbols and not has_greys:
        peak[inside.mean(axis=1) < _RAGGED] = 0
    cover = (inside > 0.55 * peak[:, None]).mean(axis=1)

    diagonals = np.sort(_darkest(zone(zones.diagonals), 0.25))[:, -2]
    spills = [diagonals - np.median(diagonals[empty])]
    # A symbol beside its bubble passes for one end of a line, so the other must be plainer.
    if geometry.symbols:
        short, long = lines(0.45, 0.85), lines(0.8, 1)
    else:
        short = long = lines(0.45, 1.05)
    # In a tick-all no second mark gives a withdrawn one away, so less of a line is enough.
    is_tick_all = np.repeat([shape.kind == "several" for shape in shapes], list(map(len, fields)))
    tails = _TAIL * strays.tails(squares, radius, bool(geometry.symbols))
    spills += [short, tails * is_tick_all]
    if not geometry.symbols:
        spills.append(np.concatenate([_level_strokes(*pair, zones) for pair in pairs]))

    ring = np.sort(zone(zones.spokes).max(axis=2))[:, 2]
    usual = max(float(np.median(ring[empty])), 0.12)
    spill = np.max(spills, axis=0)
    return Ink(inside.mean(axis=1), peak, cover, spill, long, ring / usual, _circles(pairs, radius))


def _circles(fields: list[tuple[Array, Shape]], radius: float) -> Array:
    """A grid's rings are compared with each other, and a row's with those of all the rows."""
    rims = [(strays.rims(squares, radius), shape) for squares, shape in fields]
    in_rows = [rim for each, shape in rims if not shape.boxes for rim in each]
    usual = np.quantile(in_rows or [0], 0.3)
    return np.concatenate([each - (np.median(each) if s.boxes else usual) for each, s in rims])


def _writing(dark: Array, box: Box, x: float, y: float) -> float:
    middle = Box(x + box.x + 1.2, y + box.y + 1, box.width - 2.4, box.height - 2)
    return float(_darkest(cut_out(dark, middle).ravel(), 0.03)) / 255
