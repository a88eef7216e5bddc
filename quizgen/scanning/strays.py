"""Ink outside the bubbles: a line through one, a circle around one, or a mark between them."""

from functools import cache

import numpy as np

from quizgen.scanning.geometry import Box, Field, Shape
from quizgen.scanning.views import SCALE, Array, cut_out

_ANGLES = 48
# For each angle, those of the clear paper beside a line, and those where its other end may be.
_FLANKS = np.add.outer([-4, 4], np.arange(_ANGLES)) % _ANGLES
_OPPOSITE = np.add.outer(np.arange(-6, 7) + _ANGLES // 2, np.arange(_ANGLES)) % _ANGLES
_NOT_LEFT = abs(np.arange(_ANGLES) - _ANGLES // 2) > 3  # clear of a symbol beside the bubble
_LABEL_END, _LONGEST_LABEL = 9.8, 5  # millimetres, and the characters that fit in them
_HALF_ROW = 3.2
_SPECK = 20  # pixels: less ink than this is dust


def strokes(squares: Array, shape: Shape, near: float, far: float) -> Array:
    """The darkness of a line on two sides of each bubble, between these distances from its centre.

    `squares` are the pixels around a field's bubbles, from 0 to 255.
    """
    rays = _around(squares, near, far)
    if columns := len(shape.boxes):  # What most of a grid's row has is printed.
        grid = rays[-columns * len(shape.groups[-1]) :].reshape(columns, -1, *rays.shape[1:])
        printed = np.sort(grid, axis=0)[(columns - 1) // 2]
        grid[:] = (grid - printed) / np.maximum(1 - printed, 0.5)
    ink = rays.min(axis=2)
    # A generous fill runs outside its bubble too, but broadly.
    ends = ink - ink[:, _FLANKS].min(axis=1).clip(0)
    return np.asarray(np.minimum(ends, ends[:, _OPPOSITE].max(axis=1)).max(axis=1))


def tails(squares: Array, radius: float, is_inside: bool) -> Array:
    """The darkness of even one short end of a line. `is_inside` is as for `between`."""
    ink = _around(squares, radius + 0.4, radius + 0.6).min(axis=2)
    ends = ink - ink[:, _FLANKS].max(axis=1)
    return np.asarray((ends if is_inside else ends[:, _NOT_LEFT]).max(axis=1))


def rims(squares: Array, radius: float) -> Array:
    """The darkness along most of each bubble's ring. A circle drawn there adds to it."""
    return np.asarray(np.median(_around(squares, radius - 0.6, radius + 0.8).mean(axis=2), axis=1))


def between(
    dark: Array, field: Field, shape: Shape, radius: float, marked: Array, is_inside: bool
) -> float:
    """The darkness of any ink along a field's rows that is neither printed nor part of a mark.

    `is_inside` says that the symbols are in the bubbles, and not to their left.
    """
    patch = cut_out(dark, Box(field.x, field.y, shape.width, shape.height))
    y, x = np.ogrid[: patch.shape[0], : patch.shape[1]]
    x, y = x / SCALE, y / SCALE
    bubbles = [bubble for group in shape.groups for bubble in group]
    start = _LABEL_END if len(field.label) <= _LONGEST_LABEL else bubbles[0].x
    rows = np.any([abs(y - row) < _HALF_ROW for row in {b.y for b in bubbles}], axis=0)
    clear = rows & (x > start) & (x < shape.width - 2)
    for bubble, is_marked in zip(bubbles, marked, strict=True):
        across, down = x - bubble.x, y - bubble.y
        clear &= across**2 + down**2 > (radius + (1.4 if is_marked else 0.8)) ** 2
        if not is_inside:
            width = 2.1 + 1.2 * len(bubble.symbol)
            tail = 2.1 if bubble.symbol in "JQ" else 1.45
            clear &= (across > 0) | (across < -radius - width) | (down < -1.45) | (down > tail)
    return float(np.sort(patch[clear])[-_SPECK:].sum()) / _SPECK / 255


def _around(squares: Array, near: float, far: float) -> Array:
    """Darkness by bubble, angle and distance from its centre."""
    return np.asarray(squares[:, _rays(squares.shape[1], near, far)].astype(np.float32) / 255)


@cache
def _rays(size: int, near: float, far: float) -> Array:
    side = round(size**0.5)
    angles = np.linspace(0, 2 * np.pi, _ANGLES, endpoint=False)[:, None]
    lengths = np.arange(near * SCALE, far * SCALE + 0.5)
    across, down = (np.rint(turn(angles) * lengths).astype(int) for turn in (np.cos, np.sin))
    return np.asarray((down + side // 2) * side + across + side // 2)
