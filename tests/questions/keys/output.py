"""The keys of the output topic, whose numbers are in printouts from R and scikit-learn."""

import re
from fractions import Fraction
from itertools import product

from tests.questions.keys.answers import derives, only_best
from tests.questions.keys.counts import Matrix, metric_named
from tests.questions.keys.multiclass import overall_rate
from tests.questions.keys.page import look_up, number, numbers_in

R_TABLE = re.compile(r"^ +(\w+)\n(\w+) +(.+)\n((?: +\D+(?: +\d+)+(?:\n|$))+)", re.MULTILINE)
R_AXES = {
    "actual": "actual",
    "Reference": "actual",
    "predicted": "predicted",
    "Prediction": "predicted",
}


def r_matrix(page):
    column_axis, row_axis, heading, body = R_TABLE.search(page.code()).groups()
    assert {R_AXES[row_axis], R_AXES[column_axis]} == {"actual", "predicted"}
    rows = {line.rstrip("0123456789 ").strip(): numbers_in(line) for line in body.splitlines()}
    assert heading.split() == " ".join(rows).split()
    cells = {}
    for row, counts in rows.items():
        for column, count in zip(rows, counts, strict=True):
            cells[(row, column) if R_AXES[row_axis] == "actual" else (column, row)] = count
    return Matrix(tuple(rows), cells)


def report_rows(page):
    """The line of each class in a classification report, keyed by the column headings."""
    heading, classes, _ = page.code().split("\n\n")
    columns = heading.splitlines()[-1].split()
    rows = {}
    for line in classes.splitlines():
        label, *values = line.strip().rsplit(maxsplit=len(columns))
        rows[label] = dict(zip(columns, map(number, values), strict=True))
    return rows


@derives("r-table-rates", "r-table-cell")
def r_table(page):
    counts = r_matrix(page).against_rest(page.positive)
    return [counts.named_in(question) for question in page.questions]


@derives("r-table-of-three-classes")
def r_table_of_three_classes(page):
    matrix = r_matrix(page)
    counts = matrix.against_rest(page.find(r'actual class is "([^"]+)"'))
    return [overall_rate(matrix, page.questions[0]), counts.metric("recall")]


@derives("caret-report")
def caret_report(page):
    assert '"Reference" is the actual class' in page.text
    counts = r_matrix(page).against_rest(page.positive)
    cell, line, f1 = page.questions
    metric = page.story.share(line)
    [option] = page.options_where(lambda option: metric_named(option) == metric, blank=1)
    assert abs(page.number(f"{option} : #") - counts.metric(metric)) <= Fraction(1, 20000)
    return [counts.named_in(cell), option, counts.named_in(f1)]


@derives("sklearn-array")
def sklearn_array(page):
    labels = page.find(r"classes = \['(.+)', '(.+)'\]")
    entries = numbers_in(page.code().partition("array")[2])
    matrix = Matrix(labels, dict(zip(product(labels, labels), entries, strict=True)))
    return [matrix.against_rest(page.positive).named_in(question) for question in page.questions]


@derives("sklearn-report")
def sklearn_report(page):
    rows = report_rows(page)
    positive = rows.pop(page.positive)
    [negative] = rows.values()
    answers = {
        "specificity": negative["recall"],
        "true positives": round(positive["recall"] * positive["support"]),
    }
    return [answers[metric_named(question)] for question in page.questions]


@derives("sklearn-report-of-three-classes")
def sklearn_report_of_three_classes(page):
    columns = {
        "largest share of its actual cases missed": "recall",
        "most likely to be wrong": "precision",
    }
    column = look_up(columns, page.question)
    return [only_best({label: 1 - row[column] for label, row in report_rows(page).items()})]
