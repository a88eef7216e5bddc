"""Compiling the expressions and texts of one template, with the names that they may use."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache, partial
from pathlib import Path
from typing import TypeVar

from quizgen.authoring.drawing import calls
from quizgen.authoring.drawing.answer_form import ANSWER
from quizgen.authoring.markup import holes
from quizgen.authoring.markup.holes import Fillable
from quizgen.authoring.markup.images import load_picture
from quizgen.authoring.markup.lint import UNCLOSED_HOLE, MarkupFault
from quizgen.authoring.markup.markdown import Markdown
from quizgen.authoring.yaml.documents import Where
from quizgen.errors import Faults, Place, QuizError, unknown
from quizgen.expressions.expression import Expression
from quizgen.expressions.parsing import parse
from quizgen.expressions.scope import Evaluator
from quizgen.items.document import Blocks, Figure, Inlines
from quizgen.subjects import FUNCTIONS

LONGEST_TEXT = 50_000

T = TypeVar("T")

_SWALLOWED_KEY = re.compile(
    r"(?m)^ *(answer|accept|options|rubric|solution|hint|marks|require|unit|decimals|sigfigs"
    r"|tolerance|distractors):(?!\S)"
)
_TAKES_LATEX = re.compile(r"\b(?:table|formula) *\(")
_ESCAPE = re.compile(r"""\\([\\"']?)""")
_BACKSLASH = re.compile(r"""\\[^\\"']""")


@dataclass(frozen=True)
class Context:
    """Faults are gathered, and a harmless stand-in returned, so that one run finds them all.

    `compiled` gathers every expression, and `definitions` every variable.
    """

    names: Collection[str]
    faults: Faults
    compiled: list[Expression] = field(default_factory=list)
    definitions: dict[str, Evaluator] = field(default_factory=dict)

    def expression(self, source: str, place: Place, for_words: str = "") -> Expression:
        """`for_words` is the advice to an author who meant plain words here."""
        if source.startswith("{{"):  # as in text, which is harmless
            source = holes.HOLE.sub(r"(\1)", source)
        loses_backslash = bool(_BACKSLASH.search(source.replace("\\\\", "")))
        if loses_backslash and _TAKES_LATEX.search(source):
            source, loses_backslash = _ESCAPE.sub(_kept_backslash, source), False
        expression = self._compile(source, place, for_words)
        if expression is None:
            return Expression("0", FUNCTIONS, place)
        for name in expression.unknown_names(self.names):
            self.faults.add(self._unknown(name, for_words), place)
        if loses_backslash:
            message = "text in an expression would lose its backslash, and is never LaTeX"
            self.faults.add(f"{message}; put it outside the hole, or in formula()", place)
        self.compiled.append(expression)
        return expression

    def _compile(self, source: str, place: Place, for_words: str) -> Expression | None:
        if self.faults.are_many:
            return None
        advice = for_words or "check its signs, and put words in double quotes"
        found, expression = Faults(), None
        with found.gathered():
            expression = Expression(source, FUNCTIONS, place, advice, self._cell_reader(place))
        with suppress(QuizError):  # Expression reports a fault of syntax, with better advice.
            tree = expression.tree if expression else parse(source)[1]
            if problem := calls.problem(tree, self.names):
                self.faults.add(problem, place)
                return None
        self.faults.found += found.found
        return expression

    def _cell_reader(self, place: Place) -> Callable[[str], Inlines]:
        @cache
        def read(text: str) -> Inlines:
            if holes.HOLE.search(text):
                advice = 'write formula("x_", n) for a formula with a value in it'
                raise QuizError(f"a hole in a table's cell is not filled; {advice}")
            return _markdown(Path(place.file).parent, ()).inlines(_within_length(text))

        return read

    def calculation(self, text: str) -> Expression | None:
        """The text as an expression, if it is one and uses no unknown name. No fault is added."""
        with suppress(QuizError):
            expression = Expression(text, FUNCTIONS)
            return None if expression.unknown_names(self.names) else expression
        return None

    def knowing(self, *names: str) -> Context:
        return replace(self, names={*self.names, *names})

    def _unknown(self, name: str, for_words: str) -> str:
        if name in FUNCTIONS and not for_words:
            return f'"{name}" is a function; write {name}(...), or define it under "variables"'
        if name.casefold() in ("true", "false", "yes", "no"):
            return f'"{name}" is not known; write true or false, or else give "options"'
        if name == ANSWER:
            return f'"{name}" is not known here; only a part\'s own "solution" or "say" may use it'
        if name.casefold() in ("pi", "π"):
            return f'"{name}" is not known; write pi, or define it under "variables"'
        advice = 'define it under "variables"'
        if name == "e":
            advice = f"write exp(1) for 2.718..., or {advice}"
        otherwise = for_words or "put it in double quotes if it is a word"
        return unknown(name, self.names, f"{advice}, or {otherwise}")

    def blocks(self, text: str, where: Where) -> Fillable[Blocks]:
        if "\n" in text and "```" not in text and (key := _SWALLOWED_KEY.search(text)):
            advice = "line it up with the other keys, or start it with a capital if it is text"
            message = f'"{key[1]}:" is indented so far that it would be printed; {advice}'
            self.faults.add(message, where.place_of(f"{key[1]}:"))
        return self._fillable(text, where, _markdown(where.file.parent, self.names).blocks)

    def inlines(self, text: str, where: Where) -> Fillable[Inlines]:
        return self._fillable(text, where, _markdown(where.file.parent, self.names).inlines)

    def plain(self, text: str, where: Where) -> Fillable[str]:
        return self._fillable(text, where, _plain)

    def _fillable(self, text: str, where: Where, parse: Callable[[str], T]) -> Fillable[T]:
        found: list[Expression] = []

        def swap(hole: re.Match[str]) -> str:
            found.append(self.expression(hole[1].strip(), where.place_of(hole[0])))
            return holes.marker(len(found) - 1)

        try:
            return Fillable(parse(holes.HOLE.sub(swap, _within_length(text))), found)
        except QuizError as error:
            piece = error.piece if isinstance(error, MarkupFault) else ""
            self.faults.found += error.at(where.place_of(piece)).faults
            return Fillable(parse(""), [])


def _kept_backslash(escape: re.Match[str]) -> str:
    return escape[0] if escape[1] else "\\\\"


def _within_length(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise QuizError(f"this text is too large; the limit is {LONGEST_TEXT:,} characters")
    return text


def _markdown(folder: Path, names: Collection[str]) -> Markdown:
    def figure(name: str, alt: str) -> Figure:
        if holes.MARKER.search(name):
            return Figure(holes.ChosenPicture(name, partial(load_picture, folder)), alt)
        try:
            return Figure(load_picture(folder, name), alt)
        except QuizError as error:
            raise MarkupFault(error.faults[0].message, name) from None

    return Markdown(figure, names)


def _plain(text: str) -> str:
    if "{{" in text:
        raise MarkupFault(UNCLOSED_HOLE, "{{")
    return text.strip()
