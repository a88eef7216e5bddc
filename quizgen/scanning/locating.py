"""Finding a sheet in an image: its QR code, then its corner marks, then a straight view of it."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product
from typing import Any, NamedTuple, TypeAlias

import cv2
import numpy as np
import zxingcpp
from numpy.typing import NDArray

from quizgen.scanning.geometry import Box, Code, Frame, parse_code
from quizgen.scanning.images import Grey, Refused

Array: TypeAlias = NDArray[Any]

SCALE = 5  # pixels to a millimetre in the straight view
MARGIN = 8  # millimetres shown around the frame

_QR = zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode)
_SMALL_SIDE = 1100
_CODE_ERROR = 2.5  # millimetres by which the corner marks may misplace the QR code


class Sighting(NamedTuple):
    """`corners` are the QR code's in the image, clockwise from its top left."""

    code: Code
    corners: Array


def pixels(millimetres: Any) -> Any:
    """A position on the sheet as one in the straight view."""
    return np.rint((millimetres + MARGIN) * SCALE).astype(int)


def cut_out(view: Array, box: Box) -> Array:
    left, top, right, bottom = np.maximum(pixels(_corners(box)[::2].ravel()), 0)
    return view[top:bottom, left:right]


def sightings(image: Grey) -> list[Sighting]:
    """The sheets in an image. There are none on an empty page, such as the back of a sheet."""
    for attempt in _enhanced_copies(image):
        found = zxingcpp.read_barcodes(attempt, _QR, try_invert=False)
        scale = image.shape[1] / attempt.shape[1]
        seen = {}
        for symbol in found:
            if code := parse_code(symbol.text):
                at = symbol.position
                corners = (at.top_left, at.top_right, at.bottom_right, at.bottom_left)
                points = np.array([(point.x, point.y) for point in corners], np.float32) * scale
                # Photocopies share a code, so two in one photo are told apart by where they are.
                seen[code, int(points[0, 0]), int(points[0, 1])] = Sighting(code, points)
        if seen:
            return list(seen.values())
    if _is_empty(image):
        return []
    raise Refused(
        "shows no answer sheet's QR code; if it is a sheet, scan it again, whole and in focus"
    )


def _enhanced_copies(image: Grey) -> Iterator[Array]:
    """The image, and then ever more costly attempts to make its QR code readable."""
    if min(image.shape) < 100:
        return
    yield image
    level = _evenly_lit(image, max(image.shape) // 30)
    sharp = cv2.addWeighted(level, 2.5, cv2.GaussianBlur(level, (0, 0), 2), -1.5, 0)
    yield sharp
    yield cv2.resize(sharp, None, fx=1.5, fy=1.5, interpolation=cv2.INTER_CUBIC)
    yield cv2.resize(level, None, fx=0.7, fy=0.7, interpolation=cv2.INTER_AREA)


def _is_empty(image: Grey) -> bool:
    height, width = image.shape
    if min(height, width) < 100 or np.median(image) < 128:
        return False
    inside = _evenly_lit(
        _small(image[height // 20 : -height // 20, width // 20 : -width // 20]), 25
    )
    return bool(np.mean(inside < 200) < 0.0005)


def _small(image: Array) -> Array:
    scale = min(1, _SMALL_SIDE / max(image.shape))
    return cv2.resize(image, None, fx=scale, fy=scale, interpolation=cv2.INTER_LINEAR)


def _evenly_lit(image: Array, size: int) -> Array:
    """As under even light: the paper is white. Whatever is wider than `size` is taken as shadow."""
    paper = cv2.morphologyEx(image, cv2.MORPH_CLOSE, np.ones((size | 1, size | 1), np.uint8))
    return cv2.divide(image, paper, scale=255)


def straight_view(image: Grey, sighting: Sighting, frame: Frame) -> Grey:
    """The sheet upright, at SCALE, and evenly lit."""
    to_image = _placement(image, sighting.corners, frame)
    to_sheet = np.array([[1 / SCALE, 0, -MARGIN], [0, 1 / SCALE, -MARGIN], [0, 0, 1]])
    size = int(pixels(frame.width + MARGIN)), int(pixels(frame.height + MARGIN))
    view = cv2.warpPerspective(
        image,
        to_image @ to_sheet,
        size,
        flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
        borderMode=cv2.BORDER_REPLICATE,
    )
    return _evenly_lit(cv2.GaussianBlur(view, (3, 3), 0), 7 * SCALE)


def _corners(box: Box) -> Array:
    right, bottom = box.x + box.width, box.y + box.height
    return np.array([(box.x, box.y), (right, box.y), (right, bottom), (box.x, bottom)], np.float32)


def _transformed(points: Array, transform: Array) -> Array:
    return cv2.perspectiveTransform(points[None].astype(np.float32), transform).reshape(-1, 2)


def _placement(image: Grey, code: Array, frame: Frame) -> Array:
    """The transform from the sheet to the image.

    The QR code is too small to give the perspective. It gives a rough place for each corner mark,
    and then judges which four blots are the marks: those that put it where it was seen.
    """
    printed, marks = _corners(frame.code), _corners(Box(0, 0, frame.width, frame.height))
    fitted = np.linalg.lstsq(np.column_stack([printed, np.ones(4)]), code, rcond=None)[0]
    rough = np.vstack([fitted.T, [0, 0, 1]])
    side = frame.corner * np.sqrt(abs(np.linalg.det(rough)))
    centres, areas = _blots(image, side)
    best, least = None, _CODE_ERROR
    if len(centres) >= 4:
        on_sheet = _transformed(centres, np.linalg.inv(rough))
        near = [_candidates(on_sheet, mark, marks.mean(axis=0)) for mark in marks]
        for choice in (list(four) for four in product(*near) if len(set(four)) == 4):
            if not cv2.isContourConvex(centres[choice]):
                continue
            to_sheet = cv2.getPerspectiveTransform(centres[choice], marks)
            error = np.hypot(*(_transformed(code, to_sheet) - printed).T).max()
            if error < least:
                # A blot's size on the sheet tells a corner mark from a filled bubble.
                depths = np.column_stack([centres[choice], np.ones(4)]) @ to_sheet[2]
                sizes = np.sqrt(areas[choice] * abs(np.linalg.det(to_sheet) / depths**3))
                error += 2 * np.abs(sizes - frame.corner).max()
                if error < least:
                    best, least = to_sheet, error
    if best is None:
        raise Refused("does not show all four corner marks; scan the whole sheet again, flat")
    return np.linalg.inv(best)


def _candidates(blots: Array, mark: Array, middle: Array) -> set[int]:
    """The blots nearest to a mark's rough place, and those around it that lie furthest out."""
    distances = np.hypot(*(blots - mark).T)
    outwards = np.where(distances < 100, blots @ np.sign(mark - middle), -np.inf)
    return {*np.argsort(distances)[:2].tolist(), *np.argsort(outwards)[-2:].tolist()}


def _blots(image: Grey, side: float) -> tuple[Array, Array]:
    """The centres and areas of the solid blots whose width is about `side` pixels."""
    small = _small(image)
    scale = small.shape[1] / image.shape[1]
    side *= scale
    dark = cv2.compare(_evenly_lit(small, int(2.5 * side)), np.array(140.0), cv2.CMP_LT)
    # Thin lines go, such as a pen stroke across a mark.
    thin = max(3, int(side / 4) | 1)
    dark = cv2.morphologyEx(dark, cv2.MORPH_OPEN, np.ones((thin, thin), np.uint8))
    centres, areas = [], []
    for outline in cv2.findContours(dark, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
        moments = cv2.moments(outline)
        # The outline runs through the centres of the blot's outermost pixels.
        area = moments["m00"] + cv2.arcLength(outline, True) / 2
        if moments["m00"] and 0.25 < area / side**2 < 3:
            width, height = cv2.minAreaRect(outline)[1]
            if moments["m00"] > 0.7 * width * height and 0.5 < width / height < 2:
                centres.append((moments["m10"] / moments["m00"], moments["m01"] / moments["m00"]))
                areas.append(area)
    points = (np.array(centres, np.float32).reshape(-1, 2) + 0.5) / scale - 0.5
    return points, np.array(areas) / scale**2
