"""What the marks say about the class and the questions."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from statistics import StatisticsError, correlation, mean, median, stdev, variance
from typing import NamedTuple

from quizgen.classroom.marked_paper import MarkedPaper
from quizgen.items.decimals import rounded

FEWEST = 10  # students, for a correlation or a reliability to be given at all
ENOUGH = 30  # and for it to be more than rough
_MOST_BARS = 21


class Bar(NamedTuple):
    """The scores from `low` up to the next bar's."""

    low: int
    students: int


class Distribution(NamedTuple):
    """In marks, or in percent where the papers are not all out of the same."""

    out_of: float
    in_percent: bool
    mean: float
    median: float
    deviation: float | None
    lowest: float
    highest: float
    step: int
    bars: list[Bar]


def distribution(papers: Sequence[MarkedPaper]) -> Distribution:
    in_percent = len({paper.out_of for paper in papers}) > 1
    exact = [100 * p.total / (p.out_of or 1) if in_percent else p.total for p in papers]
    scores, out_of = list(map(float, exact)), 100 if in_percent else float(papers[0].out_of)
    lowest, highest = _shown(min(exact)), _shown(max(exact))
    average, middle = _shown(mean(exact)), _shown(median(exact))
    steps = (first * 10**power for power in range(20) for first in (1, 2, 5))
    step = next(step for step in steps if (out_of - min(lowest, 0)) / step < _MOST_BARS)
    step = 10 if in_percent else step
    counts = Counter(score // step for score in exact)
    bars = [Bar(n * step, counts[n]) for n in range(min(0, *counts), int(out_of // step) + 1)]
    deviation = stdev(scores) if len(scores) > 1 else None
    return Distribution(out_of, in_percent, average, middle, deviation, lowest, highest, step, bars)


def _shown(marks: Fraction) -> float:
    """Rounded as every other mark is. A float would round 13.625 down."""
    return float(rounded(marks, 2))


def discrimination(scores: Sequence[float], rests: Sequence[float]) -> float | None:
    """The correlation of a part's marks with those on the rest of the paper."""
    if len(scores) < FEWEST or len(set(scores)) < 2 or len(set(rests)) < 2:
        return None
    try:
        return correlation(scores, rests)
    except StatisticsError:
        return None


def reliability(papers: Sequence[MarkedPaper]) -> float | None:
    """Cronbach's alpha. None if there are too few students, or nothing varies."""
    columns: defaultdict[object, list[float]] = defaultdict(list)
    versions = {paper.version.number: paper for paper in papers}
    grouped = {number: list(_units(paper)) for number, paper in versions.items()}
    for paper in papers:
        for names, places in grouped[paper.version.number]:
            group = [paper.questions[n] for n in places]
            if not all(blank.waived for question in group for blank in question.blanks):
                columns[names].append(math.fsum([q.score for q in group if q.is_counted]))
    totals = [float(paper.total) for paper in papers]
    units = [column for column in columns.values() if len(column) == len(papers)]
    if len(papers) < FEWEST or len(units) < 2 or len(set(totals)) < 2:
        return None
    if len(units) < len(columns):  # The questions that not everyone was set are one unit.
        units.append([total - sum(own) for total, *own in zip(totals, *units, strict=True)])
    share = sum(map(variance, units)) / variance(totals)
    return len(units) / (len(units) - 1) * (1 - share)


def _units(paper: MarkedPaper) -> Iterator[tuple[frozenset[str], list[int]]]:
    """Whole questions, as their parts are not independent. A choice among several is one unit.

    Each is its questions' names, and their places on any paper of this version.
    """
    places = {question.number: n for n, question in enumerate(paper.questions)}
    for section in paper.version.sections:
        groups = [[places[q.number] for q in entry] for entry in section.entries]
        if (section.answer_any or len(groups)) < len(groups):
            groups = [[n for group in groups for n in group]]
        for group in groups:
            yield frozenset(paper.questions[n].name for n in group), group
