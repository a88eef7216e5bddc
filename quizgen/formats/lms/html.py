"""An item as HTML for an LMS, which has MathJax and none of our style sheet."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping, Sequence
from functools import partial
from html import escape
from typing import NamedTuple

from quizgen.formats.lms.mathjax import for_mathjax
from quizgen.items import document as doc
from quizgen.items import plain
from quizgen.items.blanks import NumberBlank, WrittenBlank
from quizgen.items.document import Blocks, DataFile, Figure, Gap, Inlines, Math, Paragraph
from quizgen.items.item import Item, Part
from quizgen.items.pictures import Picture
from quizgen.items.words import ENGLISH, Words
from quizgen.render import layouts
from quizgen.render.html import HtmlWriter

# Import leaves out a paragraph of this class, because quizgen words its own instructions.
INSTRUCTION = "quizgen-instruction"
PLAIN_NUMBER = "Type a plain number: no fraction, unit, % sign or thousands separator."

_PADDED = "padding:4px 10px;"
_RULED = f"{_PADDED}border:1px solid #777;"
_CELL_STYLES = {
    "open": _PADDED,
    "ruled": _RULED,
    "matrix": f"{_RULED}text-align:center;",
    "axis": f"{_RULED}text-align:center;",
    "used": f"{_RULED}text-align:center;background-color:#eee;color:#000;",
    "corner": "border:none;",
}
_OPENS_MATH = re.compile(r"\\(?=[(\[]|begin\{)|\$(?=\$)")
_CONTROL = bytes(code for code in range(32) if chr(code) not in "\t\n\r")
_FILTERS = {
    "decimal": lambda value: f"{float(value):.10g}",
    "percentage": lambda share: f"{100 * share.numerator / share.denominator:.7g}",
}


def xml_page(lms: str, layout: str, **values: object) -> bytes:
    """One of the layouts in the LMS's folder of templates."""
    environment = layouts.environment(lms, None, _FILTERS, autoescape=True)
    data = "".join(layouts.fill(environment, layout, values)).encode("utf-8", "replace")
    data = data.translate(None, _CONTROL)  # XML has no way to write these, nor the next two.
    return data.replace("\ufffe".encode(), b"").replace("\uffff".encode(), b"")


class Field(NamedTuple):
    """The LMS's own markup for a part's blanks, for the gaps in its table or in `line`.

    `attributes` go on the paragraph of instructions.
    """

    gaps: Sequence[str] = ()
    line: Blocks = ()
    instruction: str = ""
    attributes: str = ""


class LmsWriter(HtmlWriter):
    """`folder` is how the LMS cites a file. `pictures` gathers those cited, data files too.

    With `compact`, a table is styled as a whole, which is plainer and far shorter.
    """

    def __init__(self, folder: str, words: Words = ENGLISH) -> None:
        self._folder, self._words, self.compact = folder, words, False
        self.pictures: dict[Picture | DataFile, None] = {}

    def gap(self, gap: Gap) -> str:
        return f"({gap.number}) ____"

    def text(self, text: str) -> str:
        html = super().text(text)
        if "\\" not in html and "$" not in html:
            return html
        # MathJax does not see a delimiter that is split between two elements.
        return _OPENS_MATH.sub(r"<span>\g<0></span>", html)

    def math(self, math: Math) -> str:
        tex = escape(for_mathjax(math.tex), quote=False)
        return rf"\[{tex}\]" if math.display else rf"\({tex}\)"

    def figure(self, figure: Figure) -> str:
        self.pictures[figure.picture] = None
        source = f"{self._folder}/{figure.picture.name}"
        width = f"width:{escape(figure.width)};" if figure.width else ""
        alt = escape(plain.spoken(figure))
        return f'<img src="{source}" alt="{alt}" style="{width}max-width:100%">'

    def data_file(self, file: DataFile) -> str:
        self.pictures[file] = None
        return f'<a href="{self._folder}/{file.name}">{self.nodes(file.content)}</a>'

    def cell_style(self, role: str, align: str = "") -> str:
        aligned = f"text-align:{align}" if align else ""
        return "" if self.compact else f' style="{_CELL_STYLES[role]}{aligned}"'

    def framed(self, classes: str, rows: str) -> str:
        if self.compact:
            border = ' border="1"' if "ruled" in classes else ""
            return f'<table{border} cellpadding="6" style="border-collapse:collapse">{rows}</table>'
        return f'<table style="border-collapse:collapse;margin:8px 0">{rows}</table>'

    def bullets(self, entries: Sequence[Inlines]) -> str:
        return f"<ul>{''.join(f'<li>{self.nodes(entry)}</li>' for entry in entries)}</ul>"

    def question(self, item: Item, asked: Mapping[int, Field]) -> str:
        """The parts in `asked`, after those before them, which they may cite."""
        pieces = [self.nodes(item.text)]
        if item.variables and min(asked) > 0:
            own = "This question has its own numbers, so do not use answers from another."
            pieces.insert(0, self._aside(self._words(own)))
        for n, (letter, part) in enumerate(item.lettered_parts()[: max(asked) + 1]):
            if n in asked:
                pieces.append(self._asked_part(letter, part, asked[n]))
            else:
                pieces.append(self._shown_part(letter, part))
        return "".join(pieces)

    def solution(self, item: Item, asked: Collection[int]) -> str:
        """The item's own solution may answer any part, so it waits for the last."""
        pieces = []
        for n, (letter, part) in enumerate(item.lettered_parts()):
            if n in asked and (part.solution or part.marked_by_hand):
                working = tuple(block for step in part.solution for block in step.content)
                pieces.append(self.nodes(_labelled(letter, working)))
                if isinstance(part.answer, WrittenBlank):
                    pieces.append(self.bullets(part.answer.rubric))
        if len(item.parts) - 1 in asked:
            pieces.append(self.nodes(item.solution))
        return "".join(pieces)

    def _asked_part(self, letter: str, part: Part, field: Field) -> str:
        instruction = part.instruction
        if any(isinstance(blank, NumberBlank) for blank in part.blanks):
            sentences = instruction, field.instruction, self._words(PLAIN_NUMBER)
            instruction = " ".join(filter(None, sentences))
        elif instruction == self._words("Write the matching letter in each gap."):
            instruction = self._words("Choose the matching letter in each gap.")
        write = partial(self.with_fields, fields=field.gaps)
        if not instruction:
            return write(_labelled(letter, part.text + field.line))
        aside = self._aside(instruction, field.attributes)
        return write(_labelled(letter, part.text)) + aside + write(field.line)

    def _shown_part(self, letter: str, part: Part) -> str:
        text = self.nodes(_labelled(letter, part.text + listed_options(part)))
        aside = self._aside(self._words("This part is shown for reference; do not answer it here."))
        return f'{text}{aside}<hr class="{INSTRUCTION}">'

    def _aside(self, text: str, attributes: str = "") -> str:
        return f'<p class="{INSTRUCTION}"{attributes}><em>{self.text(text)}</em></p>'


def listed_options(part: Part) -> Blocks:
    lines = [(f"{letter}. ", *text) for letter, text in part.lettered_options]
    return (Paragraph(doc.joined(lines, "\n")),) if lines else ()


def _labelled(letter: str, blocks: Blocks) -> Blocks:
    """A part's letter opens its first paragraph, or else has a line of its own."""
    if not letter:
        return blocks
    label = doc.Styled("strong", (f"({letter})",))
    if blocks and isinstance(blocks[0], Paragraph | doc.Caption):
        return (Paragraph((label, " ", *blocks[0].content)), *blocks[1:])
    return (Paragraph((label,)), *blocks)
