"""Values against published tables and scikit-learn, and slips against arithmetic written out."""

import json
import math
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics as oracle

import quizgen
from quizgen.expressions.values import Undefined
from quizgen.subjects.confusion import SUBJECT
from quizgen.subjects.confusion.metrics import METRICS
from tests.banks import bank_of

PUBLISHED = json.loads((Path(__file__).parents[2] / "cases/published.json").read_bytes())["tables"]
TABLE = "matrix(tp=40, fn=10, fp=20, tn=130)"
TEST = "rates(prevalence=0.01, sensitivity=0.9, specificity=0.95)"
pytestmark = pytest.mark.filterwarnings("ignore")  # scikit-learn warns of each 0/0


def call(counts):
    if len(counts) > 2:
        return f"multiclass(counts={counts})"
    (tp, fn), (fp, tn) = counts
    return f"matrix(tp={tp}, fn={fn}, fp={fp}, tn={tn})"


def square(sizes):
    def row(size):
        return st.lists(st.integers(0, 3) | st.integers(0, 60), min_size=size, max_size=size)

    tables = sizes.flatmap(lambda size: st.lists(row(size), min_size=size, max_size=size))
    return tables.filter(lambda counts: any(map(any, counts)))


def cases(counts):
    pairs = [(a, p) for a, row in enumerate(counts) for p, n in enumerate(row) for _ in range(n)]
    return tuple(map(list, zip(*pairs, strict=True)))


def or_nan(value, text):
    try:
        return float(value(text).value)
    except Undefined:
        return math.nan


@pytest.mark.parametrize("table", PUBLISHED, ids=lambda table: table["name"])
def test_published_values_are_reproduced(value, table):
    for name, printed in table["published"].items():
        digits = printed.rstrip("%")
        found = value(f"{call(table['counts'])}.{name}").value * (100 if "%" in printed else 1)
        assert abs(found - Fraction(digits)) * 2 * 10 ** len(digits.partition(".")[2]) <= 1


@given(square(st.just(2)), st.sampled_from([0.5, 1, 2, 3]))
def test_two_classes_agree_with_scikit_learn(value, counts, beta):
    actual, predicted = cases(counts)
    p, r, f, _ = oracle.precision_recall_fscore_support(
        actual, predicted, labels=[0, 1], beta=beta, zero_division=math.nan
    )
    expected = {
        "precision": p[0], "npv": p[1], "recall": r[0], "specificity": r[1], "fdr": 1 - p[0],
        "false_omission_rate": 1 - p[1], "fnr": 1 - r[0], "fpr": 1 - r[1], f"fbeta({beta})": f[0],
        "balanced_accuracy": r.mean(), "accuracy": oracle.accuracy_score(actual, predicted),
        "kappa": oracle.cohen_kappa_score(actual, predicted, labels=[0, 1]),
    }  # fmt: skip
    if all(map(all, counts)):
        ratios = oracle.class_likelihood_ratios(actual, predicted, labels=[1, 0])
        expected |= dict(zip(("lr_plus", "lr_minus"), ratios, strict=True))
        expected["mcc"] = oracle.matthews_corrcoef(actual, predicted)
    found = {name: or_nan(value, f"{call(counts)}.{name}") for name in expected}
    assert found == pytest.approx(expected, nan_ok=True)


@given(square(st.integers(3, 5)))
def test_many_classes_agree_with_scikit_learn(value, counts):
    actual, predicted = cases(counts)
    options = {"labels": range(len(counts)), "zero_division": math.nan}
    *each, sizes = oracle.precision_recall_fscore_support(actual, predicted, **options)
    micro = oracle.precision_recall_fscore_support(actual, predicted, average="micro", **options)
    expected = {"kappa": oracle.cohen_kappa_score(actual, predicted, labels=options["labels"])}
    for n, name in enumerate(("precision", "recall", "f1")):
        # scikit-learn's own averages skip a 0/0, which here makes the average undefined.
        expected[f"macro_{name}"] = each[n].mean()
        expected[f"weighted_{name}"] = (each[n] * sizes)[sizes > 0].sum() / sizes.sum()
        expected[f"micro_{name}"] = micro[n]
        expected[f"against_rest('Class 2').{name}"] = each[n][1]
    is_varied = len(set(actual)) > 1 and len(set(predicted)) > 1
    expected["mcc"] = oracle.matthews_corrcoef(actual, predicted) if is_varied else math.nan
    found = {name: or_nan(value, f"{call(counts)}.{name}") for name in expected}
    assert found == pytest.approx(expected, nan_ok=True)


TENTHS = st.lists(st.integers(0, 10).map(lambda n: n / 10), min_size=1, max_size=15)


@given(TENTHS, TENTHS)
def test_tied_scores_agree_with_scikit_learn(value, high, low):
    scores = value(f"scores(positives={high}, negatives={low})")
    truth = [1] * len(high) + [0] * len(low)
    across, up, _ = oracle.roc_curve(truth, high + low, drop_intermediate=False)
    assert float(scores.auc.value) == pytest.approx(oracle.roc_auc_score(truth, high + low))
    assert [float(x) for x, _ in scores.points] == pytest.approx(list(across))
    assert [float(y) for _, y in scores.points] == pytest.approx(list(up))


def test_stated_rates_agree_with_a_cohort_of_those_rates(value):
    cohort = "matrix(tp=90, fn=10, fp=495, tn=9405)"
    assert value(f"{TEST}.cohort(10000)").counts == value(cohort).counts
    for name in {n for n, metric in METRICS.items() if metric.form != "count"} - {"fbeta"}:
        assert or_nan(value, f"{TEST}.{name}") == pytest.approx(or_nan(value, f"{cohort}.{name}"))
        assert value(f"{TEST}.{name}").explain() is not None
    with pytest.raises(Undefined, match="whole counts"):
        value(f"{TEST}.cohort(150)")


THREE = "multiclass(counts=[[4, 1, 1], [6, 2, 2], [3, 0, 6]])"
SLIPS = [
    (f"{TABLE}.recall", "40/60", "transposed"),
    (f"{TABLE}.recall", "130/150", "other-class"),
    (f"{TABLE}.precision", "20/60", "complement"),
    (f"{TABLE}.fpr", "20/200", "grand-total"),
    (f"{TABLE}.accuracy", "130/200", "one-cell"),
    (f"{TABLE}.correct", "60", "wrong-cells"),
    (f"{TABLE}.precision", "40/20", "odds"),
    (f"{TABLE}.specificity", "170/200", "accuracy-instead"),
    (f"{TABLE}.actual_positives", "60", "transposed"),
    ("rates(precision=0.6, recall=0.9).f1", "0.75", "arithmetic-mean"),
    ("rates(precision=0.6, recall=0.9).f1", "0.36", "lost-two"),
    ("rates(precision=0.6, recall=0.9).fbeta(2)", "162/210", "beta"),
    ("rates(precision=0.6, recall=0.9).fbeta(2)", "270/420", "beta"),
    (f"{TEST}.ppv", "0.9", "reversed-conditional"),
    (f"{TEST}.ppv", "90/95", "base-rate"),
    (f"{THREE}.macro_f1", "0.528", "macro-of-means"),
    (f"{TABLE}.fp", "40", "other-outcome"),
    (f"{TABLE}.recall", "40", "count-for-share"),
    (f"{TABLE}.accuracy", "170", "count-for-share"),
    (f"{TABLE}.sensitivity", "130/140", "other-metric"),
    (f"{TABLE}.f1", "40/60", "one-rate"),
    ("rates(precision=0.6, recall=0.9).f1", "0.9", "one-rate"),
    ("rates(precision=0.6, recall=0.9).f1", "0.54", "not-divided"),
    (f"{THREE}.error_rate", "8/10", "one-class"),
    (f"{TEST}.ppv", "0.01", "result-ignored"),
    (f"{TEST}.ppv", "0.950", "other-rate"),
    (f"{TEST}.ppv", "95/1085", "rates-exchanged"),
]


def marked(template, answer, reply):
    item = template({"text": "Q", "answer": answer}).draw(0)
    return quizgen.mark(item, [reply]).blanks[0]


@pytest.mark.parametrize(("answer", "reply", "slip"), SLIPS)
def test_a_slip_is_recognised(template, answer, reply, slip):
    result = marked(template, answer, reply)
    assert (result.status, result.slip) == ("wrong", slip)


def test_every_slip_is_covered_here():
    parts = [part.spec for each in bank_of(SUBJECT).values() for part in each.plan.parts]
    written = {slip.name for part in parts for slip in part.slips}
    written |= {option.slip for part in parts for option in part.options or () if option.slip}
    assert {slip for *_, slip in SLIPS} | written == set(SUBJECT.slips) - {"one-direction"}
    assert all(kind.title for kind in SUBJECT.slips.values())


@pytest.mark.parametrize("more", [{}, {"percent": True}])
def test_a_count_for_a_proportion_is_named_as_a_count(template, more):
    item = template({"text": "Q", "answer": f"{TABLE}.recall", **more}).draw(0)
    said = quizgen.mark(item, ["40"]).blanks[0].feedback
    assert said.startswith("40 is the number of true positives: you may have given a count")


def test_a_count_out_of_100_is_the_percentage_and_no_slip(template):
    question = {"variables": {"m": "matrix(total=pick([100, 200]))"}, "text": "{{ m }}"}
    drawn = template({**question, "answer": "m.accuracy"})
    assert any("count-for-share" not in drawn.draw(seed).blanks[0].slips for seed in range(10))


def noted(number):
    """As a student writes a step down: three places, halves up."""
    return Fraction(math.floor(number * 1000 + Fraction(1, 2)), 1000)


def harmonic(p, r, beta=1):
    return (1 + beta**2) * p * r / (beta**2 * p + r)


def assert_accepted(template, answer, result):
    assert marked(template, answer, f"{float(noted(result)):.3f}").status == "right", answer


@pytest.mark.parametrize(
    "cells", [(47, 11, 23, 123), (29, 13, 35, 365), (61, 19, 7, 73), (73, 7, 41, 97)]
)
def test_working_from_rounded_rates_is_right(template, cells):
    tp, fn, fp, tn = cells
    total, table = sum(cells), call([[tp, fn], [fp, tn]])
    p, r, spec, fpr, fnr = (
        noted(Fraction(a, a + b)) for a, b in ((tp, fp), (tp, fn), (tn, fp), (fp, tn), (fn, tp))
    )
    accuracy = noted(Fraction(tp + tn, total))
    chance = noted(Fraction((tp + fp) * (tp + fn) + (tn + fn) * (tn + fp), total**2))
    for name, result in (
        ("f1", harmonic(p, r)),
        ("fbeta(2)", harmonic(p, r, 2)),
        ("balanced_accuracy", (r + spec) / 2),
        ("kappa", (accuracy - chance) / (1 - chance)),
        ("lr_plus", r / (1 - spec)),
        ("lr_plus", r / fpr),
        ("lr_minus", (1 - r) / spec),
        ("lr_minus", fnr / spec),
    ):
        assert_accepted(template, f"{table}.{name}", result)


@pytest.mark.parametrize("seed", range(12))
def test_averaging_rounded_classes_is_right(template, value, seed):
    counts = [list(row) for row in value("multiclass()", seed).counts]
    sizes = list(map(sum, counts))
    p = [noted(Fraction(counts[n][n], sum(row[n] for row in counts))) for n in range(3)]
    f1 = [noted(harmonic(p[n], noted(Fraction(counts[n][n], sizes[n])))) for n in range(3)]
    weighted = sum(f * size for f, size in zip(f1, sizes, strict=True)) / sum(sizes)
    assert_accepted(template, f"{call(counts)}.macro_precision", sum(p) / 3)
    assert_accepted(template, f"{call(counts)}.macro_f1", sum(f1) / 3)
    assert_accepted(template, f"{call(counts)}.weighted_f1", weighted)


def test_keeping_more_places_than_asked_is_right(template):
    question = {"text": "Q", "answer": "matrix(tp=25, fn=7, fp=19, tn=109).lr_plus", "decimals": 2}
    assert quizgen.mark(template(question).draw(0), ["5.28"]).score == 1  # 0.781 / (1 - 0.852)


def test_a_predictive_value_from_rounded_shares_is_right(template):
    answer = "rates(prevalence=0.13, sensitivity=0.85, specificity=0.78).ppv"
    assert_accepted(template, answer, Fraction(111, 111 + 191))  # for 0.1105 and 0.1914
