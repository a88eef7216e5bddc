"""A document tree as Typst code. Users' text only ever appears in string literals."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache
from math import inf
from typing import assert_never
from unicodedata import bidirectional

from quizgen.items import document as doc
from quizgen.items import plain
from quizgen.items.document import Blocks, Caption, Figure, Grid, Inlines, Math, Styled, Table
from quizgen.items.pictures import Picture
from quizgen.render.typst_math import literal, typst_math

_LONGEST_CAPTION = 36
_POINTS_A_PIXEL = 0.75
# In em.
_LETTER_WIDTHS = dict.fromkeys("fijlrtI.,' ", 0.33) | dict.fromkeys("mwæœMWÆŒ%@&", 0.95)
_GAP_WIDTH = 6
_WIDEST_TABLE = 35
_LONG_WORD = re.compile(r"(?<![!-~])[!-~]{40,}")


class TypstCode(str):
    """Text that is Typst code already, and so is not quoted again."""


def as_code(value: object) -> str:
    """Whatever a layout prints becomes a Typst value."""
    if isinstance(value, TypstCode):
        return value
    if isinstance(value, bool) or value is None:
        return str(value).lower()
    return str(value) if isinstance(value, int | float) else literal(str(value))


def _array(values: Iterable[str]) -> str:
    return f"({''.join([f'{value},' for value in values])})"


def _text(text: str) -> str:
    """A word that may be longer than a line, such as a gene sequence, may break anywhere."""
    return literal(_LONG_WORD.sub(lambda word: "\u200b".join(word[0]), text))


def _length(width: str) -> str:
    """A CSS width in Typst, which has no pixels. Only a number and a unit get through."""
    found = doc.WIDTH.fullmatch(width)
    if not found:
        return "auto"
    size, unit = float(found[1]), found[2]
    return f"{size * _POINTS_A_PIXEL}pt" if unit == "px" else f"{size}{unit}"


class TypstWriter:
    """Calls the functions in templates/typst/style.typ, and gathers the pictures used."""

    def __init__(self) -> None:
        self.pictures: set[Picture] = set()

    def nodes(self, nodes: Inlines | Blocks) -> TypstCode:
        """One expression, which gives content or a string."""
        pieces, n = [], 0
        while n < len(nodes):
            if isinstance(nodes[n], Caption) and _fit_abreast(nodes[n : n + 4]):
                pair = self.nodes(nodes[n : n + 2]), self.nodes(nodes[n + 2 : n + 4])
                pieces.append(f"abreast({', '.join(pair)})")
                n += 4
            else:
                pieces.append(self._node(nodes[n]))
                n += 1
        return TypstCode(pieces[0] if len(pieces) == 1 else f"{{[];{';'.join(pieces)}}}")

    def picture(self, picture: Picture) -> TypstCode:
        self.pictures.add(picture)
        return TypstCode(literal(f"/{picture.name}"))

    def _node(self, node: doc.Inline | doc.Block) -> str:
        match node:
            case doc.Paragraph() | Caption():
                return self._paragraph(node.content)
            case doc.Listing(entries, start):
                listed = ",".join(map(self.nodes, entries))
                return f"list({listed})" if start is None else f"enum(start: {start}, {listed})"
            case doc.Quote():
                return f"quotation({self.nodes(node.content)})"
            case doc.Step():
                return self.nodes(node.content)
            case doc.Code():
                return f"listing({literal(node.text)})"
            case Table():
                return self._table(node)
            case Grid():
                return self.grid(node)
        return self._inline(node)

    def _inline(self, node: doc.Inline) -> str:
        match node:
            case str():
                return _text(node)
            case Styled():
                return self._styled(node)
            case Math():
                return self._math(node)
            case doc.Gap():
                return f"gap({node.number})"
            case Figure():
                width = f", width: {_length(node.width)}" if node.width else ""
                return f"picture({self.picture(node.picture)}, {literal(node.alt)}{width})"
        assert_never(node)

    def _styled(self, node: Styled) -> str:
        if plain.is_laid_out(node):
            code = plain.inlines(node.content)
            return f"box(listing({literal(code)}))" if "\n" in code else f"raw({literal(code)})"
        function = {"emphasis": "emph", "strong": "strong", "code": "raw"}[node.style]
        return f"{function}({self.nodes(node.content)})"

    def _math(self, node: Math) -> str:
        code = typst_math(node.tex) or '""'
        if node.display:
            return f"formula($display({code})$)"
        is_tall = "mat(" in code or ("frac(" in code and len(node.tex) < 90)
        return f"tall(${code}$)" if is_tall else f"${code}$"

    def _paragraph(self, content: Inlines) -> str:
        if any(isinstance(node, Math) and node.display for node in content):
            return self.nodes(content)
        is_figure = [type(node) for node in content] == [Figure]
        code = f"{'centred' if is_figure else 'par'}({self.nodes(content)})"
        return f"text(dir: rtl, {code})" if _reads_leftwards(content) else code

    def _table(self, node: Table) -> str:
        cells = (self.nodes(cell) for row in node.rows for cell in row)
        head = _array(map(self.nodes, node.head))
        return f"data-table({_array(node.align)}, {head}, {_array(cells)}, {_tight_widths(node)})"

    def grid(self, node: Grid, beside: Blocks = ()) -> TypstCode:
        cells = [list(map(self._inline, row)) for row in node.cells]
        for row, column in node.marked:
            cells[row][column] = f"used({cells[row][column]})"
        arguments = [
            literal(node.row_title),
            literal(node.column_title),
            _array(map(literal, node.row_labels)),
            _array(map(literal, node.column_labels)),
            _column_widths(node),
            _array(map(_array, cells)),
            f"beside: {self.nodes(beside)}" if beside else "",
        ]
        return TypstCode(f"matrix({', '.join(arguments)})")


@lru_cache(maxsize=4096)
def _width(text: str) -> float:
    """A generous guess, in em, at a cell that holds this text. Infinite for an unknown script."""
    if max(text, default=" ") > "\u024f":
        return inf
    return 1 + sum(_LETTER_WIDTHS.get(char, 0.72 if char.isupper() else 0.52) for char in text)


def _column_widths(grid: Grid) -> str:
    count = len(grid.column_labels)
    cells = (_width(c) if isinstance(c, str) else _GAP_WIDTH for row in grid.cells for c in row)
    cell = max(*cells, *map(_width, grid.column_labels), 1.05 * _width(grid.column_title) / count)
    widths = [1.05 * _width(grid.row_title), max(map(_width, grid.row_labels)), *[cell] * count]
    return _array(f"{width:.2f}em" for width in widths) if sum(widths) < _WIDEST_TABLE else "none"


def _tight_widths(table: Table) -> str:
    """Each column's longest word, if together they leave Typst no room to choose the widths."""
    widths = []
    for column in zip(*filter(None, (table.head, *table.rows)), strict=True):
        words = (_width(word) for cell in column for word in _words_of(cell))
        widths.append(1.05 * max((width for width in words if width < inf), default=3))
    is_tight = sum(widths) + len(widths) / 2 > _WIDEST_TABLE
    return _array(f"{width:.2f}em" for width in widths) if is_tight else "none"


def _words_of(cell: Inlines) -> list[str]:
    return plain.inlines(tuple(node for node in cell if not isinstance(node, Figure))).split()


def _reads_leftwards(nodes: Inlines) -> bool:
    """Whether the first letter is of a script such as Arabic or Hebrew."""
    kinds = map(bidirectional, "".join(node for node in nodes if isinstance(node, str)))
    return next((kind for kind in kinds if kind in ("L", "R", "AL")), "L") != "L"


def _fit_abreast(nodes: Inlines | Blocks) -> bool:
    """Whether these are two grids whose captions are short enough to stand side by side."""
    match nodes:
        case Caption((str(left),)), Grid(), Caption((str(right),)), Grid():
            return max(len(left), len(right)) <= _LONGEST_CAPTION
    return False
