"""A document tree as Typst code. Users' text only ever appears in string literals."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from typing import assert_never

from quizgen.items import document as doc
from quizgen.items import plain
from quizgen.items.document import Blocks, Caption, Figure, Grid, Inlines, Math, Styled, Table
from quizgen.items.pictures import Picture
from quizgen.render import direction, page_views, widths
from quizgen.render.space import Space
from quizgen.render.typst_math import literal, typst_math

_USUAL = Space()
_SMALLEST_CODE = 7  # in points of the text around it; past that, its lines wrap
_SHORT_WORD = 12  # letters, which fit on any line
_LONG_WORD = re.compile(rf"(?<![!-~])[!-~]{{{_SHORT_WORD},}}")
_TALLEST_WHOLE = 540  # points
_CELL_PADDING = 0.5  # what `data-table` adds to a column that has room to spare, in em
_MIRRORED = {"left": "start", "center": "center", "right": "right"}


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


def _in_em(sizes: Iterable[float]) -> str:
    return _array(f"{size:.2f}em" for size in sizes)


def _scaled(code: str, share: float) -> str:
    return code if share >= 1 else f"text({share:.3f}em, {code})"


def _length(width: str) -> str:
    """A CSS width in Typst, which has no pixels. Only a number and a unit get through."""
    found = doc.WIDTH.fullmatch(width)
    if not found:
        return "auto"
    size, unit = float(found[1]), found[2]
    return f"{size * widths.POINTS['px']}pt" if unit == "px" else f"{size}{unit}"


class TypstWriter:
    """Calls the functions in templates/typst/style.typ, and gathers the pictures used.

    What is too wide for its `space` is made to fit here, as measuring in Typst is slow.
    With `describes_math`, each formula also has its plain text, for a screen reader.
    """

    def __init__(self, is_mirrored: bool = False, describes_math: bool = False) -> None:
        self._describes_math = describes_math
        self.pictures: set[Picture] = set()
        self._is_mirrored, self._page = is_mirrored, "rtl" if is_mirrored else "ltr"
        self._space, self._room = _USUAL, _USUAL.room

    def nodes(
        self, nodes: Inlines | Blocks | str, space: Space = _USUAL, around: str = ""
    ) -> TypstCode:
        """One expression, which gives content or a string.

        `around` is the direction of what holds these, if that is not the page's.
        """
        if isinstance(nodes, str):
            if len(nodes) < _SHORT_WORD and nodes.isascii() and not (around or self._is_mirrored):
                return TypstCode(literal(nodes))
            nodes = (nodes,) if nodes else ()
        if space is not self._space:
            self._space, self._room = space, space.room
        if nodes and isinstance(nodes[0], str | Styled | Math | doc.Gap | Figure | doc.DataFile):
            return TypstCode(self._line(nodes, around))
        return TypstCode(self._blocks(nodes))  # type: ignore[arg-type]

    def grid(self, node: Grid, beside: Blocks = (), space: Space = _USUAL) -> TypstCode:
        self._space, self._room = space, space.room
        return TypstCode(self._grid(node, beside))

    def picture(self, picture: Picture) -> TypstCode:
        self.pictures.add(picture)
        return TypstCode(literal(f"/{picture.name}"))

    def direction(self, nodes: Blocks) -> TypstCode:
        """The way that a question's options run: as its text does, or else as the page."""
        return TypstCode("rtl" if self._is_mirrored else self._direction(nodes))

    def _direction(self, nodes: Iterable[doc.Block | doc.Inline]) -> str:
        return direction.of_text(_letters(nodes), self._is_mirrored)

    def _blocks(self, blocks: Blocks, indent: float = 0) -> str:
        room = self._room
        self._room -= indent
        if sum(isinstance(block, Grid | Table) for block in blocks) < 2:
            code = _joined([*map(self._block, blocks)])
        else:
            rows = page_views.side_by_side(blocks, self._space.layout, self._space.columns)
            code = _joined([self._pair(*r) if len(r) > 1 else self._block(r[0][0]) for r in rows])
        self._room = room
        return code

    def _pair(self, left: Blocks, right: Blocks) -> str:
        """A caption wraps at the width of its table."""
        sizes = [page_views.row_width(table) + 0.1 for table in (left, right)]
        cells = ", ".join(_joined([*map(self._block, table)]) for table in (left, right))
        pair = f"grid(columns: {_in_em(sizes)}, column-gutter: 1em, align: bottom, {cells})"
        return _scaled(pair, self._room / (sum(sizes) + 1))

    def _block(self, node: doc.Block) -> str:
        match node:
            case Caption() if self._space.layout.font_size > _USUAL.layout.font_size:
                return f"block(sticky: true, width: 100%, {self._paragraph(node.content)})"
            case doc.Paragraph() | Caption():
                return self._paragraph(node.content)
            case doc.Listing(entries, start):
                listed = ",".join(self._blocks(entry, indent=1.5) for entry in entries)
                code = f"list({listed})" if start is None else f"enum(start: {start}, {listed})"
                is_turned = entries and self._direction(entries[0]) == "rtl"
                return f"text(dir: rtl, {code})" if is_turned else code
            case doc.Quote():
                return f"quotation({self._blocks(node.content, indent=1)})"
            case doc.Step():
                return self._blocks(node.content)
            case doc.Code():
                return self._whole(self._listing(node.text), 1.1 * node.text.count("\n"))
            case Table():
                return self._table(node)
            case Grid():
                return self._whole(self._grid(node), 2.6 * (2 + len(node.cells)))
        assert_never(node)

    def _whole(self, code: str, height: float) -> str:
        """In large type a question may outgrow a page, and then must not break inside this."""
        size = self._space.layout.font_size
        is_kept = size > _USUAL.layout.font_size and height * size < _TALLEST_WHOLE
        return f"block(breakable: false, {code})" if is_kept else code

    def _line(self, nodes: Inlines, around: str = "") -> str:
        """An option, a cell or an answer, which keeps its own order wherever it stands."""
        code, own = self._inlines(nodes), self._direction(nodes)
        if own == (around or self._page) or not _letters(nodes):
            return code
        opening, closing = map(literal, direction.isolated("", own))
        return f"({opening} + {code} + {closing})"

    def _inlines(self, nodes: Inlines) -> str:
        return _joined([self._inline(node) for node in nodes])

    def _inline(self, node: doc.Inline) -> str:
        match node:
            case str():
                return literal(_breakable(node, self._room))
            case Styled():
                return self._styled(node)
            case Math():
                return self._math(node)
            case doc.Gap():
                return f"gap({node.number})"
            case doc.DataFile():
                return self._inlines(node.content)
            case Figure():
                width = f", width: {_length(node.width)}" if node.width else ""
                return (
                    f"picture({self.picture(node.picture)}, {literal(plain.spoken(node))}{width})"
                )
        assert_never(node)

    def _styled(self, node: Styled) -> str:
        if node.style != "code":
            return (
                f"{'emph' if node.style == 'emphasis' else 'strong'}({self._inlines(node.content)})"
            )
        code = plain.inlines(node.content)
        if "\n" in code:
            return f"box({self._listing(code)})"
        return f"raw({literal(_breakable(code, self._room, widths.of_code))})"

    def _listing(self, code: str) -> str:
        """Wrapping would scramble a program's columns, so wide output is set smaller."""
        share = self._room / widths.least((doc.Code(code),))
        smallest = _SMALLEST_CODE / self._space.layout.font_size
        if share < smallest:
            code, share = _breakable(code, self._room / smallest, widths.of_code), smallest
        return _scaled(f"listing({literal(code)})", share)

    def _math(self, node: Math) -> str:
        code = typst_math(node.tex, int(1.5 * self._room)) or '""'
        if node.display:
            code = f"formula($display({code})$)"
        else:
            is_tall = "mat(" in code or ("frac(" in code and len(node.tex) < 90)
            code = f"tall(${code}$)" if is_tall else f"${code}$"
        if not self._describes_math:
            return code
        # It is never printed, so its characters are escaped, lest a font be sought for them.
        alt = "".join(f"\\u{{{ord(char):x}}}" for char in plain.inlines((node,)))
        return f'{{set math.equation(alt: "{alt}"); {code}}}'

    def _paragraph(self, content: Inlines) -> str:
        code = self._inlines(content)
        if len(content) == 1 and isinstance(content[0], Figure):
            return f"centred({code})"
        if any(isinstance(node, Math) and node.display for node in content):
            code = _joined(["parbreak()", code, "parbreak()"])  # `par` cannot hold a block.
        else:
            code = f"par({code})"
        if self._direction(content) == "rtl":
            return f"text(dir: rtl, {code})"
        return f"align(right, text(dir: ltr, {code}))" if self._is_mirrored else code

    def _table(self, node: Table) -> str:
        around = self.direction(tuple(doc.Paragraph(cell) for cell in node.head))
        sides = [_MIRRORED[side] for side in node.align] if around == "rtl" else node.align
        cells = _array(self._line(cell, around) for row in node.rows for cell in row)
        head = _array(self._line(cell, around) for cell in node.head)
        code = f"data-table({_array(sides)}, {head}, {cells}, {_table_widths(node, self._room)})"
        return code if around == self._page else f"text(dir: rtl, {code})"

    def _grid(self, node: Grid, beside: Blocks = ()) -> str:
        cells = [list(map(self._inline, row)) for row in node.shown]
        for row, column in node.marked:
            cells[row][column] = f"used({cells[row][column]})"
        sizes = widths.of_grid(node)
        share, labels = self._room / sum(sizes), (node.row_labels, node.column_labels)
        is_latin = (
            max("".join((node.row_title, node.column_title, *sum(labels, ()), " "))) < "\u0250"
        )
        is_fixed = is_latin and share >= page_views.smallest_share(self._space.layout)
        arguments = [
            literal(node.row_title),
            literal(node.column_title),
            *(_array(map(literal, each)) for each in labels),
            _in_em(sizes) if is_fixed else "none",
            _array(map(_array, cells)),
        ]
        if beside:
            lost = sum(sizes) + 0.8 if is_fixed and sum(sizes) < 25 else 0  # as `matrix` decides
            arguments.append(f"beside: {self._blocks(beside, indent=lost)}")
        return _scaled(f"matrix({', '.join(arguments)})", share if is_fixed else 1)


def _joined(pieces: list[str]) -> str:
    return pieces[0] if len(pieces) == 1 else f"{{[];{';'.join(pieces)}}}"


def _letters(nodes: Iterable[doc.Block | doc.Inline]) -> str:
    """The prose alone: code, formulas and tables do not say which way a sentence runs."""
    text = ""
    for node in nodes:
        if isinstance(node, str):
            text += node
        elif isinstance(node, doc.Paragraph | Caption | Styled):
            text += "" if getattr(node, "style", "") == "code" else _letters(node.content)
    return text


def _breakable(text: str, room: float, width: Callable[[str], float] = widths.of_text) -> str:
    """A word that is wider than its line, such as a gene sequence, may break anywhere."""
    if len(text) < _SHORT_WORD:
        return text
    return _LONG_WORD.sub(lambda w: "\u200b".join(w[0]) if width(w[0]) > room else w[0], text)


def _table_widths(table: Table, room: float) -> str:
    """Each column has room for its longest word, and the rest goes where the text is longest."""
    most, least = widths.of_table(table, wrapped=False), widths.of_table(table, wrapped=True)
    if sum(most) + _CELL_PADDING * len(most) <= room:
        return "none"
    spare = min(1, max(0, room - sum(least)) / max(0.1, sum(most) - sum(least)))
    return _in_em(low + spare * (high - low) for low, high in zip(least, most, strict=True))
