"""boxplot(): Tukey's boxes, one under another on a shared scale."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from fractions import Fraction
from string import ascii_uppercase
from typing import NamedTuple

from quizgen.errors import QuizError
from quizgen.items.decimals import Number, sort_key
from quizgen.items.document import Paragraph
from quizgen.items.plot import Axis, Box, Cloud, Line, Plot, Shape
from quizgen.subjects.displays import figure, text_table
from quizgen.subjects.statistics.columns import Column
from quizgen.subjects.statistics.plots import scales
from quizgen.subjects.statistics.plots.scales import Scale
from quizgen.subjects.statistics.spread import quantile_of

MOST_BOXES = 8
_MOST_LISTED = 12
_WIDTH, _ROW = 320, 36  # pixels
_FEATURES = "Whisker from", "Box from", "Line in box", "Box to", "Whisker to"


class _Summary(NamedTuple):
    """`marks` are the places of the five upright lines, from left to right."""

    marks: tuple[Number, ...]
    outliers: Sequence[Number]


def _summary(values: Sequence[Number]) -> _Summary:
    ordered = sorted(values, key=sort_key)
    x = Column(ordered)
    lower, middle, upper = (quantile_of(x, Fraction(n, 4)).value for n in (1, 2, 3))
    reach = (upper - lower) * Fraction(3, 2)
    least, most = lower - reach, upper + reach
    start, end = bisect_left(ordered, least), bisect_right(ordered, most)
    marks = min(ordered[start], lower), lower, middle, upper, max(ordered[end - 1], upper)
    return _Summary(marks, ordered[:start] + ordered[end:])


def _shapes(summary: _Summary, y: float) -> list[Shape]:
    first, lower, middle, upper, last = map(float, summary.marks)
    return [
        Line(((first, y), (last, y))),
        *(Line(((end, y - 0.15), (end, y + 0.15))) for end in (first, last)),
        Box((lower, y - 0.28), (upper, y + 0.28)),
        Line(((middle, y - 0.28), (middle, y + 0.28)), bold=True),
    ]


def _separate_points(outliers: Sequence[Number], scale: Scale) -> str:
    if len(outliers) > _MOST_LISTED:
        return (
            f"{len(outliers)}, from {scale.reading(outliers[0])} to {scale.reading(outliers[-1])}"
        )
    return " and ".join(map(scale.reading, outliers)) or "none"


def boxplot(*lists: object, names: object = None, axis: object = "") -> Paragraph:
    if not 0 < len(lists) <= MOST_BOXES:
        raise QuizError(f"boxplot() takes 1 to {MOST_BOXES} lists")
    summaries = [_summary(scales.numbers(values, "what is plotted")) for values in lists]
    title, count = scales.short_text(axis, "axis", scales.LONGEST_TITLE), len(lists)
    if names is None:
        labels = list(ascii_uppercase[:count]) if count > 1 else [""]
    else:
        labels = scales.names(names, "names", count, "list")
    if len(set(labels)) < count:
        raise QuizError("names must all be different")
    shown = [value for summary in summaries for value in (*summary.marks, *summary.outliers)]
    scale = Scale.covering(shown, 9)
    across = scale.axis(title, _WIDTH, scale.fine_rules(shown))
    rows = [(count - n - 0.5, summary) for n, summary in enumerate(summaries)]
    ticks = tuple((y, label) for (y, _), label in zip(rows, labels, strict=True) if label)
    shapes = [shape for y, summary in rows for shape in _shapes(summary, y)]
    shapes.append(Cloud(tuple((float(x), y) for y, summary in rows for x in summary.outliers)))
    plot = Plot(across, Axis("", 0, count, ticks), tuple(shapes), (_WIDTH, _ROW * count + 12))
    columns = [
        [*map(scale.reading, each.marks), _separate_points(each.outliers, scale)]
        for each in summaries
    ]
    head = "Feature", *(label or title or "Value" for label in labels)
    table = text_table(head, zip((*_FEATURES, "Separate points"), *columns, strict=True))
    alt = f"Box plots of {', '.join(labels)}." if count > 1 else "A box plot."
    return figure(plot, alt + scales.described(title), table)
