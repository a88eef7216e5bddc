import re

import pytest
from rich.console import Console

import quizgen
from quizgen.items.plot import Box, Cloud, Curve, Dot, Guide, Plot, axis
from quizgen.render import terminal
from quizgen.render.terminal_plot import drawn

UNIT = axis("x", 0, 1), axis("y", 0, 1)


def rows(*shapes, axes=UNIT, width=80):
    found = drawn(Plot(*axes, shapes), width)
    return found and [row.plain for row in found]


def shown(id, seed=1, **settings):
    console = Console(**{"width": 80, "force_terminal": True, "color_system": None} | settings)
    with console.capture() as captured:
        console.print(terminal.blocks(quizgen.load()[id].draw(seed).text))
    return captured.get()


def test_a_point_stands_at_its_ticks_and_the_legend_has_its_place():
    *body, rule, labels, legend = rows(Dot((0.2, 0.6), "P"), width=70)[:14]
    (row,) = (row for row in body if "P" in row)
    assert row.startswith("0.6 ┤")
    assert rule[row.index("P")] == "┬"
    assert labels[row.index("P") - 1 :].startswith("0.2")
    assert "P at (0.20, 0.60)" in legend


def test_curves_are_told_apart_by_letters_on_them():
    found = rows(Curve(((0, 0.8), (1, 0.8)), "P"), Curve(((0, 0.2), (1, 0.2)), "Q"))
    tagged = {row[:3]: set(re.findall("[PQ]", row)) for row in found if re.search("[PQ]", row)}
    assert tagged == {"0.8": {"P"}, "0.2": {"Q"}}


def test_an_open_plot_gives_the_ends_of_its_curves_and_its_cutoffs():
    hump = Curve(((10, 0), (30, 0.9), (50, 0)), "Well")
    found = rows(hump, Guide((50.5, 0), (50.5, 1), "P"), axes=(axis("Level", 0, 100), None))
    assert "P at 50.5" in found[-1]
    assert '"Well" from 10 to 50' in found[-1]


@pytest.mark.parametrize(
    "shapes",
    [
        [Dot((0.5, 0.5), "P"), Dot((0.501, 0.51), "Q")],
        [Curve(((0, 0.5), (1, 0.5)), "P"), Curve(((0, 0.51), (1, 0.51)), "Q")],
        [Cloud(((0.5, 0.5),), "cats"), Cloud(((0.5, 0.5),), "dogs")],
        [Box((0, 0), (0.5, 0.5))],
    ],
)
def test_what_characters_would_blur_is_not_drawn(shapes):
    assert rows(*shapes) is None


@pytest.mark.parametrize("id", ["rank-roc-curves", "shaded-region", "cutoffs-on-roc"])
def test_a_curve_is_drawn_only_on_a_terminal_that_is_wide_enough(id):
    for width in (60, 80):
        drawing = shown(id, width=width)
        assert re.search("[\u2801-\u28ff]", drawing)
        assert max(map(len, drawing.splitlines())) <= width
    assert "[Figure:" in shown(id, force_terminal=False)
    assert "[Figure:" in shown(id, width=30)
