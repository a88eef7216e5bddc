"""An estimate with its standard error, on which a test or an interval is built."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache, partial
from typing import NamedTuple

from quizgen.errors import QuizError
from quizgen.expressions.arguments import number, truth, whole
from quizgen.expressions.arithmetic import divide, sqrt
from quizgen.expressions.spans import (
    FIGURES,
    Habit,
    Note,
    Span,
    span,
    total,
)
from quizgen.expressions.values import Explanation, Quantity, Slip, Undefined
from quizgen.items.decimals import Number
from quizgen.items.document import Blocks
from quizgen.subjects.statistics.columns import Column, column
from quizgen.subjects.statistics.distributions import Curve, Z, positive
from quizgen.subjects.statistics.inference.groups import (
    Group,
    groups,
    noted_welch_df,
    of_data,
    size,
    welch_df,
)
from quizgen.subjects.statistics.inference.working import is_short, line, operand, tex
from quizgen.subjects.statistics.slips import slip


class Estimate(NamedTuple):
    """`kind` is "one", "paired", "pooled", "welch" or "proportion".

    The meaning of each slip in `explain_se` completes "the standard error ...". `explain_df` is
    for a t curve. With `from_data`, the student works the means out, and may round them.
    `se_of` gives the standard error from each group's standard deviation.
    """

    kind: str
    value: Number
    symbol: str
    se: Fraction
    explain_se: Callable[[], Explanation]
    curve: Curve = Z
    explain_df: Callable[[], Explanation] = Explanation
    groups: tuple[Group, ...] = ()
    from_data: bool = False
    se_of: Callable[..., float] | None = None

    @property
    def tex(self) -> str:
        if len(self.groups) == 2:
            return f"({tex(self.groups[0].mean)} - {operand(self.groups[1].mean)})"
        return tex(self.value)

    def se_working(self) -> Blocks:
        known = self.explain_se()
        return (*known.before, *line(known.tex, self.se))

    def se_slips(self, noun: str, result: Callable[[Number], Number]) -> Iterator[Slip]:
        """What each wrong standard error leads to."""
        for wrong in self.explain_se().slips:
            if wrong.value and wrong.value != self.se:
                yield wrong._replace(value=result(wrong.value), meaning=f"{noun} {wrong.meaning}")

    def se_quantity(self) -> Quantity:
        def explain() -> Explanation:
            slips = self.se_slips("the standard error", lambda se: se)
            return self.explain_se()._replace(slips=tuple(slips))

        return Quantity(self.se, "number", explain)

    def quantity(self) -> Quantity:
        """The estimate itself."""

        def explain() -> Explanation:
            return Explanation(
                routes=lambda note: [self._from_means(note)],
                far_routes=lambda _, keep: [self._kept(keep)],
            )

        is_worked = self.from_data and len(self.groups) == 2
        return Quantity(Fraction(self.value), "number", explain if is_worked else Explanation)

    def _from_means(self, note: Note) -> Span:
        first, second = (note(group.mean, 0) for group in self.groups)
        return first - second

    def noted(self, note: Note) -> Span:
        if self.from_data:
            return note(self._from_means(note) if len(self.groups) == 2 else self.value, 0)
        if not is_short(self.value):
            return note(self.value)
        return note(self.value, FIGURES) if self.kind == "proportion" else span(self.value)

    def noted_errors(self, note: Note) -> Iterator[Span]:
        routes = self.explain_se().routes
        return map(note, routes(note) if routes else ())

    def _kept(self, keep: Habit) -> float:
        first, *others = (keep(float(group.mean)) for group in self.groups)
        return first - sum(others)

    def far_pairs(self, keep: Habit, keep_mean: Habit) -> Iterator[tuple[float, float]]:
        """Each estimate and standard error. A large mean loses most of a small gap to rounding."""
        if self.from_data and self.se_of:
            own = self.se_of(*(keep(math.sqrt(group.variance)) for group in self.groups))
            centre, exact = self._kept(keep_mean), float(self.se)
            yield from ((centre, se) for se in {own, keep(own), keep(exact)})


def _error(squared: Number) -> Fraction:
    if not squared:
        raise Undefined("the standard error is 0")
    return sqrt(squared)


def _one_mean(group: Group, is_known: bool = False, pairs: tuple[Group, ...] = ()) -> Estimate:
    n, root = group.n, sqrt(group.n)
    symbol = r"\bar{d}" if pairs else r"\bar{x}"
    s = r"\sigma" if is_known else "s_d" if pairs else "s"
    se = _error(divide(group.variance, n))

    def routes(note: Note) -> Iterator[Span]:
        yield group.noted_sd(note) / note(root, FIGURES)
        if group.given != "sd":
            yield note(group.noted_variance(note) / n, FIGURES).root()

    @cache
    def explain_se() -> Explanation:
        sd = group.sd
        before: Blocks = ()
        slips = [
            slip("no-root-n", sd, "with the standard deviation left undivided"),
            slip("n-for-root-n", sd / n, "with the standard deviation divided by n"),
            slip("variance-for-sd", group.variance / root, "with the variance divided by √n"),
            slip("variance-for-sd", divide(group.variance, n), "with no square root taken"),
        ]
        if group.given == "data":
            squares = rf"\sqrt{{\frac{{{tex(group.variance * (n - 1))}}}{{{n} - 1}}}}"
            before += line(rf"{symbol} = \frac{{{tex(group.mean * n)}}}{{{n}}}", group.mean)
            before += line(f"{s} = {squares}", sd)
            slips.append(slip("divided-by-n", se * sqrt(Fraction(n - 1, n)), "with too small an s"))
        if pairs:
            apart = sqrt(sum(divide(each.variance, n) for each in pairs))
            slips.append(slip("unpaired", apart, "with the spread of each list"))
        top = rf"\sqrt{{{tex(group.variance)}}}" if group.given == "variance" else tex(sd)
        formula = rf"\mathrm{{SE}} = \frac{{{s}}}{{\sqrt{{n}}}} = \frac{{{top}}}{{\sqrt{{{n}}}}}"
        return Explanation(formula, before, tuple(slips), routes=routes)

    def explain_df() -> Explanation:
        slips = [slip("wrong-df", n, "the number of pairs" if pairs else "the sample size")]
        if pairs:
            slips.append(slip("unpaired", 2 * n - 2, "the degrees of freedom of two samples"))
        return Explanation(rf"\mathrm{{df}} = n - 1 = {n} - 1", slips=tuple(slips))

    curve, kind = Z if is_known else Curve("t", (n - 1,)), "paired" if pairs else "one"
    from_data = group.given == "data"
    return Estimate(
        kind,
        group.mean,
        symbol,
        se,
        explain_se,
        curve,
        explain_df,
        (group,),
        from_data,
        lambda sd: sd / math.sqrt(n),
    )


def _two_means(a: Group, b: Group, is_pooled: bool) -> Estimate:
    both, weight = a.n + b.n, Fraction(1, a.n) + Fraction(1, b.n)
    u, v = divide(a.variance, a.n), divide(b.variance, b.n)

    def pool(first: Number, second: Number) -> Fraction:
        return divide((a.n - 1) * first + (b.n - 1) * second, both - 2)

    def error(first: Number, second: Number, pooled: bool = is_pooled) -> Fraction:
        """From the two variances."""
        apart = divide(first, a.n) + divide(second, b.n)
        return _error(pool(first, second) * weight if pooled else apart)

    def se_of(first: float, second: float) -> float:
        return float(error(Fraction(first**2), Fraction(second**2)))

    se = error(a.variance, b.variance)
    df = both - 2 if is_pooled else welch_df(a, b)

    def routes(note: Note) -> Iterator[Span]:
        variances = [(each.noted_variance(note), each.n) for each in (a, b)]
        if not is_pooled:
            yield note(total(note(each / n) for each, n in variances), FIGURES).root()
            return
        squares = total(note(each * (n - 1), FIGURES) for each, n in variances)
        variance = note(squares / (both - 2), FIGURES)
        factor = note(note(1 / a.n, FIGURES) + note(1 / b.n, FIGURES), FIGURES)
        yield note(variance * factor, FIGURES).root()
        yield note(variance.root()) * note(factor.root(), FIGURES)

    @cache
    def explain_se() -> Explanation:
        before: Blocks = ()
        other = "without pooling" if is_pooled else "with the variances pooled"
        slips = [
            slip("pooling", error(a.variance, b.variance, not is_pooled), other),
            slip("variance-for-sd", se * se, "with no square root taken"),
            slip("added-errors", sqrt(u) + sqrt(v), "with the two errors simply added"),
        ]
        if a.given == "data":
            small = error(u * (a.n - 1), v * (b.n - 1))
            slips.append(slip("divided-by-n", small, "with variances that are too small"))
            for k, each in enumerate((a, b), 1):
                squares = tex(each.variance * (each.n - 1))
                before += line(rf"s_{k}^2 = \frac{{{squares}}}{{{each.n} - 1}}", each.variance)
        if is_pooled:
            variance = pool(a.variance, b.variance)
            top = " + ".join(rf"{each.n - 1} \times {each.variance_tex}" for each in (a, b))
            before += line(rf"s_p^2 = \frac{{{top}}}{{{both - 2}}}", variance)
            inside = rf"{tex(variance)} \left(\frac{{1}}{{{a.n}}} + \frac{{1}}{{{b.n}}}\right)"
        else:
            inside = " + ".join(rf"\frac{{{each.variance_tex}}}{{{each.n}}}" for each in (a, b))
        return Explanation(
            rf"\mathrm{{SE}} = \sqrt{{{inside}}}", before, tuple(slips), routes=routes
        )

    def explain_df() -> Explanation:
        if is_pooled:
            slips = (
                slip("wrong-df", both - 1, "one less than the number of values"),
                slip("wrong-df", both, "the number of values"),
            )
            return Explanation(rf"\mathrm{{df}} = n_1 + n_2 - 2 = {a.n} + {b.n} - 2", slips=slips)
        bottom = f"{tex(u)}^2 / {a.n - 1} + {tex(v)}^2 / {b.n - 1}"
        return Explanation(
            rf"\mathrm{{df}} = \frac{{({tex(u)} + {tex(v)})^2}}{{{bottom}}}",
            slips=(slip("pooling", both - 2, "the degrees of freedom of the pooled test"),),
            routes=partial(noted_welch_df, a, b),
        )

    kind, symbol = "pooled" if is_pooled else "welch", r"(\bar{x}_1 - \bar{x}_2)"
    curve, difference, from_data = Curve("t", (df,)), a.mean - b.mean, a.given == "data"
    return Estimate(
        kind, difference, symbol, se, explain_se, curve, explain_df, (a, b), from_data, se_of
    )


def _paired(data: tuple[object, ...]) -> Estimate:
    lists = [column(each, "a sample") for each in data]
    if len(lists) != 2 or lists[0].n != lists[1].n:
        advice = "for summary figures, give those of the differences and leave paired out"
        raise QuizError(f"paired=true needs two lists of one length; {advice}")
    differences = Column(x - y for x, y in zip(lists[0].values, lists[1].values, strict=True))
    return _one_mean(of_data(differences), pairs=tuple(map(of_data, lists)))


def for_t(
    x: object,
    y: object,
    mean: object,
    sd: object,
    variance: object,
    n: object,
    paired: object,
    pooled: object,
) -> Estimate:
    data = tuple(each for each in (x, y) if each is not None)
    samples = groups(data, mean, sd, variance, n)
    if pooled is not None and (len(samples) == 1 or paired is True):
        raise QuizError("pooled is for two separate samples; leave it out")
    if truth(paired, "paired"):
        return _paired(data)
    if len(samples) == 1:
        return _one_mean(samples[0])
    if len(samples) > 2:
        raise QuizError("t is for one sample or two; compare more with anova()")
    if pooled is None:
        advice = "pooled=true for equal variances, pooled=false for Welch's method, or paired=true"
        raise QuizError(f"books differ on two samples, so say which is meant: {advice}")
    return _two_means(samples[0], samples[1], truth(pooled, "pooled"))


def for_z(x: object, mean: object, sd: object, variance: object, n: object) -> Estimate:
    """`sd` or `variance` is that of the population, with data too."""
    if (sd is None) == (variance is None):
        raise QuizError("z needs the population's sd= or variance=; without one, use t")
    if x is not None:
        if mean is not None or n is not None:
            raise QuizError("give either a list of data, or mean= and n=, and not both")
        data = column(x, "a sample")
        mean, n = data.mean, data.n
    [group, *others] = groups((), mean, sd, variance, n, least=1)
    if others:
        raise QuizError("z is for one sample; give each figure as one number")
    return _one_mean(group, is_known=True)._replace(from_data=x is not None)


def of_proportion(successes: object, trials: object, null: Fraction | None = None) -> Estimate:
    """A test takes its standard error from the proportion under the null hypothesis."""
    n = size(trials, least=1)
    if number(successes, "successes").denominator != 1:
        raise QuizError("successes is a count, and not a proportion; write round(share * n)")
    if not 0 <= (k := whole(successes, "successes")) <= n:
        raise Undefined("successes does not lie from 0 to n")
    share = Fraction(k, n)
    p = share if null is None else null

    def error(chance: Number) -> Fraction:
        return sqrt(divide(chance * (1 - chance), n))

    se = Fraction(positive(error(p), "the standard error"))

    def routes(note: Note) -> Iterator[Span]:
        chance = note(p, FIGURES if is_short(p) else 2)
        product = note(chance.through(lambda each: each * (1 - each)), FIGURES)
        yield note(product / n, FIGURES).root()

    @cache
    def explain_se() -> Explanation:
        slips = (
            slip("variance-for-sd", se * se, "with no square root taken"),
            slip("no-root-n", sqrt(p * (1 - p)), "with no division by n"),
            slip("sample-share", error(share), "with p̂ under the root, in place of H₀'s value"),
        )
        return Explanation(
            rf"\mathrm{{SE}} = \sqrt{{\frac{{{tex(p)} \times {tex(1 - p)}}}{{{n}}}}}",
            line(rf"\hat{{p}} = \frac{{{k}}}{{{n}}}", share),
            slips,
            routes=routes,
        )

    return Estimate("proportion", share, r"\hat{p}", se, explain_se)
