"""A teacher's own lessons: their faults, and their life beside question files."""

import json
from pathlib import Path

import jsonschema
import pytest
import yaml

import quizgen
from quizgen.lessons import lesson_of

QUESTION = {"id": "sum", "lesson": "tiles", "text": "1 + 1?", "answer": "2"}


def lesson(*after):
    return {"title": "A lesson", "after": list(after), "steps": ["Read this."]}


def test_a_lesson_among_questions_is_passed_over_and_found_from_them(write, run, tiles):
    write("unit/03-tiles.yaml", tiles)
    write("unit/questions.yaml", [QUESTION])
    bank = quizgen.load("unit")
    assert list(bank) == ["sum"]
    assert lesson_of(bank["sum"]).title == "Tiles"
    assert "1 out of 1" in run("drill", "unit", "--count", 1, input="2\n")
    assert "1 question and 1 lesson on 2 seeds: no faults" in run("check", "unit", "--seeds", 2)
    assert "for `quizgen learn`" in run("drill", "unit/03-tiles.yaml", exit_code=1)


def test_a_question_file_named_after_a_lesson_does_not_hide_it(write):
    write("recall.yaml", [QUESTION | {"id": "other"}])
    bank = quizgen.load(write("q.yaml", [QUESTION | {"lesson": "recall"}]))
    assert lesson_of(bank["sum"]).source == "recall"


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("{{ across }}", "{{ acros }}", '8:33: "acros" is not known; did you mean "across"?'),
        ("counts sq", "{{ side }}", '6:16: "side" is not known'),
        ("Do not add", "Not {{ 1 + }} or", "7:15: "),
        ("2 * floor", "2 * flor", '19:17: "flor" is not known; did you mean "floor"?'),
        ("answer: 2 * floor", "hint: Double it.", "18:9: this has no answer"),
        ("- slip:", "- slep:", '7:5: "slep" is not known; did you mean "slip"?'),
        ("- slip:", "  slip:", '6:5: "text" does not go with "slip"'),
        ("slip: Do not add the sides.", "heading: Empty", "7:5: this step is empty"),
        ("slip: Do not add the sides.", "question: compute-recal", 'mean "compute-recall"?'),
        ("variables:", "after: [recal]\n        variables:", '2:9: the lesson "recal" is not'),
        ("variables:", "ready_for: school\n        variables:", '2:12: the exam "school" is not'),
        ("that cover", "{{ across }}", "29:9: a term or a formula has no holes"),
        ("title: Tiles", "after: []", '1:1: "title" is missing'),
        ("across: 3", "across: 3\n        require: across > 3", "gave no sound draw"),
    ],
)
def test_a_fault_is_located(write, run, tiles, old, new, fault):
    write("tiles.yaml", tiles.replace(old, new))
    said = " ".join(run("check", "tiles.yaml", "--seeds", 1, exit_code=1).split())
    assert fault in said
    assert "Found 1 fault" in said or ": 1 fault" in said


def test_a_lesson_has_a_stated_limit(write, run):
    write("long.yaml", {"title": "Long", "steps": ["Read."] * 25})
    run("check", "long.yaml")
    write("long.yaml", {"title": "Long", "steps": ["Read."] * 26})
    assert "the limit is 25" in run("check", "long.yaml", exit_code=1)


def test_an_unknown_lesson_in_a_question_is_a_fault(write, run, tiles):
    write("tiles.yaml", tiles)
    write("q.yaml", [QUESTION | {"lesson": "tilse"}])
    fault = 'q.yaml:2:11: the lesson "tilse" is not known; did you mean "tiles"?'
    assert fault in run("check", "q.yaml", exit_code=1)


def test_lessons_in_a_circle_are_one_fault(write, run):
    for id, after in {"a": "b", "b": "c", "c": "a"}.items():
        write(f"unit/{id}.yaml", lesson(after))
    assert run("check", "unit", exit_code=1).count("a is after b is after c is after a") == 1
    assert "in a circle" in run("learn", "unit", exit_code=1)


def test_a_folder_goes_by_name_but_after_what_each_builds_on(write, run):
    for name, after in {"1-a": ["c"], "2-b": [], "3-c": ["recall"], "4-d": []}.items():
        write(f"unit/{name}.yaml", lesson(*after))
    rows = run("learn", "unit", "--list").splitlines()[:4]
    assert [row.split()[1] for row in rows] == ["b", "c", "a", "d"]


def test_the_starter_is_sound_and_fits_the_schema(run):
    run("new", "lesson")
    assert "no faults, no warnings" in run("check", "lesson.yaml", "--seeds", 10)
    starter = yaml.safe_load(Path("lesson.yaml").read_text("utf-8"))
    jsonschema.validate(starter, json.loads(run("schema")))
