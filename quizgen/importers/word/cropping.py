"""A picture as Word shows it. What was cropped away may be the answer, so none of that is kept."""

from __future__ import annotations

import math
from typing import NamedTuple
from xml.etree.ElementTree import Element

from quizgen.authoring.markup.images import MOST_PIXELS, raster_kind, raster_size
from quizgen.errors import QuizError
from quizgen.importers.word.package import is_on, whole_number
from quizgen.items.pictures import Picture
from quizgen.render.typst_compiler import compiler

_SIDES = ("left", "top", "right", "bottom")
_WHOLE, _OLD_WHOLE, _UNITS_IN_DEGREE = 100_000, 65_536, 60_000
_MOST_KEPT_PIXELS = 1_200_000  # Even as noise, so many fit the limit on an image's file.
_FAILURE = "a picture that is cropped or turned cannot be read"
# A point is a pixel.
_PAGE = """#set page(width: auto, height: auto, margin: 0pt, fill: none)
#rotate({turn}deg, reflow: true, scale(x: {x}%, y: {y}%, box(
  width: {across}pt, height: {down}pt, clip: true,
  place(top + left, dx: {dx:f}pt, dy: {dy:f}pt, box(
    width: {width:f}pt, height: {height:f}pt,
    image("/{name}", width: 100%, height: 100%, fit: "stretch"),
  )),
)))"""


class Framing(NamedTuple):
    """`cuts` are the shares taken off the left, top, right and bottom. `turn` is in degrees."""

    cuts: tuple[float, ...] = (0, 0, 0, 0)
    turn: float = 0
    flips: tuple[bool, ...] = (False, False)

    def turned(self, width: float, height: float) -> tuple[float, float]:
        cos, sin = (abs(each(math.radians(self.turn))) for each in (math.cos, math.sin))
        return width * cos + height * sin, width * sin + height * cos


def framing_of(node: Element, image: Element) -> Framing:
    if image.tag == "imagedata":
        return Framing(tuple(_old_share(image.get(f"crop{side}", "")) for side in _SIDES))
    cuts, pose = (next(node.iter(tag), Element(tag)) for tag in ("srcRect", "xfrm"))
    return Framing(
        tuple(_share(cuts.get(side[0], "")) for side in _SIDES),
        whole_number(pose.get("rot", "")) / _UNITS_IN_DEGREE % 360,
        tuple(is_on(pose.get(flip, "")) for flip in ("flipH", "flipV")),
    )


def _share(text: str) -> float:
    """Word's strict dialect writes a percentage."""
    return _number(text[:-1]) / 100 if text.endswith("%") else _number(text) / _WHOLE


def _old_share(text: str) -> float:
    if text.endswith("f"):
        return _number(text[:-1]) / _OLD_WHOLE
    return _share(text) if text.endswith("%") else _number(text)


def _number(text: str) -> float:
    """What is not a number becomes a crop that leaves nothing, so that the picture is refused."""
    try:
        return float(text or 0)
    except ValueError:
        return math.nan


def as_shown(data: bytes, framing: Framing) -> bytes:
    """A PNG, no finer than the picture itself."""
    kind = raster_kind(data)
    width, height = raster_size(data, kind)
    left, top, right, bottom = framing.cuts
    shown = width * (1 - left - right), height * (1 - top - bottom)
    is_sound = all(1 <= side <= MOST_PIXELS for side in shown) and max(map(abs, framing.cuts)) < 100
    if not is_sound or width * height > MOST_PIXELS:
        raise QuizError(_FAILURE)
    scale = min(1, math.sqrt(_MOST_KEPT_PIXELS / math.prod(framing.turned(*shown))))
    across, down = (max(1, math.floor(side * scale + 1e-6)) for side in shown)
    # Word goes by the pixels as they are stored, and not by a photo's note of its way up.
    picture = Picture(data.replace(b"Exif\0", b"None\0") if kind == "jpg" else data, kind)
    x, y = (-100 if is_flipped else 100 for is_flipped in framing.flips)
    source = _PAGE.format(
        name=picture.name,
        turn=f"{framing.turn:f}",
        x=x,
        y=y,
        across=across,
        down=down,
        dx=-left * width * scale,
        dy=-top * height * scale,
        width=width * scale,
        height=height * scale,
    )
    with compiler(False, _FAILURE) as run:
        return bytes(run(source, {picture}, format="png", ppi=72))
