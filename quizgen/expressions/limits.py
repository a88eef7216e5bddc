"""How much a template may ask for: in the size of its values, and in time."""

from __future__ import annotations

from fractions import Fraction
from time import monotonic, thread_time
from typing import TypeVar

from quizgen.errors import QuizError
from quizgen.expressions.values import Formula

LONGEST_LIST = 10_000
MOST_CHARACTERS = 1_000_000
MOST_CELLS = 2500
SECONDS_A_DRAW = 1
_SECONDS_BETWEEN_LOOKS = 0.02

T = TypeVar("T")


class Size:
    """Counts every entry at every depth, since [a, a] is twice as long as a but costs nothing."""

    entries = characters = 0

    def add(self, value: T) -> T:
        found: list[object] = [value]
        for each in found:  # It grows on the way.
            if type(each) is int or type(each) is Fraction:
                pass
            elif isinstance(each, str):
                self.characters += len(each)
            elif isinstance(each, (tuple, dict)):
                self.entries += len(each)
                found += each.values() if isinstance(each, dict) else each
            elif isinstance(each, Formula):
                self.characters += len(each.tex)
            if self.entries > LONGEST_LIST or self.characters > MOST_CHARACTERS:
                limits = f"{LONGEST_LIST:,} entries and {MOST_CHARACTERS:,} characters"
                raise QuizError(f"this value is too large; the limits are {limits}")
        return value

    def with_entry(self, entry: T) -> T:
        """For a list that is being built, so that it is refused as soon as it is too large."""
        self.entries += 1
        return self.add(entry)


def within_size(value: T) -> T:
    return Size().add(value)


class TooSlow(Exception):
    """Not a QuizError, which is passed over in places: time may stop a draw, never alter it."""


class Deadline:
    """Counts processor time, so that a busy machine does not refuse a sound template."""

    def __init__(self, share: float = 1) -> None:
        self._seconds = share * SECONDS_A_DRAW
        self._next_look = monotonic() + _SECONDS_BETWEEN_LOOKS
        self._end: float | None = None

    def check(self) -> None:
        """The processor's clock is slow to read, so an ordinary draw ends without a look at it."""
        if monotonic() > self._next_look:
            self._end = self._end or thread_time() + self._seconds
            if thread_time() > self._end:
                raise TooSlow
            self._next_look = monotonic() + _SECONDS_BETWEEN_LOOKS
