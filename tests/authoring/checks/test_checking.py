import json
from fractions import Fraction

import pytest

from quizgen.authoring.checks.guessing import guesses
from quizgen.authoring.checks.report import check
from quizgen.items.blanks import ChoiceBlank, Option

DIE = {"a": "randint(1, 6)"}
FINE = {"x": "uniform(1, 900, step=0.001)"}
MATRIX = {"m": "matrix()"}
PAIR = {"a": "randint(1, 900)", "b": "randint(901, 2000)"}


def question(variables, text, answer=None, **keys):
    return {"variables": variables, "text": text, **({"answer": answer} if answer else {}), **keys}


def test_it_reports_redraws_variants_and_the_range_of_keys(write, run):
    write("q.yaml", question(DIE, "Double {{ a }}.", "2 * a", require="a > 2"))
    [report] = json.loads(run("check", "q.yaml", "--json", "--seeds", 300))["questions"]
    assert report["variants"] == 4
    assert report["redraw_rate"] == pytest.approx(2 / 6, abs=0.06)
    assert [(r["cause"], r["line"]) for r in report["redraws"]] == [('"a > 2" does not hold', 5)]
    assert report["keys"] == [{"part": "", "different": 4, "lowest": "6", "highest": "12"}]
    assert report["warnings"] == []
    assert "6 to 12" in run("check", "q.yaml")


@pytest.mark.parametrize(
    ("kind", "keys"),
    [
        ("hidden-digits", question(FINE, "{{ x / 7 }}", "x * 100")),
        ("hidden-digits", question(FINE, "{{ fixed(x, 1) }}", "2 * x")),
        ("hidden-digits", question({**FINE, "y": "round(x, 1)"}, "{{ y }}", "2 * x")),
        ("hidden-digits", question({**PAIR, "r": "a / b"}, "{{ r }}", "r * 100")),
        ("hidden-digits", question(MATRIX, "{{ percent(m.recall, 0) }} of {{ m.total }}", "m.f1")),
        ("key-not-determined", question({**DIE, "b": "randint(1, 9)"}, "{{ a }}", "a + b")),
        ("coarse-precision", question(DIE, "{{ a }}", "a / 1000", decimals=2)),
        ("coarse-precision", question(DIE, "{{ a }}", "1 - a / 1000", decimals=2)),
        ("coarse-precision", question(DIE, "{{ a }}", "a", tolerance=2)),
        ("money-places", question(DIE, "{{ a }}", "a / 7", unit="£")),
        ("rounded-key", question(DIE, "{{ a }}", "round(a / 7, 2)")),
        ("fixed-key", question(DIE, "{{ a }}", "a - a + 4")),
        ("fixed-key", question(DIE, "{{ a }}", "a > 0")),
        ("guessable", question(PAIR, "{{ a }}", "a > 100")),
        ("guessable", question(PAIR, "Q", "b", options=["{{ a }}", "{{ b }}", "0"])),
        ("guessable", question({}, "Q", "x" * 60, options=["x" * 60, "short", "brief"])),
        ("equal-options", question({}, "Q", "0.5", options=["0.5", "1/2", "2"])),
        ("lettered-options", question({}, "Q", "A. one", options=["A. one", "B. two"])),
        ("many-redraws", question({"a": "randint(1, 90)"}, "Q", "a", require="a == 7")),
        ("slip-left-out", question({}, "Q", "4", slips=[{"value": "2 + 2", "say": "x"}])),
        ("no-alt-text", question({}, "See ![](plot.svg)", "1")),
        (
            "answer-shown",
            question(DIE, "Q", parts=[{"answer": "2*a"}, {"text": "{{ 2 * a }}", "answer": "a"}]),
        ),
    ],
)
def test_what_is_unfair_is_found(kind, keys, template, write):
    write("plot.svg", '<svg xmlns="http://www.w3.org/2000/svg"/>')
    assert kind in [finding.kind for finding in check(template(keys), 60).findings]


@pytest.mark.parametrize(
    "keys",
    [
        question({**FINE, "y": "round(x, 1)"}, "{{ y }}", "2 * y"),
        question(FINE, "{{ x }}, about {{ fixed(x, 0) }}", "2 * x"),
        question(PAIR, "{{ a }} of {{ b }}, or {{ percent(a / b, 0) }}", "a / b"),
        question(MATRIX, "{{ m }}\nRecall is {{ percent(m.recall, 0) }}.", "m.f1"),
        question(PAIR, "{{ a }}", "a % 2 == 0"),
        question(DIE, "{{ a }}", "a / 100000"),
        question(
            {"p": "pick([{'k': 1, 'u': 5}, {'k': 2, 'v': 6}])"},
            "{{ p.k }}",
            "p.u if p.k == 1 else p.v",
        ),
        question({"sum": "randint(1, 9)"}, "{{ sum }}", "sum(sum, 1)"),
    ],
)
def test_a_sound_question_has_no_finding(keys, template):
    report = check(template(keys), 60)
    assert (report.faults, report.findings) == ((), ())


def test_misspelt_attributes_are_all_found_wherever_they_hide(template):
    variables = {**MATRIX, "unused": "m.totl", "a": "randint(1, 10^9)"}
    drawn = template(question(variables, "Q", "m.recall if a > 1 else 1/3 * m.recal"))
    said = " ".join(map(str, check(drawn, 5).faults))
    assert 'mean "m.total"' in said
    assert 'mean "m.recall"' in said


def test_a_fault_that_few_draws_meet_is_found(template):
    rare = template(question({"n": "randint(0, 20)", "v": "integers(1, 20)"}, "Q", "v[n]"))
    assert "has no entry 20" in str(check(rare, 100).faults[0])


def test_warnings_fail_only_when_strict_and_json_survives_faults(write, run):
    write("q.yaml", question(DIE, "{{ a }}", "4"))
    assert "warning" in run("check", "q.yaml")
    run("check", "q.yaml", "--strict", exit_code=1)
    write("q.yaml", "text: Note: this\nanswer: 1")
    found = json.loads(run("check", "q.yaml", "--json", exit_code=1))
    assert not found["ok"]
    assert [(f["line"], f["corrected"]) for f in found["faults"]] == [(1, "text: |\n  Note: this")]


def test_an_exam_is_checked_for_every_question_that_it_could_pick(write, run):
    bank = [{"id": f"q{n}", "topic": "t", "text": "Q", "answer": "1"} for n in range(9)]
    write("in/bank.yaml", [*bank, {"id": "bad", "topic": "t", "text": "Q", "answer": "1/0"}])
    write("in/exam.yaml", {"title": "T", "bank": "bank.yaml", "questions": [{"topic": "t"}]})
    write("in/settings.yaml", {"theme": {"colour": "blue"}})
    for source in ("in/exam.yaml", "in"):
        assert "10 questions on 100 seeds: 1 fault" in run("check", source, exit_code=1)


def test_a_rule_is_scored_by_its_share_of_wins():
    def blank(texts, key):
        return ChoiceBlank(tuple(Option((text,), text == key) for text in texts))

    draws = [blank(["3", "9", "5"], "9"), blank(["8", "1", "2"], "8"), blank(["4", "6", "7"], "4")]
    wins = {guess.rule: guess.wins for guess in guesses(draws)}
    assert wins["the largest option"] == pytest.approx(Fraction(2, 3))
    assert wins["the smallest option"] == pytest.approx(Fraction(1, 3))
    assert wins["the longest option"] == pytest.approx(Fraction(1, 3))


def test_a_doubtful_join_is_found_in_a_branch_that_few_draws_take(template):
    variables = {"a": "randint(1, 12)", "x": "[1, 2] + [a, 4] if a == 7 else [a]"}
    drawn = template(question(variables, "Add up {{ x }}.", "sum(x)"))
    taken = ["4" in drawn.draw(seed).as_text().partition(",")[2] for seed in range(1, 21)]
    assert any(taken[5:]) and not any(taken[:5])
    [fault] = check(drawn, 20).faults
    assert "joins these two lists" in fault.message


def test_lists_may_be_joined_to_look_for_a_value(template):
    drawn = template(question(DIE, "Is {{ a }} one of 1 to 4?", "a in [1, 2] + [3, 4]"))
    assert not check(drawn, 5).faults
