"""The marking table of a number: every rule about its value, written out as intervals."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from quizgen.expressions.values import Derivation, Undefined
from quizgen.grading import precision as precisions
from quizgen.grading.precision import band, is_proportion
from quizgen.items import decimals
from quizgen.items.blanks import Form, Interval, NumberBlank, Outcome, Precision
from quizgen.items.decimals import Number
from quizgen.items.document import Inlines

FULL, HALF, NONE = Fraction(1), Fraction(1, 2), Fraction(0)
ROUNDING = "rounding"
SLIP_LEAD = "You may have made this slip: "  # before an author's own words

# Below this, 1 could be 1% or everything, so a bare number is read only in the form asked for.
_EITHER_FORM_FROM = Fraction(2, 100)
_MOST_ROUNDED_INPUTS = 6
_CUT_OFF = "You may have cut the number off instead of rounding it."
_TOO_SHORT = "You may have rounded to fewer places than the question asks for."


class Diagnosis(NamedTuple):
    """A wrong value, and what to tell the student who gives it."""

    name: str
    value: Number
    feedback: Inlines


def number_blank(
    value: Number,
    form: Form,
    precision: Precision,
    slips: Iterable[Diagnosis] = (),
    derivation: Derivation | None = None,
    unit: str = "",
) -> NumberBlank:
    right = [band(value, form, precision)]
    if derivation and form != "count":
        followed = (band(v, form, precision) for v in _from_rounded(derivation, form, precision))
        right = _merged([*right, *followed])
    table = [Outcome(tuple(right), FULL)]
    rounds = form != "count" and precision.tolerance is None
    shorter = _shorter_places(value, precision) if rounds else ()
    cut = [decimals.cut_off(value, precision.places)] if rounds else []
    table += _rounding_rows(cut, HALF, _CUT_OFF, form, table)
    short = [decimals.rounded(value, places) for places in shorter]
    table += _rounding_rows(short, HALF, _TOO_SHORT, form, table)
    table += _slip_rows(slips, form, precision, table[0], rounds)
    cut_and_short = [decimals.cut_off(value, places) for places in shorter]
    table += _rounding_rows(cut_and_short, NONE, _CUT_OFF, form, table)
    return NumberBlank(
        form,
        Fraction(value),
        precisions.written(value, form, precision),
        precision,
        tuple(table),
        either_form=is_proportion(form) and value >= _EITHER_FORM_FROM,
        unit=unit,
    )


def holds(outcome: Outcome, value: Number) -> bool:
    top, bottom = value.as_integer_ratio()  # Several times quicker than Fraction's <=.
    for low, high in outcome.intervals:
        (a, b), (c, d) = low.as_integer_ratio(), high.as_integer_ratio()
        if a * bottom <= top * b and top * d <= c * bottom:
            return True
    return False


def look_up(table: Iterable[Outcome], value: Number) -> Outcome | None:
    return next((outcome for outcome in table if holds(outcome, value)), None)


def _from_rounded(derivation: Derivation, form: Form, precision: Precision) -> Iterator[Number]:
    """The results of working from the inputs, each exact or rounded to the places asked.

    A student who keeps a place or two more must not fare worse than one who does not.
    """
    exact, kept = derivation.inputs, range(precision.places, precision.places + 3)
    routes = [tuple(decimals.as_noted(value, places) for value in exact) for places in kept]
    if len(exact) <= _MOST_ROUNDED_INPUTS:
        routes = [*routes[1:], *product(*zip(exact, routes[0], strict=True))]
    results = (
        [result for places in kept for result in derivation.also(places)] if derivation.also else []
    )
    for inputs in dict.fromkeys(routes):
        with suppress(Undefined):
            results.append(derivation.combine(inputs))
    for result in results:
        typed = decimals.rounded(result, precision.places)
        if typed and not (is_proportion(form) and typed == 1):
            yield result


def _merged(intervals: list[Interval]) -> list[Interval]:
    merged: list[Interval] = []
    for low, high in sorted(intervals):
        if merged and low <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(high, merged[-1][1])
        else:
            merged.append((low, high))
    return merged


def _shorter_places(value: Number, precision: Precision) -> range:
    """The places, fewer than were asked for, at which the value keeps two figures."""
    fewest = 1 - decimals.magnitude(value)
    return range(fewest if precision.figures else max(fewest, 0), precision.places)


def _rounding_rows(
    values: list[Fraction], credit: Fraction, feedback: str, form: Form, table: list[Outcome]
) -> list[Outcome]:
    points: list[Interval] = []
    for value in values:
        says_nothing = not value or (is_proportion(form) and value == 1)
        if not says_nothing and (value, value) not in points and not look_up(table, value):
            points.append((value, value))
    return [Outcome(tuple(points), credit, ROUNDING, (feedback,))] if points else []


def _slip_rows(
    slips: Iterable[Diagnosis], form: Form, precision: Precision, right: Outcome, rounds: bool
) -> list[Outcome]:
    rows, seen = [], set()
    for slip in slips:
        shown = precisions.as_asked(slip.value, precision)
        if shown.as_integer_ratio() in seen or holds(right, slip.value) or holds(right, shown):
            continue
        seen.add(shown.as_integer_ratio())  # A Fraction is slow to hash.
        intervals = [band(slip.value, form, precision)]
        # Students who slip often round short as well, most of them to two figures.
        for places in _shorter_places(slip.value, precision)[:1] if rounds else ():
            if (short := decimals.rounded(slip.value, places)) != shown:
                intervals.append((short, short))
        rows.append(Outcome(tuple(intervals), NONE, slip.name, slip.feedback))
    return rows
