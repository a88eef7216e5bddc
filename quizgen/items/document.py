"""The small document tree in which an item's text, options and working are held.

A plain string is always text, never markup, and a newline in it is a line break.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from pydantic import Discriminator

from quizgen.items.pictures import Picture

# What a Figure's width may be.
WIDTH = re.compile(r"([0-9]{1,4}(?:\.[0-9]{1,3})?|\.[0-9]{1,3})(cm|mm|in|pt|px|%)")


@dataclass(frozen=True, slots=True)
class Styled:
    style: Literal["emphasis", "strong", "code"]
    content: Inlines
    kind: Literal["styled"] = "styled"


@dataclass(frozen=True, slots=True)
class Math:
    tex: str
    display: bool = False
    kind: Literal["math"] = "math"


@dataclass(frozen=True, slots=True)
class Gap:
    """Where a blank stands inside a table. `number` counts the part's blanks from 1."""

    number: int
    kind: Literal["gap"] = "gap"


@dataclass(frozen=True, slots=True)
class Figure:
    """A picture. Where none can be shown, `alt` and `table` stand in for it.

    `width` is the size that the author asked for, as CSS writes it: "3cm" or "50%".
    """

    picture: Picture
    alt: str
    table: Table | None = None
    width: str = ""
    kind: Literal["figure"] = "figure"


@dataclass(frozen=True, slots=True)
class Paragraph:
    content: Inlines
    kind: Literal["paragraph"] = "paragraph"


@dataclass(frozen=True, slots=True)
class Listing:
    """A bulleted list, or one numbered from `start`."""

    entries: tuple[Blocks, ...]
    start: int | None = None
    kind: Literal["list"] = "list"


@dataclass(frozen=True, slots=True)
class Quote:
    content: Blocks
    kind: Literal["quote"] = "quote"


@dataclass(frozen=True, slots=True)
class Code:
    text: str
    kind: Literal["code"] = "code"


@dataclass(frozen=True, slots=True)
class Table:
    """Rows under a head, which may be empty. `align` has one entry a column."""

    head: tuple[Inlines, ...]
    rows: tuple[tuple[Inlines, ...], ...]
    align: tuple[Align, ...]
    kind: Literal["table"] = "table"


@dataclass(frozen=True, slots=True)
class Grid:
    """A table with a title and labels on both axes. `marked` holds (row, column) pairs."""

    row_title: str
    column_title: str
    row_labels: tuple[str, ...]
    column_labels: tuple[str, ...]
    cells: tuple[tuple[str | Gap, ...], ...]
    marked: tuple[tuple[int, int], ...] = ()
    kind: Literal["grid"] = "grid"


Align: TypeAlias = Literal["left", "center", "right"]
Inline: TypeAlias = str | Annotated[Styled | Math | Gap | Figure, Discriminator("kind")]
Inlines: TypeAlias = tuple[Inline, ...]
Block: TypeAlias = Annotated[
    Paragraph | Listing | Quote | Code | Table | Grid, Discriminator("kind")
]
Blocks: TypeAlias = tuple[Block, ...]


def paragraph(*content: Inline) -> Paragraph:
    return Paragraph(content)


def equation(tex: str) -> Paragraph:
    return Paragraph((Math(tex, display=True),))


def joined(pieces: Iterable[Inlines], separator: str) -> Inlines:
    return tuple(node for piece in pieces for node in (separator, *piece))[1:]
