"""The distinct variants of each template, from which an LMS picks one for each student."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator
from itertools import count
from typing import NamedTuple

from quizgen.authoring.drawing.template import Seed
from quizgen.exams.blueprint import Blueprint, Pick
from quizgen.expressions.stream import Stream
from quizgen.items.item import Item

# So many repeats in a row show that a template has no more variants to give.
_MOST_REPEATS = 25


class Pool(NamedTuple):
    """`asked` is how many times the exam sets this template.

    `has_few` says that it is fixed or gave a variant twice, so any other seed may give these too.
    """

    id: str
    topic: str
    variants: list[Item]
    asked: int
    has_few: bool


def export_seed(seed: Seed) -> str:
    """An export draws apart from a printed exam or a practice page that has the same seed."""
    return Stream(seed, "export").octets(16).hex()


def pools(blueprint: Blueprint, seed: Seed, most: int) -> Iterator[Pool]:
    asked = Counter(pick.template.id for pick in blueprint.picks)
    for pick in blueprint.picks:
        if times := asked.pop(pick.template.id, 0):
            variants, has_few = _variants(pick, blueprint, export_seed(seed), most)
            yield Pool(pick.template.id, pick.template.topic, variants, times, has_few)


def _variants(pick: Pick, blueprint: Blueprint, seed: Seed, most: int) -> tuple[list[Item], bool]:
    settings = blueprint.settings

    def drawn(version: int) -> Item:
        return pick.template.draw(seed, version=version, settings=settings).worth(pick.marks)

    if most == 1 or not pick.template.varies:
        return [drawn(1)], not pick.template.varies
    found: dict[object, Item] = {}
    repeats, has_few = 0, False
    for item in map(drawn, count(1)):
        repeats = 0 if found.setdefault(_identity(item), item) is item else repeats + 1
        has_few = has_few or repeats > 0
        if len(found) == most or repeats == _MOST_REPEATS:
            break
    return list(found.values()), has_few


def _identity(item: Item) -> Hashable:
    """What the item asks and wants, whatever the order of its options."""
    return item.prompts, tuple((blank.label, blank.identity) for blank in item.blanks)
