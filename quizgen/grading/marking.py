"""Marking the replies to one item."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Literal, TypeAlias

from quizgen.errors import QuizError
from quizgen.grading import carrying, replies
from quizgen.grading.choice_replies import read_choice
from quizgen.grading.replies import Unreadable
from quizgen.grading.tables import FULL, NONE, look_up
from quizgen.items import plain
from quizgen.items.blanks import ChoiceBlank, NumberBlank, WordBlank, WrittenBlank
from quizgen.items.decimals import marks_text, rounded
from quizgen.items.document import Inlines
from quizgen.items.item import Item

Status: TypeAlias = Literal["right", "partial", "wrong", "unreadable", "blank", "unmarked"]

_CARRIED = "This follows from your earlier answer, so it earns the marks."
_CARRIED_IN_PART = "This follows from your earlier answer. "
_MORE_TO_TICK = "What you ticked is right, but you left out an option that also applies."
_LONGEST_REPLY = 2000


@dataclass(frozen=True, slots=True)
class Verdict:
    """The mark of one blank. `credit` is the share of its marks, from 0 to 1."""

    status: Status
    credit: Fraction = NONE
    slip: str | None = None
    message: Inlines = ()
    chosen: frozenset[int] = frozenset()

    @property
    def feedback(self) -> str:
        return plain.inlines(self.message)


@dataclass(frozen=True, slots=True)
class Result:
    """`earned` and `possible` are exact. `score` and `out_of` are the same as floats."""

    blanks: tuple[Verdict, ...]
    earned: Fraction
    possible: Fraction

    @property
    def score(self) -> float:
        return float(self.earned)

    @property
    def out_of(self) -> float:
        return float(self.possible)


def mark(item: Item, answers: Sequence[str | None]) -> Result:
    """Mark one reply a blank. A written blank's reply is the mark that a person gave it."""
    slots = list(item.slots())
    if isinstance(answers, str) or len(answers) != len(slots):
        raise QuizError(f'"{item.id}" takes a list with one reply a blank, {len(slots)} in all')
    marker, verdicts, earned = _Marker(item), [], NONE
    for index, (slot, reply) in enumerate(zip(slots, answers, strict=True)):
        verdict = marker.mark(index, slot.blank, slot.marks, "" if reply is None else str(reply))
        verdicts.append(verdict)
        if verdict.credit:
            earned += verdict.credit * slot.marks
    return Result(tuple(verdicts), earned, item.marks)


def _status(credit: Fraction) -> Status:
    return "right" if credit == 1 else "partial" if credit else "wrong"


class _Marker:
    """Goes through an item's blanks in order, and remembers the numbers that later ones use."""

    def __init__(self, item: Item) -> None:
        carries = [b.carry for b in item.blanks if isinstance(b, NumberBlank) and b.carry]
        self._earlier = {
            index: carrying.Earlier((blank.value,))
            for carry in carries
            for _, index in carry.uses
            if isinstance(blank := item.blanks[index], NumberBlank)
        }
        self._index, self._marks = 0, NONE

    def mark(self, index: int, blank: object, marks: Fraction, reply: str) -> Verdict:
        self._index, self._marks = index, marks
        if not reply.strip():
            return Verdict("unmarked" if isinstance(blank, WrittenBlank) else "blank")
        if len(reply) > _LONGEST_REPLY and not isinstance(blank, WrittenBlank):
            return Verdict("unreadable", message=("That is too long to be an answer.",))
        try:
            return _MARKERS[type(blank)](self, blank, reply)
        except Unreadable as advice:
            return Verdict("unreadable", message=(str(advice),))

    def choice(self, blank: ChoiceBlank, reply: str) -> Verdict:
        chosen = read_choice(blank, reply)
        missed = [o for n, o in enumerate(blank.options) if o.right and n not in chosen]
        mistaken = [o for n, o in enumerate(blank.options) if n in chosen and not o.right]
        if not mistaken and not (missed and blank.multiple):
            return Verdict("right", FULL, None, blank.options[min(chosen)].feedback, chosen)
        said = tuple(node for o in mistaken if o.feedback for node in (" ", *o.feedback))[1:]
        slip = next((option.slip for option in mistaken if option.slip), None)
        credit = NONE
        if blank.partial:
            rights = sum(option.right for option in blank.options)
            lost = Fraction(len(mistaken), len(blank.options) - rights) if mistaken else NONE
            credit = max(NONE, 1 - Fraction(len(missed), rights) - lost)
        return Verdict(
            _status(credit), credit, slip, said if mistaken else (_MORE_TO_TICK,), chosen
        )

    def number(self, blank: NumberBlank, reply: str) -> Verdict:
        meanings = replies.meanings(blank, reply)
        met = [(row, value) for value in meanings if (row := look_up(blank.table, value))]
        outcome, meant = max(met, key=lambda pair: pair[0].credit) if met else (None, None)
        credit = outcome.credit if outcome else NONE
        if blank.carry and credit < 1:
            followed = carrying.follow(blank, blank.carry, self._earlier, meanings)
            if followed and followed.outcome.credit > credit:
                value, result, row = followed
                self._remember(carrying.Earlier((value, result), wrong=(value,)))
                said = (_CARRIED,) if row.credit == 1 else (_CARRIED_IN_PART, *row.feedback)
                return Verdict(_status(row.credit), row.credit, row.slip, said)
        if self._index in self._earlier:
            own = meanings if meant is None else [meant]
            self._remember(carrying.went_on_from(blank, own, outcome))
        if outcome is None:
            return Verdict("wrong")
        return Verdict(_status(outcome.credit), outcome.credit, outcome.slip, outcome.feedback)

    def _remember(self, earlier: carrying.Earlier) -> None:
        self._earlier[self._index] = earlier

    def word(self, blank: WordBlank, reply: str) -> Verdict:
        is_right = any(replies.spells(reply, word) for word in blank.accept)
        return Verdict("right", FULL) if is_right else Verdict("wrong")

    def written(self, _: WrittenBlank, reply: str) -> Verdict:
        try:
            given, bare = replies.read_number(reply.replace("½", ".5").replace(" .", "."))
        except Unreadable:
            return Verdict("unmarked")
        if given in (self._marks, rounded(self._marks, 2)):
            return Verdict("right", FULL)
        # "1/2" could be half a mark or one out of two.
        if not (bare and 0 <= given <= self._marks):
            raise Unreadable(f"Give a mark from 0 to {marks_text(self._marks)}, as a plain number.")
        return Verdict(_status(given / self._marks), given / self._marks)


_MARKERS: dict[type, Callable[[_Marker, Any, str], Verdict]] = {
    ChoiceBlank: _Marker.choice,
    NumberBlank: _Marker.number,
    WordBlank: _Marker.word,
    WrittenBlank: _Marker.written,
}
