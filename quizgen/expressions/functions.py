"""The general functions, which every template may call."""

from __future__ import annotations

import math
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction

from quizgen.errors import QuizError
from quizgen.expressions import arithmetic, lists, showing
from quizgen.expressions.arguments import listed, number, text, whole
from quizgen.expressions.arithmetic import irrational, promote_to_fraction
from quizgen.expressions.scope import Scope
from quizgen.expressions.values import Function, Shown, Undefined, from_float
from quizgen.items import decimals
from quizgen.items.decimals import Number
from quizgen.items.exact import over_one_scale

MOST_PLACES = 30


def _draw_in_steps(scope: Scope, low: int, high: int, step: int) -> int:
    if step <= 0:
        raise QuizError("step must be above 0")
    if high < low:
        raise Undefined("its upper limit is below its lower one")
    return low + step * scope.stream.below((high - low) // step + 1)


def randint(scope: Scope, a: object, b: object, step: object = 1) -> int:
    role = "each argument of randint()"
    return _draw_in_steps(scope, whole(a, role), whole(b, role), whole(step, role))


def uniform(scope: Scope, a: object, b: object, step: object = Fraction(1, 100)) -> Fraction:
    role = "each argument of uniform()"
    units, scale = over_one_scale([number(a, role), number(b, role), number(step, role)])
    return Fraction(_draw_in_steps(scope, *units), scale)


def sample(scope: Scope, values: object, k: object) -> tuple[object, ...]:
    entries = listed(values, "what is drawn from")
    count = whole(k, "k", least=0)
    if count > len(entries):
        raise QuizError(f"{count} cannot be drawn from a list of {len(entries)}")
    drawn = scope.stream.sample(entries, count)
    if int not in map(type, drawn):
        return tuple(drawn)
    fractions = [each for each in entries if type(each) is not int and arithmetic.is_fraction(each)]
    return tuple([promote_to_fraction(entry, fractions) for entry in drawn])


def pick(scope: Scope, values: object) -> object:
    return sample(scope, values, 1)[0]


def _places(places: object) -> int:
    return whole(places, "places", -MOST_PLACES, MOST_PLACES)


def round_(x: object, places: object = None) -> Number:
    value = number(x, "what is rounded")
    if places is None:
        return int(decimals.rounded(value, 0))
    result = decimals.rounded(value, _places(places))
    return int(result) if type(value) is int else result


def _numbers(scope: Scope, name: str, values: tuple[object, ...]) -> list[Number]:
    """The arguments of a function that takes either several numbers or one list."""
    if len(values) == 1:
        values = listed(values[0], f"a lone argument of {name}()")
    operand = scope.term if name in ("sum", "mean") else scope.operand
    role = f"each value in {name}()"
    return [operand(value, role) for value in values]


def _min_or_max(choose: Callable[[list[Number]], Number]) -> Function:
    def call(scope: Scope, *values: object) -> object:
        numbers = _numbers(scope, choose.__name__, values)
        if not numbers:
            raise QuizError(f"{choose.__name__}() needs at least one value")
        return promote_to_fraction(choose(numbers), numbers)

    return Function(call, scoped=True)


def sum_(scope: Scope, *values: object) -> Number:
    total: Number = 0
    for value in _numbers(scope, "sum", values):
        total = arithmetic.bounded(total + value)
    return total


def mean(scope: Scope, *values: object) -> Fraction:
    numbers = _numbers(scope, "mean", values)
    return arithmetic.divide(sum_(scope, tuple(numbers)), len(numbers))


def median(scope: Scope, *values: object) -> Fraction:
    numbers = sorted(_numbers(scope, "median", values), key=decimals.sort_key)
    return mean(scope, tuple(numbers[(len(numbers) - 1) // 2 : len(numbers) // 2 + 1]))


def _of_one_number(name: str, function: Callable[[Number], Number]) -> Function:
    def call(scope: Scope, x: object) -> Number:
        return function(scope.operand(x, f"the argument of {name}()"))

    return Function(call, scoped=True)


def _in_floats(function: Callable[[float], float], x: Number, figures: int = 12) -> Fraction:
    """Apply a function that Python has only for floats."""
    try:
        return from_float(function(float(x)), figures)
    except OverflowError:
        raise arithmetic.too_large() from None
    except ValueError:
        raise Undefined("it has no real value") from None


def _of_angle(function: Callable[[float], float], angle: Number) -> Fraction:
    value = _in_floats(function, angle)
    return Fraction(0) if abs(value) * 10**14 < abs(Fraction(angle)) else value  # sin(pi) is 0


def _tan(angle: Number) -> Fraction:
    if not _of_angle(math.cos, angle):
        raise Undefined("the tangent of a right angle is infinite")
    return _of_angle(math.tan, angle)


def log(x: object, base: object = None) -> Fraction:
    """A question file must give the base. A stored formula may hold log(x), which is ln(x)."""
    value = number(x, "the argument of log()")
    if base is None:
        return irrational(Decimal.ln, value)
    if (radix := number(base, "base")) <= 0:
        raise Undefined("its base is not above 0")
    return irrational(lambda top, bottom: top.ln() / bottom.ln(), value, radix)


def comb(n: object, k: object) -> int:
    return math.comb(whole(n, "n", 0, 1000), whole(k, "k", 0))


def fixed(x: object, places: object) -> Shown:
    value, kept = number(x, "x"), _places(places)
    return Shown(decimals.rounded(value, kept), decimals.fixed(value, kept))


def percent(x: object, places: object = None) -> Shown:
    hundredths = number(x, "x") * 100
    if places is None:
        exact = decimals.exact_places(hundredths)
        places = decimals.places_to_show(hundredths, 1) if exact is None or exact > 3 else exact
    shown = fixed(hundredths, places)
    return Shown(Fraction(shown.value, 100), f"{shown.text}%", rf"{shown.text}\%")


def sci(x: object, figures: object = 3) -> Shown:
    digits, power = decimals.scientific(number(x, "x"), whole(figures, "figures", 1, MOST_PLACES))
    return Shown(
        Fraction(digits) / decimals.unit_in(power),
        f"{digits} × 10{decimals.raised(power)}",
        rf"{digits} \times 10^{{{power}}}",
    )


def capital(words: object) -> str:
    given = text(words, "the argument of capital()")
    return given[:1].upper() + given[1:]


_OF_ONE_NUMBER: dict[str, Callable[[Number], Number]] = {
    "abs": lambda x: -x if x < 0 else x,
    "floor": math.floor,
    "ceil": math.ceil,
    "sqrt": arithmetic.sqrt,
    "exp": lambda x: irrational(Decimal.exp, x),
    "ln": lambda x: irrational(Decimal.ln, x),
    "log10": lambda x: irrational(Decimal.log10, x),
    "log2": lambda x: log(x, 2),
    "sin": lambda x: _of_angle(math.sin, x),
    "cos": lambda x: _of_angle(math.cos, x),
    "tan": _tan,
    "asin": lambda x: _in_floats(math.asin, x),
    "acos": lambda x: _in_floats(math.acos, x),
    "atan": lambda x: _in_floats(math.atan, x),
    "radians": lambda x: x * arithmetic.PI / 180,
    "degrees": lambda x: _in_floats(math.degrees, x, figures=10),
}

_RANDOM = randint, uniform, pick, sample

GENERAL: dict[str, Function] = {
    **lists.FUNCTIONS,
    **showing.FUNCTIONS,
    **{name: _of_one_number(name, function) for name, function in _OF_ONE_NUMBER.items()},
    **{f.__name__: Function(f, scoped=True) for f in (*_RANDOM, mean, median)},
    **{f.__name__: Function(f) for f in (log, comb)},
    **{f.__name__: Function(f) for f in (fixed, percent, sci, capital)},
    "factorial": Function(lambda n: math.factorial(whole(n, "n", 0, 250))),
    "round": Function(round_),
    "min": _min_or_max(min),
    "max": _min_or_max(max),
    "sum": Function(sum_, scoped=True),
    "lower": Function(lambda words: text(words, "the argument of lower()").lower()),
}
# These give the same value whenever they are called, and need no subject.
REPEATABLE = frozenset(GENERAL) - {function.__name__ for function in _RANDOM}
