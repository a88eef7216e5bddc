"""The steps on the way to an author's answer, which a student may round."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction

from quizgen.errors import QuizError
from quizgen.expressions.arguments import number
from quizgen.expressions.expression import Expression
from quizgen.expressions.scope import Scope
from quizgen.expressions.values import Derivation, EarlierAnswer, Undefined
from quizgen.grading.rounded_steps import ROUGH_PLACES, Results, results
from quizgen.items import decimals
from quizgen.items.decimals import Number


def rounded_results(answer: Expression, scope: Scope, places: int) -> Results:
    """Find the steps by working the answer out again.

    A rate is a step that the question expects to be rounded. Any other value on the way may be
    rounded too, but that counts only as rough.
    """
    probe = scope.again({})
    known = set(probe.values)
    answer.value(probe)
    rates = tuple(probe.rates_used)
    others = {
        name: number(value)
        for name, value in probe.values.items()
        if (name in answer.names and isinstance(value, EarlierAnswer) and not value.is_step)
        or (name not in known and type(value) is Fraction and _is_worked_out(name, scope))
    }
    others.pop(answer.source, None)

    def worked(theirs: Scope) -> Number:
        try:
            return number(answer.value(theirs))
        except QuizError as error:  # A rounded step may be one that some function refuses.
            raise Undefined(error) from None

    def combine(values: tuple[Fraction, ...]) -> Number:
        return worked(scope.again(dict(zip(rates, values, strict=True))))

    found = results(Derivation(rates, combine), places) if rates else Results()
    if all(value == decimals.rounded(value, ROUGH_PLACES) for value in others.values()):
        return found

    def roughly(rounding: Callable[[Number, int], Fraction]) -> tuple[Number, ...]:
        theirs = scope.again({})
        for name, value in others.items():
            theirs.values[name] = value if type(value) is int else rounding(value, ROUGH_PLACES)
        try:
            return (worked(theirs),)
        except Undefined:
            return ()

    rough, lossy = roughly(decimals.as_noted), roughly(decimals.rounded)
    return Results(found.right, found.rough + rough, found.lossy + lossy)


def _is_worked_out(name: str, scope: Scope) -> bool:
    return isinstance(scope.definitions.get(name), Expression)
