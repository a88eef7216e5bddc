"""The pieces of a statistic's explanation: lines of working, and slips."""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import suppress

from quizgen.expressions.values import Slip, Undefined
from quizgen.items import decimals
from quizgen.items.decimals import Number
from quizgen.subjects.statistics.slips import slip

# A slip's name, a function that works its value out, and what that value is.
WrongWay = tuple[str, Callable[[], Number], str]

MOST_BY_HAND = 50  # A longer list is summed by a program, which does not round its terms.

_STEP_PLACES, _STEP_FIGURES = 4, 5
_MOST_TERMS, _LONGEST_SUM = 8, 64  # The second is in printed characters.
_MARKUP = re.compile(r"\\[a-z]+|[{}^_ ]")


def _digits(value: Number) -> tuple[str, bool]:
    """Enough places that the next line follows from the printed one, and whether that is all."""
    if value.denominator == 1:
        return str(value.numerator), True
    most = max(_STEP_PLACES, _STEP_FIGURES - 1 - decimals.magnitude(value))
    exact = decimals.exact_places(value)
    if exact is not None and exact <= most:
        return decimals.fixed(value, exact), True
    return decimals.fixed(value, most), False


def equals(pattern: str, *values: Number) -> str:
    """The next link of a line of working, led by = or, if a value is rounded, by ≈.

    It has a value at each # of the pattern. A negative one gets brackets where it needs them.
    """
    tex, *pieces = pattern.split("#")
    relation = " = "
    for (digits, is_exact), after in zip(map(_digits, values), pieces, strict=True):
        is_operand = tex.rstrip().endswith(("+", "-", r"\times")) or after.startswith("^")
        tex += f"({digits}){after}" if digits[0] == "-" and is_operand else digits + after
        if not is_exact:
            relation = r" \approx "
    return relation + tex


def equals_sum(term: str, count: int, values: Callable[[int], tuple[Number, ...]]) -> str:
    """A link that adds a term for each entry. A long sum shows only its ends."""
    if count <= _MOST_TERMS:
        every = (value for n in range(count) for value in values(n))
        tex = equals(" + ".join([term] * count), *every)
        if count <= 3 or len(_MARKUP.sub("", tex)) <= _LONGEST_SUM:
            return tex
    return equals(rf"{term} + \cdots + {term}", *values(0), *values(count - 1))


def slips(key: Number, *ways: WrongWay) -> tuple[Slip, ...]:
    """Those that have a value. Where the key is 0 most methods give 0, and that is no clash."""
    found = []
    for name, work_out, meaning in ways:
        with suppress(Undefined):
            if (value := work_out()) or key:
                found.append(slip(name, value, meaning))
    return tuple(found)
