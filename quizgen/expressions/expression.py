"""An expression, compiled once, that knows where it was written."""

from __future__ import annotations

import ast
from collections.abc import Callable, Collection, Mapping
from copy import deepcopy
from functools import cache
from typing import TypeVar

from quizgen.errors import Place, QuizError, brief
from quizgen.expressions import values
from quizgen.expressions.functions import REPEATABLE
from quizgen.expressions.language import CONSTANTS, Compiler
from quizgen.expressions.reading import NotAnExpression, looks_like_words, parse, unread
from quizgen.expressions.scope import Scope
from quizgen.expressions.values import Function, Undefined

T = TypeVar("T")


class Redraw(Undefined):
    """An unsound draw, with the place in the template that made it so."""

    def __init__(self, cause: str, place: Place) -> None:
        super().__init__(cause)
        self.cause, self.place = cause, place


class Expression:
    """`names` are the variables that it uses, and `calls` the functions.

    It raises QuizError or Redraw, each with a place. `advice` is for a source that is no
    expression at all.
    """

    def __init__(
        self,
        source: str,
        functions: Mapping[str, Function],
        place: Place = Place("expression"),  # noqa: B008 (immutable)
        advice: str = "check its signs, and put text in double quotes",
    ) -> None:
        self.source, self.place, self._functions = source.strip(), place, functions
        try:
            self._python, self.tree = parse(source)
            compiler = Compiler(self._python, functions)
            self._evaluator = compiler.compile(self.tree)
        except QuizError as error:
            if isinstance(error, NotAnExpression) or looks_like_words(source):
                raise QuizError(f"{unread(source)}; {advice}").at(place) from None
            raise error.at(place) from None
        self.names, self.calls = tuple(compiler.names), tuple(compiler.calls)
        self.attributes = compiler.attributes

    def __call__(self, scope: Scope) -> object:
        """Evaluate on the scope's current stream, as a variable's definition is."""
        try:
            return self._evaluator(scope)
        except QuizError as error:
            raise error.at(self.place) from None
        except Redraw:
            raise
        except Undefined as reason:
            raise Redraw(f'"{brief(self.source)}" is undefined: {reason}', self.place) from None

    def value(self, scope: Scope) -> object:
        """Evaluate outside `variables`, where anything random is keyed by this source."""
        return scope.keyed(self.source, self)[0]

    def value_as(self, convert: Callable[[object], T], scope: Scope) -> T:
        value = self.value(scope)
        try:
            return convert(value)
        except QuizError as error:
            raise error.at(self.place) from None

    def unknown_names(self, known: Collection[str]) -> list[str]:
        return [name for name in self.names if name not in known and name not in CONSTANTS]

    def in_terms_of(self, names: Collection[str], scope: Scope) -> str:
        """The same expression with all that does not depend on `names` worked out.

        It is marked long after, without the template or its subject, so what is left of it
        must be plain arithmetic.
        """

        @cache
        def depends(node: ast.AST) -> bool:
            is_named = isinstance(node, ast.Name) and node.id in names
            return is_named or any(map(depends, ast.iter_child_nodes(node)))

        def fold(node: ast.AST) -> ast.AST:
            if depends(node) or not isinstance(node, ast.expr):
                function = getattr(node, "func", None)
                for field, child in ast.iter_fields(node):
                    if isinstance(child, list):
                        setattr(node, field, [fold(entry) for entry in child])
                    elif isinstance(child, ast.AST) and child is not function:
                        setattr(node, field, fold(child))
                return node
            try:
                known = values.source(Compiler(self._python, self._functions).compile(node)(scope))
            except (Undefined, QuizError):  # in a branch that this draw does not take
                known = ""
            return parse(known or "0/0")[1]

        folded, _ = scope.keyed(self.source, lambda _: fold(deepcopy(self.tree)))
        assert isinstance(folded, ast.AST)
        for call in (node for node in ast.walk(folded) if isinstance(node, ast.Call)):
            if (function := ast.unparse(call.func)) not in REPEATABLE:
                problem = f"a student's earlier answer cannot be carried through {function}()"
                advice = "write the formula out, or use a variable in place of the part's name"
                raise QuizError(f"{problem}; {advice}").at(self.place)
        return ast.unparse(folded)
