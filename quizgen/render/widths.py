"""Guesses at how wide things print, in em, so that no writer has to measure them."""

from __future__ import annotations

from functools import lru_cache
from unicodedata import category, east_asian_width

from quizgen.items import document as doc
from quizgen.items import plain, plot_svg
from quizgen.items.document import Blocks, Figure, Grid, Inlines, Table
from quizgen.items.layout import Layout

POINTS = {"cm": 72 / 2.54, "mm": 72 / 25.4, "in": 72, "pt": 1, "px": 0.75}
GUTTER = 1.5  # between two columns of text
_TEXT_WIDTH = {"standard": 17, "compact": 18.4, "large": 17.6}  # in centimetres, on A4
_NUMBER_AND_MARKS = {"standard": 7, "compact": 4.2, "large": 2.1}
_LETTERS = dict.fromkeys("fijlrtI.,' ", 0.33) | dict.fromkeys("mwæœMWÆŒ%@&", 0.95)
_GAP = 5
_CODE_LETTER = 0.49
_PICTURE = 26  # for one that says nothing of its size


def room(layout: Layout, columns: int = 1) -> float:
    """The width of a question's text, between its number and its marks."""
    return column(layout, columns) - _NUMBER_AND_MARKS[layout.style]


def column(layout: Layout, columns: int = 1) -> float:
    page = _TEXT_WIDTH[layout.style] * POINTS["cm"] / layout.font_size
    return (page - GUTTER * (columns - 1)) / columns


@lru_cache(maxsize=4096)
def of_text(text: str) -> float:
    return sum(map(_of_letter, text))


def of_code(code: str) -> float:
    """With the frame that a listing has."""
    return 1.2 + _CODE_LETTER * max(map(len, code.expandtabs(4).split("\n")))


def _of_letter(char: str) -> float:
    if char <= "\u024f":
        return _LETTERS.get(char, 0.72 if char.isupper() else 0.52)
    if category(char) in ("Mn", "Cf"):
        return 0
    if char < "\u0980":  # Greek, Cyrillic, Hebrew, Arabic and Devanagari
        return {"Lu": 0.8, "Mc": 0.3}.get(category(char), 0.58)
    return 1 if east_asian_width(char) in "WF" else 0.8


def of_grid(grid: Grid) -> list[float]:
    """Its columns, if no label wraps."""
    count = len(grid.column_labels)
    cells = (1 + of_text(c) if isinstance(c, str) else _GAP for row in grid.shown for c in row)
    title = (1 + 1.05 * of_text(grid.column_title)) / count
    cell = max(*cells, 1 + max(map(of_text, grid.column_labels)), title)
    side = 1 + 1.05 * of_text(grid.row_title), 1 + max(map(of_text, grid.row_labels))
    return [*side, *[cell] * count]


def of_table(table: Table, wrapped: bool) -> list[float]:
    """Its columns: each as wide as its longest word if `wrapped`, or else its longest cell."""
    measure = least if wrapped else of_line
    columns = zip(*filter(None, (table.head, *table.rows)), strict=True)
    return [1.05 * (1 + max(map(measure, column))) for column in columns]


def of_line(nodes: Inlines) -> float:
    return sum(of_text(n) if isinstance(n, str) else _of_inline(n) for n in nodes)


def _of_inline(node: doc.Inline) -> float:
    if isinstance(node, doc.Gap):
        return _GAP - 1
    if isinstance(node, Figure):
        return _of_figure(node) or _PICTURE
    is_spaced = isinstance(node, doc.Math)
    return of_text(plain.inlines((node,))) * (1.15 if is_spaced else 1.05)


def least(nodes: Blocks | Inlines) -> float:
    """The least width in which these print at their full size."""
    return max(map(_least, nodes), default=0)


def _least(node: doc.Block | doc.Inline) -> float:
    match node:
        case str():
            return _of_longest_word(node)
        case doc.Code():
            return of_code(node.text)
        case doc.Styled() if plain.is_laid_out(node):
            return _least(doc.Code(plain.inlines(node.content)))
        case doc.Styled() | doc.Paragraph() | doc.Caption() | doc.Quote() | doc.Step():
            return max(least(node.content), max(map(_of_figure, node.content), default=0))
        case doc.Listing():
            return 1.5 + max(map(least, node.entries), default=0)
        case Table():
            return sum(of_table(node, wrapped=True))
        case Grid():
            return _of_wrapped_grid(node)
        case Figure():
            return min(_GAP, _of_inline(node))  # In a cell or an option, it is made to fit.
        case doc.Math():
            return max(map(of_text, plain.inlines((node,)).split("=")))
    return _of_inline(node)


@lru_cache(maxsize=4096)
def _of_longest_word(text: str) -> float:
    """Chinese and Japanese break between any two characters."""
    words = (word for word in text.split() if east_asian_width(word[0]) != "W")
    return max(map(of_text, words), default=1)


def _of_wrapped_grid(grid: Grid) -> float:
    """With its labels wrapped, and the title of its rows turned."""
    texts = (*grid.column_labels, *(cell for row in grid.shown for cell in row))
    return 2 + 1 + least(grid.row_labels) + len(grid.column_labels) * (1 + least(texts))


def _of_figure(node: doc.Block | doc.Inline) -> float:
    if not isinstance(node, Figure):
        return 0
    if found := doc.WIDTH.fullmatch(node.width):
        return float(found[1]) * POINTS[found[2]] / 11 if found[2] in POINTS else 0
    return plot_svg.width(node.plot) * POINTS["px"] / 11 if node.plot else _PICTURE
