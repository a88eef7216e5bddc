"""How each part fared, over all versions: its difficulty, its answers, and doubts about its key."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from statistics import fmean, median
from typing import NamedTuple

from quizgen.classroom import statistics
from quizgen.classroom.marks import MarkedBlank, MarkedPaper, MarkedPart, MarkedQuestion
from quizgen.grading.totals import total
from quizgen.items import plain
from quizgen.items.blanks import ChoiceBlank, Option, WrittenBlank
from quizgen.items.document import Inlines

_FEWEST_FOR_A_FLAG = 5
_MOST_REPLIES_LISTED = 8

_NO_ANSWER, _PENDING, _OTHER = ("No answer",), ("Not marked yet",), ("Other wrong answers",)
_BY_STATUS = {"right": ("Right answer",), "partial": ("Part marks",), "wrong": _OTHER}


class Answer(NamedTuple):
    """An option, a reply or a kind of reply. `tone` is right, partial, wrong or none."""

    text: Inlines
    tone: str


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
        answers = _Answers(blanks)
        tallies.append(Tally(_gap_label(blanks, n) if part.blanks[1:] else "", answers.counts()))
        doubts += answers.doubts([take.rest for take in own])
    if isinstance(part.part.blanks[0], WrittenBlank):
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


class _Answers:
    """Where all had the same options or key, answers are counted as they are. Where these vary,
    only their kinds can be compared: right, a named slip, or otherwise wrong."""

    def __init__(self, blanks: Sequence[MarkedBlank]) -> None:
        self._blanks, first = blanks, blanks[0].slot.blank
        self._is_fixed = all(_shape(blank) == _shape(blanks[0]) for blank in blanks)
        self._options: list[Answer] = []
        if isinstance(first, ChoiceBlank) and self._is_fixed:
            # An option that is right on some versions only has a line for each case.
            every = (b.slot.blank for b in blanks)
            met = {_answer(o) for b in every if isinstance(b, ChoiceBlank) for o in b.options}
            both = (Answer(o.text, tone) for o in first.options for tone in ("right", "wrong"))
            self._options = [answer for answer in both if answer in met]
        self._given = list(map(self._answers_in, blanks))

    def _answers_in(self, marked: MarkedBlank) -> list[Answer]:
        blank, verdict = marked.slot.blank, marked.verdict
        if verdict.status not in _BY_STATUS:
            return [Answer(_NO_ANSWER if verdict.status == "blank" else _PENDING, "none")]
        if isinstance(blank, WrittenBlank):
            words = {"right": "Full marks", "partial": "Part marks", "wrong": "No marks"}
            return [Answer((words[verdict.status],), verdict.status)]
        if isinstance(blank, ChoiceBlank) and self._is_fixed:
            return [_answer(blank.options[n]) for n in sorted(verdict.chosen)]
        if verdict.slip:
            return [Answer((f"Slip: {verdict.slip}",), verdict.status)]
        if self._is_fixed and verdict.status == "wrong":
            return [Answer((marked.reply.text.casefold()[:40],), "wrong")]
        return [Answer(_BY_STATUS[verdict.status], verdict.status)]

    def counts(self) -> list[tuple[Answer, int]]:
        counts = Counter(answer for given in self._given for answer in given)
        listed = [(option, counts.pop(option, 0)) for option in self._options]
        wrong = [a for a, _ in counts.most_common() if a.tone == "wrong" and a.text != _OTHER]
        for rare in wrong[_MOST_REPLIES_LISTED:]:
            counts[Answer(_OTHER, "wrong")] += counts.pop(rare)
        order = ("right", "partial", "wrong", "none")
        return listed + sorted(
            counts.most_common(),
            key=lambda pair: (order.index(pair[0].tone), pair[0].text == _OTHER),
        )

    def doubts(self, rests: Sequence[float]) -> Iterator[str]:
        """`rests` are the students' marks on the rest of the paper."""
        answered = [
            (blank.verdict.status == "right", given, rest)
            for blank, given, rest in zip(self._blanks, self._given, rests, strict=True)
            if blank.verdict.status in _BY_STATUS and not blank.waived
        ]
        if len(answered) < _FEWEST_FOR_A_FLAG:
            return
        right = sum(is_right for is_right, _, _ in answered)
        if right * 10 <= len(answered):
            who = f"Only {right}" if right else "None"
            yield f"{who} of the {len(answered)} who answered agreed with the key."
        if len(answered) >= statistics.FEWEST:
            middle = median(rest for _, _, rest in answered)
            stronger = [() if ok else given for ok, given, rest in answered if rest >= middle]
            rivals = Counter(a for given in stronger for a in given if a.tone == "wrong")
            for rival, count in rivals.items():
                if rival.text != _OTHER and 2 * count > len(stronger):
                    answer = plain.inlines(rival.text)
                    yield f'{count} of the {len(stronger)} strongest students gave "{answer}".'


def _answer(option: Option) -> Answer:
    return Answer(option.text, "right" if option.right else "wrong")


def _shape(marked: MarkedBlank) -> object:
    blank = marked.slot.blank
    if isinstance(blank, ChoiceBlank):
        return {option.text for option in blank.options}
    return marked.slot.key
