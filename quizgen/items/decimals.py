"""Rounding exact numbers and writing them as decimals. Halves round away from zero."""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from typing import TypeAlias

Number: TypeAlias = int | Fraction

_LONGEST_EXACT = 12  # significant figures that are printed in full
_RAISED = str.maketrans("0123456789-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻")


def is_between(value: Number, low: Number, high: Number) -> bool:
    """`low <= value <= high`, in integers, which is several times as fast."""
    top, bottom = value.as_integer_ratio()
    low_top, low_bottom = low.as_integer_ratio()
    if top * low_bottom < low_top * bottom:
        return False
    high_top, high_bottom = high.as_integer_ratio()
    return top * high_bottom <= high_top * bottom


def sort_key(value: Number) -> tuple[int, Number]:
    """It orders numbers as they order themselves, but most often by an integer, which is faster."""
    top, bottom = value.as_integer_ratio()
    return (top << 64) // bottom, value


def extremes(values: Iterable[Number]) -> tuple[Number, Number]:
    keys = list(map(sort_key, values))
    return min(keys)[1], max(keys)[1]


def unit_in(places: int) -> Fraction:
    """One unit in the given decimal place. Negative places lie left of the point."""
    return from_units(1, places)


def _units(signed: int, bottom: int, places: int, round_up: bool = True) -> int:
    """The quotient as a whole number of units in this place."""
    top = abs(signed)
    if places >= 0:
        top *= 10**places
    else:
        bottom *= 10**-places
    units: int = (2 * top + bottom) // (2 * bottom) if round_up else top // bottom
    return -units if signed < 0 else units


@lru_cache(maxsize=1 << 15)  # Most results are one of the proportions to two or three places.
def from_units(units: int, places: int) -> Fraction:
    """So many units in this decimal place."""
    return Fraction(units, 10**places) if places >= 0 else Fraction(units * 10**-places)


def rounded(value: Number, places: int) -> Fraction:
    top, bottom = value.as_integer_ratio()
    return from_units(_units(top, bottom, places), places)


def rounded_quotient(top: int, bottom: int, places: int) -> Fraction:
    return from_units(_units(top, bottom, places), places)


def cut_off(value: Number, places: int) -> Fraction:
    return from_units(_units(*value.as_integer_ratio(), places, round_up=False), places)


def magnitude(value: Number) -> int:
    """The power of ten of the first significant figure: 2 for 345, -3 for 0.004, 0 for 0."""
    top, bottom = value.as_integer_ratio()
    if not (top := abs(top)):
        return 0
    power = len(str(top)) - len(str(bottom))
    reaches = top >= bottom * 10**power if power >= 0 else top * 10**-power >= bottom
    return power if reaches else power - 1


def places_for_figures(value: Number, figures: int) -> int:
    """The decimal place of the last figure when `value` is rounded to so many figures."""
    return figures - 1 - magnitude(rounded(value, figures - 1 - magnitude(value)))


def places_to_show(value: Number, least: int, proportion: bool = False) -> int:
    """`least` places, or more until the value (and a proportion's complement) has two figures."""
    top, bottom = value.as_integer_ratio()
    for side in (top, bottom - top) if proportion else (top,):
        while side and abs(_units(side, bottom, least)) < 10:
            least += 1
    return least


def as_noted(value: Number, places: int) -> Fraction:
    """A step of the working as a student writes it down: to these places, but two figures."""
    return rounded(value, places_to_show(value, places, is_between(value, 0, 1)))


def fixed(value: Number, places: int) -> str:
    top, bottom = value.as_integer_ratio()
    units = _units(top, bottom, places)
    if places <= 0:
        return str(units * 10**-places)
    digits = str(abs(units)).rjust(places + 1, "0")
    return f"{'-' if units < 0 else ''}{digits[:-places]}.{digits[-places:]}"


def scientific(value: Number, figures: int) -> tuple[str, int]:
    """The digits and the power of ten: ("6.02", 23)."""
    power = figures - 1 - places_for_figures(value, figures)
    return fixed(value * unit_in(power), figures - 1), power


def raised(power: int | str) -> str:
    """A power in superscript digits, for plain text: ⁻³."""
    return str(power).translate(_RAISED)


def exact_places(value: Number) -> int | None:
    """The places that write the value in full, or None if that would be long or endless."""
    if (bottom := value.denominator) == 1:
        return 0
    most = _LONGEST_EXACT - 1 - magnitude(value)
    if most <= 0 or 10**most % bottom:
        return None
    places = 1
    while 10**places % bottom:
        places += 1
    return places


def natural(value: Number) -> str:
    """As a person would write it: in full if that is short, or else to about three places."""
    if type(value) is int:
        return str(value)
    places = exact_places(value)
    return fixed(value, places_to_show(value, 3) if places is None else places)


def marks_text(marks: Number) -> str:
    """Marks and scores: 2, 1.5, 0.33."""
    return str(marks.numerator) if marks.denominator == 1 else natural(rounded(marks, 2))
