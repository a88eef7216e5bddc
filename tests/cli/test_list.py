import re

import pytest

import quizgen
from quizgen.cli.commands.new import FORMS


def ids(listing):
    return {line.split()[0] for line in listing.split("\n\n")[0].splitlines()[1:]}


def test_it_lists_questions_topics_and_exams(run):
    listing = run("list")
    assert len(ids(listing)) >= 100
    assert "Topics: clinical, cutoffs" in listing
    assert "school-test" in listing.partition("Exams:")[2]


def test_filters_narrow_the_list(run, write):
    question = {"text": "Q", "answer": "1", "topic": "t", "level": "easy", "tags": ["x", "y"]}
    changes = {"a": {}, "b": {"topic": "u"}, "c": {"level": "hard"}, "d": {"tags": ["x"]}}
    path = write("q.yaml", [{"id": id, **question, **change} for id, change in changes.items()])
    assert ids(run("list", path, "--topic", "T")) == {"a", "c", "d"}
    assert ids(run("list", path, "--level", "easy", "--tag", "x", "--tag", "y")) == {"a", "b"}
    assert ids(run("list", path, "--tag", "x,y")) == {"a", "b", "c"}
    assert "No question fits" in run("list", path, "--topic", "u", "--level", "hard")


@pytest.mark.parametrize(("option", "typed"), [("--topic", "metric"), ("--tag", "shool")])
def test_a_misspelt_filter_gets_a_suggestion(run, option, typed):
    assert "did you mean" in run("list", option, typed, exit_code=1)


def test_it_lists_stories(run):
    found = ids(run("list", "--stories", "--tag", "rare"))
    assert ("card-fraud" in found, "spam" in found) == (True, False)


def columns(listing):
    rows = (line.split(None, 3) for line in listing.split("\n\n")[0].splitlines()[1:])
    return {id: rest for id, *rest in rows}


def test_it_fits_80_columns_and_names_the_form_that_is_drawn(run, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    listing = run("list")
    assert max(map(len, listing.splitlines())) < 80
    kinds = {
        "order": "choice",
        "tick-all": "choice",
        "true-false": "choice",
        "match": "choice",
        "fill": "number",
    }
    for id, template in quizgen.load().items():
        form, _, words = columns(listing)[id]
        assert re.search("[A-Za-z]{3}", words)
        if form != "parts":
            assert template.draw(1).blanks[0].kind == kinds.get(form, form), id


def test_each_starter_is_listed_under_its_own_form(run):
    run("new")
    assert [form for form, *_ in columns(run("list", "questions.yaml")).values()] == list(FORMS)


@pytest.mark.parametrize(
    ("answer", "form"),
    [
        ("true", "true-false"),
        ("big", "true-false"),
        ("n if big else 2", "number"),
        ("change(n, 2)", "choice"),
    ],
)
def test_the_form_of_an_expression_and_the_first_words(run, write, answer, form):
    variables = {"n": "randint(1, 9)", "big": "n > 4"}
    text = "Take **{{ n }}**\napples."
    write("q.yaml", {"variables": variables, "text": text, "answer": answer, "topic": "fruit"})
    assert columns(run("list", "q.yaml")) == {"q": [form, "1", "Take … apples."]}
    assert "fruit" in run("list", "q.yaml", "--long")


def test_first_words_show_a_formula_as_text_and_leave_prices_alone(run, write):
    write("q.yaml", {"text": r"Is $\alpha^2$ $5 or $6?", "answer": "1"})
    assert columns(run("list", "q.yaml"))["q"][-1] == "Is α² $5 or $6?"
