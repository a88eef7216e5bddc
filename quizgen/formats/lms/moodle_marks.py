"""What each option and each range of numbers must be worth, for Moodle to mark as quizgen does."""

from __future__ import annotations

from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

from quizgen.formats.follow_ons import with_follow_ons
from quizgen.formats.lms import accepted_replies, number_limits
from quizgen.grading.marking import mark
from quizgen.grading.tables import FULL, NONE, look_up
from quizgen.items import decimals
from quizgen.items.blanks import ChoiceBlank, NumberBlank, Outcome
from quizgen.items.item import Item

_STORING_ERROR = Decimal("1e-13")  # More than a number's share that is lost in keeping 14 figures.


def option_credits(blank: ChoiceBlank) -> list[Fraction]:
    """Moodle adds these up. Without `partial`, one wrong tick cancels all the right ones."""
    rights = sum(option.right for option in blank.options)
    if not blank.multiple:
        return [FULL if option.right else NONE for option in blank.options]
    sharing = len(blank.options) - rights if blank.partial else 1
    return [FULL / rights if option.right else -FULL / sharing for option in blank.options]


def number_rows(blank: NumberBlank) -> list[accepted_replies.Row]:
    """The first row that holds a reply decides, as in the marking table."""
    asked, *others = accepted_replies.shifts(blank)
    if power := number_limits.moodle_power(blank):
        asked, others = asked + power, []
    rows = accepted_replies.key_and_right_rows(blank, asked)
    rows += [row for shift in others for row in accepted_replies.right_rows(blank, shift)]
    for outcome in blank.table:
        if outcome.credit != 1:
            for shift in [asked, *others] if outcome.credit else [asked]:
                rows += accepted_replies.outcome_rows(blank, outcome, shift)
    return list(map(_widened, rows)) if number_limits.is_too_long(blank) else rows


def _widened(row: accepted_replies.Row) -> accepted_replies.Row:
    """Moodle would otherwise round the key out of its own range."""
    margin = max(Decimal(row.margin), abs(Decimal(row.centre)) * _STORING_ERROR)
    return row._replace(margin=f"{margin:f}")


def with_carried_marks(item: Item) -> Item:
    """Full marks for a carried value, and what `mark` gives for a short rounding of it."""
    widened, changed = with_follow_ons(item), {}
    for index, blank in enumerate(widened.blanks):
        if isinstance(blank, NumberBlank) and blank.carry and blank.form != "count":
            rights = 1 + len(blank.also)
            rows = [_row_after_keys(item, index, blank, value) for value in _short_roundings(blank)]
            if earning := [row for row in rows if row.credit]:
                table = (*blank.table[:rights], *earning, *blank.table[rights:])
                changed[index] = replace(blank, table=table)
    return widened.with_blanks(changed)


def _short_roundings(blank: NumberBlank) -> list[Fraction]:
    """The right answers cut off, or rounded to fewer places, that the table gives nothing for."""
    asked, found = blank.precision.places, set()
    for low, high in blank.table[0].intervals:
        for end in (low, high):
            found.add(decimals.cut_off(end, asked))
            shorter = range(1 - decimals.magnitude(end), asked)
            found.update(decimals.rounded(end, places) for places in shorter)
    rows = ((value, look_up(blank.table, value)) for value in sorted(found))
    return [value for value, row in rows if not (row and row.credit)]


def _row_after_keys(item: Item, index: int, blank: NumberBlank, value: Fraction) -> Outcome:
    """What the value earns after the keys of the earlier blanks."""
    shift, sign = (2, "%") if blank.form == "percent" else (0, "")
    # Without the zeros at its end, as a student who rounds short writes it.
    typed = Decimal(decimals.fixed(value * 10**shift, blank.precision.places - shift)).normalize()
    reply = f"{typed:f}{sign}"
    later = [None] * (len(item.blanks) - index - 1)
    verdict = mark(item, [*item.key[:index], reply, *later]).blanks[index]
    return Outcome(((value, value),), verdict.credit, verdict.slip, verdict.message)
