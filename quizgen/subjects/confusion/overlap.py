"""overlap(): the two classes' scores as overlapping curves, with one cutoff or several."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from quizgen.errors import QuizError
from quizgen.expressions.arguments import listed, number, text
from quizgen.expressions.values import Display, call_source
from quizgen.items import plot
from quizgen.items.decimals import Number, natural
from quizgen.items.document import Paragraph
from quizgen.items.plot import Area, Curve, Guide, Plot, Point, Shape
from quizgen.subjects.displays import figure, text_table

_NAMES = "PQRSTUV"
_SIZE = 400, 114  # pixels
_PEAK = 105 / 114  # of the height
_STEPS = 48
_LARGEST = 10**9


class _Hump(NamedTuple):
    """A bell that ends, so that a cutoff can lie beyond every case of a class."""

    label: str
    low: Number
    high: Number

    @property
    def peak(self) -> Fraction:
        return Fraction(self.low + self.high, 2)

    def outline(self, start: Number, end: Number) -> tuple[Point, ...]:
        low, high = float(self.low), float(self.high)
        xs = (float(start) + float(end - start) * n / _STEPS for n in range(_STEPS + 1))
        return tuple((x, _PEAK * (4 * (x - low) * (high - x) / (high - low) ** 2) ** 2) for x in xs)


class _Overlap:
    def __init__(self, humps: Sequence[_Hump], cutoffs: Sequence[Number], axis: str) -> None:
        self._humps, self._cutoffs, self._axis = humps, cutoffs, axis
        self._lower, self._upper = sorted(humps, key=lambda hump: hump.peak)
        self._lines = list(zip(_NAMES if len(cutoffs) > 1 else ["Cutoff"], cutoffs, strict=False))
        ends = [*cutoffs, *(end for hump in humps for end in (hump.low, hump.high))]
        self._across = min(ends), max(ends)
        if not all(-_LARGEST <= end <= _LARGEST for end in ends):
            raise QuizError(f"this score is too large to draw; the limit is {_LARGEST:,}")
        if any((hump.high - hump.low) * _SIZE[0] < max(ends) - min(ends) for hump in humps):
            raise QuizError("one curve is too narrow to see; bring the scores closer together")

    def _tails(self) -> list[tuple[str, _Hump, Number, Number]]:
        """With one cutoff in the overlap: the part of each curve on the other's side of it."""
        cutoff, lower, upper = self._cutoffs[0], self._lower, self._upper
        if len(self._cutoffs) > 1 or not upper.low < cutoff < lower.high:
            return []
        return [
            (_NAMES[0], upper, upper.low, min(cutoff, upper.high)),
            (_NAMES[1], lower, max(cutoff, lower.low), lower.high),
        ]

    def _plot(self) -> Plot:
        shapes: list[Shape] = []
        for name, hump, start, end in self._tails():
            is_lower = hump is self._lower
            # From the cutoff outwards, so that the label stands beside the cutoff.
            edge = hump.outline(start, end) if is_lower else hump.outline(end, start)
            shapes.append(Area(((edge[0][0], 0), *edge, (edge[-1][0], 0)), name, light=is_lower))
        shapes += [Curve(hump.outline(hump.low, hump.high), hump.label) for hump in self._humps]
        shapes += [Guide((float(at), 0), (float(at), 1), name) for name, at in self._lines]
        return Plot(plot.axis(self._axis, *self._across), None, tuple(shapes), _SIZE)

    def figure(self) -> Paragraph:
        rows = [
            (f'Curve "{h.label}"', f"{natural(h.low)} to {natural(h.high)}, peak {natural(h.peak)}")
            for h in (self._lower, self._upper)
        ]
        several = len(self._cutoffs) > 1
        rows += [(f"Cutoff {name}" if several else name, natural(at)) for name, at in self._lines]
        rows += [
            (f"Shaded {name}", f'{natural(start)} to {natural(end)}, the tail of "{hump.label}"')
            for name, hump, start, end in self._tails()
        ]
        cutoffs = f"{len(self._cutoffs)} cutoffs" if several else "a cutoff"
        alt = (
            f'Two bell curves, for "{self._lower.label}" and "{self._upper.label}", with '
            f"{cutoffs} marked. Across: {self._axis}."
        )
        return figure(self._plot(), alt, text_table(("Feature", self._axis), rows))


def _hump(label: object, ends: object, role: str) -> _Hump:
    limits = [number(end, f"each end of {role}") for end in listed(ends, role)]
    if len(limits) != 2 or limits[0] >= limits[1]:
        raise QuizError(f"{role} must be [lowest score, highest score]")
    return _Hump(text(label, "a label"), *limits)


def overlap(
    positives: object = (35, 95),
    negatives: object = (5, 65),
    cutoff: object = None,
    labels: object = ("Positive", "Negative"),
    axis: object = "Score",
) -> Display:
    names = listed(labels, "labels")
    if len(names) != 2:
        raise QuizError("labels must be [positive, negative]")
    humps = _hump(names[0], positives, "positives"), _hump(names[1], negatives, "negatives")
    if cutoff is None:
        cutoff = (humps[0].peak + humps[1].peak) / 2
    given = cutoff if isinstance(cutoff, tuple) else (cutoff,)
    if not 0 < len(given) <= len(_NAMES):
        raise QuizError(f"cutoff must be one number, or a list of up to {len(_NAMES)}")
    drawn = _Overlap(humps, [number(each, "a cutoff") for each in given], text(axis, "axis"))
    arguments = {"positives": positives, "negatives": negatives, "cutoff": cutoff}
    return Display(
        drawn.figure(),
        source=partial(call_source, "overlap", **arguments, labels=labels, axis=axis),
    )
