"""Marking the replies to one item."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal, TypeAlias, assert_never

from quizgen.errors import QuizError
from quizgen.expressions.arguments import number
from quizgen.expressions.expression import Expression
from quizgen.expressions.scope import Scope
from quizgen.expressions.values import Undefined
from quizgen.grading import carrying
from quizgen.grading.tables import FULL, NONE, look_up
from quizgen.items import plain
from quizgen.items.blanks import ChoiceBlank, NumberBlank, Outcome, WordBlank, WrittenBlank
from quizgen.items.document import Inlines, joined
from quizgen.items.exact import add_up
from quizgen.items.item import Item, Part
from quizgen.items.numerals import Reading
from quizgen.items.reply_rules import COMPILED, LONGEST_REPLY, MESSAGES, Unreadable

Status: TypeAlias = Literal["right", "partial", "wrong", "unreadable", "blank", "unmarked"]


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
    if isinstance(answers, str) or len(answers) != len(item.blanks):
        count = len(item.blanks)
        raise QuizError(f'"{item.id}" takes a list with one reply a blank, {count} in all')
    verdicts = verdicts_on(item, ["" if reply is None else str(reply) for reply in answers])
    earned = add_up(v.credit * s.marks for v, s in zip(verdicts, item.slots(), strict=True))
    return Result(tuple(verdicts), earned, item.marks)


def verdicts_on(item: Item, typed: Sequence[str]) -> list[Verdict]:
    """As `mark`, for a caller that adds the marks up in its own way."""
    marker = _Marker(item)
    verdicts: list[Verdict] = []
    for part in item.parts:
        first = len(verdicts)
        verdicts += marker.part(part, first, typed[first : first + len(part.blanks)])
    return verdicts


def _status(credit: Fraction) -> Status:
    return "right" if credit == 1 else "partial" if credit else "wrong"


class _Marker:
    """Goes through an item's blanks in order, and remembers the numbers that later ones use."""

    def __init__(self, item: Item) -> None:
        self._blanks = item.blanks
        self._carries = any(isinstance(b, NumberBlank) and b.carry for b in self._blanks)
        self._earlier: dict[int, carrying.Earlier] = {}
        if (
            self._carries
        ):  # A step that is left blank, or cannot be read, counts as its right value.
            numbers = ((n, b) for n, b in enumerate(self._blanks) if isinstance(b, NumberBlank))
            self._earlier = {n: carrying.Earlier((blank.value,)) for n, blank in numbers}
        self._values: dict[int, Fraction] = {}

    def part(self, part: Part, first: int, typed: Sequence[str]) -> list[Verdict]:
        verdicts = [self._blank(n, part, reply) for n, reply in enumerate(typed, first)]
        if len(verdicts) < 2:
            return verdicts
        cells = {n: b for n, b in enumerate(part.blanks, first) if isinstance(b, NumberBlank)}
        if not cells:
            return verdicts
        if len({self._values.get(n) for n in cells}) == 1:  # One number in every cell is no table.
            self._earlier |= {n: carrying.Earlier((cell.value,)) for n, cell in cells.items()}
        pairs = {(self._values.get(n), cell.value) for n, cell in cells.items()}
        return [
            _in_table(verdict, is_exchanged=(cell.value, self._values.get(n)) in pairs)
            for verdict, (n, cell) in zip(verdicts, cells.items(), strict=True)
        ]

    def _blank(self, index: int, part: Part, reply: str) -> Verdict:
        blank = self._blanks[index]
        if not reply.strip():
            return Verdict("unmarked" if blank.marked_by_hand else "blank")
        if len(reply) > LONGEST_REPLY and not blank.marked_by_hand:
            return Verdict("unreadable", message=(MESSAGES["too_long"],))
        try:
            match blank:
                case NumberBlank():
                    return self._number(index, blank, reply)
                case ChoiceBlank():
                    return mark_ticks(blank, blank.read(reply))
                case WordBlank():
                    return _mark_word(blank, reply)
                case WrittenBlank():
                    share = blank.read(reply, part.marks / len(part.blanks))
                    return Verdict("unmarked") if share is None else Verdict(_status(share), share)
                case _:
                    assert_never(blank)
        except Unreadable as advice:
            return Verdict("unreadable", message=(str(advice),))

    def _number(self, index: int, blank: NumberBlank, reply: str) -> Verdict:
        meanings = blank.read(reply, calculate)
        self._values[index] = meanings[0].value
        if blank.strict and not blank.is_as_asked(meanings[0]):
            return Verdict("wrong")
        outcome, meant = _best_row(blank, meanings)
        credit = outcome.credit if outcome else NONE
        if blank.carry and credit < 1:
            followed = carrying.follow(blank, blank.carry, self._earlier, meanings)
            if followed and followed.outcome.credit > credit:
                value, result, row = followed
                self._earlier[index] = carrying.Earlier((value, result), wrong=(value,))
                lead = MESSAGES["carried" if row.credit == 1 else "carried_in_part"]
                return Verdict(_status(row.credit), row.credit, row.slip, (lead, *row.feedback))
        if self._carries:
            own = [each.value for each in meanings] if meant is None else [meant]
            self._earlier[index] = carrying.went_on_from(blank, own, outcome)
        if outcome is None:
            return Verdict("wrong")
        if blank.strict and credit:
            blank.check_places(meanings[0])
        return Verdict(_status(outcome.credit), outcome.credit, outcome.slip, outcome.feedback)


def _best_row(
    blank: NumberBlank, meanings: Sequence[Reading]
) -> tuple[Outcome, Fraction] | tuple[None, None]:
    """The row that earns the most, and the first meaning that meets it."""
    met = []
    for each in meanings:
        if row := look_up(blank.table, each.value, each.is_short_of(blank.precision.places)):
            if row.credit == 1:
                return row, each.value
            met.append((row, each.value))
    return max(met, key=lambda pair: pair[0].credit) if met else (None, None)


def _in_table(verdict: Verdict, is_exchanged: bool) -> Verdict:
    """Another cell's number is a slip only if that cell holds this one's."""
    if not verdict.slip or verdict.credit:
        return verdict
    if is_exchanged:
        return replace(verdict, message=(*verdict.message, MESSAGES["exchanged"]))
    return Verdict("wrong")


def _mark_word(blank: WordBlank, reply: str) -> Verdict:
    if blank.read(reply):
        return Verdict("right", FULL)
    known = blank.wrong_word(reply)
    return Verdict("wrong", NONE, known.slip, known.feedback) if known else Verdict("wrong")


def mark_ticks(blank: ChoiceBlank, chosen: frozenset[int]) -> Verdict:
    missed = [o for n, o in enumerate(blank.options) if o.right and n not in chosen]
    mistaken = [o for n, o in enumerate(blank.options) if n in chosen and not o.right]
    if not mistaken and not (missed and blank.multiple):
        return Verdict("right", FULL, None, blank.options[min(chosen)].feedback, chosen)
    said = joined((option.feedback for option in mistaken if option.feedback), " ")
    slip = next((option.slip for option in mistaken if option.slip), None)
    credit = NONE
    if blank.partial:
        rights = sum(option.right for option in blank.options)
        lost = Fraction(len(mistaken), len(blank.options) - rights) if mistaken else NONE
        credit = max(NONE, 1 - Fraction(len(missed), rights) - lost)
    message = said if mistaken else (MESSAGES["more_to_tick"],)
    return Verdict(_status(credit), credit, slip, message, chosen)


def calculate(text: str) -> Fraction | None:
    """The value of the arithmetic that a student typed before an answer."""
    if not COMPILED["arithmetic"].search(text) or COMPILED["two_signs"].search(text):
        return None
    try:
        return Fraction(number(Expression(re.sub("[xX]", "*", text), {})(Scope())))
    except (QuizError, Undefined):
        return None
