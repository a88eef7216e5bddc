import io
import re
import sys

import pytest

import quizgen
from quizgen.items.document import Code, Grid, Table, equation, paragraph
from quizgen.render import terminal


@pytest.fixture
def printed(monkeypatch):
    def printed(renderable, width=80, encoding="utf-8"):
        output = io.TextIOWrapper(io.BytesIO(), encoding)
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stdout", output)
            patch.setenv("COLUMNS", str(width))
            terminal.console().print(renderable)
        return output.buffer.getvalue().decode(encoding)

    return printed


@pytest.mark.parametrize("width", [50, 80])
def test_every_answer_form_fits_and_loses_no_number(printed, examples, width):
    for template in quizgen.load(examples / "forms.yaml", examples / "card.yaml").values():
        item = template.draw(1)
        parts = (terminal.asked(*each) for each in item.lettered_parts())
        asked = printed(terminal.spaced([terminal.blocks(item.text), *parts]), width)
        assert sorted(re.findall(r"\d+", asked)) == sorted(re.findall(r"\d+", item.as_text()))
        assert max(map(len, printed(terminal.solved(item), width).splitlines())) <= width


def test_a_grid_has_both_titles_and_marks_cells_without_colour(printed):
    grid = Grid("Actual", "Predicted", ("a", "b"), ("a", "b"), (("1", "2"), ("3", "4")), ((1, 0),))
    title, *lines = printed(terminal.blocks((grid,))).splitlines()
    rows = [line.replace("│", " ").split() for line in lines if "│" in line]
    assert title.strip() == "Predicted"
    assert rows == [["Actual", "a", "b"], ["a", "1", "2"], ["b", "[3]", "4"]]


def test_a_table_that_is_too_wide_goes_on_below_with_whole_numbers(printed):
    scores = [f"0.{n}25" for n in range(12)]
    table = Table((), (tuple((cell,) for cell in ["Score", *scores]),), ("left",) * 13)
    said = printed(terminal.blocks((table,)), 50)
    assert re.findall(r"[\d.]+", said) == scores
    assert said.count("Score") == 3


@pytest.mark.parametrize("encoding", ["cp1252", "cp437", "ascii"])
def test_a_windows_code_page_keeps_the_meaning_of_a_formula(printed, encoding):
    grid = Grid("A", "P", ("a",), ("a",), (("1",),))
    nodes = (equation(r"\frac{1 - a}{b + 10^{-4}} \le F_1"), grid, paragraph("end"))
    said = printed(terminal.blocks(nodes), encoding=encoding)
    assert re.match(r"\(1 - a\)/\(b \+ 10\^-4\) (<=|≤) F1", said)
    assert "?" not in said


def test_a_programs_columns_close_up_before_they_wrap(printed):
    lines = ["       recall     support", "Ill      0.70          23", "    x = 1"]
    said = printed(terminal.blocks((Code("\n".join(lines)),)), 22)
    assert said.splitlines() == ["       recall  support", "Ill      0.70       23", "    x = 1"]
