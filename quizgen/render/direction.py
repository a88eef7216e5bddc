"""Which way text runs, where Hebrew or Arabic meets numbers and Latin letters."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Literal

from quizgen.items.document import Inline, Styled

_LETTERS = "\u05d0-\u05f2\u0620-\u064a\u066e-\u06d3\u06fa-\u08c9\ufb1d-\ufdfc\ufe70-\ufefc"
_RIGHT_TO_LEFT = re.compile(f"[{_LETTERS}]")
_LETTER = re.compile(r"[^\W\d_]")
_BRACKETED = r"\([-−+×÷*/^=., 0-9A-Za-z]+\)|\[[-−+., 0-9]+\]"
_CURRENCY = r"$\u00a2-\u00a5\u20a0-\u20c0"
_TERM = rf"(?:\d(?:[.,\u066b]\d)*|[A-Za-z%\u066a{_CURRENCY}]| ?°|{_BRACKETED})+"
_STEP = rf"(?: ?[-−+×÷*/^=<>≤≥≈] ?[-−]?{_TERM})"
# What runs from left to right beside Hebrew or Arabic: a signed number, a sum, or one in brackets.
# Typst reads this too, so it has no look-around, and it spells out what would need another font.
SUM = rf"\B[-−+±]{_TERM}{_STEP}*|{_TERM}{_STEP}+|{_BRACKETED}"
_SUM_OR_TERM = re.compile(f"({SUM})|{_TERM}")  # A long term is then passed over in one step.


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and bool(_RIGHT_TO_LEFT.search(text))


def of_text(text: str, is_mirrored: bool) -> Literal["ltr", "rtl"]:
    """The first letter decides. On a mirrored page, any Hebrew or Arabic letter is enough."""
    if not has_right_to_left(text):
        return "ltr"
    first = _LETTER.search(text)
    return "rtl" if is_mirrored or (first and has_right_to_left(first[0])) else "ltr"


def isolated(text: str, direction: str = "ltr") -> str:
    """Marked to keep its own order, whichever way the text around it runs."""
    opening = "\u2066" if direction == "ltr" else "\u2067"
    return "\n".join(f"{opening}{line}\u2069" for line in text.split("\n"))


def with_sums_isolated(node: Inline) -> Inline:
    """For a browser, which would print -5 as 5- in a line of Hebrew or Arabic."""
    if isinstance(node, str):
        return _SUM_OR_TERM.sub(lambda found: isolated(found[1]) if found[1] else found[0], node)
    if isinstance(node, Styled) and node.style != "code":
        return replace(node, content=tuple(map(with_sums_isolated, node.content)))
    return node
