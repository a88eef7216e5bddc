"""The results of a right method whose steps were rounded, or read from a printed table."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from functools import cache, partial
from itertools import chain, product
from typing import NamedTuple

from quizgen.errors import QuizError
from quizgen.expressions.arguments import number
from quizgen.expressions.expression import Expression
from quizgen.expressions.scope import Evaluator, Scope
from quizgen.expressions.values import Derivation, EarlierAnswer, Rounding, Undefined
from quizgen.items import decimals
from quizgen.items.blanks import Precision
from quizgen.items.decimals import Number

ROUGH_PLACES = 2
NEAR_UNITS = 10  # in the last place asked for
_NEAR_SHARE = Fraction(1, 100)
_MOST_MIXED_INPUTS = 6
_MOST_FURTHER_PLACES = 12


class Results(NamedTuple):
    """`right` kept the places asked for in each step, and `rough` kept too few, but at least two.

    `lossy` rounded some step to a single figure, as with 0.01 for 0.014, and may be far off.
    `between` holds the ends of a run of rough results, and `apart` right ones that are far off.
    """

    right: tuple[Number, ...] = ()
    rough: tuple[Number, ...] = ()
    lossy: tuple[Number, ...] = ()
    between: tuple[Number, ...] = ()
    apart: tuple[Number, ...] = ()


class TableWay(NamedTuple):
    """One way of reading the printed tables: the draw as it then is, and the answer."""

    scope: Scope
    value: Number


def table_ways(answer: Expression, scope: Scope) -> list[TableWay]:
    """The answer in each way, in order. Where a table leaves it no value, it is exact."""
    found: list[TableWay] = []
    while not found or len(found) < max(way.scope.ways for way in found):
        theirs = scope.with_tables(len(found) + 1)
        try:
            value = theirs.read(answer.value(theirs))
        except (Undefined, QuizError):
            value = number(answer.value(scope))
        found.append(TableWay(theirs, value))
    return found


def merged(results: Iterable[Results]) -> Results:
    return Results(*(tuple(chain(*kind)) for kind in zip(*results, strict=True)))


def of_derivation(derivation: Derivation, places: int) -> Results:
    """A student who keeps a place or two more must not fare worse than one who does not."""
    combine = cache(derivation.combine)

    def worked(rounding: Rounding, mixed: bool = False) -> Iterator[Number]:
        steps = [(rounding(exact), exact) for exact in derivation.inputs]
        is_mixed = mixed and len(steps) <= _MOST_MIXED_INPUTS
        for inputs in product(*steps) if is_mixed else [tuple(step for step, _ in steps)]:
            with suppress(Undefined):
                yield combine(inputs)
        if derivation.also:
            yield from derivation.also(rounding)

    noted: set[Number] = set()  # the steps of every route

    def as_asked(step: Number) -> Fraction:
        noted.add(step)
        return decimals.as_noted(step, places)

    right = list(worked(as_asked, mixed=True))
    for kept in (places + 1, places + 2):
        right += worked(partial(decimals.as_noted, places=kept))
    rough: list[Number] = []
    for kept in range(ROUGH_PLACES, places):
        rough += worked(partial(decimals.as_noted, places=kept))
    lossy: list[Number] = []
    for kept in range(ROUGH_PLACES, max(places, ROUGH_PLACES) + 1):
        if any(decimals.rounded(x, kept) != decimals.as_noted(x, kept) for x in noted):
            exact, unit = combine(derivation.inputs), decimals.unit_in(places)
            for result in worked(partial(decimals.rounded, places=kept)):
                # One that is out in the last place alone has lost nothing by it.
                is_close = kept == places and exact - unit < result < exact + unit
                (right if is_close else lossy).append(result)
    return Results(tuple(right), tuple(rough), tuple(lossy))


def of_expression(answer: Expression, scope: Scope, precision: Precision) -> Results:
    """Find the steps by working the answer out again.

    A rate is a step that the question expects to be rounded. Any other value on the way may be
    rounded too, unless the author's own tolerance says how near is right.
    """
    probe = scope.again({})
    formulas = {name for name, each in scope.definitions.items() if isinstance(each, Expression)}
    worked_out = formulas - probe.values.keys()
    exact = number(answer.value(probe))
    rates = tuple(probe.rates_used)
    others = {
        name: number(value)
        for name, value in probe.values.items()
        if (name in answer.names and isinstance(value, EarlierAnswer) and not value.is_step)
        or (name in worked_out and type(value) is Fraction)
    }
    others.pop(answer.source, None)

    def combine(values: tuple[Fraction, ...]) -> Number:
        return _worked(answer, scope.again(dict(zip(rates, values, strict=True))))

    found = of_derivation(Derivation(rates, combine), precision.places) if rates else Results()
    are_short = all(value == decimals.rounded(value, ROUGH_PLACES) for value in others.values())
    if are_short or precision.tolerance is not None:
        return found
    return merged([found, _NamedSteps(answer, scope, others).results(exact, precision.places)])


def _worked(answer: Expression, scope: Scope) -> Number:
    try:
        return number(answer.value(scope))
    except QuizError as error:  # A rounded step may be one that some function refuses.
        raise Undefined(error) from None


class _NamedSteps:
    """The variables and earlier parts on the way to an answer, with their exact values."""

    def __init__(self, answer: Expression, scope: Scope, steps: Mapping[str, Number]) -> None:
        self._answer, self._scope = answer, scope
        self._steps = {name: value for name, value in steps.items() if type(value) is not int}
        # A number that the question prints in full is there to be copied, and not rounded.
        self._own = [
            name
            for name, value in self._steps.items()
            if name not in scope.shown or decimals.exact_places(value) is None
        ]
        worked_out = scope.definitions.keys() - scope.drawn.keys()
        self._later = {
            name: formula
            for name in self._own
            if isinstance(formula := scope.definitions.get(name), Expression)
            and worked_out.intersection(formula.names)
        }
        self._known: dict[tuple[object, ...], list[Number]] = {}

    def results(self, exact: Number, places: int) -> Results:
        """For each number of places from two up, until more of them make no difference.

        The places asked for, or more, are right while the result stays near.
        """
        asked, unit = max(places, ROUGH_PLACES), decimals.unit_in(places)
        limit = min(NEAR_UNITS * unit, max(unit, abs(Fraction(exact)) * _NEAR_SHARE))
        key, settled = decimals.rounded(exact, places), 0
        right: list[Number] = []
        rough: list[Number] = []
        lossy: list[Number] = []
        for kept in range(ROUGH_PLACES, asked + _MOST_FURTHER_PLACES):
            noted = partial(decimals.as_noted, places=kept)
            cut = partial(decimals.rounded, places=kept)
            own = self._routes(noted, singly=kept == asked)
            if kept < asked or any(not exact - limit < each < exact + limit for each in own):
                rough += right + own  # Fewer places must not earn more than these do.
                right = []
            else:
                right += own
            rough += (each for each in self._with(self._steps, noted) if each not in own)
            if any(cut(value) != noted(value) for value in self._steps.values()):
                for each in self._routes(cut):
                    is_near = kept >= asked and exact - limit < each < exact + limit
                    (right if is_near else lossy).append(each)
                lossy += (each for each in self._with(self._steps, cut) if each not in right)
            gives_key = all(decimals.rounded(each, places) == key for each in own)
            settled = settled + 1 if gives_key and kept >= asked else 0
            if settled == 2:  # Once may be luck, with two errors that cancel.
                break
        return Results(tuple(right), tuple(rough), tuple(lossy))

    def _routes(self, rounding: Rounding, singly: bool = False) -> list[Number]:
        found = [*self._with(self._own, rounding)]
        if self._later:
            found += self._in_turn(rounding)
        if singly and 1 < len(self._own) <= _MOST_MIXED_INPUTS:
            found += (each for name in self._own for each in self._with([name], rounding))
        return found

    def _with(self, names: Iterable[str], rounding: Rounding) -> list[Number]:
        """The result, if there is one, with each of these rounded from its exact value."""
        values = {name: rounding(self._steps[name]) for name in names}
        if (key := tuple(values.items())) not in self._known:
            self._known[key] = self._result(values, {})
        return self._known[key]

    def _in_turn(self, rounding: Rounding) -> list[Number]:
        """Each step is worked from the rounded ones before it, and then rounded itself."""

        def noting(formula: Evaluator) -> Evaluator:
            return lambda scope: rounding(number(formula(scope)))

        first = {name: rounding(self._steps[name]) for name in self._own if name not in self._later}
        return self._result(first, {name: noting(each) for name, each in self._later.items()})

    def _result(
        self, values: Mapping[str, Number], formulas: Mapping[str, Evaluator]
    ) -> list[Number]:
        theirs = self._scope.again({})
        theirs.values.update(values)
        theirs.definitions = {**theirs.definitions, **formulas}
        try:
            return [_worked(self._answer, theirs)]
        except Undefined:
            return []
