"""What each total comes to: its percentage, its grade, and its marks by topic."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from quizgen.classroom.marked_paper import MarkedPaper
from quizgen.items.decimals import cut_off, natural, rounded
from quizgen.items.paper import Grades

_ZERO = Fraction(0)


class Subscore(NamedTuple):
    score: Fraction = _ZERO
    out_of: Fraction = _ZERO
    is_provisional: bool = False

    def plus(self, score: Fraction, out_of: Fraction, is_provisional: bool) -> "Subscore":
        return Subscore(
            self.score + score, self.out_of + out_of, self.is_provisional or is_provisional
        )


class Standing(NamedTuple):
    """`percent` is None if the maximum is 0. `grade` is empty while the total is provisional.

    `topics` holds the questions that count, and has those with no topic under "".
    """

    percent: Fraction | None
    shown_percent: str
    grade: str
    topics: dict[str, Subscore]


def grade_at(percent: Fraction, grades: Grades) -> str:
    """A grade that starts at 0 takes negative totals too."""
    return next((name for name, lowest in grades if max(percent, _ZERO) >= lowest), "")


def percent_text(percent: Fraction, grades: Grades) -> str:
    """To one place. If that crosses a boundary or rounds up to a whole number, cut off after two.

    A boundary has two places at most, so cutting off never crosses one.
    """
    near = rounded(percent, 1)
    flatters = near > percent and near.denominator == 1
    crosses = flatters or grade_at(near, grades) != grade_at(percent, grades)
    return natural(cut_off(percent, 2) if crosses else near)


class Standings:
    """Those of a class. `topics` is empty unless the exam has two or more."""

    def __init__(self, papers: Sequence[MarkedPaper] = (), grades: Grades = ()) -> None:
        self.grades, self._papers = grades, papers
        # Topics are picked without regard to capitals, and so are added up in the same way.
        self._spellings: dict[str, str] = {}
        for topic in sorted({q.item.topic for paper in papers for q in paper.questions}):
            self._spellings.setdefault(topic.casefold(), topic)
        names = sorted(self._spellings.values(), key=lambda name: (not name, name.casefold()))
        self.topics = names if len(names) > 1 else []
        self._by_paper = {id(paper): self._standing(paper) for paper in papers}

    def of(self, paper: MarkedPaper) -> Standing:
        return self._by_paper[id(paper)]

    def with_grade(self, name: str) -> int:
        """How many papers have this grade, or with "" none."""
        return sum(standing.grade == name for standing in self._by_paper.values())

    def below_every_grade(self) -> list[MarkedPaper]:
        final = (paper for paper in self._papers if paper.out_of and not paper.pending)
        return [paper for paper in final if self.grades and not self.of(paper).grade]

    def of_class(self, topic: str) -> Subscore:
        """Everyone's marks in a topic, added up."""
        whole = Subscore()
        for standing in self._by_paper.values():
            if topic in standing.topics:
                whole = whole.plus(*standing.topics[topic])
        return whole

    def _standing(self, paper: MarkedPaper) -> Standing:
        topics = self._subscores(paper) if self.topics else {}
        if not paper.out_of:
            return Standing(None, "", "", topics)
        percent = 100 * paper.total / paper.out_of
        grade = "" if paper.pending else grade_at(percent, self.grades)
        return Standing(percent, percent_text(percent, self.grades), grade, topics)

    def _subscores(self, paper: MarkedPaper) -> dict[str, Subscore]:
        found: dict[str, Subscore] = {}
        for question in paper.questions:
            if question.is_counted:
                topic = self._spellings[question.item.topic.casefold()]
                first, *others = (part.out_of for part in question.parts)
                waits = bool(paper.pending) and any(b.is_pending for b in question.blanks)
                own = Subscore(question.score, sum(others, first), waits)
                found[topic] = found[topic].plus(*own) if topic in found else own
        return {t: found[t] for t in self.topics if t in found and found[t].out_of}
