"""The 2×2 table, and the working and slips of a metric on it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from fractions import Fraction
from functools import partial

from quizgen.confusion.formulas import Formula, formula
from quizgen.confusion.metrics import CAUSES, CELLS, METRICS, Metric
from quizgen.confusion.tables import ConfusionTable, Layout
from quizgen.expressions.arithmetic import divide
from quizgen.expressions.functions import capital
from quizgen.expressions.values import (
    Derivation,
    Explanation,
    Quantity,
    Slip,
    Undefined,
    call_source,
)
from quizgen.items.decimals import Number, natural
from quizgen.items.document import Blocks, equation
from quizgen.items.mathml import tex_text

_POSITIONS = {"tp": (0, 0), "fn": (0, 1), "fp": (1, 0), "tn": (1, 1)}
_ATTRIBUTES = frozenset((*METRICS, "labels", "positive", "negative", "rows"))


class Matrix(ConfusionTable):
    """The first class is the positive one."""

    def __init__(self, tp: int, fp: int, fn: int, tn: int, layout: Layout) -> None:
        super().__init__(((tp, fn), (fp, tn)), layout)
        self.positive, self.negative = layout.labels
        self._values: dict[str, Number] = {"tp": tp, "fp": fp, "fn": fn, "tn": tn}

    def attributes(self) -> Iterable[str]:
        return _ATTRIBUTES

    def attribute(self, name: str) -> object:
        return self.quantity(name) if name in METRICS else super().attribute(name)

    def source(self) -> str:
        cells = {name: self._values[name] for name in CELLS}
        return call_source("matrix", **cells, labels=self.labels, rows=self.rows)

    def cell(self, actual: int, predicted: int) -> Quantity:
        return self.quantity(next(n for n, at in _POSITIONS.items() if at == (actual, predicted)))

    def quantity(self, name: str) -> Quantity:
        return Quantity(self.value(name), METRICS[name].form, partial(self._explain, name))

    def value(self, name: str) -> Number:
        if name not in self._values:
            try:
                self._values[name] = formula(METRICS[name].formula).value(self._values)
            except Undefined:
                raise Undefined(f"the {METRICS[name].title} divides by zero") from None
        return self._values[name]

    def _inputs(self, used: Formula) -> dict[str, Number]:
        return {name: self.value(name) for name in used.names}

    def _explain(self, name: str) -> Explanation:
        metric = METRICS[name]
        direct = formula(metric.formula)
        before: Blocks = (self.grid(_POSITIONS[cell] for cell in direct.names),)
        slips = tuple(self._slips(metric))
        with suppress(Undefined):  # Where the route through other metrics fails, the cells serve.
            if metric.via:
                via = formula(metric.via)
                via.value(inputs := self._inputs(via))
                before += tuple(equation(self._line(METRICS[used])) for used in via.names)
                derivation = Derivation(
                    tuple(map(Fraction, inputs.values())),
                    lambda values: via.value(dict(zip(via.names, values, strict=True))),
                )
                return Explanation(self._line(metric, via), before, slips, derivation)
        return Explanation(self._line(metric), before, slips)

    def _line(self, metric: Metric, used: Formula | None = None) -> str:
        """The name, the formula, and the formula with its numbers put in."""
        used = used or formula(metric.formula)
        steps = [tex_text(capital(metric.title)), used.tex(_symbol)]
        if metric.formula not in CELLS:
            steps.append(used.tex(self._number))
        if quotient := self._quotient(used):
            steps.append(r"\frac{%s}{%s}" % quotient)  # noqa: UP031 (clearer than three braces)
        return " = ".join(dict.fromkeys(steps))

    def _number(self, name: str) -> str:
        quotient = self._quotient(formula(METRICS[name].formula))
        return r"\frac{%s}{%s}" % quotient if quotient else natural(self.value(name))  # noqa: UP031

    def _quotient(self, used: Formula) -> tuple[Number, Number] | None:
        """The formula as a fraction of two counts, if it is one."""
        quotient = used.quotient(self._inputs(used))
        return quotient if quotient and all(type(side) is int for side in quotient) else None

    def _slips(self, metric: Metric) -> Iterator[Slip]:
        for name, gives, cause in metric.mistakes:
            with suppress(Undefined):
                yield Slip(name, *self._mistaken(gives), cause or CAUSES[name])

    def _mistaken(self, gives: str) -> tuple[Number, str]:
        """A wrong number, and what it is: "40/60, the precision"."""
        other = METRICS.get(gives)
        used = formula(other.formula if other else gives)
        title = other and f"the {'number of ' * (other.form == 'count')}{other.title}"
        if quotient := self._quotient(used):
            return divide(*quotient), ", ".join(filter(None, ("{}/{}".format(*quotient), title)))
        spelled = re.sub(r"\b[tf][pn]\b", lambda cell: cell[0].upper(), gives).replace("*", "×")
        return used.value(self._inputs(used)), title or spelled


def _symbol(name: str) -> str:
    return tex_text(name.upper() if name in CELLS else METRICS[name].title)
