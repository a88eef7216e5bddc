"""How precisely a number is asked for, how its key is written, and what counts as equal to it."""

from __future__ import annotations

from fractions import Fraction

from quizgen.items import decimals
from quizgen.items.blanks import Form, Interval, Precision
from quizgen.items.decimals import Number
from quizgen.items.words import ENGLISH, Words

DEFAULT_PLACES = DEFAULT_FIGURES = 3
_POWERS_IN_PLACES = range(-6, 7)  # of ten; a key past them is asked for in figures
_FINEST_PLACES = 12
_IN_UNIT = "Give your answer in {unit}."


def is_proportion(form: Form) -> bool:
    return form in ("proportion", "percent")


def _shift(form: Form) -> int:
    """The places by which the printed number differs from the value."""
    return 2 if form == "percent" else 0


def choose(
    value: Number,
    form: Form,
    places: int | None = None,
    figures: int | None = None,
    tolerance: Fraction | None = None,
    relative: bool = False,
) -> Precision:
    """The precision to ask for. `places` and an absolute `tolerance` are in the printed unit."""
    if tolerance is not None and not relative:
        tolerance /= 10 ** _shift(form)
    is_default = form == "number" and places is None and figures is None and tolerance is None
    if is_default and decimals.magnitude(value) not in _POWERS_IN_PLACES:
        figures = DEFAULT_FIGURES
    if figures is not None:
        return Precision(decimals.places_for_figures(value, figures), figures, tolerance, relative)
    if places is not None:
        return Precision(places + _shift(form), None, tolerance, relative)
    if form == "count":
        return Precision(0, None, tolerance, relative)
    places = decimals.places_to_show(value, DEFAULT_PLACES, is_proportion(form))
    if tolerance is not None:
        # The key itself must be within the tolerance.
        allowed = abs(tolerance * value) if relative else tolerance
        finer = range(places, places + _FINEST_PLACES + 1)
        within = (n for n in finer if abs(decimals.rounded(value, n) - value) <= allowed)
        places = next(within, places)  # No decimal gives 2/3 exactly, so the usual places serve.
    return Precision(places, None, tolerance, relative)


def _places_for(value: Number, precision: Precision) -> int:
    if precision.figures:
        return decimals.places_for_figures(value, precision.figures)
    return precision.places


def as_asked(value: Number, precision: Precision) -> Fraction:
    """Any value, rounded as the question asks."""
    return decimals.rounded(value, _places_for(value, precision))


def band(value: Number, form: Form, precision: Precision) -> Interval:
    """The replies that count as this value."""
    places = _places_for(value, precision)
    if precision.tolerance is not None:
        margin = abs(precision.tolerance * (value if precision.relative else 1))
        margin = max(margin, abs(decimals.rounded(value, places) - value))
    elif form == "count":
        count = Fraction(value)
        return count, count
    elif precision.figures and value:
        return _band_of_figures(value, places, precision.figures)
    elif places >= 0:
        # The common case, in integers: Fraction arithmetic is most of the cost of a draw.
        scale = 2 * 10**places
        top, bottom = value.as_integer_ratio()
        top *= scale
        return Fraction(top - bottom, bottom * scale), Fraction(top + bottom, bottom * scale)
    else:
        margin = decimals.unit_in(places) / 2
    return value - margin, value + margin


def _band_of_figures(value: Number, places: int, figures: int) -> Interval:
    """Below a power of ten the last figure is a place finer: 950 is not 1000 to two figures."""
    size, half = abs(Fraction(value)), decimals.unit_in(places) / 2
    power_of_ten = decimals.unit_in(places + 1 - figures)
    low, high = max(size - half, min(size, power_of_ten) - half / 10), size + half
    return (low, high) if value > 0 else (-high, -low)


def instruction(form: Form, precision: Precision, unit: str, words: Words, chosen: bool) -> str:
    """The sentence that asks for this precision and unit. `chosen` means the author's places."""
    asked = _precision_sentence(form, precision, unit, words, chosen)
    if not unit:
        return asked
    in_unit = words(_IN_UNIT, unit=unit)
    is_english = asked == _precision_sentence(form, precision, unit, ENGLISH, chosen)
    if asked and is_english and words(_IN_UNIT) == _IN_UNIT:
        return f"{in_unit.removesuffix('.')},{asked.removeprefix('Give your answer')}"
    return f"{asked} {in_unit}".strip()  # A teacher's own words are whole sentences.


def _precision_sentence(
    form: Form, precision: Precision, unit: str, words: Words, chosen: bool
) -> str:
    lead = "Give your answer as a percentage, to" if form == "percent" else "Give your answer to"
    places = precision.places - _shift(form)
    if precision.figures == 1:
        asked = words(f"{lead} 1 significant figure.")
    elif precision.figures:
        asked = words(f"{lead} {{figures}} significant figures.", figures=precision.figures)
    # Of a percentage, "within 2%" would be taken for two points.
    elif precision.tolerance and not chosen and not (precision.relative and form == "percent"):
        scale = 100 if precision.relative or form == "percent" else 1
        within = decimals.natural(precision.tolerance * scale) + ("%" if precision.relative else "")
        asked = words(f"{lead} within {{tolerance}}.", tolerance=f"±{within}")
    elif form == "count":
        asked = "" if unit else words("Give your answer as a whole number.")
    elif places == 0:
        asked = words(f"{lead} the nearest whole number.")
    elif places == 1:
        asked = words(f"{lead} 1 decimal place.")
    else:
        asked = words(f"{lead} {{places}} decimal places.", places=places)
    return asked
