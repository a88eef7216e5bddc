"""Pearson's chi-square tests of fit and of independence, with no continuity correction."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from itertools import chain

from quizgen.errors import QuizError
from quizgen.expressions.arguments import listed, whole
from quizgen.expressions.arithmetic import bounded, divide
from quizgen.expressions.spans import FIGURES, Note, Span
from quizgen.expressions.spans import total as add_up
from quizgen.expressions.values import (
    Display,
    Explanation,
    Quantity,
    Undefined,
)
from quizgen.items.decimals import Number
from quizgen.items.document import paragraph
from quizgen.subjects.statistics.distributions import Curve, positive
from quizgen.subjects.statistics.inference import printouts
from quizgen.subjects.statistics.inference.results import Reference, Result
from quizgen.subjects.statistics.inference.significance import ALPHA, TEST_ATTRIBUTES, Test
from quizgen.subjects.statistics.inference.working import added, is_short, tex
from quizgen.subjects.statistics.slips import slip

MOST_CELLS = 100


def _statistic(observed: Sequence[int], expected: Sequence[Fraction]) -> Quantity:
    squares = [(o - e) ** 2 for o, e in zip(observed, expected, strict=True)]
    terms = list(map(divide, squares, expected))

    def noted_term(seen: int, mean: Fraction, note: Note) -> Span:
        counts = note(mean, FIGURES if is_short(mean) else 2)
        return counts.through(lambda e: note(note((seen - e) ** 2, FIGURES) / e))

    def routes(note: Note) -> list[Span]:
        return [add_up(noted_term(o, e, note) for o, e in zip(observed, expected, strict=True))]

    def explain() -> Explanation:
        slips = [slip("wrong-divisor", sum(squares), "the sum of the squares, none divided by E")]
        if all(observed):
            by_observed = sum(map(divide, squares, observed))
            slips.append(slip("wrong-divisor", by_observed, "the sum with each square over O"))
        counts = ", ".join(map(tex, expected))
        return Explanation(
            rf"\chi^2 = \sum \frac{{(O - E)^2}}{{E}} = {added(map(tex, terms))}",
            (paragraph(f"The expected counts are {counts}."),),
            tuple(slips),
            routes=routes,
        )

    value = bounded(sum(terms, Fraction(0)))
    return Quantity(value, "number", explain)


def _expected(part: Number, total: int, whole_of: Number, even: Fraction) -> Quantity:
    """The share `part` / `whole_of` of `total`. `even` is the count if all cells were alike."""
    value = divide(part * total, whole_of)

    def explain() -> Explanation:
        share = tex(part) if whole_of == 1 else rf"\frac{{{tex(part)}}}{{{tex(whole_of)}}}"
        slips = (slip("even-split", even, "the mean of all the counts"),) if even != value else ()
        return Explanation(rf"E = {total} \times {share}", slips=slips)

    return Quantity(value, "number", explain)


class ChiSquareTest(Test):
    attributes = (*TEST_ATTRIBUTES, "df", "expected")

    def __init__(
        self,
        title: str,
        counts: Sequence[int],
        cells: Sequence[Quantity],
        df: int,
        df_working: Explanation,
        alpha: object,
    ) -> None:
        if not all(cell.value for cell in cells):
            raise Undefined("an expected count is 0")
        statistic = _statistic(counts, [Fraction(cell.value) for cell in cells])
        reference = Reference(Curve("chi2", (df,)), lambda: df_working)
        super().__init__(statistic, reference, alpha, "greater")
        self._title, self.df = title, reference.df
        self.expected: tuple[object, ...] = tuple(cells)

    def _output(self, names: tuple[object, ...]) -> Display:
        return printouts.chi_square_test(self, self._title, names)


def _counts(values: object, rows: int = 1) -> list[int]:
    entries = listed(values, "observed")
    if not 2 <= len(entries) <= MOST_CELLS // rows:
        raise QuizError(f"chi2_test() needs at least 2 counts each way, and {MOST_CELLS} at most")
    counts = [whole(entry, "each observed count") for entry in entries]
    if min(counts) < 0:
        raise Undefined("an observed count is below 0")
    return counts


def _fit(counts: list[int], shares: object, alpha: object) -> ChiSquareTest:
    k, total = len(counts), sum(counts)
    given = (1,) * k if shares is None else listed(shares, "shares")
    if len(given) != k:
        raise QuizError(f"shares needs one entry for each of the {k} counts")
    parts = [positive(share, "each share") for share in given]
    if max(parts) < 1 and sum(parts) != 1:
        raise QuizError(f"these shares add up to {tex(sum(parts))}; make that 1, or give a ratio")
    cells = [_expected(part, total, sum(parts), Fraction(total, k)) for part in parts]
    slips = [slip("wrong-df", k, "the number of categories")]
    if total > k + 1:
        slips.append(slip("wrong-df", total - 1, "one less than the number of cases"))
    working = Explanation(rf"\mathrm{{df}} = {k} - 1", slips=tuple(slips))
    title = "Chi-squared test for given probabilities"
    return ChiSquareTest(title, counts, cells, k - 1, working, alpha)


def _independence(rows: list[list[int]], alpha: object) -> ChiSquareTest:
    r, c, total = len(rows), len(rows[0]), sum(map(sum, rows))
    if r < 2 or any(len(row) != c for row in rows):
        raise QuizError("a table of counts needs at least 2 rows, all of one length")
    columns, even = [sum(column) for column in zip(*rows, strict=True)], Fraction(total, r * c)
    cells = [tuple(_expected(column, sum(row), total, even) for column in columns) for row in rows]
    slips = (
        slip("wrong-df", r * c - 1, "one less than the number of cells"),
        slip("wrong-df", r * c, "the number of cells"),
    )
    working = Explanation(rf"\mathrm{{df}} = ({r} - 1) \times ({c} - 1)", slips=slips)
    title, df = "Pearson's Chi-squared test", (r - 1) * (c - 1)
    test = ChiSquareTest(title, [*chain(*rows)], [*chain(*cells)], df, working, alpha)
    test.expected = tuple(cells)
    return test


def chi2_test(observed: object, shares: object = None, *, alpha: object = ALPHA) -> Result:
    arguments = dict(locals())
    rows = listed(observed, "observed")
    if not any(isinstance(row, tuple) for row in rows):
        return _fit(_counts(rows), shares, alpha).made_by("chi2_test", arguments)
    if shares is not None:
        raise QuizError("shares is for one list of counts; a table is tested for independence")
    table = [_counts(row, len(rows)) for row in rows]
    return _independence(table, alpha).made_by("chi2_test", arguments)
