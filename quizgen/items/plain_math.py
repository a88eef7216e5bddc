"""A formula as one line of plain text, with the brackets that a line needs."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING

from quizgen.items.mathml import tree

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_SPACED = set("=≈≠<>≤≥+−±×⋅÷→⇒∣∩∪∈≡∝∼")
_ATOM = re.compile(r"[\d.]+%?|(?:[A-Z]+|[^\W\d])[₀-₉⁰¹²³⁴-⁹]*")
_RAISED = str.maketrans("0123456789−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_ACCENTS = {"ˆ": "hat", "¯": "bar", "̲": "bar", "⃗": "vec", "˜": "tilde", "˙": "dot"}


@lru_cache(maxsize=4096)
def plain_math(tex: str) -> str:
    return re.sub(r"[ \xa0]+", " ", _text(tree(tex))).strip()


def _text(node: Element) -> str:
    return _WRITERS.get(node.tag, _row)(node)


def _row(node: Element) -> str:
    pieces = [_text(child) for child in node]
    for n, child in enumerate(node):
        before, after = "".join(pieces[:n])[-1:], "".join(pieces[n + 1 : n + 2])[:1]
        if child.tag == "mo" and child.text in ("−", "+", "±") and before in " ([":
            pieces[n] = child.text  # a sign, not an operation
        elif _is_fraction(child) and (before not in " ([=" or after not in " )],."):
            pieces[n] = f"({pieces[n]})"  # 1/2x would be misread
        elif child.tag == "mrow" and pieces[n][:1] == "−" and before.isalnum():
            pieces[n] = f"({pieces[n]})"
    return "".join(pieces)


def _is_fraction(node: Element) -> bool:
    return node.tag == "mfrac" or (node.tag == "mrow" and len(node) == 1 and _is_fraction(node[0]))


def _token(node: Element) -> str:
    text = "".join(node.itertext())
    # Bold and italic letters have code points of their own, which few terminals can show.
    return "".join(unicodedata.normalize("NFKC", c) if c >= "\U0001d400" else c for c in text)


def _operator(node: Element) -> str:
    text = node.text or ""
    if text == "\u2061":  # between a function's name and its argument
        return " " if node.get("lspace") else ""
    if text == "," and node.get("rspace") != "0":
        return ", "
    return f" {text} " if text in _SPACED else text


def _grouped(node: Element) -> str:
    text = _text(node).strip()
    is_word = node.tag == "mtext" and re.fullmatch(r"[\w \xa0]+", text)
    is_bracketed = re.fullmatch(r"\([^()]*\)", text)
    return text if is_word or is_bracketed or _ATOM.fullmatch(text) else f"({text})"


def _fraction(node: Element) -> str:
    if node.get("linethickness") == "0":
        return f"{_text(node[0])} choose {_text(node[1])}"
    return f"{_grouped(node[0])}/{_grouped(node[1])}"


def _base(node: Element) -> str:
    return _text(node).strip() if node.tag == "mo" or not _text(node) else _grouped(node)


def _above(node: Element) -> str:
    text = _text(node).strip()
    if text == "∘":
        return "°"
    if re.fullmatch(r"−?[0-9]+|′+", text):
        return text.translate(_RAISED)
    return f"^{text}" if len(text) == 1 else f"^({text})"


def _below(node: Element) -> str:
    text = _text(node).strip()
    return text.translate(_LOWERED) if text.isdigit() else f"_{_grouped(node)}"


def _over(node: Element) -> str:
    accent = _ACCENTS.get(node[1].text or "")
    return f"{accent}({_text(node[0])})" if accent else _base(node[0]) + _above(node[1])


def _scripts(node: Element) -> str:
    gap = " " if node[0].tag == "mo" else ""
    return _base(node[0]) + _below(node[1]) + _above(node[2]) + gap


def _table(node: Element) -> str:
    return "; ".join(" ".join(map(_text, row)).strip() for row in node)


def _root(index: str, radicand: str) -> str:
    return (
        f"{index}√{radicand}" if re.fullmatch(r"[\d.]+|\w", radicand) else f"{index}√({radicand})"
    )


_WRITERS: dict[str, Callable[[Element], str]] = {
    "mi": _token,
    "mn": _token,
    "mtext": _token,
    "mo": _operator,
    "mspace": lambda node: " " if node.get("width") else "",
    "mphantom": lambda node: " ",
    "mfrac": _fraction,
    "msqrt": lambda node: _root("", _row(node)),
    "mroot": lambda node: _root(_above(node[1]), _text(node[0])),
    "msup": lambda node: _base(node[0]) + _above(node[1]),
    "msub": lambda node: _base(node[0]) + _below(node[1]),
    "munder": lambda node: _base(node[0]) + _below(node[1]),
    "mover": _over,
    "msubsup": _scripts,
    "munderover": _scripts,
    "mtable": _table,
}
