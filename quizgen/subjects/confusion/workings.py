"""The value, working and slips of any two-class metric, from the values that are known."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from fractions import Fraction
from functools import lru_cache, partial

from quizgen.errors import QuizError, unknown
from quizgen.expressions.arguments import number
from quizgen.expressions.arithmetic import divide
from quizgen.expressions.functions import capital
from quizgen.expressions.values import Derivation, Explanation, Quantity, Rounding, Slip, Undefined
from quizgen.items.decimals import Number, natural, places_for_figures, rounded
from quizgen.items.document import equation
from quizgen.items.mathml import tex_text
from quizgen.subjects.confusion.definitions import CELLS, Metric, SlipRule
from quizgen.subjects.confusion.formulas import Formula, formula
from quizgen.subjects.confusion.given_counts import COUNTS
from quizgen.subjects.confusion.metrics import METRICS
from quizgen.subjects.confusion.slips import SLIPS

_STEP_FIGURES = 4


class Workings:
    """A base for tables and stated rates. `known` holds the cells, and any rate that is given."""

    def __init__(self, known: Mapping[str, Number]) -> None:
        self._values = dict(known)

    def value(self, name: str) -> Number:
        if name not in self._values:
            if name not in METRICS:
                raise QuizError(f"in the formula of a metric or a slip, {unknown(name, METRICS)}")
            self._values[name] = self._evaluated(METRICS[name])
        return self._values[name]

    def quantity(self, name: str) -> Quantity:
        return self._quantity(METRICS[name], self.value(name))

    def fbeta(self, beta: object) -> Quantity:
        weight = number(beta, "beta")
        if weight <= 0:
            raise QuizError("beta must be above 0")
        weighted = copy(self)
        weighted._values = {**self._values, "beta": weight}
        metric = METRICS["fbeta"]._replace(title=f"F{natural(weight)} score")
        return weighted._quantity(metric, weighted._evaluated(metric))

    def _quantity(self, metric: Metric, value: Number) -> Quantity:
        explain = partial(self._explain, metric)
        return Quantity(value, metric.form, explain, names=names_of(metric.formula))

    def _explain(self, metric: Metric) -> Explanation:
        raise NotImplementedError

    def _evaluated(self, metric: Metric) -> Number:
        try:
            return self._result(formula(metric.formula))
        except Undefined:
            raise Undefined(metric.undefined) from None

    def _inputs(self, used: Formula) -> dict[str, Number]:
        return {name: self.value(name) for name in used.names}

    def _result(self, used: Formula) -> Number:
        return used.value(self._inputs(used))

    def _via(self, metric: Metric) -> Explanation:
        """The working from other metrics."""
        used, derivation = formula(metric.via[0]), self.derivation(metric)
        lines = {name: self.line(METRICS[name]) for name in used.names if name in METRICS}
        last = self.line(metric, used)
        # An average of rates is easier in decimals, and is hardly moved by their rounding.
        if metric.form == "proportion":
            lines = {name: f"{line} = {self._decimal(name)}" for name, line in lines.items()}
            last = " = ".join([*_title_and_formula(metric.title, used), used.tex(self._decimal)])
        return Explanation(last, tuple(map(equation, lines.values())), (), derivation)

    def _decimal(self, name: str) -> str:
        value = self.value(name)
        return natural(rounded(value, places_for_figures(value, _STEP_FIGURES)))

    def derivation(self, metric: Metric) -> Derivation:
        """The routes from other metrics. The first may be undefined where the metric is not."""
        self._result(formula(metric.via[0]))
        first, *others = (self._route(formula(source)) for source in metric.via)

        def by_other_routes(rounding: Rounding) -> Iterator[Number]:
            return (result for other in others for result in other.each_way(rounding))

        return first._replace(also=by_other_routes)

    def _route(self, used: Formula) -> Derivation:
        exact = self._inputs(used)
        names = [name for name in exact if name in METRICS]  # Nobody rounds beta.
        return Derivation(
            tuple(Fraction(exact[name]) for name in names),
            lambda values: used.value(exact | dict(zip(names, values, strict=True))),
        )

    def line(self, metric: Metric, used: Formula | None = None) -> str:
        """The name, the formula, and the formula with its numbers put in."""
        used = used or formula(metric.formula)
        if metric.formula in CELLS and used.names == (metric.formula,):
            return tex_text(f"{capital(metric.title)} ({metric.formula.upper()})")
        steps = list(_title_and_formula(metric.title, used))
        if len(used.names) > 1 or used.names[0] not in COUNTS:
            steps.append(used.tex(self._number))
        if quotient := self._quotient(used):
            steps.append(_fraction(*quotient))
        return " = ".join(dict.fromkeys(steps))

    def _number(self, name: str) -> str:
        is_rate = name in METRICS and name not in COUNTS
        quotient = is_rate and self._quotient(formula(METRICS[name].formula))
        return _fraction(*quotient) if quotient else natural(self.value(name))

    def _quotient(self, used: Formula) -> tuple[Number, Number] | None:
        """The formula as a fraction of two counts, if it is one."""
        for name in used.names:
            if type(self.value(name)) is not int:
                return None
        quotient = used.quotient(self._values)
        return quotient if quotient and type(quotient[0]) is type(quotient[1]) is int else None

    def _name_of(self, metric: Metric, in_words: str) -> str:
        """What feedback calls a metric."""
        return in_words or f"the {'number of ' if metric.form == 'count' else ''}{metric.title}"

    def cause_of(self, slip: str) -> str:
        return SLIPS[slip].cause

    def _slips(self, rules: Iterable[SlipRule]) -> Iterator[Slip]:
        for rule in rules:
            if rule.name not in SLIPS:
                advice = "add it to SLIPS in quizgen/subjects/confusion/slips.py"
                raise QuizError(
                    f'a metric has the slip "{rule.name}", which is not known; {advice}'
                )
            try:
                value, meaning = self._slipped(rule)
            except Undefined:
                continue
            yield Slip(rule.name, value, meaning, rule.cause or self.cause_of(rule.name))

    def _slipped(self, rule: SlipRule) -> tuple[Number, str]:
        """A wrong number, and what it is: "40/60, the precision"."""
        other, meaning = METRICS.get(rule.gives), rule.meaning
        used = formula(other.formula if other else rule.gives)
        if other:
            meaning = self._name_of(other, meaning)
        if quotient := self._quotient(used):
            top, bottom = quotient
            said = f"{top}/{bottom}"
            return divide(top, bottom), f"{said}, {meaning}" if meaning else said
        value = self.value(rule.gives) if other else self._result(used)
        return value, meaning or _spelled(rule.gives)


@lru_cache(maxsize=512)
def names_of(source: str) -> tuple[str, ...]:
    """The name of the metric with this formula, and its synonyms."""
    return tuple(name for name, metric in METRICS.items() if metric.formula == source)


@lru_cache(maxsize=512)
def _spelled(source: str) -> str:
    spelled = re.sub(r"\b(?:[tf][pn]|[np]pv)\b", lambda name: name[0].upper(), source)
    return spelled.replace("*", "×").replace("-", "−")


@lru_cache(maxsize=512)
def _title_and_formula(title: str, used: Formula) -> tuple[str, str]:
    return tex_text(capital(title)), used.tex(symbol)


def _fraction(top: Number, bottom: Number) -> str:
    return rf"\frac{{{top}}}{{{bottom}}}"


def symbol(name: str) -> str:
    """A name in a formula, as LaTeX."""
    if name not in METRICS:
        return f"\\{name}"
    if name in CELLS:
        return tex_text(name.upper())
    return tex_text("total" if name == "total" else METRICS[name].title)
