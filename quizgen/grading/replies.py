"""Reading a number as people write it. This is apart from marking, so a typo is not a mistake."""

from __future__ import annotations

import re
import unicodedata
from fractions import Fraction
from typing import NamedTuple

from quizgen.errors import QuizError
from quizgen.expressions.arguments import number
from quizgen.expressions.expression import Expression
from quizgen.expressions.scope import Scope
from quizgen.expressions.values import Undefined
from quizgen.grading.reply_rules import COMPILED, LONGEST_NUMBER, MESSAGES, Unreadable, tidy
from quizgen.grading.units import squeezed, unit_spellings
from quizgen.items.blanks import NumberBlank, Precision
from quizgen.items.decimals import unit_in

__all__ = [
    "Reading",
    "Unreadable",
    "check_places",
    "folded",
    "is_as_asked",
    "meanings",
    "read_number",
]


class Reading(NamedTuple):
    """`bare` is false for a fraction or a percentage, which say for themselves what they are.

    `places` is that of the last figure typed: 2 for 0.84 and 84%, and None for a fraction.
    """

    value: Fraction
    bare: bool
    places: int | None = None

    @property
    def hundredth(self) -> Reading:
        return Reading(self.value / 100, False, None if self.places is None else self.places + 2)

    def is_short_of(self, precision: Precision) -> bool:
        """Whether it has fewer places than were asked for. The zeros of 1200 may not count."""
        return self.places is not None and (self.places < precision.places or self.places <= 0)


def read_number(reply: str, count: bool = False, unit: str = "") -> Reading:
    """A number alone, with or without its unit."""
    if len(reply) > LONGEST_NUMBER:
        raise Unreadable(MESSAGES["too_long"])
    return _number(_without_unit(tidy(reply).removeprefix("=").strip(), unit), count)


def meanings(blank: NumberBlank, reply: str) -> list[Reading]:
    """What the reply may mean, the form that was asked for first."""
    if len(reply) > LONGEST_NUMBER:
        raise Unreadable(MESSAGES["too_long"])
    *working, last = _sides(tidy(reply))
    try:
        answer = _side(last, blank)
    except Unreadable:
        if blank.unit and re.search("[A-Za-z]", last):
            raise Unreadable(MESSAGES["unit"].format(unit=blank.unit)) from None
        if _calculated(last) is not None and re.search(r"[0-9)] ?[-+*×x·^(]", last):
            raise Unreadable(MESSAGES["not_worked_out"]) from None
        raise
    for side in working:
        _check_working(side, answer, blank)
    if blank.form in ("count", "number"):
        _reject_ambiguous_reply(blank, last, answer.value)
        return [answer]
    if not answer.bare:
        return [answer]
    forms = [answer.hundredth, answer] if blank.form == "percent" else [answer, answer.hundredth]
    return forms if blank.either_form else forms[:1]


def is_as_asked(blank: NumberBlank, reading: Reading) -> bool:
    """Whether it is a decimal, and a percentage only if one was asked for."""
    return reading.bare or (reading.places is not None and blank.form == "percent")


def check_places(blank: NumberBlank, reading: Reading) -> None:
    """3 for 3.00 may be the student's slip, or a spreadsheet may have dropped the zeros."""
    typed, asked = reading.places or 0, blank.precision.places
    if blank.form != "count" and typed != asked and max(typed, asked) > 0:
        raise Unreadable(MESSAGES["other_notation"])


def folded(text: str) -> str:
    """Text without its case and spacing."""
    text = unicodedata.normalize("NFKC", text).casefold().replace("’", "'").replace("−", "-")
    return "".join(text.split())


def _sides(text: str) -> list[str]:
    """The pieces between the equals signs of "recall = 43/52 = 0.827 (3 d.p.)"."""
    for name in ("lead", "full_stop", "note"):
        text = COMPILED[name].sub("", text, count=1)
    text = COMPILED["restated"].sub(r"\1 = \2", text)
    return COMPILED["equals"].split(text)


def _side(text: str, blank: NumberBlank) -> Reading:
    text = COMPILED["over"].sub("/", _without_unit(text, blank.unit))
    return _number(COMPILED["percent"].sub("%", text), blank.form == "count")


def _check_working(side: str, answer: Reading, blank: NumberBlank) -> None:
    """What stands before the answer must be a label, or else have the answer's value."""
    try:
        step = _side(side, blank)
    except Unreadable:
        if not COMPILED["more_than_a_label"].search(COMPILED["digit_in_a_formula"].sub("", side)):
            return
        if (value := _calculated(side)) is None:
            raise
        step = Reading(value, bare=False)
    units = [unit_in(each.places) for each in (step, answer) if each.places is not None]
    # A calculation that ends in "× 100" gives the percentage itself.
    values = (
        [step.value] if answer.bare or step.places is not None else [step.value, step.value / 100]
    )
    if blank.unit == "%":
        values.append(step.value * 100)
    if not any(v == answer.value or abs(v - answer.value) < max(units, default=0) for v in values):
        raise Unreadable(MESSAGES["sides_differ"])


def _calculated(text: str) -> Fraction | None:
    if not COMPILED["arithmetic"].search(text) or COMPILED["two_signs"].search(text):
        return None
    try:
        return Fraction(number(Expression(re.sub("[xX]", "*", text), {})(Scope())))
    except (QuizError, Undefined):
        return None


def _reject_ambiguous_reply(blank: NumberBlank, typed: str, value: Fraction) -> None:
    """These may be the key in another notation, so they are neither wrong nor right."""
    is_thousandth = value and value * 1000 == blank.value
    if is_thousandth and COMPILED["thousands_point"].search(typed):
        raise Unreadable(MESSAGES["point"])  # Much of the world writes 1200 as 1.200.
    # An author may ask "what percentage", and multiply by 100 themselves.
    is_percentage = typed.endswith("%") or COMPILED["percent"].search(typed)
    if is_percentage and not blank.unit and abs(blank.value) > 1:
        low, high = blank.table[0].intervals[0]
        if low <= value * 100 <= high:
            raise Unreadable(MESSAGES["percent_sign"])


def _without_unit(text: str, unit: str) -> str:
    spellings = unit_spellings(unit)
    for spelling in spellings:
        for length in range(1, min(len(text), 2 * len(spelling) + 2)):
            if squeezed(text[-length:]) == spelling:
                return text[:-length].strip()
    if unit and unicodedata.category(unit[-1]) == "Sc":  # A currency may come first.
        for spelling in spellings:
            if spelling in text:
                return text.replace(spelling, "", 1).strip()
    return text


def _number(text: str, count: bool) -> Reading:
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
    return Reading(sign * int(units + decimals) * unit_in(places), True, places)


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
