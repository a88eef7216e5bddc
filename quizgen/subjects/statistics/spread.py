"""The variance, the standard deviation and the quantiles of one list."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction

from quizgen.expressions.arguments import listed, proportion, truth
from quizgen.expressions.arithmetic import divide, sqrt
from quizgen.expressions.scope import Scope
from quizgen.expressions.spans import (
    Note,
    Span,
    hull,
    span,
    total,
)
from quizgen.expressions.values import Explanation, Function, Quantity
from quizgen.items.decimals import natural
from quizgen.items.document import Blocks, Paragraph, equation, paragraph
from quizgen.subjects.statistics.columns import Column, column
from quizgen.subjects.statistics.explaining import (
    MOST_BY_HAND,
    WrongWay,
    equals,
    equals_sum,
    slips,
)

_LONGEST_SHOWN = 20  # values
SHORTCUT_LOSS = 0.01


def noted_products(x: Column, y: Column, note: Note) -> Span:
    """The sum of the products of the deviations, with the means and the terms rounded.

    The shortcut Σxy − n x̄ ȳ can lose every figure to a rounded mean, so it counts only while it
    loses little.
    """
    exact = float(x.squares if x is y else x.products(y))
    if x.n > MOST_BY_HAND:
        return note(exact)
    mean_x, mean_y = float(x.mean), float(y.mean)
    sums = []
    for a in note(mean_x, 0).ends:
        for b in (a,) if x is y else note(mean_y, 0).ends:
            terms = ((u - a) * (v - b) for u, v in zip(x.floats, y.floats, strict=True))
            sums.append(total(map(note, terms)))
            loss = x.n * (mean_x * mean_y - a * b)
            if loss and abs(loss) <= abs(exact) * SHORTCUT_LOSS:
                sums.append(span(exact + loss))
    return note(hull(sums))


def mean_line(x: Column, letter: str) -> str:
    return rf"\bar{{{letter}}}" + equals(r"\frac{#}{#}", x.total, x.n) + equals("#", x.mean)


def squares_line(x: Column, name: str) -> Paragraph:
    terms = equals_sum("#^2", x.n, lambda n: (x.deviation(n),))
    return equation(name + terms + equals("#", x.squares))


class _Spread:
    def __init__(self, scope: Scope, name: str, values: Sequence[object], whole: object) -> None:
        if len(values) == 1:
            values = listed(values[0], f"a lone argument of {name}()")
        role = f"each value in {name}()"
        self.x = x = Column([scope.operand(value, role) for value in values])
        self.is_whole = truth(whole, "population")
        self.divisor = x.n if self.is_whole else x.n - 1
        self.variance = divide(x.squares, self.divisor)

    def explain(self, is_root: bool) -> Explanation:
        x, letter = self.x, r"\sigma" if self.is_whole else "s"
        finish: Callable[[Fraction], Fraction] = sqrt if is_root else Fraction
        squares = r"\sum (x - \bar{x})^2"
        formula, numbers = (
            rf"\frac{{{squares}}}{{{'n' if self.is_whole else 'n - 1'}}}",
            r"\frac{#}{#}",
        )
        if is_root:
            tex = rf"{letter} = \sqrt{{{formula}}}"
            numbers = rf"\sqrt{{{numbers}}}"
        else:
            tex = f"{letter}^2 = {formula}"

        def routes(note: Note) -> Iterator[Span]:
            sums = [noted_products(x, x, note)]
            if not x.is_short and x.n <= MOST_BY_HAND:
                sums.append(total((note(value) - x.mean).squared() for value in x.floats))
            for each in sums:
                yield note(each / self.divisor).root() if is_root else each / self.divisor

        return Explanation(
            tex + equals(numbers, x.squares, self.divisor),
            (equation(mean_line(x, "x")), squares_line(x, squares)),
            slips(self.variance, *self._wrong_ways(finish, is_root)),
            routes=routes,
        )

    def _wrong_ways(
        self, finish: Callable[[Fraction], Fraction], is_root: bool
    ) -> Iterator[WrongWay]:
        x, title = self.x, "standard deviation" if is_root else "variance"
        if self.is_whole:
            meaning = f"the {title} of a sample"
            yield "divided-by-n-less-1", lambda: finish(divide(x.squares, x.n - 1)), meaning
        else:
            meaning = f"the {title} of a whole population"
            yield "divided-by-n", lambda: finish(x.squares / x.n), meaning
        if is_root:
            yield "variance-for-sd", lambda: self.variance, "the variance"
        else:
            yield "root-taken", lambda: sqrt(self.variance), "the standard deviation"
        if self.divisor > 1:
            meaning = f"the {'root of the ' if is_root else ''}sum of the squared deviations"
            yield "not-averaged", lambda: finish(x.squares), meaning


def variance(scope: Scope, *values: object, population: object = False) -> Quantity:
    spread = _Spread(scope, "variance", values, population)
    return Quantity(spread.variance, "number", lambda: spread.explain(is_root=False))


def stdev(scope: Scope, *values: object, population: object = False) -> Quantity:
    spread = _Spread(scope, "stdev", values, population)
    return Quantity(sqrt(spread.variance), "number", lambda: spread.explain(is_root=True))


def _at(units: Sequence[int], position: Fraction) -> Fraction:
    """Positions count from 1, and one between two entries lies in proportion between them."""
    top, bottom = position.as_integer_ratio()
    index, part = divmod(min(max(top, bottom), len(units) * bottom) - bottom, bottom)
    rise = units[index + 1] - units[index] if part else 0
    return Fraction(units[index] * bottom + part * rise, bottom)


def quantile(values: object, p: object) -> Quantity:
    return quantile_of(column(values, "the list of quantile()"), proportion(p, "p"))


def quantile_of(x: Column, share: Fraction) -> Quantity:
    """At position 1 + (n − 1)p of the ordered list: the default of R and of NumPy."""
    ordered, position = sorted(x.units), 1 + (x.n - 1) * share
    value = _at(ordered, position) / x.scale

    def wrong_ways() -> Iterator[WrongWay]:
        if ordered != x.units:
            meaning = "what stands at that position in the list as it is given"
            yield "not-sorted", lambda: _at(x.units, position) / x.scale, meaning
        if 2 * share != 1:
            meaning = f"the {natural(1 - share)} quantile"
            yield "other-end", lambda: _at(ordered, x.n + 1 - position) / x.scale, meaning
        # Tied values often make the two rules agree, and then the other one is as good.
        if (other := _at(ordered, (x.n + 1) * share) / x.scale) != value:
            yield "other-quantile-rule", lambda: other, "the value at position (n + 1)p"

    def explain() -> Explanation:
        before: Blocks = ()
        if x.n <= _LONGEST_SHOWN:
            in_order = ", ".join(map(natural, sorted(x.values))).replace("-", "−")
            before = (paragraph(f"In order, the values are {in_order}."),)
        place = equals(r"1 + # \times #", x.n - 1, share) + equals("#", position)
        before += (equation(rf"\text{{Position}} = 1 + (n - 1)p{place}"),)
        index, part = divmod(position, 1)
        tex = rf"Q({natural(share)})"
        if part:
            low, high = (Fraction(unit, x.scale) for unit in ordered[index - 1 : index + 1])
            tex += equals(r"# + # \times (# - #)", low, part, high, low)
        return Explanation(tex, before, slips(value, *wrong_ways()))

    return Quantity(value, "number", explain)


FUNCTIONS = {
    "variance": Function(variance, scoped=True),
    "stdev": Function(stdev, scoped=True),
    "quantile": Function(quantile),
}
