"""A random value in plain terms, and the expression that draws it."""

from __future__ import annotations

import json
import re
from contextlib import suppress
from typing import NamedTuple

_RANGE = re.compile(r"(randint|uniform)\(([-\w.]+), ([-\w.]+)(?:, step=([\w.]+))?\)")
_PICK = re.compile(r"pick\((\[.*\])\)")
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?")
_DRAWS = {"whole": "randint", "decimal": "uniform"}


class Value(NamedTuple):
    """`way` is whole or decimal, from `low` to `high`; or else words or formula, in `typed`."""

    name: str = ""
    way: str = "whole"
    low: str = ""
    high: str = ""
    step: str = ""
    typed: str = ""

    @property
    def first_field(self) -> str:
        return "low" if self.way in _DRAWS else "typed"

    @property
    def is_complete(self) -> bool:
        return bool(self.low and self.high if self.way in _DRAWS else self.typed.strip(", "))

    @property
    def has_commas(self) -> bool:
        """Those of 1,5 or 1,000 would be read as further arguments."""
        ends = self.low, self.high, self.step if self.way == "decimal" else ""
        return self.way in _DRAWS and any("," in re.sub(r"\(.*\)", "", end) for end in ends)

    @property
    def expression(self) -> str:
        if self.way in _DRAWS:
            step = f", step={self.step}" if self.step and self.way == "decimal" else ""
            return f"{_DRAWS[self.way]}({self.low}, {self.high}{step})"
        if self.way != "words":
            return self.typed
        words = [word.strip() for word in self.typed.split(",") if word.strip()]
        if not all(map(_NUMBER.fullmatch, words)):
            words = [json.dumps(word, ensure_ascii=False) for word in words]
        return f"pick([{', '.join(words)}])"


def value_of(name: str, expression: str) -> Value:
    """The plainest terms that give this very expression."""
    plain = Value()
    if drawn := _RANGE.fullmatch(expression):
        way = "whole" if drawn[1] == "randint" else "decimal"
        plain = Value(name, way, drawn[2], drawn[3], drawn[4] or "")
    elif picked := _PICK.fullmatch(expression):
        with suppress(ValueError, RecursionError):
            plain = Value(
                name, "words", typed=", ".join(map(str, json.loads(picked[1], parse_float=str)))
            )
    is_same = plain.name and plain.expression == expression
    return plain if is_same else Value(name, "formula", typed=expression)
