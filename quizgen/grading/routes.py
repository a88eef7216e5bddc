"""What the results of a subject's honest routes earn, when their steps are rounded."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction

from quizgen.expressions.spans import (
    FIGURES,
    FarRoutes,
    Note,
    Routes,
    Span,
    at_least,
    exactly,
    hull,
    results,
    to_figures,
    to_places,
)
from quizgen.expressions.values import Undefined
from quizgen.grading.precision import is_proportion
from quizgen.grading.rounded_steps import ROUGH_PLACES, Results
from quizgen.items import decimals
from quizgen.items.blanks import Form
from quizgen.items.decimals import Number

# How far from the key a run of replies may reach: a share of it, or else units in the last place.
_FULL_REACH = 0.03, 5
_HALF_REACH = 0.05, 20
_KEPT_PLACES = 3  # beyond those asked for; all platforms agree on them
_HABITS = 3  # of figures and of places, each one finer than the last


def of_routes(
    routes: Routes, keys: Sequence[Number], form: Form, places: int, far: FarRoutes | None
) -> Results:
    """Near the key, every mix of roundings counts. Far from it, only a route's own result does.

    `keys` are the exact value, and then any that printed tables give.
    """
    with suppress(OverflowError):
        return _Window(routes, keys, form, places).results(far)
    return Results()


class _Window:
    def __init__(self, routes: Routes, keys: Sequence[Number], form: Form, places: int) -> None:
        self._routes, self._form, self._places = routes, form, places
        self._key, self._keys = float(keys[0]), hull(keys)
        self._kept = max(places, ROUGH_PLACES)

    def results(self, far: FarRoutes | None) -> Results:
        fine = rough = self._reached(at_least(self._kept))
        if self._places > ROUGH_PLACES:
            rough = self._reached(at_least(ROUGH_PLACES, keeps_figures=False))
        right, half = self._near(fine, *_FULL_REACH), self._near(rough, *_HALF_REACH)
        apart = lossy = self._exact()
        if self._places >= ROUGH_PLACES and right.ends != fine.ends:
            apart = self._own_results(exactly(self._places), outside=right)
        if far and right.ends != fine.ends:
            apart += self._outside(right, self._far_results(far))
        if self._places == ROUGH_PLACES or (rough is not fine and half.ends != rough.ends):
            lossy = self._own_results(exactly(ROUGH_PLACES, keeps_figures=False), outside=half)
        between = self._exact(*half.ends) if half.ends != right.ends else ()
        return Results(self._exact(*right.ends), (), lossy, between, apart)

    def _reached(self, note: Note) -> Span:
        return hull([self._key, *results(self._routes, note)])

    def _own_results(self, note: Note, outside: Span) -> tuple[Fraction, ...]:
        ends = (end for each in results(self._routes, note) for end in each.ends)
        return self._outside(outside, ends)

    def _far_results(self, far: FarRoutes) -> Iterator[float]:
        """A student who keeps a figure or two more must not fare worse than one who does not."""
        figures = [to_figures(FIGURES + more) for more in range(_HABITS)]
        places = [to_places(self._kept + more) for more in range(_HABITS)]
        for steps in (*figures, *places, float):
            for summaries in {steps, figures[0], places[0], float}:
                with suppress(ArithmeticError, ValueError, Undefined):  # beyond the range of floats
                    yield from far(steps, summaries)

    def _outside(self, near: Span, values: Iterable[float]) -> tuple[Fraction, ...]:
        return self._exact(*sorted({each for each in values if not near.low <= each <= near.high}))

    def _near(self, reached: Span, share: float, units: int) -> Span:
        """It stops short of 0, and of a proportion of 1, which anyone could guess."""
        key, unit = self._key, 10.0**-self._places
        near = reached.within(self._keys, max(share * abs(key), units * 10.0**-self._kept, unit))
        low = max(near.low, min(key, unit)) if key > 0 else near.low
        high = min(near.high, max(key, -unit)) if key < 0 else near.high
        return Span(low, min(high, max(key, 1 - unit)) if is_proportion(self._form) else high)

    def _exact(self, *values: float) -> tuple[Fraction, ...]:
        places = self._places + _KEPT_PLACES
        return tuple(decimals.rounded(Fraction(v), places) for v in values if v != self._key)
