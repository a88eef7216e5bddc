"""How mixed a set of classes is: entropy, the Gini impurity, and what a split gains."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from quizgen.errors import QuizError, unknown
from quizgen.expressions.arguments import listed, text
from quizgen.expressions.functions import log
from quizgen.expressions.spans import (
    Note,
    Span,
    span,
    total,
)
from quizgen.expressions.values import Explanation, Function, Quantity, Undefined
from quizgen.items import decimals
from quizgen.items.decimals import Number
from quizgen.items.document import Blocks, equation
from quizgen.subjects.statistics.columns import Column, column
from quizgen.subjects.statistics.explaining import WrongWay, equals, equals_sum, slips

MOST_COUNTS = 200
# Logs keep about 30 figures. Dropping the last few makes equal entropies compare as equal.
_LOG_PLACES, _PLACES = 27, 24
_WEIGHTED = r"\frac{#}{#} \times #"

Shares = tuple[Fraction, ...]


@lru_cache(maxsize=4096)
def _ln(count: int) -> Fraction:
    return log(count)


@lru_cache(maxsize=4096)
def _log2(share: Fraction) -> Fraction:
    """From the logs of whole numbers, which come again far more often than shares do."""
    return decimals.rounded((_ln(share.numerator) - _ln(share.denominator)) / _ln(2), _LOG_PLACES)


def _entropy_term(share: Fraction) -> Fraction:
    return -share * _log2(share) if share else share


def _entropy(shares: Shares) -> Fraction:
    return sum(map(_entropy_term, shares), Fraction(0))


def _gini(shares: Shares) -> Fraction:
    return 1 - sum((share * share for share in shares), Fraction(0))


def _noted_entropy(shares: Shares, note: Note) -> Span:
    """With the shares, their logs and the terms rounded."""

    def term(share: float) -> Span:
        return note(note(-math.log2(share)) * share) if share else span(0)

    return total(note(share).through(term) for share in shares)


def _noted_gini(shares: Shares, note: Note) -> Span:
    return span(1) - total(note(note(share).squared()) for share in shares)


class _Measure(NamedTuple):
    """`term` is one class's part of the working, in which SHARE stands for its share."""

    letter: str
    formula: str
    outline: str
    term: str
    of: Callable[[Shares], Fraction]
    noted: Callable[[Shares, Note], Span]


_ENTROPY = _Measure(
    "H",
    r"-\sum p \log_2 p",
    r"-\left(SUM\right)",
    r"SHARE \log_2 SHARE",
    _entropy,
    _noted_entropy,
)
_GINI = _Measure(
    "G", r"1 - \sum p^2", r"1 - \left[SUM\right]", r"\left(SHARE\right)^2", _gini, _noted_gini
)
_MEASURES = {"entropy": _ENTROPY, "gini": _GINI}


class _Node:
    """The cases of each class. A class with none adds nothing to either measure."""

    def __init__(self, counts: Column) -> None:
        if counts.n > MOST_COUNTS:
            raise QuizError(f"this list of counts is too long; the limit is {MOST_COUNTS}")
        if min(counts.units) < 0 or not counts.total:
            raise Undefined("its counts must be 0 or more, and not all 0")
        self.size, self.counts = counts.total, [count for count in counts.values if count]
        self.shares = tuple(count / self.size for count in self.counts)

    def numbers(self, measure: _Measure) -> str:
        """The measure's formula with the shares put in, as a link of working."""
        share = "#" if self.size == 1 else r"\frac{#}{#}"
        repeats = measure.term.count("SHARE")

        def values(n: int) -> tuple[Number, ...]:
            return (self.counts[n], self.size)[: share.count("#")] * repeats

        link = equals_sum(measure.term.replace("SHARE", share), len(self.counts), values)
        relation, terms = link.split(maxsplit=1)
        return f" {relation} {measure.outline.replace('SUM', terms)}"


def _other_bases(bits: Fraction, title: str) -> list[WrongWay]:
    return [
        ("natural-log", lambda: bits * _ln(2), f"the {title} in nats"),
        ("log-base-10", lambda: bits / _log2(Fraction(10)), f"the {title} with logs to base 10"),
    ]


def _impurity(node: _Node, measure: _Measure, value: Fraction, ways: list[WrongWay]) -> Quantity:
    def explain() -> Explanation:
        return Explanation(
            f"{measure.letter} = {measure.formula}{node.numbers(measure)}",
            slips=slips(value, *ways),
            routes=lambda note: [measure.noted(node.shares, note)],
        )

    return Quantity(value, "number", explain)


def entropy(counts: object) -> Quantity:
    """In bits."""
    node = _Node(column(counts, "the counts of entropy()"))
    value = decimals.rounded(_entropy(node.shares), _PLACES)
    ways: list[WrongWay] = [
        *_other_bases(value, "entropy"),
        ("other-impurity", lambda: _gini(node.shares), "the Gini impurity"),
        ("negative-entropy", lambda: -value, "the sum without the minus sign before it"),
    ]
    return _impurity(node, _ENTROPY, value, ways)


def gini(counts: object) -> Quantity:
    node = _Node(column(counts, "the counts of gini()"))
    value = _gini(node.shares)
    ways: list[WrongWay] = [("other-impurity", lambda: _entropy(node.shares), "the entropy")]
    if 2 * value != 1:  # An even split of two classes must stay a question that can be drawn.
        ways.insert(0, ("purity", lambda: 1 - value, "the sum of the squared shares"))
    return _impurity(node, _GINI, value, ways)


class _Split:
    def __init__(self, branches: Sequence[Column]) -> None:
        classes = zip(*(branch.values for branch in branches), strict=True)
        self.parent = _Node(Column(map(sum, classes)))
        self.children = [_Node(branch) for branch in branches if any(branch.units)]
        self.weights = [child.size / self.parent.size for child in self.children]

    def measured(self, measure: _Measure) -> list[Fraction]:
        """The parent, and then each child."""
        return [measure.of(node.shares) for node in (self.parent, *self.children)]

    def remainder(self, *after: Fraction) -> Fraction:
        return sum((w * each for w, each in zip(self.weights, after, strict=True)), Fraction(0))

    def gain(self, before: Fraction, *after: Fraction) -> Fraction:
        return before - self.remainder(*after)

    def _noted_remainder(self, measure: _Measure, note: Note) -> Span:
        pairs = zip(self.weights, self.children, strict=True)
        return total(note(note(w) * note(measure.noted(each.shares, note))) for w, each in pairs)

    def _noted_gain(self, measure: _Measure, note: Note) -> Span:
        before = note(measure.noted(self.parent.shares, note))
        return before - note(self._noted_remainder(measure, note))

    def _working(self, measure: _Measure) -> Blocks:
        """A line for the parent, and then one for each child."""
        names = [r"\text{before}", *range(1, len(self.children) + 1)]
        nodes = zip(names, (self.parent, *self.children), self.measured(measure), strict=True)
        return tuple(
            equation(f"{measure.letter}_{{{name}}}{node.numbers(measure)}{equals('#', each)}")
            for name, node, each in nodes
        )

    def _terms(self, after: Sequence[Fraction]) -> Iterator[Number]:
        """The numbers for a `_WEIGHTED` of each child."""
        for child, own in zip(self.children, after, strict=True):
            yield from (child.size, self.parent.size, own)

    def explain_remainder(self, measure: _Measure, value: Fraction) -> Explanation:
        _, *after = self.measured(measure)
        plain = sum(after, Fraction(0))
        ways = _other_bases(value, "weighted entropy") if measure is _ENTROPY else []
        if measure is _GINI and 2 * value != 1:
            ways.append(("purity", lambda: 1 - value, "the weighted sum of the squared shares"))
        if plain != self.remainder(*after) * len(after):
            ways.append(("unweighted", lambda: plain / len(after), "the branches' plain mean"))
        if len(after) > 1:
            ways.append(("unweighted", lambda: plain, "the branches' sum"))
        numbers = equals(" + ".join([_WEIGHTED] * len(after)), *self._terms(after))
        return Explanation(
            rf"{measure.letter}_{{\text{{after}}}}{numbers}",
            self._working(measure)[1:],
            slips(value, *ways),
            routes=lambda note: [self._noted_remainder(measure, note)],
        )

    def explain_gain(self, measure: _Measure, value: Fraction) -> Explanation:
        before, *after = self.measured(measure)
        title = "entropy" if measure is _ENTROPY else "Gini impurity"
        ways: list[WrongWay] = [
            ("remainder", lambda: before - value, f"the weighted {title} after the split"),
            *(_other_bases(value, "gain") if measure is _ENTROPY else ()),
        ]
        if len(set(after)) > 1:
            plain = before - Fraction(sum(after), len(after))
            ways.append(("unweighted", lambda: plain, "the gain with a plain mean of the branches"))
        if any(after):
            ways.append(("no-split", lambda: before, f"the {title} before the split"))
        numbers = equals("#" + f" - {_WEIGHTED}" * len(after), before, *self._terms(after))
        return Explanation(
            r"\text{Gain}" + numbers,
            self._working(measure),
            slips(value, *ways),
            routes=lambda note: [self._noted_gain(measure, note)],
        )


def _read_split(branches: object, by: object, function: str) -> tuple[_Split, _Measure]:
    """Each branch is a list of counts, one a class. The node that is split is their sum."""
    name = text(by, "by")
    if name not in _MEASURES:
        raise QuizError(unknown(name, _MEASURES, 'write by="entropy" or by="gini"'))
    role = f"each branch of {function}()"
    lists = [column(each, role) for each in listed(branches, "the branches")]
    if len({each.n for each in lists}) != 1 or sum(each.n for each in lists) > MOST_COUNTS:
        wanted = f"a count of each class in every branch, and at most {MOST_COUNTS} in all"
        raise QuizError(f"{function}() needs {wanted}, as in [[3, 1], [2, 6]]")
    return _Split(lists), _MEASURES[name]


def split_impurity(branches: object, by: object = "entropy") -> Quantity:
    """The mean over the branches, weighted by their sizes."""
    split, measure = _read_split(branches, by, "split_impurity")
    value = split.remainder(*split.measured(measure)[1:])
    if measure is _ENTROPY:
        value = decimals.rounded(value, _PLACES)
    return Quantity(value, "number", lambda: split.explain_remainder(measure, value))


def information_gain(branches: object, by: object = "entropy") -> Quantity:
    split, measure = _read_split(branches, by, "information_gain")
    value = split.gain(*split.measured(measure))
    if measure is _ENTROPY:
        value = decimals.rounded(value, _PLACES)
    return Quantity(value, "number", lambda: split.explain_gain(measure, value))


FUNCTIONS = {
    each.__name__: Function(each) for each in (entropy, gini, split_impurity, information_gain)
}
