"""Placing a sheet in its image by its corner marks, which may be hollow, or one short."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import cv2
import numpy as np

from quizgen.scanning import views
from quizgen.scanning.geometry import Box, Frame
from quizgen.scanning.images import Grey, Refused
from quizgen.scanning.views import MARGIN, SCALE, Array, transformed

_SMALL_SIDE = 1100
# Millimetres by which the corner marks may misplace the QR code, or be of the wrong size.
_CLOSE, _FAR = 1.2, 2.5
_MOST_TRIED = 3
_AT_ONCE = 64  # places for a lost corner
_SEARCH = 30  # millimetres around its rough place in which a lost corner is looked for
_RINGS = 0.5  # the least likeness of the bubbles to printed rings, where 1 is perfect


class _Blots(NamedTuple):
    centres: Array
    areas: Array


class _Fit(NamedTuple):
    """`lost` is the index of the corner that has no mark, if there is one."""

    error: float
    to_sheet: Array
    lost: int | None


def small(image: Array) -> Array:
    scale = min(1, _SMALL_SIDE / max(image.shape))
    return cv2.resize(image, None, fx=scale, fy=scale, interpolation=cv2.INTER_LINEAR)


def placement(image: Grey, code: Array, frame: Frame, bubbles: Array) -> Array:
    """The transform from the sheet to the image. `code` has the QR code's corners in the image.

    The QR code is too small to give the perspective. It gives a rough place for each corner mark,
    and then judges which blots are the marks: those that put it where it was seen. If that
    leaves any doubt, the printed `bubbles` decide.
    """
    printed = np.column_stack([views.corners(frame.code), np.ones(4)])
    rough = np.vstack([np.linalg.lstsq(printed, code, rcond=None)[0].T, [0, 0, 1]])
    side = frame.corner * np.sqrt(abs(np.linalg.det(rough)))
    whole, torn = [], []
    for is_hollow in (False, True):
        blots = _blots(image, side, is_hollow)
        whole += _fits(blots, code, rough, frame, None)
        if whole and min(fit.error for fit in whole) < _CLOSE:
            break
        torn += [fit for lost in range(4) for fit in _fits(blots, code, rough, frame, lost)]
    whole.sort(key=lambda fit: fit.error)
    if whole and (whole[0].error < _CLOSE or not len(bubbles)):
        return np.linalg.inv(whole[0].to_sheet)
    # Both kinds of blot may give the same fit.
    distinct = {(fit.lost, round(fit.error, 1)): fit for fit in torn}.values()
    tried = whole[:1] + sorted(distinct, key=lambda fit: fit.error)[:_MOST_TRIED]
    matches = [_match_rings(image, fit, frame, bubbles) for fit in tried if len(bubbles)]
    likeness, best = max(matches, key=lambda match: match[0], default=(0, rough))
    if whole and matches[0][0] > 0.8 * likeness:
        return np.linalg.inv(whole[0].to_sheet)
    if likeness < _RINGS:
        raise Refused("does not show three of its corner marks; scan the whole sheet again, flat")
    return best


def _marks(frame: Frame) -> Array:
    return views.corners(Box(0, 0, frame.width, frame.height))


def _fits(blots: _Blots, code: Array, rough: Array, frame: Frame, lost: int | None) -> list[_Fit]:
    """Each choice of blots that could be the marks."""
    if len(blots.centres) < 3:
        return []
    printed, every = views.corners(frame.code), _marks(frame)
    marks = every[np.arange(4) != lost]
    on_sheet = transformed(blots.centres, np.linalg.inv(rough))
    near = [_candidates(on_sheet, mark, every.mean(axis=0)) for mark in marks]
    fits = []
    for choice in (list(each) for each in product(*near) if len(set(each)) == len(marks)):
        centres = blots.centres[choice]
        if not cv2.isContourConvex(centres):
            continue
        if lost is None:
            to_sheet = cv2.getPerspectiveTransform(centres, marks)
        else:
            to_sheet = cv2.findHomography(np.vstack([centres, code]), np.vstack([marks, printed]))[
                0
            ]
        if to_sheet is None:
            continue
        # A blot's size on the sheet tells a corner mark from a filled bubble.
        depths = np.column_stack([centres, np.ones(len(marks))]) @ to_sheet[2]
        sizes = np.sqrt(blots.areas[choice] * abs(np.linalg.det(to_sheet) / depths**3))
        error = np.hypot(*(transformed(code, to_sheet) - printed).T).max()
        error += 2 * np.abs(sizes - frame.corner).max()
        if error < _FAR:
            fits.append(_Fit(float(error), to_sheet, lost))
    return fits


def _candidates(blots: Array, mark: Array, middle: Array) -> set[int]:
    """The blots nearest to a mark's rough place, and those around it that lie furthest out."""
    distances = np.hypot(*(blots - mark).T)
    outwards = np.where(distances < 100, blots @ np.sign(mark - middle), -np.inf)
    return {*np.argsort(distances)[:2].tolist(), *np.argsort(outwards)[-2:].tolist()}


def _match_rings(image: Grey, fit: _Fit, frame: Frame, bubbles: Array) -> tuple[float, Array]:
    """How well the bubbles fall on printed rings, and the transform to the image that does best.

    A lost corner is tried in every place, because a rough one could put a grid a whole row out.
    """
    to_image, marks = np.linalg.inv(fit.to_sheet), _marks(frame)
    reach = round((frame.radius + 0.6) * SCALE)
    distance = np.hypot(*np.mgrid[-reach : reach + 1, -reach : reach + 1]) / SCALE - frame.radius
    ring = np.exp(-((distance / 0.3) ** 2)).astype(np.float32)
    # A floor under the contrast keeps the grain of bare paper from looking like anything.
    dark = np.maximum(255 - views.straightened(image, to_image, frame), 15).astype(np.float32)
    dark[::4, ::4] += 10
    likeness = cv2.matchTemplate(dark, ring, cv2.TM_CCOEFF_NORMED)
    # Curled paper moves each bubble a little.
    likeness = cv2.GaussianBlur(cv2.dilate(likeness, np.ones((7, 7), np.uint8)), (0, 0), 1.5)
    likeness = np.pad(likeness, reach)
    is_lost = np.arange(4)[:, None] == fit.lost

    def tried(moves: Array) -> Iterator[tuple[float, tuple[float, float]]]:
        height, width = likeness.shape
        for start in range(0, len(moves), _AT_ONCE):
            some = moves[start : start + _AT_ONCE]
            places = np.array([transformed(bubbles, moved(move)) for move in some])
            at = ((places + MARGIN) * SCALE + 0.5).astype(np.int32)
            x, y = at[..., 0].clip(0, width - 1), at[..., 1].clip(0, height - 1)
            scores = likeness.take(y * width + x).mean(axis=1)
            yield from zip(scores.tolist(), map(tuple, some), strict=True)

    def moved(move: Array) -> Array:
        return cv2.getPerspectiveTransform(marks, (marks + is_lost * move).astype(np.float32))

    def square(half: float, step: float) -> Array:
        return np.mgrid[-half : half + step : step, -half : half + step : step].reshape(2, -1).T

    if fit.lost is None:
        return max(tried(np.zeros((1, 2))))[0], to_image
    _, coarse = max(tried(square(_SEARCH, 1)))
    score, fine = max(tried(square(1, 0.25) + coarse))
    return score, to_image @ moved(np.array(fine))


def _blots(image: Grey, side: float, is_hollow: bool) -> _Blots:
    """The blots whose width is about `side` pixels: solid ones, or else any that are square."""
    reduced = small(image)
    scale = reduced.shape[1] / image.shape[1]
    side *= scale
    dark = cv2.compare(views.evenly_lit(reduced, int(2.5 * side)), np.array(140.0), cv2.CMP_LT)
    if is_hollow:
        outlines = cv2.findContours(dark, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
        for outline in (each for each in outlines if cv2.contourArea(each) < 2 * side**2):
            cv2.drawContours(dark, [outline], 0, (255,), cv2.FILLED)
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
    return _Blots(points, np.array(areas) / scale**2)
