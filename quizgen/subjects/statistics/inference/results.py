"""What tests and intervals share: their source, their degrees of freedom, their critical value."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

from quizgen.expressions.values import Explanation, Quantity, Slip, Value, call_source
from quizgen.items.decimals import Number, rounded
from quizgen.subjects.statistics.distributions import Curve, Z
from quizgen.subjects.statistics.inference.working import tex
from quizgen.subjects.statistics.slips import slip

# Past these, a neighbouring row of a t table, and then z itself, is too close to count as a slip.
_ROWS_DIFFER_TO, _Z_DIFFERS_TO = 30, 120


class Result(Value):
    """It is recorded as the call that made it."""

    def made_by(self, function: str, arguments: Mapping[str, object]) -> Result:
        given = {name: value for name, value in arguments.items() if value is not None}
        self._source = lambda: call_source(function, **given)
        return self


class Reference(NamedTuple):
    """The curve with which a statistic is compared, and the working of its degrees of freedom."""

    curve: Curve
    explain_df: Callable[[], Explanation] = Explanation
    wrong_curves: tuple[Curve, ...] = ()

    @property
    def symbol(self) -> str:
        return r"\chi^2" if self.curve.name == "chi2" else self.curve.name

    @property
    def df(self) -> Quantity:
        [df] = self.curve.df
        return Quantity(df, "count" if type(df) is int else "number", self.explain_df)

    def cutoff(self, *tail: Fraction) -> str:
        """Its symbol, with the area of a tail and the degrees of freedom below it."""
        below = r",\,".join(map(tex, (*tail, *self.curve.df)))
        return f"{self.symbol}_{{{below}}}" if below else self.symbol

    @property
    def variable(self) -> str:
        return self.cutoff().replace("z", "Z").replace("t", "T")

    def slips(self, noun: str, result: Callable[[Curve], Number]) -> Iterator[Slip]:
        """What each wrong curve leads to."""
        name, df = self.curve.name, self.curve.df
        if name == "t" and df[0] <= _Z_DIFFERS_TO:
            yield slip("z-for-t", result(Z), f"{noun} from the normal distribution")
        for curve in self.wrong_curves:
            counts = " and ".join(map(tex, curve.df))
            yield slip("wrong-df", result(curve), f"{noun} for {counts} degrees of freedom")
        if len(df) == 1 and (name != "t" or df[0] <= _ROWS_DIFFER_TO):
            for wrong in self.explain_df().slips:
                meaning = f"{noun} for {tex(wrong.value)} degrees of freedom"
                yield wrong._replace(value=result(Curve(name, (wrong.value,))), meaning=meaning)

    def critical_slips(
        self, tail: Fraction, sides: int, noun: str, result: Callable[[Number], Number]
    ) -> Iterator[Slip]:
        """What each wrong critical value leads to, as a table gives it."""

        def looked_up(curve: Curve, below: Fraction = 1 - tail) -> Number:
            return result(rounded(curve.quantile(below), 3))

        name, other = ("one-tail", tail * 2) if sides == 2 else ("two-tails", tail / 2)
        yield slip(name, looked_up(self.curve, 1 - other), f"{noun} for a tail of {tex(other)}")
        yield from self.slips(noun, looked_up)

    def critical(self, tail: Fraction, sides: int, sign: int = 1) -> Quantity:
        """The value that cuts off `tail` above it, or with a `sign` of -1 below it."""
        curve, noun = self.curve, "the critical value"

        def explain() -> Explanation:
            slips = list(self.critical_slips(tail, sides, noun, lambda value: sign * value))
            if sides == 1:
                other = curve.quantile(tail if sign > 0 else 1 - tail)
                slips.append(slip("other-tail", other, f"{noun} at the other end"))
            formula = ("-" if sign < 0 else "") + self.cutoff(tail)
            return Explanation(formula, slips=tuple(slips))

        def readings() -> list[Number]:
            return [sign * value for value in curve.table_quantile(1 - tail)]

        return Quantity(sign * curve.quantile(1 - tail), "number", explain, readings=readings)
