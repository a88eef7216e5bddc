"""A document tree, and an item with its key and working, as rich renderables.

Colour is never the only sign of anything: a highlighted cell is in brackets too.
"""

from __future__ import annotations

import codecs
import io
import re
import sys
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import assert_never

from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.segment import Segment
from rich.text import Text

from quizgen.items import document as doc
from quizgen.items import plain
from quizgen.items.document import Align, Blocks, Figure, Grid, Inlines, Styled, Table
from quizgen.items.item import Item, Part
from quizgen.messages import printable
from quizgen.render import terminal_plot
from quizgen.render.key_views import answers_for_key
from quizgen.render.terminal_columns import Folded, Pair
from quizgen.render.terminal_tables import FittedCode, FittedTable

_LONGEST_LINE = 100
_STYLES = {"emphasis": "italic", "strong": "bold", "code": "cyan"}
_SPELLED = {
    **dict(zip("−–—×⋅·÷∣≈‘’“”", "---x**/|~''\"\"", strict=True)),
    "≠": "!=",
    "≤": "<=",
    "≥": ">=",
    "±": "+/-",
    "→": "->",
    "⟶": "->",
    "⟵": "<-",
    "⟷": "<->",
    "⇌": "<=>",
    "⇄": "<-->",
    "↑": "^",
    "↓": "v",
    "⇒": "=>",
    "√": "sqrt ",
}


def _spell_out(error: UnicodeError) -> tuple[str, int]:
    """For a code page without these signs, where "1 ? 0.8" would be another question."""
    assert isinstance(error, UnicodeEncodeError)
    text = re.sub("[⁰¹²³⁴-⁹⁻]+", r"^\g<0>", error.object[error.start : error.end])
    chars = "".join(_SPELLED.get(c) or unicodedata.normalize("NFKD", c) for c in text)
    spelled = (_SPELLED.get(c, c) for c in chars if not unicodedata.combining(c))
    return "".join(spelled).encode("ascii", "backslashreplace").decode(), error.end


codecs.register_error("spell-out", _spell_out)


def console() -> Console:
    """Standard output, on which a string is text and never rich's markup."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="spell-out")
    made = Console(markup=False, emoji=False, highlight=False)
    if made.width > _LONGEST_LINE:
        made.width = _LONGEST_LINE
    return made


def text(words: str, style: str = "") -> Text:
    """Anybody's words, without the characters that would command the terminal."""
    return Text(printable(words), style)


def inlines(nodes: Inlines, style: str = "") -> Text:
    line = Text(style=style)
    for node in nodes:
        if isinstance(node, Styled):
            line.append_text(inlines(node.content, _STYLES[node.style]))
        else:
            line.append_text(text(plain.inlines((node,))))
    return line


def blocks(nodes: Blocks) -> Group:
    return spaced(map(_block, nodes))


def is_exhibit(block: doc.Block) -> bool:
    """Whether it is a table, a listing of code or a figure, or the caption of one."""
    return isinstance(block, Table | Grid | doc.Code | doc.Caption) or bool(doc.figures((block,)))


def packed(nodes: Blocks) -> Group:
    """As `blocks`, in fewer rows: two exhibits stand side by side, and a tall one is folded."""
    pieces: list[RenderableType] = []
    caption: list[RenderableType] = []
    has_room_beside = False
    for block in nodes:
        piece = _block(block)
        if isinstance(block, doc.Caption):
            caption.append(piece)
            continue
        if isinstance(block, Table | doc.Code) and isinstance(piece, FittedTable | FittedCode):
            piece = Folded(piece)
        can_pair = is_exhibit(block) and not isinstance(block, doc.Code)
        piece, caption = Group(*caption, piece), []
        pieces.append(Pair(pieces.pop(), piece) if can_pair and has_room_beside else piece)
        has_room_beside = can_pair and not has_room_beside
    return spaced([*pieces, *caption])


def as_values(nodes: Blocks) -> Blocks:
    """The same blocks, with each figure that has a table shown as that table and never drawn."""

    def listed(node: doc.Inline) -> doc.Inline:
        return replace(node, plot=None) if isinstance(node, Figure) and node.table else node

    return tuple(
        replace(b, content=tuple(map(listed, b.content))) if isinstance(b, doc.Paragraph) else b
        for b in nodes
    )


def spaced(pieces: Iterable[RenderableType]) -> Group:
    """The pieces that are not empty, with an empty line between them."""
    full = [piece for piece in pieces if getattr(piece, "renderables", piece)]
    return Group(*[each for piece in full for each in ("", piece)][1:])


@dataclass(frozen=True)
class Hanging:
    """`body`, indented under a label that stands before its first line."""

    label: str
    body: RenderableType
    style: str = ""

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        width = cell_len(self.label)
        narrower = options.update_width(max(1, options.max_width - width))
        margin = Segment(self.label, console.get_style(self.style or "none"))
        for line in console.render_lines(self.body, narrower, pad=False) or [[]]:
            yield from (margin, *line, Segment.line())
            margin = Segment(" " * width)


def solved(item: Item) -> Group:
    """The question, with each part's key and working under it."""
    parts = (
        lettered(letter, spaced([asked("", part), key(part), blocks(part.solution)]))
        for letter, part in item.lettered_parts()
    )
    return spaced([blocks(item.text), *parts, blocks(item.solution)])


def lettered(letter: str, body: RenderableType) -> RenderableType:
    return Hanging(f"({letter}) ", body, "bold") if letter else body


def asked(letter: str, part: Part, one_row: int = 0) -> RenderableType:
    """A part's text, how to answer it, and its options: in one row, if they fit in `one_row`."""
    lines = list(blocks(part.text).renderables)
    if part.instruction:
        lines.append(text(part.instruction, "italic"))
    options = [(f"  {own}. ", inlines(text)) for own, text in part.lettered_options]
    row = Text("  ").join(Text.assemble((own, "bold"), text) for own, text in options)
    if 0 < row.cell_len <= one_row - len("(a) ") and "\n" not in row.plain:
        lines.append(row)
    else:
        lines += [Hanging(own, text, "bold") for own, text in options]
    return lettered(letter, Group(*lines))


def key(part: Part) -> Group:
    """A part's right answers, or its marking points. A filled table is in the working instead."""
    answers = [inlines(line) for line in answers_for_key(part)]
    is_written = part.marked_by_hand
    if len(answers) == 1 and not is_written:
        return Group(Hanging("Answer: ", answers[0], "bold"))
    heading = [text("Marking points:" if is_written else "Answers:", "bold")] if answers else []
    return Group(*heading, *(Hanging("- ", line) for line in answers))


def _block(block: doc.Block) -> RenderableType:
    match block:
        case doc.Paragraph() | doc.Caption():
            return _paragraph(block.content)
        case doc.Listing():
            return Group(*(Hanging(bullet, blocks(entry)) for bullet, entry in block.bulleted()))
        case doc.Quote():
            return Hanging("> ", blocks(block.content))
        case doc.Step():
            return blocks(block.content)
        case doc.Code():
            return FittedCode(text(block.text.rstrip("\n"), _STYLES["code"]))
        case Table():
            return _table(block)
        case Grid():
            return _grid(block)
    assert_never(block)


def _paragraph(content: Inlines) -> Group:
    pieces: list[RenderableType] = []
    line: Inlines = ()
    for node in content:
        if isinstance(node, Figure) and (node.table or node.plot):
            pieces.append(_Figure(line, node))
            line = ()
        else:
            line += (node,)
    return Group(*pieces, *([inlines(line)] if line else []))


def drawing(figure: Figure, options: ConsoleOptions) -> list[Text] | None:
    """The rows of a figure's plot, on a terminal that can show it clearly."""
    can_draw = options.is_terminal and not (options.ascii_only or options.legacy_windows)
    return terminal_plot.drawn(figure.plot, options.max_width) if figure.plot and can_draw else None


@dataclass(frozen=True)
class _Figure:
    """Where it is not drawn, its description and its table stand in."""

    before: Inlines
    figure: Figure

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        table, alt = self.figure.table, self.figure.alt
        if rows := drawing(self.figure, options):
            yield from [inlines(self.before)] if self.before else []
            yield from rows
            if not table:  # The description is then all that holds its exact values.
                yield text(alt, "dim")
        else:
            yield inlines((*self.before, f"[Figure: {alt}]"))
            yield from [_table(table)] if table else []


def _table(table: Table) -> FittedTable:
    rows = [[inlines(cell) for cell in row] for row in table.rows]
    return FittedTable([inlines(cell) for cell in table.head], rows, table.align)


def _grid(grid: Grid) -> FittedTable:
    def cell(r: int, c: int) -> Text:
        content = plain.inlines((grid.shown[r][c],))
        if (r, c) in grid.marked:
            return Text.assemble(text(f"[{content}]", "bold reverse"))
        return text(content)

    across = range(len(grid.column_labels))
    head = [text(grid.row_title), *(text(label, "not bold") for label in grid.column_labels)]
    rows = [[text(label), *(cell(r, c) for c in across)] for r, label in enumerate(grid.row_labels)]
    align: list[Align] = ["left"]
    align += ["right"] * len(across)
    return FittedTable(head, rows, align, text(grid.column_title).plain)
