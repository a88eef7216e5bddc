"""A marked paper, down to its blanks, as the results and the feedback show it."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from quizgen.classroom.reply_store import Student
from quizgen.errors import Fault
from quizgen.grading.marking import Verdict
from quizgen.items.blanks import WordBlank
from quizgen.items.document import Blocks, Inlines
from quizgen.items.item import Item, Part, Slot
from quizgen.items.paper import Version
from quizgen.render.key_views import stem_for_key

_LONGEST_SHOWN = 60
_UNBROKEN = re.compile(r"[!-~]{24}(?=[!-~])")  # It would run into the next column of a sheet.


class Remark(NamedTuple):
    """What the entry at `line` of corrections.yaml did. `student` is empty if it is for all."""

    line: int
    what: str
    student: str
    reason: str


class ReplyText(NamedTuple):
    """What a reply says. Only the `Student` knows where it stood."""

    text: str = ""
    is_date: bool = False


class MarkedBlank(NamedTuple):
    """A blank that is `waived` was dropped, or has full marks whatever the reply.

    One that is `awarded` has the score that the teacher gave this student, whatever the verdict.
    Students who replied alike share one.
    """

    label: str
    slot: Slot
    reply: ReplyText
    verdict: Verdict
    score: Fraction
    out_of: Fraction
    waived: bool = False
    awarded: bool = False
    remarks: tuple[Remark, ...] = ()

    @property
    def is_written(self) -> bool:
        return self.slot.blank.marked_by_hand

    @property
    def is_answered(self) -> bool:
        return bool(self.reply.text) and self.verdict.status != "blank"

    @property
    def is_pending(self) -> bool:
        return self.verdict.status in ("unreadable", "unmarked") and not (
            self.waived or self.awarded
        )

    @property
    def is_lost(self) -> bool:
        if self.awarded:
            return self.score < self.out_of
        return self.verdict.status in ("wrong", "partial", "blank") and not self.waived

    @property
    def shown_reply(self) -> Inlines:
        """A letter comes with its option's text."""
        if self.verdict.chosen:
            return self.slot.blank.chosen_text(self.verdict.chosen)
        text = " ".join(self.reply.text[:_LONGEST_SHOWN].split())
        return (_UNBROKEN.sub(r"\g<0> ", text),)

    @property
    def shown_key(self) -> Inlines:
        """Of a word, the first spelling: the others may be mistakes that a correction forgives."""
        if isinstance(self.slot.blank, WordBlank):
            return (self.slot.key,)
        return () if self.is_written else self.slot.blank.answer_text


class MarkedPart(NamedTuple):
    """`name` is the same on every version, whatever number the question has there."""

    name: str
    letter: str
    part: Part
    blanks: tuple[MarkedBlank, ...]
    score: Fraction
    out_of: Fraction


@dataclass(slots=True)
class MarkedQuestion:
    """It is `passed_over` if the student had a choice, and chose other questions."""

    name: str
    number: str
    item: Item
    parts: list[MarkedPart]
    blanks: list[MarkedBlank]
    score: Fraction
    is_attempted: bool
    is_counted: bool = True
    passed_over: bool = False

    def copy(self) -> MarkedQuestion:
        """For another paper, which shares its parts and blanks but counts it in its own way."""
        return MarkedQuestion(
            self.name,
            self.number,
            self.item,
            self.parts,
            self.blanks,
            self.score,
            self.is_attempted,
        )

    @property
    def lost_parts(self) -> list[MarkedPart]:
        return [part for part in self.parts if any(blank.is_lost for blank in part.blanks)]

    @property
    def stem(self) -> Blocks:
        """Its text, without the tables that the working of its lost parts shows again."""
        return stem_for_key(replace(self.item, parts=tuple(p.part for p in self.lost_parts)))


class MarkedPaper(NamedTuple):
    """`pending` has the labels that keep the total provisional. `unread` says why, by cell."""

    student: Student
    version: Version
    questions: list[MarkedQuestion]
    total: Fraction
    out_of: Fraction
    pending: list[str]
    unread: list[Fault]

    @property
    def reasons(self) -> list[tuple[str, str]]:
        """Each reason that a correction gives, after the label of the blank, part or question."""
        found = []
        for question in self.taken:
            for remark in sorted({r for b in question.blanks for r in b.remarks if r.reason}):
                labels = [blank.label for blank in question.blanks if remark in blank.remarks]
                if len(labels) == len(question.blanks):
                    labels = [question.number]
                label = labels[0].partition(".")[0] if labels[1:] else labels[0]
                found.append((label, remark.reason))
        return found

    @property
    def taken(self) -> list[MarkedQuestion]:
        return [question for question in self.questions if not question.passed_over]
