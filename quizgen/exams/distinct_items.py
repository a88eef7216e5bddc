"""Drawing one version's items, without asking the very same thing twice."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction

from quizgen.authoring.drawing.template import Seed, Template
from quizgen.expressions.scope import Settings
from quizgen.items.item import Item

TRIES = 8  # A seed gives other papers if this changes.


class DistinctItems:
    """`asked` are items that the student has met already."""

    def __init__(
        self, seed: Seed, version: int, settings: Settings, asked: Iterable[Item] = ()
    ) -> None:
        self._seed, self._version, self._settings = seed, version, settings
        self._occurrences: Counter[str] = Counter()
        self._asked = {(item.id, item.variables) for item in asked}

    def draw(self, template: Template, marks: Fraction, tries: int = TRIES) -> tuple[Item, int]:
        """An item and its occurrence. It is a repeat only if every try gave one."""
        for _ in range(tries):
            occurrence = self._occurrences[template.id]
            self._occurrences[template.id] += 1
            item = template.draw(
                self._seed, version=self._version, occurrence=occurrence, settings=self._settings
            )
            if (item.id, item.variables) not in self._asked:
                break
        self._asked.add((item.id, item.variables))
        return item.worth(marks), occurrence
