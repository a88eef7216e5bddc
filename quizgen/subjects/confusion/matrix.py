"""The 2×2 table."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import partial

from quizgen.expressions.values import (
    Display,
    Explanation,
    Function,
    Quantity,
    Slip,
    Undefined,
    call_source,
    source,
)
from quizgen.items.decimals import Number
from quizgen.items.document import Blocks, Code, Grid, equation, paragraph
from quizgen.subjects.confusion import caret
from quizgen.subjects.confusion.definitions import CELLS, Metric, SlipRule
from quizgen.subjects.confusion.formulas import as_step, formula
from quizgen.subjects.confusion.given_counts import COUNTS, GivenCounts, given_counts
from quizgen.subjects.confusion.metrics import CLINICAL_SENSITIVITY, METRICS
from quizgen.subjects.confusion.tables import TABLE_ATTRIBUTES, Cell, ConfusionTable, Layout
from quizgen.subjects.confusion.workings import Workings, names_of

_POSITIONS = {"tp": (0, 0), "fn": (0, 1), "fp": (1, 0), "tn": (1, 1)}
_NAMES = {"actual": (("TP", "FN"), ("FP", "TN")), "predicted": (("TP", "FP"), ("FN", "TN"))}
_POINTS_APART = 2
_OF_TWO_CLASSES = ("positive", "negative", "swapped", "labelled", "caret")


class Matrix(ConfusionTable, Workings):
    """The first class is the positive one.

    Its working and its slips keep to what the question has printed of the table.
    """

    attributes = (*METRICS, *TABLE_ATTRIBUTES, *_OF_TWO_CLASSES)

    def __init__(self, tp: int, fp: int, fn: int, tn: int, layout: Layout) -> None:
        ConfusionTable.__init__(self, ((tp, fn), (fp, tn)), layout)
        self.positive, self.negative = layout.labels
        self._cells = {"tp": tp, "fp": fp, "fn": fn, "tn": tn}
        Workings.__init__(self, self._cells)

    def attribute(self, name: str) -> object:
        if name == "fbeta":
            return Function(self.fbeta)
        if name == "sensitivity" and self.layout.is_clinical:
            return self._quantity(CLINICAL_SENSITIVITY, self.value(name))
        return self.quantity(name) if name in METRICS else super().attribute(name)

    def source(self) -> str:
        return call_source("matrix", **self._cells, labels=self.labels, rows=self.rows)

    def cell(self, actual: int, predicted: int) -> Quantity:
        name = next(name for name, at in _POSITIONS.items() if at == (actual, predicted))
        return self.quantity(name)

    def _with_layout(self, layout: Layout) -> Matrix:
        return Matrix(**self._cells, layout=layout)

    def _array_order(self) -> list[int]:
        return [1, 0]  # as for the classes 0 and 1

    @property
    def swapped(self) -> Matrix:
        """The same results, with the other class as positive."""
        (tp, fn), (fp, tn) = self.counts
        return Matrix(tn, fn, fp, tp, self.layout._replace(labels=self.labels[::-1]))

    @property
    def labelled(self) -> Display:
        return self._display("labelled", self._labelled_grid(), self.facts)

    def cells(self) -> tuple[Grid, tuple[Quantity, ...]]:
        return self._labelled_grid(), super().cells()[1]

    def _labelled_grid(self, marked: Iterable[Cell] = ()) -> Grid:
        return self.grid(marked, _NAMES[self.rows])

    @property
    def caret(self) -> Display:
        return self._display("caret", Code(caret.report(self.labels, self.counts)), self.facts)

    def _quantity(self, metric: Metric, value: Number) -> Quantity:
        cells = map(_POSITIONS.__getitem__, formula(metric.formula).names)
        facts = (self.fact(cells),) if metric.form == "count" else ()
        explain, in_cells = partial(self._explain, metric), partial(self.in_cells, metric)
        return Quantity(value, metric.form, explain, in_cells, facts, names_of(metric.formula))

    def in_cells(self, metric: Metric, names: Mapping[Hashable, str], places: int | None) -> str:
        def spell(name: str) -> str:
            if name in CELLS:
                return self.term(_POSITIONS[name], names)
            if name not in METRICS:
                return source(self._values[name])
            inner = self.in_cells(METRICS[name], names, None)
            return as_step(inner, None if name in COUNTS else places)

        used = metric.via[0] if metric.via and places is not None else metric.formula
        return formula(used).substituted(spell)

    def _explain(self, metric: Metric) -> Explanation:
        if self.is_printed:
            return self._from_cells(metric)
        facts = {name: self.fact(_POSITIONS[c] for c in cells) for name, cells in COUNTS.items()}
        printed = frozenset(name for name, fact in facts.items() if fact in self.layout.given)
        given = given_counts(printed)
        whole = f"({metric.formula})" if metric.form == "count" else metric.formula
        # If the counts do not settle it, the question gives it in a way that is not known here.
        if printed.issuperset(CELLS) or not given.settles(whole):
            return self._from_cells(metric)
        slips = tuple(self._slips(m for m in self._rules(metric) if given.settles(m.gives)))
        if metric.via and given.knows(cells := formula(metric.formula).names):
            with suppress(Undefined):
                via = self._via(metric)
                before = self._steps(given, given.way_to(cells)) + via.before
                return via._replace(before=before, slips=slips)
        used = formula(given.respelled(whole))
        way = given.way_to([name for name in used.names if name in COUNTS])
        if metric.form == "count" and way:
            used = formula(given.steps[way.pop()])
        return Explanation(self.line(metric, used), self._steps(given, way), slips)

    def _steps(self, given: GivenCounts, names: Iterable[str]) -> Blocks:
        lines = {name: self.line(METRICS[name], formula(given.steps[name])) for name in names}
        return tuple(equation(f"{line} = {self.value(name)}") for name, line in lines.items())

    def _from_cells(self, metric: Metric) -> Explanation:
        """Opens with the labelled table. The cells used are marked, unless that is all four."""
        slips = tuple(self._all_slips(metric))
        marked = [_POSITIONS[name] for name in formula(metric.formula).names if name in CELLS]
        before: Blocks = ()
        if 0 < len(marked) < len(CELLS):
            before = (self._labelled_grid(marked),)
        elif self.is_printed:
            before = (self._labelled_grid(),)
        if metric.formula in CELLS:
            actual, predicted = (self.labels[n] for n in _POSITIONS[metric.formula])
            where = f'predicted "{predicted}" and actually "{actual}"'
            before += (paragraph(f"The {metric.title} are the cases that are {where}."),)
        if metric.via:
            with suppress(Undefined):  # Where this route fails, the cells serve.
                via = self._via(metric)
                return via._replace(before=before + via.before, slips=slips)
        return Explanation(self.line(metric), before, slips)

    def _all_slips(self, metric: Metric) -> Iterator[Slip]:
        return self._slips(self._rules(metric))

    def _rules(self, metric: Metric) -> Iterator[SlipRule]:
        yield from metric.slips
        if not self.is_printed:
            yield from metric.story_slips
        if metric.top and (quotient := self._quotient(formula(metric.formula))):
            count, total = map(int, quotient)
            # Out of about 100 the count is the percentage, which is no slip.
            if count > 1 and count * abs(total - 100) > _POINTS_APART * total:
                yield SlipRule("count-for-share", metric.top)
