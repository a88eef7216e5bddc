"""A limit on open brackets in LaTeX: math-core takes twice as long for each unclosed one."""

from __future__ import annotations

import re
import unicodedata

from quizgen.errors import QuizError

MOST_OPEN = 12

_TOKEN = re.compile(r"\\(?:left|right|[Bb]igg?)\b *(?:\\[a-zA-Z]+|\\?.)|\\[a-zA-Z]+|\\?.", re.S)
_SHAPES = "angle|Angle|floor|ceil|[vV]ert|bra(?:ck|ce|cket)|paren|group|moustache"
_OPENS = re.compile(rf"\\(?:\{{|l{{1,2}}(?:{_SHAPES})|[ul]lcorner)")
_CLOSES = re.compile(rf"\\(?:\}}|r{{1,2}}(?:{_SHAPES})|[ul]rcorner)")
_MAY_OPEN = re.compile(r"[(\[]|\\[lu{]|[^\x00-\x7f]")
_DEFINES = re.compile(r"\\(?:def|let|(?:re|)newcommand|providecommand)\b")


def check_brackets(tex: str) -> None:
    if len(_MAY_OPEN.findall(tex)) <= MOST_OPEN and not _DEFINES.search(tex):
        return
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
