"""What tables of two classes and of many share: their counts, and how they are printed."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from quizgen.errors import QuizError
from quizgen.expressions import arguments
from quizgen.expressions.scope import Scope
from quizgen.expressions.values import Quantity, Value
from quizgen.items.document import Blocks, Grid
from quizgen.items.words import ENGLISH, Words

Counts = tuple[tuple[int, ...], ...]
Cell = tuple[int, int]


class Layout(NamedTuple):
    """The classes' names, and whether the rows are "actual" or "predicted"."""

    labels: tuple[str, ...]
    rows: str
    words: Words = ENGLISH


def layout(scope: Scope, labels: object, rows: object) -> Layout:
    names = tuple(arguments.text(name, "a label") for name in arguments.listed(labels, "labels"))
    if len(set(names)) < len(names):
        raise QuizError("two labels are the same; give each class its own")
    side = scope.settings.rows if rows is None else arguments.text(rows, "rows").lower()
    if side == "mixed":  # From the item's stream and not the variable's, so that its tables agree.
        side = scope.root.branch("rows").pick(("actual", "predicted"))
    if side not in ("actual", "predicted"):
        raise QuizError('rows must be "actual", "predicted" or "mixed"')
    return Layout(names, side, scope.settings.words)


class ConfusionTable(Value):
    """`counts[a][p]` is the number of cases of actual class a that were predicted as p."""

    description = "a table"

    def __init__(self, counts: Counts, layout: Layout) -> None:
        self.counts, self.layout = counts, layout
        self.labels, self.rows = layout.labels, layout.rows

    def cell(self, actual: int, predicted: int) -> Quantity:
        raise NotImplementedError

    def _printed(self, cell: Cell) -> Cell:
        """From (actual, predicted) to (row, column), or back."""
        return cell if self.rows == "actual" else (cell[1], cell[0])

    def grid(self, marked: Iterable[Cell] = ()) -> Grid:
        titles = self.layout.words("Actual"), self.layout.words("Predicted")
        lines = self.counts if self.rows == "actual" else zip(*self.counts, strict=True)
        row_title, column_title = titles if self.rows == "actual" else titles[::-1]
        cells = tuple(tuple(map(str, line)) for line in lines)
        marks = tuple(sorted(map(self._printed, marked)))
        return Grid(row_title, column_title, self.labels, self.labels, cells, marks)

    def blocks(self) -> Blocks:
        return (self.grid(),)

    def cells(self) -> tuple[Grid, tuple[Quantity, ...]]:
        classes = range(len(self.labels))
        order = (self._printed((row, column)) for row in classes for column in classes)
        return self.grid(), tuple(self.cell(*cell) for cell in order)
