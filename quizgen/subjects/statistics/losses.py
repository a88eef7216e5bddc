"""How far predictions lie from the actual values: MSE, RMSE, MAE and R²."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property, partial

from quizgen.expressions.arithmetic import divide, sqrt
from quizgen.expressions.spans import Note, Span, span
from quizgen.expressions.spans import total as added
from quizgen.expressions.values import (
    Explanation,
    Function,
    Quantity,
    Undefined,
)
from quizgen.items.document import Paragraph, equation
from quizgen.subjects.statistics.columns import Column, paired_columns
from quizgen.subjects.statistics.explaining import (
    MOST_BY_HAND,
    WrongWay,
    equals,
    equals_sum,
    slips,
)
from quizgen.subjects.statistics.spread import mean_line, noted_products, squares_line


class _Errors:
    def __init__(self, actual: Column, predicted: Column) -> None:
        self.actual, self.predicted, self.n = actual, predicted, actual.n
        self.each = Column(a - p for a, p in zip(actual.values, predicted.values, strict=True))
        self.squared = self.each.squares + self.each.total * self.each.mean

    @cached_property
    def absolute(self) -> Fraction:
        return Fraction(sum(map(abs, self.each.units)), self.each.scale)

    def _noted(self, note: Note) -> Iterator[Span]:
        """Predictions with no short decimal, such as a fitted line's, get rounded."""
        for actual, predicted in zip(self.actual.floats, self.predicted.floats, strict=True):
            yield span(actual) - (predicted if self.predicted.is_short else note(predicted))

    def noted_squares(self, note: Note) -> Span:
        if self.n > MOST_BY_HAND:
            return note(self.squared)
        return note(added(note(error.squared()) for error in self._noted(note)))

    def noted_absolute(self, note: Note) -> Span:
        if self.n > MOST_BY_HAND:
            return note(self.absolute)
        return note(added(error.squared().root() for error in self._noted(note)))

    def line(self, name: str, term: str, total: Fraction) -> Paragraph:
        terms = equals_sum(term, self.n, lambda n: (self.each.values[n],))
        return equation(name + terms + equals("#", total))

    @property
    def squares_line(self) -> Paragraph:
        return self.line(r"\text{SSE} = \sum (y - \hat{y})^2", "#^2", self.squared)


def _errors(function: str, actual: object, predicted: object) -> _Errors:
    return _Errors(*paired_columns(function, actual=actual, predicted=predicted))


def mse(actual: object, predicted: object) -> Quantity:
    errors = _errors("mse", actual, predicted)
    total, n = errors.squared, errors.n

    def explain() -> Explanation:
        wrong = slips(
            total,
            ("not-averaged", lambda: total, "the sum of the squared errors"),
            ("root-taken", lambda: sqrt(total / n), "the RMSE"),
            ("other-loss", lambda: errors.absolute / n, "the mean absolute error"),
            ("divided-by-n-less-1", lambda: divide(total, n - 1), "the sum over n − 1"),
        )
        tex = r"\text{MSE} = \frac{\text{SSE}}{n}" + equals(r"\frac{#}{#}", total, n)
        before = (errors.squares_line,)
        return Explanation(tex, before, wrong, routes=lambda note: [errors.noted_squares(note) / n])

    return Quantity(total / n, "number", explain)


def rmse(actual: object, predicted: object) -> Quantity:
    errors = _errors("rmse", actual, predicted)
    total, n = errors.squared, errors.n

    def routes(note: Note) -> Iterator[Span]:
        yield note(errors.noted_squares(note) / n).root()

    def explain() -> Explanation:
        wrong = slips(
            total,
            ("root-left-out", lambda: total / n, "the MSE"),
            ("not-averaged", lambda: sqrt(total), "the root of the sum of the squared errors"),
            ("root-too-soon", lambda: sqrt(total) / n, "the root of the sum, over n"),
            ("other-loss", lambda: errors.absolute / n, "the mean absolute error"),
            ("divided-by-n-less-1", lambda: sqrt(divide(total, n - 1)), "the result with n − 1"),
        )
        tex = r"\text{RMSE} = \sqrt{\frac{\text{SSE}}{n}}" + equals(r"\sqrt{\frac{#}{#}}", total, n)
        return Explanation(tex, (errors.squares_line,), wrong, routes=routes)

    return Quantity(sqrt(total / n), "number", explain)


def mae(actual: object, predicted: object) -> Quantity:
    errors = _errors("mae", actual, predicted)
    total, n = errors.absolute, errors.n

    def explain() -> Explanation:
        ways: list[WrongWay] = [
            ("not-averaged", lambda: total, "the sum of the absolute errors"),
            ("other-loss", lambda: errors.squared / n, "the mean squared error"),
            ("other-loss", lambda: sqrt(errors.squared / n), "the RMSE"),
        ]
        # Where all the errors have one sign, keeping the signs can do no harm.
        for mean in sorted({errors.each.mean, -errors.each.mean} - {total / n}):
            ways.append(("signs-kept", partial(Fraction, mean), "the mean of the signed errors"))
        return Explanation(
            r"\text{MAE}" + equals(r"\frac{#}{#}", total, n),
            (errors.line(r"\sum |y - \hat{y}|", r"\left|#\right|", total),),
            slips(total, *ways),
            routes=lambda note: [errors.noted_absolute(note) / n],
        )

    return Quantity(total / n, "number", explain)


def r_squared(actual: object, predicted: object) -> Quantity:
    """1 − SSE/SST. It is below 0 for predictions that do worse than the mean."""
    errors = _errors("r_squared", actual, predicted)
    y, left = errors.actual, errors.squared
    if not y.squares:
        raise Undefined("all the actual values are the same")
    value = 1 - left / y.squares

    def routes(note: Note) -> Iterator[Span]:
        yield span(1) - note(errors.noted_squares(note) / noted_products(y, y, note))

    def explain() -> Explanation:
        ways: list[WrongWay] = [
            ("unexplained", lambda: 1 - value, "the share that is not explained")
        ]
        if left:
            meaning = "the result with the spread of the predictions as SST"
            spread_out = errors.predicted.squares
            ways.append(("spread-of-predictions", lambda: 1 - divide(left, spread_out), meaning))
        before = (
            errors.squares_line,
            equation(mean_line(y, "y")),
            squares_line(y, r"\text{SST} = \sum (y - \bar{y})^2"),
        )
        tex = r"R^2 = 1 - \frac{\text{SSE}}{\text{SST}}" + equals(
            r"1 - \frac{#}{#}", left, y.squares
        )
        return Explanation(tex, before, slips(value, *ways), routes=routes)

    return Quantity(value, "number", explain)


FUNCTIONS = {function.__name__: Function(function) for function in (mse, rmse, mae, r_squared)}
