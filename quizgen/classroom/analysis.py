"""How each part fared, over all versions: its difficulty, its answers, and doubts about its key."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from statistics import fmean
from typing import NamedTuple

from quizgen.classroom import statistics
from quizgen.classroom.marked_paper import MarkedBlank, MarkedPaper, MarkedPart, MarkedQuestion
from quizgen.classroom.tallies import Answer, Answers
from quizgen.grading.totals import total
from quizgen.items import plain


class Tally(NamedTuple):
    """How one blank was answered. `label` is empty unless its part has several."""

    label: str
    counts: list[tuple[Answer, int]]


class PartReport(NamedTuple):
    """`number` is as printed, if it is the same for all. `students` are those with a mark."""

    name: str
    number: str
    question: MarkedQuestion
    part: MarkedPart
    takers: int
    students: int
    facility: float | None
    discrimination: float | None
    tallies: list[Tally]
    correction: str
    doubts: list[str]


class _Take(NamedTuple):
    question: MarkedQuestion
    part: MarkedPart
    rest: float


def analyse(papers: Sequence[MarkedPaper]) -> list[PartReport]:
    """In the order of the lowest version that was sat."""
    takes: dict[str, list[_Take]] = {}
    for paper in sorted(papers, key=lambda each: each.version.number):
        for question in paper.questions:
            for part in question.parts:
                own = takes.setdefault(part.name, [])
                if not question.passed_over:
                    own.append(_Take(question, part, float(_rest(paper, question, part))))
    return [_report(own) for own in takes.values() if own]


def _rest(paper: MarkedPaper, question: MarkedQuestion, part: MarkedPart) -> Fraction:
    """The total without this part. Another question that was attempted may then count."""
    if all(q.is_counted or q.passed_over for q in paper.questions):
        return paper.total - part.score
    scores = {q.number: q.score for q in paper.questions if q.is_attempted}
    return total(paper.version, scores | {question.number: question.score - part.score}).score


def _report(takes: list[_Take]) -> PartReport:
    question, part, _ = takes[0]
    marked = [t for t in takes if not any(b.is_pending for b in t.part.blanks)]
    marked = [t for t in marked if not all(b.waived for b in t.part.blanks)]
    shares = [fmean([b.verdict.credit for b in t.part.blanks if not b.waived]) for t in marked]
    r = statistics.discrimination(shares, [take.rest for take in marked])
    facility = fmean(shares) if shares else None
    tallies = []
    doubts: list[str] = []
    for n in range(len(part.blanks)):
        own = [take for take in takes if n < len(take.part.blanks)]
        blanks = [take.part.blanks[n] for take in own]
        answers = Answers(blanks)
        tallies.append(Tally(_gap_label(blanks, n) if part.blanks[1:] else "", answers.counts()))
        doubts += answers.doubts([take.rest for take in own])
    if part.part.marked_by_hand:
        doubts = []
    elif r is not None and statistics.is_surely_negative(r, len(marked)):
        doubts.append("Students who did well elsewhere did worse on it than the others.")
    numbers = {f"{take.question.number}{part.letter}" for take in takes}
    waived = [b for take in takes for b in take.part.blanks if b.waived]
    return PartReport(
        name=part.name,
        number=numbers.pop() if len(numbers) == 1 else "",
        question=question,
        part=part,
        takers=len(takes),
        students=len(marked),
        facility=facility,
        discrimination=r,
        tallies=tallies,
        correction=("full marks given" if waived[0].out_of else "dropped") if waived else "",
        doubts=list(dict.fromkeys(doubts)),
    )


def _gap_label(blanks: Sequence[MarkedBlank], n: int) -> str:
    labels = {blank.slot.blank.label for blank in blanks}
    return f"Gap {n + 1}" + (f": {plain.inlines(labels.pop())}" if len(labels) == 1 else "")
