"""The clock of a mock exam."""

from __future__ import annotations

import math
import re
import time
from collections.abc import Callable

from quizgen.practice.screen import Quit

_AMOUNT = r"(\d{1,4}(?:[.,]\d+)?)"
_DURATION = re.compile(
    rf"(?:{_AMOUNT} ?(?:hours?|hrs?|h)\.?,? ?(?:and )?)?(?:{_AMOUNT} ?(?:minutes?|mins?|m)?\.?)?"
)
_SECONDS_SHOWN_FROM = 120


def minutes_in(duration: str) -> float | None:
    """Read "40 minutes", "1.5 hours" or "1 h 30". Anything else gives None."""
    found = _DURATION.fullmatch(" ".join(duration.lower().replace("½", ".5").split()))
    hours, minutes = (float(n.replace(",", ".")) for n in found.groups("0")) if found else (0, 0)
    return 60 * hours + minutes or None


class TimeUp(Quit):
    """The time allowed has passed."""


class Clock:
    """Counts down from `minutes`, or up if there is no limit."""

    def __init__(self, minutes: float | None, now: Callable[[], float] = time.time) -> None:
        self._limit, self._now, self._start = minutes and 60 * minutes, now, now()

    @property
    def elapsed(self) -> float:
        return self._now() - self._start

    def __call__(self) -> str:
        """The time, to show before a prompt. Raises TimeUp once none is left."""
        if not self._limit:
            return f"[{self.elapsed // 60:.0f} min] "
        left = self._limit - self.elapsed
        if left <= 0:
            raise TimeUp
        if left < _SECONDS_SHOWN_FROM:
            return f"[{math.ceil(left)} s left] "
        return f"[{math.ceil(left / 60)} min left] "
