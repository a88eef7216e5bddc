"""Text as Word runs. Word does not find a script's font or direction itself: the run must say."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from html import escape
from typing import NamedTuple

from quizgen.render.direction import SUM

_NOT_IN_XML = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_LEFTWARDS = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_COMPLEX = "\u0900-\u109f\u1780-\u17ff\ua8e0-\ua8ff"  # India and South-East Asia
_EAST_ASIAN = (
    "\u1100-\u11ff\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
)
_LETTER = rf"[^\W\d_{_LEFTWARDS}]"

_SCRIPTS = re.compile(
    f"(?P<leftwards>[{_LEFTWARDS}](?:[\\W\\d{_LEFTWARDS}]*[{_LEFTWARDS}])?)"
    f"|(?P<complex>[{_COMPLEX}](?:[ \u200c\u200d{_COMPLEX}]*[\u200c\u200d{_COMPLEX}])?)"
    f"|(?P<east_asian>[{_EAST_ASIAN}][{_EAST_ASIAN}‘’“”…—]*)"
)
# What runs rightwards within a leftward line: words of other scripts, and signed numbers and sums.
_RIGHTWARDS = re.compile(
    rf"({_LETTER}(?:[^\w(){_LEFTWARDS}{_COMPLEX}]*"
    rf"(?:\([^(){_LEFTWARDS}]*\)|{_LETTER}|[0-9_{_COMPLEX}]))*"
    rf"|(?<![0-9])(?:{SUM}))"
)
_BEFORE_SIZE = {"east_asian": '<w:rFonts w:hint="eastAsia"/>'}
_AFTER_SIZE = {"leftwards": "<w:rtl/>", "complex": "<w:cs/>"}
LEFT_TO_RIGHT_MARK, _RIGHT_TO_LEFT_MARK = "\u200e", "\u200f"
TAB = "<w:r><w:tab/></w:r>"
BREAK = "<w:r><w:br/></w:r>"


class Look(NamedTuple):
    """`style` is a character style. `size` is in half points, for text that is shrunk to fit."""

    style: str = ""
    bold: bool = False
    italic: bool = False
    size: int = 0
    leftwards: bool = False


def escaped(text: object) -> str:
    """For an element or an attribute. XML cannot hold control characters, even as references."""
    return escape(_NOT_IN_XML.sub("", str(text)))


@lru_cache(maxsize=8192)
def runs(text: str, look: Look) -> str:
    pieces = _of_leftward_line(text) if look.leftwards else _by_script(text)
    return "".join(_run(piece, script, look) for piece, script in pieces if piece)


def _by_script(text: str) -> Iterator[tuple[str, str]]:
    start = 0
    for found in _SCRIPTS.finditer(text):
        yield text[start : found.start()], ""
        yield found[0], found.lastgroup or ""
        start = found.end()
    yield text[start:], ""


def _of_leftward_line(text: str) -> Iterator[tuple[str, str]]:
    for n, piece in enumerate(_RIGHTWARDS.split(text)):
        if n % 2 == 0:
            yield piece, "leftwards"
        elif piece[0].isalpha():
            yield from _by_script(piece)
        else:  # LibreOffice goes by the characters alone, and would print 5-.
            yield LEFT_TO_RIGHT_MARK + piece, ""
            yield _RIGHT_TO_LEFT_MARK, "leftwards"


def _run(text: str, script: str, look: Look) -> str:
    properties = "".join(
        (
            f'<w:rStyle w:val="{look.style}"/>' if look.style else "",
            _BEFORE_SIZE.get(script, ""),
            "<w:b/><w:bCs/>" if look.bold else "",
            "<w:i/><w:iCs/>" if look.italic else "",
            f'<w:sz w:val="{look.size}"/><w:szCs w:val="{look.size}"/>' if look.size else "",
            _AFTER_SIZE.get(script, ""),
        )
    )
    lines = escaped(text.expandtabs(4)).split("\n")
    content = "<w:br/>".join(line and f'<w:t xml:space="preserve">{line}</w:t>' for line in lines)
    return f"<w:r>{properties and f'<w:rPr>{properties}</w:rPr>'}{content}</w:r>"
