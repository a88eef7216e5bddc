"""Turning an expression's syntax tree into a function of the Scope."""

from __future__ import annotations

import ast
from collections.abc import Mapping
from fractions import Fraction
from functools import cache, partial
from typing import Any

from quizgen.errors import QuizError, brief
from quizgen.expressions import access, arguments, arithmetic, cells, loops
from quizgen.expressions.comparing import holds
from quizgen.expressions.parsing import DEEPEST, TOO_DEEP
from quizgen.expressions.scope import Evaluator, Scope
from quizgen.expressions.values import Function, Numeric, Undefined, describe

CONSTANTS: dict[str, object] = {"true": True, "false": False, "pi": arithmetic.PI}
SEE_THE_LIST = "docs/functions.md lists the functions"

_PLAIN_NUMBERS = int, Fraction
_INSTEAD: dict[type, str] = {
    ast.Tuple: "write a list in square brackets, and a number like 1200.5, without commas",
    ast.Lambda: "to sort by a key, write sorted(names, by=ages), with a key for each entry",
    ast.SetComp: "write unique([... for x in list])",
    ast.Set: "leave out the braces",
    ast.Compare: "compare with == or !=",
    ast.MatMult: "write dot(a, b)",
    ast.Starred: "write concat(a, b) to join lists, or give a function the list itself",
    ast.BinOp: "join conditions with and, or; round with fixed(x, 2)",
}


class Compiler:
    """Compiles a node by the method of its name, `_binop` for ast.BinOp, and refuses any other.

    It gathers the variables that it meets in `names`, the functions in `calls`, and each use of
    an attribute that can be worked out alone in `attributes`.
    """

    def __init__(
        self,
        python: str,
        functions: Mapping[str, Function],
        read_markup: cells.MarkupReader | None = None,
    ) -> None:
        self.names: dict[str, None] = {}
        self.calls: dict[str, None] = {}
        self.attributes: list[Evaluator] = []
        self._python = python.encode(errors="replace")  # ast counts columns in bytes
        self._functions = functions
        self._read_markup = read_markup
        self._cells: set[ast.expr] = set()
        self._depth = 0
        self._loop_names: frozenset[str] = frozenset()

    def compile(self, node: ast.expr) -> Evaluator:
        method = getattr(self, f"_{type(node).__name__.lower()}", self._refuse)
        self._depth += 1
        if self._depth > DEEPEST:
            raise QuizError(TOO_DEEP)
        evaluator: Evaluator = method(node)
        self._depth -= 1
        if isinstance(node, (ast.List, ast.Dict)) and _is_literal(node):
            made_once = cache(partial(evaluator, Scope()))
            return lambda scope: made_once()
        return evaluator

    def _source(self, node: ast.expr) -> str:
        return self._python[node.col_offset : node.end_col_offset].decode(errors="replace")

    def _role(self, node: ast.expr) -> str:
        return f'"{self._source(node)}"'

    def _refuse(self, node: ast.expr) -> Evaluator:
        advice = _INSTEAD.get(type(node), "docs/expressions.md lists what is")
        advice = _INSTEAD.get(type(getattr(node, "op", None)), advice)
        raise QuizError(f'"{brief(self._source(node))}" is not allowed here; {advice}')

    def _constant(self, node: ast.Constant) -> Evaluator:
        value: object = node.value
        if isinstance(value, float):
            digits, most = self._source(node), arithmetic.MOST_DIGITS
            if len(digits) > 2 * most or abs(int(digits.lower().partition("e")[2] or 0)) > most:
                raise arithmetic.too_large()
            value = arithmetic.bounded(Fraction(digits))
        elif type(value) is int:
            arithmetic.bounded(value)
        elif not isinstance(value, str | bool):
            return self._refuse(node)
        if self._read_markup and node in self._cells:
            value = cells.with_markup(value, self._read_markup)
        return lambda scope: value

    def _name(self, node: ast.Name) -> Evaluator:
        name = node.id
        if name in self._loop_names:
            return lambda scope: scope.loop_values[name]
        self.names[name] = None
        if name in CONSTANTS:
            constant = CONSTANTS[name]
            return lambda scope: scope.lookup(name) if name in scope.definitions else constant
        if self._read_markup and node in self._cells:
            return cells.variable(name, self._read_markup)
        return lambda scope: scope.lookup(name)

    def _list(self, node: ast.List) -> Evaluator:
        entries = [self.compile(entry) for entry in node.elts]
        return lambda scope: scope.sized(tuple([entry(scope) for entry in entries]))

    def _listcomp(self, node: loops.Comprehension) -> Evaluator:
        outer = self._loop_names, self._depth
        self._depth += len(node.generators)
        each_loop = [self._loop(loop) for loop in node.generators]
        entry = self.compile(node.elt)
        self._loop_names, self._depth = outer
        return loops.comprehension(entry, each_loop)

    _generatorexp = _listcomp

    def _loop(self, node: ast.comprehension) -> loops.Loop:
        target, entries = self._target(node.target), self.compile(node.iter)
        self._loop_names |= loops.names_in(node.target)
        conditions = [(self.compile(test), self._role(test)) for test in node.ifs]
        target_role = f'"for {self._source(node.target)}"'
        return loops.Loop(target, target_role, entries, self._role(node.iter), conditions)

    def _target(self, node: ast.expr) -> loops.Target:
        if isinstance(node, ast.Tuple | ast.List):
            return tuple(map(self._target, node.elts))
        if not isinstance(node, ast.Name) or node.id in ("true", "false"):
            raise QuizError(f'{self._role(node)} cannot follow "for"; give a name, such as x')
        return node.id

    def _dict(self, node: ast.Dict) -> Evaluator:
        entries = {}
        for key, value in zip(node.keys, node.values, strict=True):
            if not (isinstance(key, ast.Constant) and isinstance(key.value, str)):
                return self._refuse(node)
            entries[key.value] = self.compile(value)
        return lambda scope: scope.sized({key: entry(scope) for key, entry in entries.items()})

    def _attribute(self, node: ast.Attribute) -> Evaluator:
        owner, name, source = self.compile(node.value), node.attr, self._source(node.value)

        def evaluate(scope: Scope) -> object:
            return access.attribute_of(owner(scope), name, source)

        if self._loop_names.isdisjoint(loops.free_names(node) if self._loop_names else ()):
            self.attributes.append(evaluate)
        return evaluate

    def _subscript(self, node: ast.Subscript) -> Evaluator:
        owner, source = self.compile(node.value), self._source(node.value)
        if isinstance(node.slice, ast.Tuple):
            advice = f"write {brief(source)}[row][column], counting from 0"
            raise QuizError(f'"{brief(self._source(node))}" is not allowed here; {advice}')
        if isinstance(node.slice, ast.Slice):
            ends = node.slice.lower, node.slice.upper, node.slice.step
            given = [end and self.compile(end) for end in ends]
            return lambda scope: access.slice_of(
                owner(scope), [end and end(scope) for end in given], source
            )
        index = self.compile(node.slice)
        return lambda scope: access.entry_of(owner(scope), index(scope), source)

    def _unaryop(self, node: ast.UnaryOp) -> Evaluator:
        inner, role = self.compile(node.operand), self._role(node.operand)
        if isinstance(node.op, ast.Not):
            return lambda scope: not arguments.truth(inner(scope), role)
        if isinstance(node.op, ast.Invert):
            return self._refuse(node)
        sign = -1 if isinstance(node.op, ast.USub) else 1
        return lambda scope: sign * scope.operand(inner(scope), role)

    def _binop(self, node: ast.BinOp) -> Evaluator:
        operation = arithmetic.OPERATIONS.get(type(node.op).__name__)
        if operation is None:
            return self._refuse(node)
        left, right = self.compile(node.left), self.compile(node.right)
        left_role, right_role = self._role(node.left), self._role(node.right)
        adds = isinstance(node.op, ast.Add)
        operand = Scope.term if isinstance(node.op, ast.Add | ast.Sub | ast.Mult) else Scope.operand

        def evaluate(scope: Scope) -> object:
            a: Any = left(scope)
            b: Any = right(scope)
            if adds and type(a) is type(b) and type(a) in (str, tuple):
                scope.joins[node] = scope.joins.get(node, True) and _could_add(a, b)
                return scope.sized(a + b)
            if type(a) not in _PLAIN_NUMBERS:
                a = operand(scope, a, left_role)
            if type(b) not in _PLAIN_NUMBERS:
                b = operand(scope, b, right_role)
            return arithmetic.bounded(operation(a, b))

        return evaluate

    def _boolop(self, node: ast.BoolOp) -> Evaluator:
        sides = [(self.compile(side), self._role(side)) for side in node.values]
        combine = all if isinstance(node.op, ast.And) else any
        return lambda scope: combine(arguments.truth(side(scope), role) for side, role in sides)

    def _compare(self, node: ast.Compare) -> Evaluator:
        if any(isinstance(op, ast.Is | ast.IsNot) for op in node.ops):
            return self._refuse(node)
        first = self.compile(node.left)
        rest = [
            (type(op).__name__, self.compile(side))
            for op, side in zip(node.ops, node.comparators, strict=True)
        ]

        def evaluate(scope: Scope) -> bool:
            left = first(scope)
            for comparison, side in rest:
                right = side(scope)
                scope.check_time()
                if not holds(left, comparison, right):
                    return False
                left = right
            return True

        return evaluate

    def _ifexp(self, node: ast.IfExp) -> Evaluator:
        test, role = self.compile(node.test), self._role(node.test)
        if_false, if_true = self.compile(node.orelse), self.compile(node.body)

        def evaluate(scope: Scope) -> object:
            is_true = arguments.truth(test(scope), role)
            taken, other = (if_true, if_false) if is_true else (if_false, if_true)
            value = taken(scope)
            if type(value) is not int:
                return value
            try:
                return arithmetic.promote_to_fraction(value, [other(scope)])
            except Undefined:  # The other branch is most often a quotient that this one guards.
                return Fraction(value)
            except QuizError:
                return value

        return evaluate

    def _call(self, node: ast.Call) -> Evaluator:
        name = self._source(node.func)
        call, callee = f"{name}()", self._callee(node.func)
        if name == "table":
            self._cells.update(cells.typed_cells(node))
        positional = [self.compile(argument) for argument in node.args]
        named = {k.arg: self.compile(k.value) for k in node.keywords if k.arg}
        if len(named) < len(node.keywords):
            return self._refuse(node)
        if isinstance(node.func, ast.Name):
            access.check_call(name, self._functions[node.func.id], len(positional), tuple(named))

        def evaluate(scope: Scope) -> object:
            scope.check_time()
            function = callee(scope)
            if not isinstance(function, Function):
                raise QuizError(f'"{name}" is {describe(function)}; leave out the brackets')
            given = [argument(scope) for argument in positional]
            if function.scoped:
                given.insert(0, scope)
            keywords = {key: argument(scope) for key, argument in named.items()} if named else {}
            try:
                result = function.call(*given, **keywords)
            except TypeError:
                access.check_call(name, function, len(positional), tuple(named))
                raise
            except (ArithmeticError, ValueError):  # Any reply may reach it, as a carried error.
                raise Undefined(f"{call} has no value there") from None
            return access.from_python(result, call)

        return evaluate

    def _callee(self, node: ast.expr) -> Evaluator:
        if isinstance(node, ast.Attribute):
            return self.compile(node)
        if not isinstance(node, ast.Name):
            raise QuizError(f'write * between "{brief(self._source(node))}" and its bracket')
        if node.id not in self._functions:
            raise QuizError(f'"{brief(node.id)}" is not known; {SEE_THE_LIST}')
        function = self._functions[node.id]
        self.calls[node.id] = None
        return lambda scope: function


def _is_literal(node: ast.expr) -> bool:
    """Whether it holds only typed values, and so is the same in every draw."""
    if isinstance(node, (ast.List, ast.Dict, ast.UnaryOp)):
        return all(map(_is_literal, loops.operands(node)))
    return isinstance(node, ast.Constant)


def _could_add(a: tuple[object, ...], b: tuple[object, ...]) -> bool:
    """Whether these are two lists of numbers, or two matrices, of one size."""
    if len(a) != len(b) or len(a) < 2:
        return False
    return all(
        _could_add(x, y)
        if type(x) is tuple and type(y) is tuple
        else describe(x) == describe(y) == Numeric.description
        for x, y in zip(a, b, strict=True)
    )
