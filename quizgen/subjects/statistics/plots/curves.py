"""density_curve(): a normal, t, chi-square or F curve, with an area shaded."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from math import exp, log, log1p, sqrt
from typing import NamedTuple, TypeAlias

from quizgen.errors import QuizError, unknown
from quizgen.expressions.arguments import listed, number, text
from quizgen.expressions.values import Undefined, as_inline
from quizgen.items.decimals import Number
from quizgen.items.document import Paragraph
from quizgen.items.plot import Area, Axis, Label, Line, Plot, Point, Shape
from quizgen.subjects.displays import figure
from quizgen.subjects.statistics.plots import scales
from quizgen.subjects.statistics.plots.scales import Scale

Span: TypeAlias = tuple[object, object]  # Its ends as they were given, or None for an open end.

_SIZE = 320, 100  # pixels
_STEPS = 80
_MOST_DF = 10_000
_PARAMETERS = {"normal": ("mean", "sd"), "t": ("df",), "chi2": ("df",), "f": ("df1", "df2")}


class _Density(NamedTuple):
    """`log_height` may be out by a constant, as the plot has no scale upwards."""

    log_height: Callable[[float], float]
    scale: Scale
    look: str
    is_positive: bool = False


def _bell(log_height: Callable[[float], float], mean: Number, sd: Number) -> _Density:
    scale = Scale(mean - 4 * sd, mean + 4 * sd, sd)
    return _Density(log_height, scale, "A symmetric, bell-shaped curve")


def _skewed(log_height: Callable[[float], float], high: float) -> _Density:
    scale = Scale.covering([0, Fraction(round(10 * high), 10)], 8, padded=False)
    return _Density(log_height, scale, "A curve with its longer tail to the right", True)


def _density(kind: str, given: Sequence[Number]) -> _Density:
    if kind == "normal":
        mean, sd = given
        if sd <= 0:
            raise Undefined("sd is not above 0")
        middle, spread = float(mean), float(sd)
        return _bell(lambda x: -(((x - middle) / spread) ** 2) / 2, mean, sd)
    if not all(1 <= df <= _MOST_DF for df in given):
        raise QuizError(f"a curve needs from 1 to {_MOST_DF:,} degrees of freedom")
    a, b = float(given[0]), float(given[-1])
    if kind == "t":
        return _bell(lambda x: -(a + 1) / 2 * log1p(x * x / a), 0, 1)
    if kind == "chi2":
        return _skewed(lambda x: (a / 2 - 1) * log(x) - x / 2, a + 4 * sqrt(2 * a))
    high = 1 + 4 * sqrt(2 / a + 2 / b)
    return _skewed(lambda x: (a / 2 - 1) * log(x) - (a + b) / 2 * log1p(a * x / b), high)


def _outline(density: _Density, scale: Scale, cuts: Sequence[float]) -> list[Point]:
    """Its points, which are closest where it bends, and include one at each cut."""
    xs = set(cuts)
    for each in (scale, density.scale):
        low, span = float(each.low), float(each.high - each.low)
        xs |= {low + span * n / _STEPS for n in range(_STEPS + 1)}
    # With one degree of freedom the height at 0 is infinite.
    least = float(density.scale.high) / _STEPS / 2 if density.is_positive else float(scale.low)
    logs = [(x, density.log_height(max(x, least))) for x in sorted(xs)]
    peak = max(height for _, height in logs)
    return [(x, round(exp(height - peak), 4)) for x, height in logs]


def _with_cuts(axis: Axis, cuts: dict[float, str]) -> tuple[Axis, list[Label]]:
    """The edges of the shading are numbered, and so is each round value that has room.

    An edge that has no room beside the one before it is numbered above the curve.
    """
    letter = scales.LETTER * (axis.high - axis.low) / _SIZE[0]
    placed: dict[float, str] = {}
    raised = []

    def has_room(at: float, label: str) -> bool:
        return all(abs(at - x) > letter * (len(label + own) + 1) / 2 for x, own in placed.items())

    for at, label in sorted(cuts.items()):
        if has_room(at, label):
            placed[at] = label
        else:
            raised.append(Label((at, 1.05), label))
    ticks = [(at, label if has_room(at, label) else "") for at, label in axis.ticks]
    return replace(axis, ticks=(*ticks, *placed.items())), raised


def _in_words(span: Span, scale: Scale) -> str:
    start, end = (None if each is None else _spelled(each, scale) for each in span)
    if start is None or end is None:
        return f"to the left of {end}" if start is None else f"to the right of {start}"
    return f"between {start} and {end}"


def _spelled(edge: object, scale: Scale) -> str:
    """As the question's text prints it, unless that is long."""
    printed = as_inline(edge).replace("-", "−")
    return printed if len(printed) <= 8 else scale.reading(number(edge))


def _drawn(density: _Density, spans: Sequence[Span], title: str) -> tuple[Plot, str]:
    given = [end for span in spans for end in span if end is not None]
    edges = {number(end, "an edge of the shading"): end for end in given}
    if density.is_positive and min(edges, default=0) < 0:
        raise Undefined("this curve has no area below 0")
    scale = density.scale
    if not all(scale.low <= edge < scale.high for edge in edges):
        scale = Scale.covering([scale.low, scale.high, *edges], 8)
        scale = replace(scale, low=0) if density.is_positive else scale
    middle = 0 if density.is_positive else Fraction(scale.low + scale.high, 2)
    across = scale.axis(title, _SIZE[0], rules=0, centre=middle)
    cuts = {
        float(edge): _spelled(end, scale) if across.title == title else scale.label(edge)
        for edge, end in edges.items()
    }
    outline = _outline(density, scale, list(cuts))
    shapes: list[Shape] = []
    for start, end in spans:
        left = float(scale.low if start is None else number(start))
        right = float(scale.high if end is None else number(end))
        top = (point for point in outline if left <= point[0] <= right)
        shapes.append(Area(((left, 0), *top, (right, 0))))
    shapes += [Line(((x, 0), (x, max(height, 0.08)))) for x, height in outline if x in cuts]
    shapes.append(Line(tuple(outline)))
    across, raised = _with_cuts(across, cuts)
    shapes += [shape for each in raised for shape in (each, Line(((each.at[0], 0), each.at)))]
    ends = f"{scale.reading(scale.low)} to {scale.reading(scale.high)}"
    alt = f"{density.look}, over an axis from {ends}.{scales.described(title)}"
    if spans:
        shaded = " and ".join(_in_words(span, scale) for span in spans)
        alt += f" The area under it is shaded {shaded}."
    return Plot(across, None, tuple(shapes), _SIZE), alt


def density_curve(
    kind: object,
    *parameters: object,
    below: object = None,
    above: object = None,
    between: object = None,
    axis: object = "",
) -> Paragraph:
    name, title = (
        text(kind, "the kind of curve"),
        scales.short_text(axis, "axis", scales.LONGEST_TITLE),
    )
    if name not in _PARAMETERS:
        raise QuizError(unknown(name, _PARAMETERS))
    given = [number(value, "a parameter") for value in parameters]
    if name == "normal" and not given:
        given = [0, 1]
    if len(given) != len(_PARAMETERS[name]):
        raise QuizError(f'write density_curve("{name}", {", ".join(_PARAMETERS[name])})')
    density = _density(name, given)
    spans: list[Span] = [(None, below)] if below is not None else []
    if between is not None:
        pair = listed(between, "between")
        if len(pair) != 2 or number(pair[0], "between") >= number(pair[1], "between"):
            raise QuizError("between must be [lower end, upper end]")
        spans.append((pair[0], pair[1]))
    if above is not None:
        spans.append((above, None))
    return figure(*_drawn(density, spans, title))
