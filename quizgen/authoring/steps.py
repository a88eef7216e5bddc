"""The steps on the way to an author's answer, which a student may round."""

from __future__ import annotations

from fractions import Fraction

from quizgen.errors import QuizError
from quizgen.expressions.arguments import number
from quizgen.expressions.expression import Expression
from quizgen.expressions.scope import Scope
from quizgen.expressions.values import Derivation, Undefined
from quizgen.grading.rounded_steps import ROUGH_PLACES, Results, results
from quizgen.items import decimals
from quizgen.items.decimals import Number


def rounded_results(answer: Expression, scope: Scope, places: int) -> Results:
    """Find the steps by working the answer out again.

    A rate or an earlier part is a step that the question expects to be rounded. So is any variable
    whose decimals never end, but nobody was asked to write that down, and it counts only as rough.
    """
    probe = scope.again({})
    known = set(probe.values)
    answer.value(probe)
    rates = tuple(probe.rates_used)
    variables = {
        name: decimals.as_noted(value, ROUGH_PLACES)
        for name, value in probe.values.items()
        if name not in known and type(value) is Fraction and decimals.exact_places(value) is None
        if name != answer.source
    }

    def worked(theirs: Scope) -> Number:
        try:
            return number(answer.value(theirs))
        except QuizError as error:  # A rounded step may be one that some function refuses.
            raise Undefined(error) from None

    def combine(values: tuple[Fraction, ...]) -> Number:
        return worked(scope.again(dict(zip(rates, values, strict=True))))

    found = results(Derivation(rates, combine), places) if rates else Results()
    if not variables or places <= ROUGH_PLACES:
        return found
    rough = scope.again({})
    rough.values.update(variables)
    try:
        return found._replace(rough=(*found.rough, worked(rough)))
    except Undefined:
        return found
