"""Which slips an item can reveal, and which a student keeps making."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from quizgen.grading.marking import Verdict
from quizgen.items.blanks import Blank, ChoiceBlank, NumberBlank
from quizgen.items.item import Item

# A slip's heat rises by one with each question in which it is made, and falls by one with each
# in which it was possible and avoided.
REPEATED, _HOTTEST = 2, 4
_UNNAMED = re.compile(r"slip-\d+|= .*")


def slip_name(item: Item, slip: str) -> str:
    """One question's unnamed slip is not another's, even if they go by the same formula."""
    return f"{item.id} {slip}" if _UNNAMED.fullmatch(slip) else slip


def _carried(item: Item, blank: Blank) -> set[str]:
    names = []
    if isinstance(blank, NumberBlank):
        names = [row.slip for row in blank.table]
    elif isinstance(blank, ChoiceBlank):
        names = [option.slip for option in blank.options]
    return {slip_name(item, name) for name in names if name}


def revealed_by(item: Item) -> frozenset[str]:
    """The slips that some reply to this item would be recognised as."""
    return frozenset(name for blank in item.blanks for name in _carried(item, blank))


def heat_after(heat: Mapping[str, int], item: Item, verdicts: Sequence[Verdict]) -> dict[str, int]:
    """The new heat of each slip that these verdicts say something about."""
    right = [b for b, v in zip(item.blanks, verdicts, strict=True) if v.status == "right"]
    avoided = {name for blank in right for name in _carried(item, blank) if heat.get(name)}
    made = {slip_name(item, verdict.slip) for verdict in verdicts if verdict.slip}
    cooled = {name: heat[name] - 1 for name in avoided}
    return cooled | {name: min(heat.get(name, 0) + 1, _HOTTEST) for name in made}
