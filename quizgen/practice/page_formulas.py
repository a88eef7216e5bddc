"""A carried answer's formula as nested lists, which the page's script works out."""

from __future__ import annotations

import ast
from fractions import Fraction

from quizgen.expressions.parsing import parse


def as_nested_lists(formula: str) -> list[object]:
    """`a + 2` is ["Add", ["name", "a"], ["number", "2"]]."""
    return _node(parse(formula)[1])


def _node(node: ast.expr) -> list[object]:
    match node:
        case ast.Name(name):
            return ["name", name]
        case ast.Constant(bool() as truth):
            return ["number", str(int(truth))]
        case ast.Constant(int() | float() as number):
            return ["number", str(Fraction(str(number)))]
        case ast.BinOp(left, operator, right):
            return [type(operator).__name__, _node(left), _node(right)]
        case ast.UnaryOp(operator, operand):
            return [type(operator).__name__, _node(operand)]
        case ast.BoolOp(operator, sides):
            return [type(operator).__name__, *map(_node, sides)]
        case ast.Compare(first, operators, rest):
            pairs = zip(operators, (first, *rest), rest, strict=False)
            return ["And", *([type(op).__name__, _node(a), _node(b)] for op, a, b in pairs)]
        case ast.IfExp(test, body, otherwise):
            return ["if", _node(test), _node(body), _node(otherwise)]
        case ast.List(entries):
            return ["list", *map(_node, entries)]
        case ast.Subscript(owner, index):
            return ["entry", _node(owner), _node(index)]
        case ast.Call(ast.Name(name), arguments, []):
            return [name, *map(_node, arguments)]
    return ["unknown"]
