"""The variants on a practice page, which must give away nothing of an exam built beside it."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import chain, islice, zip_longest

from quizgen.authoring.drawing.template import Seed, Template
from quizgen.errors import Faults
from quizgen.exams.blueprint import Blueprint
from quizgen.expressions.stream import Stream
from quizgen.items import plain
from quizgen.items.blanks import NumberBlank
from quizgen.items.document import figures
from quizgen.items.item import Item, Part

VARIANTS = 10
_DRAWS_A_VARIANT = 8
# A page that showed every variant but the exam's would point to that one. So it shows at most
# half of the others, and there must be a few.
_FEWEST_SPARE = 4


def variants(blueprint: Blueprint, seed: Seed, issued: Iterable[Item] = ()) -> list[list[Item]]:
    """Some variants for each of the blueprint's picks, none of them like an `issued` item.

    A template that is picked again may have none left. A pick that varies has its templates in
    turn.
    """
    taken: defaultdict[str, list[Item]] = defaultdict(list)
    for item in issued:
        taken[item.id].append(item)
    # The page's numbers say nothing about the exam's seed.
    own_seed = Stream(seed, "practice").octets(16).hex()
    faults, pools = Faults(), {}
    times = Counter(template for pick in blueprint.picks for template in pick.share)
    for template, picked in times.items():
        wanted = VARIANTS * picked
        drawn = (
            template.draw(own_seed, occurrence=n, settings=blueprint.settings)
            for n in range(_DRAWS_A_VARIANT * wanted if template.has_variants else 1)
        )
        with faults.gathered():
            pools[template] = (
                _safe_to_show(template, drawn, wanted, taken[template.id])
                if template.id in taken
                else list(islice(unlike(drawn, ()), wanted))
            )
    faults.raise_any()
    dealt: Counter[Template] = Counter()
    found = []
    for pick in blueprint.picks:
        each = [pools[template][dealt[template] :: times[template]] for template in pick.share]
        in_turn = filter(None, chain.from_iterable(zip_longest(*each)))
        found.append([item.worth(pick.marks) for item in islice(in_turn, max(VARIANTS, len(each)))])
        dealt.update(pick.share)
    return found


def _safe_to_show(
    template: Template, drawn: Iterator[Item], wanted: int, issued: Sequence[Item]
) -> list[Item]:
    spare = list(islice(unlike(drawn, issued), 2 * wanted))
    keys = [[_key(part) for part in item.parts] for item in (*spare, *issued)]
    if any(len(set(each)) == 1 for each in zip(*keys, strict=True)):
        cause = "has an answer that never changes"
    elif len(spare) < _FEWEST_SPARE:
        cause = "has too few variants besides those in the exam"
    else:
        return spare[: len(spare) // 2]
    raise template.where.error(
        f'"{template.id}" {cause}, so the practice page would give it away; '
        "vary it more, or build the page from other questions with --format practice"
    )


def unlike(items: Iterable[Item], others: Iterable[Item]) -> Iterator[Item]:
    """The items that differ from all of `others`, and from each other."""
    seen = {each for item in others for each in _fingerprints(item)}
    for item in items:
        if seen.isdisjoint(fingerprints := _fingerprints(item)):
            seen.update(fingerprints)
            yield item


def _fingerprints(item: Item) -> tuple[Hashable, Hashable]:
    """Two items that share either are the same question.

    The order of options and the way round of a table do not count, nor does a calculation's story.
    """
    is_calculation = any(isinstance(blank, NumberBlank) for blank in item.blanks)
    numbers = plain.numbers(item.prompts) if is_calculation else []
    asked = numbers or sorted(re.findall(r"\w+", plain.blocks(item.prompts)))
    pictures = (figure.picture for figure in figures(item.prompts))
    return item.variables, (*asked, *pictures, *map(_key, item.parts))


def _key(part: Part) -> Hashable:
    return frozenset((blank.label, blank.right_texts) for blank in part.blanks)
