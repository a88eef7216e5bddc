"""A formula's MathML as LaTeX, in commands that MathJax 2.7 knows."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import cache
from itertools import groupby, pairwise
from xml.etree.ElementTree import Element

from quizgen.errors import QuizError
from quizgen.formats.lms.mathjax_commands import COMMANDS
from quizgen.items.mathml import SCRIPTS, STACKED, is_stretchy, scripts_around, tree

_APPLY_FUNCTION = "\u2061"
_FUNCTION_SPACE = "0.1667em"  # MathJax puts this before a function's name by itself.
_INVISIBLE = re.compile("[\u2061-\u2064\ufe00-\ufe0f]")
_SPECIAL = {char: f"\\{char}" for char in "{}$%&#_"} | {"\\": r"\backslash "}
_CHARACTERS = _SPECIAL | {
    "−": "-",
    "∗": "*",
    "∶": ":",
    "\xa0": r"\ ",
    " ": r"\ ",
    "°": r"{}^{\circ}",
}
_CHARACTERS |= {"″": r"\prime\prime ", "‴": r"\prime\prime\prime ", "…": r"\ldots "}
_CHARACTERS |= {"≔": r"\mathrel{:=}", "≕": r"\mathrel{=:}", "~": r"\sim ", "^": r"\hat{}"}
_CHARACTERS |= {"\u2009": r"\,", "\u2006": r"\,", "\u202f": r"\,"}
_FENCES = {char: char for char in "()[]|/"} | {"": ".", "{": r"\{", "}": r"\}", "‖": r"\|"}
_FENCES |= {"⟨": r"\langle ", "⟩": r"\rangle ", "⌊": r"\lfloor ", "⌋": r"\rfloor "}
_FENCES |= {"⌈": r"\lceil ", "⌉": r"\rceil ", "∥": r"\|", "∣": "|"}
_FENCE_SIZES = {"1.2": "big", "1.6": "Big", "2.0": "bigg", "2.4": "Bigg"}
_LARGE_OPERATORS = set("∑∏∐⋀⋁⋂⋃⨀⨁⨂⨃⨄⨅⨆⨇⨈⨉")
# By the words of a letter's Unicode name. The first that fits is taken.
_ALPHABETS = {
    "DOUBLE-STRUCK": "mathbb",
    "FRAKTUR": "mathfrak",
    "BLACK-LETTER": "mathfrak",
    "SCRIPT": "mathcal",
    "MONOSPACE": "mathtt",
    "SANS-SERIF": "mathsf",
    "BOLD ITALIC": "boldsymbol",
    "BOLD": "mathbf",
    "": "mathit",
}
_OVER = {
    "ˆ": "hat",
    "\u0302": "widehat",
    "¯": "bar",
    "\u0332": "overline",
    "‾": "overline",
    "\u20d7": "vec",
    "˜": "tilde",
    "˙": "dot",
    "¨": "ddot",
    "\u20db": "dddot",
    "\u20dc": "ddddot",
    "ˇ": "check",
    "˘": "breve",
    "´": "acute",
    "`": "grave",
    "˚": "mathring",
    "→": "overrightarrow",
    "←": "overleftarrow",
    "↔": "overleftrightarrow",
    "⏞": "overbrace",
    "⏜": "overparen",
}
_UNDER = {
    "\u0332": "underline",
    "_": "underline",
    "→": "underrightarrow",
    "←": "underleftarrow",
    "↔": "underleftrightarrow",
    "⏟": "underbrace",
    "⏝": "underparen",
}
_STRIKES = {
    "updiagonalstrike": "cancel",
    "downdiagonalstrike": "bcancel",
    "updiagonalstrike downdiagonalstrike": "xcancel",
}
_TEXT_FONTS = {"b": "textbf", "i": "textit", "em": "textit", "code": "texttt"}
_TEXT_LINES = {"u": r"\underline", "s": r"\require{enclose}\enclose{horizontalstrike}"}
_COLOURS = {"#FF0000": "red", "#0000FF": "blue"}


def plain_tex(formula: Element) -> str:
    for row in formula.iter():
        for name, after in pairwise(row):
            if after.text == _APPLY_FUNCTION and (word := next(name.iter("mi"), None)) is not None:
                word.set("function", "true")
    return _joined(formula).strip()


def _printed_by(command: str) -> str:
    try:
        return _visible(tree(f"\\{command}"))
    except QuizError:  # It needs an argument.
        return ""


@cache
def _commands() -> dict[str, str]:
    """The shortest command for each symbol that has one."""
    found: dict[str, str] = {}
    for name in sorted(COMMANDS, key=lambda name: (len(name), name)):
        text = _printed_by(name)
        if len(text) == 1 and not text.isascii():
            found.setdefault(text, f"\\{name} ")
    return found


def _code(node: Element) -> str:
    code = _WRITERS.get(node.tag, _row)(node)
    if colour := re.search("color:(#[0-9A-Fa-f]{6})", node.get("style", "")):
        # In braces, it reads alike whether \color is a switch or takes an argument.
        return rf"{{\color{{{_COLOURS.get(colour[1], colour[1])}}}{{{code}}}}}"
    return code


def _joined(nodes: Iterable[Element]) -> str:
    return "".join(map(_code, nodes))


def _visible(node: Element) -> str:
    return _INVISIBLE.sub("", "".join(node.itertext()))


def _stretches(node: Element) -> bool:
    return is_stretchy(node) and node.text != _APPLY_FUNCTION and _visible(node) in _FENCES


def _row(node: Element) -> str:
    if len(node) > 1 and _stretches(node[0]) and _stretches(node[-1]):
        left, right = _FENCES[_visible(node[0])], _FENCES[_visible(node[-1])]
        return rf"\left{left}{_joined(node[1:-1])}\right{right}"
    if level := node.get("scriptlevel"):
        style = {"1": "script", "2": "scriptscript"}.get(level, "text")
        style = "display" if node.get("displaystyle") == "true" else style
        return rf"{{\{style}style {_joined(node)}}}"
    return _joined(node)


def _alphabet(char: str) -> str:
    if not unicodedata.decomposition(char).startswith("<font>") or char in "ℓℏ":
        return ""
    name = unicodedata.name(char)
    return next(command for words, command in _ALPHABETS.items() if words in name)


def _symbol(char: str) -> str:
    return _CHARACTERS.get(char) or (char if char.isascii() else _commands().get(char, char))


def _symbols(text: str) -> str:
    pieces: list[str] = []
    for alphabet, run in groupby(text, _alphabet):
        if not alphabet:
            pieces += map(_symbol, run)
            continue
        letters = "".join(chr(int(unicodedata.decomposition(c).split()[1], 16)) for c in run)
        if alphabet == "mathbf" and not letters.isascii():  # \mathbf leaves Greek as it is.
            alphabet = "boldsymbol"
        pieces.append(rf"\{alphabet}{{{''.join(map(_symbol, letters))}}}")
    return "".join(pieces)


def _identifier(node: Element) -> str:
    text = _visible(node)
    if any(map(unicodedata.combining, text)):
        return _struck(text)
    code = _symbols(text)
    if node.get("function") and text[:1].isascii():
        is_known = text in COMMANDS and _printed_by(text) == text
        return f"\\{text} " if is_known else rf"\operatorname{{{code}}}"
    is_upright = len(text) > 1 or node.get("mathvariant") == "normal"
    return rf"\mathrm{{{code}}}" if is_upright and not code.startswith("\\") else code


def _struck(text: str) -> str:
    """A symbol with a stroke or another mark laid over it."""
    base = text.removesuffix("\u0338")
    return rf"\not {_symbols(base)}" if base != text else rf"\text{{{text}}}"


def _operator(node: Element) -> str:
    text = _visible(node)
    if (size := _FENCE_SIZES.get(node.get("minsize", "")[:3])) and text in _FENCES:
        return f"\\{size}{_FENCES[text]}"
    if any(map(unicodedata.combining, text)):
        return _struck(text)
    if len(text) > 1 and text.isalpha():
        return rf"\operatorname{{{text}}}"
    if text == "," and node.get("rspace") == "0":  # as in 1{,}200
        return "{,}"
    return _symbols(text)


def _text(node: Element) -> str:
    """MathJax would print the backslash of \\% inside text, so such a sign stands outside."""
    tags = [each.tag for each in node.iter()]
    font = next((_TEXT_FONTS[tag] for tag in tags if tag in _TEXT_FONTS), "text")
    pieces = re.split(r"([{}$%&#_\\])", "".join(node.itertext()).replace("\xa0", " "))
    code = "".join(_SPECIAL.get(piece) or rf"\{font}{{{piece}}}" for piece in pieces if piece)
    for tag in tags:
        code = f"{_TEXT_LINES[tag]}{{{code}}}" if tag in _TEXT_LINES else code
    return code


def _space(node: Element) -> str:
    width = node.get("width", _FUNCTION_SPACE)
    return "" if width == _FUNCTION_SPACE else rf"\hspace{{{width}}}"


def _fraction(node: Element) -> str:
    top, bottom = map(_code, node)
    if node.get("linethickness") == "0":
        return rf"{{{top}\atop {bottom}}}"
    command = {"true": "dfrac", "false": "tfrac"}.get(node.get("displaystyle", ""), "frac")
    return rf"\{command}{{{top}}}{{{bottom}}}"


def _with_scripts(base: Element, signs: str, scripts: Iterable[Element]) -> str:
    code = _code(base)
    if not re.fullmatch(r"\\[a-zA-Z]+ |\\operatorname\{[^{}]*\}|.", code):
        code = f"{{{code}}}"
    return code + _scripts(signs, scripts)


def _scripts(signs: str, scripts: Iterable[Element]) -> str:
    return "".join(f"{sign}{{{_code(each)}}}" for sign, each in zip(signs, scripts, strict=False))


def _beside(node: Element) -> str:
    return _with_scripts(node[0], SCRIPTS[node.tag], node[1:])


def _stacked(node: Element) -> str:
    base, *scripts = node
    if base.text in _LARGE_OPERATORS and base.get("movablelimits") != "false":
        return _beside(node)
    code = _code(base)
    is_accent = "accent" in node.attrib or "accentunder" in node.attrib
    for sign, script in zip(SCRIPTS[node.tag], scripts, strict=True):
        marks, stack = (_OVER, "overset") if sign == "^" else (_UNDER, "underset")
        if is_accent and script.text in marks:
            code = rf"\{marks[script.text]}{{{code}}}"
        elif script.tag != "mspace":  # A space only sets the least width of an arrow.
            code = rf"\{stack}{{{_code(script)}}}{{{code}}}"
    return code


def _prescripts(node: Element) -> str:
    before, after = scripts_around(node)
    return "{}" + _scripts("_^", before) + _with_scripts(node[0], "_^", after)


def _table(node: Element) -> str:
    # A numbered equation has an empty cell at each side, to centre it.
    rows = [[c for c in row if len(c) or "width: 50%" not in c.get("style", "")] for row in node]
    styles = [cell.get("style", "") for cell in max(rows, key=len, default=[])]
    lines = []
    for row in rows:
        has_rule = row and "border-top" in row[0].get("style", "")
        lines.append((r"\hline " if has_rule else "{}") + " & ".join(map(_joined, row)))
    body = r" \\ ".join(lines)
    if any("end;padding-right: 0" in style for style in styles):
        return rf"\begin{{aligned}}{body}\end{{aligned}}"
    return rf"\begin{{array}}{{{''.join(map(_column, styles)) or 'c'}}}{body}\end{{array}}"


def _column(style: str) -> str:
    side = re.search("text-align: ([lr])", style)
    return (side[1] if side else "c") + ("|" if "border-right" in style else "")


def _enclosed(node: Element) -> str:
    notation, body = node.get("notation", "box"), _joined(node)
    if notation in _STRIKES:
        return rf"\require{{cancel}}\{_STRIKES[notation]}{{{body}}}"
    if notation == "box":
        return rf"\boxed{{{body}}}"
    return rf"\require{{enclose}}\enclose{{{notation}}}{{{body}}}"


_WRITERS: dict[str, Callable[[Element], str]] = {
    "mi": _identifier,
    "mn": lambda node: _symbols(_visible(node)).replace(",", "{,}"),
    "mo": _operator,
    "mtext": _text,
    "mspace": _space,
    "mphantom": lambda node: rf"\phantom{{{_joined(node)}}}",
    "mfrac": _fraction,
    "msqrt": lambda node: rf"\sqrt{{{_joined(node)}}}",
    "mroot": lambda node: rf"\sqrt[{{{_code(node[1])}}}]{{{_code(node[0])}}}",
    **dict.fromkeys(("msub", "msup", "msubsup"), _beside),
    **dict.fromkeys(STACKED, _stacked),
    "mmultiscripts": _prescripts,
    "mtable": _table,
    "menclose": _enclosed,
}
