"""Changing a drawn item's blanks, as a correction or a wider marking table does."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from itertools import count

from quizgen.items.blanks import Blank
from quizgen.items.item import Item


def with_blanks(item: Item, blanks: Mapping[int, Blank]) -> Item:
    """The item with some blanks replaced. They are counted through all its parts."""
    index = count()
    parts = (
        replace(part, blanks=tuple(blanks.get(next(index), blank) for blank in part.blanks))
        for part in item.parts
    )
    return replace(item, parts=tuple(parts))
