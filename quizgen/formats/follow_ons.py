"""Full marks for working on from earlier right answers, written into each blank's own table."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import islice
from math import ceil, floor

from quizgen.grading import carrying
from quizgen.grading.precision import as_asked, band
from quizgen.grading.tables import holds
from quizgen.items import decimals
from quizgen.items.blanks import NumberBlank
from quizgen.items.decimals import Number
from quizgen.items.item import Item

_MOST_RIGHT_REPLIES = 8


def with_follow_ons(item: Item) -> Item:
    """The item, with full marks for each answer that follows from earlier right, rounded ones.

    `mark` finds these from the student's own replies, which an LMS cannot do. The practice page
    shows each part's rounded key, and so needs them too.
    """
    blanks = {n: blank for n, blank in enumerate(item.blanks) if isinstance(blank, NumberBlank)}
    used = {n for blank in blanks.values() if blank.carry for _, n in blank.carry.uses}
    if all(blanks[n].form == "count" and not blanks[n].precision.tolerance for n in used):
        return item
    widened = dict(blanks)
    # As with a derived value, a student who keeps a place or two more must not fare worse.
    for more_places in range(3):
        earlier: dict[int, carrying.Earlier] = {}
        for index, blank in blanks.items():
            followed = list(carrying.results(blank, blank.carry, earlier) if blank.carry else ())
            widened[index] = _also_accepting(widened[index], followed)
            values = list(dict.fromkeys([blank.value, *followed]))
            typed = _typed(blank, values, more_places)
            # The rounded ones first: they are the likeliest, and only so many are tried.
            earlier[index] = carrying.Earlier(tuple(dict.fromkeys([*typed, *values])))
    return item.with_blanks(widened)


def _typed(blank: NumberBlank, values: list[Number], more_places: int) -> Iterator[Fraction]:
    """The rounded forms in which a student may have written these values down."""
    places, figures = blank.precision.places, blank.precision.figures
    kept = replace(
        blank.precision, places=places + more_places, figures=figures and figures + more_places
    )
    yield from (as_asked(value, kept) for value in values)
    if not more_places and blank.precision.tolerance is None:
        yield from islice(_right_replies(blank), _MOST_RIGHT_REPLIES)


def _right_replies(blank: NumberBlank) -> Iterator[Fraction]:
    """To the places asked. A tie has two, and a value derived from rounded ones may have more."""
    unit = decimals.unit_in(blank.precision.places)
    for low, high in blank.table[0].intervals:
        yield from (n * unit for n in range(ceil(low / unit), floor(high / unit) + 1))


def _also_accepting(blank: NumberBlank, values: list[Number]) -> NumberBlank:
    if blank.strict:
        return blank
    right, *others = blank.table
    for value in values:
        low, high = band(value, blank.form, blank.precision)
        if not (holds(right, low) and holds(right, value) and holds(right, high)):
            right = replace(right, intervals=(*right.intervals, (low, high)))
    return replace(blank, table=(right, *others))
