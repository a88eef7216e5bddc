"""Numbers that an LMS would mismark, being too small, too large or too long for it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from math import ceil

from quizgen.formats.lms import accepted_replies
from quizgen.formats.lms.html import PLAIN_NUMBER
from quizgen.items import decimals
from quizgen.items.blanks import NumberBlank, WordBlank
from quizgen.items.item import Item, Part
from quizgen.items.words import Words

# Moodle stores 14 figures and forgives an error in the last. Canvas stores a float.
MOST_FIGURES = 13
_LARGEST_POWER = 300
# Moodle's tolerance is never below 1e-28, which is a thousandth of this place.
_MOODLE_PLACES = 25
# Canvas reads less than 0.0001 as 0, and its iOS app drops a fifth decimal.
_CANVAS_PLACES = 4


def _right_numbers(blank: NumberBlank) -> Iterator[tuple[Fraction, int]]:
    """Each right value, with the decimal places to which it is asked for."""
    figures = blank.precision.figures
    for value in (blank.value, *blank.also):
        places = decimals.places_for_figures(value, figures) if figures else blank.precision.places
        yield value, places


def _finest_place(blank: NumberBlank) -> int:
    return max(places for _, places in _right_numbers(blank)) - accepted_replies.shifts(blank)[0]


def _power_for_size(blank: NumberBlank) -> int:
    size = decimals.magnitude(blank.value)
    return -size if size > _LARGEST_POWER else 0


def moodle_power(blank: NumberBlank) -> int:
    """The power of ten by which a student must multiply the answer before typing it."""
    excess = _finest_place(blank) - _MOODLE_PLACES
    return max(excess, -decimals.magnitude(blank.value)) if excess > 0 else _power_for_size(blank)


def canvas_power(blank: NumberBlank) -> int:
    """The same for Canvas, where a small number is scaled in steps of a thousand."""
    excess = _finest_place(blank) - _CANVAS_PLACES
    return 3 * ceil(excess / 3) if excess > 0 else _power_for_size(blank)


def scaling_instruction(power: int, words: Words) -> str:
    if not power:
        return ""
    factor = str(10**power) if 0 < power < 9 else f"10{decimals.raised(power)}"
    return words("Multiply your answer by {factor} and type the result.", factor=factor)


def is_too_long(blank: NumberBlank) -> bool:
    """Whether a right reply and a wrong one can agree in all the figures that an LMS compares."""
    if blank.precision.tolerance:
        low, high = blank.table[0].intervals[0]
        if (high - low) * 10**MOST_FIGURES >= abs(blank.value):
            return False
    return any(
        decimals.magnitude(value) + places >= MOST_FIGURES
        for value, places in _right_numbers(blank)
        if value
    )


def with_long_counts_as_text(item: Item, words: Words) -> Item:
    """Ask for a count such as 2 ** 64 as a word, which an LMS compares digit by digit."""
    return replace(item, parts=tuple(_as_text(part, words) for part in item.parts))


def _as_text(part: Part, words: Words) -> Part:
    blank = part.answer
    if not isinstance(blank, NumberBlank) or blank.form != "count":
        return part
    if blank.precision.tolerance or not is_too_long(blank):
        return part
    counts = (low for row in blank.table if row.credit == 1 for low, _ in row.intervals)
    spellings = (text for count in counts for text in accepted_replies.whole_spellings(count))
    instruction = f"{part.instruction} {words(PLAIN_NUMBER)}".strip()
    return replace(part, answer=WordBlank(tuple(spellings)), instruction=instruction)
