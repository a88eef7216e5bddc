"""Axes that fit any data, and the checks that every plot makes of its arguments."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from math import ceil, lcm

from quizgen.errors import QuizError
from quizgen.expressions.arguments import listed, number, text
from quizgen.expressions.arithmetic import divide
from quizgen.items import decimals
from quizgen.items.decimals import Number, magnitude, unit_in
from quizgen.items.exact import over_one_scale
from quizgen.items.plot import Axis

LONGEST_TITLE = 60
LONGEST_NAME = 24
LETTER = 7  # the width of one, in pixels

_FARTHEST_POWER = 100
_MOST_FIGURES = 12  # A float has these, and a few to spare for placing a point.
_PLAIN_POWERS = range(-4, 7)


def numbers(values: object, role: str) -> list[Number]:
    each = f"each entry of {role}"
    found = [number(value, each) for value in listed(values, role)]
    if not found:
        raise QuizError(f"{role} is an empty list, so there is nothing to plot")
    return found


def short_text(value: object, role: str, longest: int = LONGEST_NAME) -> str:
    words = decimals.natural(value) if type(value) is Fraction else text(value, role)
    if len(words) > longest:
        raise QuizError(f"{role} is too long for a plot; the limit is {longest} characters")
    return words


def names(values: object, role: str, count: int, each: str) -> list[str]:
    found = [short_text(value, f"an entry of {role}") for value in listed(values, role)]
    if len(found) != count:
        raise QuizError(f"{role} needs one entry for each {each}: {count}, not {len(found)}")
    return found


def titles(axes: object) -> tuple[str, str]:
    given = listed(axes, "axes")
    if len(given) != 2:
        raise QuizError("axes must be two titles: [across, up]")
    across, up = (short_text(title, "an axis title", LONGEST_TITLE) for title in given)
    return across, up


def described(across: str, up: str = "") -> str:
    """The end of a plot's description."""
    return "".join(f" {way}: {title}." for way, title in (("Across", across), ("Up", up)) if title)


def round_step(least: Number) -> Fraction:
    """The smallest of 1, 2, 5, 10, 20 and so on, at any power of ten, that is `least` or more."""
    unit = unit_in(-magnitude(least))
    return next(unit * n for n in (1, 2, 5, 10) if unit * n >= least)


def room_around(value: Number) -> Fraction:
    """How far an axis runs each way from data that are all the same."""
    return unit_in(-magnitude(value))


@dataclass(frozen=True)
class Scale:
    """An axis's ends, and the distance between its numbers."""

    low: Number
    high: Number
    step: Number

    @classmethod
    def covering(cls, values: Sequence[Number], steps: int, padded: bool = True) -> Scale:
        """Round ends, about so many `steps` apart. If `padded`, no value lies on an end."""
        low, high = decimals.extremes(values)
        if low == high:
            low, high = low - room_around(low), high + room_around(low)
        step = round_step(Fraction(high - low, steps))
        if step < 1 and all(value.denominator == 1 for value in values):
            step = Fraction(1)
        pad = step / 10 if padded else 0
        return cls((low - pad) // step * step, ceil((high + pad) / step) * step, step)

    @classmethod
    def of_heights(cls, heights: Sequence[Number]) -> Scale:
        """From 0, with room past the longest bar."""
        scale = cls.covering([0, *heights] if any(heights) else [0, 1], 6)
        return scale if min(heights) < 0 else replace(scale, low=0)

    @cached_property
    def _power(self) -> int:
        """The power of ten that the title takes over from very long numbers."""
        power = magnitude(max(-self.low, self.high))
        if abs(power) > _FARTHEST_POWER:
            limit = f"10^-{_FARTHEST_POWER} to 10^{_FARTHEST_POWER}"
            raise QuizError(f"these values are too large or too small to plot; keep to {limit}")
        if power - magnitude(self.step) > _MOST_FIGURES:
            raise QuizError("these values are too close together to plot; subtract a constant")
        return 0 if power in _PLAIN_POWERS or magnitude(self.step) in range(-2, 4) else power

    @cached_property
    def _places(self) -> int:
        return 2 - magnitude(self.step)

    def reading(self, value: Number) -> str:
        """A value in the text form, a little finer than the eye could read it."""
        label = self.label(value)
        return label if label == "0" else label + self._factor

    def estimate(self, value: Number) -> str:
        """To a tenth of a step, as the eye would read it, for a value that may be the key."""
        return self.reading(round(Fraction(value * 10, self.step)) * Fraction(self.step, 10))

    def label(self, value: Number) -> str:
        """A value as it would stand on the axis, whose title may hold a power of ten."""
        return self._spelled([decimals.rounded(value, self._places)])[0]

    @property
    def _factor(self) -> str:
        return f" × 10{decimals.raised(self._power)}" if self._power else ""

    def _spelled(self, values: Iterable[Number]) -> list[str]:
        """With the fewest places that suit them all."""
        scaled = [value * unit_in(self._power) for value in values] if self._power else list(values)
        places, most = 0, max(0, self._power + self._places)
        bottom = lcm(*[value.denominator for value in scaled])
        while places < most and 10**places % bottom:
            places += 1
        return [decimals.fixed(value, places).replace("-", "−") for value in scaled]

    def axis(
        self, title: str, pixels: int | None = None, rules: int = 1, centre: Number = 0
    ) -> Axis:
        """`rules` lines cross the plot in each step.

        Numbers are left out until the rest fit in `pixels`, counting from the one at `centre`.
        """
        count = (self.high - self.low) // self.step
        (first, apart), scale = over_one_scale([self.low, self.step])
        values = [Fraction(first + n * apart, scale) for n in range(count + 1)]
        labels = self._spelled(values)
        every = ceil(count * LETTER * (max(map(len, labels)) + 1) / pixels) if pixels else 1
        skipped = (centre - self.low) // self.step % every
        ticks = tuple(zip(map(float, values), labels, strict=True))[skipped::every]
        low, step = float(self.low), float(self.step)
        grid = tuple(low + step * n / rules for n in range(1, count * rules))
        if self._power:
            title = f"{title} ({self._factor.strip()})".strip()
        return Axis(title, low, float(self.high), ticks, grid)

    def fine_rules(self, values: Iterable[Number]) -> int:
        """The fewest lines in a step that put every value on one, or else one."""
        first_digit = self.step * unit_in(magnitude(self.step))
        choices = {2: (1, 2, 4), 5: (1, 5)}.get(int(first_digit), (1, 2, 5))
        steps = [divide(value, self.step) for value in values]
        fitting = (n for n in choices if all(n % each.denominator == 0 for each in steps))
        return next(fitting, 1)
