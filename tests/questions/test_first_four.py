"""The keys of four templates, worked out again from what the student sees."""

import re
from decimal import ROUND_HALF_UP, Decimal
from itertools import combinations

import pytest

import quizgen
from quizgen.confusion.stories import stories
from quizgen.items import plain
from quizgen.items.document import Grid


def items(id):
    template = quizgen.load()[id]
    return (template.draw(seed) for seed in range(200))


def tables(item):
    """Each printed table, with actual classes in rows."""
    for grid in item.text:
        if isinstance(grid, Grid):
            rows = [list(map(int, row)) for row in grid.cells]
            yield rows if grid.row_title == "Actual" else list(zip(*rows, strict=True))


def chosen(item, blank=0):
    texts = [plain.inlines(option.text) for option in item.blanks[blank].options]
    assert len(set(texts)) == len(texts)
    return texts[ord(item.key[blank]) - ord("A")]


def assert_rounds_to(top, bottom, key):
    assert len(key) >= len("0.000")
    assert (Decimal(top) / bottom).quantize(Decimal(key), ROUND_HALF_UP) == Decimal(key)


def test_board_mcq_outcome():
    seen = set()
    for item in items("board-mcq-outcome"):
        said, truth = re.search(r"occasion (.*)\. In fact, (.*)\.", item.as_text()).groups()
        story = next(s for s in stories().values() if s.attribute("intro") in item.as_text())
        positive, actual = said == story.attribute("says_yes"), truth == story.attribute("is_yes")
        assert chosen(item) == f"{positive == actual} {'positive' if positive else 'negative'}"
        seen.add(story.name)
    assert len(seen) > 3


def test_compute_sensitivity():
    for item in items("compute-sensitivity"):
        [((tp, fn), (fp, _))] = tables(item)
        assert fp != fn
        assert_rounds_to(tp, tp + fn, item.key[0])


def test_most_confused_pair():
    for item in items("most-confused-pair"):
        [rows] = tables(item)
        labels = next(grid.row_labels for grid in item.text if isinstance(grid, Grid))
        pairs = combinations(range(len(rows)), 2)
        *_, second, first = sorted((rows[a][b] + rows[b][a], a, b) for a, b in pairs)
        assert first[0] > second[0]
        assert chosen(item) == f"{labels[first[1]]} and {labels[first[2]]}"


def test_cutoff_comparison():
    for item in items("cutoff-comparison"):
        start, end = map(float, re.findall(r"Cutoff ([\d.]+):", item.as_text()))
        ((tp1, fn1), (fp1, tn1)), ((tp2, fn2), (fp2, tn2)) = tables(item)
        # One set of scores: the classes keep their sizes, and a lower cutoff flags more of both.
        assert (tp1 + fn1, fp1 + tn1) == (tp2 + fn2, fp2 + tn2)
        assert (tp2 > tp1, fp2 > fp1) == (end < start, end < start)
        assert_rounds_to(tp1, tp1 + fn1, item.key[0])
        assert_rounds_to(tp2, tp2 + fn2, item.key[1])
        assert tn1 != tn2
        assert chosen(item, 2) == ("It rises" if tn2 > tn1 else "It falls")


@pytest.mark.parametrize("id", ["compute-sensitivity", "most-confused-pair", "cutoff-comparison"])
def test_there_are_several_stories(id):
    template = quizgen.load()[id]
    assert len({template.draw(seed).as_text().partition(".")[0] for seed in range(40)}) > 3
