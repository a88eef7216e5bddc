"""The rows of another program's numerical question as the keys of a number."""

from __future__ import annotations

from decimal import Context, Decimal
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from quizgen.formats.lms.asked_number import AskedNumber
from quizgen.grading import precision
from quizgen.grading.tables import without_lead
from quizgen.importers.conversion.escaping import without_holes
from quizgen.importers.conversion.text import TextConverter, without_unprintable
from quizgen.importers.imported_question import Answer, ImportedQuestion, LeftOut
from quizgen.items import decimals
from quizgen.items.blanks import Precision
from quizgen.items.numerals import read_number
from quizgen.items.reply_rules import Unreadable

_MOST_PLACES = 20
_DIGITS = Context(prec=400)

# The right numbers, and the keys that say how close a reply must be.
_Form: TypeAlias = tuple[list[Fraction], dict[str, object]]


class _Row(NamedTuple):
    value: Fraction
    margin: Fraction
    answer: Answer

    def covers(self, other: _Row) -> bool:
        return abs(other.value - self.value) + other.margin <= self.margin

    def touches(self, other: _Row) -> bool:
        return abs(other.value - self.value) <= self.margin + other.margin


def _number(text: str) -> Fraction:
    try:
        return read_number(text).value
    except Unreadable as advice:
        raise LeftOut(f'"{text}" is not clear as a number. {advice}') from None


def _as_text(value: Fraction) -> str:
    number = _DIGITS.divide(Decimal(value.numerator), value.denominator).normalize(_DIGITS)
    return f"{number:f}" if -10 < number.adjusted() < 16 else f"{number:e}".replace("+", "")


def _places(value: Fraction) -> int:
    """The decimal places that write it in full."""
    return max(0, -int(Decimal(_as_text(value)).as_tuple().exponent))


def number_keys(part: ImportedQuestion, texts: TextConverter) -> dict[str, object]:
    """`part` is the question of `texts`, or one of its gaps."""
    question, unit = texts.question, without_holes(without_unprintable(part.unit, part))
    answers, asked = part.answers, part.asked_number
    factor = decimals.unit_in(asked.power)
    rows = [
        _Row(_number(a.text.source) * factor, abs(_number(a.margin or "0")) * factor, a)
        for a in answers
        if a.text.source != "*"
    ]
    rights = [row for row in rows if row.answer.percent >= 100]
    if not rights or any(a.text.source == "*" and a.percent >= 100 for a in answers):
        raise LeftOut("it has no one number that earns full marks")
    if any(a.feedback.source and (a.percent >= 100 or a.text.source == "*") for a in answers):
        question.note_change("its feedback for the right number, or for any other, is left out")
    is_percent = unit == "%" and all(0 <= row.value <= 100 for row in rights)
    scale = 100 if is_percent else 1
    as_exported = _as_strict(rights, asked) or _as_rounded(rights, asked, scale, question)
    values, form = as_exported or _with_tolerance(rights)
    others = [row for row in rows if row.answer.percent < 100]
    if form.keys() & {"decimals", "sigfigs"}:  # These bring their own rows for rounding.
        others = [row for row in others if row.margin]
    if any(row.answer.percent > 0 for row in others):
        question.note_change("numbers that earned part marks now earn none")
    near = [row for row in others if any(abs(row.value - each) < row.margin for each in values)]
    if any(row.answer.feedback.source for row in near):
        question.note_change("its feedback for a nearly right number is left out")
    slips = [
        {"value": _as_text(row.value / scale), "say": without_lead(say)}
        for row in others
        if row not in near and (say := texts.line(row.answer.feedback))
    ]
    form |= {"percent": "true"} if is_percent else {"unit": unit}
    answer, *also = (_as_text(value / scale) for value in values)
    return {"answer": answer, "also": also, **form, "slips": slips}


def _as_strict(rights: list[_Row], asked: AskedNumber) -> _Form | None:
    if not asked.strict or any(row.margin for row in rights):
        return None
    form: dict[str, object] = {"strict": "true"}
    if asked.figures:
        form["sigfigs"] = str(asked.figures)
    elif asked.places is not None:
        form["decimals"] = str(asked.places)
    return [row.value for row in rights], form


def _merged(rows: list[_Row]) -> list[_Row]:
    """One row for each run of rows that touch, in the order in which they were given."""
    runs: list[list[_Row]] = []
    for row in sorted(rows, key=lambda row: row.value - row.margin):
        if runs and any(row.touches(other) for other in runs[-1]):
            runs[-1].append(row)
        else:
            runs.append([row])
    merged = []
    for run in sorted(runs, key=lambda run: min(map(rows.index, run))):
        low, high = run[0].value - run[0].margin, max(row.value + row.margin for row in run)
        merged.append(_Row((low + high) / 2, (high - low) / 2, run[0].answer))
    return merged


def _with_tolerance(rights: list[_Row]) -> _Form:
    """Values and one tolerance that take in just the right rows."""
    ranges = _merged(rights)
    values, first = [row.value for row in ranges], ranges[0]
    if not any(row.margin for row in ranges):
        # The answer sets the places that are asked for, and those must serve for all.
        values.sort(key=_places, reverse=True)
        return values, {"tolerance": "0"} if _places(values[0]) else {}
    if all(row.margin == first.margin for row in ranges):
        return values, {"tolerance": _as_text(first.margin)}
    if all(values) and len({row.margin / abs(row.value) for row in ranges}) == 1:
        return values, {"tolerance": f"{_as_text(100 * first.margin / abs(first.value))}%"}
    raise LeftOut("it has several separate ranges of right numbers, with different tolerances")


def _places_asked(key: _Row, band: _Row, asked: AskedNumber) -> int:
    """Moodle stores 0.800 as 0.8, so without export's own note the band tells the places."""
    if asked.figures:
        return decimals.places_for_figures(band.value, asked.figures)
    if asked.places is not None:
        return asked.places
    text = key.answer.text.source.lower()
    digits, _, power = text.partition("e")
    written = len(digits.partition(".")[2]) - (int(power) if power.strip("+-").isdecimal() else 0)
    if power and digits.endswith(".0"):  # PHP writes 1e-19 as 1.0E-19.
        written -= 1
    banded = -decimals.magnitude(2 * band.margin)
    if decimals.rounded(band.value, banded) != key.value:
        return written
    if banded < 0 and key.value != band.value:  # In 12000, the zeros may not count.
        return banded
    return max(banded, written) if 2 * band.margin == decimals.unit_in(banded) else written


def _recentred_band(key: _Row, band: _Row) -> _Row | None:
    """For a key that is a power of ten, whose band is shorter below it. Otherwise None."""
    places = -decimals.magnitude(2 * band.margin) - 1
    figures, half = decimals.magnitude(key.value) + 1 + places, decimals.unit_in(places) / 2
    if figures < 1 or abs(key.value) != decimals.unit_in(-decimals.magnitude(key.value)):
        return None
    value = band.value + (band.margin - half) * (1 if key.value > 0 else -1)
    ends = band.value - band.margin, band.value + band.margin
    fits = precision.band(value, "number", Precision(places, figures)) == ends
    return _Row(value, half, band.answer) if fits else None


def _as_rounded(
    rights: list[_Row], asked: AskedNumber, scale: int, question: ImportedQuestion
) -> _Form | None:
    """Read the rows as export writes them: a rounded key, then a band around the exact value."""
    if len(rights) < 2 or rights[0].margin or not rights[1].margin:
        return None
    key, band, *more = rights
    if not band.covers(key):
        return None
    factor = 100 if scale == 1 else Fraction(1, 100)
    rescaled = _Row(band.value * factor, band.margin * factor, band.answer)
    lopsided = _recentred_band(key, band)
    band = lopsided or band
    places = _places_asked(key, band, asked)
    form: dict[str, object] = {"decimals": str(places)}
    in_figures = asked == AskedNumber() and "significant figure" in question.text.source
    if in_figures and question.kind == "cloze" and 0 <= places <= _MOST_PLACES:
        question.note_change("its gaps now ask for decimal places, to the same precision")
    elif asked.figures or in_figures or lopsided or not 0 <= places <= _MOST_PLACES:
        form = {"sigfigs": str(asked.figures or decimals.magnitude(key.value) + 1 + places)}
    if 2 * band.margin != decimals.unit_in(places) or (not places and band.value == key.value):
        form["tolerance"] = _as_text(band.margin)
    repeats = (
        n for n, row in enumerate(more) if row.margin == rescaled.margin and row.touches(rescaled)
    )
    if (first := next(repeats, None)) is not None:
        more = more[:first]  # The same rows again, as a percentage or as a proportion.
        form |= {"proportion": "true"} if scale == 1 and 0 <= band.value <= 1 else {}
    own, *apart = _merged([band, *more])
    if not band.covers(own):
        reach = abs(own.value - band.value) + own.margin
        tolerance = decimals.cut_off(reach, places + 1) + decimals.unit_in(places + 1)
        form["tolerance"] = _as_text(tolerance)
        question.note_change(f"its right range is now within {form['tolerance']} of the answer")
    is_by_figures = "sigfigs" in form and "tolerance" not in form
    if not is_by_figures and any(row.margin != band.margin for row in apart):
        question.note_change("its further right numbers now have the tolerance of the first")
    return [band.value, *(row.value for row in apart)], form
