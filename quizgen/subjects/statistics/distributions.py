"""The distributions, and what a printed table gives for each."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from statistics import NormalDist

from quizgen.errors import QuizError
from quizgen.expressions.arguments import number, proportion, whole
from quizgen.expressions.arithmetic import MOST_BITS
from quizgen.expressions.scope import Scope
from quizgen.expressions.values import Function, Undefined, from_float
from quizgen.items.decimals import Number, cut_off, rounded
from quizgen.subjects.statistics import tails

MOST_DF = 1_000_000
MOST_TRIALS = 1000
_QUANTILE_READINGS = 4  # at most, as with 2.576, 2.57, 2.58 and 2.575
_FARTHEST = 10**300
_HALF, _HUNDREDTH = Fraction(1, 2), Fraction(1, 100)
_TAILS: dict[str, Callable[..., tails.Tails]] = {
    "z": tails.normal,
    "t": tails.t,
    "chi2": tails.chi2,
    "F": tails.f,
}


def _below(areas: tails.Tails) -> Fraction:
    """From the smaller tail, so that 1 minus the result keeps its figures too."""
    return from_float(areas.below) if areas.below < areas.above else 1 - from_float(areas.above)


@dataclass(frozen=True)
class Curve:
    """A continuous distribution: "z", "t", "chi2" or "F", with its degrees of freedom."""

    name: str
    df: tuple[Number, ...] = ()

    def __post_init__(self) -> None:
        if any(df <= 0 for df in self.df):
            raise Undefined("its degrees of freedom are not above 0")
        if any(df > MOST_DF for df in self.df):
            raise QuizError(f"df is too large; the limit is {MOST_DF:,}")

    @property
    def is_symmetric(self) -> bool:
        return self.name in ("z", "t")

    def below(self, x: Number) -> Fraction:
        within_floats = float(max(-_FARTHEST, min(x, _FARTHEST)))
        return _below(_TAILS[self.name](within_floats, *map(float, self.df)))

    def quantile(self, p: Number) -> Fraction:
        try:
            return _quantile(self, p)
        except (ArithmeticError, ValueError):
            raise Undefined("p is too far out in the tail") from None

    def table_below(self, x: Number) -> tuple[Fraction, ...]:
        """Only z has a table of areas: z to 2 places, a half going either way, and 4 places."""
        if self.name != "z":
            return ()
        z = rounded(x, 2)
        area = self.below(z)
        if abs(z - x) != _HUNDREDTH / 2:
            return rounded(area, 4), area
        # A half goes up with each reading of a quantile that may have led to it, and then down.
        return *[rounded(area, 4)] * _QUANTILE_READINGS, rounded(self.below(cut_off(x, 2)), 4)

    def table_quantile(self, p: Number) -> tuple[Fraction, ...]:
        return _table_quantile(self, p)

    def read_quantile(self, scope: Scope, p: Number) -> Number:
        return scope.from_table(self.quantile(p), lambda: self.table_quantile(p))


Z = Curve("z")


@lru_cache(maxsize=4096)
def _quantile(curve: Curve, p: Number) -> Fraction:
    if not 0 < p < 1:
        raise Undefined("p is not between 0 and 1")
    if curve == Z:
        z = from_float(NormalDist().inv_cdf(float(min(p, 1 - p))))
        return -z if p > _HALF else z
    if curve.is_symmetric and p <= _HALF:
        return -_quantile(curve, 1 - p) if p < _HALF else Fraction(0)
    df = tuple(map(float, curve.df))
    wanted = tails.Tails(float(p), float(1 - p))
    start = df[0] if curve.name == "chi2" else 2
    return from_float(tails.solve(lambda x: _TAILS[curve.name](x, *df), wanted, start))


@lru_cache(maxsize=4096)
def _table_quantile(curve: Curve, p: Number) -> tuple[Fraction, ...]:
    exact = curve.quantile(p)
    if curve.name == "t":
        [df] = curve.df  # Welch's lies between two rows, and is rounded down or to the nearest.
        rows = (df,) if df < 1 else (df, math.floor(df), round(df))
        return tuple(rounded(Curve("t", (row,)).quantile(p), 3) for row in rows)
    if curve != Z:
        return rounded(exact, 3), rounded(exact, 2)
    # A table of areas is read backwards to its nearest entry, and 0.95 lies midway between two.
    low = math.floor(exact * 100) * _HUNDREDTH
    gaps = {z: abs(rounded(Z.below(z), 4) - p) for z in (low, low + _HUNDREDTH)}
    nearest = {z for z, gap in gaps.items() if gap == min(gaps.values())}
    entries = sorted({rounded(exact, 2), *nearest}, key=abs)
    if len(entries) == 1:
        return entries[0], rounded(exact, 3)
    return tuple(dict.fromkeys((rounded(exact, 3), *entries, Fraction(sum(entries), 2))))


def positive(value: object, role: str) -> Number:
    if (given := number(value, role)) <= 0:
        raise Undefined(f"{role} is not above 0")
    return given


def normal_cdf(scope: Scope, x: object, mean: object = 0, sd: object = 1) -> Number:
    z = Fraction(scope.read(x, "x") - number(mean, "mean"), positive(sd, "sd"))
    return scope.from_table(Z.below(z), lambda: Z.table_below(z))


def normal_inv(scope: Scope, p: object, mean: object = 0, sd: object = 1) -> Number:
    return number(mean, "mean") + positive(sd, "sd") * Z.read_quantile(scope, number(p, "p"))


def _curve(name: str, *df: object) -> Curve:
    return Curve(name, tuple(number(each, "df") for each in df))


def t_cdf(x: object, df: object) -> Fraction:
    return _curve("t", df).below(number(x, "x"))


def t_inv(scope: Scope, p: object, df: object) -> Number:
    return _curve("t", df).read_quantile(scope, proportion(p, "p"))


def chi2_cdf(x: object, df: object) -> Fraction:
    return _curve("chi2", df).below(number(x, "x"))


def chi2_inv(scope: Scope, p: object, df: object) -> Number:
    return _curve("chi2", df).read_quantile(scope, proportion(p, "p"))


def f_cdf(x: object, df1: object, df2: object) -> Fraction:
    return _curve("F", df1, df2).below(number(x, "x"))


def f_inv(scope: Scope, p: object, df1: object, df2: object) -> Number:
    return _curve("F", df1, df2).read_quantile(scope, proportion(p, "p"))


def _binomial(low: int, high: int, trials: object, chance: object) -> Fraction:
    """The chance of `low` to `high` successes. It is exact while it fits half the digit limit."""
    n, p = whole(trials, "n", 0, MOST_TRIALS), proportion(chance, "p")
    if p.denominator > 10**15:  # An irrational's long digits would only slow the sum.
        p = Fraction(float(p))
    yes, no = p.numerator, p.denominator - p.numerator
    low, high = max(low, 0), min(high, n)
    if low > high or not (yes and no):
        return Fraction(low <= n * p <= high)
    ways = term = math.comb(n, low) * yes**low * no ** (n - low)
    for k in range(low, high):
        term = term * (n - k) * yes // ((k + 1) * no)
        ways += term
    every = p.denominator**n
    if every.bit_length() <= MOST_BITS // 2:
        return Fraction(ways, every)
    return _below(tails.Tails(ways / every, (every - ways) / every))


def binomial_pmf(k: object, n: object, p: object) -> Fraction:
    return _binomial(whole(k, "k"), whole(k, "k"), n, p)


def binomial_cdf(k: object, n: object, p: object) -> Fraction:
    return _binomial(0, math.floor(number(k, "k")), n, p)


def _poisson_mean(mean: object) -> Number:
    if (value := number(mean, "mean")) < 0:
        raise Undefined("its mean is below 0")
    if value > MOST_DF:
        raise QuizError(f"mean is too large; the limit is {MOST_DF:,}")
    return value


def poisson_pmf(k: object, mean: object) -> Fraction:
    count, rate = whole(k, "k"), _poisson_mean(mean)
    if count < 0 or not rate:
        return Fraction(count == 0)
    return from_float(math.exp(count * math.log(rate) - rate - math.lgamma(count + 1)))


def poisson_cdf(k: object, mean: object) -> Fraction:
    count, rate = math.floor(number(k, "k")), _poisson_mean(mean)
    if count < 0:
        return Fraction(0)
    return 1 - _below(tails.gamma(float(rate), count + 1))


_WITH_TABLES = normal_cdf, normal_inv, t_inv, chi2_inv, f_inv
_PLAIN = t_cdf, chi2_cdf, f_cdf, binomial_pmf, binomial_cdf, poisson_pmf, poisson_cdf
FUNCTIONS = {f.__name__: Function(f, scoped=f in _WITH_TABLES) for f in (*_WITH_TABLES, *_PLAIN)}
