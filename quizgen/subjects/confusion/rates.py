"""rates(): exact metrics from stated rates, so that a key follows from the printed figures."""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction

from quizgen.errors import QuizError
from quizgen.expressions.arguments import proportion, whole
from quizgen.expressions.scope import Scope
from quizgen.expressions.values import (
    Explanation,
    Function,
    Quantity,
    Undefined,
    Value,
    call_source,
    worked,
)
from quizgen.items.decimals import natural
from quizgen.items.document import Blocks, equation, paragraph
from quizgen.subjects.confusion.definitions import CELLS, Metric
from quizgen.subjects.confusion.formulas import Formula, formula
from quizgen.subjects.confusion.matrix import Matrix
from quizgen.subjects.confusion.metrics import METRICS
from quizgen.subjects.confusion.random_matrix import MOST_CASES, two_classes
from quizgen.subjects.confusion.stories import as_story, usual_rate
from quizgen.subjects.confusion.tables import Layout
from quizgen.subjects.confusion.workings import Workings, symbol

# Each cell as a share of all the cases.
_SHARES = {
    "tp": "sensitivity * prevalence",
    "fp": "(1 - specificity) * (1 - prevalence)",
    "fn": "(1 - sensitivity) * prevalence",
    "tn": "specificity * (1 - prevalence)",
}
_SYNONYMS = {"sensitivity": "recall", "recall": "sensitivity", "precision": "ppv"}
_OF_A_TEST = (*(name for name, metric in METRICS.items() if metric.form != "count"), "cohort")
_OF_A_SEARCH = ("precision", "ppv", "recall", "sensitivity", "f1", "fbeta")


class Rates(Value, Workings):
    """Works from the stated rates where it can, and else from the cells as shares."""

    description = "a set of rates"

    def __init__(self, stated: dict[str, Fraction], layout: Layout) -> None:
        self._stated, self._layout = stated, layout
        self._known = stated | {_SYNONYMS[n]: v for n, v in stated.items() if n in _SYNONYMS}
        self.attributes = _OF_A_SEARCH if "precision" in stated else _OF_A_TEST
        if "precision" in stated:
            # Three cells, to a scale of their own. Nothing is known of the true negatives.
            precision, recall = stated["precision"], stated["recall"]
            tp = precision * recall
            self._cells = {"tp": tp, "fp": recall - tp, "fn": precision - tp}
        else:
            self._cells = {cell: Fraction(formula(s).value(stated)) for cell, s in _SHARES.items()}
        Workings.__init__(self, self._known | self._cells)

    def attribute(self, name: str) -> object:
        if name in self._known:
            return Quantity(self._known[name], "proportion")
        if name in ("fbeta", "cohort"):
            return Function(self.fbeta if name == "fbeta" else self._cohort)
        return self.quantity(name)

    def source(self) -> str:
        labels, rows = self._layout.labels, self._layout.rows
        return call_source("rates", **self._stated, labels=labels, rows=rows)

    def _cohort(self, total: object) -> Matrix:
        size = whole(total, "total", 1, MOST_CASES)
        counts = {cell: share * size for cell, share in self._cells.items()}
        if any(count.denominator > 1 for count in counts.values()):
            raise Undefined(f"these rates do not give whole counts among {size}")
        return Matrix(**{cell: int(count) for cell, count in counts.items()}, layout=self._layout)

    def _as_shares(self, cells: Iterable[str]) -> Blocks:
        lines = []
        for cell in cells:
            share = formula(_SHARES[cell])
            numbers = share.tex(lambda name: natural(self.value(name)))
            steps = symbol(cell), share.tex(symbol), numbers, natural(self.value(cell))
            lines.append(equation(" = ".join(steps)))
        return (paragraph("As shares of all the cases:"), *lines) if lines else ()

    def _explain(self, metric: Metric) -> Explanation:
        # With no table, none can be misread. Nor is a slip offered that needs an unstated rate.
        rules = [
            rule
            for rule in (*metric.slips, *metric.story_slips)
            if rule.name not in ("transposed", "odds", "grand-total")
            and ("tn" in self._values or rule.name not in ("other-class", "accuracy-instead"))
        ]
        used = formula(metric.from_rates or next(iter(metric.via), metric.formula))
        derived = [name for name in used.names if name in METRICS and name not in self._stated]
        cells = {cell for name in derived for cell in formula(METRICS[name].formula).names}
        before = self._as_shares(cell for cell in CELLS if cell in cells)
        try:
            self._result(used)
        except Undefined:
            return Explanation()
        for name in (name for name in derived if name not in CELLS):
            shown = natural(self.value(name))
            step = Explanation(self.line(METRICS[name]))
            before += worked(step, shown, Fraction(shown) == self.value(name))
        route = self._route(used) if derived else None
        slips = tuple(self._slips((*metric.rate_slips, *rules)))
        return Explanation(self.line(metric, used), before, slips, route)

    def _quotient(self, used: Formula) -> None:
        """Shares are never shown as a fraction of two counts."""


def rates(
    scope: Scope,
    prevalence: object = None,
    sensitivity: object = None,
    specificity: object = None,
    precision: object = None,
    recall: object = None,
    labels: object = None,
    rows: object = None,
    story: object = None,
) -> Rates:
    setting = as_story(story)
    given = {"prevalence": prevalence, "sensitivity": sensitivity, "specificity": specificity}
    if precision is not None or recall is not None:
        if any(rate is not None for rate in given.values()):
            raise QuizError("give precision and recall, or prevalence, sensitivity and specificity")
        given = {"precision": precision, "recall": recall}
    stated = {
        name: usual_rate(name, setting, scope.stream) if rate is None else proportion(rate, name)
        for name, rate in given.items()
    }
    return Rates(stated, two_classes(scope, labels, rows, setting))
