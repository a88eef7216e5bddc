"""What follows from any test's statistic: its p-value, critical value and decision."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from functools import cache, cached_property, partial

from quizgen.errors import QuizError, unknown
from quizgen.expressions.arguments import number, proportion, text
from quizgen.expressions.scope import Scope
from quizgen.expressions.spans import (
    FarRoutes,
    Habit,
    Note,
    Routes,
    Span,
    at_least,
    hull,
    results,
    span,
    to_places,
)
from quizgen.expressions.values import (
    Choice,
    Display,
    Explanation,
    Function,
    Quantity,
    Slip,
    Undefined,
)
from quizgen.items import decimals
from quizgen.items.blanks import Option
from quizgen.items.decimals import Number
from quizgen.items.document import paragraph
from quizgen.subjects.statistics.distributions import Curve, Z
from quizgen.subjects.statistics.inference.results import Reference, Result
from quizgen.subjects.statistics.inference.working import tex
from quizgen.subjects.statistics.slips import slip

ALTERNATIVES = ("two-sided", "less", "greater")
DECISIONS = ("Reject the null hypothesis", "Do not reject the null hypothesis")
ALPHA = Fraction(1, 20)
_CLOSE = 0.01
_TABLE_PLACES = 2  # of a statistic, and of the steps on the way to a decision
TEST_ATTRIBUTES = (
    *("statistic", "p_value", "p_value_at", "critical", "rejects", "decision"),
    *("alpha", "alternative", "output"),
)


class Test(Result):
    description = "a test"

    def __init__(
        self, statistic: Quantity, reference: Reference, alpha: object, alternative: object
    ) -> None:
        self.statistic, self.reference = statistic, reference
        self.alpha, self.alternative = proportion(alpha, "alpha"), text(alternative, "alternative")
        if not 0 < self.alpha < Fraction(1, 2):
            raise QuizError("alpha is the significance level, such as 0.05, and must be below 0.5")
        if self.alternative not in ALTERNATIVES:
            advice = 'alternative is "two-sided", "less" or "greater"'
            raise QuizError(unknown(self.alternative, ALTERNATIVES, advice))
        self.sides = 2 if self.alternative == "two-sided" else 1

    def _outwards(self, statistic: Number) -> Number:
        """The statistic, turned so that a larger one is more extreme."""
        if self.sides == 2:
            return abs(Fraction(statistic))
        return -statistic if self.alternative == "less" else statistic

    @cached_property
    def p_value(self) -> Quantity:
        return self._p_value(self.statistic.value, self._noted_statistics)

    @cached_property
    def _noted_statistics(self) -> Routes:
        """What a student may have in place of the statistic."""
        return self.statistic.explain().routes or (lambda _: [span(self.statistic.value)])

    def _far_p_values(self) -> FarRoutes | None:
        far = self.statistic.explain().far_routes

        @cache
        def area(written: float) -> float:
            return float(self._area(self._outwards(Fraction(written)), self.reference.curve))

        def p_values(*habits: Habit) -> Iterator[float]:
            for each in far(*habits) if far else ():
                yield from (area(each), area(to_places(_TABLE_PLACES)(each)))

        return p_values if far else None

    def _area(self, beyond: Number, on: Curve) -> Fraction:
        return self.sides * (1 - on.below(beyond))

    @property
    def p_value_at(self) -> Function:
        return Function(lambda statistic: self._p_value(number(statistic, "statistic")))

    def _p_value(self, statistic: Number, noted: Routes | None = None) -> Quantity:
        curve, sides, x = self.reference.curve, self.sides, self._outwards(statistic)

        area = partial(self._area, on=curve)

        def readings() -> list[Number]:
            return [sides * (1 - below) for below in curve.table_below(x)]

        def tail_slips(p: Number) -> Iterator[Slip]:
            if sides == 2:
                yield slip("one-tail", Fraction(p, 2), "the area of one tail")
                yield slip(
                    "other-tail", 1 - Fraction(p, 2), "the area on the statistic's near side"
                )
                return
            yield slip("other-tail", 1 - p, "the area on the other side of the statistic")
            if curve.is_symmetric:
                yield slip("two-tails", 2 * min(p, 1 - p), "the area of both tails")

        def routes(note: Note) -> Iterator[Span]:
            for each in noted(note) if noted else [span(statistic)]:
                looked_up = at_least(_TABLE_PLACES)(each, 0)
                yield looked_up.through(lambda end: area(self._outwards(Fraction(end))))

        def explain() -> Explanation:
            slips = [
                *tail_slips(area(x)),
                *self.reference.slips("the area", lambda c: area(x, on=c)),
            ]
            if curve == Z:
                slips += tail_slips(readings()[0])
            event = f"> {tex(x)}" if self.alternative != "less" else f"< {tex(statistic)}"
            formula = rf"p = {'2' if sides == 2 else ''} P({self.reference.variable} {event})"
            return Explanation(
                formula,
                slips=tuple(slips),
                routes=routes,
                far_routes=self._far_p_values() if noted else None,
            )

        return Quantity(area(x), "proportion", explain, readings=readings if curve == Z else None)

    @cached_property
    def critical(self) -> Quantity:
        sign = -1 if self.alternative == "less" else 1
        return self.reference.critical(self.alpha / self.sides, self.sides, sign)

    @cached_property
    def rejects(self) -> bool:
        """A draw in which rounding could change the decision is unsound."""
        x, cutoff = self._outwards(self.statistic.value), self._outwards(self.critical.value)
        tabled = self.reference.curve.table_quantile(1 - self.alpha / self.sides)
        note = at_least(_TABLE_PLACES)
        reached = hull([self.statistic.value, *results(self._noted_statistics, note)])
        written = at_least(1)(reached, 0).through(lambda end: self._outwards(Fraction(end)))
        gap = hull([x, written]) - note(hull([cutoff, *tabled]))
        if gap.low <= _CLOSE and gap.high >= -_CLOSE:
            raise Undefined("the statistic is too close to the critical value to call")
        return x > cutoff

    @property
    def output(self) -> Function:
        return Function(lambda *names: self._output(names))

    def _output(self, names: tuple[object, ...]) -> Display:
        raise NotImplementedError

    @property
    def decision(self) -> Function:
        return Function(self._decision, scoped=True)

    def _decision(self, scope: Scope) -> Choice:
        rejects, cutoff = self.rejects, decimals.fixed(self.critical.value, 3)
        region = {"two-sided": "beyond ±", "less": "below ", "greater": "above "}[self.alternative]
        df = " and ".join(map(tex, self.reference.curve.df))
        said = (
            f"{f'With {df} df, the' if df else 'The'} test rejects {region}{cutoff}. "
            f"The statistic is {decimals.fixed(self.statistic.value, 3)}, so the p-value is "
            f"{'below' if rejects else 'above'} {tex(self.alpha)}."
        ).replace(" -", " −")
        options = (
            Option((scope.settings.words(words),), is_right, () if is_right else (said,))
            for words, is_right in zip(DECISIONS, (rejects, not rejects), strict=True)
        )
        return Choice(
            options, (paragraph(said),), shuffle=False, source=lambda: f"{self.source()}.decision()"
        )
