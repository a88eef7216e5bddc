"""A call whose meaning is unclear stops, and no advice changes what the author meant."""

import csv
import math
import re
import shutil
import statistics
from pathlib import Path

import pytest

import quizgen
from quizgen.errors import misspelt

STORED = Path(__file__).parents[2] / "stored"
VARIABLES = {"x": "0.7", "xs": [2, 3, 9, 10], "width": "3", "m": "matrix()"}


@pytest.fixture
def said(template):
    def said(answer="1", **keys):
        with pytest.raises(quizgen.QuizError) as raised:
            template({"variables": VARIABLES, "text": "Q", "answer": answer} | keys).draw(1)
        [fault] = raised.value.faults
        return fault.message

    return said


@pytest.mark.parametrize(
    "keys",
    [
        {"answer": "-log(x)"},
        {"answer": "log(x=2)"},
        {"answer": "LOG(x)"},
        {"answer": "1 if true else log(x)"},
        {"variables": {"a": "log(2)"}},
        {"require": "log(x) < 1"},
        {"text": "Is it ${{ log(x) }}$?"},
        {"solution": "{{ log(x) }}"},
        {"hint": "{{ log(x) }}"},
        {"unit": "{{ log(x) }}"},
        {"also": ["log(x)"]},
        {"slips": [{"value": "log(x)", "say": "No."}]},
        {"options": ["{{ log(x) }}", "1"]},
        {"options": ["{{ ln(x) }}", "1"], "answer": "log(x)"},
    ],
    ids=str,
)
def test_a_logarithm_needs_its_base(said, keys):
    message = said(**keys)
    assert all(offer in message for offer in ("ln(x)", "log10(x)", "log2(x)"))


@pytest.mark.parametrize(
    ("answer", "key"),
    [("-log10(0.0001)", "4.000"), ("log2(10)", "3.322"), ("log(81, base=3)", "4.000")],
)
def test_a_logarithm_with_its_base(template, answer, key):
    assert template({"text": "Q", "answer": answer, "decimals": 3}).draw(1).key == [key]


def test_a_stored_formula_with_the_natural_log_still_carries(run, write):
    """The record was written when log(x) was allowed, and is never regenerated."""
    shutil.copytree(STORED / "logarithm-1", "exam")
    assert "log(ratio)" in Path("exam/keys/record.json").read_text("utf-8")
    run("grade", "exam", write("r.csv", f"id,version,1a,1b\n1,1,35,{math.log(35):.3f}\n"))
    with Path("exam/results/marks.csv").open(encoding="utf-8-sig", newline="") as file:
        assert [float(row["total"]) for row in csv.DictReader(file)] == [1]


@pytest.mark.parametrize(
    ("call", "value"),
    [
        ("sd(xs)", statistics.stdev([2, 3, 9, 10])),
        ("STDEV.S(xs)", statistics.stdev([2, 3, 9, 10])),
        ("stdevp(xs)", statistics.pstdev([2, 3, 9, 10])),
        ("np.std(xs)", statistics.pstdev([2, 3, 9, 10])),
        ("var(xs)", statistics.variance([2, 3, 9, 10])),
        ("VAR.P(xs)", statistics.pvariance([2, 3, 9, 10])),
        ("AVERAGE(xs)", 6),
        ("sinh(x)", math.sinh(0.7)),
        ("cosh(x)", math.cosh(0.7)),
        ("tanh(x)", math.tanh(0.7)),
        ("arcsin(x)", math.asin(0.7)),
        ("sind(x)", math.sin(math.radians(0.7))),
        ("cot(x)", 1 / math.tan(0.7)),
        ("lg(x)", math.log10(0.7)),
        ("np.log(x)", math.log(0.7)),
        ("log1p(x)", math.log1p(0.7)),
        ("pnorm(x)", statistics.NormalDist(1, 2).cdf(0.7)),
        ("dnorm(x)", statistics.NormalDist(1, 2).pdf(0.7)),
        ("qnorm(x)", statistics.NormalDist(1, 2).inv_cdf(0.9)),
        ("choose(5, 2)", 10),
        ("nPr(5, 2)", 20),
    ],
)
def test_the_first_formula_advised_has_the_value_that_was_meant(said, template, call, value):
    advised = re.search(r"write (.*?)(?:, wh| to divide| for |; |, with|$)", said(call))[1]
    x = VARIABLES["xs" if "xs" in call else "x"]
    variables = {"x": x, "mean": "1", "sd": "2", "p": "0.9", "n": "5", "k": "2"}
    item = template({"variables": variables, "text": "Q", "answer": advised}).draw(1)
    assert float(item.blanks[0].value) == pytest.approx(value)


@pytest.mark.parametrize(
    "name",
    [
        "rnorm",
        "runif",
        "randn",
        "rbinom",
        "asinh",
        "acosh",
        "atanh",
        "atan2",
        "sinc",
        "sign",
        "cosd",
        "acot",
        "log3",
        "logb",
        "exp10",
        "isqrt",
        "sumsq",
        "sumif",
        "cumsum",
        "nanmean",
        "gmean",
        "fmean",
        "pmax",
        "maxa",
        "stdeva",
        "mround",
        "roundup",
        "combn",
        "combina",
        "factorial2",
        "normal_sf",
        "normal_pdf",
        "samples",
        "resample",
        "zscore",
        "cor",
        "rate",
        "power",
        "mode",
        "percentile",
        "random.gauss",
        "np.random.normal",
        "NORM.DIST",
    ],
)
def test_another_real_function_is_not_taken_for_one_of_ours(said, name):
    assert not re.search("did you mean|multiply", said(f"{name}(x)"))


@pytest.mark.parametrize(
    ("answer", "advice"),
    [
        ("sqtr(x)", 'did you mean "sqrt"'),
        ("SQRT(x)", 'did you mean "sqrt"'),
        ("factoral(3)", 'did you mean "factorial"'),
        ("math.sqrt(x)", "write sqrt(...)"),
        ("width(x + 1)", "width * (...)"),
        ("pi(x + 1)", "pi * (...)"),
        ("widht", 'did you mean "width"'),
        ("m.specifity", 'did you mean "m.specificity"'),
        ("sin^2(x)", "sin(x)^2"),
        ("sin(30°)", "radians(30)"),
        ("7 mod 2", "a % b"),
        ("5C2", "comb(n, k)"),
    ],
)
def test_what_can_mean_only_one_thing_is_offered(said, answer, advice):
    assert advice in said(answer)


@pytest.mark.parametrize(
    ("typed", "known"),
    [
        ("fnr", "fpr"),
        ("f2", "f1"),
        ("micro_f1", "macro_f1"),
        ("macro_f2", "macro_f1"),
        ("false_negatives", "false_positives"),
        ("positives", "positive"),
        ("speed_b", "speed_a"),
        ("mass12", "mass21"),
        ("sxy", "sxx"),
        ("M", "m"),
        ("min_speed", "max_speed"),
    ],
)
def test_a_near_name_is_another_quantity(typed, known):
    assert misspelt(typed, [known]) is None
