"""The manual's tables, and more cases of the same rules, say what the product does."""

import json
import re
from pathlib import Path

import pytest

import quizgen

ROOT = Path(__file__).parents[2]
EXPRESSIONS, MARKING, STATISTICS, QUESTIONS = (
    (ROOT / f"docs/{name}.md").read_text("utf-8")
    for name in ("expressions", "marking", "statistics", "questions")
)
VALUES = re.findall(r"(?m)^\| `([^`]+)` \| `([^`]+)` \|", EXPRESSIONS)
MARKS = [
    (keys, re.findall("`([^`]+)`", replies), status)
    for keys, replies, status in re.findall(
        r"(?m)^\| `([^`]+)` \| (`.+`) \| (\w+) \|$", MARKING + STATISTICS
    )
]
MORE = json.loads((ROOT / "tests/cases/rules.json").read_text("utf-8"))


def test_the_tables_were_found():
    assert min(len(VALUES), len(MARKS)) > 8


@pytest.mark.parametrize(("expression", "printed"), VALUES + MORE["values"])
def test_an_expression_prints_what_its_page_says(expression, printed, template):
    item = template({"variables": {"x": expression}, "text": "{{ x }}", "accept": "x"}).draw(1)
    assert item.as_text() == printed


@pytest.mark.parametrize(("keys", "replies", "status"), MARKS + MORE["marks"])
def test_a_reply_is_marked_as_its_page_says(keys, replies, status, template):
    item = template("text: Q\n" + keys.replace("; ", "\n")).draw(1)
    for reply in replies:
        assert quizgen.mark(item, [reply]).blanks[0].status == status, reply


def test_the_worked_cases_of_the_marking_page(template, write):
    f1 = template({"text": "Q", "answer": "matrix(tp=10, fp=2, fn=7, tn=30).f1"}).draw(1)
    assert (f1.key, quizgen.mark(f1, ["0.689"]).score) == (["0.690"], 1)
    forms = quizgen.load(write("forms.yaml", re.search(r"(?s)```yaml\n(.*?)```", QUESTIONS)[1]))
    assert quizgen.mark(forms["parts"].draw(1), ["32", "320"]).score == 1
