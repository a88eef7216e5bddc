"""The distinct variants of each template, from which an LMS picks one for each student."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator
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
    times = Counter(pick.template.id for pick in blueprint.picks)
    for pick in blueprint.picks:
        if asked := times.pop(pick.template.id, 0):
            yield _pool(pick, blueprint, export_seed(seed), most, asked)


def _pool(pick: Pick, blueprint: Blueprint, seed: Seed, most: int, asked: int) -> Pool:
    template, found = pick.template, dict[Hashable, Item]()
    draws = repeats = 0
    while len(found) < (most if template.varies else 1) and repeats < _MOST_REPEATS:
        draws += 1
        item = template.draw(seed, version=draws, settings=blueprint.settings).worth(pick.marks)
        is_new = found.setdefault(_identity(item), item) is item
        repeats = 0 if is_new else repeats + 1
    has_few = not template.varies or len(found) < draws
    return Pool(template.id, template.topic, list(found.values()), asked, has_few)


def _identity(item: Item) -> Hashable:
    """What the item asks and wants, whatever the order of its options."""
    return item.prompts, tuple((blank.label, blank.identity) for blank in item.blanks)
