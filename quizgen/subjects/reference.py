"""What each function does, for authors. The words are in reference.toml, and the rest is code."""

from __future__ import annotations

import inspect
import tomllib
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import NamedTuple

from quizgen.expressions.values import Function
from quizgen.items.decimals import natural
from quizgen.subjects import FUNCTIONS

_OTHERS = "Others"


class Described(NamedTuple):
    name: str
    signature: str
    about: str
    example: str


@cache
def functions() -> dict[str, list[Described]]:
    """Every function, under its heading. One that has no entry is told by its docstring."""
    written = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    named = {name for group in written.values() for name in group}
    written[_OTHERS] = {
        name: (inspect.getdoc(function.call) or "", f"{name}()")
        for name, function in FUNCTIONS.items()
        if name not in named
    }
    return {
        heading: [
            Described(name, f"{name}({_parameters(FUNCTIONS[name])})", *words)
            for name, words in group.items()
        ]
        for heading, group in written.items()
        if group
    }


def _parameters(function: Function) -> str:
    parameters = list(inspect.signature(function.call).parameters.values())
    return ", ".join(map(_parameter, parameters[1:] if function.scoped else parameters))


def _parameter(parameter: inspect.Parameter) -> str:
    if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
        return f"{parameter.name}…"
    match parameter.default:
        case parameter.empty:
            return parameter.name
        case bool(flag):
            return f"{parameter.name}={str(flag).lower()}"
        case int() | Fraction() as number:
            return f"{parameter.name}={natural(number)}"
        case str(text):
            return f'{parameter.name}="{text}"'
    return f"{parameter.name}="
