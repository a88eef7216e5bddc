"""scatter(): points, with their labels or classes, a straight line and paths."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from quizgen.errors import QuizError
from quizgen.expressions.arguments import listed, number, truth
from quizgen.expressions.values import Value, describe
from quizgen.items.decimals import Number, sort_key
from quizgen.items.document import Paragraph, Table
from quizgen.items.plot import (
    MOST_CLOUDS,
    MOST_CURVES,
    Cloud,
    Curve,
    Label,
    Line,
    Plot,
    Point,
    Shape,
)
from quizgen.subjects.displays import figure, text_table
from quizgen.subjects.statistics.plots import scales
from quizgen.subjects.statistics.plots.scales import Scale

Pair: TypeAlias = tuple[Number, Number]

MOST_LISTED = 40  # Past this, the text form counts the points in each square of the grid.
_SIZE = 260, 180  # pixels
_SQUARE = 200, 200
_DASHES = "solid", "dashed", "dotted", "dash-dotted"  # as curves are drawn, in order
_MOST_CORNERS = 12  # of a path, in the text form


class _Case(NamedTuple):
    x: Number
    y: Number
    label: str
    group: str


def _equation(line: object, slope: object, intercept: object) -> Pair | None:
    if line is not None:
        is_fit = isinstance(line, Value) and {"slope", "intercept"} <= set(line.attributes)
        if not is_fit or slope is not None or intercept is not None:
            advice = "give line=fit_line(x, y), or else slope and intercept"
            raise QuizError(f"line is {describe(line)}; {advice}")
        assert isinstance(line, Value)
        slope, intercept = line.attribute("slope"), line.attribute("intercept")
    if slope is None and intercept is None:
        return None
    if slope is None or intercept is None:
        raise QuizError("a line needs both slope and intercept")
    return number(slope, "slope"), number(intercept, "intercept")


def _pair(value: object, role: str, form: str) -> Pair:
    if type(value) is not tuple or len(value) != 2:
        raise QuizError(f"{role} must be two numbers, {form}, and is {describe(value)}")
    return number(value[0], f"an entry of {role}"), number(value[1], f"an entry of {role}")


def _paths(paths: object, has_line: bool) -> list[list[Pair]]:
    found = [
        [_pair(point, "a point in paths", "as in [[[0, 0], [3, 4]]]") for point in points]
        for points in (listed(path, "each entry of paths") for path in listed(paths, "paths"))
    ]
    if any(len(path) < 2 for path in found):
        raise QuizError("each entry of paths needs two points or more")
    if len(found) + has_line > MOST_CURVES:
        limit = f"{MOST_CURVES}, counting any straight line"
        raise QuizError(f"there are too many paths to tell apart; the limit is {limit}")
    return found


def _limits(given: object, role: str) -> list[Number]:
    if given is None:
        return []
    low, high = _pair(given, role, "[low, high]")
    if low >= high:
        raise QuizError(f"{role} must be [low, high], with the lower end first")
    return [low, high]


def _scale(values: list[Number], limits: list[Number], steps: int, role: str) -> Scale:
    """Limits hide nothing: a point that is not drawn could be the one that is asked about."""
    if limits and not min(limits) <= min(values) <= max(values) <= max(limits):
        raise QuizError(f"a point lies outside {role}; widen them, or leave the point out")
    return Scale.covering(values + limits, steps, padded=not limits)


def _course(path: Sequence[Pair], dashes: str, name: str, across: Scale, up: Scale) -> str:
    """A path in words. A long one is given by its ends and evenly chosen points between."""
    count = min(len(path), _MOST_CORNERS)
    chosen = (path[n * (len(path) - 1) // (count - 1)] for n in range(count))
    points = ", ".join(f"({across.reading(x)}, {up.reading(y)})" for x, y in chosen)
    named = f" ({name})" if name else ""
    way = "joins" if count == len(path) else "passes through"
    return f" A {dashes} line{named} {way} {points}."


def _ends(slope: Number, intercept: Number, across: Scale, up: Scale) -> list[Pair]:
    """Where the line enters the frame, and where it leaves."""
    left, right = across.low, across.high
    if slope:
        first, last = sorted(Fraction(y - intercept, slope) for y in (up.low, up.high))
        left, right = max(left, first), min(right, last)
    if left >= right or not (slope or up.low <= intercept <= up.high):
        raise QuizError("the line lies outside the plot; widen x_limits or y_limits")
    return [(x, intercept + slope * x) for x in (left, right)]


def _as_floats(pair: Pair | _Case) -> Point:
    return float(pair[0]), float(pair[1])


def _shapes(cases: Sequence[_Case]) -> list[Shape]:
    clouds: dict[str, list[Point]] = defaultdict(list)
    labels: dict[Point, list[str]] = defaultdict(list)
    for case in cases:
        clouds[case.group].append(_as_floats(case))
        if case.label:
            labels[_as_floats(case)].append(case.label)
    if len(clouds) > MOST_CLOUDS:
        raise QuizError(f"there are too many classes to tell apart; the limit is {MOST_CLOUDS}")
    # Points with no class, such as the one to be classified, take the last marker.
    groups = sorted(clouds, key=lambda group: (not group, group))
    return [
        *(Cloud(tuple(clouds[group]), group) for group in groups),
        *(Label(at, ", ".join(shared), centred=False) for at, shared in labels.items()),
    ]


def _listed(cases: Sequence[_Case], across: Scale, up: Scale, titles: Sequence[str]) -> Table:
    columns = [
        ("Point", [case.label for case in cases]),
        (titles[0] or "Across", [across.reading(case.x) for case in cases]),
        (titles[1] or "Up", [up.reading(case.y) for case in cases]),
        ("Class", [case.group for case in cases]),
    ]
    head, cells = zip(*(column for column in columns if any(column[1])), strict=True)
    return text_table(head, zip(*cells, strict=True))


def _counted(cases: Sequence[_Case], across: Scale, up: Scale, titles: Sequence[str]) -> Table:
    def band(scale: Scale, n: int) -> str:
        return f"{scale.reading(n * scale.step)} to {scale.reading((n + 1) * scale.step)}"

    counts = Counter((case.x // across.step, case.y // up.step, case.group) for case in cases)
    has_classes = any(case.group for case in cases)
    head = [titles[0] or "Across", titles[1] or "Up", "Points"]
    rows = (
        (band(across, x), band(up, y), f"{count} {group}".strip())
        for (x, y, group), count in sorted(counts.items())
    )
    return text_table([*head[:2], "Points of each class"] if has_classes else head, rows)


def scatter(
    x: object,
    y: object,
    *,
    line: object = None,
    slope: object = None,
    intercept: object = None,
    labels: object = None,
    classes: object = None,
    paths: object = (),
    path_names: object = None,
    x_limits: object = None,
    y_limits: object = None,
    axes: object = ("x", "y"),
    same_scale: object = False,
) -> Paragraph:
    xs, ys, titles = scales.numbers(x, "x"), scales.numbers(y, "y"), scales.titles(axes)
    if len(xs) != len(ys):
        raise QuizError(f"x and y must be equally long, and have {len(xs)} and {len(ys)} entries")
    own, groups = (
        [""] * len(xs) if given is None else scales.names(given, role, len(xs), "point")
        for role, given in (("labels", labels), ("classes", classes))
    )
    if sum(map(bool, own)) > MOST_LISTED:
        raise QuizError(f'too many points have labels; the limit is {MOST_LISTED}, so give ""')
    # From left to right, because the order of the lists may tell which is the answer.
    cases = sorted(map(_Case, xs, ys, own, groups), key=lambda case: (sort_key(case.x), case))
    equation, is_square = _equation(line, slope, intercept), truth(same_scale, "same_scale")
    drawn = _paths(paths, has_line=bool(equation))
    names = [""] * len(drawn)
    if path_names is not None:
        names = scales.names(path_names, "path_names", len(drawn), "path")
    xs = xs + [point[0] for path in drawn for point in path]
    ys = ys + [point[1] for path in drawn for point in path]
    wide, tall = _limits(x_limits, "x_limits"), _limits(y_limits, "y_limits")
    if equation and not (tall or (is_square and wide)):
        ys += [equation[1] + equation[0] * end for end in (cases[0].x, cases[-1].x)]
    if is_square:
        across = up = _scale(xs + ys, wide + tall, 10, "the limits, which same_scale shares")
    else:
        across, up = _scale(xs, wide, 8, "x_limits"), _scale(ys, tall, 7, "y_limits")
    size = _SQUARE if is_square else _SIZE
    frame = across.axis(titles[0], size[0]), up.axis(titles[1])
    lines: list[Shape] = []
    alt = f"A scatter plot of {len(cases)} point{'s' if len(cases) > 1 else ''}."
    alt += scales.described(*titles)
    if equation:
        ends = _ends(*equation, across, up)
        # Among paths it takes the solid stroke, which then none of them has.
        lines.append((Curve if drawn else Line)(tuple(map(_as_floats, ends))))
        start, end = (f"({across.estimate(x)}, {up.estimate(y)})" for x, y in ends)
        alt += f" A straight line runs from about {start} to about {end}."
    for path, name in zip(drawn, names, strict=True):
        alt += _course(path, _DASHES[len(lines)], name, across, up)
        lines.append(Curve(tuple(map(_as_floats, path)), name))
    if len(cases) <= MOST_LISTED:
        table = _listed(cases, across, up, titles)
    else:
        table = _counted(cases, across, up, titles)
        for case in (case for case in cases if case.label):
            alt += f" {case.label} is at ({across.reading(case.x)}, {up.reading(case.y)})."
    return figure(Plot(*frame, (*lines, *_shapes(cases)), size), alt, table)
