"""A number, with the table of exact intervals that marks it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Literal, TypeAlias

from quizgen.items import decimals
from quizgen.items.blanks.base import BaseBlank
from quizgen.items.decimals import Number, unit_in
from quizgen.items.document import Inlines
from quizgen.items.exact import Exact
from quizgen.items.numerals import Reading, read_numeral
from quizgen.items.reply_rules import COMPILED, LONGEST_NUMBER, MESSAGES, Unreadable, tidy
from quizgen.items.units import with_unit, without_unit

PLAIN_POWERS = range(-4, 7)  # of ten; past them, a number is written as 6.02e23
_REPLIES_KEPT = 1 << 13  # A class types the same numbers again and again, whatever its versions.

# A percent is a proportion that is asked for as a percentage. Its values are held as proportions.
Form: TypeAlias = Literal["count", "proportion", "percent", "number"]
Interval: TypeAlias = tuple[Exact, Exact]
# Gives the value of a student's arithmetic, such as "43/(43+9)", or None if it is not that.
Calculate: TypeAlias = Callable[[str], Fraction | None]


@dataclass(frozen=True, slots=True)
class Precision:
    """How close a reply must be. `places` counts in the value: 80.0% has three."""

    places: int
    figures: int | None = None
    tolerance: Fraction | None = None
    relative: bool = False


def written(value: Number, form: Form, precision: Precision) -> str:
    """A value as the key writes it. A count that is given for a proportion stays a count."""
    if form in ("proportion", "percent") and value.denominator == 1 and value > 1:
        return str(value)
    if form == "percent":
        hundredths = Precision(precision.places - 2, precision.figures)
        return written(value * 100, "number", hundredths) + "%"
    if not precision.figures:
        return decimals.fixed(value, precision.places)
    digits, power = decimals.scientific(value, precision.figures)
    if power not in PLAIN_POWERS:
        return f"{digits}e{power}"
    return decimals.fixed(value, precision.figures - 1 - power)


@dataclass(frozen=True, slots=True)
class Outcome:
    """A row of a marking table: what a reply earns inside any of these closed intervals.

    `short` holds those of its single values that count only when they are typed with fewer places
    than were asked for: 0.84 is 0.835 rounded short, and 0.840 is not.
    """

    intervals: tuple[Interval, ...]
    credit: Exact
    slip: str | None = None
    feedback: Inlines = ()
    short: tuple[Exact, ...] = ()

    @property
    def middle(self) -> Fraction:
        """The middle of the first interval: for a slip, its exact value."""
        low, high = self.intervals[0]
        return (low + high) / 2


@dataclass(frozen=True, slots=True)
class Carry:
    """An answer as an expression of earlier blanks alone. `uses` gives each name's blank.

    `with_rounded_steps` is the same as a student works it, if that may differ. With `reads_a_cell`
    it only repeats one cell of a table. `with_tables` have their constants from printed tables.
    """

    formula: str
    uses: tuple[tuple[str, int], ...]
    with_rounded_steps: str = ""
    reads_a_cell: bool = False
    with_tables: tuple[str, ...] = ()

    @property
    def formulas(self) -> list[str]:
        return [each for each in (self.formula, self.with_rounded_steps, *self.with_tables) if each]


@dataclass(frozen=True, slots=True)
class NumberBlank(BaseBlank):
    """The first row of `table` that holds the reply decides its mark.

    With `either_form`, a bare number may be a proportion or a percentage, whichever was asked.
    With `strict`, only the key in the form asked for is right. `also` are further right numbers,
    each with a row of its own after the key's.
    """

    form: Form
    value: Exact
    key: str
    precision: Precision
    table: tuple[Outcome, ...]
    either_form: bool = False
    unit: str = ""
    carry: Carry | None = None
    label: Inlines = ()
    also: tuple[Fraction, ...] = ()
    strict: bool = False
    kind: Literal["number"] = "number"

    @property
    def answer_text(self) -> Inlines:
        keys = (self.key, *map(self.written, self.also))
        return (" or ".join(with_unit(key, self.unit) for key in dict.fromkeys(keys)),)

    @property
    def slips(self) -> list[str]:
        return [row.slip for row in self.table if row.slip]

    def written(self, value: Number) -> str:
        """Any value, in the form and to the precision of the key."""
        return written(value, self.form, self.precision)

    def read(self, reply: str, calculate: Calculate) -> list[Reading]:
        """What the reply may mean, the form that was asked for first."""
        if len(reply) > LONGEST_NUMBER:
            raise Unreadable(MESSAGES["too_long"])
        *working, last = _sides(reply)
        try:
            answer = _side(last, self.unit, self.form)
        except Unreadable:
            if self.unit and COMPILED["latin_letter"].search(last):
                raise Unreadable(MESSAGES["unit"].format(unit=self.unit)) from None
            if calculate(last) is not None and COMPILED["operation"].search(last):
                raise Unreadable(MESSAGES["not_worked_out"]) from None
            raise
        for side in working:
            _check_working(side, answer, self, calculate)
        if self.form in ("count", "number"):
            _reject_ambiguous_reply(self, last, answer.value)
            return [answer]
        if not answer.bare:
            return [answer]
        percent = _as_percentage(last, self.unit, self.form)
        forms = [percent, answer] if self.form == "percent" else [answer, percent]
        return forms if self.either_form else forms[:1]

    def is_as_asked(self, reading: Reading) -> bool:
        """Whether it is a decimal, and a percentage only if one was asked for."""
        return reading.bare or (reading.places is not None and self.form == "percent")

    def check_places(self, reading: Reading) -> None:
        """3 for 3.00 may be the student's slip, or a spreadsheet may have dropped the zeros."""
        typed, asked = reading.places or 0, self.precision.places
        if self.form != "count" and typed != asked and max(typed, asked) > 0:
            raise Unreadable(MESSAGES["other_notation"])


@lru_cache(maxsize=_REPLIES_KEPT)
def _sides(reply: str) -> tuple[str, ...]:
    """The pieces between the equals signs of "recall = 43/52 = 0.827 (3 d.p.)"."""
    text = tidy(reply)
    for name in ("lead", "full_stop", "note"):
        text = COMPILED[name].sub("", text, count=1)
    text = COMPILED["restated"].sub(r"\1 = \2", text)
    return tuple(COMPILED["equals"].split(text))


@lru_cache(maxsize=_REPLIES_KEPT)
def _side(text: str, unit: str, form: Form) -> Reading:
    text = COMPILED["over"].sub("/", without_unit(text, unit))
    return read_numeral(COMPILED["percent"].sub("%", text), form == "count")


@lru_cache(maxsize=_REPLIES_KEPT)
def _as_percentage(text: str, unit: str, form: Form) -> Reading:
    return _side(text, unit, form).hundredth


def _check_working(side: str, answer: Reading, blank: NumberBlank, calculate: Calculate) -> None:
    """What stands before the answer must be a label, or else have the answer's value."""
    try:
        step = _side(side, blank.unit, blank.form)
    except Unreadable:
        if not COMPILED["more_than_a_label"].search(COMPILED["digit_in_a_formula"].sub("", side)):
            return
        if (value := calculate(side)) is None:
            raise
        step = Reading(value, bare=False)
    units = [unit_in(each.places) for each in (step, answer) if each.places is not None]
    values = [step.value]
    if not answer.bare and step.places is None:
        values.append(step.value / 100)  # A calculation that ends in "× 100" gives the percentage.
    if blank.unit == "%":
        values.append(step.value * 100)
    if not any(v == answer.value or abs(v - answer.value) < max(units, default=0) for v in values):
        raise Unreadable(MESSAGES["sides_differ"])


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
