"""Marking a printed sheet as people do. Lengths are in millimetres, and darkness is from 0 to 1."""

from typing import NamedTuple

import cv2
import numpy as np
import pypdfium2

SCALE = 10  # pixels to a millimetre
_REACH = 55  # pixels around a bubble that a mark may touch
_TOP_MARGIN = 18

TOOLS = {"pen": (0.7, 0.92), "pencil": (0.48, 0.7), "light pencil": (0.3, 0.48)}


class Hand(NamedTuple):
    """`style` is fill, tick or cross."""

    style: str = "fill"
    darkness: float = 0.8
    grain: float = 0.05


def printed(pdf: bytes, index: int) -> np.ndarray:
    document = pypdfium2.PdfDocument(pdf)
    bitmap = document[index].render(scale=SCALE * 25.4 / 72, grayscale=True)
    page = np.array(bitmap.to_numpy()).reshape(bitmap.height, bitmap.width)
    document.close()
    return page


class Sheet:
    """A printed page to draw on. Places are counted as the geometry counts them."""

    def __init__(self, page, geometry, random):
        self.image, self.geometry, self.random = page.copy(), geometry, random
        self._origin = np.array([(page.shape[1] / SCALE - geometry.frame.width) / 2, _TOP_MARGIN])

    def places(self, field):
        """For each group of the field, where each symbol's bubble is."""
        groups = self.geometry.shapes[field.shape].groups
        return [{b.symbol: (field.x + b.x, field.y + b.y) for b in group} for group in groups]

    def spell(self, field, reply, start=0):
        """The group and the symbol of each bubble that gives this reply."""
        shape = self.geometry.shapes[field.shape]
        if shape.kind in ("choice", "several"):
            return [(0, letter) for letter in reply.split(",") if letter]
        if shape.kind == "mark":
            whole, point, part = reply.partition(".")
            return [(n, symbol) for n, symbol in enumerate((whole, point + part)) if symbol]
        first = start + len(shape.groups) - len(shape.boxes)
        return [(0, "-")] * reply.startswith("-") + list(enumerate(reply.removeprefix("-"), first))

    def answer(self, field, reply, hand=Hand()):  # noqa: B008
        for group, symbol in self.spell(field, reply):
            self.mark(self.places(field)[group][symbol], hand)

    def mark(self, at, hand):
        getattr(self, hand.style)(at, hand)

    def fill(self, at, hand, wear=1.0):
        self._ink(at, self._disc() * wear, hand)

    def partial(self, at, hand):
        """Half a bubble, a dot, or a loose scribble."""
        kind, layer = self.random.integers(3), self._disc()
        if kind == 0:
            layer *= self._across() > self.random.uniform(-0.6, 0.4)
        elif kind == 1:
            layer = self._disc(self.random.uniform(0.6, 1.2))
        else:
            layer = self._strokes([self._zigzag(1.6, 4)])
        self._ink(at, layer, hand)

    def tick(self, at, hand, wear=1.0):
        size = self.random.uniform(0.85, 1.25)
        points = np.array([(-1.3, 0), (-0.4, 1.1), (1.7, -1.7)]) * size
        self._ink(at, self._strokes([points]) * wear, hand)

    def cross(self, at, hand, wear=1.0):
        size = self.random.uniform(1.3, 2)
        self._ink(at, self._strokes(_CROSS * size) * wear, hand)

    def cross_out(self, at, hand):
        """A fill gets a cross, a slash or a level stroke. A tick or a cross is scribbled over."""
        self.mark(at, hand)
        size = self.random.uniform(2.5, 3.3)
        ways = [_CROSS * size, _CROSS[:1] * size, np.array([[(-1.4, 0), (1.4, 0)]]) * size]
        way = ways[self.random.choice(3, p=[0.6, 0.2, 0.2])]
        lines = way if hand.style == "fill" else [self._zigzag(2.2, 7)]
        self._ink(at, self._strokes(lines), hand)

    def strike(self, at, hand, angle=None):
        """One line through a mark, at any angle and not quite through its middle."""
        self.mark(at, hand)
        angle = self.random.uniform(0, np.pi) if angle is None else angle
        along = np.array([np.cos(angle), np.sin(angle)])
        ends = np.outer(self.random.uniform(3, 4.5, 2) * (-1, 1), along)
        aside = self.random.uniform(-0.6, 0.6) * along[::-1] * (1, -1)
        self._ink(at, self._strokes([ends + aside]), hand)

    def circle(self, at, hand, radius=None):
        """Around the bubble's symbol, which sheets of format 1 have to its left."""
        is_inside = bool(self.geometry.symbols)
        radius = radius or self.random.uniform(*((1.4, 3.2) if is_inside else (1.5, 2.4)))
        angles = np.linspace(0, 2 * np.pi, 16) + self.random.uniform(0, 2 * np.pi)
        loop = np.column_stack([np.cos(angles), np.sin(angles)]) * radius
        self._ink((at[0] - (0 if is_inside else 3.2), at[1]), self._strokes([loop]), hand)

    def erased(self, at, hand, left):
        """A mark of which the share `left` remains, in blotches."""
        blotches = cv2.resize(self.random.uniform(0.7, 1.3, (9, 9)), (2 * _REACH + 1,) * 2)
        getattr(self, hand.style)(at, hand, wear=left * blotches)

    def write(self, at, text, hand):
        """Handwriting, centred on a box."""
        layer = np.zeros((2 * _REACH + 1,) * 2, np.uint8)
        x, y = _REACH + self.random.integers(-4, 5, 2)
        if text == ".":
            cv2.circle(layer, (x, y + 14), 4, 255, -1)
        else:
            cv2.putText(layer, text, (x - 14, y + 15), cv2.FONT_HERSHEY_SIMPLEX, 1.4, 255, 2)
        self._ink(at, layer / 255, hand)

    def _across(self):
        y, x = np.mgrid[-_REACH : _REACH + 1, -_REACH : _REACH + 1] / SCALE
        angle = self.random.uniform(0, 2 * np.pi)
        return x * np.cos(angle) + y * np.sin(angle)

    def _disc(self, radius=None):
        """Not quite round, central or even."""
        radius = radius or self.random.uniform(1.7, 2.25)
        angles = np.linspace(0, 2 * np.pi, 12, endpoint=False)
        lengths = radius * self.random.uniform(0.92, 1.08, 12)
        points = np.column_stack([np.cos(angles), np.sin(angles)]) * lengths[:, None]
        layer = np.zeros((2 * _REACH + 1,) * 2, np.uint8)
        cv2.fillPoly(layer, [_pixels(points + self.random.normal(0, 0.15, 2))], 255, cv2.LINE_AA)
        return layer / 255 * (0.92 + 0.08 * np.sin(self._across() * 9))

    def _zigzag(self, size, turns):
        across = np.linspace(-size, size, turns + 1)
        return np.column_stack([across, size * 0.8 * (-1) ** np.arange(turns + 1)])

    def _strokes(self, lines):
        layer = np.zeros((2 * _REACH + 1,) * 2, np.uint8)
        shift = self.random.normal(0, 0.2, 2)
        shaky = [_pixels(each + shift + self.random.normal(0, 0.12, each.shape)) for each in lines]
        cv2.polylines(layer, shaky, False, 255, int(self.random.integers(3, 6)), cv2.LINE_AA)
        return layer / 255

    def _ink(self, at, layer, hand):
        x, y = np.rint((self._origin + at) * SCALE).astype(int)
        paper = self.image[y - _REACH : y + _REACH + 1, x - _REACH : x + _REACH + 1]
        grain = self.random.normal(self.random.uniform(0.92, 1.08), hand.grain, layer.shape)
        paper[:] = paper * (1 - np.clip(layer * hand.darkness * grain, 0, 0.95))


_CROSS = np.array([[(-1, -1), (1, 1)], [(-1, 1), (1, -1)]])


def _pixels(points):
    return np.rint(points * SCALE + _REACH).astype(np.int32)
