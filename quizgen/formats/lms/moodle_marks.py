"""What each option and each range of numbers must be worth, for Moodle to mark as quizgen does."""

from __future__ import annotations

from decimal import Decimal
from fractions import Fraction

from quizgen.formats.lms import accepted_replies, number_limits
from quizgen.grading.tables import FULL, NONE
from quizgen.items.blanks import ChoiceBlank, NumberBlank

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
        if outcome.credit < 1:
            for shift in [asked, *others] if outcome.credit else [asked]:
                rows += accepted_replies.rows(blank, outcome, shift)
    return list(map(_widened, rows)) if number_limits.is_too_long(blank) else rows


def _widened(row: accepted_replies.Row) -> accepted_replies.Row:
    """Moodle would otherwise round the key out of its own range."""
    margin = max(Decimal(row.margin), abs(Decimal(row.centre)) * _STORING_ERROR)
    return row._replace(margin=f"{margin:f}")
