"""A two-class metric averaged over several classes, each taken against the rest."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from operator import mul

from quizgen.expressions.arithmetic import divide
from quizgen.expressions.values import Derivation, Explanation, Quantity, Rounding, Slip, Undefined
from quizgen.items.decimals import Number
from quizgen.items.document import equation, paragraph
from quizgen.items.exact import over_one_scale
from quizgen.items.mathml import tex_text
from quizgen.subjects.confusion.definitions import CELLS
from quizgen.subjects.confusion.formulas import as_step
from quizgen.subjects.confusion.matrix import Matrix
from quizgen.subjects.confusion.metrics import METRICS
from quizgen.subjects.confusion.slips import slip

AVERAGES = {
    f"{kind}_{name}": (kind, name)
    for kind in ("macro", "weighted", "micro")
    for name in ("precision", "recall", "f1")
}
_IN_TURN = "Take each class in turn as the positive one."
_TRANSPOSED = {"precision": "recall", "recall": "precision"}


def _route_to_f1(table: Matrix) -> Derivation | None:
    with suppress(Undefined):
        return table.derivation(METRICS["f1"])
    return None


class Average:
    """`kind` is macro, weighted or micro, and `name` is the metric's."""

    def __init__(self, kind: str, name: str, classes: Sequence[Matrix]) -> None:
        self._kind, self._name, self._classes = kind, name, classes
        # A class with no weight takes no part, even if its own value is undefined.
        weights = {each: sum(each.counts[0]) if kind == "weighted" else 1 for each in classes}
        self._weights = {each: weight for each, weight in weights.items() if weight}

    def quantity(self) -> Quantity:
        return Quantity(self.value(), "proportion", self._explain, self._in_cells)

    def value(self) -> Number:
        if self._kind == "micro":
            return self._pooled().value(self._name)
        values = []
        for each in self._weights:
            try:
                values.append(each.value(self._name))
            except Undefined as reason:
                raise Undefined(str(reason).replace("positive", f'"{each.positive}"')) from None
        return self._mean(values)

    def _mean(self, values: Sequence[Number]) -> Fraction:
        weights, (units, scale) = self._weights.values(), over_one_scale(values)
        return divide(sum(map(mul, units, weights)), scale * sum(weights))

    def _pooled(self) -> Matrix:
        tp, fp, fn, tn = (int(sum(each.value(cell) for each in self._classes)) for cell in CELLS)
        return Matrix(tp, fp, fn, tn, self._classes[0].layout)

    def _slips(self) -> Iterator[Slip]:
        kind, name, classes = self._kind, self._name, self._classes
        with suppress(Undefined):
            if name == "f1" and kind == "macro":
                p, r = (Average(kind, each, classes).value() for each in _TRANSPOSED)
                meaning = "the F1 of macro precision and macro recall"
                yield slip("macro-of-means", divide(2 * p * r, p + r), meaning)
            elif kind != "micro" and (other := _TRANSPOSED.get(name)):
                value, meaning = Average(kind, other, classes).value(), f"the {kind} {other}"
                yield Slip("transposed", value, meaning, classes[0].cause_of("transposed"))
        with suppress(Undefined):
            if kind == "macro":
                cause = "pooled the classes instead of averaging"
                yield Slip("accuracy-instead", self._pooled().value(name), "the accuracy", cause)
            else:
                macro = Average("macro", name, classes).value()
                meaning = f"the macro {METRICS[name].title}"
                yield Slip("arithmetic-mean", macro, meaning, "ignored the classes' sizes")

    def _derivation(self) -> Derivation:
        inputs = tuple(Fraction(each.value(self._name)) for each in self._weights)
        if self._name != "f1":
            return Derivation(inputs, self._mean)
        routes = list(map(_route_to_f1, self._weights))

        def through_rounded_steps(rounding: Rounding) -> Iterator[Number]:
            """A class's F1 may itself come from rounded rates. This gives the two extremes."""
            ways = []
            for exact, route in zip(inputs, routes, strict=True):
                results = list(route.each_way(rounding) if route else ()) or [exact]
                ways.append((rounding(min(results)), rounding(max(results))))
            return map(self._mean, zip(*ways, strict=True))

        return Derivation(inputs, self._mean, through_rounded_steps)

    def _explain(self) -> Explanation:
        metric, slips = METRICS[self._name], tuple(self._slips())
        title = f"{self._kind.capitalize()} {metric.title}"
        if self._kind == "micro":
            pooled = self._pooled()
            line = pooled.line(metric._replace(title=f"{title} (pooled counts)"))
            tp, fp, fn = (pooled.value(cell) for cell in ("tp", "fp", "fn"))
            sums = paragraph(f"{_IN_TURN} In all, TP = {tp}, FP = {fp} and FN = {fn}.")
            derivation = pooled.quantity(self._name).explain().derivation
            return Explanation(line, (sums,), slips, derivation)
        lines, terms = [], []
        for each, weight in self._weights.items():
            lines.append(each.line(metric._replace(title=f"{metric.title} of {each.positive}")))
            result = lines[-1].rpartition(" = ")[2]
            terms.append(rf"{weight} \times {result}" if self._kind == "weighted" else result)
        tex = rf"{tex_text(title)} = \frac{{{' + '.join(terms)}}}{{{sum(self._weights.values())}}}"
        before = (paragraph(_IN_TURN), *map(equation, lines))
        return Explanation(tex, before, slips, self._derivation())

    def _in_cells(self, names: Mapping[Hashable, str], places: int | None) -> str:
        def term(each: Matrix, metric: str) -> str:
            return each.in_cells(METRICS[metric], names, None)

        if self._kind == "micro":  # Each of them is the accuracy.
            right = " + ".join(term(each, "tp") for each in self._classes)
            return f"({right}) / ({term(self._classes[0], 'total')})"
        weights, terms = [], []
        for each in self._weights:
            weight = f"({term(each, 'actual_positives')})" if self._kind == "weighted" else "1"
            weights.append(weight)
            terms.append(f"{weight} * {as_step(term(each, self._name), places)}")
        return f"({' + '.join(terms)}) / ({' + '.join(weights)})"
