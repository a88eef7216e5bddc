"""The keys of the multiclass topic."""

import re
from itertools import combinations
from statistics import mean

from tests.questions.keys.answers import Rubric, derives, only_best
from tests.questions.keys.counts import OUTCOMES, Counts, Matrix, metric_named
from tests.questions.keys.page import number, numbers_in


def overall_rate(matrix, question):
    rates = {"accuracy": matrix.accuracy, "error rate": 1 - matrix.accuracy}
    return rates[metric_named(question)]


def mistaken_pair(page):
    """The (actual, predicted) classes that the question asks about."""
    return page.find(r'"([^"]+)" mistaken for "([^"]+)"')


def most_confused(matrix):
    pairs = combinations(matrix.labels, 2)
    return only_best({frozenset((a, b)): matrix.cells[a, b] + matrix.cells[b, a] for a, b in pairs})


@derives("multiclass-accuracy", "multiclass-error-rate")
def whole_table(page):
    return [overall_rate(page.matrix(), page.question)]


@derives("read-multiclass-cell")
def read_cell(page):
    return [page.matrix().cells[mistaken_pair(page)]]


@derives("most-confused-pair")
def most_confused_pair(page):
    assert "confused most often" in page.text
    pair = most_confused(page.matrix())
    return [page.options_where(lambda option: set(option.split(" and ")) == pair)]


@derives("why-a-pair-is-confused")
def why_a_pair_is_confused(page):
    # The story's reason is about one pair, which must be the one that the table shows.
    assert most_confused(page.matrix()) == set(page.story.fields["alike"])
    rubric = Rubric([["any sensible cause", page.story.fields["reason"]]])
    return [*most_confused_pair(page), rubric]


@derives("one-against-the-rest")
def one_against_the_rest(page):
    return page.fill(page.counts())


@derives("precision-and-recall-of-a-class")
def metrics_of_a_class(page):
    return [page.counts().named_in(question) for question in page.questions]


@derives("macro-average", "macro-f1")
def macro_average(page):
    matrix = page.matrix()
    assert "macro" in page.question
    return [mean(matrix.against_rest(label).named_in(page.question) for label in matrix.labels)]


@derives("micro-average")
def micro_average(page):
    matrix = page.matrix()
    classes = [matrix.against_rest(label) for label in matrix.labels]
    pooled = Counts(**{name: sum(getattr(c, name) for c in classes) for name in OUTCOMES})
    assert "micro" in page.question
    return [pooled.named_in(page.question)]


@derives("weighted-average")
def weighted_average(page):
    rows = [(number(row["F1 score"]), number(row["Support"])) for row in page.table()]
    return [sum(f1 * support for f1, support in rows) / sum(support for _, support in rows)]


def normalised_matrix(page):
    """A table whose rows are the actual classes, and each add up to 1."""
    [grid] = page.of_kind("grid")
    assert grid.row_title == "Actual"
    assert all(sum(map(number, row)) == 1 for row in grid.cells)
    return page.matrix()


@derives("read-normalised-table")
def read_normalised_table(page):
    actual, predicted = page.find(r'row "([^"]+)" and the column "([^"]+)"')
    share = normalised_matrix(page).cells[actual, predicted]
    assert numbers_in(page.question) == [share]
    meaning = f'that really are "{actual}", {100 * share}% are predicted "{predicted}"'
    return [page.options_where(lambda option: meaning in option)]


@derives("counts-from-normalised-table")
def counts_from_normalised_table(page):
    shares = normalised_matrix(page)
    sizes = {label: int(size) for label, size in re.findall(r'"([^"]+)" for (\d+)', page.text)}
    cells = {place: share * sizes[place[0]] for place, share in shares.cells.items()}
    matrix = Matrix(shares.labels, cells)
    return [cells[mistaken_pair(page)], overall_rate(matrix, page.questions[1])]
