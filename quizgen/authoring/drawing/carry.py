"""An answer as a formula in the student's earlier replies, for errors to carry forward.

It is marked long after, without the template, so all else is worked out now.
"""

from __future__ import annotations

import ast
from collections.abc import Hashable, Mapping, Sequence
from copy import deepcopy
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from quizgen.errors import QuizError
from quizgen.expressions import values
from quizgen.expressions.expression import Expression, stored
from quizgen.expressions.functions import REPEATABLE
from quizgen.expressions.loops import Comprehension, free_names, operands
from quizgen.expressions.parsing import LONGEST, LONGEST_STORED, called, parse_stored
from quizgen.expressions.scope import Scope
from quizgen.expressions.values import Quantity, Undefined
from quizgen.grading.rounded_steps import TableWay
from quizgen.items.blanks import Carry
from quizgen.subjects import FUNCTIONS

_ARITHMETIC = ast.BinOp | ast.UnaryOp | ast.IfExp | ast.Compare | ast.BoolOp
_OF_LISTS = ast.List | ast.Subscript | Comprehension
_tree_of = lru_cache(maxsize=512)(parse_stored)  # Most formulas come again in the next draw.


class Earlier(NamedTuple):
    """The blank of each named part so far, and of each cell of a table that was filled in."""

    parts: dict[str, int]
    cells: dict[Hashable, int]

    @property
    def cell_names(self) -> dict[Hashable, str]:
        return {cell: f"_cell{blank}" for cell, blank in self.cells.items()}

    def carry(self, formula: str, with_rounded_steps: str = "") -> Carry | None:
        if not formula or len(max(formula, with_rounded_steps, key=len)) > LONGEST_STORED:
            return None
        cells = {name: self.cells[cell] for cell, name in self.cell_names.items()}
        tree = _tree_of(formula)
        blanks = self.parts | cells
        uses = {name: blanks[name] for name in free_names(tree) if name in blanks}
        if not uses:
            return None
        rounded = "" if with_rounded_steps == formula else with_rounded_steps
        reads_a_cell = isinstance(tree, ast.Name) and tree.id in cells
        return Carry(formula, tuple(uses.items()), rounded, reads_a_cell)


def carry_for(
    answer: Expression, scope: Scope, earlier: Earlier, places: int, ways: Sequence[TableWay]
) -> Carry | None:
    if not (earlier.cells or earlier.parts.keys() & answer.names):
        return None
    reads = scope.table_reads
    formula = _FormulaWriter(scope, earlier, None).formula(answer)
    rounded = _FormulaWriter(scope, earlier, places).formula(answer) if earlier.cells else ""
    carry = earlier.carry(formula, rounded)
    if not carry or scope.table_reads == reads:
        return carry
    tabled = dict.fromkeys(_FormulaWriter(way.scope, earlier, None).formula(answer) for way in ways)
    return replace(carry, with_tables=tuple(each for each in tabled if each != formula))


class _FormulaWriter:
    """Rewrites the answer with a constant for each piece that no earlier reply bears on.

    With `places`, each rate that is a step on the way to the answer is rounded to them.
    """

    def __init__(self, scope: Scope, earlier: Earlier, places: int | None) -> None:
        self._scope, self._places = scope, places
        self._parts, self._cells = earlier.parts, earlier.cell_names

    def formula(self, answer: Expression) -> str:
        folded, _ = self._scope.keyed(
            answer.source, lambda _: self._fold(answer.tree, answer, is_step=False)
        )
        return ast.unparse(folded) if isinstance(folded, ast.AST) else ""

    def _fold(self, node: ast.expr, within: Expression, is_step: bool = True) -> ast.expr | None:
        """None if no earlier reply bears on it."""
        self._scope.check_time()
        if not within.stands_alone(node):
            return self._fold_below(node, within)
        if isinstance(node, ast.Name) and node.id in self._parts:
            return node
        if self._parts.keys() & within.names_in(node):
            folded = self._fold_below(node, within)
            if folded and isinstance(node, ast.Call | Comprehension):
                self._check_repeatable(folded, within)
            return folded
        return self._from_cells(node, within, is_step) if self._cells else None

    def _check_repeatable(self, folded: ast.expr, within: Expression) -> None:
        """The marker must be able to work a subject's call out again, with nothing random in it."""
        nodes = ast.walk(folded) if isinstance(folded, Comprehension) else [folded]
        calls = [n for n in nodes if isinstance(n, ast.Call) and called(n) not in REPEATABLE]
        if not calls:
            return
        scope = Scope({name: self._scope.values[name] for name in self._parts})
        try:
            stored(ast.unparse(folded), FUNCTIONS)(scope)
        except Undefined:  # in a branch that this draw does not take
            return
        except QuizError:
            is_repeatable = False
        else:
            is_repeatable = not scope.stream.draws
        if not is_repeatable:
            name = called(calls[0]) or getattr(calls[0].func, "attr", "")
            problem = f"a student's earlier answer cannot be carried through {name}()"
            advice = "write the formula out, or use a variable in place of the part's name"
            raise QuizError(f"{problem}; {advice}").at(within.place)

    def _from_cells(self, node: ast.expr, within: Expression, is_step: bool) -> ast.expr | None:
        value = self._value(node, within)
        if isinstance(value, Quantity):
            formula = value.formula(self._cells, self._places) if value.formula else ""
            if not any(name in formula for name in self._cells.values()) or len(formula) > LONGEST:
                return None
            if is_step and self._places is not None and isinstance(value.value, Fraction):
                formula = f"round({formula}, {self._places})"
            return _tree_of(formula)
        if isinstance(node, ast.Name):
            definition = self._scope.definitions.get(node.id)
            if isinstance(definition, Expression) and node.id not in self._scope.drawn:
                return self._fold(definition.tree, definition, is_step)
        if called(node) in REPEATABLE or isinstance(node, _ARITHMETIC | _OF_LISTS):
            return self._fold_below(node, within)
        if called(node) in FUNCTIONS and type(value) is Fraction:
            was_random = self._scope.keyed("", within.piece(node))[1]
            return None if was_random else self._fold_below(node, within)
        return None

    def _fold_below(self, node: ast.expr, within: Expression) -> ast.expr | None:
        folded = {operand: self._fold(operand, within) for operand in operands(node)}
        return self._rebuilt(node, folded, within) if any(folded.values()) else None

    def _rebuilt(
        self, node: ast.expr, folded: Mapping[ast.expr, ast.expr | None], within: Expression
    ) -> ast.expr:
        # As deepcopy's memo, this puts each operand's replacement in its place.
        memo = {id(old): folded.get(old) or self._constant(old, within) for old in operands(node)}
        return deepcopy(node, memo)

    def _constant(self, node: ast.expr, within: Expression) -> ast.expr:
        if not within.stands_alone(node):
            return self._rebuilt(node, {}, within)
        value = self._value(node, within)
        if isinstance(value, Quantity):
            value = self._scope.read(value)
        try:
            return _tree_of("0/0" if value is None else values.source(value))
        except QuizError as error:
            raise error.at(within.place) from None

    def _value(self, node: ast.expr, within: Expression) -> object:
        """None in a branch that this draw does not take."""
        try:
            return within.piece(node)(self._scope)
        except (Undefined, QuizError):
            return None
