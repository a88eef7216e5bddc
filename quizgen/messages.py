"""Small pieces of what is said in the terminal."""

from __future__ import annotations

import re
from collections.abc import Iterable

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """Names and replies come from files, and must not drive the terminal."""
    return _CONTROL.sub("?", text)


def counted(count: int, thing: str) -> str:
    """Such as "1 paper" or "1,200 papers"."""
    return f"{count:,} {thing}{'s' * (count != 1)}"


def first_few(names: Iterable[str], most: int) -> str:
    """Such as "a, b and 3 more"."""
    listed = list(names)
    return ", ".join(listed[:most]) + (f" and {len(listed) - most} more" if listed[most:] else "")


def headed(heading: str, lines: Iterable[str], most: int | None = None) -> list[str]:
    """An indented list under its heading, or nothing if it is empty."""
    listed = list(lines)
    if most and listed[most:]:
        listed[most:] = [f"and {len(listed) - most} more"]
    return [f"{heading}:", *(f"  {line}" for line in listed)] if listed else []
