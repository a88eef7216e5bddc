"""Text with {{ holes }}: parsed once, then filled for each draw.

Holes are swapped for markers before Markdown is parsed, and values go into the finished tree.
So an expression is never taken for markup, and neither is its value.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import fields
from functools import partial
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from quizgen.authoring.markup import notation, signs
from quizgen.errors import Place, QuizError
from quizgen.expressions.expression import Expression
from quizgen.expressions.limits import MOST_CHARACTERS
from quizgen.expressions.scope import Scope
from quizgen.expressions.values import Numeric, Shown, Value, as_inline
from quizgen.items import plain
from quizgen.items.document import Block, Blocks, Caption, Grid, Inline, Math, Paragraph, Table
from quizgen.items.pictures import Picture

T = TypeVar("T")
Filler: TypeAlias = Callable[[Scope], Any]

# No bare brace may stand inside, so in \frac{{{a}}}{{{b}}} the innermost pairs match.
HOLE = re.compile(r"""\{\{((?:"[^"\n]*+"|'[^'\n]*+'|[^{}"']++){1,500}+)\}\}""")
# The digits make "${{ a }}-${{ b }}" two prices, as "$5-$10" is.
MARKER = re.compile("0\ufdd0([0-9]+)\ufdd10")
_ALONE_ON_ITS_LINE = re.compile(f"(?m)^{MARKER.pattern}$")


def marker(index: int) -> str:
    return f"0\ufdd0{index}\ufdd10"


def with_plain_commands(tex: str) -> str:
    r"""The formula with each \ce and the like as plain LaTeX, unless it must wait for a hole."""
    written = notation.rewritten(tex, _plain_or_waiting)
    return tex if written == tex else notation.unbraced(written)


def _plain_or_waiting(command: notation.Command) -> str:
    has_holes = any(map(MARKER.search, command.arguments))
    return command.source if has_holes else f"{{{command.tex}}}"


class _CommandWithHoles(NamedTuple):
    """It stands in a formula as one hole does. Its own holes are read as if they were typed."""

    name: str
    arguments: list[Filler]
    place: Place

    def value_as(self, convert: Callable[[object], T], scope: Scope) -> T:
        command = notation.Command(self.name, tuple(fill(scope) for fill in self.arguments))
        try:
            return convert(Shown(0, "", command.tex))
        except QuizError as error:
            raise error.at(self.place) from None


class ChosenPicture(Picture):
    """It stands in for an image whose file name has a hole, until that is filled."""

    def __init__(self, file: str, load: Callable[[str], Picture]) -> None:
        super().__init__(b"", "png")
        self.file, self.load = file, load


_Hole: TypeAlias = Expression | _CommandWithHoles


class Fillable(Generic[T]):
    """A string or a tree that holds markers. Call it with a Scope to fill them."""

    def __init__(self, shape: T, holes: list[Expression]) -> None:
        self._shape, self.holes = shape, holes
        self._fill = self._filler(shape) if holes else None

    def __call__(self, scope: Scope) -> T:
        return self._fill(scope) if self._fill else self._shape

    def _filler(self, node: Any) -> Filler | None:
        """A function that rebuilds the node, or None if there is no hole in it."""
        if isinstance(node, str):
            return _text_filler(node, _with_text, self.holes)
        if isinstance(node, tuple):
            return self._sequence(node)
        if isinstance(node, Paragraph) and (split := self._splitter(node)):
            return split
        if isinstance(node, Math):
            tex = self._formula(node.tex)
            return (lambda scope: Math(tex(scope), node.display)) if tex else None
        if isinstance(node, ChosenPicture):
            return self._picture(node)
        if node is None or isinstance(node, int | Picture):
            return None
        fill = self._sequence(tuple(getattr(node, each.name) for each in fields(node)))
        return (lambda scope: type(node)(*fill(scope))) if fill else None

    def _picture(self, chosen: ChosenPicture) -> Filler:
        name = Fillable(chosen.file, self.holes)
        place = self.holes[int(MARKER.findall(chosen.file)[0])].place

        def fill(scope: Scope) -> Picture:
            try:
                return chosen.load(name(scope))
            except QuizError as error:
                raise error.at(place) from None

        return fill

    def _formula(self, tex: str) -> Filler | None:
        known: list[_Hole] = [*self.holes]

        def argument(text: str) -> Filler:
            return _text_filler(text, _with_argument, self.holes) or (lambda _: text)

        def as_hole(command: notation.Command) -> str:
            place = self.holes[int(MARKER.findall(command.source)[0])].place
            known.append(
                _CommandWithHoles(command.name, [*map(argument, command.arguments)], place)
            )
            return marker(len(known) - 1)

        fill = _text_filler(notation.rewritten(tex, as_hole), signs.with_value, known)
        if fill and len(known) > len(self.holes):
            return lambda scope: notation.unbraced(fill(scope))
        return fill

    def _sequence(self, nodes: tuple[Any, ...]) -> Filler | None:
        fillers = [self._filler(node) for node in nodes]
        if not any(fillers):
            return None
        pairs = list(zip(nodes, fillers, strict=True))

        def fill_each(scope: Scope) -> tuple[Any, ...]:
            return tuple([fill(scope) if fill else node for node, fill in pairs])

        def fill_blocks(scope: Scope) -> Blocks:
            filled: list[Block] = []
            for node, fill in pairs:
                new = fill(scope) if fill else node
                filled += new if isinstance(new, list) else [new]
            return with_captions(filled)

        return fill_blocks if any(isinstance(node, Paragraph) for node in nodes) else fill_each

    def _splitter(self, node: Paragraph) -> Filler | None:
        """A hole alone on a line may be a table or a figure, so this fills to a list of blocks."""
        runs, lone = _split_at_lone_holes(node.content)
        if not lone:
            return None
        holes = [self.holes[n] for n in lone]
        first, *rest = (Fillable(run, self.holes) for run in runs)

        def fill(scope: Scope) -> list[Block]:
            blocks: list[Block] = []
            line = [*first(scope)]
            for hole, run in zip(holes, rest, strict=True):
                shown = hole.value_as(_as_text_or_blocks, scope)
                _count(_size(shown), hole, scope)
                if isinstance(shown, str):
                    line += shown, *run(scope)
                else:
                    blocks += *_paragraph(line), *shown
                    line = [*run(scope)]
            return blocks + _paragraph(line)

        return fill


def _text_filler(text: str, extend: Callable[..., str], known: Sequence[_Hole]) -> Filler | None:
    """`extend` takes what stands before a hole and after it, and adds the value to the first."""
    first, *rest = MARKER.split(text)
    holes = [(known[int(n)], after) for n, after in zip(rest[::2], rest[1::2], strict=True)]
    if not holes:
        return None

    def fill(scope: Scope) -> str:
        filled = first
        for hole, after in holes:
            longer = hole.value_as(partial(extend, filled, after), scope)
            _count(len(longer) - len(filled), hole, scope)
            filled = longer + after
        return filled

    return fill


def with_captions(blocks: Sequence[Block], following: Block | None = None) -> Blocks:
    """An author captions a matrix by ending the paragraph before it with a colon."""
    captioned = list(blocks)
    for n, after in enumerate((*blocks, following)[1:]):
        if isinstance(after, Grid) and isinstance(before := blocks[n], Paragraph):
            is_caption = plain.inlines(before.content).endswith(":")
            captioned[n] = Caption(before.content) if is_caption else before
    return tuple(captioned)


def _split_at_lone_holes(content: tuple[Inline, ...]) -> tuple[list[tuple[Inline, ...]], list[int]]:
    """The holes that have a line to themselves, and what stands before, between and after them."""
    runs: list[list[Inline]] = [[]]
    lone = []
    for n, node in enumerate(content):
        if not isinstance(node, str):
            runs[-1].append(node)
            continue
        start = 0
        for found in _ALONE_ON_ITS_LINE.finditer(node):
            if (found.start() or not n) and (found.end() < len(node) or n == len(content) - 1):
                runs[-1].append(node[start : found.start()])
                runs.append([])
                lone.append(int(found[1]))
                start = found.end()
        runs[-1].append(node[start:])
    return [tuple(filter(None, run)) for run in runs], lone


def _paragraph(nodes: list[Inline]) -> list[Block]:
    """The nodes with their texts joined, less the line breaks that stood beside a block."""
    joined: list[Inline] = [""]
    for node in nodes:
        if isinstance(node, str) and isinstance(joined[-1], str):
            joined[-1] += node
        else:
            joined.append(node)
    joined[0] = str(joined[0]).lstrip("\n")
    if isinstance(joined[-1], str):
        joined[-1] = joined[-1].rstrip("\n")
    content = tuple(filter(None, joined))
    return [Paragraph(content)] if content else []


def _as_text_or_blocks(value: object) -> str | tuple[Block, ...]:
    if isinstance(value, Value) and not isinstance(value, Numeric):
        return value.blocks()
    return as_inline(value)


def _size(shown: str | tuple[Block, ...]) -> int:
    if isinstance(shown, str):
        return len(shown)
    rows = (row for block in shown if isinstance(block, Table) for row in (block.head, *block.rows))
    return sum([10 + len(str(cell)) for row in rows for cell in row])


def _count(characters: int, hole: _Hole, scope: Scope) -> None:
    scope.check_time()
    scope.printed += characters
    if scope.printed > MOST_CHARACTERS:
        limit = f"the limit is {MOST_CHARACTERS:,} characters a question"
        raise QuizError(f"what the holes print is too large; {limit}").at(hole.place)


def _with_text(before: str, after: str, value: object) -> str:
    return before + as_inline(value)


def _with_argument(before: str, after: str, value: object) -> str:
    return before + (value.tex if isinstance(value, Shown) else as_inline(value))
