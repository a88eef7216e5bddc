"""From ink to replies. Whatever is not plainly marked or plainly empty is a doubt."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from itertools import islice
from statistics import median
from typing import NamedTuple

import numpy as np

from quizgen.classroom.responses import DOUBT
from quizgen.items.blanks import NumberBlank
from quizgen.items.paper import Version
from quizgen.scanning import ink as inks
from quizgen.scanning.geometry import Geometry, Kind, Page, Shape
from quizgen.scanning.images import Refused
from quizgen.scanning.ink import TRACE, Measured
from quizgen.scanning.views import View

# Darkness, from 0 to 1.
_FIRM = 0.2
_FIRM_FILL = 0.24
_SURE = 0.46  # A mark that has no others to be compared with must be this dark.
_SOLID = 0.55  # In black and white, every mark must be this dark.
_STRAY = 0.22
_WRITTEN = 0.18
_BETWEEN = 0.13
_CIRCLE = 0.045
_BLACK_CIRCLE = 0.15  # Printed rings vary more in black and white.
# Shares, of a bubble or of what is usual on the page.
_FILLED = 0.8
_AS_DARK = 0.75
_RUBBED_OUT = 0.2
_RING = 0.4
_BROKEN = 0.25

_HIDDEN = "the bubbles cannot be made out"
_FAINT = "a faint or half-erased mark"
_CROSSED = "a mark that is crossed out, or runs outside its bubble"
_PARTIAL = "a bubble that is only partly filled"
_AROUND = "a mark around or beside a bubble"
_DOUBLE = "more than one mark"
_NO_MINUS = "may have a minus sign, as this scan would not show light pencil"


class Reading(NamedTuple):
    """What was read. With a `doubt`, it is only what the field looks like."""

    text: str
    doubt: str = ""

    @property
    def cell(self) -> str:
        return DOUBT + self.text if self.doubt else self.text


class _Spot(NamedTuple):
    """One bubble's symbol and Ink."""

    symbol: str
    mean: float
    peak: float
    cover: float
    spill: float
    line: float
    ring: float
    circle: float


class _Hand(NamedTuple):
    """How one person marks. `firm` is the least darkness of a mark that they mean.

    `stroke` is the ink in a usual mark, if they tick or cross instead of filling.
    """

    firm: float
    stroke: float | None = None


def read_page(view: View, page: Page, geometry: Geometry) -> dict[str, Reading]:
    """A reading for each label, with the id among them if the sheet asks for it."""
    every = geometry.fields(page)
    readings = {field.label: Reading("", "a written answer, to be typed in") for field in every}
    fields = [field for field in every if geometry.shapes[field.shape].groups]
    if not fields:
        return readings
    shapes = [geometry.shapes[field.shape] for field in fields]
    measured = inks.measure(view, fields, geometry)
    if np.mean(np.concatenate([each.ink.ring for each in measured]) < _RING) > 0.3:
        raise Refused("is too blurred, bent or pale to read; scan it again, flat and in focus")
    circle = _CIRCLE if view.has_greys else _BLACK_CIRCLE
    spots = [_spots(shape, each, circle) for shape, each in zip(shapes, measured, strict=True)]
    # The teacher's pen is not the student's.
    hands = {
        is_teacher: _hand(
            spot
            for shape, groups in zip(shapes, spots, strict=True)
            if (shape.kind == "mark") == is_teacher
            for group in groups
            for spot in group
        )
        for is_teacher in (False, True)
    }
    if not view.has_greys:  # What looks like a tick may be all that is left of a pencil fill.
        hands = dict.fromkeys(hands, _Hand(_SOLID))
    page_doubt = "" if view.shows_pencil else _broken_up(spots, shapes, hands[False])
    for field, shape, groups, each in zip(fields, shapes, spots, measured, strict=True):
        hand = hands[shape.kind == "mark"]
        marks = [_read_group(group, hand, shape.kind) for group in groups]
        reading = _JOINERS[shape.kind](marks, each.writing)
        doubt = next((mark.doubt for mark in marks if mark.doubt), reading.doubt)
        # A tick's tail runs between the bubbles, and means nothing there.
        if each.stray > _BETWEEN and not (hand.stroke and reading.text):
            doubt = doubt or _AROUND
        if not view.shows_pencil:
            doubt = doubt or _lost_pencil(reading.text, shape.kind, each.writing)
        readings[field.label] = Reading(reading.text, doubt or page_doubt)
    return readings


def with_sign_doubts(readings: dict[str, Reading], version: Version) -> dict[str, Reading]:
    """For a scan that loses light pencil. A minus sign has no box to be checked against.

    To doubt every unsigned number would doubt most right answers, so only a negative key does.
    """
    doubts = {
        label: Reading(reading.text, reading.doubt or _NO_MINUS)
        for label, slot in version.columns()
        if isinstance(blank := slot.blank, NumberBlank) and min((blank.value, *blank.also)) < 0
        if (reading := readings.get(label)) and not reading.text.startswith("-")
    }
    return readings | doubts


def _broken_up(spots: list[list[list[_Spot]]], shapes: list[Shape], hand: _Hand) -> str:
    """A doubt for the whole page, if black and white has left only parts of many of its marks."""
    groups = (g for each, s in zip(spots, shapes, strict=True) if s.kind != "mark" for g in each)
    doubts = [_doubt(s, hand, "choice") for group in groups for s in group if s.peak > TRACE]
    if sum(doubt not in ("", _CROSSED) for doubt in doubts) > max(2, _BROKEN * len(doubts)):
        return "this scan has broken up the marks; scan the sheet in grey or colour"
    return ""


def _lost_pencil(text: str, kind: Kind, writing: list[float]) -> str:
    """The doubt about an answer that a black-and-white scan may have lost, in whole or in part."""
    if not text:
        return "looks empty, but this scan would not show light pencil"
    # Handwriting that has survived has been checked against the bubbles.
    if kind in ("several", "mark") or (writing and max(writing) < _WRITTEN):
        return "may have another mark, as this scan would not show light pencil"
    return ""


def _spots(shape: Shape, measured: Measured, circle: float) -> list[list[_Spot]]:
    """Each group's bubbles, without those that are plainly empty."""
    values = zip(*(column.tolist() for column in measured.ink), strict=True)
    groups = []
    for group in shape.groups:
        spots = (
            _Spot(b.symbol, *v) for b, v in zip(group, islice(values, len(group)), strict=True)
        )
        plain = (s if s.circle > circle else s._replace(circle=0) for s in spots)
        groups.append(
            [s for s in plain if s.peak > TRACE or s.spill > _STRAY or s.ring < _RING or s.circle]
        )
    return groups


def _hand(spots: Iterable[_Spot]) -> _Hand:
    marks = [spot for spot in spots if spot.peak >= _FIRM]
    if len(marks) < 4:
        return _Hand(max([_SURE, *(_AS_DARK * mark.mean for mark in marks)]))
    strokes = [mark for mark in marks if mark.cover < _FILLED]
    if len(strokes) > 0.7 * len(marks):
        firm = _AS_DARK * median(mark.peak for mark in strokes)
        return _Hand(max(_FIRM, firm), median(mark.mean for mark in strokes))
    return _Hand(max(_FIRM_FILL, _AS_DARK * median(mark.mean for mark in marks)))


def _read_group(spots: list[_Spot], hand: _Hand, kind: Kind) -> Reading:
    darkest = max((spot.peak for spot in spots), default=0)
    # Beside a firm mark, a slight trace is a clean erasure. A tick-all has no such contrast.
    least = _RUBBED_OUT * darkest if darkest >= hand.firm and kind != "several" else 0
    marks = [spot for spot in spots if spot.peak > max(TRACE, least)]
    doubts = [_HIDDEN for spot in spots if spot.ring < _RING]
    doubts += filter(None, (_doubt(mark, hand, kind) for mark in marks))
    if len(marks) > 1 and kind != "several":
        doubts.append(_DOUBLE)
    is_circled = any(spot.circle > least / 2 for spot in spots if spot not in marks)
    if is_circled or (not marks and spots and kind in ("choice", "several", "mark")):
        doubts.append(_AROUND)
    return Reading(",".join(mark.symbol for mark in marks), doubts[0] if doubts else "")


def _doubt(mark: _Spot, hand: _Hand, kind: Kind) -> str:
    if mark.peak < hand.firm:
        return _FAINT
    if hand.stroke is None:
        if mark.spill > max(0.1, 0.25 * mark.mean):
            return _CROSSED
        return _PARTIAL if mark.cover < _FILLED else _FAINT if mark.mean < hand.firm else ""
    if kind == "several":
        return "a tick or a cross, which could mean yes or no"
    if mark.line > max(0.1, 0.45 * mark.peak):
        return _CROSSED
    return "" if 0.6 < mark.mean / hand.stroke < 1.45 else "a mark unlike this student's others"


def _choice(marks: list[Reading], _: list[float]) -> Reading:
    return Reading(marks[0].text)


def _teachers_mark(marks: list[Reading], _: list[float]) -> Reading:
    text = "".join(map(_column, marks)).replace("_", "")
    return Reading("0" + text if text.startswith(".") else text)


def _column(mark: Reading) -> str:
    return f"[{mark.text}]" if "," in mark.text else mark.text or "_"


def _digits(marks: list[Reading], writing: list[float], form: str) -> Reading:
    sign, columns = marks[: -len(writing)], marks[-len(writing) :]
    text = "".join(mark.text for mark in sign) + "".join(map(_column, columns)).strip("_")
    if any(ink > _WRITTEN and not c.text for ink, c in zip(writing, columns, strict=True)):
        return Reading(text, "writing in a box with no bubble filled below it")
    digits = [ink for ink, c in zip(writing, columns, strict=True) if c.text.isdigit()]
    if digits and max(digits) > _WRITTEN and min(digits) < TRACE:
        return Reading(text, "a bubble below an empty box, when the other digits are written")
    if "_" in text:
        return Reading(text, "an empty column between the digits")
    return Reading(text, "" if re.fullmatch(form, text) else "not a number")


def _number(marks: list[Reading], writing: list[float]) -> Reading:
    return _digits(marks, writing, r"(-?([0-9]+\.?[0-9]*|\.[0-9]+)(e-?[0-9]+)?)?")


def _id(marks: list[Reading], writing: list[float]) -> Reading:
    reading = _digits(marks, writing, "[0-9]*")
    return reading if reading.cell else Reading("", "no id is filled in")


_JOINERS: dict[Kind, Callable[[list[Reading], list[float]], Reading]] = {
    "choice": _choice,
    "several": _choice,
    "number": _number,
    "id": _id,
    "mark": _teachers_mark,
}
