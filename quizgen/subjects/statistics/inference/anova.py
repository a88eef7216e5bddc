"""One-way analysis of variance."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction

from quizgen.errors import QuizError, unknown
from quizgen.expressions.arguments import listed, text
from quizgen.expressions.arithmetic import divide
from quizgen.expressions.values import Display, Explanation, Function, Quantity, Slip
from quizgen.items import decimals
from quizgen.items.blanks import Form
from quizgen.items.decimals import Number
from quizgen.subjects.displays import text_table
from quizgen.subjects.statistics.distributions import Curve, positive
from quizgen.subjects.statistics.inference import printouts
from quizgen.subjects.statistics.inference.groups import Group, groups, size
from quizgen.subjects.statistics.inference.results import Reference, Result
from quizgen.subjects.statistics.inference.significance import ALPHA, TEST_ATTRIBUTES, Test
from quizgen.subjects.statistics.inference.working import added, line, operand, tex
from quizgen.subjects.statistics.slips import slip

MOST_GROUPS = 50
_HEAD = ("Source", "Sum of squares", "df", "Mean square", "F")
_ROWS = {
    "Between groups": ("ss_between", "df_between", "ms_between", "statistic"),
    "Within groups": ("ss_within", "df_within", "ms_within", ""),
    "Total": ("ss_total", "df_total", "", ""),
}
_CELLS = tuple(name for row in _ROWS.values() for name in row if name)


def _worked(value: Number, formula: str, *slips: Slip) -> Quantity:
    wrong = tuple(each for each in slips if each.value != value)
    form: Form = "count" if type(value) is int else "number"
    return Quantity(value, form, lambda: Explanation(formula, slips=wrong))


def _symbol(kind: str, source: str) -> str:
    return rf"\mathrm{{{kind}}}_{{\text{{{source}}}}}"


def _sums_of_squares(samples: Sequence[Group]) -> tuple[Quantity, Quantity]:
    grand = divide(sum(g.n * g.mean for g in samples), sum(g.n for g in samples))
    squares = [(g.mean - grand) ** 2 for g in samples]
    between = added(f"{g.n} ({tex(g.mean)} - {operand(grand)})^2" for g in samples)
    within = added(rf"{g.n - 1} \times {g.variance_tex}" for g in samples)
    return (
        _worked(
            sum(g.n * square for g, square in zip(samples, squares, strict=True)),
            f"{_symbol('SS', 'between')} = {between}",
            slip("sizes-left-out", sum(squares), "the sum with each group counted once"),
        ),
        _worked(
            Fraction(sum((g.n - 1) * g.variance for g in samples)),
            f"{_symbol('SS', 'within')} = {within}",
            slip("wrong-df", sum(g.n * g.variance for g in samples), "the sum with n for n − 1"),
            slip("sizes-left-out", sum(g.variance for g in samples), "the sum of the variances"),
        ),
    )


def _mean_square(source: str, squares: Number, df: int, count: int) -> Quantity:
    return _worked(
        divide(squares, df),
        rf"{_symbol('MS', source)} = \frac{{{tex(squares)}}}{{{df}}}",
        slip("wrong-df", divide(squares, count), f"the sum of squares divided by {count}"),
    )


class Anova(Test):
    attributes = (*TEST_ATTRIBUTES, *_CELLS, "r_squared", "table")

    def __init__(self, between: Quantity, within: Quantity, sizes: list[int], alpha: object):
        k, n = len(sizes), sum(sizes)
        b, w = between.value, positive(within.value, "the sum of squares within the groups")
        self.ss_between, self.ss_within = between, within
        self.ss_total = _worked(b + w, f"{_symbol('SS', 'total')} = {tex(b)} + {tex(w)}")
        self.df_between = _worked(k - 1, f"{k} - 1", slip("wrong-df", k, "the number of groups"))
        self.df_total = _worked(n - 1, f"{n} - 1", slip("wrong-df", n, "the number of values"))
        self.df_within = _worked(
            n - k, f"{n} - {k}", slip("wrong-df", n - 1, "the total degrees of freedom")
        )
        self.ms_between = _mean_square("between", b, k - 1, k)
        self.ms_within = _mean_square("within", w, n - k, n - 1)
        self.r_squared = _worked(
            divide(b, b + w),
            rf"R^2 = \frac{{{tex(b)}}}{{{tex(b + w)}}}",
            slip("wrong-divisor", divide(b, w), "the ratio of the two sums of squares"),
        )
        self.r_squared.form = "proportion"
        wrong = {(n - k, k - 1), (k, n - k)} - {(k - 1, n - k)}
        curves = tuple(Curve("F", df) for df in sorted(wrong))
        reference = Reference(Curve("F", (k - 1, n - k)), wrong_curves=curves)
        ratio = divide(self.ms_between.value, self.ms_within.value)
        super().__init__(Quantity(ratio, "number", self._explain), reference, alpha, "greater")

    def _explain(self) -> Explanation:
        b, w, k = self.ss_between.value, self.ss_within.value, self.df_between.value + 1
        means = self.ms_between, self.ms_within
        top, bottom = (Fraction(mean.value) for mean in means)
        slips = [
            slip("sums-for-means", divide(b, w), "the ratio of the sums of squares"),
            slip("wrong-df", divide(b, k) / bottom, f"the ratio with {k} df between the groups"),
        ]
        if top:
            slips.append(slip("ratio-inverted", bottom / top, "within over between"))

        return Explanation(
            rf"F = \frac{{{tex(top)}}}{{{tex(bottom)}}}",
            tuple(block for mean in means for block in line(mean.explain().tex, mean.value)),
            tuple(slips),
            routes=lambda note: [note(top) / note(bottom)],
        )

    @property
    def table(self) -> Function:
        return Function(self._table)

    def _table(self, hide: object = ()) -> Display:
        hidden = [text(name, "each entry of hide") for name in listed(hide, "hide")]
        for name in set(hidden).difference(_CELLS):
            raise QuizError(unknown(name, _CELLS, f"the cells are {', '.join(_CELLS)}"))

        def cell(name: str) -> str:
            if not name or name in hidden:
                return name and "?"
            return decimals.natural(getattr(self, name).value)

        rows = ((source, *map(cell, names)) for source, names in _ROWS.items())
        return Display(text_table(_HEAD, rows))

    def _output(self, names: tuple[object, ...]) -> Display:
        sums = self.ss_between.value, self.ss_within.value
        return printouts.anova_table(self, sums, names)


def anova(
    samples: object = None,
    *,
    mean: object = None,
    sd: object = None,
    variance: object = None,
    n: object = None,
    ss: object = None,
    alpha: object = ALPHA,
) -> Result:
    arguments = dict(locals())
    if ss is None:
        data = () if samples is None else listed(samples, "samples")
        summaries = groups(data, mean, sd, variance, n)
        sizes = [group.n for group in summaries]
    else:
        others = samples, mean, sd, variance
        if n is None or len(listed(ss, "ss")) != 2 or any(each is not None for each in others):
            raise QuizError("write anova(ss=[between, within], n=[the size of each group])")
        sizes = [size(each) for each in listed(n, "n")]
    if not 2 <= len(sizes) <= MOST_GROUPS:
        raise QuizError(f"anova() needs from 2 to {MOST_GROUPS} groups")
    if ss is None:
        between, within = _sums_of_squares(summaries)
    else:
        between, within = (_worked(Fraction(positive(each, "ss")), "") for each in listed(ss, "ss"))
    return Anova(between, within, sizes, alpha).made_by("anova", arguments)
