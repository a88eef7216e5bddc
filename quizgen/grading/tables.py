"""The marking table of a number: every rule about its value, written out as intervals."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from quizgen.grading.precision import as_asked, band, is_proportion
from quizgen.grading.rounded_steps import NEAR_UNITS, ROUGH_PLACES, Results
from quizgen.items import decimals
from quizgen.items.blanks import Form, Interval, NumberBlank, Outcome, Precision, written
from quizgen.items.decimals import Number
from quizgen.items.document import Inlines
from quizgen.items.reply_rules import MESSAGES

FULL, HALF, NONE = Fraction(1), Fraction(1, 2), Fraction(0)
ROUNDING = "rounding"
SLIP_LEAD = "Your answer matches a known slip. "  # before an author's own words
SLIP_LEADS = SLIP_LEAD, "You may have made this slip: "  # Stored exams may hold the second.
NO_SLIP = "This does not follow from the figures given. Work the answer out before you choose."

# Below this, 1 could be 1% or everything, so a bare number is read only in the form asked for.
_EITHER_FORM_FROM = Fraction(2, 100)
_ROUNDED_EARLY = "You may have rounded your steps too early; keep more places until the end."


class WordedSlip(NamedTuple):
    """A wrong value, and what to tell the student who gives it."""

    name: str
    value: Number
    feedback: Inlines


def without_lead(feedback: str) -> str:
    for lead in SLIP_LEADS:
        feedback = feedback.removeprefix(lead)
    return feedback


def number_blank(
    value: Number,
    form: Form,
    precision: Precision,
    steps: Results = Results(),  # noqa: B008 (immutable)
    also: Sequence[Number] = (),
    strict: bool = False,
    unit: str = "",
) -> NumberBlank:
    """The rows that earn marks. `with_slips` adds those that only explain."""
    if strict:
        keys = (as_asked(each, precision) for each in (value, *also))
        table = [Outcome(((key, key),), FULL) for key in keys]
    else:
        right = _unguessable(steps.right, form, precision)
        if form == "count":  # What lies between two counts follows from no method.
            own = tuple(band(each, form, precision) for each in dict.fromkeys((value, *right)))
        else:
            own = (_spanning([value, *right], form, precision),)
        others = (*also, *_unguessable(steps.apart, form, precision))
        table = [Outcome(own, FULL), *(Outcome((band(v, form, precision),), FULL) for v in others)]
        if _is_rounded(form, precision):
            table += _half_rows((value, *also), form, precision, table)
            table += _early_rounding_rows(value, steps, form, precision)
    return NumberBlank(
        form,
        Fraction(value),
        written(value, form, precision),
        precision,
        tuple(table),
        either_form=is_proportion(form) and value >= _EITHER_FORM_FROM and not strict,
        unit=unit,
        also=tuple(map(Fraction, also)),
        strict=strict,
    )


def with_slips(blank: NumberBlank, slips: Iterable[WordedSlip]) -> NumberBlank:
    """Of two slips with one value, the first is used."""
    rows, seen, precision = [], set(), blank.precision
    is_rounded = _is_rounded(blank.form, precision)
    for slip in slips:
        ratio = as_asked(slip.value, precision).as_integer_ratio()  # A Fraction is slow to hash.
        if ratio in seen:
            continue
        seen.add(ratio)
        # Students who slip often round short as well, most of them to two figures.
        intervals: tuple[Interval, ...] = (band(slip.value, blank.form, precision),)
        short: tuple[Fraction, ...] = ()
        if is_rounded and (fewer := _shorter_places(slip.value, precision)):
            shortest = decimals.rounded(slip.value, fewer[0])
            if shortest.as_integer_ratio() != ratio:
                intervals, short = (*intervals, (shortest, shortest)), (shortest,)
        rows.append(Outcome(intervals, NONE, slip.name, slip.feedback, short))
    if is_rounded and not blank.strict:
        cut = [decimals.cut_off(blank.value, n) for n in _shorter_places(blank.value, precision)]
        rows += _points(cut, NONE, "cut_off", blank.form, [*blank.table, *rows], are_short=True)
    return replace(blank, table=(*blank.table, *rows)) if rows else blank


def reach(blank: NumberBlank) -> Interval:
    """No value outside this earns anything in the form asked for, however it is rounded."""
    lows, highs = zip(*_earning(blank), strict=True)
    low, high = min(lows, key=decimals.sort_key), max(highs, key=decimals.sort_key)
    second_figure = 1 - decimals.magnitude(high if low.numerator >= 0 else max(-low, high))
    margin = decimals.from_units(2, min(second_figure, blank.precision.places))
    return low - margin, high + margin


def earns_marks(blank: NumberBlank, value: Number) -> bool:
    """Whether this result earns anything, typed in full or to the places asked."""
    shown = as_asked(value, blank.precision)
    typed = [value, shown]
    if blank.either_form:
        typed.append(shown * 100 if blank.form == "percent" else shown / 100)
    return _any_earns(blank, typed)


def earns_marks_if_short(blank: NumberBlank, value: Number) -> bool:
    return _any_earns(blank, _shortened(value, blank))


def _earning(blank: NumberBlank) -> list[Interval]:
    return [interval for row in blank.table if row.credit for interval in row.intervals]


def _any_earns(blank: NumberBlank, values: Sequence[Number]) -> bool:
    for low, high in _earning(blank):
        for value in values:
            if decimals.is_between(value, low, high):
                return True
    return False


def holds(outcome: Outcome, value: Number, is_short: bool = True) -> bool:
    """`is_short` says that the reply has fewer places than were asked for, or that it may have."""
    for low, high in outcome.intervals:
        if decimals.is_between(value, low, high):
            return is_short or value not in outcome.short
    return False


def look_up(table: Iterable[Outcome], value: Number, is_short: bool = True) -> Outcome | None:
    for outcome in table:
        if holds(outcome, value, is_short):
            return outcome
    return None


def _is_rounded(form: Form, precision: Precision) -> bool:
    return form != "count" and precision.tolerance is None


def _is_guessable(value: Number, form: Form) -> bool:
    return not value or (is_proportion(form) and value == 1)


def _unguessable(results: Iterable[Number], form: Form, precision: Precision) -> list[Number]:
    """Without those that round to 0, or to a proportion of 1, which anyone could guess."""
    return [each for each in results if not _is_guessable(as_asked(each, precision), form)]


def _spanning(values: Sequence[Number], form: Form, precision: Precision) -> Interval:
    """One interval, so that no reply between two right ones is wrong."""
    if len(values) == 1:
        return band(values[0], form, precision)
    lowest, highest = decimals.extremes(values)
    return band(lowest, form, precision)[0], band(highest, form, precision)[1]


def _shorter_places(value: Number, precision: Precision) -> range:
    """The places, fewer than were asked for, at which the value keeps two figures."""
    fewest = 1 - decimals.magnitude(value)
    return range(fewest if precision.figures else max(fewest, 0), precision.places)


def _shortened(value: Number, blank: NumberBlank) -> list[Fraction]:
    if not _is_rounded(blank.form, blank.precision):
        return []
    return [decimals.rounded(value, places) for places in _shorter_places(value, blank.precision)]


def _half_rows(
    keys: Sequence[Number], form: Form, precision: Precision, table: list[Outcome]
) -> list[Outcome]:
    figures = precision.figures
    cut = [
        decimals.cut_off(
            key, figures - 1 - decimals.magnitude(key) if figures else precision.places
        )
        for key in keys
    ]
    rows = _points(cut, HALF, "cut_off", form, table)
    short = [decimals.rounded(key, n) for key in keys for n in _shorter_places(key, precision)]
    return rows + _points(short, HALF, "too_short", form, [*table, *rows], are_short=True)


def _early_rounding_rows(
    value: Number, steps: Results, form: Form, precision: Precision
) -> list[Outcome]:
    if not (steps.rough or steps.lossy or steps.between):
        return []
    rough, lossy = (
        _unguessable((each for each in results if each != value), form, precision)
        for results in (steps.rough, steps.lossy)
    )
    # What lies between is as near, and most often comes of rounding only some of the steps.
    margin = NEAR_UNITS * decimals.unit_in(precision.places)
    near = value - margin, value + margin
    close = [result for result in rough if decimals.is_between(result, *near)]
    close += steps.between
    intervals = [_spanning([value, *close], form, precision)] if close else []
    intervals += [band(result, form, precision) for result in rough + lossy if result not in close]
    shortened = (
        decimals.rounded(result, places)
        for result in (*rough, *lossy, *steps.between)
        for places in _shorter_places(result, precision)
        if places == ROUGH_PLACES
    )
    row = Outcome(tuple(dict.fromkeys(intervals)), HALF, ROUNDING, (_ROUNDED_EARLY,))
    short = tuple({v: None for v in shortened if not (holds(row, v) or _is_guessable(v, form))})
    row = replace(row, intervals=(*row.intervals, *zip(short, short, strict=True)), short=short)
    return [row] if intervals else []


def _points(
    values: list[Fraction],
    credit: Fraction,
    message: str,
    form: Form,
    table: list[Outcome],
    are_short: bool = False,
) -> list[Outcome]:
    """A row for those of these roundings that the table does not hold yet."""
    new: tuple[Fraction, ...] = ()
    for value in values:
        if not (look_up(table, value) or _is_guessable(value, form) or value in new):
            new += (value,)
    points, short = tuple(zip(new, new, strict=True)), new if are_short else ()
    return [Outcome(points, credit, ROUNDING, (MESSAGES[message],), short)] if new else []
