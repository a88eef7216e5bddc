"""The samples of a test, given as data or as summary figures."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from quizgen.errors import QuizError
from quizgen.expressions.arguments import number, whole
from quizgen.expressions.arithmetic import divide, sqrt
from quizgen.expressions.spans import (
    FIGURES,
    Note,
    Span,
    span,
)
from quizgen.expressions.values import Undefined
from quizgen.items.decimals import Number
from quizgen.subjects.statistics.columns import Column, column
from quizgen.subjects.statistics.distributions import MOST_DF, positive
from quizgen.subjects.statistics.inference.working import is_short, tex
from quizgen.subjects.statistics.spread import noted_products

_FIGURES = "mean=, sd= (or variance=) and n="


class Group(NamedTuple):
    """`given` is what the student has: "data", "sd" or "variance"."""

    mean: Number
    variance: Number
    n: int
    given: str
    data: Column | None = None

    @property
    def sd(self) -> Fraction:
        return sqrt(self.variance)

    @property
    def variance_tex(self) -> str:
        return f"{tex(self.sd)}^2" if self.given == "sd" else tex(self.variance)

    def noted_sd(self, note: Note) -> Span:
        if self.data:
            return note(note(noted_products(self.data, self.data, note) / (self.n - 1)).root())
        sd = span(self.variance).root()
        return sd if self.given == "sd" and is_short(self.sd) else note(sd)

    def noted_variance(self, note: Note) -> Span:
        if self.given == "variance":
            return span(self.variance)
        return note(self.noted_sd(note).squared(), FIGURES)


def of_data(data: Column) -> Group:
    if data.n < 2:
        raise Undefined("a sample has only one value")
    return Group(data.mean, data.squares / (data.n - 1), data.n, "data", data)


def welch_df(a: Group, b: Group) -> Fraction:
    u, v = divide(a.variance, a.n), divide(b.variance, b.n)
    return (u + v) ** 2 / (u**2 / (a.n - 1) + v**2 / (b.n - 1))


def noted_welch_df(a: Group, b: Group, note: Note) -> Iterator[Span]:
    """It depends on the ratio of the two terms alone."""
    u, v = (note(each.noted_variance(note) / each.n, FIGURES) for each in (a, b))
    yield (u / v).through(lambda r: (r + 1) ** 2 / (r * r / (a.n - 1) + 1 / (b.n - 1)))


def _by_sample(*figures: object) -> list[tuple[object, ...]]:
    """One entry of each figure for each sample. A lone number serves for them all."""
    lengths = {len(each) for each in figures if isinstance(each, tuple)} or {1}
    if len(lengths) > 1 or 0 in lengths:
        raise QuizError("the lists of summary figures must each have one entry for every sample")
    [count] = lengths
    lists = (each if isinstance(each, tuple) else (each,) * count for each in figures)
    return list(zip(*lists, strict=True))


def size(n: object, least: int = 2) -> int:
    return whole(n, "n", least, MOST_DF)


def groups(
    data: tuple[object, ...], mean: object, sd: object, variance: object, n: object, least: int = 2
) -> list[Group]:
    if data:
        if any(figure is not None for figure in (mean, sd, variance, n)):
            raise QuizError(f"give either lists of data, or {_FIGURES}, and not both")
        return [of_data(column(each, "a sample")) for each in data]
    if mean is None or n is None or (sd is None) == (variance is None):
        raise QuizError(f"give a list of data, or else {_FIGURES}")
    given, power, spread = ("variance", 1, variance) if sd is None else ("sd", 2, sd)
    return [
        Group(number(centre, "mean"), positive(own, given) ** power, size(count, least), given)
        for centre, own, count in _by_sample(mean, spread, n)
    ]
