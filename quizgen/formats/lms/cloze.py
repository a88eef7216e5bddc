"""Writing gaps inside a Moodle question's text: {weight:TYPE:%100%right#feedback~wrong}."""

from __future__ import annotations

import re
from collections.abc import Iterable
from fractions import Fraction

_LOOKS_LIKE_A_GAP = re.compile(r"\{(?=#|[0-9]*:[A-Z])")


def can_hold(word: str) -> bool:
    """Whether a typed answer can be written in a gap, which has no escape for these."""
    return not re.search(r"[~\\]|&$", word)


def without_gaps(html: str) -> str:
    """The same HTML, of which Moodle will take nothing for a gap."""
    return _LOOKS_LIKE_A_GAP.sub("&#123;", html)


def gap(weight: int, kind: str, rows: Iterable[str]) -> str:
    return f"{{{weight}:{kind}:{'~'.join(rows)}}}"


def row(text: str, credit: Fraction, feedback: str = "", margin: str = "") -> str:
    """`text` is a number, a word or HTML, and `feedback` is HTML."""
    share = "=" if credit == 1 else f"%{float(credit * 100):.7g}%"
    answer = _escaped(text) + (f":{margin}" if margin else "")
    return share + answer + (f"#{_escaped(feedback)}" if feedback else "")


def _escaped(text: str) -> str:
    """Moodle decodes entities once and then drops the backslashes, so a tilde is encoded twice."""
    text = text.replace("~", "&#126;").replace("&", "&amp;").replace("<", "&lt;")
    text = text.replace(">", "&gt;").replace("#", r"\#").replace("}", r"\}")
    return f"{text} " if text.endswith("\\") else text
