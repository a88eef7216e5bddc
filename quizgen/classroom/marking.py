"""Marking one student's whole paper, with any corrections."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import islice
from pathlib import Path
from typing import TypeAlias

from quizgen.classroom.marked_paper import (
    MarkedBlank,
    MarkedPaper,
    MarkedPart,
    MarkedQuestion,
    Remark,
    ReplyText,
)
from quizgen.classroom.reply_store import Student
from quizgen.classroom.responses import DOUBT, LEFT_BLANK
from quizgen.errors import Fault, brief
from quizgen.grading import totals
from quizgen.grading.marking import Verdict, mark_ticks, verdicts_on
from quizgen.grading.tables import NONE
from quizgen.items.blanks import Blank, ChoiceBlank, WordBlank
from quizgen.items.exact import add_up
from quizgen.items.item import Item
from quizgen.items.paper import Exam, Version

_SPREADSHEET_ERROR = re.compile(r"#(NAME\?|VALUE!|REF!|DIV/0!|NUM!|N/A|ERROR!|#+)|Err:[0-9]{3}")
_DATE = "The spreadsheet made a date of it; format the cell as text, and type it again."
_IN_DOUBT = "Type the reply from the paper."


@dataclass(slots=True, eq=False)
class CorrectedQuestion:
    """A question after its corrections. The sets hold blanks, counted through the item.

    `optional` holds the blank and option of each tick that may be given or left out.
    `awarded` holds the share of a blank's marks that one student is given.
    `file` holds the mended template, if that is not where the exam's was.
    """

    item: Item
    full: frozenset[int] = frozenset()
    dropped: frozenset[int] = frozenset()
    optional: frozenset[tuple[int, int]] = frozenset()
    awarded: tuple[tuple[int, Fraction], ...] = ()
    remarks: tuple[tuple[int, Remark], ...] = ()
    file: Path | None = None


Corrections: TypeAlias = Mapping[
    tuple[int, str], CorrectedQuestion
]  # by version and question number


def uses(version: Version) -> dict[str, int]:
    """By question number: which use of its template it is, from 1, in the exam file's order."""
    seen: Counter[str] = Counter()
    found = {}
    for question in sorted(version.questions, key=lambda each: each.occurrence):
        seen[question.item.id] += 1
        found[question.number] = seen[question.item.id]
    return found


def question_names(version: Version) -> dict[str, str]:
    """By question number: its name in marks.csv, which is the same on every version."""
    use = uses(version)
    return {
        q.number: q.item.id if use[q.number] == 1 else f"{q.item.id} #{use[q.number]}"
        for q in version.questions
    }


def mark_paper(exam: Exam, student: Student, corrections: Corrections) -> MarkedPaper:
    return ClassMarker(exam).paper(student, corrections)


class ClassMarker:
    """Marks many papers of one exam, and works out only once what they have in common."""

    def __init__(self, exam: Exam) -> None:
        self._exam = exam
        self._versions = {v.number: (question_names(v), v.marks) for v in exam.versions}
        self._markers: dict[tuple[int, str, CorrectedQuestion | None], _QuestionMarker] = {}

    def paper(
        self, student: Student, corrections: Corrections, known: Iterable[MarkedQuestion] = ()
    ) -> MarkedPaper:
        """The questions that are `known` have been marked already, and are only counted."""
        version = self._exam.versions[student.version - 1]
        names, out_of = self._versions[version.number]
        marked, done = {}, {question.number: question for question in known}
        for q in version.questions:
            if q.number in done:
                marked[q.number] = done[q.number].copy()
                continue
            corrected = corrections.get((version.number, q.number))
            if (key := (version.number, q.number, corrected)) not in self._markers:
                corrected = corrected or CorrectedQuestion(q.item)
                penalty = self._exam.cover.negative_marks
                self._markers[key] = _QuestionMarker(names[q.number], q.number, corrected, penalty)
            marked[q.number] = self._markers[key].mark(student)
        return _counted(student, version, marked, out_of)


def _counted(
    student: Student, version: Version, marked: Mapping[str, MarkedQuestion], out_of: Fraction
) -> MarkedPaper:
    scores = {number: q.score for number, q in marked.items() if q.is_attempted}
    total, passed_over = totals.total(version, scores), set(_passed_over(version, scores))
    for number, question in marked.items():
        question.is_counted, question.passed_over = number in total.counted, number in passed_over

    blanks = [b for q in marked.values() if not q.passed_over for b in q.blanks]
    waiting = [blank for blank in blanks if blank.is_pending]
    unread = {b.label: _unreadable(b, student) for b in waiting if b.reply.text}
    unread |= _strays(student, version, {b.label for q in marked.values() for b in q.blanks})
    pending = list(dict.fromkeys([*(b.label for b in waiting), *unread]))
    if student.is_unsettled:
        pending.append("a row to settle")
    out_of -= sum(b.slot.marks for b in blanks if not b.out_of)
    questions, faults = list(marked.values()), list(unread.values())
    return MarkedPaper(student, version, questions, total.score, out_of, pending, faults)


class _QuestionMarker:
    """One version's question, as corrected. Those who reply alike to it are marked only once."""

    def __init__(
        self, name: str, number: str, corrected: CorrectedQuestion, penalty: Fraction
    ) -> None:
        self._name, self._number, self._corrected, self._penalty = name, number, corrected, penalty
        self._slots = list(corrected.item.slots())
        self._labels = [f"{number}{slot.label}" for slot in self._slots]
        self._seen: dict[object, MarkedQuestion] = {}

    def mark(self, student: Student) -> MarkedQuestion:
        replies = [student.reply(label) for label in self._labels]
        said = tuple([reply and (reply.text, reply.is_date) for reply in replies])
        if alike := self._seen.get(said):
            return alike.copy()
        blanks = list(self._blanks([each and ReplyText(*each) for each in said]))
        self._seen[said] = _grouped(self._name, self._number, self._corrected.item, blanks)
        return self._seen[said]

    def _blanks(self, replies: Sequence[ReplyText | None]) -> Iterator[MarkedBlank]:
        corrected, slots, awarded = self._corrected, self._slots, dict(self._corrected.awarded)
        settled = [_settled(slot.blank, reply) for slot, reply in zip(slots, replies, strict=True)]
        texts = [r.text if r and not v else "" for r, v in zip(replies, settled, strict=True)]
        for n, verdict in enumerate(verdicts_on(corrected.item, texts)):
            slot, reply, verdict = slots[n], replies[n] or ReplyText(), settled[n] or verdict
            if corrected.optional and verdict.chosen and isinstance(slot.blank, ChoiceBlank):
                optional = {option for blank, option in corrected.optional if blank == n}
                verdict = _with_optional_ticks(slot.blank, verdict, optional)
            remarks = tuple([remark for blank, remark in corrected.remarks if blank == n])
            waived, share = n in corrected.dropped or n in corrected.full, awarded.get(n)
            out_of = NONE if n in corrected.dropped else slot.marks
            if waived:
                score = out_of
            elif share is not None:
                score = share * out_of
            else:
                score = totals.slot_score(slot, verdict, self._penalty)
            label, is_awarded = self._labels[n], share is not None
            yield MarkedBlank(
                label, slot, reply, verdict, score, out_of, waived, is_awarded, remarks
            )


def _settled(blank: Blank, reply: ReplyText | None) -> Verdict | None:
    """The verdict on a cell that does not hold what the student wrote."""
    if reply is None:
        return Verdict("unmarked")
    if reply.is_date:
        return Verdict("unreadable", message=(_DATE,))
    if reply.text.startswith(DOUBT) or _SPREADSHEET_ERROR.fullmatch(reply.text):
        return Verdict("unreadable", message=(_IN_DOUBT,))
    if reply.text == LEFT_BLANK and not (isinstance(blank, WordBlank) and "-" in blank.accept):
        return Verdict("blank")
    return None


def _with_optional_ticks(blank: ChoiceBlank, verdict: Verdict, optional: set[int]) -> Verdict:
    """Marked as if each tick that may be given or left out agreed with the key."""
    ticks = verdict.chosen - optional | {n for n in optional if blank.options[n].right}
    return replace(mark_ticks(blank, ticks), chosen=verdict.chosen)


def _grouped(name: str, number: str, item: Item, blanks: list[MarkedBlank]) -> MarkedQuestion:
    parts, left = [], iter(blanks)
    for letter, part in item.lettered_parts():
        own = tuple(islice(left, len(part.blanks)))
        score, out_of = add_up([b.score for b in own]), add_up([b.out_of for b in own])
        part_name = f"{name} ({letter})" if letter else name
        parts.append(MarkedPart(part_name, letter, part, own, score, out_of))
    score = add_up([part.score for part in parts])
    is_attempted = any(b.is_answered or ((b.waived or b.awarded) and b.score) for b in blanks)
    return MarkedQuestion(name, number, item, parts, blanks, score, is_attempted)


def _passed_over(version: Version, attempted: Mapping[str, object]) -> Iterator[str]:
    for section in version.sections:
        if not section.has_choice:
            continue
        tried = [any(q.number in attempted for q in entry) for entry in section.entries]
        has_enough = sum(tried) >= (section.answer_any or len(tried))
        for entry, is_tried in zip(section.entries, tried, strict=True):
            if is_tried or has_enough:
                yield from (q.number for q in entry if q.number not in attempted)


def _unreadable(blank: MarkedBlank, student: Student) -> Fault:
    advice = blank.verdict.feedback or "Give the mark that this written answer earns."
    message = f'"{blank.shown_reply[0]}" is unreadable in question {blank.label}. {advice}'
    reply = student.reply(blank.label)
    return Fault(message, reply and reply.place)


def _strays(student: Student, version: Version, labels: set[str]) -> dict[str, Fault]:
    """Replies to blanks that the paper lacks: a sign of a wrong version, or a slipped row."""
    strays = {}
    for label in student.replies:
        reply = None if label in labels else student.reply(label)
        if reply and reply.text not in ("", LEFT_BLANK):
            message = f"version {version.name} has no blank {label}"
            advice = f'check the version, and move or delete "{brief(reply.text)}"'
            strays[label] = Fault(f"{message}; {advice}", reply.place)
    return strays
