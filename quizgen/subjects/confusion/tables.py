"""What tables of two classes and of many share: their counts, and how they are printed."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from itertools import chain, product
from typing import NamedTuple

from quizgen.errors import QuizError, unknown
from quizgen.expressions import arguments
from quizgen.expressions.arithmetic import divide
from quizgen.expressions.scope import Scope
from quizgen.expressions.stream import Stream
from quizgen.expressions.values import Display, Function, Quantity, Value
from quizgen.items.decimals import fixed
from quizgen.items.document import Block, Blocks, Code, Grid
from quizgen.items.words import ENGLISH, Words
from quizgen.subjects.confusion import printouts
from quizgen.subjects.confusion.slips import SLIPS
from quizgen.subjects.displays import text_table
from quizgen.subjects.subject import Setting

Counts = tuple[tuple[int, ...], ...]
Cell = tuple[int, int]

ROWS = Setting(
    "rows",
    "What a matrix has in its rows: actual, predicted or mixed.",
    ("actual", "predicted", "mixed"),
    "mixed",
)
MOST_LISTED = 100
_LETTERS = (("W", "X"), ("Y", "Z"))
TABLE_ATTRIBUTES = (
    *("labels", "rows", "counts", "count", "other_layout", "cases", "normalised"),
    *("r_table", "sklearn", "sklearn_report"),
)


class Layout(NamedTuple):
    """The classes' names, and whether the rows are "actual" or "predicted".

    `given` holds the facts that the question has printed so far. A table that `is_clinical`
    has a PPV, and no precision.
    """

    labels: tuple[str, ...]
    rows: str
    words: Words = ENGLISH
    given: Collection[Hashable] = ()
    is_clinical: bool = False


def layout(scope: Scope, labels: object, rows: object) -> Layout:
    names = tuple(arguments.text(name, "a label") for name in arguments.listed(labels, "labels"))
    if len(set(names)) < len(names):
        raise QuizError("two labels are the same; give each class its own")
    side = ROWS.read(scope) if rows is None else arguments.text(rows, "rows").lower()
    if side == "mixed":  # From the item's stream and not the variable's, so that its tables agree.
        side = scope.root.branch("rows").pick(("actual", "predicted"))
    if side not in ("actual", "predicted"):
        raise QuizError('rows must be "actual", "predicted" or "mixed"')
    return Layout(names, side, scope.settings.words, scope.given)


class ConfusionTable(Value):
    """`counts[a][p]` is the number of cases of actual class a that were predicted as p."""

    description = "a table"

    def __init__(self, counts: Counts, layout: Layout) -> None:
        self.counts, self.layout = counts, layout
        self.labels, self.rows = layout.labels, layout.rows
        self.total = sum(map(sum, counts))

    def cell(self, actual: int, predicted: int) -> Quantity:
        raise NotImplementedError

    def _with_layout(self, layout: Layout) -> ConfusionTable:
        return type(self)(self.counts, layout)

    def _tally(self) -> Iterator[tuple[tuple[str, str], int]]:
        """Each actual and predicted label, with its count."""
        return zip(product(self.labels, self.labels), chain(*self.counts), strict=True)

    @cached_property
    def _identity(self) -> Hashable:
        """The same in either layout, and whichever class is positive."""
        return frozenset(self._tally())

    @property
    def facts(self) -> tuple[Hashable, ...]:  # type: ignore[override]
        return (self._identity,)

    @property
    def is_printed(self) -> bool:
        return self._identity in self.layout.given

    def fact(self, cells: Iterable[Cell]) -> Hashable:
        """What a student has been told, once the sum of these cells is printed."""
        return self._identity, frozenset((self.labels[a], self.labels[p]) for a, p in cells)

    def term(self, cell: Cell, names: Mapping[Hashable, str]) -> str:
        """A cell in a formula: its name if the student has filled it in, or else its count."""
        return names.get(self.fact([cell])) or str(self.counts[cell[0]][cell[1]])

    def cause_of(self, slip: str) -> str:
        """Feedback does not blame a misread table if the question prints none."""
        return "" if slip == "transposed" and not self.is_printed else SLIPS[slip].cause

    def _array_order(self) -> list[int]:
        return list(range(len(self.labels)))

    def _index(self, label: object) -> int:
        if (name := arguments.text(label, "a class")) not in self.labels:
            raise QuizError(f"the class {unknown(name, self.labels)}")
        return self.labels.index(name)

    def _printed(self, cell: Cell) -> Cell:
        """From (actual, predicted) to (row, column), or back."""
        return cell if self.rows == "actual" else (cell[1], cell[0])

    def grid(self, marked: Iterable[Cell] = (), names: tuple[tuple[str, ...], ...] = ()) -> Grid:
        titles = self.layout.words("Actual"), self.layout.words("Predicted")
        lines = self.counts if self.rows == "actual" else zip(*self.counts, strict=True)
        row_title, column_title = titles if self.rows == "actual" else titles[::-1]
        cells = tuple(tuple(map(str, line)) for line in lines)
        marks = tuple(sorted(map(self._printed, marked)))
        return Grid(row_title, column_title, self.labels, self.labels, cells, marks, names)

    def blocks(self) -> Blocks:
        return (self.grid(),)

    def cells(self) -> tuple[Grid, tuple[Quantity, ...]]:
        classes = range(len(self.labels))
        order = (self._printed((row, column)) for row in classes for column in classes)
        return self.grid(), tuple(self.cell(*cell) for cell in order)

    def _display(self, attribute: str, block: Block, facts: tuple[Hashable, ...] = ()) -> Display:
        return Display(block, source=lambda: f"{self.source()}.{attribute}", facts=facts)

    @property
    def count(self) -> Function:
        return Function(
            lambda actual, predicted: self.cell(self._index(actual), self._index(predicted))
        )

    @property
    def other_layout(self) -> ConfusionTable:
        rows = "predicted" if self.rows == "actual" else "actual"
        return self._with_layout(self.layout._replace(rows=rows))

    @property
    def cases(self) -> Display:
        """One row a case, in an order that depends on the table alone."""
        check_listable(self.total)
        pairs = [pair for pair, count in self._tally() for _ in range(count)]
        mixed = enumerate(Stream(self.source()).shuffled(pairs), 1)
        head = "#", self.layout.words("Actual"), self.layout.words("Predicted")
        return self._display("cases", text_table(head, ((str(n), *pair) for n, pair in mixed)))

    @property
    def normalised(self) -> Display:
        """Actual classes in rows, each divided by its total."""
        shares = tuple(tuple(fixed(divide(n, sum(row)), 2) for n in row) for row in self.counts)
        grid = self._with_layout(self.layout._replace(rows="actual")).grid()
        return self._display("normalised", replace(grid, cells=shares))

    @property
    def r_table(self) -> Display:
        text = printouts.r_call(self.labels, self.counts, self.rows)
        return self._display("r_table", Code(text), self.facts)

    @property
    def sklearn(self) -> Display:
        text = printouts.sklearn_array(self.labels, self.counts, self._array_order())
        return self._display("sklearn", Code(text), self.facts)

    @property
    def sklearn_report(self) -> Display:
        text = printouts.sklearn_report(self.labels, self.counts)
        return self._display("sklearn_report", Code(text))


def lettered_table(scope: Scope, predicted: object, actual: object) -> Display:
    """A 2×2 table with letters for its counts. Each axis has the classes in its own order."""
    rows, columns = (layout(scope, labels, "predicted").labels for labels in (predicted, actual))
    if len(rows) != len(_LETTERS) or set(rows) != set(columns):
        raise QuizError("give the same two labels for the rows and for the columns")
    words = scope.settings.words
    return Display(Grid(words("Predicted"), words("Actual"), rows, columns, _LETTERS))


def check_listable(total: int) -> None:
    if total > MOST_LISTED:
        raise QuizError(
            f"{total} cases are too many to list; give a total of {MOST_LISTED} or less"
        )
