"""Numbers and lines of working, as TeX."""

from __future__ import annotations

from collections.abc import Iterable

from quizgen.expressions.values import Explanation, worked
from quizgen.items import decimals
from quizgen.items.decimals import Number
from quizgen.items.document import Blocks

_MOST_TERMS = 8
_SHORT_PLACES = 4


def is_short(value: Number) -> bool:
    places = decimals.exact_places(value)
    return places is not None and places <= _SHORT_PLACES


def tex(value: Number) -> str:
    """In full if that is short, or else to four figures and at least three places."""
    places = decimals.exact_places(value)
    if places is not None and places <= _SHORT_PLACES:
        return decimals.fixed(value, places)
    return decimals.fixed(value, max(3, decimals.places_for_figures(value, 4)))


def operand(value: Number) -> str:
    return f"({tex(value)})" if value < 0 else tex(value)


def added(terms: Iterable[str]) -> str:
    listed = list(terms)
    return " + ".join(listed if len(listed) <= _MOST_TERMS else [*listed[:3], r"\dots", listed[-1]])


def line(formula: str, value: Number) -> Blocks:
    return worked(Explanation(formula), tex(value), is_short(value))
