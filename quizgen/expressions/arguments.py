"""Checks that a value is of the type that an operator or a function needs."""

from __future__ import annotations

from fractions import Fraction

from quizgen.errors import QuizError
from quizgen.expressions.values import Numeric, Shown, describe
from quizgen.items.decimals import Number, is_between, natural


def _refusal(role: str, wanted: str, value: object, advice: str = "") -> QuizError:
    return QuizError(f"{role} must be {wanted}, and this is {describe(value)}{advice}")


def number(value: object, role: str = "this") -> Number:
    if type(value) is int or type(value) is Fraction:
        return value
    if isinstance(value, Numeric):
        return value.value
    advice = "; to work on each entry, write [... for x in list]" if type(value) is tuple else ""
    raise _refusal(role, "a number", value, advice)


def whole(value: object, role: str, least: int | None = None, most: int | None = None) -> int:
    given = value if type(value) is int else number(value, role)
    if given.denominator != 1:
        raise QuizError(f"{role} must be a whole number, not {natural(given)}; use round()")
    if least is not None and given < least:
        raise QuizError(f"{role} must be at least {least}, not {given}")
    if most is not None and given > most:
        raise QuizError(f"{role} is too large; the limit is {most:,}")
    return int(given)


def proportion(value: object, role: str) -> Fraction:
    given = number(value, role)
    if not is_between(given, 0, 1):
        raise QuizError(f"{role} must lie from 0 to 1, not {natural(given)}; write 80% as 0.8")
    return given if type(given) is Fraction else Fraction(given)


def truth(value: object, role: str = "a condition") -> bool:
    if isinstance(value, bool):
        return value
    raise _refusal(role, "true or false, as from a > b", value)


def text(value: object, role: str) -> str:
    if isinstance(value, Shown):
        return value.text
    if isinstance(value, str) or type(value) is int:
        return str(value)
    raise _refusal(role, "text in quotes", value)


def listed(value: object, role: str) -> tuple[object, ...]:
    if type(value) is tuple:
        return value
    raise _refusal(role, "a list in square brackets", value)
