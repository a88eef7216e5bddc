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


def _places(value: Number) -> tuple[int, bool]:
    """Enough places that the next line follows from the printed one, and whether that is all."""
    most = max(_STEP_PLACES, _STEP_FIGURES - 1 - decimals.magnitude(value))
    exact = decimals.exact_places(value)
    return (exact, True) if exact is not None and exact <= most else (most, False)


def filled(pattern: str, *values: Number) -> str:
    """LaTeX with a value at each #. A negative one gets brackets where it needs them."""
    tex, *pieces = pattern.split("#")
    for value, after in zip(values, pieces, strict=True):
        digits = decimals.fixed(value, _places(value)[0])
        is_operand = tex.rstrip().endswith(("+", "-", r"\times")) or after.startswith("^")
        tex += f"({digits}){after}" if value < 0 and is_operand else digits + after
    return tex


def equals(pattern: str, *values: Number) -> str:
    """The next link of a line of working, led by = or, if a value is rounded, by ≈."""
    is_exact = all(_places(value)[1] for value in values)
    return (" = " if is_exact else r" \approx ") + filled(pattern, *values)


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
