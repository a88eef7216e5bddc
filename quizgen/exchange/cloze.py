"""Moodle's syntax for gaps inside a question's text: {weight:TYPE:%100%right#feedback~wrong}."""

from __future__ import annotations

import re
from collections.abc import Iterable
from fractions import Fraction
from html import unescape
from typing import NamedTuple

from quizgen.exchange.found import Answer, Found, Kind, LeftOut, Text

MARKER = re.compile("\ue010([0-9]+)\ue011")

_GAP = re.compile(r"\{([0-9]*):([A-Z_]+):((?:\\\}|[^}])*+)(\}?)")
_LEAD = re.compile(r"\s*(?:=|%(-?[0-9]+(?:[.,][0-9]*)?)%)")
_KINDS: dict[Kind, str] = {
    "number": "NUMERICAL|NM",
    "word": "SHORTANSWER(_C)?|SAC?|MWC?",
    "single": "MULTICHOICE(_[VH]?S?)?|MC[VH]?S?",
    "multiple": "MULTIRESPONSE(_H?S?)?|MRH?S?",
}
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
        ("=" if row.credit == 1 else f"%{round(row.credit * 100)}%")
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


def read_gaps(text: Text, found: Found) -> tuple[Text, list[Found]]:
    """The text with a MARKER in the place of each gap, and each gap as a question of its own."""
    gaps: list[Found] = []

    def swap(match: re.Match[str]) -> str:
        weight, name, body, closing = match.groups()
        if not closing:
            raise LeftOut("one of its gaps is not closed")
        kind = next((kind for kind, names in _KINDS.items() if re.fullmatch(names, name)), None)
        if kind is None:
            raise LeftOut(f'gaps of the type "{name}" are not imported')
        if name in ("SHORTANSWER_C", "SAC", "MWC"):
            found.change("capital letters no longer matter")
        rows = (row for row in re.split(r"(?<![\\&])~", body) if row.strip())
        answers = [_answer(row, kind, text) for row in rows]
        shuffle = name.endswith("S")
        gaps.append(Found(found.place, kind, marks=weight, answers=answers, shuffle=shuffle))
        return f"\ue010{len(gaps) - 1}\ue011"

    source = _GAP.sub(swap, re.sub("[\ue010\ue011]", "", text.source))
    if not gaps:
        raise LeftOut("it has no gaps")
    return text._replace(source=source), gaps


def _answer(row: str, kind: Kind, around: Text) -> Answer:
    lead = _LEAD.match(row)
    percent = float((lead[1] or "100").replace(",", ".")) if lead else 0
    pieces = re.split(r"(?<![\\&])(?<!&amp;)#", row[lead.end() if lead else 0 :], maxsplit=1)
    text, *said = (re.sub(r"\\([}#~])", r"\1", _decoded(piece)).strip() for piece in pieces)
    margin = ""
    if kind == "number":
        text, _, margin = text.partition(":")
    feedback = Text("".join(said), "html", around.files)
    return Answer(Text(text, "html", around.files), percent, feedback, margin)


def _decoded(text: str) -> str:
    """Whole entities alone: `unescape` would also decode the &lt in "a&ltb"."""
    return re.sub(r"&#?\w+;", lambda entity: unescape(entity[0]), text)
