"""The rows of another program's numerical question as the keys of a number."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from quizgen.exchange.found import Answer, Found, LeftOut, Text
from quizgen.grading.replies import Unreadable, read_number
from quizgen.grading.tables import SLIP_LEAD
from quizgen.items import decimals

_MOST_PLACES = 20


class _Row(NamedTuple):
    value: Fraction
    margin: Fraction
    answer: Answer

    def covers(self, other: _Row) -> bool:
        return abs(other.value - self.value) + other.margin <= self.margin


def _number(text: str) -> Fraction:
    try:
        return read_number(text).value
    except Unreadable as advice:
        raise LeftOut(f'"{text}" is not clear as a number. {advice}') from None


def _shown(value: Fraction) -> str:
    number = (Decimal(value.numerator) / value.denominator).normalize()
    return f"{number:f}" if -10 < number.adjusted() < 16 else f"{number:e}".replace("+", "")


def number_form(
    answers: Sequence[Answer], unit: str, found: Found, line: Callable[[Text], str]
) -> dict[str, object]:
    rows = [
        _Row(_number(answer.text.source), abs(_number(answer.margin or "0")), answer)
        for answer in answers
        if answer.text.source != "*"
    ]
    rights = [row for row in rows if row.answer.percent >= 100]
    if not rights or any(a.text.source == "*" and a.percent >= 100 for a in answers):
        raise LeftOut("it has no one number that earns full marks")
    if any(a.feedback.source and (a.percent >= 100 or a.text.source == "*") for a in answers):
        found.change("its feedback for the right number, or for any other, is left out")
    if len({row.value for row in rights}) > 1 and not any(row.margin for row in rights):
        found.change(
            "it has several right numbers, which must now be typed just as they are listed"
        )
        return {"accept": list(dict.fromkeys(_shown(row.value) for row in rights))}
    is_percent = unit == "%" and 0 <= rights[0].value <= 100
    scale = 100 if is_percent else 1
    value, form = _rounded(rights, scale, found) or _within(rights)
    others = [row for row in rows if row.answer.percent < 100]
    if form.keys() & {"decimals", "sigfigs"}:  # These bring their own rows for rounding.
        others = [row for row in others if row.margin]
    if any(row.answer.percent > 0 for row in others):
        found.change("numbers that earned part marks now earn none")
    if any(row.answer.feedback.source and abs(row.value - value) < row.margin for row in others):
        found.change("its feedback for a nearly right number is left out")
    slips = [
        {"value": _shown(row.value / scale), "say": say.removeprefix(SLIP_LEAD)}
        for row in others
        if abs(row.value - value) >= row.margin and (say := line(row.answer.feedback))
    ]
    form |= {"percent": "true"} if is_percent else {"unit": unit}
    return {"answer": _shown(value / scale), **form, "slips": slips}


def _within(rights: list[_Row]) -> tuple[Fraction, dict[str, object]]:
    """One value and tolerance that take in all the right rows."""
    ends = sorted((row.value - row.margin, row.value + row.margin) for row in rights)
    low, high = ends[0]
    for start, end in ends[1:]:
        if start > high:
            raise LeftOut("it has several separate ranges of right numbers")
        high = max(high, end)
    value = (low + high) / 2
    is_count = low == high and value.denominator == 1
    return value, {} if is_count else {"tolerance": _shown(high - value)}


def _rounded(
    rights: list[_Row], scale: int, found: Found
) -> tuple[Fraction, dict[str, object]] | None:
    """A key, and then the range around the exact value, as export writes them."""
    if len(rights) < 2 or rights[0].margin or not rights[1].covers(rights[0]):
        return None
    key, band, *more = rights
    places = len(key.answer.text.source.partition(".")[2])
    coarse = -decimals.magnitude(2 * band.margin)
    if coarse < 0 and decimals.rounded(band.value, coarse) == key.value != band.value:
        places = coarse  # In 12000, the zeros may not count.
    form: dict[str, object] = {"decimals": str(places)}
    in_figures = "significant figure" in found.text.source
    if in_figures and found.kind == "cloze" and 0 <= places <= _MOST_PLACES:
        found.change("its gaps now ask for decimal places, to the same precision")
    elif in_figures or not 0 <= places <= _MOST_PLACES:
        form = {"sigfigs": str(decimals.magnitude(key.value) + 1 + places)}
    if 2 * band.margin != decimals.unit_in(places) or (not places and band.value == key.value):
        form["tolerance"] = _shown(band.margin)
    twin = band.margin * (100 if scale == 1 else Fraction(1, 100))
    if (first := next((n for n, row in enumerate(more) if row.margin == twin), None)) is not None:
        more = more[:first]  # The same rows again, as a percentage or as a proportion.
        form |= {"proportion": "true"} if scale == 1 and 0 <= band.value <= 1 else {}
    if wider := [row for row in more if not band.covers(row)]:
        reach = max(abs(row.value - band.value) + row.margin for row in wider)
        tolerance = decimals.cut_off(reach, places + 1) + decimals.unit_in(places + 1)
        form["tolerance"] = _shown(tolerance)
        found.change(f"its right ranges are now one, within {form['tolerance']} of the answer")
    return band.value, form
