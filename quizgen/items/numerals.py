"""Reading a number as people write it: 0.75, 3/4, 75%, 1,200 or 6 × 10^23."""

from __future__ import annotations

import re
from fractions import Fraction
from typing import NamedTuple

from quizgen.items.decimals import from_units
from quizgen.items.reply_rules import COMPILED, LONGEST_NUMBER, MESSAGES, Unreadable, tidy
from quizgen.items.units import without_unit


class Reading(NamedTuple):
    """`bare` is false for a fraction or a percentage, which say for themselves what they are.

    `places` is that of the last figure typed: 2 for 0.84 and 84%, and None for a fraction.
    """

    value: Fraction
    bare: bool
    places: int | None = None

    @property
    def hundredth(self) -> Reading:
        top, bottom = self.value.as_integer_ratio()
        places = None if self.places is None else self.places + 2
        return Reading(Fraction(top, 100 * bottom), False, places)

    def is_short_of(self, asked: int) -> bool:
        """Whether it has fewer places than were asked for. The zeros of 1200 may not count."""
        return self.places is not None and (self.places < asked or self.places <= 0)


def read_number(reply: str, unit: str = "") -> Reading:
    """A number alone, with or without its unit."""
    if len(reply) > LONGEST_NUMBER:
        raise Unreadable(MESSAGES["too_long"])
    return read_numeral(without_unit(tidy(reply).removeprefix("=").strip(), unit), count=False)


def value_if_number(text: str, unit: str = "") -> Fraction | None:
    try:
        return read_number(text, unit=unit).value
    except Unreadable:
        return None


def read_numeral(text: str, count: bool) -> Reading:
    """Text that is already tidy, and has no unit."""
    if text.endswith("%"):
        return _number_or_fraction(text[:-1].strip(), count).hundredth
    return _number_or_fraction(text, count)


def _number_or_fraction(text: str, count: bool) -> Reading:
    if mixed := COMPILED["mixed"].search(text):
        sign, whole, top, bottom = mixed.groups()
        if int(top) < int(bottom):
            if len(top) == 3:  # In 1 200/300 the space may mark thousands.
                raise _not_a_number(count)
            size = int(whole) + Fraction(int(top), int(bottom))
            return Reading(-size if sign == "-" else size, bare=False)
    above, slash, below = text.partition("/")
    if not slash:
        return _decimal(text, count)
    if not (divisor := _decimal(below, count).value):
        raise Unreadable(MESSAGES["over_zero"])
    return Reading(_decimal(above, count).value / divisor, bare=False)


def _decimal(text: str, count: bool) -> Reading:
    text = text.strip()
    sign = -1 if text.startswith("-") else 1
    digits = text[1:].lstrip() if text.startswith(("-", "+")) else text
    exponent = 0
    if power := COMPILED["power"].search(digits):
        is_power_of_ten = digits.startswith("10") and not power.start()
        digits, exponent = "1" if is_power_of_ten else digits[: power.start()], int(power[1])
    units, decimals = _split(digits, count)
    places = len(decimals) - exponent
    return Reading(from_units(sign * int(units + decimals), places), True, places)


def _split(digits: str, count: bool) -> tuple[str, str]:
    """The digits before and after the decimal mark."""
    lone = COMPILED["one_group"].search(digits)
    if lone and lone[1] == "," and not count:
        readings = {"thousands": digits.replace(",", ""), "decimal": digits.replace(",", ".")}
        raise Unreadable(MESSAGES["comma"].format(typed=digits, **readings))
    grouped = COMPILED["grouped"].search(digits)
    if grouped and not (lone and lone[1] == ".") and grouped[4] != (grouped[2] or grouped[3]):
        return re.sub("[^0-9]", "", grouped[1]), grouped[5] or ""
    if (simple := COMPILED["plain"].search(digits)) and (simple[1] or simple[2]):
        return simple[1], simple[2] or ""
    raise _not_a_number(count)


def _not_a_number(count: bool) -> Unreadable:
    return Unreadable(MESSAGES["not_a_count" if count else "not_a_number"])
