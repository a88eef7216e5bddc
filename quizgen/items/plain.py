"""A document as plain text."""

from __future__ import annotations

import re
from collections.abc import Sequence
from fractions import Fraction
from textwrap import indent
from typing import assert_never

from quizgen.items import document as doc
from quizgen.items.document import Blocks, Figure, Grid, Inline, Inlines, Listing, Styled, Table
from quizgen.items.plain_math import plain_math

# In code, all white space counts but a single space between two words.
_LAYOUT = re.compile(r"\A\s+|\s+\Z|\s{2,}|[\t\n]")
_NUMBER = re.compile(r"[0-9]{1,40}(?:\.[0-9]{1,40})?")
_VISIBLE = str.maketrans(" \t\n", "␣⇥↵")


def inlines(nodes: Inlines) -> str:
    return "".join([_node(node) for node in nodes])


def blocks(nodes: Blocks) -> str:
    return "\n\n".join(map(_node, nodes))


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


def spoken(figure: Figure) -> str:
    """All that stands in for a picture, on one line, where only its alt text can hold that."""
    rows = (figure.table.head, *figure.table.rows) if figure.table else ()
    return " ".join([figure.alt, *(f"{', '.join(map(inlines, row))}." for row in rows if row)])


def is_laid_out(node: Inline) -> bool:
    """Whether this is code whose line breaks or spaces must print as they were typed."""
    is_code = isinstance(node, Styled) and node.style == "code"
    return is_code and bool(_LAYOUT.search(inlines((node,))))


def numbers(nodes: Blocks) -> list[Fraction]:
    """The numbers that a reader sees, in rising order, whether typed by the author or drawn."""
    return sorted(map(Fraction, _NUMBER.findall(blocks(nodes))))


def _node(node: Inline | doc.Block) -> str:
    match node:
        case str():
            return node
        case Styled() | doc.Paragraph() | doc.Caption() | doc.DataFile():
            return inlines(node.content)
        case doc.Math():
            return plain_math(node.tex)
        case doc.Gap():
            return f"({node.number}) ____"
        case Figure():
            return f"[Figure: {node.alt}]" + (f"\n{_table(node.table)}" if node.table else "")
        case Listing():
            return "\n".join(
                bullet + indent(blocks(entry), " " * len(bullet)).lstrip()
                for bullet, entry in node.bulleted()
            )
        case doc.Quote():
            return indent(blocks(node.content), "> ")
        case doc.Step():
            return blocks(node.content)
        case doc.Code():
            return node.text
        case Table():
            return _table(node)
        case Grid():
            return _grid(node)
    assert_never(node)


def columns(rows: Sequence[Sequence[str]], align: Sequence[str]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    pads = [str.ljust if side == "left" else str.rjust for side in align]
    return "\n".join(
        "  ".join(pad(c, width) for c, width, pad in zip(row, widths, pads, strict=True)).rstrip()
        for row in rows
    )


def _table(table: Table) -> str:
    rows = [[inlines(cell) for cell in row] for row in (table.head, *table.rows) if row]
    return columns(rows, table.align)


def _grid(grid: Grid) -> str:
    rows = [["", *(f"{grid.column_title} {label}" for label in grid.column_labels)]]
    for r, (label, cells) in enumerate(zip(grid.row_labels, grid.shown, strict=True)):
        texts = [inlines((cell,)) for cell in cells]
        marked = [f"[{text}]" if (r, c) in grid.marked else text for c, text in enumerate(texts)]
        rows.append([f"{grid.row_title} {label}", *marked])
    return columns(rows, ["left"] + ["right"] * len(grid.column_labels))
