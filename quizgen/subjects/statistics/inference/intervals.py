"""Confidence intervals: an estimate, give or take a critical value times its standard error."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial

from quizgen.errors import QuizError
from quizgen.expressions.arguments import proportion
from quizgen.expressions.spans import (
    FIGURES,
    Habit,
    Note,
    Span,
    hull,
)
from quizgen.expressions.values import Explanation, Quantity, Slip
from quizgen.items.blanks import Form
from quizgen.items.decimals import Number, fixed
from quizgen.items.document import equation
from quizgen.subjects.statistics.distributions import Z
from quizgen.subjects.statistics.inference import estimates
from quizgen.subjects.statistics.inference.estimates import Estimate
from quizgen.subjects.statistics.inference.results import Reference, Result
from quizgen.subjects.statistics.inference.working import tex
from quizgen.subjects.statistics.slips import slip

LEVEL = Fraction(19, 20)
# Each result is so many estimates plus so many margins, and is mistaken for one other.
_RESULTS = {
    "margin": ("the margin", 0, 1, "width", "margin-or-width"),
    "width": ("the width", 0, 2, "margin", "margin-or-width"),
    "lower": ("the lower bound", 1, -1, "upper", "other-bound"),
    "upper": ("the upper bound", 1, 1, "lower", "other-bound"),
}


def _combined(name: str, critical: Number, centre: Number, se: Number) -> Fraction:
    _, centres, margins, *_ = _RESULTS[name]
    margin = Fraction(critical * se)
    if not centres:
        return margins * margin
    return centre + margin if margins > 0 else centre - margin


class Interval(Result):
    description = "a confidence interval"

    def __init__(self, estimate: Estimate, level: object) -> None:
        self.level = proportion(level, "level")
        if not Fraction(1, 2) <= self.level < 1:
            raise QuizError("level is the confidence, such as 0.95, from 0.5 to just below 1")
        self._estimate, self._tail = estimate, (1 - self.level) / 2
        self._reference = Reference(estimate.curve, estimate.explain_df)
        self.estimate, self.se = estimate.quantity(), estimate.se_quantity()
        self.critical = self._reference.critical(self._tail, sides=2)
        self.attributes = (*_RESULTS, "estimate", "se", "critical", "level")
        if estimate.curve != Z:
            self.df = self._reference.df
            self.attributes += ("df",)

    def attribute(self, name: str) -> object:
        return self._result(name) if name in _RESULTS else super().attribute(name)

    def _slips(self, name: str, result: Callable[[Number, Number], Number]) -> tuple[Slip, ...]:
        """`result` takes a critical value and a standard error."""
        estimate, critical = self._estimate, self.critical.value
        noun, _, _, other, mix_up = _RESULTS[name]
        other_value = _combined(other, critical, estimate.value, estimate.se)
        return (
            *self._reference.critical_slips(self._tail, 2, noun, lambda c: result(c, estimate.se)),
            *estimate.se_slips(noun, partial(result, critical)),
            slip("no-critical-value", result(1, estimate.se), f"{noun} for one standard error"),
            slip(mix_up, other_value, _RESULTS[other][0]),
        )

    def _result(self, name: str) -> Quantity:
        estimate, critical = self._estimate, self.critical.value
        tabled = partial(estimate.curve.table_quantile, 1 - self._tail)

        def result(critical: Number, se: Number = estimate.se) -> Fraction:
            return _combined(name, critical, estimate.value, se)

        def routes(note: Note) -> Iterator[Span]:
            _, centres, margins, *_ = _RESULTS[name]
            looked_up, centre = hull((critical, *tabled())), estimate.noted(note) * centres
            for se in estimate.noted_errors(note):
                margin = looked_up * se
                yield margin if name == "margin" else centre + note(margin, FIGURES) * margins

        def far_routes(*habits: Habit) -> Iterator[float]:
            _, centres, margins, *_ = _RESULTS[name]
            for centre, se in estimate.far_pairs(*habits):
                yield from (centre * centres + each * se * margins for each in tabled())

        def explain() -> Explanation:
            looked_up = fixed(critical, 3)
            lead = {"margin": "", "width": r"2 \times ", "lower": " - ", "upper": " + "}[name]
            centre = estimate.tex if name in ("lower", "upper") else ""
            formula = rf"\text{{{name}}} = {centre}{lead}{looked_up} \times {tex(estimate.se)}"
            critical_line = equation(rf"{self._reference.cutoff(self._tail)} \approx {looked_up}")
            before, slips = (*estimate.se_working(), critical_line), self._slips(name, result)
            return Explanation(formula, before, slips, routes=routes, far_routes=far_routes)

        value = result(critical)
        is_share = estimate.kind == "proportion" and 0 <= value <= 1
        form: Form = "proportion" if is_share else "number"
        return Quantity(value, form, explain, readings=lambda: [result(c) for c in tabled()])


def t_interval(
    x: object = None,
    y: object = None,
    *,
    mean: object = None,
    sd: object = None,
    variance: object = None,
    n: object = None,
    paired: object = False,
    pooled: object = None,
    level: object = LEVEL,
) -> Result:
    arguments = dict(locals())
    estimate = estimates.for_t(x, y, mean, sd, variance, n, paired, pooled)
    return Interval(estimate, level).made_by("t_interval", arguments)


def z_interval(
    x: object = None,
    *,
    mean: object = None,
    sd: object = None,
    variance: object = None,
    n: object = None,
    level: object = LEVEL,
) -> Result:
    arguments = dict(locals())
    return Interval(estimates.for_z(x, mean, sd, variance, n), level).made_by(
        "z_interval", arguments
    )


def proportion_interval(successes: object, n: object, *, level: object = LEVEL) -> Result:
    """Wald's interval, which is the one that is worked by hand."""
    arguments = dict(locals())
    interval = Interval(estimates.of_proportion(successes, n), level)
    return interval.made_by("proportion_interval", arguments)
