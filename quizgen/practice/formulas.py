"""A carried formula as nested lists, which the page's script works out."""

from __future__ import annotations

import ast
from fractions import Fraction
from inspect import signature

from quizgen.expressions.functions import GENERAL


def as_lists(node: ast.expr | None) -> list[object]:
    """`a + 2` is ["Add", ["name", "a"], ["number", "2"]]. A subject's call is ["unknown"]."""
    match node:
        case None:
            return ["absent"]
        case ast.Name(name):
            return ["name", name]
        case ast.Constant(str() as text):
            return ["text", text]
        case ast.Constant(int() | float() as number):
            return ["number", str(Fraction(str(+number)))]
        case ast.BinOp(left, operator, right):
            return [type(operator).__name__, as_lists(left), as_lists(right)]
        case ast.UnaryOp(operator, operand):
            return [type(operator).__name__, as_lists(operand)]
        case ast.BoolOp(operator, sides):
            return [type(operator).__name__, *map(as_lists, sides)]
        case ast.Compare(first, operators, rest):
            pairs = zip(operators, (first, *rest), rest, strict=False)
            return ["And", *([type(op).__name__, as_lists(a), as_lists(b)] for op, a, b in pairs)]
        case ast.IfExp(test, body, otherwise):
            return ["if", as_lists(test), as_lists(body), as_lists(otherwise)]
        case ast.Call(ast.Name(name)) if name in GENERAL:
            return [name, *map(as_lists, _in_order(node, name))]
    return _of_collection(node)


def _of_collection(node: ast.expr) -> list[object]:
    match node:
        case ast.List(entries) | ast.Tuple(entries):
            return ["list", *map(as_lists, entries)]
        case ast.Dict(keys, entries):
            named = zip(keys, entries, strict=True)
            return ["mapping", *(["list", as_lists(key), as_lists(entry)] for key, entry in named)]
        case ast.Attribute(owner, name):
            return ["entry", as_lists(owner), ["text", name]]
        case ast.Subscript(owner, ast.Slice(start, stop, step)):
            return ["slice", *map(as_lists, (owner, start, stop, step))]
        case ast.Subscript(owner, index):
            return ["entry", as_lists(owner), as_lists(index)]
        case ast.ListComp(entry, loops) | ast.GeneratorExp(entry, loops):
            return ["for", as_lists(entry), *map(_loop, loops)]
    return ["unknown"]


def _loop(loop: ast.comprehension) -> list[object]:
    return [as_lists(loop.target), as_lists(loop.iter), ["And", *map(as_lists, loop.ifs)]]


def _in_order(call: ast.Call, name: str) -> list[ast.expr | None]:
    """The arguments, with each named one in its position."""
    if not call.keywords:
        return [*call.args]
    function, named = GENERAL[name], {each.arg: each.value for each in call.keywords}
    later = list(signature(function.call).parameters)[function.scoped + len(call.args) :]
    return [*call.args, *map(named.get, later)]
