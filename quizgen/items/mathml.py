"""LaTeX as MathML, from which every other form of a formula is made."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from html.entities import html5
from itertools import accumulate
from xml.etree.ElementTree import Element, fromstring

from math_core import LatexError, LatexToMathML

from quizgen.errors import QuizError

_CONVERTER = LatexToMathML(fancy_error=False)
_ENVIRONMENT = re.compile(r"\\begin(\{[^}]*\}).*?\\end\1", re.DOTALL)
_SPECIAL = {
    **{ord(char): f"\\{char}{{}}" for char in "{}$%&#_"},
    ord("\\"): r"\textbackslash{}",
    ord("^"): r"\textasciicircum{}",
    ord("~"): r"\textasciitilde{}",
}

MOST_OPEN = 12
LONGEST_FORMULA = 2000
DEEPEST_FORMULA = 40
# The scripts that follow the base in each of these elements: _ is a lower one, and ^ an upper.
STACKED = {"munder": "_", "mover": "^", "munderover": "_^"}
SCRIPTS = {"msub": "_", "msup": "^", "msubsup": "_^", **STACKED}

_TOKEN = re.compile(r"\\(?:left|right|[Bb]igg?)\b *(?:\\[a-zA-Z]+|\\?.)|\\[a-zA-Z]+|\\?.", re.S)
_SHAPES = "angle|Angle|floor|ceil|[vV]ert|bra(?:ck|ce|cket)|paren|group|moustache"
_OPENS = re.compile(rf"\\(?:\{{|l{{1,2}}(?:{_SHAPES})|[ul]lcorner)")
_CLOSES = re.compile(rf"\\(?:\}}|r{{1,2}}(?:{_SHAPES})|[ul]rcorner)")
_MAY_OPEN = re.compile(r"[(\[]|\\[{lu]|[^\0-\x7f]")
_DEFINES = re.compile(r"\\(?:def|let|(?:re|)newcommand|providecommand)\b")


@lru_cache(maxsize=4096)
def mathml(tex: str, display: bool = False) -> str:
    # Few formulas have enough brackets to need a closer look.
    if len(_MAY_OPEN.findall(tex)) > MOST_OPEN or _DEFINES.search(tex):
        _check_brackets(tex)
    # Outside an environment a line break is dropped, which would run two equations together.
    has_lines = r"\\" in tex and r"\\" in _ENVIRONMENT.sub("", tex)
    whole = rf"\begin{{gathered}}{tex}\end{{gathered}}" if has_lines else tex
    try:
        return _CONVERTER.convert_with_local_state(whole, displaystyle=display)
    except LatexError as error:
        reason = re.sub(r"^\d+: *", "", str(error)).rstrip(".")
        raise QuizError(f"the formula ${tex}$ cannot be read: {reason}") from None


def check_source(tex: str) -> None:
    """Refuse LaTeX that is too long to read, or of which some would be dropped."""
    if len(tex) > LONGEST_FORMULA:
        raise QuizError(f"this formula is too large; the limit is {LONGEST_FORMULA:,} characters")
    if re.search(r"(?<!\\)(?:\\\\)*%", tex):
        raise QuizError(r"LaTeX would drop the % and all after it; write \% in a formula")


def check_depth(markup: str) -> None:
    tags = re.findall(r"</?(?=m)|/>", markup)
    if max(accumulate(1 if tag == "<" else -1 for tag in tags), default=0) > DEEPEST_FORMULA:
        raise QuizError(f"this formula is nested too deeply; the limit is {DEEPEST_FORMULA} levels")


def tree(tex: str) -> Element:
    return fromstring(re.sub(r"&(\w+;)", _numbered_entity, mathml(tex)))


def is_stretchy(node: Element) -> bool:
    """Whether this is an operator with no size of its own, so that a bracket would grow."""
    return node.tag == "mo" and node.get("stretchy") != "false" and "minsize" not in node.attrib


def width_of(node: Element) -> float:
    """A guess at the width that cannot be broken, in digits."""
    if not len(node):
        return 2.5 if node.tag == "mo" else len(node.text or "")
    lengths = map(width_of, node)
    return max(lengths) if node.tag in ("mfrac", "mtable") else sum(lengths)


def joined_cells(row: Element, write: Callable[[Element], str], within: str, between: str) -> str:
    """A table's row. `within` joins the two sides of an aligned equation, and `between` columns."""
    styles = (cell.get("style", "") for cell in row[:-1])
    joints = [within if "end;padding-right: 0" in style else between for style in styles]
    return "".join(write(cell) + joint for cell, joint in zip(row, [*joints, ""], strict=False))


def scripts_around(node: Element) -> tuple[list[Element], list[Element]]:
    """The scripts before the base of an mmultiscripts, and those after it: lower, then upper."""
    scripts = node[1:]
    at = next((n for n, script in enumerate(scripts) if script.tag == "mprescripts"), len(scripts))
    return scripts[at + 1 :], scripts[:at]


def _numbered_entity(name: re.Match[str]) -> str:
    return "".join(f"&#{ord(char)};" for char in html5[name[1]])


def tex_text(text: str) -> str:
    """LaTeX that prints this text as it stands."""
    return rf"\text{{{text.translate(_SPECIAL)}}}"


def _check_brackets(tex: str) -> None:
    """math-core takes twice as long for each bracket that is not closed."""
    groups, unclosed = [0], 0  # A bracket closes only one that was opened in its own { group }.
    for token in _TOKEN.findall(tex):
        kind = unicodedata.category(token) if len(token) == 1 else ""
        if token == "{":
            groups.append(0)
        elif token == "}":
            unclosed += groups.pop() if len(groups) > 1 else 0
        elif kind == "Ps" or _OPENS.fullmatch(token):
            groups[-1] += 1
        elif groups[-1] and (kind == "Pe" or _CLOSES.fullmatch(token)):
            groups[-1] -= 1
        # A macro could repeat its unclosed brackets any number of times.
        if sum(groups) + unclosed > MOST_OPEN or (unclosed and _DEFINES.search(tex)):
            raise QuizError(f"this formula has too many brackets open; the limit is {MOST_OPEN}")
