"""A document as plain text."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from textwrap import indent
from typing import Any

from quizgen.items.document import (
    Blocks,
    Code,
    Figure,
    Gap,
    Grid,
    Inline,
    Inlines,
    Listing,
    Math,
    Paragraph,
    Quote,
    Styled,
    Table,
)
from quizgen.items.plain_math import plain_math

# In code, all white space counts but a single space between two words.
_LAYOUT = re.compile(r"\A\s+|\s+\Z|\s{2,}|[\t\n]")
_VISIBLE = str.maketrans(" \t\n", "␣⇥↵")


def inlines(nodes: Inlines) -> str:
    return "".join([node if type(node) is str else _WRITERS[type(node)](node) for node in nodes])


def blocks(nodes: Blocks) -> str:
    return "\n\n".join(_WRITERS[type(node)](node) for node in nodes)


def appearance(nodes: Inlines) -> str:
    """Equal for two texts that a reader cannot tell apart, such as two options."""
    pieces = []
    for node in nodes:
        text = inlines((node,))
        if isinstance(node, Figure):
            text += node.picture.name
        elif isinstance(node, Styled) and node.style == "code":
            text = _LAYOUT.sub(lambda space: space[0].translate(_VISIBLE), text)
        pieces.append(text)
    return " ".join("".join(pieces).split())


def is_laid_out(node: Inline) -> bool:
    """Whether this is code whose line breaks or spaces must print as they were typed."""
    is_code = isinstance(node, Styled) and node.style == "code"
    return is_code and bool(_LAYOUT.search(inlines((node,))))


def _figure(figure: Figure) -> str:
    return f"[Figure: {figure.alt}]" + (f"\n{_table(figure.table)}" if figure.table else "")


def _listing(listing: Listing) -> str:
    lines = []
    for n, entry in enumerate(listing.entries):
        bullet = "- " if listing.start is None else f"{listing.start + n}. "
        lines.append(bullet + indent(blocks(entry), " " * len(bullet)).lstrip())
    return "\n".join(lines)


def _columns(rows: Sequence[Sequence[str]], align: Sequence[str]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    pads = [str.ljust if side == "left" else str.rjust for side in align]
    return "\n".join(
        "  ".join(pad(c, width) for c, width, pad in zip(row, widths, pads, strict=True)).rstrip()
        for row in rows
    )


def _table(table: Table) -> str:
    rows = [[inlines(cell) for cell in row] for row in (table.head, *table.rows) if row]
    return _columns(rows, table.align)


def _grid(grid: Grid) -> str:
    rows = [["", *(f"{grid.column_title} {label}" for label in grid.column_labels)]]
    for r, (label, cells) in enumerate(zip(grid.row_labels, grid.cells, strict=True)):
        texts = [inlines((cell,)) for cell in cells]
        marked = [f"[{text}]" if (r, c) in grid.marked else text for c, text in enumerate(texts)]
        rows.append([f"{grid.row_title} {label}", *marked])
    return _columns(rows, ["left"] + ["right"] * len(grid.column_labels))


_WRITERS: dict[type, Callable[[Any], str]] = {
    Styled: lambda node: inlines(node.content),
    Math: lambda node: plain_math(node.tex),
    Gap: lambda node: f"({node.number}) ____",
    Figure: _figure,
    Paragraph: lambda node: inlines(node.content),
    Listing: _listing,
    Quote: lambda node: indent(blocks(node.content), "> "),
    Code: lambda node: node.text,
    Table: _table,
    Grid: _grid,
}
