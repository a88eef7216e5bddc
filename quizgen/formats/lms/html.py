"""An item as HTML for an LMS, which has MathJax and none of our style sheet."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Sequence
from fractions import Fraction
from html import escape
from typing import NamedTuple

from quizgen.formats.lms.mathjax import for_mathjax
from quizgen.items.blanks import LETTERS, ChoiceBlank, NumberBlank, WrittenBlank
from quizgen.items.document import Blocks, Figure, Gap, Inlines, Math
from quizgen.items.item import Item, Part
from quizgen.items.pictures import Picture
from quizgen.items.words import Words
from quizgen.render import layouts
from quizgen.render.html import HtmlWriter

# Import leaves out a paragraph of this class, because quizgen words its own instructions.
INSTRUCTION = "quizgen-instruction"
PLAIN_NUMBER = "Type a plain number: no fraction, unit, % sign or thousands separator."

_PADDED = "padding:4px 10px;"
_RULED = f"{_PADDED}border:1px solid #777;"
_CELL = re.compile(r'<(t[dh])(?: class="(\w+)")?(?: style="([^"]*)")?(?=[ >])')
_GRID_CELLS = {
    "corner": "border:none;",
    "used": f"{_RULED}text-align:center;background-color:#eee;color:#000;",
}
_OPENS_MATH = re.compile(r"\\(?=[(\[]|begin\{)|\$(?=\$)")
_CONTROL = bytes(code for code in range(32) if chr(code) not in "\t\n\r")


def xml_page(lms: str, layout: str, **values: object) -> bytes:
    """One of the layouts in the LMS's folder of templates."""
    filters = {"decimal": lambda value: f"{float(value):.10g}", "percentage": _percentage}
    environment = layouts.environment(lms, None, filters, autoescape=True)
    data = "".join(layouts.fill(environment, layout, values)).encode("utf-8", "replace")
    # XML has no way to write these.
    return (
        data.translate(None, _CONTROL).replace(b"\xef\xbf\xbe", b"").replace(b"\xef\xbf\xbf", b"")
    )


def _percentage(share: Fraction) -> str:
    return f"{100 * share.numerator / share.denominator:.7g}"


class LmsWriter(HtmlWriter):
    """`folder` is how the LMS cites a picture. `pictures` gathers those that were cited.

    With `compact`, a table is styled as a whole, which is plainer and far shorter.
    """

    def __init__(self, folder: str) -> None:
        super().__init__()
        self._folder, self.compact = folder, False
        self.pictures: dict[Picture, None] = {}
        self._gaps: Sequence[str] = ()

    def with_gaps(self, nodes: Blocks, gaps: Sequence[str]) -> str:
        """The text, with this markup in the place of each gap."""
        self._gaps = gaps
        try:
            return self.nodes(nodes)
        finally:
            self._gaps = ()

    def gap(self, gap: Gap) -> str:
        return self._gaps[gap.number - 1] if self._gaps else f"({gap.number}) ____"

    def text(self, text: str) -> str:
        # MathJax does not see a delimiter that is split between two elements.
        html = super().text(text)
        return _OPENS_MATH.sub(r"<span>\g<0></span>", html) if "\\" in html or "$" in html else html

    def math(self, math: Math) -> str:
        tex = escape(for_mathjax(math.tex), quote=False)
        return rf"\[{tex}\]" if math.display else rf"\({tex}\)"

    def figure(self, figure: Figure) -> str:
        self.pictures[figure.picture] = None
        source = f"{self._folder}/{figure.picture.name}"
        width = f"width:{escape(figure.width)};" if figure.width else ""
        return f'<img src="{source}" alt="{escape(figure.alt)}" style="{width}max-width:100%">'

    def framed(self, classes: str, rows: str) -> str:
        if self.compact:
            rows = _CELL.sub(r"<\1", rows)
            border = ' border="1"' if "ruled" in classes else ""
            return f'<table{border} cellpadding="6" style="border-collapse:collapse">{rows}</table>'
        usual = _RULED if "ruled" in classes else _PADDED
        usual += "text-align:center;" if "matrix" in classes else ""
        rows = _CELL.sub(
            lambda cell: f'<{cell[1]} style="{_GRID_CELLS.get(cell[2], usual)}{cell[3] or ""}"',
            rows,
        )
        return f'<table style="border-collapse:collapse;margin:8px 0">{rows}</table>'

    def lettered(self, blank: ChoiceBlank) -> str:
        options = (f"{LETTERS[n]}. {self.nodes(o.text)}" for n, o in enumerate(blank.options))
        return f"<p>{'<br>'.join(options)}</p>"

    def bullets(self, entries: Sequence[Inlines]) -> str:
        return f"<ul>{''.join(f'<li>{self.nodes(entry)}</li>' for entry in entries)}</ul>"


class Field(NamedTuple):
    """The LMS's own markup for a part's blanks: in its table, or on a line after its text.

    `attributes` go on the paragraph of instructions.
    """

    gaps: Sequence[str] = ()
    line: str = ""
    instruction: str = ""
    attributes: str = ""


class Wording:
    """Words one LMS question: an item, of which the parts in `asked` are to be answered.

    A part may cite the ones before it, so those are shown even when they are not asked.
    """

    def __init__(self, writer: LmsWriter, words: Words) -> None:
        self._writer, self._words = writer, words

    def question(self, item: Item, asked: Collection[int], field: Callable[[int], Field]) -> str:
        pieces = [self._writer.nodes(item.text)]
        if item.variables and min(asked) > 0:
            own = "This question has its own numbers, so do not use answers from another."
            pieces.insert(0, self._aside(self._words(own)))
        for n, (letter, part) in enumerate(item.lettered_parts()[: max(asked) + 1]):
            text = self._asked(part, field(n)) if n in asked else self._shown(part)
            pieces.append(_labelled(letter, text))
        return "".join(pieces)

    def solution(self, item: Item, asked: Collection[int]) -> str:
        """The item's own solution may answer any part, so it waits for the last."""
        pieces = []
        for n, (letter, part) in enumerate(item.lettered_parts()):
            text = self._writer.nodes(part.solution) if n in asked else ""
            if n in asked and isinstance(part.blanks[0], WrittenBlank):
                text += self._writer.bullets(part.blanks[0].rubric)
            pieces.append(text and _labelled(letter, text))
        if len(item.parts) - 1 in asked:
            pieces.append(self._writer.nodes(item.solution))
        return "".join(pieces)

    def _asked(self, part: Part, field: Field) -> str:
        blank, instruction = part.blanks[0], part.instruction
        if isinstance(blank, NumberBlank):
            sentences = instruction, field.instruction, self._words(PLAIN_NUMBER)
            instruction = " ".join(filter(None, sentences))
        elif isinstance(blank, ChoiceBlank) and part.in_table:
            instruction = self._words("Choose the matching letter in each gap.")
        aside = self._aside(instruction, field.attributes)
        return self._writer.with_gaps(part.text, field.gaps) + aside + field.line

    def _shown(self, part: Part) -> str:
        text, blank = self._writer.nodes(part.text), part.blanks[0]
        if isinstance(blank, ChoiceBlank) and not part.in_table:
            text += self._writer.lettered(blank)
        aside = self._aside(self._words("This part is shown for reference; do not answer it here."))
        return f'{text}{aside}<hr class="{INSTRUCTION}">'

    def _aside(self, text: str, attributes: str = "") -> str:
        if not text:
            return ""
        return f'<p class="{INSTRUCTION}"{attributes}><em>{self._writer.text(text)}</em></p>'


def _labelled(letter: str, text: str) -> str:
    if not letter:
        return text
    label = f"<p><strong>({letter})</strong>"
    return f"{label} {text[3:]}" if text.startswith("<p>") else f"{label}</p>{text}"
