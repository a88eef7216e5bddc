"""Reading and adding exact fractions in bulk, where `Fraction`'s own ways cost the most."""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from math import lcm
from typing import Annotated, TypeAlias

from pydantic import PlainValidator


@lru_cache(maxsize=1 << 16)  # The marking tables of an exam's versions share most of their numbers.
def _parsed(stored: str | int) -> Fraction:
    top, _, bottom = str(stored).partition("/")
    return Fraction(int(top), int(bottom or 1))


# A Fraction that is stored as `str` writes it.
Exact: TypeAlias = Annotated[Fraction, PlainValidator(_parsed)]


def add_up(values: Iterable[Fraction]) -> Fraction:
    """As `sum`, without making a Fraction of each running total."""
    listed = list(values)
    if len(listed) == 1:
        return listed[0]
    units, scale = over_one_scale(listed)
    return Fraction(sum(units), scale)


def difference(value: Fraction, less: Fraction) -> float:
    """As `float(value - less)`, without making a Fraction."""
    (top, bottom), (less_top, less_bottom) = value.as_integer_ratio(), less.as_integer_ratio()
    return (top * less_bottom - less_top * bottom) / (bottom * less_bottom)


def over_one_scale(values: Iterable[int | Fraction]) -> tuple[list[int], int]:
    """Their numerators over the least common denominator, and that denominator."""
    ratios = [value.as_integer_ratio() for value in values]
    scale = lcm(*[bottom for _, bottom in ratios])
    return [top * (scale // bottom) for top, bottom in ratios], scale
