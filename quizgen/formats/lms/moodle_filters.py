"""Keeping a question's HTML from the text filters that Moodle turns on by default."""

from __future__ import annotations

import re

_EMOTICONS = (
    *("(n)", "(y)", "(h)", "(heart)", "(grr)", "(martin)", "( )"),
    *(":)", ":(", ":o)", ":-)", ":-(", ":-/", ":-D", ":-I", ":-P", ":-p", ":-X", ";-)"),
    *("8-)", "8-.", "8-o", "8-[", "B-)", "^-)", "V-.", "P-|", "|-.", "}-]", "xx-P"),
)
_EMOTICON = re.compile("|".join(map(re.escape, _EMOTICONS)))
_TAG_OR_FORMULA = re.compile(r"(<[^<>]*>|\\\([^<]*?\\\)|\\\[[^<]*?\\\])")
# An entity is taken whole, for the ; of &gt;-) starts an emoticon.
_IN_TEXT = re.compile(rf"(?:&#?\w+)?(?:{_EMOTICON.pattern})")
_OPEN_BRACE = re.compile(r"\{[^}<]*+<")


def protected(html: str) -> str:
    """The same HTML, marked up so that two of Moodle's filters leave it alone.

    The emoticon filter draws O(n) with a thumb, even in code or in a picture's description.
    The MathJax filter prints as text every tag that stands between { and the next }.
    """
    if not (_EMOTICON.search(html) or ("{" in html and _OPEN_BRACE.search(f"{html}<"))):
        return html
    pieces = _TAG_OR_FORMULA.split(html)
    pieces[::2] = map(_text, pieces[::2])
    pieces[1::2] = map(_tag_or_formula, pieces[1::2])
    return "".join(pieces)


def _unfiltered(html: str) -> str:
    return f'<span class="nolink">{html}</span>'


def _text(html: str) -> str:
    return _IN_TEXT.sub(lambda found: _unfiltered(found[0]), html).replace("{", "&#123;")


def _tag_or_formula(html: str) -> str:
    if html.rfind("{") > html.rfind("}"):
        html = html.replace("{", "&#123;")
    return _unfiltered(html) if _EMOTICON.search(html) else html
