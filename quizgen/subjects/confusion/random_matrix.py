"""matrix(): plausible counts that honour whatever the author has fixed.

Only integers and fractions are used, so that a seed gives the same table everywhere.
"""

from __future__ import annotations

import math
from fractions import Fraction
from typing import NamedTuple

from quizgen.errors import QuizError
from quizgen.expressions.arguments import proportion, whole
from quizgen.expressions.scope import Scope
from quizgen.expressions.stream import Stream
from quizgen.expressions.values import Undefined
from quizgen.items.decimals import Number, rounded
from quizgen.subjects.confusion.matrix import Matrix
from quizgen.subjects.confusion.stories import Story, as_story, usual_rate, usual_total
from quizgen.subjects.confusion.tables import Layout, layout

MOST_CASES = 10**9
_TRIES = 40


def _nearest(value: Number) -> int:
    return rounded(value, 0).numerator


def two_classes(scope: Scope, labels: object, rows: object, story: Story | None) -> Layout:
    default = story.labels if story else ("Positive", "Negative")
    chosen = layout(scope, default if labels is None else labels, rows)
    if len(chosen.labels) != 2:
        raise QuizError("labels must be [positive, negative]; for more classes, use multiclass()")
    return chosen._replace(is_clinical=True) if story and "medical" in story.tags else chosen


class _Class(NamedTuple):
    """What is fixed about one actual class: its right and wrong counts, and its rate."""

    right: int | None
    wrong: int | None
    rate: Fraction | None

    @property
    def least(self) -> int:
        return (self.right or 0) + (self.wrong or 0)

    def size(self, rate: Fraction | None) -> int | None:
        """Its size, if the counts and this rate settle it."""
        if self.right is not None and self.wrong is not None:
            return self.least
        if self.right and rate:
            return _nearest(self.right / rate)
        if self.wrong and rate is not None and rate < 1:
            return _nearest(self.wrong / (1 - rate))
        return None

    def split(self, size: int, rate: Fraction) -> tuple[int, int]:
        right = self.right
        if right is None:
            right = _nearest(size * rate) if self.wrong is None else size - self.wrong
        return right, size - right if self.wrong is None else self.wrong

    def tidy(self, size: int) -> int:
        """A free size, moved to where the stated rate gives whole counts."""
        step = self.rate.denominator if self.rate else 1
        return max(1, _nearest(Fraction(size, step))) * step if step <= 4 * size else size

    def fits(self, right: int, wrong: int) -> bool:
        is_near = self.rate is None or abs((right + wrong) * self.rate - right) <= Fraction(1, 2)
        return min(right, wrong) >= 0 and is_near

    def is_dull(self, right: int, wrong: int) -> bool:
        """Whether a cell that was free to choose came out empty."""
        return self.rate is None and (
            (self.right is None and not right) or (self.wrong is None and not wrong)
        )


class _Request(NamedTuple):
    positives: _Class
    negatives: _Class
    total: int | None
    prevalence: Fraction | None
    story: Story | None

    @property
    def is_settled(self) -> bool:
        return None not in (*self.positives[:2], *self.negatives[:2])

    def fits(self, tp: int, fn: int, tn: int, fp: int) -> bool:
        total = tp + fn + tn + fp
        return (
            self.positives.fits(tp, fn)
            and self.negatives.fits(tn, fp)
            and self.total in (None, total)
            and (self.prevalence is None or abs(total * self.prevalence - tp - fn) <= 1)
        )

    def candidate(self, stream: Stream) -> tuple[int, int, int, int]:
        """TP, FN, TN and FP."""
        sensitivity, specificity = (
            # Finely, or a large table would have rates such as 94.0%, which stand out.
            usual_rate(name, self.story, stream, finer=10) if side.rate is None else side.rate
            for side, name in ((self.positives, "sensitivity"), (self.negatives, "specificity"))
        )
        p, n = self._sizes(stream, sensitivity, specificity)
        return *self.positives.split(p, sensitivity), *self.negatives.split(n, specificity)

    def _sizes(
        self, stream: Stream, sensitivity: Fraction, specificity: Fraction
    ) -> tuple[int, int]:
        positives, negatives, total, share, story = self
        p, n = positives.size(positives.rate), negatives.size(negatives.rate)
        if total is not None and p is None and n is None and share is not None:
            p = _nearest(total * share)
        if p is None and (n is None or (total is None and share is None)):
            p = positives.size(sensitivity)
        if n is None and (p is None or (total is None and share is None)):
            n = negatives.size(specificity)
        if share is None:
            share = usual_rate("prevalence", story, stream)
        if p is None and n is None:
            if total is None:
                total = self._free_total(stream)
            p = _nearest(total * share)
            p = p if self.prevalence is not None else positives.tidy(p)
            if self.total is None and self.prevalence is None:
                return p, negatives.tidy(total - p)
        if total is not None:
            return self._within(total, total - (n or 0) if p is None else p, stream)
        if p is None:
            p = positives.tidy(_nearest((n or 0) * share / (1 - share))) if share < 1 else 0
        if n is None:
            n = _nearest(p * (1 - share) / share) if share else 0
            n = n if self.prevalence is not None else negatives.tidy(n)
        return p, n

    def _within(self, total: int, p: int, stream: Stream) -> tuple[int, int]:
        """Share out the total, leaving room in each class for the counts that are fixed."""
        least, most = self.positives.least, total - self.negatives.least
        if not least <= p <= most and least <= most:
            p = stream.between(least, most)
        return p, total - p

    def _free_total(self, stream: Stream) -> int:
        total = usual_total(self.story, stream)
        if self.prevalence is None:
            return total
        # The smallest total at which every stated rate gives whole counts.
        shares = (self.prevalence, 1 - self.prevalence)
        step = 1
        for share, side in zip(shares, (self.positives, self.negatives), strict=True):
            step *= (share * step).denominator
            step *= (share * step * (side.rate or 1)).denominator
        if self.prevalence:
            total = max(total, _nearest(20 / self.prevalence))
        return math.ceil(Fraction(total, step)) * step if step <= 100_000 else total


def _draw(request: _Request, scope: Scope) -> tuple[int, int, int, int]:
    """The first candidate that fits and can reveal a transposed table, or else any that fits."""
    # With all four cells given nothing is random, and the variable is not recorded as drawn.
    stream = Stream() if request.is_settled else scope.stream
    fitting = None
    for _ in range(1 if request.is_settled else _TRIES):
        tp, fn, tn, fp = cells = request.candidate(stream)
        if request.fits(*cells):
            is_dull = request.positives.is_dull(tp, fn) or request.negatives.is_dull(tn, fp)
            if fp != fn and tp != tn and not is_dull:
                return cells
            fitting = cells if fitting is None or fp != fn else fitting
    if fitting is None:
        raise Undefined("no table has all these counts and rates")
    return fitting


def matrix(
    scope: Scope,
    tp: object = None,
    fp: object = None,
    fn: object = None,
    tn: object = None,
    total: object = None,
    prevalence: object = None,
    sensitivity: object = None,
    specificity: object = None,
    labels: object = None,
    rows: object = None,
    story: object = None,
) -> Matrix:
    def count(value: object, name: str) -> int | None:
        if value is not None and whole(value, name, most=MOST_CASES) < 0:
            raise Undefined(f"{name} is negative")
        return None if value is None else whole(value, name)

    def rate(value: object, name: str) -> Fraction | None:
        return None if value is None else proportion(value, name)

    request = _Request(
        _Class(count(tp, "tp"), count(fn, "fn"), rate(sensitivity, "sensitivity")),
        _Class(count(tn, "tn"), count(fp, "fp"), rate(specificity, "specificity")),
        count(total, "total"),
        rate(prevalence, "prevalence"),
        as_story(story),
    )
    hits, misses, rejections, alarms = _draw(request, scope)
    return Matrix(hits, alarms, misses, rejections, two_classes(scope, labels, rows, request.story))
