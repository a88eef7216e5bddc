"""Writing gaps inside a Moodle question's text: {weight:TYPE:%100%right#feedback~wrong}."""

from __future__ import annotations

import re
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

_LOOKS_LIKE_A_GAP = re.compile(r"\{(?=#|[0-9]*:[A-Z])")


class Alternative(NamedTuple):
    """A row of a question or a gap. `text` is a number, a word or HTML; `feedback` is HTML."""

    text: str
    credit: Fraction
    feedback: str = ""
    margin: str = ""


def can_hold(word: str) -> bool:
    """Whether a typed answer can be written in a gap, which has no escape for these."""
    return not re.search(r"[~\\]|&$", word)


def without_gaps(html: str) -> str:
    """The same HTML, of which Moodle will take nothing for a gap."""
    return _LOOKS_LIKE_A_GAP.sub("&#123;", html)


def gap(weight: int, kind: str, alternatives: Iterable[Alternative]) -> str:
    rows = (
        ("=" if row.credit == 1 else f"%{float(row.credit * 100):.7g}%")
        + _escaped(row.text)
        + (f":{row.margin}" if row.margin else "")
        + (f"#{_escaped(row.feedback)}" if row.feedback else "")
        for row in alternatives
    )
    return f"{{{weight}:{kind}:{'~'.join(rows)}}}"


def _escaped(text: str) -> str:
    """Moodle decodes entities once and then drops the backslashes, so a tilde is encoded twice."""
    text = text.replace("~", "&#126;").replace("&", "&amp;").replace("<", "&lt;")
    text = text.replace(">", "&gt;").replace("#", r"\#").replace("}", r"\}")
    return f"{text} " if text.endswith("\\") else text
