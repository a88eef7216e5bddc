"""The 2×2 table."""

from __future__ import annotations

from collections.abc import Iterable

from quizgen.confusion import caret
from quizgen.confusion.metrics import CELLS, METRICS
from quizgen.confusion.tables import TABLE_ATTRIBUTES, ConfusionTable, Layout
from quizgen.confusion.workings import Workings
from quizgen.expressions.values import Display, Function, Quantity, call_source
from quizgen.items.document import Blocks, Code

_POSITIONS = {"tp": (0, 0), "fn": (0, 1), "fp": (1, 0), "tn": (1, 1)}
_ATTRIBUTES = dict.fromkeys(
    (*METRICS, *TABLE_ATTRIBUTES, "positive", "negative", "swapped", "caret")
)


class Matrix(ConfusionTable):
    """The first class is the positive one."""

    def __init__(self, tp: int, fp: int, fn: int, tn: int, layout: Layout) -> None:
        super().__init__(((tp, fn), (fp, tn)), layout)
        self.positive, self.negative = layout.labels
        self._cells = {"tp": tp, "fp": fp, "fn": fn, "tn": tn}
        self.workings = Workings(self._cells, self._marking)

    def attributes(self) -> Iterable[str]:
        return _ATTRIBUTES

    def attribute(self, name: str) -> object:
        if name == "fbeta":
            return Function(self.workings.fbeta)
        return self.workings.quantity(name) if name in METRICS else super().attribute(name)

    def source(self) -> str:
        return call_source("matrix", **self._cells, labels=self.labels, rows=self.rows)

    def cell(self, actual: int, predicted: int) -> Quantity:
        name = next(name for name, at in _POSITIONS.items() if at == (actual, predicted))
        return self.workings.quantity(name)

    def _marking(self, cells: Iterable[str]) -> Blocks:
        """The table with these cells marked. To mark all four would point to nothing."""
        marked = [_POSITIONS[cell] for cell in cells]
        return (self.grid(marked),) if 0 < len(marked) < len(CELLS) else ()

    def _in(self, layout: Layout) -> Matrix:
        return Matrix(**self._cells, layout=layout)

    def _array_order(self) -> list[int]:
        return [1, 0]  # as for the classes 0 and 1

    @property
    def swapped(self) -> Matrix:
        """The same results, with the other class as positive."""
        (tp, fn), (fp, tn) = self.counts
        return Matrix(tn, fn, fp, tp, self.layout._replace(labels=self.labels[::-1]))

    @property
    def caret(self) -> Display:
        return self._exhibit("caret", Code(caret.report(self.labels, self.counts)))
