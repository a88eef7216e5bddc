"""The tables of the reference pages say what the product does."""

import re
from pathlib import Path

import pytest

import quizgen
from quizgen.authoring.schema import OptionSpec, PartSpec, QuestionSpec, SlipSpec
from quizgen.expressions.functions import GENERAL

DOCS = Path(__file__).parents[2] / "docs"
EXPRESSIONS, MARKING, QUESTIONS = (
    (DOCS / f"{name}.md").read_text("utf-8") for name in ("expressions", "marking", "questions")
)
VALUES = re.findall(r"(?m)^\| `([^`]+)` \| `([^`]+)` \|", EXPRESSIONS)
MARKS = re.findall(r"(?m)^\| `([^`]+)` \| (`.+`) \| (\w+) \|$", MARKING)


def test_the_tables_were_found():
    assert min(len(VALUES), len(MARKS)) > 25


@pytest.mark.parametrize(("expression", "printed"), VALUES)
def test_an_expression_prints_what_its_page_says(expression, printed, template):
    item = template({"variables": {"x": expression}, "text": "{{ x }}", "accept": "x"}).draw(1)
    assert item.as_text() == printed


@pytest.mark.parametrize(("keys", "replies", "status"), MARKS)
def test_a_reply_is_marked_as_its_page_says(keys, replies, status, template):
    item = template("text: Q\n" + keys.replace("; ", "\n")).draw(1)
    for reply in re.findall("`([^`]+)`", replies):
        assert quizgen.mark(item, [reply]).blanks[0].status == status, reply


def test_the_worked_cases_of_the_marking_page(template):
    f1 = template({"text": "Q", "answer": "matrix(tp=10, fp=2, fn=7, tn=30).f1"}).draw(1)
    assert (f1.key, quizgen.mark(f1, ["0.689"]).score) == (["0.690"], 1)
    tiles = template(re.search(r"(?s)```yaml\n(.*?)```", MARKING)[1].replace("id: tiles", ""))
    assert quizgen.mark(tiles.draw(1), ["32", "320"]).score == 1


def test_every_key_and_function_is_documented():
    keys = {key for s in (QuestionSpec, PartSpec, OptionSpec, SlipSpec) for key in s.model_fields}
    assert [key for key in keys if f"`{key}`" not in QUESTIONS] == []
    assert [name for name in GENERAL if not re.search(rf"\b{name}\(", EXPRESSIONS)] == []
