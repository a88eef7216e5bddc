"""Whether a key is worked out from more digits than its question prints."""

from __future__ import annotations

import ast
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from quizgen.authoring.drawing.template import Template
from quizgen.errors import QuizError
from quizgen.expressions.arguments import number
from quizgen.expressions.expression import Expression, with_definitions
from quizgen.expressions.parsing import called
from quizgen.expressions.scope import Evaluator, Scope
from quizgen.expressions.values import Display, Numeric, Quantity, Undefined, Value
from quizgen.grading.precision import as_asked
from quizgen.grading.tables import FULL, look_up
from quizgen.items.blanks import NumberBlank
from quizgen.items.decimals import Number, natural
from quizgen.subjects import FUNCTIONS

ROUNDERS = ("fixed", "percent", "sci", "round")


class _Printed(NamedTuple):
    """A hole, the expression that it rounds (or else itself), and the values of the two."""

    hole: Expression
    inner: Expression
    exact: Number
    shown: Number


def unrounded(hole: Expression, template: Template) -> Expression:
    """x for fixed(x, 2), or for a variable that is defined so. Any other hole is itself."""
    defined = template.plan.definitions.get(hole.source)
    tree = (defined if isinstance(defined, Expression) else hole).tree
    if isinstance(tree, ast.Call) and called(tree) in ROUNDERS and tree.args:
        return Expression(ast.unparse(tree.args[0]), FUNCTIONS, hole.place)
    return hole


def _rests_on(expression: Expression, definitions: Mapping[str, Evaluator]) -> set[str]:
    """The variables on which it rests, however indirectly."""
    return {name for each in with_definitions([expression], definitions) for name in each.names}


class DigitCheck:
    """`holes` are those that a student has read on reaching the part with this `answer`."""

    def __init__(self, template: Template, holes: Sequence[Expression], answer: Expression) -> None:
        definitions = template.plan.definitions
        self._answer, self._needs = answer, _rests_on(answer, definitions)
        self._uses = {hole: _rests_on(hole, definitions) & self._needs for hole in holes}
        self._holes = [(hole, unrounded(hole, template)) for hole in holes if self._uses[hole]]
        self._displays: set[Expression] = set()  # which are dear to make, and never numbers

    def hidden(self, scope: Scope, blank: NumberBlank) -> Expression | None:
        """A hole that keeps back digits which the key needs, in this draw."""
        printed = list(self._numbers(scope))
        in_full = [each for each in printed if each.exact == each.shown]
        lossy = [each for each in printed if all(each.exact != full.exact for full in in_full)]
        direct = [each for each in lossy if each.inner.source in self._needs]
        if direct and not self._still_right(direct, scope, blank):
            return direct[0].hole
        # A rounded result, such as a matrix's rate, may be all that is said of its variables.
        for each in lossy:
            is_own = each.inner.source in self._needs or each.hole.source in self._needs
            for name in () if is_own else self._uses[each.hole] & scope.drawn.keys():
                # One number tells all of a number, but little of a matrix.
                enough = len(lossy) + 1 if isinstance(scope.drawn[name], Value) else 1
                told = sum(name in self._uses[full.hole] for full in in_full)
                if told < enough and not self._is_shown_whole(name, scope):
                    return each.hole
        return None

    def _numbers(self, scope: Scope) -> Iterator[_Printed]:
        for hole, inner in self._holes:
            if hole in self._displays:
                continue
            if isinstance(value := hole.value(scope), Display):
                self._displays.add(hole)
            if isinstance(value, int | Fraction | Numeric) and not isinstance(value, bool):
                shown = number(value)
                if isinstance(value, Quantity | Fraction):
                    shown = Fraction(value.text if isinstance(value, Quantity) else natural(value))
                yield _Printed(hole, inner, number(inner.value(scope)), shown)

    def _is_shown_whole(self, name: str, scope: Scope) -> bool:
        """Whether a hole that uses this variable prints a table or a list."""
        values = (hole.value(scope) for hole, _ in self._holes if name in self._uses[hole])
        return any(isinstance(v, Value | tuple) and not isinstance(v, Numeric) for v in values)

    def _still_right(self, lossy: list[_Printed], scope: Scope, blank: NumberBlank) -> bool:
        """Whether a student who works from the printed figures earns full marks."""
        theirs = scope.again({})
        theirs.values.update((each.inner.source, Fraction(each.shown)) for each in lossy)
        try:
            result = number(self._answer.value(theirs))
        except (Undefined, QuizError):
            return False
        outcome = look_up(blank.table, as_asked(result, blank.precision))
        return outcome is not None and outcome.credit == FULL
