"""A blank's printed label, such as 1, 3b or 4a.2."""

from __future__ import annotations

from collections.abc import Iterable
from string import ascii_lowercase


def in_printed_order(labels: Iterable[str]) -> list[str]:
    """Each once. 2 comes before 10, and 4a.2 before 4a.10."""

    def position(label: str) -> tuple[int, str, int]:
        part, _, gap = label.partition(".")
        return int(part.rstrip(ascii_lowercase)), part, int(gap or 0)

    return sorted(set(labels), key=position)
