"""overlap(): the two classes' scores as overlapping curves, with one cutoff or several."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from quizgen.errors import QuizError
from quizgen.expressions.arguments import listed, number, text
from quizgen.expressions.values import Display, call_source
from quizgen.items.decimals import Number, magnitude, natural, unit_in
from quizgen.items.document import Figure, paragraph
from quizgen.items.pictures import Picture
from quizgen.subjects.confusion.recorded import Exhibit, text_table
from quizgen.subjects.confusion.svg import DASHES, Canvas, Point

_NAMES = "PQRSTUV"
_LEFT, _WIDTH, _BASE, _PEAK = 16, 400, 150, 105
_STEPS = 48
_LARGEST = 10**9
_GREYS = ("#aaa", "#ddd")


class _Hump(NamedTuple):
    """A bell that ends, so that a cutoff can lie beyond every case of a class."""

    label: str
    low: Number
    high: Number

    @property
    def peak(self) -> Fraction:
        return Fraction(self.low + self.high, 2)


class _Plot:
    def __init__(self, humps: Sequence[_Hump], cutoffs: Sequence[Number], axis: str) -> None:
        self._humps, self._cutoffs, self._axis = humps, cutoffs, axis
        self._lower, self._upper = sorted(humps, key=lambda hump: hump.peak)
        ends = [*cutoffs, *(end for hump in humps for end in (hump.low, hump.high))]
        self._start, self._span = min(ends), max(ends) - min(ends)
        if not all(-_LARGEST <= end <= _LARGEST for end in ends):
            raise QuizError(f"this score is too large to draw; the limit is {_LARGEST:,}")
        if any((hump.high - hump.low) * _WIDTH < self._span for hump in humps):
            raise QuizError("one curve is too narrow to see; bring the scores closer together")
        self._canvas = Canvas(_WIDTH + 2 * _LEFT, _BASE + 42)

    def _x(self, score: Number) -> float:
        return _LEFT + _WIDTH * float(Fraction(score - self._start, self._span))

    def _outline(self, hump: _Hump, start: Number, end: Number) -> list[Point]:
        low, high, first, last = map(self._x, (hump.low, hump.high, start, end))
        xs = (first + (last - first) * n / _STEPS for n in range(_STEPS + 1))
        return [
            (x, _BASE - _PEAK * (4 * (x - low) * (high - x) / (high - low) ** 2) ** 2) for x in xs
        ]

    def _tails(self) -> list[tuple[str, _Hump, Number, Number]]:
        """With one cutoff in the overlap: the part of each curve on the other's side of it."""
        cutoff, lower, upper = self._cutoffs[0], self._lower, self._upper
        if len(self._cutoffs) > 1 or not upper.low < cutoff < lower.high:
            return []
        return [
            (_NAMES[0], upper, upper.low, min(cutoff, upper.high)),
            (_NAMES[1], lower, max(cutoff, lower.low), lower.high),
        ]

    def _lines(self) -> list[tuple[str, Number]]:
        names = _NAMES if len(self._cutoffs) > 1 else ["Cutoff"]
        return list(zip(names, self._cutoffs, strict=False))

    def _draw_axis(self) -> None:
        canvas, unit = self._canvas, unit_in(-magnitude(self._span) + 1)
        step = next(unit * n for n in (2, 5, 10, 20) if self._span <= unit * n * 10)
        canvas.line([(_LEFT - 8, _BASE), (_LEFT + _WIDTH + 8, _BASE)])
        for n in range(-(-self._start // step), (self._start + self._span) // step + 1):
            x = self._x(n * step)
            canvas.line([(x, _BASE), (x, _BASE + 4)])
            canvas.text(x, _BASE + 17, natural(n * step))
        canvas.text(_LEFT + _WIDTH / 2, _BASE + 35, self._axis)

    def _picture(self) -> Picture:
        canvas = self._canvas
        for (name, hump, start, end), grey in zip(self._tails(), _GREYS, strict=False):
            outline = self._outline(hump, start, end)
            canvas.area([(outline[0][0], _BASE), *outline, (outline[-1][0], _BASE)], grey)
            beside = 9 if hump is self._lower else -9
            canvas.text(self._x(self._cutoffs[0]) + beside, _BASE - 5, name)
        for hump, dashes in zip(self._humps, DASHES, strict=False):
            canvas.line(self._outline(hump, hump.low, hump.high), 1.7, dashes)
            # The legend has a row of its own, where no cutoff can cross it.
            edge, inwards = (_LEFT, 1) if hump is self._lower else (_LEFT + _WIDTH, -1)
            canvas.line([(edge, 9), (edge + 28 * inwards, 9)], 1.7, dashes)
            canvas.text(edge + 34 * inwards, 13, hump.label, "start" if inwards > 0 else "end")
        for name, cutoff in self._lines():
            canvas.line([(self._x(cutoff), 36), (self._x(cutoff), _BASE)], 0.9)
            canvas.text(self._x(cutoff), 31, name)
        self._draw_axis()
        return canvas.picture()

    def figure(self) -> Figure:
        rows = [
            (f'Curve "{h.label}"', f"{natural(h.low)} to {natural(h.high)}, peak {natural(h.peak)}")
            for h in (self._lower, self._upper)
        ]
        several = len(self._cutoffs) > 1
        rows += [("Cutoff " * several + name, natural(at)) for name, at in self._lines()]
        rows += [
            (f"Shaded {name}", f'{natural(start)} to {natural(end)}, the tail of "{hump.label}"')
            for name, hump, start, end in self._tails()
        ]
        cutoffs = f"{len(self._cutoffs)} cutoffs" if several else "a cutoff"
        alt = (
            f'Two bell curves, for "{self._lower.label}" and "{self._upper.label}", with '
            f"{cutoffs} marked. Across: {self._axis}."
        )
        return Figure(self._picture(), alt, text_table(("Feature", self._axis), rows))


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
    plot = _Plot(humps, [number(each, "a cutoff") for each in given], text(axis, "axis"))
    arguments = {"positives": positives, "negatives": negatives, "cutoff": cutoff}
    return Exhibit(
        lambda: call_source("overlap", **arguments, labels=labels, axis=axis),
        paragraph(plot.figure()),
    )
