"""Text with {{ holes }}: parsed once, then filled for each draw.

Holes are swapped for markers before Markdown is parsed, and values go into the finished tree.
So an expression is never taken for markup, and neither is its value.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import fields, replace
from typing import Any, Generic, TypeAlias, TypeVar

from quizgen.expressions.expression import Expression
from quizgen.expressions.printing import as_inline, as_tex
from quizgen.expressions.scope import Scope
from quizgen.expressions.values import Numeric, Value
from quizgen.items.document import Math, Paragraph
from quizgen.items.pictures import Picture

T = TypeVar("T")
Filler: TypeAlias = Callable[[Scope], Any]

# No bare brace may stand inside, so in \frac{{{a}}}{{{b}}} the innermost pairs match.
HOLE = re.compile(r"""\{\{((?:"[^"\n]*+"|'[^'\n]*+'|[^{}"'])++)\}\}""")
# The digits make "${{ a }}-${{ b }}" two prices, as "$5-$10" is.
_MARKER = re.compile("0\ue000([0-9]+)\ue0010")


def marker(index: int) -> str:
    return f"0\ue000{index}\ue0010"


def without_markers(tex: str) -> str:
    """The formula with a number in each hole, for trying it before any draw."""
    return _MARKER.sub("{1}", tex)


class Fillable(Generic[T]):
    """A string or a tree that holds markers. Call it with a Scope to fill them."""

    def __init__(self, shape: T, holes: list[Expression]) -> None:
        self._shape, self._holes = shape, holes
        self._fill = self._filler(shape) if holes else None

    @property
    def is_fixed(self) -> bool:
        return self._fill is None

    def __call__(self, scope: Scope) -> T:
        return self._fill(scope) if self._fill else self._shape

    def _filler(self, node: Any) -> Filler | None:
        """A function that rebuilds the node, or None if there is no hole in it."""
        if isinstance(node, str):
            return self._text(node, lambda value, _: as_inline(value))
        if isinstance(node, tuple):
            return self._sequence(node)
        if isinstance(node, Math):
            tex = self._text(node.tex, _grouped)
            return (lambda scope: Math(tex(scope), node.display)) if tex else None
        if node is None or isinstance(node, int | Picture):
            return None
        parts = {
            f.name: fill for f in fields(node) if (fill := self._filler(getattr(node, f.name)))
        }
        if not parts:
            return None
        return lambda scope: replace(node, **{name: fill(scope) for name, fill in parts.items()})

    def _text(self, text: str, show: Callable[[object, str], str]) -> Filler | None:
        first, *rest = _MARKER.split(text)
        holes = [
            (self._holes[int(n)], after) for n, after in zip(rest[::2], rest[1::2], strict=True)
        ]
        if not holes:
            return None

        def fill(scope: Scope) -> str:
            pieces = [first]
            for hole, after in holes:
                pieces += hole.value_as(lambda value: show(value, after), scope), after  # noqa: B023
            return "".join(pieces)

        return fill

    def _sequence(self, nodes: tuple[Any, ...]) -> Filler | None:
        steps = [(node, self._lone_hole(node), self._filler(node)) for node in nodes]
        if not any(fill for _, _, fill in steps):
            return None

        def fill_all(scope: Scope) -> tuple[Any, ...]:
            filled: list[Any] = []
            for node, lone, fill in steps:
                if lone:
                    filled += lone.value_as(_as_blocks, scope)
                else:
                    filled.append(fill(scope) if fill else node)
            return tuple(filled)

        return fill_all

    def _lone_hole(self, node: object) -> Expression | None:
        match node:
            case Paragraph((str(text),)) if found := _MARKER.fullmatch(text):
                return self._holes[int(found[1])]
        return None


def _as_blocks(value: object) -> tuple[Any, ...]:
    if isinstance(value, Value) and not isinstance(value, Numeric):
        return value.blocks()
    text = as_inline(value)
    return (Paragraph((text,)),) if text else ()


def _grouped(value: object, after: str) -> str:
    tex = as_tex(value)
    # With -3 in the hole, {{ x }}^2 must not read as minus nine.
    needs_brackets = after.lstrip().startswith("^") and (tex[:1] == "-" or r"\times" in tex)
    return f"{{({tex})}}" if needs_brackets else f"{{{tex}}}"
