"""LaTeX as MathML, from which every other form of a formula is made."""

from __future__ import annotations

import re
from functools import lru_cache
from html.entities import html5
from typing import TYPE_CHECKING

from math_core import LatexError, LatexToMathML

from quizgen.errors import QuizError

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_CONVERTER = LatexToMathML(fancy_error=False)
_SPECIAL = {
    **{ord(char): f"\\{char}{{}}" for char in "{}$%&#_"},
    ord("\\"): r"\textbackslash{}",
    ord("^"): r"\textasciicircum{}",
    ord("~"): r"\textasciitilde{}",
}


@lru_cache(maxsize=4096)
def mathml(tex: str, display: bool = False) -> str:
    try:
        return _CONVERTER.convert_with_local_state(tex, displaystyle=display)
    except LatexError as error:
        reason = re.sub(r"^\d+: *", "", str(error)).rstrip(".")
        raise QuizError(f"the formula ${tex}$ cannot be read: {reason}") from None


def tree(tex: str) -> Element:
    from xml.etree.ElementTree import fromstring

    return fromstring(re.sub(r"&(\w+;)", _numbered_entity, mathml(tex)))


def _numbered_entity(name: re.Match[str]) -> str:
    return "".join(f"&#{ord(char)};" for char in html5[name[1]])


def tex_text(text: str) -> str:
    """LaTeX that prints this text as it stands."""
    return rf"\text{{{text.translate(_SPECIAL)}}}"
