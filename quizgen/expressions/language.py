"""Reading an expression, and turning its syntax tree into a function of the Scope."""

from __future__ import annotations

import ast
import operator
import re
import warnings
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any

from quizgen.errors import QuizError, unknown
from quizgen.expressions import arguments, arithmetic
from quizgen.expressions.scope import Evaluator, Scope
from quizgen.expressions.values import Function, Numeric, Undefined, Value, attribute, describe

LONGEST = 10_000
DEEPEST = 100
CONSTANTS: dict[str, object] = {
    "true": True,
    "false": False,
    "pi": Fraction("3.14159265358979323846264338328"),
}

_CARET = re.compile(r"""("(?:\\.|[^"\\])*+"|'(?:\\.|[^'\\])*+')|\^""")
_ORDERINGS = {"Lt": operator.lt, "LtE": operator.le, "Gt": operator.gt, "GtE": operator.ge}


def parse(source: str) -> tuple[str, ast.expr]:
    """The source as Python spells it, and its tree."""
    if len(source) > LONGEST:
        raise QuizError(f"this expression is too long; the limit is {LONGEST:,} characters")
    python = _CARET.sub(lambda found: found[1] or "**", source.strip().replace("\n", " "))
    try:
        with warnings.catch_warnings(action="ignore"):
            return python, ast.parse(python, mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise QuizError(f'"{source.strip()}" cannot be read as an expression') from None


class Compiler:
    """Only the nodes with a method here are allowed. `names` gathers the variables it meets."""

    def __init__(self, python: str, functions: Mapping[str, Function]) -> None:
        self.names: dict[str, None] = {}
        self._python = python.encode(errors="replace")  # ast counts columns in bytes
        self._functions = functions
        self._depth = 0

    def compile(self, node: ast.expr) -> Evaluator:
        method = getattr(self, f"_{type(node).__name__.lower()}", self._refuse)
        self._depth += 1
        if self._depth > DEEPEST:
            raise QuizError(f"this expression is nested too deeply; the limit is {DEEPEST} levels")
        evaluator: Evaluator = method(node)
        self._depth -= 1
        return evaluator

    def _source(self, node: ast.expr) -> str:
        return self._python[node.col_offset : node.end_col_offset].decode(errors="replace")

    def _refuse(self, node: ast.expr) -> Evaluator:
        advice = "; write a list in square brackets, and a number without commas"
        is_tuple = isinstance(node, ast.Tuple)
        raise QuizError(f'"{self._source(node)}" is not allowed here{advice if is_tuple else ""}')

    def _constant(self, node: ast.Constant) -> Evaluator:
        value: object = node.value
        if isinstance(value, float):
            digits = self._source(node)
            if abs(int(digits.lower().partition("e")[2][:9] or 0)) > arithmetic.MOST_DIGITS:
                raise arithmetic.too_large()
            value = arithmetic.bounded(Fraction(digits[: 4 * arithmetic.MOST_DIGITS]))
        elif type(value) is int:
            arithmetic.bounded(value)
        elif not isinstance(value, str | bool):
            return self._refuse(node)
        return lambda scope: value

    def _name(self, node: ast.Name) -> Evaluator:
        name = node.id
        self.names[name] = None
        if name in CONSTANTS:
            constant = CONSTANTS[name]
            return lambda scope: scope.lookup(name) if name in scope.definitions else constant
        return lambda scope: scope.lookup(name)

    def _list(self, node: ast.List) -> Evaluator:
        entries = [self.compile(entry) for entry in node.elts]
        return lambda scope: tuple([entry(scope) for entry in entries])

    def _dict(self, node: ast.Dict) -> Evaluator:
        entries = {}
        for key, value in zip(node.keys, node.values, strict=True):
            if not (isinstance(key, ast.Constant) and isinstance(key.value, str)):
                return self._refuse(node)
            entries[key.value] = self.compile(value)
        return lambda scope: {key: entry(scope) for key, entry in entries.items()}

    def _attribute(self, node: ast.Attribute) -> Evaluator:
        owner, name, source = self.compile(node.value), node.attr, self._source(node.value)
        return lambda scope: attribute(owner(scope), name, source)

    def _subscript(self, node: ast.Subscript) -> Evaluator:
        owner, index = self.compile(node.value), self.compile(node.slice)
        source = self._source(node.value)
        return lambda scope: _entry(owner(scope), index(scope), source)

    def _unaryop(self, node: ast.UnaryOp) -> Evaluator:
        inner, role = self.compile(node.operand), f'"{self._source(node.operand)}"'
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
        left_role, right_role = f'"{self._source(node.left)}"', f'"{self._source(node.right)}"'
        adds = isinstance(node.op, ast.Add)

        def evaluate(scope: Scope) -> object:
            a: Any = left(scope)
            b: Any = right(scope)
            if adds and type(a) is type(b) and type(a) in (str, tuple):
                return _joined(a, b)
            result = operation(scope.operand(a, left_role), scope.operand(b, right_role))
            return arithmetic.bounded(result)

        return evaluate

    def _boolop(self, node: ast.BoolOp) -> Evaluator:
        sides = [(self.compile(side), f'"{self._source(side)}"') for side in node.values]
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
                if not _holds(left, comparison, right):
                    return False
                left = right
            return True

        return evaluate

    def _ifexp(self, node: ast.IfExp) -> Evaluator:
        test, role = self.compile(node.test), f'"{self._source(node.test)}"'
        branches = self.compile(node.orelse), self.compile(node.body)

        def evaluate(scope: Scope) -> object:
            taken = arguments.truth(test(scope), role)
            value = branches[taken](scope)
            if type(value) is not int:
                return value
            try:
                return arithmetic.like_its_rivals(value, [branches[not taken](scope)])
            except Undefined:  # The other branch is most often a quotient that this one guards.
                return Fraction(value)
            except QuizError:
                return value

        return evaluate

    def _call(self, node: ast.Call) -> Evaluator:
        name = self._source(node.func)
        callee = self._callee(node.func)
        positional = [self.compile(argument) for argument in node.args]
        named = {k.arg: self.compile(k.value) for k in node.keywords if k.arg}
        if len(named) < len(node.keywords):
            return self._refuse(node)

        def evaluate(scope: Scope) -> object:
            function = callee(scope)
            if not isinstance(function, Function):
                raise QuizError(f'"{name}" is {describe(function)}; leave out the brackets')
            given = [scope] * function.scoped + [argument(scope) for argument in positional]
            keywords = {key: argument(scope) for key, argument in named.items()}
            try:
                return function.call(*given, **keywords)
            except TypeError:
                _check_call(name, function, given, keywords)
                raise

        return evaluate

    def _callee(self, node: ast.expr) -> Evaluator:
        if not isinstance(node, ast.Name):
            return self.compile(node)
        if node.id not in self._functions:
            raise QuizError(unknown(node.id, self._functions, "there is no such function"))
        function = self._functions[node.id]
        return lambda scope: function


def _check_call(
    name: str, function: Function, given: list[Any], keywords: dict[str, object]
) -> None:
    """Raise a fault if the arguments do not fit the function."""
    from inspect import signature

    shape = signature(function.call)
    takes = list(shape.parameters)[function.scoped :]
    for keyword in keywords:
        if keyword not in takes:
            raise QuizError(unknown(keyword, takes, f"{name}() takes {', '.join(takes)}"))
    try:
        shape.bind(*given, **keywords)
    except TypeError:
        raise QuizError(f"these arguments do not fit {name}({', '.join(takes)})") from None


def _joined(left: Any, right: Any) -> object:
    if len(left) + len(right) > arithmetic.LONGEST_LIST:
        raise QuizError(f"this is too large; the limit is {arithmetic.LONGEST_LIST:,} entries")
    return left + right


def _entry(owner: object, index: object, source: str) -> object:
    if isinstance(owner, dict | Value):
        return attribute(owner, arguments.text(index, "a key"), source)
    entries = arguments.listed(owner, f'"{source}"')
    position = arguments.whole(index, "an index")
    if not -len(entries) <= position < len(entries):
        raise QuizError(f'"{source}" has no entry {position}; its {len(entries)} count from 0')
    return arithmetic.like_its_rivals(entries[position], entries)


def _bare(value: object) -> object:
    if type(value) is tuple:
        return tuple(map(_bare, value))
    return value.value if isinstance(value, Numeric) else value


def _holds(left: object, comparison: str, right: object) -> bool:
    if comparison in _ORDERINGS:
        role = "each side of a comparison"
        order: Callable[[Any, Any], bool] = _ORDERINGS[comparison]
        return order(arguments.number(left, role), arguments.number(right, role))
    if comparison in ("In", "NotIn"):
        entries = map(_bare, arguments.listed(right, 'what follows "in"'))
        return (_bare(left) in entries) == (comparison == "In")
    if describe(left) != describe(right):
        raise QuizError(f"{describe(left)} cannot be compared with {describe(right)}")
    return (_bare(left) == _bare(right)) == (comparison == "Eq")
