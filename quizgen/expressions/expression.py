"""An expression, compiled once, that knows where it was written."""

from __future__ import annotations

import ast
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cached_property
from typing import TypeVar

from quizgen.errors import Place, QuizError, brief
from quizgen.expressions import loops
from quizgen.expressions.cells import MarkupReader
from quizgen.expressions.compiler import CONSTANTS, Compiler
from quizgen.expressions.parsing import (
    GENERAL_ADVICE,
    LONGEST,
    LONGEST_STORED,
    looks_like_words,
    parse,
    unreadable,
)
from quizgen.expressions.scope import Evaluator, Scope
from quizgen.expressions.values import Function, Undefined, Value

T = TypeVar("T")


class Redraw(Undefined):
    """An unsound draw, with the place in the template that made it so."""

    def __init__(self, cause: str, place: Place) -> None:
        super().__init__(cause)
        self.cause, self.place = cause, place


class Expression:
    """`names` are the variables that it uses, and `calls` the functions.

    It raises QuizError or Redraw, each with a place. `advice` is for a source that is no
    expression at all. `read_markup` reads the texts that are typed as a table's cells.
    """

    def __init__(
        self,
        source: str,
        functions: Mapping[str, Function],
        place: Place = Place("expression"),  # noqa: B008 (immutable)
        advice: str = GENERAL_ADVICE,
        read_markup: MarkupReader | None = None,
        longest: int = LONGEST,
    ) -> None:
        self.source, self.place, self._functions = source.strip(), place, functions
        try:
            self._python, self.tree = parse(source, advice, longest)
            compiler = Compiler(self._python, functions, read_markup)
            self._evaluator = compiler.compile(self.tree)
        except QuizError as error:
            if looks_like_words(source):
                raise unreadable(source, advice).at(place) from None
            raise error.at(place) from None
        self.names, self.calls = tuple(compiler.names), tuple(compiler.calls)
        self.attributes = compiler.attributes
        self._pieces: dict[ast.expr, Evaluator] = {}
        self._names_in: dict[ast.expr, list[str]] = {}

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
        value = scope.keyed(self.source, self)[0]
        if scope.is_asking:
            scope.shown.update(self.names)
            if isinstance(value, Value):
                scope.given.update(value.facts)
        return value

    def value_as(self, convert: Callable[[object], T], scope: Scope) -> T:
        value = self.value(scope)
        try:
            return convert(value)
        except QuizError as error:
            raise error.at(self.place) from None

    def unknown_names(self, known: Collection[str]) -> list[str]:
        return [name for name in self.names if name not in known and name not in CONSTANTS]

    @cached_property
    def _changing(self) -> set[ast.expr]:
        return loops.changing(self.tree)

    def stands_alone(self, node: ast.expr) -> bool:
        """Whether the node can be a `piece`. One that uses the name of a loop around it cannot."""
        return not (isinstance(node, ast.Slice) or node in self._changing)

    def names_in(self, node: ast.expr) -> list[str]:
        """The variables that one node of its tree uses."""
        if node not in self._names_in:
            self._names_in[node] = loops.free_names(node)
        return self._names_in[node]

    def piece(self, node: ast.expr) -> Evaluator:
        """One node of its tree, to be worked out alone."""
        if node not in self._pieces:
            self._pieces[node] = Compiler(self._python, self._functions).compile(node)
        return self._pieces[node]


def stored(source: str, functions: Mapping[str, Function]) -> Expression:
    """A value or a formula that an item holds, which may be longer than an author's."""
    return Expression(source, functions, longest=LONGEST_STORED)


def with_definitions(
    expressions: Iterable[Expression], definitions: Mapping[str, Evaluator]
) -> list[Expression]:
    """These, and the definition of each variable on which they rest, however indirectly."""
    found, seen = list(expressions), set()
    for expression in found:  # It grows on the way.
        for name in expression.names:
            if name not in seen and isinstance(used := definitions.get(name), Expression):
                seen.add(name)
                found.append(used)
    return found
