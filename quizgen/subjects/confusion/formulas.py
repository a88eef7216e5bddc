"""A metric's formula: one expression that gives its value, its LaTeX and its arithmetic."""

from __future__ import annotations

import ast
import re
from collections.abc import Callable, Mapping
from functools import cache
from operator import itemgetter

from quizgen.expressions.arguments import number
from quizgen.expressions.arithmetic import OPERATIONS, bounded
from quizgen.expressions.expression import Expression
from quizgen.expressions.functions import GENERAL
from quizgen.expressions.scope import Scope
from quizgen.items.decimals import Number

_SUM, _PRODUCT, _ATOM = range(3)
_SUM_OF_NAMES = re.compile(r"[a-z_]+(?: \+ [a-z_]+)+")


class Formula:
    def __init__(self, source: str) -> None:
        self._expression = Expression(source, GENERAL)
        self.names = self._expression.names
        self._calculate = _calculation(self._expression, self._expression.tree)
        self._layout = _tex(self._expression.tree, _SUM)
        self._sides: tuple[Formula, Formula] | None = None
        match self._expression.tree:
            case ast.BinOp(top, ast.Div(), bottom):
                self._sides = formula(ast.unparse(top)), formula(ast.unparse(bottom))

    def value(self, values: Mapping[str, Number]) -> Number:
        return bounded(self._calculate(values))

    def tex(self, spell: Callable[[str], str]) -> str:
        """The formula, with each name written as `spell` gives it."""
        return self._layout % {name: spell(name) for name in self.names}

    def substituted(self, spell: Callable[[str], str]) -> str:
        """Its source, with each name as `spell` gives it."""
        spelled = {name: spell(name) for name in self.names}
        return re.sub(r"\w+", lambda word: spelled.get(word[0], word[0]), self._expression.source)

    def quotient(self, values: Mapping[str, Number]) -> tuple[Number, Number] | None:
        """The top and the bottom, not cancelled, if the formula is one fraction."""
        if not self._sides:
            return None
        top, bottom = self._sides
        return top._calculate(values), bottom._calculate(values)


formula = cache(Formula)


def as_step(source: str, places: int | None) -> str:
    """A formula as one term of another, rounded if there are `places`."""
    return f"({source})" if places is None else f"round({source}, {places})"


def _calculation(whole: Expression, node: ast.expr) -> Callable[[Mapping[str, Number]], Number]:
    """Formulas are worked out by the thousand, and plain arithmetic on numbers needs no Scope."""
    match node:
        case ast.Name(name):
            return itemgetter(name)
        case ast.BinOp(_, ast.Add()) if _SUM_OF_NAMES.fullmatch(source := ast.unparse(node)):
            terms = itemgetter(*source.split(" + "))
            return lambda values: sum(terms(values))
        case ast.BinOp(left, operator, right):
            operate = OPERATIONS[type(operator).__name__]
            first, second = _calculation(whole, left), _calculation(whole, right)
            return lambda values: operate(first(values), second(values))
        case ast.Constant(int(constant)):
            return lambda values: constant
    piece = whole.piece(node)
    return lambda values: number(piece(Scope(values)))


def _tex(node: ast.expr, tightness: int) -> str:
    """LaTeX with %(name)s for each name, bracketed if it binds less tightly than its place."""
    match node:
        case ast.Name(name):
            return f"%({name})s"
        case ast.Call(ast.Name("sqrt"), [inner]):
            return rf"\sqrt{{{_tex(inner, _SUM)}}}"
        case ast.Call(ast.Name(name), arguments):
            listed = r",\ ".join(_tex(argument, _SUM) for argument in arguments)
            return rf"\{name}({listed})"
        case ast.BinOp(top, ast.Div(), bottom):
            return rf"\frac{{{_tex(top, _SUM)}}}{{{_tex(bottom, _SUM)}}}"
        case ast.BinOp(base, ast.Pow(), exponent):
            return f"{{{_tex(base, _ATOM)}}}^{{{_tex(exponent, _SUM)}}}"
        case ast.BinOp(left, ast.Mult(), right):
            sides = _tex(left, _PRODUCT), _tex(right, _PRODUCT)
            adjoin = sides[0].endswith(")") and sides[1].startswith("(")
            tex, binds = ("" if adjoin else r" \times ").join(sides), _PRODUCT
        case ast.BinOp(left, operator, right):
            sign = "+" if isinstance(operator, ast.Add) else "-"
            tex, binds = f"{_tex(left, _SUM)} {sign} {_tex(right, _PRODUCT)}", _SUM
        case _:
            return ast.unparse(node)
    return f"({tex})" if binds < tightness else tex
