"""Finding a sheet in an image: its QR code, then its corner marks, then a straight view of it."""

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np
import zxingcpp

from quizgen.scanning import corners, views
from quizgen.scanning.geometry import Code, Geometry, Page, parse_code
from quizgen.scanning.images import Grey, Refused
from quizgen.scanning.views import Array, View, evenly_lit

_QR = zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode)


class Sighting(NamedTuple):
    """`corners` are the QR code's in the image, clockwise from its top left."""

    code: Code
    corners: Array


def sightings(image: Grey) -> list[Sighting]:
    """The sheets in an image. There are none on an empty page, such as the back of a sheet."""
    for attempt in _enhanced_copies(image):
        found = zxingcpp.read_barcodes(attempt, _QR, try_invert=False)
        scale = image.shape[1] / attempt.shape[1]
        seen = {}
        for symbol in found:
            if code := parse_code(symbol.text):
                at = symbol.position
                ends = (at.top_left, at.top_right, at.bottom_right, at.bottom_left)
                points = np.array([(point.x, point.y) for point in ends], np.float32) * scale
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
    level = evenly_lit(image, max(image.shape) // 30)
    sharp = cv2.addWeighted(level, 2.5, cv2.GaussianBlur(level, (0, 0), 2), -1.5, 0)
    yield sharp
    yield cv2.resize(sharp, None, fx=1.5, fy=1.5, interpolation=cv2.INTER_CUBIC)
    yield cv2.resize(level, None, fx=0.7, fy=0.7, interpolation=cv2.INTER_AREA)
    # A scanner app's black-and-white mode hollows the code's three solid squares.
    yield _with_centres_filled(image)
    # If their frames are broken, every small hole is filled, which spoils some of the code too.
    _, patches, boxes, _ = cv2.connectedComponentsWithStats(
        (image > 128).view(np.uint8), connectivity=4
    )
    for share in (1 / 170, 1 / 125, 1 / 90):
        is_hole = boxes[:, 2:4].max(axis=1) < share * max(image.shape)
        yield np.where(is_hole[patches], np.uint8(0), image)


def _with_centres_filled(image: Grey) -> Array:
    """Fill the holes of each shape that lies alone in a frame. No module of the data is one."""
    outlines, family = cv2.findContours(
        (image <= 128).view(np.uint8), cv2.RETR_TREE, cv2.CHAIN_APPROX_SIMPLE
    )
    filled = image.copy()
    for n, (_, _, child, parent) in enumerate(family[0] if outlines else ()):
        if child < 0 <= parent and family[0, parent, :2].max() < 0 <= family[0, parent, 3]:
            cv2.drawContours(filled, [outlines[n]], 0, (0,), cv2.FILLED)
    return filled


def _is_empty(image: Grey) -> bool:
    height, width = image.shape
    if min(height, width) < 100 or np.median(image) < 128:
        return False
    inside = evenly_lit(
        corners.small(image[height // 20 : -height // 20, width // 20 : -width // 20]), 25
    )
    return bool(np.mean(inside < 200) < 0.0005)


def straight_view(image: Grey, sighting: Sighting, page: Page, geometry: Geometry) -> View:
    frame = geometry.frame
    bubbles = [
        (field.x + bubble.x, field.y + bubble.y)
        for field in geometry.fields(page)
        for group in geometry.shapes[field.shape].groups
        for bubble in group
    ]
    to_image = corners.placement(image, sighting.corners, frame, np.array(bubbles))
    tones = views.tones(image, to_image, frame.tint)
    return View(views.straightened(image, to_image, frame), tones)
