"""roc(): curves and marked points on the ROC plot."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

from quizgen.errors import QuizError
from quizgen.expressions.arguments import listed, proportion, text
from quizgen.expressions.values import Display, attribute, describe, source
from quizgen.items.decimals import fixed
from quizgen.items.document import Figure, Table, paragraph
from quizgen.items.pictures import Picture
from quizgen.subjects.confusion.matrix import Matrix
from quizgen.subjects.confusion.rates import Rates
from quizgen.subjects.confusion.recorded import Exhibit, text_table
from quizgen.subjects.confusion.scores import Scores
from quizgen.subjects.confusion.svg import DASHES, Canvas, Point

Rate = tuple[Fraction, Fraction]  # false positive rate, true positive rate

_NAMES = "PQRSTUVW"
_AXES = ("False positive rate", "True positive rate")
_LEFT, _TOP, _SIDE = 48, 18, 220
_SAMPLED_AT = tuple(Fraction(n, 10) for n in (1, 2, 4, 6, 8))


def _point(value: object) -> Rate:
    if isinstance(value, Matrix | Rates):
        value = tuple(attribute(value, name, "this") for name in ("fpr", "sensitivity"))
    if not isinstance(value, tuple) or len(value) != 2:
        advice = "give scores, a matrix, or a point as [fpr, tpr]"
        raise QuizError(f"roc() cannot plot {describe(value)}; {advice}")
    return proportion(value[0], "a rate"), proportion(value[1], "a rate")


def _height(curve: Sequence[Rate], at: Fraction) -> Fraction:
    (x0, y0), (x1, y1) = next(step for step in pairwise(curve) if step[1][0] > at)
    return y0 + (y1 - y0) * (at - x0) / (x1 - x0)


def _placed(x: float | Fraction, y: float | Fraction) -> Point:
    return _LEFT + _SIDE * float(x), _TOP + _SIDE * (1 - float(y))


def _picture(
    curves: dict[str, Sequence[Rate]], points: dict[str, Rate], axes: Sequence[str]
) -> Picture:
    edge = _LEFT + _SIDE
    legend = 44 + 7 * max(map(len, curves)) if len(curves) > 1 else 0
    canvas = Canvas(edge + 24 + legend, _TOP + _SIDE + 40)
    for tenth in range(11):
        at = tenth / 10
        canvas.line([_placed(at, 0), _placed(at, 1)], 0.5, ink="#ccc")
        canvas.line([_placed(0, at), _placed(1, at)], 0.5, ink="#ccc")
        if tenth % 2 == 0:
            canvas.text(_placed(at, 0)[0], _TOP + _SIDE + 16, f"{at:.1f}")
            canvas.text(_LEFT - 6, _placed(0, at)[1] + 4, f"{at:.1f}", "end")
    canvas.line([_placed(0, 0), _placed(1, 1)], 0.7, ink="#777")
    canvas.line([_placed(*corner) for corner in ((0, 0), (1, 0), (1, 1), (0, 1), (0, 0))])
    canvas.text(_LEFT + _SIDE / 2, _TOP + _SIDE + 34, axes[0])
    canvas.text(14, _TOP + _SIDE / 2, axes[1], upright=False)
    for n, (name, curve) in enumerate(curves.items()):
        canvas.line([_placed(*rate) for rate in curve], 1.7, DASHES[n])
        if legend:
            y = _TOP + 20 * n + 10.0
            canvas.line([(edge + 14, y), (edge + 46, y)], 1.7, DASHES[n])
            canvas.text(edge + 52, y + 4, name, "start")
    for name, rate in points.items():
        x, y = _placed(*rate)
        canvas.dot(x, y)
        # A curve rises to the right, so below and to the right of it is free.
        canvas.text(x + 5, y - 5 if rate[1] < 0.08 else y + 14, name, "start")
    return canvas.picture()


def _table(
    curves: dict[str, Sequence[Rate]], points: dict[str, Rate], axes: Sequence[str]
) -> Table:
    """What the eye would read from the plot, and no summary of it."""
    heights = {
        name: [fixed(_height(curve, at), 2) for at in _SAMPLED_AT] for name, curve in curves.items()
    }
    across = [fixed(at, 2) for at in _SAMPLED_AT]
    if len(curves) > 1 and not points:
        head = axes[0], *(f"Height of {name}" for name in curves)
        return text_table(head, zip(across, *heights.values(), strict=True))
    rows = [
        (f"On curve {name}" if name else "On the curve", *rate)
        for name, ups in heights.items()
        for rate in zip(across, ups, strict=True)
    ]
    rows += [(f"Point {name}", fixed(x, 2), fixed(y, 2)) for name, (x, y) in points.items()]
    return text_table(("Place", *axes), rows)


def _figure(
    curves: dict[str, Sequence[Rate]], points: dict[str, Rate], axes: Sequence[str]
) -> Figure:
    shown = [f"the curves {', '.join(curves)}" if len(curves) > 1 else "one curve"] * bool(curves)
    shown += [f"the point{'s' * (len(points) > 1)} {', '.join(points)}"] * bool(points)
    alt = f"An ROC plot of {' and '.join(shown)}. Across: {axes[0]}. Up: {axes[1]}."
    return Figure(_picture(curves, points, axes), alt, _table(curves, points, axes))


def roc(*plotted: object, names: object = None, axes: object = _AXES) -> Display:
    """Scores are drawn as a curve, and anything else as a point."""
    lines = [each for each in plotted if isinstance(each, Scores)]
    if not 0 < len(plotted) <= len(_NAMES) or len(lines) > len(DASHES):
        raise QuizError(
            f"roc() plots 1 to {len(_NAMES)} things, up to {len(DASHES)} of them curves"
        )
    # A lone curve needs no name, and leaves the letters to the points on it.
    named = [each for each in plotted if len(lines) > 1 or not isinstance(each, Scores)]
    given = _NAMES[: len(named)] if names is None else listed(names, "names")
    labels = tuple(text(name, "a name") for name in given)
    if len(set(labels)) != len(labels) or len(labels) != len(named):
        raise QuizError(f"names must be {len(named)} different names; a lone curve takes none")
    titles = tuple(text(title, "an axis") for title in listed(axes, "axes"))
    if len(titles) != 2:
        raise QuizError("axes must be two titles: [across, up]")
    curves: dict[str, Sequence[Rate]] = {"": lines[0].points} if len(lines) == 1 else {}
    points: dict[str, Rate] = {}
    # By name, because the order of the arguments often tells which is the answer.
    for name, each in sorted(zip(labels, named, strict=True), key=lambda pair: pair[0]):
        if isinstance(each, Scores):
            curves[name] = each.points
        else:
            points[name] = _point(each)
    return Exhibit(
        lambda: f"roc({source(plotted)[1:-1]}, names={source(labels)}, axes={source(titles)})",
        paragraph(_figure(curves, points, titles)),
    )
