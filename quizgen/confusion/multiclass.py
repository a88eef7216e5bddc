"""The K×K table."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from itertools import combinations

from quizgen.confusion.averages import AVERAGES, average
from quizgen.confusion.exhibits import Offer
from quizgen.confusion.matrix import Matrix
from quizgen.confusion.metrics import CAUSES, METRICS
from quizgen.confusion.tables import TABLE_ATTRIBUTES, Cell, ConfusionTable, Layout
from quizgen.expressions.arithmetic import divide, sqrt
from quizgen.expressions.values import (
    Choice,
    Derivation,
    Explanation,
    Function,
    Quantity,
    Slip,
    Undefined,
    call_source,
)
from quizgen.items.blanks import Option
from quizgen.items.document import Listing, equation, paragraph

OVERALL = ("accuracy", "error_rate", *AVERAGES, "kappa", "mcc")
_ATTRIBUTES = (
    *OVERALL,
    *TABLE_ATTRIBUTES,
    "total",
    "against_rest",
    "most_confused_pair",
    "most_confused_labels",
)
_MOST_PAIRS_OFFERED = 6


class Multiclass(ConfusionTable):
    def attributes(self) -> Iterable[str]:
        return _ATTRIBUTES

    def attribute(self, name: str) -> object:
        if name in OVERALL and not self.total:
            raise Undefined(METRICS["accuracy"].undefined)
        return average(name, self.classes) if name in AVERAGES else super().attribute(name)

    def _in(self, layout: Layout) -> Multiclass:
        return Multiclass(self.counts, layout)

    def source(self) -> str:
        return call_source("multiclass", labels=self.labels, counts=self.counts, rows=self.rows)

    def cell(self, actual: int, predicted: int) -> Quantity:
        mirrored = self.counts[predicted][actual]
        slip = Slip("transposed", mirrored, "the count in the opposite cell", CAUSES["transposed"])
        return Quantity(
            self.counts[actual][predicted],
            "count",
            lambda: Explanation(before=(self.grid([(actual, predicted)]),), slips=(slip,)),
        )

    @property
    def total(self) -> int:
        return sum(map(sum, self.counts))

    @cached_property
    def _margins(self) -> list[tuple[int, int]]:
        """Each class's actual and predicted totals."""
        columns = zip(*self.counts, strict=True)
        return list(zip(map(sum, self.counts), map(sum, columns), strict=True))

    @cached_property
    def classes(self) -> list[Matrix]:
        """Each class against the rest."""
        tables = []
        for n, (actual, predicted) in enumerate(self._margins):
            tp, label = self.counts[n][n], self.labels[n]
            layout = self.layout._replace(labels=(label, f"Not {label}"))
            tn = self.total - actual - predicted + tp
            tables.append(Matrix(tp, predicted - tp, actual - tp, tn, layout))
        return tables

    @property
    def against_rest(self) -> Function:
        return Function(lambda label: self.classes[self._index(label)])

    def _cells(self, right: bool) -> list[Cell]:
        classes = range(len(self.labels))
        return [(a, p) for a in classes for p in classes if (a == p) == right]

    def _share(self, title: str, right: bool, rest: str) -> Quantity:
        cells = self._cells(right)
        terms = [self.counts[a][p] for a, p in cells]
        value = divide(sum(terms), self.total)

        def explain() -> Explanation:
            slips = [Slip("complement", 1 - value, rest, CAUSES["complement"])]
            with suppress(Undefined):
                rates = [divide(row[n], sum(row)) for n, row in enumerate(self.counts)]
                mean = sum(rates, Fraction(0)) / len(rates)
                meaning, cause = "the mean of the classes' rates", "ignored the classes' sizes"
                slips.append(Slip("arithmetic-mean", mean if right else 1 - mean, meaning, cause))
            counted, top = "correct" if right else "wrong", " + ".join(map(str, terms))
            tex = (
                rf"\text{{{title}}} = \frac{{\text{{{counted}}}}}{{\text{{all}}}}"
                rf" = \frac{{{top}}}{{{self.total}}}"
            )
            return Explanation(tex, (self.grid(cells),), tuple(slips))

        return Quantity(value, "proportion", explain)

    @property
    def accuracy(self) -> Quantity:
        return self._share("Accuracy", True, "the error rate")

    @property
    def error_rate(self) -> Quantity:
        return self._share("Error rate", False, "the accuracy")

    def _above_chance(self) -> tuple[int, int, Slip]:
        """The correct predictions, the sum of the margins' products, and the likely slip."""
        right = sum(row[n] for n, row in enumerate(self.counts))
        name = "accuracy-instead"
        slip = Slip(name, Fraction(right, self.total), "the accuracy", CAUSES[name])
        return right, sum(actual * predicted for actual, predicted in self._margins), slip

    @property
    def kappa(self) -> Quantity:
        (right, products, slip), total = self._above_chance(), self.total
        if products == total**2:
            raise Undefined(METRICS["kappa"].undefined)
        route = Derivation(
            (Fraction(right, total), Fraction(products, total**2)),
            lambda rates: divide(rates[0] - rates[1], 1 - rates[1]),
        )
        terms = " + ".join(rf"{actual} \times {predicted}" for actual, predicted in self._margins)
        accuracy, chance = rf"\frac{{{right}}}{{{total}}}", rf"\frac{{{products}}}{{{total**2}}}"
        before = equation(rf"\text{{Chance agreement}} = \frac{{{terms}}}{{{total}^2}} = {chance}")
        tex = (
            r"\text{Cohen's kappa} = \frac{\text{accuracy} - \text{chance}}{1 - \text{chance}}"
            rf" = \frac{{{accuracy} - {chance}}}{{1 - {chance}}}"
        )
        explanation = Explanation(tex, (before,), (slip,), route)
        return Quantity(route.combine(route.inputs), "number", lambda: explanation)

    @property
    def mcc(self) -> Quantity:
        (right, products, slip), total = self._above_chance(), self.total
        actual, predicted = (sum(n * n for n in side) for side in zip(*self._margins, strict=True))
        if total**2 in (actual, predicted):
            raise Undefined("all the cases, or all the predictions, are of one class")
        value = (right * total - products) / sqrt((total**2 - actual) * (total**2 - predicted))
        before = paragraph(
            f"Over the classes, actual × predicted totals add up to {products}, squared actual "
            f"totals to {actual}, and squared predicted totals to {predicted}."
        )
        tex = (
            rf"\text{{MCC}} = \frac{{{right} \times {total} - {products}}}"
            rf"{{\sqrt{{({total}^2 - {actual})({total}^2 - {predicted})}}}}"
        )
        return Quantity(value, "number", lambda: Explanation(tex, (before,), (slip,)))

    def _ranked_pairs(self) -> dict[Cell, tuple[int, int]]:
        """Each pair's mistakes in both directions, from the largest sum down."""
        both_ways = {
            (a, b): (self.counts[a][b], self.counts[b][a])
            for a, b in combinations(range(len(self.labels)), 2)
        }
        ranked = sorted(both_ways, key=lambda pair: -sum(both_ways[pair]))
        if len(ranked) < 2 or sum(both_ways[ranked[0]]) == sum(both_ways[ranked[1]]):
            raise Undefined("no one pair is confused most often")
        return {pair: both_ways[pair] for pair in ranked}

    @property
    def most_confused_labels(self) -> tuple[str, ...]:
        return tuple(self.labels[n] for n in next(iter(self._ranked_pairs())))

    @property
    def most_confused_pair(self) -> Choice:
        both_ways = self._ranked_pairs()
        ranked = list(both_ways)
        best, largest_cell = ranked[0], max(ranked, key=lambda pair: max(both_ways[pair]))
        offered = list(dict.fromkeys([best, largest_cell, *ranked]))[:_MOST_PAIRS_OFFERED]
        options, lines = [], []
        for pair in sorted(offered):
            name = self.layout.words(
                "{first} and {second}", first=self.labels[pair[0]], second=self.labels[pair[1]]
            )
            tally = "{} + {} = {}".format(*both_ways[pair], sum(both_ways[pair]))
            lines.append((paragraph(f"{name}: {tally}" + ", the most" * (pair == best)),))
            said = f"These two are confused {tally} times, and another pair more often."
            if pair == best:
                options.append(Option((name,), right=True))
            elif pair == largest_cell:
                said += f" You may have {CAUSES['one-direction']}."
                options.append(Option((name,), False, (said,), "one-direction"))
            else:
                options.append(Option((name,), False, (said,)))
        solution = self.grid([best, (best[1], best[0])]), Listing(tuple(lines))
        return Offer(lambda: f"{self.source()}.most_confused_pair", options, solution, shuffle=True)
