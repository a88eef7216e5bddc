import re
from pathlib import Path

import pytest


def doubling(most, **variables):
    variables = {"n": f"randint(101, {most})", **variables}
    return {"variables": variables, "text": "Double {{ n }}.", "answer": "2 * n"}


def asked(name):
    return re.findall(r"Double (\d+)", Path(f"out/papers/{name}.html").read_text(encoding="utf-8"))


def test_the_page_shares_no_variant_with_the_exam_and_holds_no_seed(run, write):
    path = write("secret-id.yaml", doubling(130, unseen="randint(1, 1000)"))
    options = "--versions", 20, "--seed", "hush-hush", "-o", "out"
    run("build", path, "--format", "html,practice", *options)
    assert len(asked("practice")) == len(set(asked("practice"))) > 1
    assert set(asked("practice")).isdisjoint(asked("exam"))
    assert not re.search("hush|secret-id", Path("out/papers/practice.html").read_text("utf-8"))


def test_the_exams_variant_is_not_the_only_one_missing_from_the_page(run, write):
    run("build", write("q.yaml", doubling(107)), "--format", "html,practice", "-o", "out")
    assert len(asked("practice")) == 3


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ({"text": "Q", "options": ["x", "y"], "answer": "x"}, "never changes"),
        ({**doubling(999), "answer": "7"}, "never changes"),
        (
            {
                "variables": {"n": "randint(1, 99)"},
                "parts": [{"text": "{{ n }}", "answer": "n"}, {"text": "Why?", "rubric": "So."}],
            },
            "never changes",
        ),
        (doubling(103), "too few variants"),
        (
            {**doubling(102, s="pick(['a', 'b', 'c', 'd', 'e'])"), "text": "{{ s }} {{ n }}"},
            "too few variants",
        ),
    ],
)
def test_a_page_that_would_give_the_exam_away_is_refused(run, write, question, cause):
    path = write("q.yaml", question)
    said = run("build", path, "--format", "html,practice", "--seed", 1, "-o", "out", exit_code=1)
    assert "q.yaml:1:1" in said
    assert cause in said
    assert not Path("out").exists()
    run("build", path, "--format", "practice", "-o", "out")
    assert [path.name for path in Path("out/papers").iterdir()] == ["practice.html"]


def test_a_question_picked_twice_has_other_numbers_each_time(run, write):
    run("build", write("q.yaml", doubling(999)), "--count", 2, "--format", "practice", "-o", "out")
    assert len(set(asked("practice"))) == 20
