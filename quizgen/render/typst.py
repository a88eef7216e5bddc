"""A document tree as Typst code. Users' text only ever appears in string literals."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from quizgen.items.document import (
    Blocks,
    Code,
    Figure,
    Gap,
    Grid,
    Inlines,
    Listing,
    Math,
    Paragraph,
    Quote,
    Styled,
    Table,
)
from quizgen.items.pictures import Picture
from quizgen.render.typst_math import literal, typst_math


class TypstCode(str):
    """Text that is Typst code already, and so is not quoted again."""


def as_code(value: object) -> str:
    """Whatever a layout prints becomes a Typst value."""
    if isinstance(value, TypstCode):
        return value
    if isinstance(value, str):
        return literal(value)
    if isinstance(value, bool) or value is None:
        return str(value).lower()
    return str(value) if isinstance(value, int | float) else literal(str(value))


def _array(values: Iterable[str]) -> str:
    return f"({''.join([f'{value},' for value in values])})"


class TypstWriter:
    """The functions that it calls are in templates/typst/style.typ. It gathers the pictures used."""

    def __init__(self) -> None:
        self.pictures: set[Picture] = set()
        self._writers: dict[type, Callable[[Any], str]] = {
            str: literal,
            Styled: self._styled,
            Math: self._math,
            Gap: lambda n: f"gap({n.number})",
            Figure: lambda n: f"picture({self.picture(n.picture)}, {literal(n.alt)})",
            Paragraph: self._paragraph,
            Listing: self._listing,
            Quote: lambda n: f"quotation({self.nodes(n.content)})",
            Code: lambda n: f"listing({literal(n.text)})",
            Table: self._table,
            Grid: self._grid,
        }

    def nodes(self, nodes: Inlines | Blocks) -> TypstCode:
        """One expression, which gives content or a string."""
        pieces = [self._writers[type(node)](node) for node in nodes]
        return TypstCode(pieces[0] if len(pieces) == 1 else f"{{[];{';'.join(pieces)}}}")

    def picture(self, picture: Picture) -> TypstCode:
        self.pictures.add(picture)
        return TypstCode(literal(f"/{picture.name}"))

    def _styled(self, node: Styled) -> str:
        function = {"emphasis": "emph", "strong": "strong", "code": "raw"}[node.style]
        return f"{function}({self.nodes(node.content)})"

    def _math(self, node: Math) -> str:
        code = typst_math(node.tex)
        return f"formula($display({code})$)" if node.display else f"${code}$" if code else '""'

    def _paragraph(self, node: Paragraph) -> str:
        if any(isinstance(n, Math) and n.display for n in node.content):
            return self.nodes(node.content)
        is_figure = [type(n) for n in node.content] == [Figure]
        return f"{'centred' if is_figure else 'par'}({self.nodes(node.content)})"

    def _listing(self, node: Listing) -> str:
        entries = ",".join(map(self.nodes, node.entries))
        return f"list({entries})" if node.start is None else f"enum(start: {node.start}, {entries})"

    def _table(self, node: Table) -> str:
        cells = (self.nodes(cell) for row in node.rows for cell in row)
        return f"data-table({_array(node.align)}, {_array(map(self.nodes, node.head))}, {_array(cells)})"

    def _grid(self, node: Grid) -> str:
        rows = (
            _array(
                f"used({self.nodes((cell,))})" if (r, c) in node.marked else self.nodes((cell,))
                for c, cell in enumerate(cells)
            )
            for r, cells in enumerate(node.cells)
        )
        titles = f"{literal(node.row_title)}, {literal(node.column_title)}"
        labels = (_array(map(literal, side)) for side in (node.row_labels, node.column_labels))
        return f"matrix({titles}, {', '.join(labels)}, {_array(rows)})"
