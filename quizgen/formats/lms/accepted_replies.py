"""What a blank accepts, spelled out for an LMS that only compares plain numbers and strings."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from quizgen.grading.precision import as_asked, band
from quizgen.grading.tables import FULL
from quizgen.items import decimals
from quizgen.items.blanks import NumberBlank, Outcome, WordBlank
from quizgen.items.blanks.word_blank import is_accepted
from quizgen.items.decimals import Number
from quizgen.items.document import Inlines

_SPARE_PLACES = 6


class Row(NamedTuple):
    """Replies within `margin` of `centre`. Both are decimals that can be written in full."""

    centre: str
    margin: str
    credit: Fraction
    feedback: Inlines = ()


def shifts(blank: NumberBlank) -> list[int]:
    """The powers of ten from the value to a right reply, the form asked for first."""
    forms = [2, 0] if blank.form == "percent" else [0, 2]
    return forms if blank.either_form else forms[:1]


def right_rows(blank: NumberBlank, shift: int) -> Iterator[Row]:
    """The band round the exact value comes first, because import reads the value from it."""
    intervals = [each for row in blank.table if row.credit == 1 for each in row.intervals]
    own = band(blank.value, blank.form, blank.precision)
    if own != intervals[0] and any(low <= own[0] and own[1] <= high for low, high in intervals):
        intervals = [own, *(each for each in intervals if each != own)]
    return outcome_rows(blank, Outcome(tuple(intervals), FULL), shift)


def key_and_right_rows(blank: NumberBlank, shift: int) -> list[Row]:
    """An LMS shows its first right row as the answer, so that row is the key itself."""
    value = as_asked(blank.value, blank.precision) * decimals.unit_in(-shift)
    key = Row(decimals.fixed(value, blank.precision.places - shift), "0", FULL)
    first, *others = right_rows(blank, shift)
    is_key = first.margin == "0" and Decimal(first.centre) == Decimal(key.centre)
    return [key, *others] if is_key else [key, first, *others]


def outcome_rows(blank: NumberBlank, outcome: Outcome, shift: int) -> Iterator[Row]:
    """A row for each interval. In integers, as Fractions would be most of an export's cost."""
    for low, high in outcome.intervals:
        places, figures = blank.precision.places, blank.precision.figures
        if figures:  # A number far smaller than the key has its figures in finer places.
            places = max(places, decimals.places_for_figures(high, figures))
        places = max(places, shift, 0) + _SPARE_PLACES
        (a, b), (c, d) = low.as_integer_ratio(), high.as_integer_ratio()
        scale, bottom, lower, upper = 10**places, 2 * b * d, a * d, c * b
        centre = (2 * (lower + upper) * scale + bottom) // (2 * bottom)
        margin, remainder = divmod((upper - lower) * scale, bottom)
        if remainder:  # One of the edges may be a reply that people give, and must stay inside.
            margin += 2
        written = _decimal(centre, places - shift), _decimal(margin, places - shift)
        yield Row(*written, outcome.credit, outcome.feedback)


def _decimal(units: int, places: int) -> str:
    digits = str(abs(units)).rjust(places + 1, "0")
    text = f"{digits[:-places]}.{digits[-places:]}".rstrip("0").rstrip(".")
    return f"-{text}" if units < 0 else text


def whole_spellings(value: Number) -> list[str]:
    """A count, for an LMS that compares it as a string."""
    grouped = f"{int(value):,}"
    return list(dict.fromkeys([str(value), f"{value}.0", grouped, grouped.replace(",", " ")]))


def spellings(blank: WordBlank) -> list[str]:
    """An LMS ignores case alone, so the likely spacings and punctuation are listed."""
    found = list(blank.accept)
    found += [unicodedata.normalize("NFKC", word).replace("−", "-") for word in found]
    found += [word.replace(old, new) for word in found for old, new in ("'’", "’'")]
    found += [word.replace(old, new) for word in found for old, new in ("- ", " -")]
    found += ["".join(word.split()) for word in found]
    found += [f"{word}." for word in found if word[-1:].isalpha() or word.endswith(")")]
    return [s for s in dict.fromkeys(found) if is_accepted(blank, s)]
