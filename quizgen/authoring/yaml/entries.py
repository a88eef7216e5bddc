"""A YAML list cut into its entries by their dashes, so that a fault in one hides no other."""

from __future__ import annotations

import re
from contextlib import suppress
from typing import NamedTuple

import yaml

_FIRST_DASH = re.compile(r"(?:[ \t]*(?:#.*)?\n|---[ \t]*\n)*( *)-\s")


class Entry(NamedTuple):
    """`text` starts at character `start` of the file, on `line`, with the comments above it."""

    text: str
    start: int = 0
    line: int = 1

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def lines(self) -> range:
        return range(self.line, self.line + len(self.text.removesuffix("\n").split("\n")))

    @property
    def has_anchors(self) -> bool:
        """Whether it shares a value with another entry, and so cannot be read alone."""
        with suppress(yaml.YAMLError):
            tokens = yaml.scan(self.text, yaml.CBaseLoader)
            return any(isinstance(each, yaml.AnchorToken | yaml.AliasToken) for each in tokens)
        return False


def margin(text: str) -> str | None:
    """The space before the list's dashes, or None if the text is no such list."""
    first = _FIRST_DASH.match(text)
    return first[1] if first else None


def split(text: str) -> list[Entry]:
    """The empty lines between entries belong to none, nor does a comment that stands apart."""
    if (space := margin(text)) is None:
        return []
    heads = re.finditer(rf"(?m)^(?:{space}#.*\n)*{space}-(?=\s|\Z)", text)
    starts = [head.start() for head in heads]
    entries, line, counted = [], 1, 0
    for start, end in zip(starts, [*starts[1:], len(text)], strict=True):
        line, counted = line + text.count("\n", counted, start), start
        lines = text[start:end].split("\n")
        kept = len(lines)
        while not lines[kept - 1].strip() or lines[kept - 1].startswith(f"{space}#"):
            kept -= 1
        length = len("\n".join(lines[:kept])) + 1
        entries.append(Entry(text[start : start + length], start, line))
    return entries
