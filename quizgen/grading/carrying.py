"""Errors carried forward: an answer that follows from the student's own earlier replies."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import islice, product
from typing import NamedTuple

from quizgen.errors import QuizError
from quizgen.expressions.arguments import number
from quizgen.expressions.expression import Expression
from quizgen.expressions.functions import GENERAL
from quizgen.expressions.scope import Scope
from quizgen.expressions.values import Undefined
from quizgen.grading.precision import band, is_proportion
from quizgen.items.blanks import Carry, NumberBlank, Outcome
from quizgen.items.decimals import Number

_MOST_COMBINATIONS = 256


class Earlier(NamedTuple):
    """The values with which a student may have gone on from a blank, and their wrong reply."""

    values: tuple[Number, ...]
    wrong: Fraction | None = None


def in_range(blank: NumberBlank, value: Number) -> bool:
    if blank.form == "count":
        return value.denominator == 1 and (value >= 0 or blank.value < 0)
    return not is_proportion(blank.form) or 0 <= value <= 1


def went_on_from(
    blank: NumberBlank, meanings: Sequence[Fraction], outcome: Outcome | None
) -> Earlier:
    """`outcome` is the row that the reply met. A calculator may hold that row's exact value."""
    own = next((value for value in meanings if in_range(blank, value)), None)
    if own is None:
        return Earlier((blank.value,))
    if outcome is None:
        return Earlier((own,), wrong=own)
    if outcome.credit:
        return Earlier((own, blank.value))
    return Earlier((own, outcome.middle), wrong=own)


def results(blank: NumberBlank, carry: Carry, earlier: dict[int, Earlier]) -> Iterator[Number]:
    """Each defined, in-range answer that follows from the earlier values."""
    names = [name for name, _ in carry.uses]
    choices = (earlier[index].values for _, index in carry.uses)
    for values in islice(product(*choices), _MOST_COMBINATIONS):
        try:
            result = number(_formula(carry.formula)(Scope(dict(zip(names, values, strict=True)))))
        except (Undefined, QuizError):
            continue
        if in_range(blank, result):
            yield result


def follow(
    blank: NumberBlank, carry: Carry, earlier: dict[int, Earlier], reply: Fraction
) -> Number | None:
    """The result of the student's own values that this reply gives, if there is one."""
    wrongs = [wrong for _, index in carry.uses if (wrong := earlier[index].wrong) is not None]
    for result in results(blank, carry, earlier):
        low, high = band(result, blank.form, blank.precision)
        if low <= reply <= high and not any(low <= wrong <= high for wrong in wrongs):
            return result
    return None


@lru_cache(maxsize=1024)
def _formula(source: str) -> Expression:
    return Expression(source, GENERAL)
