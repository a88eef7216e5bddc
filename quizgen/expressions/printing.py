"""A value as it appears in a hole: in running text, or inside a formula."""

from __future__ import annotations

from fractions import Fraction

from quizgen.errors import QuizError
from quizgen.expressions.values import Quantity, Shown, Value, describe
from quizgen.items.decimals import natural
from quizgen.items.mathml import tex_text


def as_inline(value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | Fraction):
        return natural(value)
    if isinstance(value, Quantity | Shown):
        return value.text
    if type(value) is tuple:
        return ", ".join(map(as_inline, value))
    advice = "give its hole a line of its own" if isinstance(value, Value) else "name one entry"
    raise QuizError(f"{describe(value)} cannot be shown inside a line; {advice}")


def as_tex(value: object) -> str:
    if isinstance(value, Shown):
        return value.tex
    if type(value) is tuple:
        return ", ".join(map(as_tex, value))
    return tex_text(as_inline(value)) if isinstance(value, str | bool) else as_inline(value)
