"""Paired lists: their sums of squares and products, and their correlation."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from quizgen.expressions.arithmetic import divide, sqrt
from quizgen.expressions.spans import (
    FIGURES,
    Note,
    Span,
    span,
)
from quizgen.expressions.values import Explanation, Function, Quantity, Undefined
from quizgen.items.document import Blocks, Paragraph, equation
from quizgen.subjects.statistics.columns import Column, paired_columns
from quizgen.subjects.statistics.explaining import (
    WrongWay,
    equals,
    equals_sum,
    slips,
)
from quizgen.subjects.statistics.spread import mean_line, noted_products, squares_line


class Sums(NamedTuple):
    """Of the squares and the products of the deviations."""

    xx: Fraction
    yy: Fraction
    xy: Fraction

    @property
    def slope(self) -> Fraction:
        return divide(self.xy, self.xx)

    @property
    def r_squared(self) -> Fraction:
        return divide(self.xy**2, self.xx * self.yy)

    @property
    def r(self) -> Fraction:
        return sqrt(self.r_squared) * (-1 if self.xy < 0 else 1)


class Pairs:
    def __init__(self, x: Column, y: Column) -> None:
        self.x, self.y, self.n = x, y, x.n
        self.sums = Sums(x.squares, y.squares, x.products(y))
        if not x.squares:
            raise Undefined("all the values of x are the same")

    def noted_sums(self, note: Note) -> tuple[Span, Span, Span]:
        """In the order of `Sums`."""
        x, y = self.x, self.y
        return noted_products(x, x, note), noted_products(y, y, note), noted_products(x, y, note)

    def noted_deviation(self, squares: Span | Fraction, note: Note) -> Span:
        return note(note(span(squares) / (self.n - 1)).root())

    @cached_property
    def means_line(self) -> Paragraph:
        return equation(rf"{mean_line(self.x, 'x')}, \qquad {mean_line(self.y, 'y')}")

    @cached_property
    def working(self) -> Blocks:
        """As far as the slope needs it."""
        x, y = self.x, self.y
        terms = equals_sum("(#)(#)", self.n, lambda n: (x.deviation(n), y.deviation(n)))
        products = r"S_{xy} = \sum (x - \bar{x})(y - \bar{y})" + terms + equals("#", self.sums.xy)
        squares = squares_line(x, r"S_{xx} = \sum (x - \bar{x})^2")
        return self.means_line, equation(products), squares

    @property
    def y_line(self) -> Paragraph:
        return squares_line(self.y, r"S_{yy} = \sum (y - \bar{y})^2")

    def correlation(self) -> Quantity:
        if not self.sums.yy:
            raise Undefined("all the values of y are the same")
        r = self.sums.r
        return Quantity(r, "number", lambda: self._explain_r(r))

    def _explain_r(self, r: Fraction) -> Explanation:
        sums = self.sums
        covariance = sums.xy / (self.n - 1)
        ways: list[WrongWay] = [
            ("slope-for-r", lambda: sums.slope, "the slope of the least-squares line"),
            ("covariance", lambda: covariance, "the covariance"),
        ]
        if r != 1:
            ways.append(("r-squared-for-r", lambda: sums.r_squared, "r²"))
        if r < 0:
            ways.append(("sign-lost", lambda: -r, "the size of r without its sign"))

        def routes(note: Note) -> Iterator[Span]:
            xx, yy, xy = self.noted_sums(note)
            yield xy / note(note(xx * yy).root())
            yield xy / note(note(xx.root()) * note(yy.root()))
            of_x, of_y = (self.noted_deviation(each, note) for each in (xx, yy))
            yield note(xy / (self.n - 1)) / note(of_x * of_y, FIGURES)

        numbers = equals(r"\frac{#}{\sqrt{# \times #}}", sums.xy, sums.xx, sums.yy)
        return Explanation(
            r"r = \frac{S_{xy}}{\sqrt{S_{xx} S_{yy}}}" + numbers,
            (*self.working, self.y_line),
            slips(r, *ways),
            routes=routes,
        )


def cor(x: object, y: object) -> Quantity:
    return Pairs(*paired_columns("cor", x=x, y=y)).correlation()


FUNCTIONS = {"cor": Function(cor)}
