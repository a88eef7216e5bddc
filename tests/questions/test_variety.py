"""The variants of a template differ in the ways that matter to a student."""

import pytest

from tests.banks import draw
from tests.questions.keys.page import Page


def pages(template_id):
    return [Page(draw(template_id, seed)) for seed in range(60)]


@pytest.mark.parametrize(
    "template_id",
    ["board-mcq-outcome", "compute-sensitivity", "most-confused-pair", "cutoff-comparison"],
)
def test_there_are_several_stories(template_id):
    assert len({page.story for page in pages(template_id)}) > 3


@pytest.mark.parametrize("template_id", ["compute-sensitivity", "most-confused-pair"])
def test_tables_come_in_both_layouts(template_id):
    layouts = {grid.row_title for page in pages(template_id) for grid in page.of_kind("grid")}
    assert layouts == {"Actual", "Predicted"}


def test_a_table_that_is_read_the_wrong_way_round_gives_another_sensitivity():
    for page in pages("compute-sensitivity"):
        assert page.counts().fp != page.counts().fn


def test_a_change_of_cutoff_moves_cases_of_both_classes():
    for page in pages("cutoff-comparison"):
        before, after = page.titled_counts("Cutoff").values()
        assert before.tp != after.tp and before.fp != after.fp
