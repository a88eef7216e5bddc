"""No gaps among the right replies, no marks for a wrong method, and no false feedback."""

import json
from fractions import Fraction
from pathlib import Path

import pytest

import quizgen
from quizgen.authoring.drawing.clashes import ClashCheck
from quizgen.items import plain
from tests.banks import BANK, draw
from tests.questions.keys.page import Page

SQUARE = {
    "variables": {"a": "randint(2, 4)"},
    "text": "Square {{ a }}.",
    "answer": "a * a",
    "slips": [{"name": "doubled", "value": "2 * a", "say": "doubling."}],
}
TABLE = {"m": 'matrix(tp=40, fp=20, fn=1, tn=130, rows="actual")'}


def verdict(item, *replies):
    return quizgen.mark(item, replies).blanks[-1]


def test_no_reply_between_two_right_ones_is_wrong():
    for seed in range(9000, 9030):
        item = draw("likelihood-ratio-from-table", seed)
        key = round(float(item.key[0]) * 100)
        near = range(max(0, key - 60), key + 60)
        right = [n for n in near if verdict(item, f"{n / 100:.2f}").status == "right"]
        assert right == list(range(right[0], right[-1] + 1))


def test_f1_from_steps_rounded_to_two_places_earns_at_least_half_and_is_told_so():
    halves = 0
    for seed in range(100):
        item = draw("f1-from-table", seed)
        counts = Page(item).counts()
        p, r = (
            Fraction(int(counts.metric(n) * 100 + Fraction(1, 2)), 100)
            for n in ("precision", "recall")
        )
        marked = verdict(item, f"{float(2 * p * r / (p + r)):.3f}")
        assert marked.credit >= 0.5
        if marked.status == "partial":
            halves += 1
            assert "rounded your steps" in marked.feedback or "cut the number" in marked.feedback
    assert halves > 50


WRONG_METHODS = {
    "compute-sensitivity": ("precision", "specificity", "accuracy"),
    "compute-specificity": ("negative predictive value", "recall", "accuracy"),
    "compute-precision": ("recall", "negative predictive value", "accuracy"),
    "compute-npv": ("specificity", "precision", "accuracy"),
    "compute-balanced-accuracy": ("accuracy",),
    "f1-from-table": ("accuracy",),
}


@pytest.mark.parametrize("id", WRONG_METHODS)
def test_another_metric_earns_nothing_to_any_number_of_places(id):
    for seed in range(100):
        item = draw(id, seed)
        counts = Page(item).counts()
        for name in WRONG_METHODS[id]:
            value = counts.metric(name)
            for reply in (str(value), *(f"{float(value) + 1e-9:.{n}f}" for n in (2, 3))):
                assert verdict(item, reply).credit == 0, (seed, name, reply)


def test_a_draw_in_which_a_slip_gives_the_key_is_drawn_again(template, run):
    square = template(SQUARE)
    assert {square.draw(seed).key[0] for seed in range(40)} == {"9", "16"}
    assert 'the slip "doubled" would earn marks' in run("check", "q.yaml")


def test_a_slip_that_cannot_be_avoided_is_left_out(template):
    item = template(SQUARE | {"variables": {"a": "2", "b": "randint(1, 9)"}}).draw(1)
    assert (verdict(item, "4").status, verdict(item, "4").slip) == ("right", None)


@pytest.mark.parametrize("answer", ["2 * a if n == 0 else a * a", "[2 * a, a * a][n]"])
def test_a_branch_in_which_the_slip_is_the_right_method_is_still_drawn(template, answer):
    variables = {"a": "randint(2, 3)", "n": "randint(0, 1)"}
    both = template(SQUARE | {"variables": variables, "text": "{{ a }} {{ n }}", "answer": answer})
    assert {both.draw(seed).as_text()[:3] for seed in range(40)} == {"2 0", "3 0", "3 1"}


def test_slips_that_cannot_all_be_avoided_at_once_still_give_a_draw(template):
    slips = [{"value": value, "say": "x"} for value in ("4", "9")]
    either = template(SQUARE | {"variables": {"a": "randint(2, 3)"}, "slips": slips})
    assert either.draw(1).key in (["4"], ["9"])


@pytest.mark.parametrize("form", [{}, {"distractors": 3}])
def test_a_built_exam_keeps_its_numbers_when_a_slip_is_added(write, run, form):
    def printed(folder):
        return Path(folder, "papers/exam.html").read_text(encoding="utf-8")

    write("q.yaml", SQUARE | form | {"slips": []})
    run("build", "q.yaml", "--versions", 12, "--seed", 1, "--format", "html", "-o", "a")
    assert "Square 2." in printed("a")
    write("q.yaml", SQUARE | form)
    assert "No key changed" in run("build", "--again", "a", "-o", "b")
    assert printed("b") == printed("a")
    assert json.loads(Path("b/keys/record.json").read_bytes())["format"] == 2


def test_a_rebuild_lists_a_further_key_that_changed(write, run):
    run("build", write("q.yaml", {"text": "Q", "answer": "6", "also": ["4"]}), "-o", "a")
    write("q.yaml", {"text": "Q", "answer": "6", "also": ["-4"]})
    assert "was 6 or 4, is 6 or -4" in run("build", "--again", "a")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (
            "{{ m }}",
            "0.667 is 40/60, the precision: you may have read the table the other way round.",
        ),
        ("TP = {{ m.tp }}, FP = {{ m.fp }}, FN = {{ m.fn }}.", "0.667 is 40/60, the precision."),
    ],
)
def test_a_table_that_is_not_there_cannot_be_misread(template, text, said):
    item = template({"text": text, "variables": TABLE, "answer": "m.recall"}).draw(1)
    assert verdict(item, "0.667").feedback == said


def test_a_cell_is_a_slip_only_if_two_cells_changed_places(template):
    item = template({"text": "Q", "variables": TABLE, "fill": "m"}).draw(1)
    assert [each.slip for each in quizgen.mark(item, ["1"] * 4).blanks] == [None] * 4
    exchanged = quizgen.mark(item, ["40", "20", "1", "130"]).blanks
    assert [each.slip for each in exchanged] == [None, "transposed", "transposed", None]
    assert exchanged[1].feedback.startswith("20 is the number of false positives. You may have")


def test_zero_for_an_undefined_value_is_not_a_misread_table():
    [id] = [id for id in BANK if "simple rule" in draw(id, 1).as_text()]
    for seed in range(6):
        assert all(o.slip != "transposed" for o in draw(id, seed).blanks[1].options)


@pytest.mark.parametrize(
    ("text", "answer", "working"),
    [
        (
            "{{ m.fp }} and {{ m.fn }} of {{ m.total }}",
            "m.error_rate",
            "Error rate = (FP + FN)/total = (20 + 1)/191 = 21/191 ≈ 0.110",
        ),
        (
            "{{ m.fn }} of {{ m.actual_positives }}",
            "m.recall",
            "True positives = actual positives − FN = 41 − 1 = 40\n\n"
            "Recall = TP/actual positives = 40/41 ≈ 0.976",
        ),
        (
            "{{ m.wrong }} of {{ m.total }}",
            "m.correct",
            "Correct predictions = total − wrong predictions = 191 − 21 = 170",
        ),
    ],
)
def test_the_working_uses_only_the_counts_that_were_given(template, text, answer, working):
    item = template({"text": text, "variables": TABLE, "answer": answer}).draw(1)
    assert plain.blocks(item.parts[0].solution) == working


@pytest.mark.parametrize(
    "answer",
    [
        "Recall ignores the true negatives.",
        "It is too high",
        "80% of the cases are missed, so it is poor",
        "Precision and recall are both low (about 0.2).",
        '"The model misses most cases"',
        "模型漏掉了大多数病例。",
        ["It misses most of the cases", "It raises too many alarms"],
    ],
)
def test_a_model_answer_is_sent_to_rubric(template, answer):
    with pytest.raises(quizgen.QuizError, match="rubric") as fault:
        template({"text": "Explain.", "answer": answer}).draw(1)
    assert "accept" not in str(fault.value)


@pytest.mark.parametrize("constant", ["3", "2 + 1", "randint(3, 3)", "matrix(3, 1, 2, 4).tp"])
def test_a_template_of_constants_is_not_repeated(write, run, constant):
    write("q.yaml", {"variables": {"a": constant}, "text": "{{ a }}", "answer": "a"})
    assert "nothing random" in run("build", "q.yaml", "--count", 3, exit_code=1)
    write("exam.yaml", {"title": "T", "bank": "q.yaml", "questions": [{"id": "q"}]})
    run("build", "exam.yaml", "--format", "html")


@pytest.mark.parametrize("id", ["f1-from-table", "macro-f1", "fbeta-from-table"])
def test_stopping_a_try_before_its_rounded_steps_changes_no_item(id, monkeypatch):
    items = [draw(id, seed) for seed in range(8)]
    monkeypatch.setattr(ClashCheck, "stop_early", lambda *_: None)
    assert [draw(id, seed) for seed in range(8)] == items
