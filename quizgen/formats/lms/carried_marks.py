"""The marks for working on from earlier right answers, written into each blank's own table."""

from __future__ import annotations

from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

from quizgen.grading.follow_ons import with_follow_ons
from quizgen.grading.marking import mark
from quizgen.grading.tables import look_up
from quizgen.items import decimals
from quizgen.items.blanks import NumberBlank, Outcome
from quizgen.items.item import Item


def with_carried_marks(item: Item) -> Item:
    """Full marks for a carried value, and what `mark` gives for a short rounding of it."""
    widened, changed = with_follow_ons(item), {}
    for index, blank in enumerate(widened.blanks):
        if isinstance(blank, NumberBlank) and blank.carry and blank.form != "count":
            rights = 1 + len(blank.also)
            rows = [_marked(item, index, blank, value) for value in _short_roundings(blank)]
            if earning := [row for row in rows if row.credit]:
                table = (*blank.table[:rights], *earning, *blank.table[rights:])
                changed[index] = replace(blank, table=table)
    return widened.with_blanks(changed) if changed else widened


def _short_roundings(blank: NumberBlank) -> list[Fraction]:
    """Those of the right replies, cut off or to two figures or more, that earn nothing yet."""
    asked, found = blank.precision.places, set()
    for low, high in blank.table[0].intervals:
        for end in (low, high):
            found.add(decimals.cut_off(end, asked))
            shorter = range(1 - decimals.magnitude(end), asked)
            found.update(decimals.rounded(end, places) for places in shorter)
    rows = ((value, look_up(blank.table, value)) for value in sorted(found))
    return [value for value, row in rows if not (row and row.credit)]


def _marked(item: Item, index: int, blank: NumberBlank, value: Fraction) -> Outcome:
    """What the value earns after the keys of the earlier blanks."""
    shift, sign = (2, "%") if blank.form == "percent" else (0, "")
    # Without the zeros at its end, as a student who rounds short writes it.
    typed = Decimal(decimals.fixed(value * 10**shift, blank.precision.places - shift)).normalize()
    reply = f"{typed:f}{sign}"
    later = [None] * (len(item.blanks) - index - 1)
    verdict = mark(item, [*item.key[:index], reply, *later]).blanks[index]
    return Outcome(((value, value),), verdict.credit, verdict.slip, verdict.message)
