"""The width that may follow an image in Markdown: ![what it shows](a.png){width=3cm}."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from quizgen.authoring.markup.lint import MarkupFault
from quizgen.items.document import WIDTH

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline

_ATTRIBUTE = re.compile(r"\{:? *(?:width|height|scale|size) *[=:]", re.IGNORECASE)
_WIDTH_ALONE = re.compile(r"""\{ *width *= *(["']?)([^"'=}\n]*)\1 *\}""", re.IGNORECASE)
_UNITS = "in cm, mm, in, pt, px or %"


def plugin(parser: MarkdownIt) -> None:
    parser.inline.ruler.before("strays", "image_size", _size)


def _size(state: StateInline, silent: bool) -> bool:
    if silent or state.src[state.pos] != "{" or not state.tokens:
        return False
    image = state.tokens[-1]
    if image.type != "image" or state.pending.strip():
        return False
    if state.pending and not _ATTRIBUTE.match(state.src, state.pos):
        return False  # After a space, braces may be the text's own.
    found = _WIDTH_ALONE.match(state.src, state.pos)
    if not found or "width" in image.attrs:
        advice = rf"write {{width=3cm}}, {_UNITS}, or \{{ for a brace that is to print"
        typed = state.src[state.pos : state.pos + 12]
        raise MarkupFault(f"an image takes a width and nothing else; {advice}", typed)
    image.attrs["width"] = _width(found[2], found[0])
    state.pending, state.pos = "", found.end()
    return True


def _width(value: str, typed: str) -> str:
    width = WIDTH.fullmatch(re.sub(r"(?<=\d) (?=\D)", "", value.strip().lower()))
    if not width or not float(width[1]):
        advice = f"give a number above 0 {_UNITS}, as in {{width=3.5cm}}"
        raise MarkupFault(f"this image's width cannot be read; {advice}", typed)
    if width[2] == "%" and float(width[1]) > 100:
        raise MarkupFault("this image would be wider than the page; give at most 100%", typed)
    return width[0]
