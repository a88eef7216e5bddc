"""The least that a new function, value or metric must do."""

import math
from pathlib import Path

import pytest

import quizgen
from quizgen.expressions.arguments import number
from quizgen.expressions.values import Explanation, Function, Quantity, Slip, Value
from quizgen.subjects import FUNCTIONS
from quizgen.subjects.confusion.definitions import Metric, SlipRule
from quizgen.subjects.confusion.metrics import METRICS


class Die(Value):
    attributes = ("face",)

    def __init__(self, face):
        self.face = face


@pytest.fixture(autouse=True)
def dice(monkeypatch):
    roll = Function(lambda scope, sides: Die(scope.stream.between(1, sides)), scoped=True)
    monkeypatch.setitem(FUNCTIONS, "roll", roll)
    monkeypatch.setitem(FUNCTIONS, "doubled", Function(lambda x: Die(2 * number(x))))


def statuses(item, *replies):
    return [verdict.status for verdict in quizgen.mark(item, replies).blanks]


def test_a_value_with_no_source_still_has_variants(write, run):
    question = {"variables": {"d": "roll(1000)"}, "text": "{{ d.face }}", "answer": "d.face"}
    run("build", write("q.yaml", question), "--format", "practice", "-o", "out")
    assert Path("out/papers/practice.html").read_text(encoding="utf-8").count("<template>") == 10


@pytest.mark.parametrize(
    ("answer", "follows"),
    [
        ("doubled(a).face", "10"),
        ("matrix(tp=a, fp=15, fn=1, tn=1).precision", "0.25"),
        ("m.fbeta(a)", "0.794"),  # 26 × 40 / (26 × 40 + 25 × 10 + 20)
    ],
)
def test_errors_carry_through_a_subjects_pure_functions(template, answer, follows):
    parts = [{"name": "a", "text": "x", "answer": "3"}, {"text": "y", "answer": answer}]
    variables = {"m": "matrix(tp=40, fp=20, fn=10, tn=130)"}
    item = template({"variables": variables, "parts": parts}).draw(1)
    assert statuses(item, "5", follows) == ["wrong", "right"]
    assert statuses(item, "3", follows) == ["right", "wrong"]


@pytest.mark.parametrize(
    "function", [lambda x: 8 / x, math.log2, lambda x: math.exp(1e3 - 250 * x)]
)
def test_a_reply_outside_a_functions_domain_carries_nothing(monkeypatch, template, function):
    monkeypatch.setitem(FUNCTIONS, "f", Function(lambda x: function(number(x))))
    parts = [{"name": "a", "text": "x", "answer": "4"}, {"text": "y", "answer": "f(a)"}]
    item = template({"parts": parts}).draw(1)
    assert statuses(item, "0", "77") == ["wrong", "wrong"]
    assert statuses(item, "0", item.key[1]) == ["wrong", "right"]


def test_an_error_cannot_carry_through_a_random_function(template):
    parts = [{"name": "a", "text": "x", "answer": "3"}, {"answer": "randint(1, a)"}]
    with pytest.raises(quizgen.QuizError, match=r"cannot be carried through randint\(\)"):
        template({"parts": parts}).draw(1)


@pytest.mark.parametrize(
    ("rule", "said"),
    [
        (
            SlipRule("with-tn", "accuracy"),
            'the slip "with-tn", which is not known; add it to SLIPS',
        ),
        (SlipRule("accuracy-instead", "acuracy"), 'did you mean "accuracy"'),
    ],
)
def test_a_metric_with_an_unknown_slip_is_a_clear_fault(monkeypatch, write, run, rule, said):
    monkeypatch.setitem(METRICS, "mcc", Metric("Jaccard index", "tp / (tp + fp + fn)", (rule,)))
    write("q.yaml", {"variables": {"m": "matrix()"}, "text": "{{ m }}", "answer": "m.mcc"})
    assert said in run("check", "q.yaml", exit_code=1)
    assert said in run("solve", "--tp", 4, "--fp", 3, "--fn", 2, "--tn", 1, exit_code=1)


def test_a_quantity_and_its_slips_may_hold_floats(monkeypatch, write, run):
    def nats(x):
        def explain():  # At 2 the slip divides by zero.
            return Explanation(slips=(Slip("inverted", 1 / math.log(x - 1), "something else"),))

        return Quantity(math.log(x), "number", explain, readings=lambda: [round(math.log(x), 2)])

    monkeypatch.setitem(FUNCTIONS, "nats", Function(nats))
    question = {"id": "q", "variables": {"x": "pick([2, 7])"}, "text": "{{ x }}"}
    path = write("q.yaml", question | {"answer": "nats(x)"})
    run("check", path)
    item = quizgen.load(path)["q"].draw(1)
    assert item.key == ["1.946"] and statuses(item, "1.950") == ["right"]
    assert quizgen.mark(item, ["0.558"]).blanks[0].slip == "inverted"
