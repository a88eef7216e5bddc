"""The total of a whole paper: alternatives, "any N", and negative marks."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from quizgen.grading.marking import Result, Verdict
from quizgen.grading.tables import NONE
from quizgen.items.blanks import ChoiceBlank
from quizgen.items.exact import add_up
from quizgen.items.item import Slot
from quizgen.items.paper import Question, Version


class Total(NamedTuple):
    """`counted` holds the numbers of the questions that make up `score`."""

    score: Fraction
    counted: frozenset[str]


def slot_score(slot: Slot, verdict: Verdict, negative_marks: Fraction) -> Fraction:
    """Only a wrong single choice is penalised: not tick-all, matching, or a blank left empty."""
    if verdict.status == "right":
        return slot.marks
    blank = slot.blank
    is_single = isinstance(blank, ChoiceBlank) and not blank.multiple and not slot.part.in_table
    if is_single and negative_marks and verdict.status == "wrong":
        return -negative_marks * slot.marks
    return verdict.credit * slot.marks if verdict.credit else NONE


def question_score(question: Question, result: Result, negative_marks: Fraction) -> Fraction:
    marked = zip(question.item.slots(), result.blanks, strict=True)
    return add_up(slot_score(*pair, negative_marks) for pair in marked)


def total(version: Version, scores: Mapping[str, Fraction]) -> Total:
    """`scores` has each question that was attempted, by number.

    The best count. An attempt comes before a question left out, or leaving one out of "any N"
    would cancel a penalty.
    """

    def merit(number: str) -> tuple[bool, Fraction]:
        return number in scores, scores.get(number, NONE)

    counted: list[str] = []
    for section in version.sections:
        if not section.has_choice:
            counted += [question.number for [question] in section.entries]
            continue
        best = [max((q.number for q in entry), key=merit) for entry in section.entries]
        if section.answer_any:
            best = sorted(best, key=merit, reverse=True)[: section.answer_any]
        counted += best
    return Total(add_up(scores.get(number, NONE) for number in counted), frozenset(counted))
