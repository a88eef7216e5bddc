"""Which slips an item can reveal, and which a student keeps making."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from quizgen.grading.marking import Verdict
from quizgen.grading.tables import ROUNDING, SLIP_LEAD
from quizgen.items.item import Item
from quizgen.subjects import SLIPS

# A slip's heat rises by one with each question in which it is made, and falls by one with each
# in which it was possible and avoided.
REPEATED, _HOTTEST = 2, 4
_UNNAMED = re.compile(r"slip-\d+|= .*")


def slip_name(item: Item, slip: str) -> str:
    """One question's unnamed slip is not another's, even if they go by the same formula."""
    return f"{item.id} {slip}" if _UNNAMED.fullmatch(slip) else slip


def slip_title(name: str, feedback: str = "") -> str:
    """For a student: a subject's slip by its plain name, and an author's in the author's words."""
    if name in SLIPS:
        return SLIPS[name].title
    if name == ROUNDING:
        return "not rounded as asked"
    return " ".join(feedback.removeprefix(SLIP_LEAD).split()).removesuffix(".")


def revealed_by(item: Item) -> frozenset[str]:
    """The slips that some reply to this item would be recognised as."""
    return frozenset(slip_name(item, slip) for blank in item.blanks for slip in blank.slips)


def heat_after(heat: Mapping[str, int], item: Item, verdicts: Sequence[Verdict]) -> dict[str, int]:
    """The new heat of each slip that these verdicts say something about."""
    right = [b for b, v in zip(item.blanks, verdicts, strict=True) if v.status == "right"]
    avoided = {slip_name(item, slip) for blank in right for slip in blank.slips}
    made = {slip_name(item, verdict.slip) for verdict in verdicts if verdict.slip}
    cooled = {name: heat[name] - 1 for name in avoided if heat.get(name)}
    return cooled | {name: min(heat.get(name, 0) + 1, _HOTTEST) for name in made}
