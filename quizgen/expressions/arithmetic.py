"""Exact arithmetic within limits. An int is a count; a Fraction never is, even when whole."""

from __future__ import annotations

import decimal
import math
import operator
from collections.abc import Callable, Iterable
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Any, TypeVar

from quizgen.errors import QuizError
from quizgen.expressions.values import Numeric, Undefined
from quizgen.items.decimals import Number

_Number = TypeVar("_Number", bound=Number)

MOST_DIGITS = 600
MOST_BITS = math.ceil(MOST_DIGITS * math.log2(10))
PI = Fraction("3.14159265358979323846264338328")

# Irrational results are worked to 40 figures and kept to 30, so that log(8, 2) is exactly 3.
_WORKING = decimal.Context(prec=40, Emax=MOST_DIGITS, Emin=-MOST_DIGITS)
_KEPT = decimal.Context(prec=30)
_HIGHEST_POWER = 10**12
# A long denominator may be that of an irrational, and a short one may be hidden by its noise.
_LONG, _SHORT, _NOISE = 10**20, 10**6, Fraction(1, 10**27)


def too_large() -> QuizError:
    return QuizError(f"this number is too large; the limit is {MOST_DIGITS} digits")


def bounded(value: Number) -> Number:
    """The value itself, unless it has too many digits."""
    top, bottom = value.as_integer_ratio()
    if top.bit_length() > MOST_BITS or bottom.bit_length() > MOST_BITS:
        raise too_large()
    return value


def _divisor(value: _Number) -> _Number:
    if not value:
        raise Undefined("it divides by zero")
    return value


def divide(top: Number, bottom: Number) -> Fraction:
    if type(top) is int and type(bottom) is int:
        return _of_counts(top, bottom)
    (a, b), (c, d) = top.as_integer_ratio(), bottom.as_integer_ratio()
    return Fraction(a * d, _divisor(b * c))


@lru_cache(maxsize=1 << 13)
def _of_counts(top: int, bottom: int) -> Fraction:
    return Fraction(top, _divisor(bottom))


def irrational(function: Callable[..., Decimal], *values: Number) -> Fraction:
    """Apply a function of Decimals, which give the same digits on every platform."""
    try:
        with decimal.localcontext(_WORKING):
            result = function(*(Decimal(v.numerator) / v.denominator for v in values))
    except decimal.Overflow:
        raise too_large() from None
    except decimal.DecimalException:
        raise Undefined("it has no real value") from None
    if not result.is_finite():
        raise Undefined("it has no real value")
    return Fraction(_KEPT.plus(result))


def sqrt(value: Number) -> Fraction:
    if value < 0:
        raise Undefined("it takes the square root of a negative number")
    top, bottom = math.isqrt(value.numerator), math.isqrt(value.denominator)
    is_exact = (top * top, bottom * bottom) == value.as_integer_ratio()
    return Fraction(top, bottom) if is_exact else irrational(Decimal.sqrt, value)


def power(base: Number, exponent: Number) -> Number:
    if exponent.denominator != 1:
        return irrational(operator.pow, base, exponent)
    if (_bits(base) - 1) * abs(exponent.numerator) > MOST_BITS:
        return _long_power(base, int(exponent))
    if type(base) is int and type(exponent) is int and exponent >= 0:
        return int(base**exponent)
    exact = Fraction(_divisor(base) if exponent < 0 else base) ** int(exponent)
    return exact if _bits(exact) <= MOST_BITS else _long_power(base, int(exponent))


def _bits(value: Number) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())


def _long_power(base: Number, exponent: int) -> Fraction:
    """One with too many digits to be exact. Near 1, its distance from 1 keeps the figures."""
    if base.denominator == 1 or abs(exponent) > _HIGHEST_POWER:
        raise too_large()
    try:
        with decimal.localcontext(_WORKING, prec=MOST_DIGITS) as context:
            context.traps[decimal.Subnormal] = True
            result = (Decimal(base.numerator) / base.denominator) ** exponent
            start = 1 if round(result) == 1 else 0
            return start + Fraction(_KEPT.plus(result - start))
    except decimal.DecimalException:
        raise too_large() from None


def _without_noise(value: Number) -> Number:
    """The simple fraction that the value equals but for its last figures, if there is one."""
    short = Fraction(value).limit_denominator(_SHORT)
    return short if abs(short - value) <= abs(short) * _NOISE else value


def _cancelling(operation: Callable[[Any, Any], Number]) -> Callable[[Any, Any], Number]:
    """Irrationals that cancel give an exact result: sqrt(2)^2 is 2, and not a hair above it."""

    def operate(a: Number, b: Number) -> Number:
        result = operation(a, b)
        if result.denominator < _LONG:
            return result
        # What was all but short already, such as 1 - 0.5^100, is exact and must stay so.
        is_irrational = (x.denominator > _LONG and _without_noise(x) == x for x in (a, b))
        return _without_noise(result) if any(is_irrational) else result

    return operate


OPERATIONS: dict[str, Callable[[Any, Any], Number]] = {
    "Add": operator.add,
    "Sub": operator.sub,
    "Mult": _cancelling(operator.mul),
    "Div": _cancelling(divide),
    "FloorDiv": lambda top, bottom: top // _divisor(bottom),
    "Mod": lambda top, bottom: top % _divisor(bottom),
    "Pow": _cancelling(power),
}


def is_fraction(value: object) -> bool:
    """Whether it is a number but not a count."""
    return type(value.value if isinstance(value, Numeric) else value) is Fraction


def promote_to_fraction(chosen: object, candidates: Iterable[object]) -> object:
    """Keep a value's type from depending on the draw: 2 picked from [2, 2.5] is not a count."""
    if type(chosen) is int and any(map(is_fraction, candidates)):
        return Fraction(chosen)
    return chosen
