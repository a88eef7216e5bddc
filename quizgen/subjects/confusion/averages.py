"""A two-class metric averaged over several classes, each taken against the rest."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import partial

from quizgen.expressions.arithmetic import divide
from quizgen.expressions.values import Derivation, Explanation, Quantity, Rounding, Slip, Undefined
from quizgen.items.decimals import Number
from quizgen.items.document import equation
from quizgen.items.mathml import tex_text
from quizgen.subjects.confusion.formulas import as_step
from quizgen.subjects.confusion.matrix import Matrix
from quizgen.subjects.confusion.metrics import METRICS
from quizgen.subjects.confusion.slips import SLIPS

AVERAGES = {
    f"{kind}_{name}": (kind, name)
    for kind in ("macro", "weighted", "micro")
    for name in ("precision", "recall", "f1")
}
_TRANSPOSED = {"precision": "recall", "recall": "precision"}


def _weights(kind: str, classes: Sequence[Matrix]) -> list[int]:
    return [sum(each.counts[0]) if kind == "weighted" else 1 for each in classes]


def _mean(values: Sequence[Number], weights: Sequence[int]) -> Fraction:
    return divide(sum(v * w for v, w in zip(values, weights, strict=True)), sum(weights))


def _counted(kind: str, classes: Sequence[Matrix]) -> list[Matrix]:
    """A class with no weight takes no part, even if its own value is undefined."""
    weights = _weights(kind, classes)
    return [each for each, weight in zip(classes, weights, strict=True) if weight]


def _pooled(classes: Sequence[Matrix]) -> Matrix:
    tp, fp, fn, tn = (
        sum(each.counts[a][p] for each in classes) for a, p in ((0, 0), (1, 0), (0, 1), (1, 1))
    )
    return Matrix(tp, fp, fn, tn, classes[0].layout)


def _value(kind: str, name: str, classes: Sequence[Matrix]) -> Number:
    if kind == "micro":
        return _pooled(classes).workings.value(name)
    values, classes = [], _counted(kind, classes)
    for each in classes:
        try:
            values.append(each.workings.value(name))
        except Undefined as reason:
            raise Undefined(str(reason).replace("positive", f'"{each.positive}"')) from None
    return _mean(values, _weights(kind, classes))


def _slips(kind: str, name: str, classes: Sequence[Matrix]) -> Iterator[Slip]:
    title = METRICS[name].title
    with suppress(Undefined):
        if name == "f1" and kind == "macro":
            p, r = (_value(kind, each, classes) for each in _TRANSPOSED)
            meaning = "the F1 of macro precision and macro recall"
            yield Slip(
                "macro-of-means", divide(2 * p * r, p + r), meaning, SLIPS["macro-of-means"].cause
            )
        elif kind != "micro" and (other := _TRANSPOSED.get(name)):
            value = _value(kind, other, classes)
            yield Slip(
                "transposed", value, f"the {kind} {other}", classes[0].cause_of("transposed")
            )
    with suppress(Undefined):
        if kind == "macro":
            accuracy, slip = _value("micro", name, classes), "accuracy-instead"
            yield Slip(slip, accuracy, "the accuracy", "pooled the classes instead of averaging")
        else:
            macro, slip = _value("macro", name, classes), "arithmetic-mean"
            yield Slip(slip, macro, f"the macro {title}", "ignored the classes' sizes")


def _routes(name: str, classes: Sequence[Matrix], weights: Sequence[int]) -> Derivation:
    quantities = [each.workings.quantity(name) for each in classes]
    routes = [each.explain().derivation for each in quantities] if name == "f1" else []

    def through_rounded_steps(rounding: Rounding) -> Iterator[Number]:
        """A class's F1 may itself come from rounded rates. This gives the two extremes."""
        ways = []
        for quantity, route in zip(quantities, routes, strict=True):
            results = list(route.each_way(rounding) if route else ()) or [quantity.value]
            ways.append((rounding(min(results)), rounding(max(results))))
        return (_mean(values, weights) for values in zip(*ways, strict=True))

    return Derivation(
        tuple(Fraction(quantity.value) for quantity in quantities),
        lambda values: _mean(values, weights),
        through_rounded_steps if name == "f1" else None,
    )


def _explain(kind: str, name: str, classes: Sequence[Matrix]) -> Explanation:
    metric, slips = METRICS[name], tuple(_slips(kind, name, classes))
    title = f"{kind.capitalize()} {metric.title}"
    if kind == "micro":
        pooled = _pooled(classes).workings
        line = pooled.line(metric._replace(title=f"{title} (pooled counts)"))
        return Explanation(line, (), slips, pooled.quantity(name).explain().derivation)
    classes = _counted(kind, classes)
    weights = _weights(kind, classes)
    lines = [
        each.workings.line(metric._replace(title=f"{metric.title} of {each.positive}"))
        for each in classes
    ]
    terms = (
        (rf"{weight} \times " if kind == "weighted" else "") + line.rpartition(" = ")[2]
        for weight, line in zip(weights, lines, strict=True)
    )
    tex = rf"{tex_text(title)} = \frac{{{' + '.join(terms)}}}{{{sum(weights)}}}"
    return Explanation(tex, tuple(map(equation, lines)), slips, _routes(name, classes, weights))


def _in_cells(
    kind: str,
    name: str,
    classes: Sequence[Matrix],
    names: Mapping[Hashable, str],
    places: int | None,
) -> str:
    def term(each: Matrix, metric: str) -> str:
        return each.workings.in_cells(METRICS[metric], names, None)

    if kind == "micro":  # Each of them is the accuracy.
        right = " + ".join(term(each, "tp") for each in classes)
        return f"({right}) / ({term(classes[0], 'total')})"
    classes = _counted(kind, classes)
    weights = [f"({term(c, 'actual_positives')})" if kind == "weighted" else "1" for c in classes]
    steps = (as_step(term(each, name), places) for each in classes)
    total = " + ".join(f"{weight} * {step}" for weight, step in zip(weights, steps, strict=True))
    return f"({total}) / ({' + '.join(weights)})"


def average(attribute: str, classes: Sequence[Matrix]) -> Quantity:
    asked = *AVERAGES[attribute], classes
    explain, in_cells = partial(_explain, *asked), partial(_in_cells, *asked)
    return Quantity(_value(*asked), "proportion", explain, in_cells)
