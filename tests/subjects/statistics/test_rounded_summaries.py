"""Tests and intervals from raw data, worked from a rounded mean and standard deviation."""

import re
import statistics
from decimal import ROUND_HALF_UP, Decimal
from math import sqrt
from pathlib import Path

import pytest
from scipy import special

import quizgen
from quizgen.items import plain

PAGE = (Path(__file__).parents[3] / "docs/statistics.md").read_text("utf-8")
N = 8
CALLS = {
    "one": "x",
    "paired": "x, y, paired=true",
    "pooled": "x, y, pooled=true",
    "welch": "x, y, pooled=false",
    "known": "x, sd=2",
}


def to(places, value):
    return float(Decimal(str(value)).quantize(Decimal(10) ** -places, ROUND_HALF_UP))


def by_hand(kind, x, y, places):
    """The estimate, its standard error and the degrees of freedom."""
    if kind == "paired":
        x = [a - b for a, b in zip(x, y, strict=True)]
    mean, other = (to(places, statistics.mean(each)) for each in (x, y))
    u, v = (to(places, statistics.stdev(each)) ** 2 / len(each) for each in (x, y))
    if kind == "known":
        return mean, 2 / sqrt(N), 10**9
    if kind in ("one", "paired"):
        return mean, sqrt(u), N - 1
    m = len(y)
    if kind == "pooled":
        variance = (u * N * (N - 1) + v * m * (m - 1)) / (N + m - 2)
        return mean - other, sqrt(variance * (1 / N + 1 / m)), N + m - 2
    return mean - other, sqrt(u + v), (u + v) ** 2 / (u * u / (N - 1) + v * v / (m - 1))


@pytest.mark.parametrize("kind", CALLS)
def test_results_follow_from_the_rounded_mean_and_deviation(template, kind):
    letter, mu = "z" if kind == "known" else "t", 5 if kind in ("one", "known") else 0
    variables = {
        "x": "normal_sample(8, 6, 2)",
        "y": f"normal_sample({N if kind == 'paired' else 5}, 5, 3)",
        "test": f"{letter}_test({CALLS[kind]}, mu={mu})",
        "ci": f"{letter}_interval({CALLS[kind]})",
    }
    asked = {"test.statistic": 2, "test.se": 2, "ci.lower": 2, "ci.upper": 2, "test.p_value": 3}
    if kind == "welch":
        asked["test.df"] = 2
    parts = [{"text": "Q", "answer": name, "decimals": n} for name, n in asked.items()]
    question = template({"variables": variables, "text": "{{ x }}; {{ y }}", "parts": parts})
    for seed in range(12):
        item = question.draw(seed)
        data = [
            Decimal(each)
            for each in re.findall(r"-?[\d.]+", plain.blocks(item.text).replace("−", "-"))
        ]
        x, y = data[:N], data[N:]
        for places in (2, 3, 4):
            centre, se, df = by_hand(kind, x, y, places)
            t = (centre - mu) / se
            margin = to(3, special.stdtrit(int(df), 0.975)) * se
            found = [t, se, centre - margin, centre + margin, 2 * special.stdtr(df, -abs(t)), df]
            replies = [
                f"{to(n, each):.{n}f}" for each, n in zip(found, asked.values(), strict=False)
            ]
            verdicts = quizgen.mark(item, replies).blanks
            for (name, n), verdict in zip(asked.items(), verdicts, strict=True):
                assert verdict.credit >= (1 if places >= n else 0.5), (name, places, x, y)


def test_the_manual_s_question_carries_a_wrong_mean_and_keeps_its_slips(write):
    text = PAGE.split("# batteries.yaml\n")[1].split("```")[0]
    text = text.replace("normal_sample(8, 52, 3)", "[48, 49, 50, 52, 53, 54, 55, 56]")
    item = quizgen.load(write("batteries.yaml", text))["batteries"].draw(1)

    def last(*replies):
        verdict = quizgen.mark(item, replies).blanks[-1]
        return verdict.status, verdict.slip

    assert item.key == ["52.13", "2.90", "2.07"]
    assert last("52.13", "2.90", "2.08") == ("right", None)
    assert last("53.13", "2.90", "3.05") == ("right", None)
    assert last("52.13", "2.71", "2.22") == ("right", None)
    assert last("52.13", "2.90", "3.05") == ("wrong", None)
    assert last("52.13", "2.90", "0.73") == ("wrong", "no-root-n")
    assert last("52.13", "2.90", "-2.07") == ("wrong", "reversed-difference")
    assert quizgen.mark(item, ["52.13", "2.71", ""]).blanks[1].slip == "divided-by-n"


@pytest.mark.parametrize("x", ["0.1 1.2 1.5 1.9 2.6", "-0.2 -0.1 0.06 0.12 0.3"])
def test_a_deviation_near_1_or_a_mean_near_0_needs_no_further_places(template, x):
    data = [Decimal(each) for each in x.split()]
    answer = f"t_test([{x.replace(' ', ', ')}], mu=-3).statistic"
    item = template({"text": "Q", "answer": answer, "decimals": 2}).draw(1)
    t = (to(2, statistics.mean(data)) + 3) / (to(2, statistics.stdev(data)) / sqrt(5))
    assert quizgen.mark(item, [f"{t:.2f}"]).blanks[0].status == "right"
