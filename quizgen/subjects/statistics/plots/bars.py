"""histogram() and bar_chart()."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from quizgen.errors import QuizError
from quizgen.expressions.arguments import listed, number, truth
from quizgen.expressions.values import Undefined, as_inline
from quizgen.items.decimals import Number, extremes
from quizgen.items.document import Paragraph
from quizgen.items.plot import Axis, Box, Label, Plot, Shape
from quizgen.subjects.displays import figure, text_table
from quizgen.subjects.statistics.plots import scales
from quizgen.subjects.statistics.plots.scales import Scale

MOST_BARS = 60
_WIDTH, _HEIGHT, _WIDEST, _ROW = 280, 160, 400, 20  # pixels


def _bins(values: Sequence[Number], width: object, start: object) -> Scale:
    """By default there are about as many as Sturges's rule gives."""
    if width is None:
        step = Scale.covering(values, len(values).bit_length() + 2).step
    elif (step := number(width, "width")) <= 0:
        raise QuizError("width must be above 0")
    least, most = extremes(values)
    low = least // step * step if start is None else number(start, "start")
    if least < low:
        raise Undefined("a value lies below the start of the histogram")
    count = (most - low) // step + 1
    if count > MOST_BARS:
        raise QuizError(f"this gives too many bars; the limit is {MOST_BARS}, so raise width")
    return Scale(low, low + count * step, step)


def histogram(
    values: object, *, width: object = None, start: object = None, axes: object = ("", "Frequency")
) -> Paragraph:
    """A value on the edge between two bars counts in the right-hand one."""
    data, titles = scales.numbers(values, "what is plotted"), scales.titles(axes)
    bins = _bins(data, width, start)
    found = Counter((value - bins.low) // bins.step for value in data)
    edges = [bins.low + n * bins.step for n in range(max(found) + 2)]
    bars = [(edges[n], edges[n + 1], found[n]) for n in range(len(edges) - 1)]
    counts = list(found.values())
    up = Scale.of_heights(counts)
    frame = bins.axis(titles[0], _WIDTH, rules=0), up.axis(titles[1], rules=up.fine_rules(counts))
    shapes = tuple(Box((float(a), 0), (float(b), count)) for a, b, count in bars if count)
    rows = ((f"{bins.reading(a)} to under {bins.reading(b)}", str(count)) for a, b, count in bars)
    table = text_table((titles[0] or "Bar", titles[1] or "Height"), rows)
    alt = "A histogram." + scales.described(*titles)
    return figure(Plot(*frame, shapes, (_WIDTH, _HEIGHT)), alt, table)


def bar_chart(
    labels: object, heights: object, *, axes: object = ("", ""), numbered: object = False
) -> Paragraph:
    """Bars whose labels would not fit side by side lie on their sides."""
    values, titles = scales.numbers(heights, "heights"), scales.titles(axes)
    names, count = scales.names(labels, "labels", len(values), "height"), len(values)
    if count > MOST_BARS:
        raise QuizError(f"there are too many bars; the limit is {MOST_BARS}")
    scale = Scale.of_heights(values)
    rules = scale.fine_rules(values)
    is_numbered = truth(numbered, "numbered")
    texts = [as_inline(h).replace("-", "−") for h in listed(heights, "heights") if is_numbered]
    needed = count * scales.LETTER * (max(map(len, names + texts)) + 1)
    shapes: list[Shape] = []
    if needed <= _WIDEST:
        ticks = tuple((n + 0.5, name) for n, name in enumerate(names))
        frame = Axis(titles[0], 0, count, ticks), scale.axis(titles[1], rules=rules)
        shapes += [Box((n + 0.2, 0), (n + 0.8, float(value))) for n, value in enumerate(values)]
        shapes += [Label((n + 0.5, float(max(0, values[n]))), text) for n, text in enumerate(texts)]
        size = max(_WIDTH, needed), _HEIGHT
    else:
        ticks = tuple((count - n - 0.5, name) for n, name in enumerate(names))
        frame = scale.axis(titles[1], _WIDTH, rules), Axis(titles[0], 0, count, ticks)
        for n, (y, _) in enumerate(ticks):
            shapes.append(Box((0, y - 0.3), (float(values[n]), y + 0.3)))
            if is_numbered:
                shapes.append(Label((float(max(0, values[n])), y - 0.4), texts[n], centred=False))
        size = _WIDTH, _ROW * max(count, 4)
    readings = texts or [scale.reading(value) for value in values]
    table = text_table(
        (titles[0] or "Bar", titles[1] or "Height"), zip(names, readings, strict=True)
    )
    alt = "A bar chart." + scales.described(frame[0].title, frame[1].title)
    return figure(Plot(*frame, tuple(shapes), size), alt, table)
