"""Papers whose replies fit another version far better than the one that they were marked as."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from quizgen.classroom.marked_paper import MarkedPaper
from quizgen.classroom.reply_store import Student
from quizgen.classroom.wrong_answers import agrees_with_key
from quizgen.items.blanks import Blank, ChoiceBlank
from quizgen.items.decimals import marks_text
from quizgen.items.paper import Exam

_ODDS = 300  # to one against luck, for each other version that a paper could happen to fit
_MOST_GUESSES = 20  # A number or a word counts as a choice among so many.
_MOST_TRIED = 2  # versions, for one paper
_NUMBER = re.compile(r"(\d{1,30}) ?/ ?([1-9]\d{0,30})|\d{0,30}\.?\d{1,30}")

Marker = Callable[[Student], MarkedPaper]


class WrongVersion(NamedTuple):
    """`other` is the same replies, marked as the version that they fit."""

    paper: MarkedPaper
    other: MarkedPaper

    @property
    def message(self) -> str:
        own, other = (
            f"{marks_text(p.total)}/{marks_text(p.out_of)} as version {p.version.name}"
            for p in self
        )
        return f"The replies earn {own}, but would earn {other}."


def wrong_versions(
    exam: Exam, papers: Sequence[MarkedPaper], mark: Marker
) -> Iterator[WrongVersion]:
    if len(exam.versions) < 2:
        return
    keys, enough = _Keys(exam), math.log(_ODDS * (len(exam.versions) - 1))
    for paper in papers:
        needed = _fit(paper) + enough
        if needed > keys.best_fit:
            continue
        likely = keys.versions_that_fit(paper.student, needed)
        others = [mark(replace(paper.student, version=number)) for number in likely]
        best = max(others, key=_fit, default=None)
        if best and _fit(best) >= needed and best.total > paper.total:
            yield WrongVersion(paper, best)


def _weight(blank: Blank) -> float:
    """The logarithm of the odds against guessing it."""
    guesses = _MOST_GUESSES
    if isinstance(blank, ChoiceBlank):
        guesses = 2 ** len(blank.options) - 1 if blank.multiple else len(blank.options)
    return math.log(min(guesses, _MOST_GUESSES))


def _fit(paper: MarkedPaper) -> float:
    blanks = (blank for question in paper.questions for blank in question.blanks)
    return sum(_weight(b.slot.blank) for b in blanks if not b.is_written and agrees_with_key(b))


@lru_cache(maxsize=4096)
def _roughly(text: str) -> str:
    """Alike for most ways to type one answer: a number's first two figures, or the letters."""
    if number := _NUMBER.search(text.replace(",", ".")):
        value = int(number[1]) / int(number[2]) if number[1] else float(number[0])
        return f"{value:.1e}"[:3]
    return "".join(sorted(filter(str.isalpha, text.upper())))


class _Keys:
    """Every version's keys, to find the few that are worth marking a paper against."""

    def __init__(self, exam: Exam) -> None:
        self._weights: defaultdict[tuple[str, str], dict[int, float]] = defaultdict(dict)
        self.best_fit = 0.0
        for version in exam.versions:
            fit = 0.0
            for label, slot in version.columns():
                if not slot.blank.marked_by_hand:
                    weight = _weight(slot.blank)
                    self._weights[label, _roughly(slot.key)][version.number] = weight
                    fit += weight
            self.best_fit = max(self.best_fit, fit)

    def versions_that_fit(self, student: Student, needed: float) -> Iterable[int]:
        replies = ((label, student.reply(label)) for label in student.replies)
        cells = ((label, _roughly(reply.text)) for label, reply in replies if reply)
        matches = [self._weights[cell] for cell in cells if cell in self._weights]
        # A rough match may miss a right reply, so one is allowed for.
        needed -= math.log(_MOST_GUESSES)
        if len(matches) * math.log(_MOST_GUESSES) < needed:
            return []
        votes: Counter[int] = Counter()
        for match in matches:
            votes.update(match.keys())
        del votes[student.version]
        best = (number for number, _ in votes.most_common(_MOST_TRIED))
        return [n for n in best if sum(match.get(n, 0) for match in matches) >= needed]
