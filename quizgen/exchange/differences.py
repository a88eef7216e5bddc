"""What an LMS does differently from quizgen, gathered so that each is said once."""

from __future__ import annotations

from collections.abc import Iterator

from quizgen.exams.blueprint import Blueprint
from quizgen.exchange.pools import Pool
from quizgen.items.blanks import ChoiceBlank, NumberBlank, WordBlank
from quizgen.messages import first_few

_NAMED = 3


class Differences:
    def __init__(self, lms: str) -> None:
        self._lms = lms
        self._found: dict[str, dict[str, None]] = {}

    def add(self, message: str, id: str = "") -> None:
        """`message` follows the name of the LMS."""
        self._found.setdefault(message, {})[id] = None

    def lines(self) -> Iterator[str]:
        for message, found in self._found.items():
            ids = first_few(filter(None, found), _NAMED)
            yield f"{self._lms} {message}" + (f" ({ids})" if ids else "")

    def of_exam(self, blueprint: Blueprint) -> None:
        sections = blueprint.sections
        if any(s.answer_any or any(len(entry) > 1 for entry in s.entries) for s in sections):
            self.add('has no "either" or "answer_any", so every question is exported')
        if blueprint.cover.negative_marks:
            self.add("is given no negative marks")
        if blueprint.cover.duration or blueprint.shuffle:
            self.add("is given no time limit or question order; set them in the quiz")
        if len({(p.template.id, p.marks) for p in blueprint.picks}) > len(
            {pick.template.id for pick in blueprint.picks}
        ):
            self.add("holds a repeated question once, with the marks that it has first")

    def of_pool(self, pool: Pool) -> None:
        """Those that hold in both."""
        for blank in pool.variants[0].blanks:
            if isinstance(blank, ChoiceBlank) and blank.order == "pinned":
                self.add("cannot pin one option, so all the options keep one order", pool.id)
            if isinstance(blank, NumberBlank) and blank.carry:
                kept = "working from an earlier right, rounded answer still earns full marks"
                self.add(f"cannot carry errors forward; {kept}", pool.id)
            elif isinstance(blank, ChoiceBlank) and blank.multiple:
                self.add("gives part marks for some of the right ticks, not all or none", pool.id)
            elif isinstance(blank, WordBlank):
                self.add("minds spacing and punctuation, so the likely forms are listed", pool.id)
