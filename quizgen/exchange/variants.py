"""The distinct variants of each template, from which an LMS picks one for each student."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from quizgen.authoring.template import Seed
from quizgen.exams.blueprint import Blueprint, Pick
from quizgen.items.blanks import Blank, ChoiceBlank, WrittenBlank
from quizgen.items.item import Item

# So many repeats in a row show that a template has no more variants to give.
_REPEATS_IF_RANDOM, _REPEATS_IF_FIXED = 25, 5


@dataclass(slots=True)
class Variant:
    """An item, and what its repeats showed about the order of its options, by blank.

    Pinned options stay last, so a blank whose last option moves may be shuffled freely.
    """

    item: Item
    reordered: set[int]
    free: set[int]

    def compare(self, repeat: Item) -> None:
        for n, (first, again) in enumerate(zip(self.item.blanks, repeat.blanks, strict=True)):
            if isinstance(first, ChoiceBlank) and isinstance(again, ChoiceBlank):
                if first.options != again.options:
                    self.reordered.add(n)
                if first.options[-1].text != again.options[-1].text:
                    self.free.add(n)


class Pool(NamedTuple):
    """`asked` is how many times the exam sets this template."""

    id: str
    topic: str
    variants: list[Variant]
    asked: int


def pools(blueprint: Blueprint, seed: Seed, most: int) -> Iterator[Pool]:
    asked = Counter(pick.template.id for pick in blueprint.picks)
    for pick in blueprint.picks:
        if times := asked.pop(pick.template.id, 0):
            variants = _variants(pick, blueprint, seed, most)
            yield Pool(pick.template.id, pick.template.topic, variants, times)


def _variants(pick: Pick, blueprint: Blueprint, seed: Seed, most: int) -> list[Variant]:
    found: dict[object, Variant] = {}
    repeats, settings = 0, blueprint.settings
    for version in count(1):
        item = pick.template.draw(seed, version=version, settings=settings).worth(pick.marks)
        essence = _essence(item)
        if first := found.get(essence):
            first.compare(item)
            repeats += 1
        elif len(found) < most:
            found[essence], repeats = Variant(item, set(), set()), 0
        else:
            break
        if not item.variables and len(found) == 1:
            if repeats == _REPEATS_IF_FIXED:
                break
        elif repeats == _REPEATS_IF_RANDOM or len(found) == most:
            break
    return list(found.values())


def _essence(item: Item) -> object:
    """What the item asks, whatever the order of its options. A matching table holds that order."""
    texts = tuple(
        part.text[:-1] if part.in_table and isinstance(part.blanks[0], ChoiceBlank) else part.text
        for part in item.parts
    )
    return item.text, texts, tuple(map(_answer, item.blanks))


def _answer(blank: Blank) -> object:
    if isinstance(blank, ChoiceBlank):
        return blank.label, frozenset((option.text, option.right) for option in blank.options)
    return blank.rubric if isinstance(blank, WrittenBlank) else blank.key
