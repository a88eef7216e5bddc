"""fit_line(): the least-squares line, with the scatter about it and the test of its slope."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property

from quizgen.expressions.arithmetic import divide, sqrt
from quizgen.expressions.spans import (
    Note,
    Span,
    span,
)
from quizgen.expressions.values import Explanation, Function, Quantity, Undefined
from quizgen.items.document import Blocks, equation
from quizgen.subjects.statistics import line_output
from quizgen.subjects.statistics.columns import paired_columns
from quizgen.subjects.statistics.correlation import Pairs
from quizgen.subjects.statistics.distributions import Curve
from quizgen.subjects.statistics.explaining import WrongWay, equals, slips
from quizgen.subjects.statistics.inference.results import Reference
from quizgen.subjects.statistics.inference.significance import ALPHA, Test
from quizgen.subjects.statistics.lines import Line
from quizgen.subjects.statistics.spread import SHORTCUT_LOSS

_LARGEST_T = 10**100  # Its p-value is worked in floats.
_DIVISORS_DIFFER_TO = 30  # Past this, a wrong one is lost in the rounding.
_ON_THE_LINE = "all the points lie on the line"


class FittedLine(Line):
    attributes = (
        *Line.attributes,
        *("sse", "df", "residual_sd", "slope_se", "t", "p_value", "output"),
    )

    @cached_property
    def _sse(self) -> Fraction:
        return self._sums.yy - self._b * self._sums.xy

    @property
    def _df(self) -> int:
        if self._pairs.n < 3:
            raise Undefined("it needs at least three points")
        return self._pairs.n - 2

    @property
    def _se(self) -> Fraction:
        return sqrt(self._sse / self._df / self._sums.xx)

    @property
    def sse(self) -> Quantity:
        return Quantity(self._sse, "number", self._explain_sse)

    @property
    def df(self) -> Quantity:
        return Quantity(self._df, "count", self._explain_df)

    @property
    def residual_sd(self) -> Quantity:
        return Quantity(sqrt(self._sse / self._df), "number", self._explain_residual_sd)

    @property
    def slope_se(self) -> Quantity:
        return Quantity(self._se, "number", self._explain_se)

    @property
    def t(self) -> Quantity:
        if not self._se or abs(self._b) > self._se * _LARGEST_T:
            raise Undefined(_ON_THE_LINE)
        return Quantity(self._b / self._se, "number", self._explain_t)

    @property
    def p_value(self) -> Quantity:
        """Two-sided, against a slope of 0."""
        reference = Reference(Curve("t", (self._df,)), self._explain_df)
        return Test(self.t, reference, ALPHA, "two-sided").p_value

    def output(self, y: object = "y", x: object = "x", hide: object = ()) -> line_output.Output:
        pairs, variance = self._pairs, self._sse / self._df
        if not variance:
            raise Undefined(_ON_THE_LINE)
        spread = Fraction(1, pairs.n) + pairs.x.mean**2 / self._sums.xx
        figures = line_output.Figures(
            estimates=(self._a, self._b),
            errors=(sqrt(variance * spread), self._se),
            residual_sd=sqrt(variance),
            r_squared=self.r_squared.value,
            df=self._df,
        )
        return line_output.Output(figures, y, x, hide, self.source)

    def _noted_sses(self, note: Note) -> Iterator[Span]:
        """From the sums, or from the residuals of a rounded line, while they lose little."""
        xx, yy, xy = self._pairs.noted_sums(note)
        (mean_x, mean_y), b, sse = self._means, note(self._b), float(self._sse)
        off_centre = note(self._a) + b * mean_x - mean_y
        added = (b - self._b).squared() * self._sums.xx + off_centre.squared() * self._pairs.n
        for each in (span(sse), yy - xy.squared() / xx, yy - b * xy, added + sse):
            yield each.within(sse, sse * SHORTCUT_LOSS)

    def _noted_sds(self, note: Note) -> Iterator[Span]:
        return (note(note(sse) / self._df).root() for sse in self._noted_sses(note))

    def _noted_ses(self, note: Note) -> Iterator[Span]:
        root = note(note(self._sums.xx).root())
        return (note(sd) / root for sd in self._noted_sds(note))

    def _noted_ts(self, note: Note) -> Iterator[Span]:
        return (note(self._b) / note(se) for se in self._noted_ses(note))

    @property
    def _sse_line(self) -> str:
        yy, xx, xy = self._sums.yy, self._sums.xx, self._sums.xy
        formula = r"\text{SSE} = S_{yy} - \frac{S_{xy}^2}{S_{xx}}"
        return formula + equals(r"# - \frac{#^2}{#}", yy, xy, xx)

    @property
    def _sd_line(self) -> str:
        formula = r"s = \sqrt{\frac{\text{SSE}}{n - 2}}"
        return formula + equals(r"\sqrt{\frac{#}{#}}", self._sse, self._df)

    @property
    def _se_line(self) -> str:
        formula = r"\text{SE}(b) = \frac{s}{\sqrt{S_{xx}}}"
        return formula + equals(r"\frac{#}{\sqrt{#}}", self.residual_sd.value, self._sums.xx)

    def _working(self, count: int) -> Blocks:
        """The first so many of SSE, s and the standard error, each with its value."""
        lines = [self._sse_line + equals("#", self._sse)]
        if count > 1:
            lines.append(self._sd_line + equals("#", self.residual_sd.value))
        if count > 2:
            lines.append(self._se_line + equals("#", self._se))
        return tuple(map(equation, lines))

    def _explain_sse(self) -> Explanation:
        whole = self._sums.yy
        wrong = slips(
            self._sse,
            ("other-sum", lambda: whole, "the total sum of squares"),
            ("other-sum", lambda: whole - self._sse, "the sum of squares that the line explains"),
        )
        before = (*self._pairs.working, self._pairs.y_line)
        return Explanation(self._sse_line, before, wrong, routes=self._noted_sses)

    def _explain_df(self) -> Explanation:
        n = self._pairs.n
        wrong = slips(n, ("wrong-df", lambda: n - 1, "n − 1"), ("wrong-df", lambda: n, "n"))
        return Explanation(r"\text{df} = n - 2" + equals("# - 2", n), slips=wrong)

    def _with_wrong_df(self, value: Fraction, power: int = 1) -> Iterator[WrongWay]:
        """For a value that is in proportion to s, or with a `power` of -1 to 1/s."""

        def over(divisor: int) -> Fraction:
            return value * sqrt(Fraction(self._df, divisor)) ** power

        if self._df <= _DIVISORS_DIFFER_TO:
            yield "wrong-df", lambda: over(self._df + 1), "the result with n − 1 for n − 2"
            yield "wrong-df", lambda: over(self._df + 2), "the result with n for n − 2"

    def _explain_residual_sd(self) -> Explanation:
        value = Fraction(self.residual_sd.value)
        variance: WrongWay = "variance-for-sd", lambda: self._sse / self._df, "s², the variance"
        wrong = slips(value, *self._with_wrong_df(value), variance)
        return Explanation(self._sd_line, self._working(1), wrong, routes=self._noted_sds)

    def _explain_se(self) -> Explanation:
        value, s = self._se, self.residual_sd.value
        wrong = slips(
            value,
            *self._with_wrong_df(value),
            ("root-left-out", lambda: s / self._sums.xx, "s over the sum of squares of x"),
            ("root-n-for-spread", lambda: s / sqrt(self._pairs.n), "s over the root of n"),
        )
        return Explanation(self._se_line, self._working(2), wrong, routes=self._noted_ses)

    def _explain_t(self) -> Explanation:
        b, se = self._b, self._se
        inverted: WrongWay = "error-over-slope", lambda: divide(se, b), "the error over the slope"
        return Explanation(
            r"t = \frac{b}{\text{SE}(b)}" + equals(r"\frac{#}{#}", b, se),
            (equation(self._slope_line + equals("#", b)), *self._working(3)),
            slips(b, *self._with_wrong_df(b / se, -1), inverted),
            routes=self._noted_ts,
        )


def fit_line(x: object, y: object) -> FittedLine:
    return FittedLine(Pairs(*paired_columns("fit_line", x=x, y=y)))


FUNCTIONS = {"fit_line": Function(fit_line)}
