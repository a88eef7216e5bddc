"""t and z tests of means, and the z test of a proportion."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction

from quizgen.errors import QuizError
from quizgen.expressions.arguments import number, proportion
from quizgen.expressions.spans import (
    Habit,
    Note,
    Span,
)
from quizgen.expressions.values import Display, Explanation, Quantity
from quizgen.items.decimals import Number
from quizgen.subjects.statistics.distributions import Z
from quizgen.subjects.statistics.inference import estimates, printouts
from quizgen.subjects.statistics.inference.estimates import Estimate
from quizgen.subjects.statistics.inference.results import Reference, Result
from quizgen.subjects.statistics.inference.significance import ALPHA, TEST_ATTRIBUTES, Test
from quizgen.subjects.statistics.inference.working import operand
from quizgen.subjects.statistics.slips import slip


def _statistic(estimate: Estimate, null: Number) -> Quantity:
    def standardised(centre: Number, se: Number) -> Fraction:
        return Fraction(centre - null, se)

    value = standardised(estimate.value, estimate.se)

    def routes(note: Note) -> Iterator[Span]:
        gap = estimate.noted(note) - null
        return (gap / se for se in estimate.noted_errors(note))

    def far_routes(*habits: Habit) -> Iterator[float]:
        return ((centre - null) / se for centre, se in estimate.far_pairs(*habits))

    def explain() -> Explanation:
        slips = [
            *estimate.se_slips("the statistic", lambda se: standardised(estimate.value, se)),
            slip("reversed-difference", -value, "the statistic with its sign changed"),
        ]
        top, shown = estimate.symbol, estimate.tex
        if null or estimate.kind == "one":
            top += " - p_0" if estimate.kind == "proportion" else r" - \mu_0"
            shown += f" - {operand(null)}"
        elif len(estimate.groups) == 2:
            top, shown = top[1:-1], shown[1:-1]
        quotient = rf"\frac{{{top}}}{{\mathrm{{SE}}}} = \frac{{{shown}}}{{{operand(estimate.se)}}}"
        formula = f"{estimate.curve.name} = {quotient}"
        return Explanation(
            formula, estimate.se_working(), tuple(slips), routes=routes, far_routes=far_routes
        )

    return Quantity(value, "number", explain)


class LocationTest(Test):
    def __init__(self, estimate: Estimate, null: Number, alpha: object, alternative: object):
        reference = Reference(estimate.curve, estimate.explain_df)
        super().__init__(_statistic(estimate, null), reference, alpha, alternative)
        self._estimate, self._null = estimate, null
        self.estimate, self.se = estimate.quantity(), estimate.se_quantity()
        self.attributes = (*TEST_ATTRIBUTES, "estimate", "se")
        if estimate.curve != Z:
            self.df = reference.df
            self.attributes += ("df",)

    def _output(self, names: tuple[object, ...]) -> Display:
        return printouts.location_test(self, self._estimate, self._null, names)


def t_test(
    x: object = None,
    y: object = None,
    *,
    mean: object = None,
    sd: object = None,
    variance: object = None,
    n: object = None,
    mu: object = None,
    paired: object = False,
    pooled: object = None,
    alternative: object = "two-sided",
    alpha: object = ALPHA,
) -> Result:
    arguments = dict(locals())
    estimate = estimates.for_t(x, y, mean, sd, variance, n, paired, pooled)
    if mu is None and estimate.kind == "one":
        raise QuizError("a test of one mean needs mu=, its value under the null hypothesis")
    null = 0 if mu is None else number(mu, "mu")
    return LocationTest(estimate, null, alpha, alternative).made_by("t_test", arguments)


def z_test(
    x: object = None,
    *,
    mean: object = None,
    sd: object = None,
    variance: object = None,
    n: object = None,
    mu: object,
    alternative: object = "two-sided",
    alpha: object = ALPHA,
) -> Result:
    arguments = dict(locals())
    estimate = estimates.for_z(x, mean, sd, variance, n)
    return LocationTest(estimate, number(mu, "mu"), alpha, alternative).made_by("z_test", arguments)


def proportion_test(
    successes: object,
    n: object,
    p: object,
    *,
    alternative: object = "two-sided",
    alpha: object = ALPHA,
) -> Result:
    arguments = dict(locals())
    null = proportion(p, "p")
    test = LocationTest(estimates.of_proportion(successes, n, null), null, alpha, alternative)
    return test.made_by("proportion_test", arguments)
