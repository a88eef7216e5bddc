"""How each part fared, over all versions: its difficulty, its answers, and doubts about its key."""

from __future__ import annotations

from collections.abc import Container, Mapping, Sequence
from fractions import Fraction
from statistics import fmean
from typing import NamedTuple

from quizgen.classroom import statistics
from quizgen.classroom.correction_log import correction_label
from quizgen.classroom.marked_paper import MarkedBlank, MarkedPaper, MarkedPart, MarkedQuestion
from quizgen.classroom.tallies import Answer, count_answers
from quizgen.classroom.wrong_answers import agrees_with_key, commonest
from quizgen.classroom.wrong_keys import Record, doubt, record
from quizgen.grading.totals import total
from quizgen.items import plain
from quizgen.items.exact import difference


class Tally(NamedTuple):
    """How one blank was answered. `label` is empty unless its part has several."""

    label: str
    counts: list[tuple[Answer, int]]


class PartReport(NamedTuple):
    """`number` is as printed, if it is the same for all. `students` are those with a mark.

    `maybe_right` has the replies that rival a doubted key, by their paper's place and their label.
    """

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
    maybe_right: list[tuple[int, str]]


class _Take(NamedTuple):
    question: MarkedQuestion
    part: MarkedPart
    rest: float
    place: int


class _BlankReport(NamedTuple):
    tally: Tally
    doubt: str
    maybe_right: list[tuple[int, str]]


def analyse(papers: Sequence[MarkedPaper], trusted: Container[int]) -> list[PartReport]:
    """In the order of the lowest version that was sat. Only `trusted` papers judge a key."""
    takes: dict[str, list[_Take]] = {}
    for place, paper in sorted(enumerate(papers), key=lambda pair: pair[1].version.number):
        all_count = all(q.is_counted or q.passed_over for q in paper.questions)
        for question in paper.questions:
            for part in question.parts:
                own = takes.setdefault(part.name, [])
                if not question.passed_over:
                    if all_count:
                        rest = difference(paper.total, part.score)
                    else:
                        rest = float(_rest(paper, question, part))
                    own.append(_Take(question, part, rest, place))
    records = {place: record(paper) for place, paper in enumerate(papers) if place in trusted}
    return [_report(own, records) for own in takes.values() if own]


def _rest(paper: MarkedPaper, question: MarkedQuestion, part: MarkedPart) -> Fraction:
    """The total without this part. Another question that was attempted may then count."""
    scores = {q.number: q.score for q in paper.questions if q.is_attempted}
    return total(paper.version, scores | {question.number: question.score - part.score}).score


def _report(takes: list[_Take], records: Mapping[int, Record]) -> PartReport:
    question, part, *_ = takes[0]
    distinct = {id(take.part): take.part for take in takes}  # Those who replied alike share one.
    share_of = {key: _share(each) for key, each in distinct.items()}
    marked = [(share, t.rest) for t in takes if (share := share_of[id(t.part)]) is not None]
    shares = [share for share, _ in marked]
    r = statistics.discrimination(shares, [rest for _, rest in marked])
    facility = fmean(shares) if shares else None
    blanks = [_blank_report(takes, n, records) for n in range(len(part.blanks))]
    numbers = {f"{take.question.number}{part.letter}" for take in takes}
    return PartReport(
        name=part.name,
        number=numbers.pop() if len(numbers) == 1 else "",
        question=question,
        part=part,
        takers=len(takes),
        students=len(marked),
        facility=facility,
        discrimination=r,
        tallies=[blank.tally for blank in blanks],
        correction=correction_label(blank for each in distinct.values() for blank in each.blanks),
        doubts=[blank.doubt for blank in blanks if blank.doubt],
        maybe_right=[reply for blank in blanks for reply in blank.maybe_right],
    )


def _share(part: MarkedPart) -> float | None:
    """The mean credit of its blanks. None if it is not marked yet, or is waived."""
    credits = [blank.verdict.credit for blank in part.blanks if not blank.waived]
    return fmean(credits) if credits and not any(b.is_pending for b in part.blanks) else None


def _blank_report(takes: list[_Take], index: int, records: Mapping[int, Record]) -> _BlankReport:
    own = [take for take in takes if index < len(take.part.blanks)]
    blanks = [take.part.blanks[index] for take in own]
    label = _gap_label(blanks, index) if takes[0].part.blanks[1:] else ""
    answered = {
        n: blank
        for n, blank in enumerate(blanks)
        if blank.verdict.status in ("right", "partial", "wrong")
        and not (blank.waived or blank.is_written)
        and own[n].place in records
    }
    agreed = {n for n, blank in answered.items() if agrees_with_key(blank)}
    wrong = commonest({n: blank for n, blank in answered.items() if n not in agreed})
    theirs = {n: records[own[n].place] for n in answered}
    told, rivals = doubt(blanks[0].slot.blank, theirs, agreed, wrong)
    shared = {
        n: answer.text[:1].upper() + answer.text[1:]
        for answer in wrong
        for n in answer.givers
        if n in rivals or (answer.is_pattern and not blanks[n].verdict.slip)
    }
    return _BlankReport(
        Tally(label, count_answers(blanks, shared)),
        f"{label}. {told}" if label and told else told,
        [(own[n].place, blanks[n].label) for n in rivals],
    )


def _gap_label(blanks: Sequence[MarkedBlank], n: int) -> str:
    labels = {blank.slot.blank.label for blank in blanks}
    return f"Gap {n + 1}" + (f": {plain.inlines(labels.pop())}" if len(labels) == 1 else "")
