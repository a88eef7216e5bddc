"""Compiling the expressions and texts of one template, with the names that they may use."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import fields, is_dataclass
from typing import Any, NamedTuple, TypeVar

from quizgen.authoring import holes
from quizgen.authoring.holes import Fillable
from quizgen.authoring.images import load_picture
from quizgen.authoring.markdown import Markdown
from quizgen.authoring.source import Where
from quizgen.errors import Faults, Place, QuizError, unknown
from quizgen.expressions.expression import Expression
from quizgen.expressions.values import Function
from quizgen.items.document import Blocks, Figure, Inlines, Math
from quizgen.items.mathml import mathml

T = TypeVar("T")


class Context(NamedTuple):
    """Faults are gathered, and a harmless stand-in returned, so that one run finds them all."""

    functions: Mapping[str, Function]
    names: Collection[str]
    faults: Faults

    def expression(
        self, source: str, place: Place, advice: str = 'define it under "variables"'
    ) -> Expression:
        with self.faults.gathered():
            expression = Expression(source, self.functions, place)
            for name in expression.unknown_names(self.names):
                self.faults.add(unknown(name, self.names, advice), place)
            return expression
        return Expression("0", self.functions, place)

    def blocks(self, text: str, where: Where) -> Fillable[Blocks]:
        return self._fillable(text, where, _markdown(where).blocks)

    def inlines(self, text: str, where: Where) -> Fillable[Inlines]:
        return self._fillable(text, where, _markdown(where).inlines)

    def plain(self, text: str, where: Where) -> Fillable[str]:
        return self._fillable(text, where, str.strip)

    def _fillable(self, text: str, where: Where, parse: Callable[[str], T]) -> Fillable[T]:
        found: list[Expression] = []

        def swap(hole: re.Match[str]) -> str:
            found.append(self.expression(hole[1], where.place_at(hole.start())))
            return holes.marker(len(found) - 1)

        marked = holes.HOLE.sub(swap, text)
        try:
            shape = parse(marked)
            if "$" in marked or "{{" in marked:
                _check(shape)
        except QuizError as error:
            self.faults.found += error.at(where.place).faults
            shape = parse("")
        return Fillable(shape, found)


def _markdown(where: Where) -> Markdown:
    return Markdown(lambda name, alt: Figure(load_picture(where.file.parent, name), alt))


def _check(shape: object) -> None:
    for node in _nodes(shape):
        if isinstance(node, Math):
            if re.search(r"(?<!\\)%", node.tex):
                raise QuizError(r"LaTeX would drop the % and all after it; write \% in a formula")
            mathml(holes.without_markers(node.tex))


def _nodes(node: Any) -> Iterator[object]:
    if isinstance(node, tuple):
        for child in node:
            yield from _nodes(child)
    elif is_dataclass(node):
        yield node
        for field in fields(node):
            yield from _nodes(getattr(node, field.name))
