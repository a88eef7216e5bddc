"""Scored cases, from which the table at any cutoff follows. A tie counts as positive."""

from __future__ import annotations

from collections import Counter
from fractions import Fraction
from functools import cached_property
from itertools import pairwise

from quizgen.errors import QuizError
from quizgen.expressions.arguments import listed, number, proportion, whole
from quizgen.expressions.arithmetic import divide
from quizgen.expressions.scope import Scope
from quizgen.expressions.stream import Stream
from quizgen.expressions.values import Display, Explanation, Function, Quantity, Value, source
from quizgen.items.decimals import Number, exact_places, fixed, natural, rounded, sort_key
from quizgen.subjects.confusion.matrix import Matrix
from quizgen.subjects.confusion.random_matrix import two_classes
from quizgen.subjects.confusion.slips import slip
from quizgen.subjects.confusion.stories import as_story, usual_rate, usual_total
from quizgen.subjects.confusion.tables import Layout, check_listable
from quizgen.subjects.displays import text_table

MOST_SCORED = 100_000

Tally = list[tuple[Number, int]]  # each score, with its number of cases
_HUNDREDTHS = [Fraction(n, 100) for n in range(101)]


class Scores(Value):
    description = "a set of scores"
    attributes = ("at", "auc", "points", "cases", "total", "labels", "positive", "negative")

    def __init__(self, positives: Tally, negatives: Tally, layout: Layout) -> None:
        self._positives, self._negatives, self._layout = positives, negatives, layout
        self.labels = layout.labels
        self.positive, self.negative = layout.labels
        self._tables: dict[Number, Matrix] = {}
        self._sizes = sum(n for _, n in positives), sum(n for _, n in negatives)
        self.total = sum(self._sizes)

    def source(self) -> str:
        high, low = (
            {str(score): count for score, count in side}
            for side in (self._positives, self._negatives)
        )
        layout = f"labels={source(self.labels)}, rows={self._layout.rows!r}"
        return f"scores(positives={high}, negatives={low}, {layout})"

    @property
    def at(self) -> Function:
        return Function(self.table_at)

    def table_at(self, cutoff: object) -> Matrix:
        least = number(cutoff, "the cutoff")
        if least not in self._tables:
            top, bottom = least.numerator, least.denominator  # Fractions are slow to compare.
            tp, fp = (
                sum(n for s, n in side if s.numerator * bottom >= top * s.denominator)
                for side in (self._positives, self._negatives)
            )
            fn, tn = self._sizes[0] - tp, self._sizes[1] - fp
            self._tables[least] = Matrix(tp, fp, fn, tn, self._layout)
        return self._tables[least]

    @cached_property
    def _ranked(self) -> list[tuple[int, int]]:
        """The positives and the negatives at each score, from the highest down."""
        ranks = {score.as_integer_ratio(): score for score, _ in self._positives + self._negatives}
        high, low = (
            {score.as_integer_ratio(): count for score, count in side}
            for side in (self._positives, self._negatives)
        )
        order = sorted(ranks, key=lambda each: sort_key(ranks[each]), reverse=True)
        return [(high.get(each, 0), low.get(each, 0)) for each in order]

    @property
    def points(self) -> tuple[tuple[Fraction, Fraction], ...]:
        """The ROC curve: (FPR, TPR) from (0, 0), as the cutoff falls to each score in turn."""
        positives, negatives = self._sizes
        counts = [(0, 0)]
        for hits, alarms in self._ranked:
            fp, tp = counts[-1]
            counts.append((fp + alarms, tp + hits))
        return tuple((divide(fp, negatives), divide(tp, positives)) for fp, tp in counts)

    @property
    def cases(self) -> Display:
        """One row a case, from the highest score down."""
        check_listable(self.total)
        cases = [
            (score, label)
            for label, tally in zip(self.labels, (self._positives, self._negatives), strict=True)
            for score, count in tally
            for _ in range(count)
        ]
        places = max((exact_places(score) or 0 for score, _ in cases), default=0)
        rows = (
            (natural(score) if exact_places(score) is None else fixed(score, places), label)
            for score, label in sorted(cases, key=lambda case: -case[0])
        )
        table = text_table(("Score", self._layout.words("Actual")), rows)
        return Display(table, source=lambda: f"{self.source()}.cases")

    @property
    def auc(self) -> Quantity:
        """The share of positive-negative pairs in the right order. A tie counts as half."""
        wins = ties = negatives = 0
        for hits, alarms in reversed(self._ranked):
            wins += hits * negatives
            ties += hits * alarms
            negatives += alarms
        positives = self.total - negatives
        value = divide(wins + Fraction(ties, 2), positives * negatives)
        tex = (
            r"\text{AUC} = \frac{\text{pairs in order} + \text{ties}/2}{\text{pairs}}"
            rf" = \frac{{{wins} + {natural(Fraction(ties, 2))}}}{{{positives} \times {negatives}}}"
        )
        slips = (slip("other-class", 1 - value, "the share of pairs out of order"),)
        return Quantity(value, "proportion", lambda: Explanation(tex, slips=slips))


def _bell(stream: Stream, cases: int, rank: int, among: int) -> Tally:
    """The rank-th smallest of several uniform values has a beta distribution, with no floats."""
    octets = stream.octets(cases * among)
    columns = (octets[n::among] for n in range(among))
    counts = Counter([1 + sorted(case)[rank] * 99 // 256 for case in zip(*columns, strict=True)])
    return [(_HUNDREDTHS[score], counts[score]) for score in sorted(counts)]


def _spread(stream: Stream, cases: int, share: Fraction) -> Tally:
    """This share scores 0.5 or more. The odds of reaching a score t go with (1 - t) / t."""
    above, below = share.numerator, share.denominator - share.numerator
    nudge = stream.below(100)  # Rounds up or down at random, so that few cases vary too.
    reaching = [cases]
    for t in range(2, 100):
        weight = above * (100 - t)
        reaching.append((100 * cases * weight // (weight + below * t) + nudge) // 100)
    counts = enumerate((more - fewer for more, fewer in pairwise((*reaching, 0))), 1)
    return [(_HUNDREDTHS[score], count) for score, count in counts if count]


def _tally(given: object, role: str) -> Tally:
    """A list of scores, or a mapping of each score to its number of cases."""
    if not isinstance(given, dict):
        return list(Counter(number(score, "a score") for score in listed(given, role)).items())
    try:
        # An exponent is refused, as 1e999999999 would take too long to read.
        counts = {
            Fraction(s[:30].replace("e", "?")): whole(n, "a count", 0) for s, n in given.items()
        }
    except (ValueError, ZeroDivisionError):
        raise QuizError(f"{role} must map each score to its number of cases") from None
    return list(counts.items())


def scores(
    scope: Scope,
    labels: object = None,
    total: object = None,
    prevalence: object = None,
    positives: object = None,
    negatives: object = None,
    rows: object = None,
    story: object = None,
    sensitivity: object = None,
    specificity: object = None,
) -> Scores:
    setting = as_story(story)
    layout = two_classes(scope, labels, rows, setting)
    if positives is not None or negatives is not None:
        if None in (positives, negatives) or any(
            given is not None for given in (total, prevalence, sensitivity, specificity)
        ):
            raise QuizError("give both positives and negatives, and no total or rate")
        return Scores(_tally(positives, "positives"), _tally(negatives, "negatives"), layout)
    stream = scope.stream
    if total is None:
        total = usual_total(setting, stream)
    size = whole(total, "total", 2, MOST_SCORED)
    if prevalence is None:
        prevalence = usual_rate("prevalence", setting, stream)
    hits = min(max(1, int(rounded(size * proportion(prevalence, "prevalence"), 0))), size - 1)
    if setting or sensitivity is not None or specificity is not None:
        caught, cleared = (
            usual_rate(name, setting, stream) if rate is None else proportion(rate, name)
            for name, rate in (("sensitivity", sensitivity), ("specificity", specificity))
        )
        high, low = _spread(stream, hits, caught), _spread(stream, size - hits, 1 - cleared)
        return Scores(high, low, layout)
    high = _bell(stream, hits, *stream.pick(((2, 4), (3, 5), (3, 6))))
    low = _bell(stream, size - hits, *stream.pick(((0, 3), (0, 4), (1, 6))))
    return Scores(high, low, layout)
