"""The least-squares line: its coefficients, predictions, residuals and share explained."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from fractions import Fraction
from functools import cached_property, partial

from quizgen.expressions.arguments import number
from quizgen.expressions.arithmetic import divide
from quizgen.expressions.spans import (
    FIGURES,
    Habit,
    Note,
    Span,
    span,
)
from quizgen.expressions.values import (
    Explanation,
    Function,
    Quantity,
    Undefined,
    Value,
    call_source,
)
from quizgen.items.decimals import Number
from quizgen.items.document import equation
from quizgen.subjects.statistics.correlation import Pairs
from quizgen.subjects.statistics.explaining import WrongWay, equals, slips
from quizgen.subjects.statistics.spread import noted_products


class Line(Value):
    """ŷ = a + bx."""

    description = "a fitted line"
    attributes: Collection[str] = (
        "slope",
        "intercept",
        "r",
        "r_squared",
        "predict",
        "residual",
        "fitted",
        "residuals",
    )

    def __init__(self, pairs: Pairs) -> None:
        self._pairs, self._sums = pairs, pairs.sums
        self._means = pairs.x.mean, pairs.y.mean
        self._b = pairs.sums.slope
        self._a = pairs.y.mean - self._b * pairs.x.mean

    def source(self) -> str:
        return call_source("fit_line", x=self._pairs.x.values, y=self._pairs.y.values)

    def attribute(self, name: str) -> object:
        value = getattr(self, name)
        return Function(value) if callable(value) else value

    @property
    def slope(self) -> Quantity:
        return Quantity(self._b, "number", self._explain_slope)

    @property
    def intercept(self) -> Quantity:
        return Quantity(self._a, "number", self._explain_intercept)

    @property
    def r(self) -> Quantity:
        return self._pairs.correlation()

    @property
    def r_squared(self) -> Quantity:
        if not self._sums.yy:
            raise Undefined("all the values of y are the same")
        return Quantity(self._sums.r_squared, "proportion", self._explain_r_squared)

    @cached_property
    def fitted(self) -> tuple[Fraction, ...]:
        return tuple(self._a + self._b * x for x in self._pairs.x.values)

    @cached_property
    def residuals(self) -> tuple[Fraction, ...]:
        return tuple(y - fit for y, fit in zip(self._pairs.y.values, self.fitted, strict=True))

    def predict(self, x: object) -> Quantity:
        at = number(x, "x")
        return Quantity(self._a + self._b * at, "number", lambda: self._explain_prediction(at))

    def residual(self, x: object, y: object) -> Quantity:
        at, seen = number(x, "x"), number(y, "y")
        value = seen - self._a - self._b * at
        return Quantity(value, "number", lambda: self._explain_residual(at, seen))

    # Each _noted method gives what the honest routes come to, when their steps are rounded.

    def _noted_slopes(self, note: Note) -> Iterator[Span]:
        pairs, sums = self._pairs, self._sums
        yield noted_products(pairs.x, pairs.y, note) / noted_products(pairs.x, pairs.x, note)
        if sums.yy:
            of_x, of_y = (pairs.noted_deviation(each, note) for each in (sums.xx, sums.yy))
            yield note(sums.r) * note(of_y / of_x, FIGURES)

    def _noted_intercept(self, slope: Span | float, note: Note) -> Span:
        mean_x, mean_y = (note(mean, 0) for mean in self._means)
        return mean_y - note(mean_x * slope, FIGURES)

    def _noted_intercepts(self, note: Note) -> Iterator[Span]:
        return (self._noted_intercept(note(b), note) for b in self._noted_slopes(note))

    def _noted_heights(self, at: Number, note: Note) -> Iterator[Span]:
        """With one slope throughout, or with one that is rounded after it gave the intercept."""

        def height(b: float) -> Span:
            return note(self._noted_intercept(b, note)) + note(b * at, FIGURES)

        yield from (note(b).through(height) for b in self._noted_slopes(note))
        yield note(self._a) + note(note(self._b) * at, FIGURES)

    # Far from x = 0, as with years, a rounded slope moves a result far from the key.

    def _far_lines(self, keep: Habit, keep_mean: Habit) -> Iterator[tuple[float, float]]:
        """Each intercept, with the slope that gave it. A mean of x is often copied in full."""
        (mean_x, mean_y), sums = map(float, self._means), self._sums
        for b in {keep(float(self._b)), keep(keep(float(sums.xy)) / keep(float(sums.xx)))}:
            for centre in {mean_x, keep_mean(mean_x)}:
                yield keep_mean(mean_y) - b * centre, b
                if keep is keep_mean:
                    yield keep(mean_y) - keep(b * centre), b

    def _far_heights(self, at: Number, keep: Habit, keep_mean: Habit) -> Iterator[float]:
        from_calculator = float(self._a), keep(float(self._b))
        for a, b in (*self._far_lines(keep, keep_mean), from_calculator):
            yield a + b * at
            yield keep(a) + b * at

    @cached_property
    def _slope_line(self) -> str:
        return r"b = \frac{S_{xy}}{S_{xx}}" + equals(r"\frac{#}{#}", self._sums.xy, self._sums.xx)

    def _explain_slope(self) -> Explanation:
        sums = self._sums
        ways: list[WrongWay] = [
            ("x-and-y-exchanged", lambda: divide(sums.xy, sums.yy), "the slope of x on y"),
            ("r-for-slope", lambda: sums.r, "the correlation"),
            ("other-coefficient", lambda: self._a, "the intercept"),
        ]
        if self._b < 0:
            ways.append(("sign-lost", lambda: -self._b, "the size of the slope without its sign"))
        return Explanation(
            self._slope_line,
            self._pairs.working,
            slips(self._b, *ways),
            routes=self._noted_slopes,
        )

    def _explain_intercept(self) -> Explanation:
        (mean_x, mean_y), sums, b = self._means, self._sums, self._b
        ways: list[WrongWay] = [
            (
                "x-and-y-exchanged",
                lambda: mean_x - divide(sums.xy, sums.yy) * mean_y,
                "the intercept of x on y",
            ),
            ("other-coefficient", lambda: b, "the slope"),
        ]
        if b * mean_x:
            meaning = "the mean of y plus the slope times the mean of x"
            ways.append(("added-for-intercept", lambda: mean_y + b * mean_x, meaning))
        return Explanation(
            r"a = \bar{y} - b \, \bar{x}" + equals(r"# - # \times #", mean_y, b, mean_x),
            (self._pairs.means_line, equation(self._slope_line + equals("#", b))),
            slips(self._a, *ways),
            routes=self._noted_intercepts,
            far_routes=lambda *habits: (a for a, _ in self._far_lines(*habits)),
        )

    def _explain_r_squared(self) -> Explanation:
        sums, value = self._sums, self._sums.r_squared
        ways: list[WrongWay] = [
            ("unexplained", lambda: 1 - value, "the share that is not explained")
        ]
        if value != 1:
            ways.insert(0, ("r-for-r-squared", lambda: abs(sums.r), "the size of the correlation"))

        def routes(note: Note) -> Iterator[Span]:
            xx, yy, xy = self._pairs.noted_sums(note)
            yield note(xy.squared()) / note(xx * yy)
            yield note(sums.r).squared()
            yield span(1) - note(note(sums.yy * (1 - value)) / yy)
            yield note(self._b) * xy / yy

        numbers = equals(r"\frac{#^2}{# \times #}", sums.xy, sums.xx, sums.yy)
        return Explanation(
            r"R^2 = \frac{S_{xy}^2}{S_{xx} S_{yy}}" + numbers,
            (*self._pairs.working, self._pairs.y_line),
            slips(value, *ways),
            routes=routes,
        )

    def _height_line(self, at: Number) -> str:
        return r"\hat{y} = a + bx" + equals(r"# + # \times #", self._a, self._b, at)

    def _explain_prediction(self, at: Number) -> Explanation:
        a, b = self._a, self._b
        ways: list[WrongWay] = [
            (
                "x-and-y-exchanged",
                lambda: divide(at - a, b),
                "the x at which the line has that height",
            )
        ]
        if a:
            ways.append(("intercept-left-out", lambda: b * at, "the slope times x"))
        if at != 1:
            ways.append(
                ("other-coefficient", lambda: b + a * at, "the slope plus the intercept times x")
            )
        wrong = slips(a + b * at, *ways)
        return Explanation(
            self._height_line(at),
            (),
            wrong,
            routes=partial(self._noted_heights, at),
            far_routes=partial(self._far_heights, at),
        )

    def _explain_residual(self, at: Number, seen: Number) -> Explanation:
        height = self._a + self._b * at
        wrong = slips(
            seen - height,
            ("residual-reversed", lambda: height - seen, "the prediction less the observed value"),
            ("prediction-for-residual", lambda: height, "the predicted value"),
        )
        return Explanation(
            r"e = y - \hat{y}" + equals("# - #", seen, height),
            (equation(self._height_line(at) + equals("#", height)),),
            wrong,
            routes=lambda note: (
                span(seen) - note(each, FIGURES) for each in self._noted_heights(at, note)
            ),
            far_routes=lambda *habits: (seen - each for each in self._far_heights(at, *habits)),
        )
