"""Whether a student is getting better: their latest answers, in runs of equal length."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from rich.console import Group

from quizgen.practice.history import History
from quizgen.render import terminal

_MOST_RUNS, _SHORTEST_RUN, _LONGEST_RUN = 4, 5, 20
_STEADY = 0.1  # A smaller change is put down to chance.
_BAR = 20


class _Run(NamedTuple):
    ended: datetime
    share: float


def _run(answers: Sequence[tuple[int, float, float]]) -> _Run:
    times, earned, marks = zip(*answers, strict=True)
    return _Run(datetime.fromtimestamp(max(times)), sum(earned) / (sum(marks) or 1))


def trend(history: History) -> Group:
    query = "SELECT time, earned, marks FROM answers WHERE status != 'unmarked' ORDER BY id DESC"
    with history.database.transaction(write=False) as connection:
        latest = connection.execute(f"{query} LIMIT ?", [_MOST_RUNS * _LONGEST_RUN]).fetchall()
    length = min(len(latest) // 2, _LONGEST_RUN)
    if length < _SHORTEST_RUN:
        return Group(terminal.text(f"A trend will show after {2 * _SHORTEST_RUN} answers.", "dim"))
    starts = range(0, len(latest) - length + 1, length)
    runs = [_run(latest[start : start + length]) for start in reversed(starts)]
    change = round(runs[-1].share - runs[-2].share, 6)
    way = "steady" if abs(change) < _STEADY else "going up" if change > 0 else "going down"
    heading = f"Trend: {way}. Each bar is your score on {length} answers, oldest first."
    rows = (
        f"{ended:%a %d %b}  {'#' * round(share * _BAR):.<{_BAR}} {share:4.0%}"
        for ended, share in runs
    )
    return Group(terminal.text(heading, "bold"), *map(terminal.text, rows))
