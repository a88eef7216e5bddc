"""Where everything stands on an answer sheet. The printer and the reader both work from this.

Lengths are in millimetres, from the centre of the top left corner mark.
"""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias

from pydantic import StringConstraints, TypeAdapter

from quizgen.errors import Fault, Place, QuizError
from quizgen.exams.folder import ExamFolder
from quizgen.exams.record import Record
from quizgen.items import stored

FORMAT = 2  # Format 1 has no `symbols`.
KEPT_AS = "bubbles"
ID = "id"
SYMBOL_SIDE = 40

# "several" is tick-all, "mark" is the teacher's, and "writing" is a box without bubbles.
Kind: TypeAlias = Literal["choice", "several", "number", "id", "mark", "writing"]
# A square of 4 mm, row by row. Each pixel's darkness is a hexadecimal digit.
Picture: TypeAlias = Annotated[
    str,
    StringConstraints(pattern="^[0-9a-f]*$", min_length=SYMBOL_SIDE**2, max_length=SYMBOL_SIDE**2),
]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Bubble(NamedTuple):
    symbol: str
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class Shape:
    """A field's bubbles, from its own top left corner. A group is a set to choose from.

    `boxes` are for handwriting. In a digit grid they stand above the last groups, one each.
    """

    kind: Kind
    width: float
    height: float
    groups: tuple[tuple[Bubble, ...], ...] = ()
    boxes: tuple[Box, ...] = ()


class Field(NamedTuple):
    """One blank on a page. `shape` is an index into the geometry's shapes."""

    label: str
    shape: int
    x: float
    y: float


Page: TypeAlias = tuple[Field, ...]


@dataclass(frozen=True, slots=True)
class Frame:
    """What every page has. The centres of the four corner marks span `width` and `height`.

    `tint` is a patch as pale as light pencil: a scan that loses it would lose such marks too.
    """

    width: float
    height: float
    corner: float
    radius: float
    code: Box
    name: Box
    tint: Box


@dataclass(frozen=True, slots=True)
class Geometry:
    """Versions that are laid out alike share a layout; `layout_of` has each version's index.

    `symbols` has what is printed inside the bubbles. Without any, symbols stand to their left.
    """

    exam: str
    frame: Frame
    shapes: tuple[Shape, ...]
    id_field: Field | None
    layouts: tuple[tuple[Page, ...], ...]
    layout_of: tuple[int, ...]
    symbols: dict[str, Picture] = field(default_factory=dict)

    def pages(self, version: int) -> tuple[Page, ...]:
        return self.layouts[self.layout_of[version - 1]]

    def fields(self, page: Page) -> Page:
        """With the id among them, if the sheet asks for it."""
        return (self.id_field, *page) if self.id_field else page

    def box(self, field: Field) -> Box:
        shape = self.shapes[field.shape]
        return Box(field.x, field.y, shape.width, shape.height)

    def stored(self) -> dict[str, Any]:
        return {"format": FORMAT, **TypeAdapter(Geometry).dump_python(self, mode="json")}


class Code(NamedTuple):
    """All that a page's QR code says. Papers and pages count from 1."""

    exam: str
    paper: int
    page: int

    def __str__(self) -> str:
        return f"QG:{self.exam}:{self.paper}:{self.page}"


def parse_code(text: str) -> Code | None:
    found = re.fullmatch(r"QG:([A-Z2-7]+):([1-9][0-9]{0,5}):([1-9][0-9]{0,3})", text)
    return Code(found[1], int(found[2]), int(found[3])) if found else None


def restore(kept: dict[str, Any]) -> Geometry:
    return TypeAdapter(Geometry).validate_python(kept)


def geometry_of(record: Record, folder: ExamFolder) -> Geometry:
    if KEPT_AS not in record.kept:
        advice = "only an exam built with --bubbles can be scanned"
        raise QuizError(Fault(f"has no answer sheets; {advice}", Place(str(folder.path))))
    path, kept = folder.record, record.kept[KEPT_AS]
    with stored.checked(path):
        stored.check_format(kept, FORMAT, path)
        geometry = restore(kept)
        for version in record.exam.versions:
            for page in geometry.pages(version.number):
                for each in page:
                    geometry.box(each)
        used = {b.symbol for shape in geometry.shapes for group in shape.groups for b in group}
        if geometry.symbols and used - geometry.symbols.keys():
            raise ValueError("a symbol has no picture")
    return geometry
