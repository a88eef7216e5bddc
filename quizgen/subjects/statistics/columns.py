"""Lists of numbers, with their means and sums of squares worked exactly and in integers."""

from __future__ import annotations

import math
import operator
from collections.abc import Iterable
from fractions import Fraction
from functools import cached_property

from quizgen.errors import QuizError
from quizgen.expressions.arguments import listed, number
from quizgen.expressions.arithmetic import bounded
from quizgen.expressions.values import Undefined
from quizgen.items.decimals import Number, exact_places


class Column:
    """Each of its `values` is one of `units` divided by `scale`."""

    def __init__(self, values: Iterable[Number]) -> None:
        self.values = tuple(values)
        self.n = len(self.values)
        if not self.n:
            raise Undefined("its list is empty")
        self.scale = 1
        for denominator in {value.denominator for value in self.values}:
            self.scale = int(bounded(math.lcm(self.scale, denominator)))
        self.units = [value.numerator * (self.scale // value.denominator) for value in self.values]
        self._sum = sum(self.units)
        self.total = Fraction(self._sum, self.scale)
        self.mean = Fraction(self._sum, self.scale * self.n)

    @cached_property
    def squares(self) -> Fraction:
        """The sum of the squared deviations from the mean."""
        return self.products(self)

    def products(self, other: Column) -> Fraction:
        """The sum of the products of the two lists' deviations."""
        raw = sum(map(operator.mul, self.units, other.units))
        top = self.n * raw - self._sum * other._sum
        return Fraction(bounded(Fraction(top, self.n * self.scale * other.scale)))

    def deviation(self, index: int) -> Fraction:
        """One value less the mean."""
        return Fraction(self.n * self.units[index] - self._sum, self.n * self.scale)

    @cached_property
    def floats(self) -> list[float]:
        return [unit / self.scale for unit in self.units]

    @cached_property
    def is_short(self) -> bool:
        """Values that have no short decimal, such as thirds, get rounded when written down."""
        return exact_places(Fraction(1, self.scale)) is not None


def column(values: object, role: str) -> Column:
    each = f"each value in {role}"
    return Column([number(value, each) for value in listed(values, role)])


def paired_columns(function: str, **lists: object) -> tuple[Column, Column]:
    """Two arguments, by their names, whose entries belong together."""
    first, second = (column(values, f"{name} of {function}()") for name, values in lists.items())
    if first.n != second.n:
        lengths = f"{' and '.join(lists)} have {first.n} and {second.n} values"
        raise QuizError(f"{function}() needs two lists of one length, and {lengths}")
    return first, second
