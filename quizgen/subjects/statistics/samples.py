"""Random samples, rounded as they are printed. No float is used, so every platform agrees."""

from __future__ import annotations

import math
import struct
from collections.abc import Sequence
from fractions import Fraction

from quizgen.errors import QuizError
from quizgen.expressions.arguments import number, truth, whole
from quizgen.expressions.arithmetic import bounded, divide, sqrt
from quizgen.expressions.scope import Scope
from quizgen.expressions.values import Function, Shown, Undefined
from quizgen.items import decimals
from quizgen.items.decimals import Number
from quizgen.subjects.statistics.columns import Column, column

LARGEST_SAMPLE = 2000
MOST_PLACES = 10

# The sum of 48 uniform 16-bit numbers is normal to within 0.001 in any probability.
_ADDENDS = struct.Struct(">48H")
_CENTRE, _DEVIATION = 24 * (2**16 - 1), 2**17

Sample = tuple[int | Shown, ...]


def _noise(scope: Scope, n: int) -> Column:
    """Normal whole numbers, with mean 0 and standard deviation _DEVIATION."""
    whole(n, "the size of a sample", 1, LARGEST_SAMPLE)
    octets = scope.stream.octets(n * _ADDENDS.size)
    return Column(sum(addends) - _CENTRE for addends in _ADDENDS.iter_unpack(octets))


def _combined(constant: Number, terms: Sequence[tuple[Number, Column]], places: object) -> Sample:
    """The constant plus each weight times its list, rounded."""
    kept = whole(places, "places", -MOST_PLACES, MOST_PLACES)
    weights = [bounded(Fraction(weight, each.scale)) for weight, each in terms]
    bottom = math.lcm(constant.denominator, *(weight.denominator for weight in weights))
    tops = [int(constant * bottom)] * terms[0][1].n
    for weight, (_, each) in zip(weights, terms, strict=True):
        factor = int(weight * bottom)
        tops = [top + factor * unit for top, unit in zip(tops, each.units, strict=True)]
    values = [decimals.rounded_quotient(top, bottom, kept) for top in tops]
    bounded(max(map(abs, tops)) * 10 ** max(kept, 0) // bottom)
    if kept <= 0:
        return tuple(map(int, values))
    return tuple(Shown(value, decimals.fixed(value, kept)) for value in values)


def _sd(sd: object) -> Number:
    if (value := number(sd, "sd")) < 0:
        raise Undefined("sd is below 0")
    return value


def normal_sample(
    scope: Scope,
    n: object,
    mean: object = 0,
    sd: object = 1,
    places: object = 1,
    exact: object = False,
) -> Sample:
    """With `exact`, the sample itself has that mean and deviation, before it is rounded."""
    noise, centre = _noise(scope, whole(n, "n")), number(mean, "mean")
    if not truth(exact, "exact"):
        return _combined(centre, [(Fraction(_sd(sd), _DEVIATION), noise)], places)
    weight = _sd(sd) * sqrt(divide(noise.n - 1, noise.squares))
    return _combined(centre - weight * noise.mean, [(weight, noise)], places)


def correlated_sample(
    scope: Scope, x: object, r: object, mean: object = 0, sd: object = 1, places: object = 1
) -> Sample:
    """Before it is rounded, it has exactly this correlation with x, this mean and deviation."""
    given, wanted = column(x, "x of correlated_sample()"), number(r, "r")
    if not -1 <= wanted <= 1:
        raise QuizError(f"r must lie from -1 to 1, not {decimals.natural(wanted)}")
    if given.n < 3 or not given.squares:
        raise Undefined("x needs at least three values, not all the same")
    noise, spread = _noise(scope, given.n), (given.n - 1) * _sd(sd) ** 2
    # What x explains of the noise by chance is taken out of it.
    shared = given.products(noise)
    chance = shared / given.squares
    of_noise = sqrt(divide((1 - wanted**2) * spread, noise.squares - chance * shared))
    of_x = wanted * sqrt(spread / given.squares) - of_noise * chance
    constant = number(mean, "mean") - of_x * given.mean - of_noise * noise.mean
    return _combined(constant, [(of_x, given), (of_noise, noise)], places)


def line_sample(
    scope: Scope, x: object, intercept: object, slope: object, sd: object = 1, places: object = 1
) -> Sample:
    """A line's height at each x, plus a normal error."""
    given = column(x, "x of line_sample()")
    errors = Fraction(_sd(sd), _DEVIATION), _noise(scope, given.n)
    terms = [(number(slope, "slope"), given), errors]
    return _combined(number(intercept, "intercept"), terms, places)


FUNCTIONS = {
    function.__name__: Function(function, scoped=True)
    for function in (normal_sample, correlated_sample, line_sample)
}
