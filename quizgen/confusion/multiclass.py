"""The K×K table."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from fractions import Fraction
from itertools import combinations

from quizgen.confusion.metrics import CAUSES
from quizgen.confusion.tables import Cell, ConfusionTable
from quizgen.expressions.arithmetic import divide
from quizgen.expressions.values import Choice, Explanation, Quantity, Slip, Undefined, call_source
from quizgen.items.blanks import Option
from quizgen.items.document import Listing, paragraph

_MOST_PAIRS_OFFERED = 6


class Multiclass(ConfusionTable):
    def attributes(self) -> Iterable[str]:
        return ("labels", "rows", "counts", "total", "accuracy", "error_rate", "most_confused_pair")

    def source(self) -> str:
        return call_source("multiclass", labels=self.labels, counts=self.counts, rows=self.rows)

    def cell(self, actual: int, predicted: int) -> Quantity:
        mirrored = self.counts[predicted][actual]
        slip = Slip("transposed", mirrored, "the count in the opposite cell", CAUSES["transposed"])
        return Quantity(self.counts[actual][predicted], "count", lambda: Explanation(slips=(slip,)))

    @property
    def total(self) -> int:
        return sum(map(sum, self.counts))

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

    @property
    def most_confused_pair(self) -> Choice:
        """The pair with the largest sum of mistakes in both directions."""
        both_ways = {
            (a, b): (self.counts[a][b], self.counts[b][a])
            for a, b in combinations(range(len(self.labels)), 2)
        }
        ranked = sorted(both_ways, key=lambda pair: -sum(both_ways[pair]))
        if len(ranked) < 2 or sum(both_ways[ranked[0]]) == sum(both_ways[ranked[1]]):
            raise Undefined("no one pair is confused most often")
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
                said += (
                    " You may have taken the largest single cell, and not added both directions."
                )
                options.append(Option((name,), False, (said,), "one-direction"))
            else:
                options.append(Option((name,), False, (said,)))
        return Choice(options, (self.grid([best, (best[1], best[0])]), Listing(tuple(lines))), True)
