"""The small document tree in which an item's text, options and working are held.

A plain string is always text, never markup, and a newline in it is a line break.
"""

from __future__ import annotations

import re
from base64 import b64encode
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from pydantic import Discriminator

from quizgen.items.pictures import Picture
from quizgen.items.plot import Plot

# What a Figure's width may be.
WIDTH = re.compile(r"([0-9]{1,4}(?:\.[0-9]{1,3})?|\.[0-9]{1,3})(cm|mm|in|pt|px|%)")
_FILE_NAME = re.compile(r"[A-Za-z0-9_-]+\.csv")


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
    `plot` is the data from which the picture was drawn, if it was.
    """

    picture: Picture
    alt: str
    table: Table | None = None
    width: str = ""
    plot: Plot | None = None
    kind: Literal["figure"] = "figure"


@dataclass(frozen=True, slots=True)
class DataFile:
    """A CSV file that goes with a question. Where it cannot be linked to, its name is printed."""

    name: str
    text: str
    kind: Literal["file"] = "file"

    def __post_init__(self) -> None:
        if not _FILE_NAME.fullmatch(self.name):  # It may come from a record that was edited.
            raise ValueError("a data file's name must be plain")

    @property
    def data(self) -> bytes:
        return self.text.encode()

    @property
    def base64(self) -> str:
        return b64encode(self.data).decode()

    @property
    def content(self) -> Inlines:
        return (Styled("code", (self.name,)),)


@dataclass(frozen=True, slots=True)
class Paragraph:
    content: Inlines
    kind: Literal["paragraph"] = "paragraph"


@dataclass(frozen=True, slots=True)
class Caption:
    """A line such as "Model A:", which names the Grid after it."""

    content: Inlines
    kind: Literal["caption"] = "caption"


@dataclass(frozen=True, slots=True)
class Listing:
    """A bulleted list, or one numbered from `start`."""

    entries: tuple[Blocks, ...]
    start: int | None = None
    kind: Literal["list"] = "list"

    def bulleted(self) -> Iterator[tuple[str, Blocks]]:
        for n, entry in enumerate(self.entries):
            yield "- " if self.start is None else f"{self.start + n}. ", entry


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
    """A table with a title and labels on both axes. `marked` holds (row, column) pairs.

    `names`, if there are any, has a short name for each cell.
    """

    row_title: str
    column_title: str
    row_labels: tuple[str, ...]
    column_labels: tuple[str, ...]
    cells: tuple[tuple[str | Gap, ...], ...]
    marked: tuple[tuple[int, int], ...] = ()
    names: tuple[tuple[str, ...], ...] = ()
    kind: Literal["grid"] = "grid"

    @property
    def shown(self) -> tuple[tuple[str | Gap, ...], ...]:
        """The cells as they are printed, each after its name."""
        if not self.names:
            return self.cells
        rows = (zip(*row, strict=True) for row in zip(self.names, self.cells, strict=True))
        return tuple(tuple(f"{name} {cell}" for name, cell in row) for row in rows)


@dataclass(frozen=True, slots=True)
class Step:
    """A step of a solution: some working, and the marked table that it reads, if there is one."""

    grid: Grid | None
    working: Blocks
    kind: Literal["step"] = "step"

    @property
    def content(self) -> Blocks:
        return (self.grid, *self.working) if self.grid else self.working


Align: TypeAlias = Literal["left", "center", "right"]
Inline: TypeAlias = str | Annotated[Styled | Math | Gap | Figure | DataFile, Discriminator("kind")]
Inlines: TypeAlias = tuple[Inline, ...]
Block: TypeAlias = Annotated[
    Paragraph | Caption | Listing | Quote | Code | Table | Grid | Step, Discriminator("kind")
]
Blocks: TypeAlias = tuple[Block, ...]


def paragraph(*content: Inline) -> Paragraph:
    return Paragraph(content)


def equation(tex: str) -> Paragraph:
    return Paragraph((Math(tex, display=True),))


def steps(solution: Blocks) -> tuple[Step, ...]:
    """Each table starts a step, and what follows it is its working."""
    found: list[Step] = []
    for block in solution:
        if isinstance(block, Step):
            step = block
        else:
            step = Step(block, ()) if isinstance(block, Grid) else Step(None, (block,))
        if found and not step.grid:
            found[-1] = Step(found[-1].grid, found[-1].working + step.working)
        else:
            found.append(step)
    return tuple(found)


def figures(blocks: Blocks) -> list[Figure]:
    lines = (block.content for block in blocks if isinstance(block, Paragraph | Caption))
    return [node for line in lines for node in line if isinstance(node, Figure)]


def data_files(nodes: Blocks | Inlines) -> Iterator[DataFile]:
    for node in nodes:
        if isinstance(node, DataFile):
            yield node
        elif isinstance(node, Paragraph | Caption | Quote):
            yield from data_files(node.content)
        elif isinstance(node, Listing):
            for entry in node.entries:
                yield from data_files(entry)


def joined(pieces: Iterable[Inlines], separator: str) -> Inlines:
    return tuple(node for piece in pieces for node in (separator, *piece))[1:]
