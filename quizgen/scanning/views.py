"""The straight view of a sheet: upright, at one scale, and evenly lit."""

from typing import Any, Literal, NamedTuple, TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray

from quizgen.scanning.geometry import Box, Frame
from quizgen.scanning.images import Grey

Array: TypeAlias = NDArray[Any]

SCALE = 5  # pixels to a millimetre
MARGIN = 8  # millimetres shown around the frame

_TINT = (0.08, 0.6)  # the darkness of a pale patch that is neither lost nor made black
_WHITE = 253
# How much the patch varies, as a share of its darkness, if it is dotted, and if the dots are black.
_DOTTED, _BLACK_DOTS = 0.15, 0.8

# "unsure" has greys, but nothing proves that it has kept the palest.
Tones: TypeAlias = Literal["grey", "unsure", "black and white"]


class View(NamedTuple):
    image: Grey
    tones: Tones

    @property
    def shows_pencil(self) -> bool:
        return self.tones == "grey"

    @property
    def has_greys(self) -> bool:
        return self.tones != "black and white"


def pixels(millimetres: Any) -> Any:
    """A position on the sheet as one in the straight view."""
    return np.rint((millimetres + MARGIN) * SCALE).astype(int)


def corners(box: Box) -> Array:
    """Clockwise from the top left."""
    right, bottom = box.x + box.width, box.y + box.height
    return np.array([(box.x, box.y), (right, box.y), (right, bottom), (box.x, bottom)], np.float32)


def cut_out(view: Array, box: Box) -> Array:
    left, top, right, bottom = np.maximum(pixels(corners(box)[::2].ravel()), 0)
    return view[top:bottom, left:right]


def transformed(points: Array, transform: Array) -> Array:
    return cv2.perspectiveTransform(points[None].astype(np.float32), transform).reshape(-1, 2)


def evenly_lit(image: Array, size: int) -> Array:
    """As under even light: the paper is white. Whatever is wider than `size` is taken as shadow."""
    paper = cv2.morphologyEx(image, cv2.MORPH_CLOSE, np.ones((size | 1, size | 1), np.uint8))
    return cv2.divide(image, paper, scale=255)


def straightened(image: Grey, to_image: Array, frame: Frame) -> Grey:
    """`to_image` takes a place on the sheet to its pixel."""
    to_sheet = np.array([[1 / SCALE, 0, -MARGIN], [0, 1 / SCALE, -MARGIN], [0, 0, 1]])
    size = int(pixels(frame.width + MARGIN)), int(pixels(frame.height + MARGIN))
    view = cv2.warpPerspective(
        image,
        to_image @ to_sheet,
        size,
        flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
        borderMode=cv2.BORDER_REPLICATE,
    )
    return evenly_lit(cv2.GaussianBlur(view, (3, 3), 0), 7 * SCALE)


def tones(image: Grey, to_image: Array, tint: Box) -> Tones:
    """What the pale patch says of how the scan treats pale marks.

    A laser printer makes the patch of black dots, which outlast a scanner's threshold as pencil
    does not. So dots prove nothing, unless the paper's own tone has been kept too.
    """

    def sample(box: Box) -> Array:
        across, down = np.mgrid[0:1:40j, 0:1:16j].reshape(2, -1)
        places = np.column_stack([box.x + across * box.width, box.y + down * box.height])
        x, y = np.rint(transformed(places, to_image)).astype(int).T
        return np.asarray(image[y.clip(0, image.shape[0] - 1), x.clip(0, image.shape[1] - 1)])

    patch = sample(Box(tint.x + 1.5, tint.y + 1.2, tint.width - 3, tint.height - 2.4))
    paper = float(np.median(sample(Box(tint.x - 4, tint.y + 1, 2.5, tint.height))))
    depth = paper - float(patch.mean())
    if not _TINT[0] * paper < depth < _TINT[1] * paper:
        return "black and white"
    if paper < _WHITE or patch.std() < _DOTTED * depth:
        return "grey"
    return "unsure" if patch.std() < _BLACK_DOTS * depth else "black and white"


def refilled(view: Grey, frame: Frame) -> Grey:
    """Undo what a scanner app's black-and-white mode does to a solid mark: it leaves the rim.

    The corner marks show whether that has happened. Printed rings are too thin to be such rims.
    """
    marks = corners(Box(0, 0, frame.width, frame.height))
    middles = (cut_out(view, Box(x - 0.6, y - 0.6, 1.2, 1.2)).mean() for x, y in marks)
    if sum(middle > 64 for middle in middles) < 2:
        return view
    dark = cv2.compare(view, np.array(90.0), cv2.CMP_LT)
    thick = cv2.morphologyEx(dark, cv2.MORPH_OPEN, np.ones((3, 3), np.uint8))
    whole = view.copy()
    outlines, family = cv2.findContours(thick, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    areas = [cv2.contourArea(outline) for outline in outlines]
    # A hole is smaller than an empty bubble, and its rim is larger than a symbol.
    between = np.pi * ((frame.radius - 0.45) * SCALE) ** 2
    for n, outline in enumerate(outlines):
        if (rim := family[0, n, 3]) >= 0 and areas[n] < between < areas[rim]:
            cv2.drawContours(whole, [outline], 0, (0,), cv2.FILLED)
            cv2.drawContours(whole, [outline], 0, (0,), 3)
    return whole
