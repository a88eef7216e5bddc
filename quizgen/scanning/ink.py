"""Measuring the ink in and around each bubble. Darkness runs from 0, the paper, to 1."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from quizgen.scanning.geometry import Box, Field, Geometry, Shape
from quizgen.scanning.images import Grey
from quizgen.scanning.locating import SCALE, Array, cut_out, pixels

_REACH = 18  # pixels from a bubble's centre that are looked at
_DRIFT = 9  # pixels by which curled paper may move a field; under half the gap between rows


class Ink(NamedTuple):
    """One value a bubble, in each array.

    `mean` is the darkness inside it, and `peak` that of its darkest part. `cover` is the share of
    it that is about that dark. `spill` is the darkness of strokes that leave it on two sides.
    `ring` is how clearly its printed ring shows, where 1 is usual for the page.
    """

    mean: Array
    peak: Array
    cover: Array
    spill: Array
    ring: Array


class Measured(NamedTuple):
    """`writing` has the darkness of the handwriting in each of the field's boxes."""

    ink: Ink
    writing: list[float]


class _Zones(NamedTuple):
    """Indexes into a bubble's flattened square of pixels."""

    inside: Array
    diagonals: Array
    sides: Array
    spokes: Array
    ring: Array


def measure(view: Grey, fields: Sequence[Field], geometry: Geometry) -> list[Measured]:
    """Measure one page's fields, which must all have bubbles."""
    dark, zones = cv2.bitwise_not(view), _zones(geometry.frame.radius)
    squares, levels, writing = [], [], []
    for field in fields:
        shape = geometry.shapes[field.shape]
        found, (x, y) = _squares(dark, pixels(_centres(shape) + field[2:]), zones)
        squares.append(found)
        levels.append(_level_strokes(np.ascontiguousarray(found[:, zones.sides]) / 255, shape))
        writing.append([_writing(dark, b, field.x + x, field.y + y) for b in shape.boxes])
    page = _ink(np.concatenate(squares), np.concatenate(levels), zones)
    ends = np.cumsum([len(each) for each in squares])[:-1]
    inks = zip(*(np.split(values, ends) for values in page), strict=True)
    return [Measured(Ink(*ink), boxes) for ink, boxes in zip(inks, writing, strict=True)]


def tint(view: Grey, box: Box) -> float:
    """The darkness of the pale patch."""
    middle = Box(box.x + 1, box.y + 1, box.width - 2, box.height - 2)
    return 1 - float(cut_out(view, middle).mean()) / 255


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
    return _Zones(
        inside=np.flatnonzero(distance < -0.6),
        diagonals=np.array([np.flatnonzero(zone) for zone in diagonals]),
        sides=np.array(
            [np.flatnonzero(zone).reshape(zone.any(axis=1).sum(), -1) for zone in sides]
        ),
        spokes=(down + _REACH) * (2 * _REACH + 1) + across + _REACH,
        ring=((ring - ring[around].mean()) * around).astype(np.float32),
    )


def _squares(dark: Array, centres: Array, zones: _Zones) -> tuple[Array, Array]:
    """The pixels around a field's bubbles, and the millimetres by which it was out of place."""

    def around(points: Array, reach: int) -> Array:
        windows = sliding_window_view(dark, (2 * reach + 1,) * 2)
        return np.asarray(windows[points[:, 1] - reach, points[:, 0] - reach])

    wide = around(centres, _REACH + _DRIFT)
    # What the bubbles have in common is the printed ring. The mean allows for one that is hidden.
    common = wide.min(axis=0) + wide.mean(axis=0, dtype=np.float32) / 4
    match = cv2.matchTemplate(common.astype(np.float32), zones.ring, cv2.TM_CCORR)
    shift = np.array(cv2.minMaxLoc(match)[3]) - _DRIFT
    return around(centres + shift, _REACH).reshape(len(centres), -1), shift / SCALE


def _darkest(values: Array, share: float) -> Array:
    """The mean of this share of the last axis, taking the darkest."""
    count = max(1, round(values.shape[-1] * share))
    return np.asarray(np.sort(values)[..., -count:].mean(axis=-1))


def _level_strokes(sides: Array, shape: Shape) -> Array:
    """The darkness of an unbroken row of ink on both sides of each bubble."""
    if columns := len(shape.boxes):
        # In a grid, a row's digit is printed on each side, except after the last column.
        grid = sides[-columns * len(shape.groups[-1]) :].reshape(columns, -1, *sides.shape[1:])
        printed = np.repeat(np.sort(grid, axis=0)[None, columns // 2], columns, axis=0)
        printed[-1, :, 1] = 0
        grid[:] = (grid - printed) / np.maximum(1 - printed, 0.5)
    return np.asarray(sides.min(axis=3).max(axis=2).min(axis=1))


def _ink(squares: Array, level: Array, zones: _Zones) -> Ink:
    def zone(indexes: Array) -> Array:
        return np.asarray(squares[:, indexes].astype(np.float32) / 255)

    inside = zone(zones.inside)
    # At least a third of a page's bubbles are empty, unless it holds only a tick-all or two.
    empty = np.argsort(inside.mean(axis=1))[: max(1, len(inside) // 3)]
    blur = np.minimum(inside[empty].mean(axis=0), 0.12)
    inside -= blur
    peak = _darkest(inside, 0.12)
    cover = (inside > 0.55 * peak[:, None]).mean(axis=1)

    diagonals = np.sort(_darkest(zone(zones.diagonals), 0.25))[:, -2]
    spill = np.maximum(diagonals - np.median(diagonals[empty]), level)

    ring = np.sort(zone(zones.spokes).max(axis=2))[:, 2]
    usual = max(float(np.median(ring[empty])), 0.12)
    return Ink(inside.mean(axis=1), peak, cover, spill, ring / usual)


def _writing(dark: Array, box: Box, x: float, y: float) -> float:
    middle = Box(x + box.x + 1.2, y + box.y + 1, box.width - 2.4, box.height - 2)
    return float(_darkest(cut_out(dark, middle).ravel(), 0.03)) / 255
