"""Wrong options for a number, chosen so that the options alone do not give the key away."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import chain, islice

from quizgen.expressions.stream import Stream
from quizgen.grading.precision import as_asked, is_proportion
from quizgen.grading.tables import ROUNDING, SLIP_LEAD, WordedSlip, look_up
from quizgen.items import decimals
from quizgen.items.blanks import NumberBlank, Option
from quizgen.items.units import with_unit
from quizgen.subjects import SLIPS

_TRY_THIS = "Go through the calculation a step at a time, and check each number that goes in."
TOO_LOW, TOO_HIGH = f"This is too low. {_TRY_THIS}", f"This is too high. {_TRY_THIS}"

# A pair such as x and 1 - x tells a student that one of the two is the key.
_TELLTALE = [name for name, kind in SLIPS.items() if kind.points_to_the_key]
_TELLTALE_ONE_IN = 10
_SPARE = 3  # made-up values, for those that turn out to be unfair
_REACH = Fraction(1, 4)  # how far from a proportion a made-up value may lie
_PROPORTIONS_APART = Fraction(2, 100)  # or less, where the key is near 0 or 1


def as_options(
    blank: NumberBlank, slips: Sequence[WordedSlip], count: int, stream: Stream
) -> list[Option]:
    """The key and up to `count` wrong values, in rising order.

    `slips` come likeliest first, and each side of the key takes its own in that order. The key's
    rank is uniform among those that leave room for the author's slips.
    """
    key = as_asked(blank.value, blank.precision)
    offers_telltale = stream.below(_TELLTALE_ONE_IN) == 0
    named: dict[Fraction, WordedSlip] = {}
    for slip in slips:
        named.setdefault(as_asked(slip.value, blank.precision), slip)
    own = {value for value, slip in named.items() if slip.feedback[:1] == (SLIP_LEAD,)}
    # A count's complement tells nothing, as the total is not among the options.
    hidden = () if offers_telltale or blank.form == "count" else _TELLTALE
    barred = {value for value, slip in named.items() if slip.name in hidden} - own
    gap = least_gap(blank)

    def side(sign: int) -> list[Fraction]:
        slipped = [v for v in named if (v > key if sign > 0 else v < key) and v not in barred]
        near = _nearby(blank, sign, count, stream)
        if is_proportion(blank.form):
            # One comes early that is close, or the key would be the last before a wide gap.
            close = [value for value in slipped if abs(value - key) <= _REACH]
            at = max(1, len(own.intersection(slipped)))
            slipped[at:at] = close[:1] or islice(near, 1)
        found: list[Fraction] = []
        for value in chain(slipped, near):
            is_apart = all(abs(value - other) >= gap for other in (key, *found))
            if is_apart and not (barred and value in barred) and _is_fair(blank, value):
                found.append(value)
            if len(found) == count:
                break
        return found

    options = []
    for value in sorted([key, *_some_of_each(side(-1), side(1), own, count, stream)]):
        text = (with_unit(blank.written(value), blank.unit),)
        if value == key:
            options.append(Option(text, True))
        elif value in named:
            options.append(Option(text, False, named[value].feedback, named[value].name))
        else:
            options.append(Option(text, False, (TOO_LOW if value < key else TOO_HIGH,)))
    return options


def _some_of_each(
    lower: list[Fraction], higher: list[Fraction], own: set[Fraction], count: int, stream: Stream
) -> list[Fraction]:
    """The author's slips are all taken, unless they would leave the key only one place."""
    # Near 0 or 1 a side may have too little room, and the other takes up the rest.
    fewest = min(max(0, count - len(higher)), len(lower))
    ways = [lower[:below] + higher[: count - below] for below in range(fewest, len(lower) + 1)]
    if 0 < len(own) < count:
        promised = max(len(own.intersection(way)) for way in ways)
        ways = [way for way in ways if len(own.intersection(way)) >= promised]
    return stream.pick(ways)


def least_gap(blank: NumberBlank) -> Fraction:
    """Between options that are closer than this, a student would be choosing by rounding."""
    if blank.form == "count":
        return Fraction(1)
    room = min(blank.value, 1 - blank.value) / 5 if is_proportion(blank.form) else Fraction(0)
    return max(2 * decimals.unit_in(blank.precision.places), min(room, _PROPORTIONS_APART))


def _is_fair(blank: NumberBlank, value: Fraction) -> bool:
    """In range, and not a value that would earn credit if it were typed."""
    if (value < 0 <= blank.value) or (is_proportion(blank.form) and value > 1):
        return False
    outcome = look_up(blank.table, value)
    return outcome is None or not (outcome.credit or outcome.slip == ROUNDING)


def _nearby(blank: NumberBlank, sign: int, count: int, stream: Stream) -> Iterator[Fraction]:
    """Values on one side of the key that look no less tidy than it does.

    They walk outwards in gaps that are all drawn alike, so the spacing marks no option out.
    """
    value, unit = blank.value, decimals.unit_in(blank.precision.places)
    reach = max(abs(value) * Fraction(3, 5), 9 * unit)
    if is_proportion(blank.form):
        reach = min(1 - value if sign > 0 else value, _REACH, 3 * max(value, 9 * unit))
    low, high = blank.table[0].intervals[0]
    accepted = high - low if blank.precision.tolerance else Fraction(0)
    reach = max(reach, 6 * accepted)
    # A key of 0.800 among 0.763 and 0.817 stands out, so step along the key's own denominator.
    step = Fraction(math.gcd(value.numerator, 100), value.denominator) if value else unit
    while step > unit and reach < 5 * step:
        step = max(unit, step / (5 if step.numerator % 5 == 0 and step.numerator % 2 else 2))
    step = max(step, unit)
    least = max(1 + math.floor(accepted / step), math.ceil(least_gap(blank) / step))
    most, offset = max(least, math.floor(reach / step / count)), 0
    for _ in range(count + _SPARE):
        offset += stream.between(least, most)
        near = as_asked(value + sign * step * offset, blank.precision)
        if not is_proportion(blank.form) or 0 < near < 1:  # Nobody would take 0% or 100%.
            yield near
