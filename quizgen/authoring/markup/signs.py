"""A value in a formula, with the sign and the brackets that a teacher would write."""

from __future__ import annotations

import re

from quizgen.expressions.values import as_tex

_LOOK_BACK = 200  # characters
_SPACE = r"(?:\s|~|\\[ ,;:!])*"
# A sign that is itself a script, as in Na^+, is no operation.
_SIGN = re.compile(rf"(?<![\\^_])([-+−]){_SPACE}$")
_SCRIPT = re.compile(r"(?<!\\)[\^_]\s*$")
# After these, a sign belongs to its number alone.
_NO_LEFT_SIDE = re.compile(
    rf"(?:^\|?|[=<>≤≥≈≠≡(\[{{,;&]|(?<![\^_])[-+−]|\\\\|[*/×÷·]|\\(?:times|cdot|div|pm|mp)"
    rf"|\\(?:[lg]eq?|neq?|approx|to|left\||lvert|q?quad)){_SPACE}$"
)
_FACTOR = re.compile(r"(?:[0-9)!]|(?<![\\a-zA-Z])[a-zA-Z]+|\\(?:pi|pm|mp)) *$")
_DIVISION = re.compile(r"(?:/|\\div)\s*$")
_AWAITS_A_GROUP = re.compile(r"(?:\\(?!sqrt)[a-zA-Z]+|\\begin\{\w+\})\s*$")
_BARE_BRACE = re.compile(r"(?<![\^_}\]a-zA-Z\\])\{\s*$")
_RELATION = re.compile(r"[=<>≤≥≈≠≡]|[<>!=]=|\\(?:[lg]eq?|neq?|approx)")
_BINDS_TIGHTER = re.compile(r"\s*(?:[\^!]|\\bmod)")


def with_value(before: str, after: str, value: object) -> str:
    """The formula up to and with this value. For -3, "x + " gives "x - 3"."""
    tex, earlier, recent = as_tex(value), before[:-_LOOK_BACK], before[-_LOOK_BACK:]
    sign_alone = value.strip() if isinstance(value, str) else tex.strip()
    if _RELATION.fullmatch(sign_alone):  # Braces would take its spacing, and make it a factor.
        return f"{before}{sign_alone} " if sign_alone.startswith("\\") else before + sign_alone
    is_base = _is_base(recent, after)
    if not tex.startswith("-"):
        is_fraction = tex.startswith(r"\frac")  # Nor may 2 times 1/3 read as a mixed number.
        is_compound = is_fraction or r"\times" in tex
        needs_brackets = is_compound and (is_base or bool(_DIVISION.search(recent)))
        needs_brackets |= is_fraction and _ends_in_a_factor(recent)
    elif not is_base and (sign := _SIGN.search(recent)):
        return f"{earlier}{_with_opposite(recent[: sign.start()], sign[1])}{{{tex[1:]}}}"
    else:
        needs_brackets = is_base or _ends_in_a_factor(recent)
    return f"{before}{{({tex})}}" if needs_brackets else f"{before}{{{tex}}}"


def _is_base(before: str, after: str) -> bool:
    """With -3 in the hole, {{ x }}^2 must not read as minus nine."""
    if _BARE_BRACE.search(before):
        after = after.lstrip().removeprefix("}")
    return bool(_BINDS_TIGHTER.match(after)) and not _SCRIPT.search(before)


def _with_opposite(before: str, sign: str) -> str:
    if sign == "+":
        return f"{before}-"
    return before if _NO_LEFT_SIDE.search(before) else f"{before}+"


def _ends_in_a_factor(before: str) -> bool:
    """With -3 in the hole, 2{{ x }} must not read as 2 minus 3."""
    before = before.rstrip()
    if not before.endswith("}"):
        return bool(_FACTOR.search(before))
    depth = 0
    for at in reversed(range(len(before))):
        depth += {"}": 1, "{": -1}.get(before[at], 0)
        if not depth:
            return not _AWAITS_A_GROUP.search(before[:at])  # as \frac{1} and \text{so} do
    return False
