"""What follows, by adding and subtracting, from the counts that a question prints."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable
from functools import cache
from itertools import combinations

from quizgen.subjects.confusion.formulas import formula
from quizgen.subjects.confusion.metrics import METRICS

COUNTS = {
    name: frozenset(formula(metric.formula).names)
    for name, metric in METRICS.items()
    if metric.form == "count"
}
_NAME_OF = {cells: name for name, cells in COUNTS.items()}
# Each count that is the sum of two others, the simplest first.
_SUMS = [
    (_NAME_OF[COUNTS[one] | COUNTS[other]], one, other)
    for one, other in combinations(COUNTS, 2)
    if COUNTS[one].isdisjoint(COUNTS[other]) and COUNTS[one] | COUNTS[other] in _NAME_OF
]
_SUM_OF_CELLS = re.compile(r"\((?:[tf][pn] \+ )+[tf][pn]\)")


class GivenCounts:
    """`steps` has the formula of each count that is not given, but follows from those that are."""

    def __init__(self, given: frozenset[str]) -> None:
        self.given = given
        self.steps: dict[str, str] = {}
        while found := self._next_steps():
            self.steps |= found

    def _next_steps(self) -> dict[str, str]:
        found: dict[str, str] = {}
        for whole, one, other in _SUMS:
            for name, source, needs in (
                (whole, f"{one} + {other}", (one, other)),
                (one, f"{whole} - {other}", (whole, other)),
                (other, f"{whole} - {one}", (whole, one)),
            ):
                if not self.knows([name]) and self.knows(needs):
                    found.setdefault(name, source)
        return found

    def knows(self, names: Iterable[str]) -> bool:
        return all(name in self.given or name in self.steps for name in names)

    def respelled(self, source: str) -> str:
        """The formula with the name of each sum whose cells are not all given."""

        def named(found: re.Match[str]) -> str:
            cells = frozenset(re.findall("[tf][pn]", found[0]))
            return found[0] if cells <= self.given else _NAME_OF.get(cells, found[0])

        return _SUM_OF_CELLS.sub(named, source)

    def settles(self, source: str) -> bool:
        """Whether a student could work this formula out."""
        return all(
            self.knows([name]) if name in COUNTS else self.settles(METRICS[name].formula)
            for name in formula(self.respelled(source)).names
            if name in METRICS
        )

    def way_to(self, names: Collection[str]) -> list[str]:
        """The counts to work out on the way to these, in order."""
        needed: set[str] = set(names)
        for name in reversed(self.steps):
            if name in needed:
                needed.update(formula(self.steps[name]).names)
        return [name for name in self.steps if name in needed]


given_counts = cache(GivenCounts)
