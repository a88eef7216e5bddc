"""A written answer. A person marks it, so its reply is the mark that they gave."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar, Literal

from quizgen.items.blanks.base import BaseBlank
from quizgen.items.decimals import marks_text, rounded
from quizgen.items.document import Inlines, joined
from quizgen.items.numerals import read_number
from quizgen.items.reply_rules import Unreadable


@dataclass(frozen=True, slots=True)
class WrittenBlank(BaseBlank):
    rubric: tuple[Inlines, ...]
    label: Inlines = ()
    kind: Literal["written"] = "written"

    key: ClassVar[str] = ""
    marked_by_hand: ClassVar[bool] = True

    @property
    def answer_text(self) -> Inlines:
        return joined(self.rubric, "\n")

    def read(self, reply: str, marks: Fraction) -> Fraction | None:
        """The share of `marks` that was given, or None if the reply is no number."""
        try:
            given = read_number(reply.replace("½", ".5").replace(" .", "."))
        except Unreadable:
            return None
        if given.value in (marks, rounded(marks, 2)):
            return Fraction(1)
        # "1/2" could be half a mark or one out of two.
        if not (given.bare and 0 <= given.value <= marks):
            raise Unreadable(f"Give a mark from 0 to {marks_text(marks)}, as a plain number.")
        return given.value / marks
