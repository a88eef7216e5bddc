"""The K×K table."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from itertools import combinations, product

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
from quizgen.subjects.confusion.averages import AVERAGES, Average
from quizgen.subjects.confusion.definitions import Metric
from quizgen.subjects.confusion.formulas import as_step
from quizgen.subjects.confusion.matrix import Matrix
from quizgen.subjects.confusion.metrics import METRICS
from quizgen.subjects.confusion.slips import SLIPS, slip
from quizgen.subjects.confusion.tables import TABLE_ATTRIBUTES, Cell, ConfusionTable, Layout

OVERALL = ("accuracy", "error_rate", *AVERAGES, "kappa", "mcc")
_OF_PAIRS = ("most_confused_pair", "most_confused_labels")
_MOST_PAIRS_OFFERED = 6


class _AgainstRest(Matrix):
    """Class `n` of a larger table, as the positive one."""

    def __init__(self, whole: Multiclass, n: int, layout: Layout) -> None:
        tp, (actual, predicted) = whole.counts[n][n], whole.margins[n]
        tn = whole.total - actual - predicted + tp
        super().__init__(tp, predicted - tp, actual - tp, tn, layout)
        self._whole, self._n = whole, n

    @property
    def is_printed(self) -> bool:
        return super().is_printed or self._whole.is_printed

    def _with_layout(self, layout: Layout) -> Matrix:
        return _AgainstRest(self._whole, self._n, layout)

    def term(self, cell: Cell, names: Mapping[Hashable, str]) -> str:
        others = [n for n in range(len(self._whole.labels)) if n != self._n]
        actual, predicted = (others if side else [self._n] for side in cell)
        cells = product(actual, predicted)
        return names.get(self.fact([cell])) or self._whole.sum_of(cells, names)

    def _name_of(self, metric: Metric, in_words: str) -> str:
        """The whole table has an accuracy too, and it is another number."""
        return f'{super()._name_of(metric, in_words)} for "{self.positive}" against the rest'

    def _all_slips(self, metric: Metric) -> Iterator[Slip]:
        name = "accuracy-instead"
        if self._whole.is_printed and any(rule.name == name for rule in metric.slips):
            right, total = self._whole.correct, self._whole.total
            meaning = f"{right}/{total}, the accuracy of the whole table"
            yield slip(name, Fraction(right, total), meaning)
        yield from super()._all_slips(metric)


class Multiclass(ConfusionTable):
    attributes = (*OVERALL, *TABLE_ATTRIBUTES, "total", "against_rest", *_OF_PAIRS)

    def attribute(self, name: str) -> object:
        if name in OVERALL and not self.total:
            raise Undefined(METRICS["accuracy"].undefined)
        if name in AVERAGES:
            return Average(*AVERAGES[name], self.classes).quantity()
        return super().attribute(name)

    def source(self) -> str:
        return call_source("multiclass", labels=self.labels, counts=self.counts, rows=self.rows)

    def cell(self, actual: int, predicted: int) -> Quantity:
        at = actual, predicted

        def explain() -> Explanation:
            mirrored, meaning = self.counts[predicted][actual], "the count in the opposite cell"
            slips = (Slip("transposed", mirrored, meaning, self.cause_of("transposed")),)
            return Explanation("", (self.grid([at]),), slips if actual != predicted else ())

        count, facts = self.counts[actual][predicted], (self.fact([at]),)
        return Quantity(count, "count", explain, lambda names, _: self.term(at, names), facts)

    def sum_of(self, cells: Iterable[Cell], names: Mapping[Hashable, str]) -> str:
        return f"({' + '.join(self.term(cell, names) for cell in cells)})"

    def _totals_in(self, names: Mapping[Hashable, str]) -> tuple[str, str, list[tuple[str, str]]]:
        """Formulas for the correct predictions, all the cases, and each class's two totals."""
        classes = range(len(self.labels))
        margins = [
            (self.sum_of(product([n], classes), names), self.sum_of(product(classes, [n]), names))
            for n in classes
        ]
        total = self.sum_of(product(classes, classes), names)
        return self.sum_of(self._cells(right=True), names), total, margins

    @property
    def correct(self) -> int:
        return sum(row[n] for n, row in enumerate(self.counts))

    @cached_property
    def margins(self) -> list[tuple[int, int]]:
        """Each class's actual and predicted totals."""
        columns = zip(*self.counts, strict=True)
        return list(zip(map(sum, self.counts), map(sum, columns), strict=True))

    @cached_property
    def classes(self) -> list[Matrix]:
        """Each class against the rest."""
        layouts = (self.layout._replace(labels=(each, f"Not {each}")) for each in self.labels)
        return [_AgainstRest(self, n, layout) for n, layout in enumerate(layouts)]

    @property
    def against_rest(self) -> Function:
        return Function(lambda label: self.classes[self._index(label)])

    def _cells(self, right: bool) -> list[Cell]:
        classes = range(len(self.labels))
        return [(a, p) for a in classes for p in classes if (a == p) == right]

    def _slips_by_class(self, right: bool) -> Iterator[Slip]:
        name = "accuracy" if right else "error rate"
        rates = {
            label: divide(row[n] if right else sum(row) - row[n], sum(row))
            for n, (label, row) in enumerate(zip(self.labels, self.counts, strict=True))
        }
        mean, cause = sum(rates.values(), Fraction(0)) / len(rates), "ignored the classes' sizes"
        yield Slip("arithmetic-mean", mean, f"the mean of the {name} within each class", cause)
        for extreme in (max, min):
            label = extreme(rates, key=rates.__getitem__)
            yield slip("one-class", rates[label], f'the {name} within the class "{label}"')

    def _slips_in_mistakes(self) -> Iterator[Slip]:
        wrong = self.total - self.correct
        one_side = sum(self.counts[a][p] for a, p in self._cells(right=False) if a < p)
        for count in (one_side, wrong - one_side):
            meaning = f"{count}/{self.total}, the mistakes on one side of the diagonal"
            yield Slip("one-cell", divide(count, self.total), meaning, "left out the other side")
        if self.correct:
            cause = "divided by the correct predictions alone"
            yield Slip("odds", divide(wrong, self.correct), f"{wrong}/{self.correct}", cause)

    def _share(self, title: str, right: bool, rest: str) -> Quantity:
        cells = self._cells(right)
        terms = [self.counts[a][p] for a, p in cells]
        value = divide(sum(terms), self.total)

        def explain() -> Explanation:
            slips = [slip("complement", 1 - value, rest)]
            with suppress(Undefined):
                slips += self._slips_by_class(right)
            if not right:
                slips += self._slips_in_mistakes()
            counted, top = "correct" if right else "wrong", " + ".join(map(str, terms))
            tex = (
                rf"\text{{{title}}} = \frac{{\text{{{counted}}}}}{{\text{{all}}}}"
                rf" = \frac{{{top}}}{{{self.total}}}"
            )
            return Explanation(tex, (self.grid(cells),), tuple(slips))

        def in_cells(names: Mapping[Hashable, str], _: int | None) -> str:
            return f"{self.sum_of(cells, names)} / {self._totals_in(names)[1]}"

        return Quantity(value, "proportion", explain, in_cells, names=(title,))

    @property
    def accuracy(self) -> Quantity:
        return self._share("Accuracy", True, "the error rate")

    @property
    def error_rate(self) -> Quantity:
        return self._share("Error rate", False, "the accuracy")

    def _above_chance(self) -> tuple[int, int, tuple[Slip]]:
        """The correct predictions, the sum of the margins' products, and the likely slip."""
        slips = (slip("accuracy-instead", Fraction(self.correct, self.total), "the accuracy"),)
        return self.correct, sum(actual * predicted for actual, predicted in self.margins), slips

    @property
    def kappa(self) -> Quantity:
        (right, products, slips), total = self._above_chance(), self.total
        if products == total**2:
            raise Undefined(METRICS["kappa"].undefined)
        route = Derivation(
            (Fraction(right, total), Fraction(products, total**2)),
            lambda rates: divide(rates[0] - rates[1], 1 - rates[1]),
        )
        terms = " + ".join(rf"{actual} \times {predicted}" for actual, predicted in self.margins)
        accuracy, chance = rf"\frac{{{right}}}{{{total}}}", rf"\frac{{{products}}}{{{total**2}}}"
        before = equation(rf"\text{{Chance agreement}} = \frac{{{terms}}}{{{total}^2}} = {chance}")
        tex = (
            r"\text{Cohen's kappa} = \frac{\text{accuracy} - \text{chance}}{1 - \text{chance}}"
            rf" = \frac{{{accuracy} - {chance}}}{{1 - {chance}}}"
        )
        explanation = Explanation(tex, (before,), slips, route)
        return Quantity(route.combine(route.inputs), "number", lambda: explanation, self._kappa_in)

    def _kappa_in(self, names: Mapping[Hashable, str], places: int | None) -> str:
        right, total, margins = self._totals_in(names)
        products = " + ".join(f"{actual} * {predicted}" for actual, predicted in margins)
        steps = f"{right} / {total}", f"({products}) / {total}^2"
        accuracy, chance = (as_step(step, places) for step in steps)
        return f"({accuracy} - {chance}) / (1 - {chance})"

    @property
    def mcc(self) -> Quantity:
        (right, products, slips), total = self._above_chance(), self.total
        actual, predicted = (sum(n * n for n in side) for side in zip(*self.margins, strict=True))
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
        return Quantity(value, "number", lambda: Explanation(tex, (before,), slips), self._mcc_in)

    def _mcc_in(self, names: Mapping[Hashable, str], _: int | None) -> str:
        right, total, margins = self._totals_in(names)
        products = " - ".join(f"{actual} * {predicted}" for actual, predicted in margins)
        spreads = (
            " - ".join(f"{n}^2" for n in (total, *side)) for side in zip(*margins, strict=True)
        )
        return "({} * {} - {}) / sqrt(({}) * ({}))".format(right, total, products, *spreads)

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
            lines.append((paragraph(f"{name}: {tally}{', the most' if pair == best else ''}"),))
            said = f"These two are confused {tally} times, and another pair more often."
            if pair == best:
                options.append(Option((name,), right=True))
            elif pair == largest_cell:
                said += f" You may have {SLIPS['one-direction'].cause}."
                options.append(Option((name,), False, (said,), "one-direction"))
            else:
                options.append(Option((name,), False, (said,)))
        solution = self.grid([best, (best[1], best[0])]), Listing(tuple(lines))
        return Choice(options, solution, True, lambda: f"{self.source()}.most_confused_pair")
