"""A document tree as Word's paragraphs and tables."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import assert_never

from quizgen.items import document as doc
from quizgen.items import plain
from quizgen.items.document import Blocks, Figure, Gap, Grid, Inlines, Math, Styled
from quizgen.render import direction, widths
from quizgen.render.page_views import row_width, side_by_side
from quizgen.render.word import math, pictures, text
from quizgen.render.word.blocks import Block, Cell, Paragraph, Table
from quizgen.render.word.page import Frame, Indent, Page
from quizgen.render.word.text import Look

_PLAIN = Look()
_BULLETS, _FIRST_NUMBERED_LIST = 2, 3  # their ids in numbering.xml
_CODE_SIZE, _CODE_LETTER = 0.85, 0.6  # the style's share of the type size, and a letter's in em
_SMALLEST = 10  # half points
_GAP_SPACES = 12  # With its number, a gap must be no wider than `widths` allows for it.
_STARTS, _MERGED = '<w:vMerge w:val="restart"/>', "<w:vMerge/>"
_CORNER = '<w:tcBorders><w:top w:val="nil"/><w:left w:val="nil"/></w:tcBorders>'
# Bold, shaded and heavily ruled, so that one of the three survives any copier.
_USED = "<w:tcBorders>{}</w:tcBorders>{}".format(
    "".join(f'<w:{at} w:val="single" w:sz="12"/>' for at in ("top", "left", "bottom", "right")),
    '<w:shd w:val="clear" w:fill="E1E1E1"/>',
)


class NodeWriter:
    """Writes for one file, and gathers its pictures and the start of each numbered list."""

    def __init__(self, page: Page) -> None:
        self.page, self.gallery = page, pictures.Gallery()
        self.lists: dict[int, int] = {}

    def reads_leftwards(self, content: Inlines) -> bool:
        return self.page.leftwards or direction.of_text(_letters(content), False) == "rtl"

    def paragraph(self, content: Inlines, frame: Frame, look: Look = _PLAIN) -> Paragraph:
        leftwards = self.reads_leftwards(content)
        runs = self.line(content, frame.room, look, leftwards)
        return Paragraph(frame.style, runs, Indent(frame.left), leftwards)

    def line(
        self, content: Inlines, room: int, look: Look = _PLAIN, leftwards: bool = False
    ) -> str:
        """The runs of a paragraph that reads `leftwards` or not, or of a part of one."""
        if not (leftwards or self.page.leftwards):
            return self._inlines(content, room, look)
        letters = _letters(content)
        if any(map(str.isalpha, letters)) and not direction.has_right_to_left(letters):
            mark = text.LEFT_TO_RIGHT_MARK  # or its full stop would go to the left
            return self._inlines((mark, *content, mark), room, look)
        return self._inlines(content, room, look._replace(leftwards=True))

    def _inlines(self, content: Inlines, room: int, look: Look) -> str:
        return "".join([self._inline(node, room, look) for node in content])

    def _inline(self, node: doc.Inline, room: int, look: Look) -> str:
        match node:
            case str():
                return text.runs(node, look)
            case Styled():
                return self._inlines(node.content, room, _styled(look, node))
            case Math():
                return math.inline(node.tex, self._formula_room(room))
            case Gap():
                number = text.runs(str(node.number), look._replace(style="GapNumber"))
                return number + text.runs("\xa0" * _GAP_SPACES, look._replace(style="Gap"))
            case Figure():
                return self.gallery.run(self._image(node, room), plain.spoken(node))
            case doc.DataFile():
                return self._inlines(node.content, room, look)
        assert_never(node)

    def _image(self, figure: Figure, room: int) -> pictures.Image:
        """A picture grows with large print, as its labels must."""
        growth = max(1, self.page.layout.font_size / 11) if "%" not in figure.width else 1
        file, width, height = pictures.image(
            figure.picture, figure.width, (room - 60) / 20 / growth
        )
        return pictures.within(pictures.Image(file, width * growth, height * growth), room, 595)

    def blocks(self, nodes: Blocks, frame: Frame) -> list[Block]:
        columns = 1 if 2 * frame.width > self.page.width else 2
        found: list[Block] = []
        for row in side_by_side(nodes, self.page.layout, columns):
            found += self._block(row[0][0], frame) if len(row) == 1 else [self._pair(row, frame)]
        return found

    def _pair(self, row: tuple[Blocks, ...], frame: Frame) -> Table:
        needs = [row_width(blocks) + 1 for blocks in row]
        scale = min(self.page.em, frame.room / sum(needs))
        sizes = [round(need * scale) for need in needs]
        frames = (Frame("BodyText", size - self.page.em // 2) for size in sizes)
        cells = [Cell(self.blocks(*each)) for each in zip(row, frames, strict=True)]
        return Table("Layout", sizes, [cells], frame.left)

    def _block(self, node: doc.Block, frame: Frame) -> list[Block]:
        match node:
            case doc.Paragraph() | doc.Caption():
                return self._prose(node.content, frame)
            case doc.Listing():
                return self.listing(node, frame)
            case doc.Quote():
                inner = frame._replace(style="Quote", left=frame.left + self.page.em)
                return self.blocks(node.content, inner)
            case doc.Step():
                return self.blocks(node.content, frame)
            case doc.Code():
                return [self._code(node.text, frame)]
            case doc.Table():
                return [self.table(node, frame)]
            case Grid():
                return [self.grid(node, frame)]
        assert_never(node)

    def _prose(self, content: Inlines, frame: Frame) -> list[Block]:
        if [type(node) for node in content] == [Figure]:
            return [self.paragraph(content, frame._replace(style="Figure"))]
        found: list[Block] = []
        for is_displayed, nodes in groupby(content, lambda n: isinstance(n, Math) and n.display):
            stretch = tuple(nodes)
            if is_displayed:
                found += (
                    p for n in stretch if isinstance(n, Math) for p in self._formula(n, frame)
                )
            elif any(not isinstance(node, str) or node.strip() for node in stretch):
                found.append(self.paragraph(stretch, frame))
        return found

    def _formula(self, node: Math, frame: Frame) -> list[Paragraph]:
        lines = math.displayed(node.tex, self._formula_room(frame.room))
        return [Paragraph("Equation", line, Indent(frame.left)) for line in lines]

    def _formula_room(self, room: int) -> int:
        """In em. LibreOffice sets every formula at 12 points, and never breaks one."""
        return room // max(240, self.page.em)

    def listing(self, node: doc.Listing, frame: Frame) -> list[Block]:
        list_id, hanging = _BULLETS, self.page.em
        if node.start is not None:
            list_id = _FIRST_NUMBERED_LIST + len(self.lists)
            hanging += round(hanging * widths.of_text(f"{node.start + len(node.entries)}."))
            self.lists[list_id] = node.start
        inner, found = frame._replace(left=frame.left + hanging), []
        for entry in node.entries:
            blocks = self.blocks(entry, inner)
            first = opening(blocks, frame.style)
            first.list_id, first.indent = list_id, Indent(inner.left, 0, hanging)
            found += blocks
        return found

    def _code(self, code: str, frame: Frame) -> Paragraph:
        """Wrapping would scramble a program's columns, so wide output is set smaller."""
        longest = max(map(len, code.expandtabs(4).split("\n")))
        em, room = self.page.em * _CODE_SIZE, frame.room - 160
        size = self._shrunk(room / (em * _CODE_LETTER * (longest + 1)), _CODE_SIZE)
        spare = max(0, room - round(em * _CODE_LETTER * (longest + 3)))
        indent = Indent(frame.left + 80, spare + 80)
        if self.page.leftwards:
            indent = Indent(indent.right, indent.left)
        return Paragraph("Program", text.runs(code, Look(size=size)), indent, leftwards=False)

    def _shrunk(self, scale: float, share: float = 1) -> int:
        """The type size for a Look."""
        return max(_SMALLEST, int(self.page.em / 10 * share * scale)) if scale < 1 else 0

    def _fitted(
        self, least: Sequence[float], most: Sequence[float], room: int
    ) -> tuple[list[int], Look]:
        """Columns between these widths in em, and smaller type if even the least is too much."""
        spare, wanted = room / self.page.em - sum(least), sum(most) - sum(least)
        share = min(1, max(0, spare / wanted)) if wanted > 0 else 0
        sizes = [low + (high - low) * share for low, high in zip(least, most, strict=True)]
        scale = min(1, room / self.page.em / sum(least))
        return [int(size * scale * self.page.em) for size in sizes], Look(size=self._shrunk(scale))

    def cell(
        self, content: Inlines, style: str, look: Look, width: int, align: str = ""
    ) -> Paragraph:
        made = self.paragraph(content, Frame(style, width - self.page.em), look)
        made.align = align
        return made

    def table(self, node: doc.Table, frame: Frame) -> Table:
        least, most = widths.of_table(node, wrapped=True), widths.of_table(node, wrapped=False)
        for row in node.rows:
            for n, cell in enumerate(row):
                drawn = [self._image(f, frame.room).width for f in cell if isinstance(f, Figure)]
                most[n] = max(most[n], 1 + 20 * sum(drawn) / self.page.em)
        sizes, look = self._fitted(least, most, frame.room)

        def cells(row: tuple[Inlines, ...], style: str) -> list[Cell]:
            columns = zip(row, sizes, node.align, strict=True)
            return [Cell([self.cell(c, style, look, size, side)]) for c, size, side in columns]

        rows = [cells(node.head, "TableHeading")] if node.head else []
        rows += (cells(row, "TableText") for row in node.rows)
        has_gaps = any(isinstance(n, Gap) for row in node.rows for cell in row for n in cell)
        style, height = "TableGrid" if node.head else "OpenTable", 2 * self.page.em * has_gaps
        return Table(style, sizes, rows, frame.left, int(bool(node.head)), height)

    def grid(self, node: Grid, frame: Frame) -> Table:
        most = widths.of_grid(node)
        has_gaps = any(isinstance(cell, Gap) for row in node.cells for cell in row)
        counts = tuple(cell for row in node.shown for cell in row)
        titles = (node.row_title,), node.row_labels, *[node.column_labels + counts] * len(most[2:])
        least = most
        if sum(most) * self.page.em > frame.room:  # Labels may wrap.
            least = [1 + 1.05 * widths.least(texts) for texts in titles]
        sizes, look = self._fitted(least, most, frame.room)

        def cell(content: doc.Inline, style: str = "TableText") -> list[Block]:
            return [self.cell((content,), style, look, frame.room)]

        title = Cell(cell(node.column_title, "TableHeading"), len(node.column_labels))
        labels = (Cell(cell(label)) for label in node.column_labels)
        rows = [
            [Cell(cell(""), 2, _STARTS + _CORNER), title],
            [Cell(cell(""), 2, _MERGED + _CORNER), *labels],
        ]
        for r, (label, values) in enumerate(zip(node.row_labels, node.shown, strict=True)):
            side = cell("" if r else node.row_title, "TableHeading")
            rows.append([Cell(side, 1, _MERGED if r else _STARTS), Cell(cell(label))])
            rows[-1] += (
                Cell(cell(value, "TableHeading"), 1, _USED)
                if (r, c) in node.marked
                else Cell(cell(value))
                for c, value in enumerate(values)
            )
        return Table("TableGrid", sizes, rows, frame.left, 2, 2 * self.page.em * has_gaps)


def opening(blocks: list[Block], style: str) -> Paragraph:
    """The paragraph that can carry a number. One is added if the blocks do not open in prose."""
    if (
        blocks
        and isinstance(first := blocks[0], Paragraph)
        and first.style == style
        and not first.list_id
    ):
        return first
    blocks.insert(0, added := Paragraph(style, keep=True))
    return added


def _styled(look: Look, node: Styled) -> Look:
    if node.style == "code":
        return look._replace(style="Code", leftwards=False)
    return look._replace(bold=True) if node.style == "strong" else look._replace(italic=True)


def _letters(content: Inlines) -> str:
    return "".join([n if isinstance(n, str) else _letters_of(n) for n in content])


def _letters_of(node: doc.Inline) -> str:
    return plain.inlines(node.content) if isinstance(node, Styled) else ""
