"""The lowest and highest values that a calculation can reach when its steps are rounded.

A subject writes a method once, and passes each step through a `Note`. Floats serve, as the ends
only widen a mark, and are rounded before they do.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from contextlib import suppress
from fractions import Fraction
from typing import Protocol, TypeAlias

FIGURES = 3  # A step that keeps so many is never too short.
_FINER_PLACES = 3  # Past so many more, a rounding moves nothing that shows.
_TIE = 1e-9  # of a unit: a float this near to a half is one

Operand: TypeAlias = "Span | Fraction | float"


class Span:
    """Arithmetic on spans gives every result of their values."""

    __slots__ = ("high", "low")

    def __init__(self, low: float, high: float) -> None:
        self.low, self.high = low, high

    @property
    def ends(self) -> tuple[float, ...]:
        return (self.low,) if self.low == self.high else (self.low, self.high)

    def __add__(self, other: Operand) -> Span:
        other = span(other)
        return Span(self.low + other.low, self.high + other.high)

    def __sub__(self, other: Operand) -> Span:
        other = span(other)
        return Span(self.low - other.high, self.high - other.low)

    def __mul__(self, other: Operand) -> Span:
        other = span(other)
        a, b, c, d = self.low, self.high, other.low, other.high
        corners = a * c, a * d, b * c, b * d
        return Span(min(corners), max(corners))

    def __truediv__(self, other: Operand) -> Span:
        other = span(other)
        if other.low <= 0 <= other.high:
            raise ZeroDivisionError
        return self * Span(1 / other.high, 1 / other.low)

    def squared(self) -> Span:
        low, high = sorted((self.low * self.low, self.high * self.high))
        return Span(0 if self.low < 0 < self.high else low, high)

    def root(self) -> Span:
        return Span(math.sqrt(max(self.low, 0)), math.sqrt(max(self.high, 0)))

    def through(self, function: Callable[[float], Operand]) -> Span:
        """For a formula that uses the value twice, and does not turn between its ends."""
        return hull(map(function, self.ends))

    def within(self, centre: Operand, reach: float) -> Span:
        low, high = span(centre).low - reach, span(centre).high + reach
        return Span(min(max(self.low, low), high), max(min(self.high, high), low))


def span(value: Operand) -> Span:
    if isinstance(value, Span):
        return value
    point = float(value)
    return Span(point, point)


def hull(values: Iterable[Operand]) -> Span:
    spans = list(map(span, values))
    return Span(min([each.low for each in spans]), max([each.high for each in spans]))


def total(terms: Iterable[Span]) -> Span:
    return sum(terms, Span(0, 0))


class Note(Protocol):
    """What a student may write down for a step. However few places, it keeps `figures`."""

    def __call__(self, step: Operand, figures: int = 2) -> Span: ...


# The result of each honest method, given how its steps are noted.
Routes: TypeAlias = Callable[[Note], Iterable[Span]]

# How one student writes a step down.
Habit: TypeAlias = Callable[[float], float]
# For a method that can magnify a rounding without limit: its results, given how its steps are
# kept, and how the summaries of its data are.
FarRoutes: TypeAlias = Callable[[Habit, Habit], Iterable[float]]


def results(routes: Routes, note: Note) -> list[Span]:
    """A step may be rounded to 0, or be too large for a float."""
    found: list[Span] = []
    with suppress(ArithmeticError, ValueError):
        found.extend(each for each in routes(note) if math.isfinite(each.high - each.low))
    return found


def _first_place(value: float) -> int:
    return -math.floor(math.log10(abs(value))) if value else 0


def _lowest(value: float, places: int, figures: int) -> float:
    """Of all its roundings, the first that goes down goes furthest."""
    first = _first_place(value)
    if figures:
        places = max(places, first + figures - 1)
    scale = 10.0 ** min(places, first + FIGURES - 1)
    for _ in range(_FINER_PLACES):
        if (rounded := math.ceil(value * scale - 0.5 - _TIE) / scale) <= value:
            return rounded
        scale *= 10
    return value


def at_least(places: int, keeps_figures: bool = True) -> Note:
    """Each step is exact, or kept to these places or more, or to three figures or more."""

    def note(step: Operand, figures: int = 2) -> Span:
        step = span(step)
        if figures == 2 and not keeps_figures:
            figures = 1
        return Span(_lowest(step.low, places, figures), -_lowest(-step.high, places, figures))

    return note


def exactly(places: int, keeps_figures: bool = True) -> Note:
    """Every step is rounded to these places, so each route gives one value."""

    def note(step: Operand, figures: int = 2) -> Span:
        value, kept = span(step).low, places
        if figures == FIGURES:
            return span(value)
        if figures and keeps_figures:
            kept = max(places, _first_place(value) + figures - 1)
        return span(_rounded(value, kept))

    return note


def _rounded(value: float, places: int) -> float:
    units = math.floor(abs(value) * 10.0**places + 0.5 + _TIE)
    return math.copysign(units / 10.0**places, value)


def to_figures(figures: int) -> Habit:
    return lambda step: _rounded(step, _first_place(step) + figures - 1)


def to_places(places: int) -> Habit:
    """But two figures at least."""
    return lambda step: _rounded(step, max(places, _first_place(step) + 1))
