"""Tests and intervals, against SciPy, R's output, and slips worked by hand."""

import random
import re
from pathlib import Path

import numpy as np
import pytest
from scipy import stats

import quizgen
from quizgen.errors import QuizError
from quizgen.expressions.arguments import number
from quizgen.expressions.expression import Expression
from quizgen.expressions.scope import Scope
from quizgen.expressions.values import Undefined
from quizgen.subjects import FUNCTIONS

SEEDS = range(25)
X, Y = [12.1, 14.3, 11.8, 15.2, 13.9, 12.7], [10.2, 13.1, 12.4, 11, 9.7, 12.2]
Z = [15.5, 16.1, 13.2, 17.4]


def value(source):
    return Expression(source, FUNCTIONS)(Scope())


def agrees(source, **expected):
    result = value(source)
    found = {name: float(number(result.attribute(name))) for name in expected}
    assert found == pytest.approx(expected, rel=1e-7, abs=1e-100), source
    assert value(result.source()).source() == result.source()


def sample(rng, n=None):
    centre, spread = rng.uniform(-5, 5), rng.uniform(1, 9)
    n = n or rng.randint(3, rng.choice([12, 150]))
    return [round(rng.gauss(centre, spread), 2) for _ in range(n)]


def summary(*samples):
    figures = {"mean": np.mean, "variance": lambda x: np.var(x, ddof=1), "n": len}
    return ", ".join(f"{k}={[float(f(x)) for x in samples]}" for k, f in figures.items())


@pytest.mark.parametrize("side", ["two-sided", "less", "greater"])
def test_t_tests_and_intervals(side):
    for rng in map(random.Random, range(12)):
        x, y = sample(rng), sample(rng)
        twin, level = sample(rng, len(x)), rng.choice([0.8, 0.95, 0.999])
        pooled = stats.ttest_ind(x, y, alternative=side)
        welch = stats.ttest_ind(x, y, equal_var=False, alternative=side)
        one = stats.ttest_1samp(x, 0, alternative=side)
        for given, oracle in {
            f"{x}": one,
            summary(x): one,
            f"{x}, {twin}, paired=true": stats.ttest_rel(x, twin, alternative=side),
            f"{x}, {y}, pooled=true": pooled,
            f"{summary(x, y)}, pooled=true": pooled,
            f"{x}, {y}, pooled=false": welch,
            f"{summary(x, y)}, pooled=false": welch,
        }.items():
            below = {"two-sided": 0.995, "less": 0.01, "greater": 0.99}[side]
            agrees(
                f't_test({given}, mu=0, alternative="{side}", alpha=0.01)',
                statistic=oracle.statistic,
                df=oracle.df,
                p_value=oracle.pvalue,
                critical=stats.t.ppf(below, oracle.df),
            )
            if side == "two-sided":
                low, high = oracle.confidence_interval(level)
                source = f"t_interval({given}, level={level})"
                agrees(source, lower=low, upper=high, width=high - low, margin=(high - low) / 2)


def test_z_tests_and_intervals():
    for rng in map(random.Random, SEEDS):
        x, n, p = sample(rng), rng.randint(20, 900), rng.randint(5, 95) / 100
        k, se = rng.randint(1, n - 1), 7 / len(x) ** 0.5
        z = (np.mean(x) - 1.5) / se
        agrees(f"z_test({x}, sd=7, mu=1.5)", statistic=z, se=se, p_value=2 * stats.norm.sf(abs(z)))
        low, high = stats.norm.interval(0.9, np.mean(x), se)
        agrees(f"z_interval({x}, variance=49, level=0.9)", lower=low, upper=high)
        oracle = stats.chisquare([k, n - k], [n * p, n * (1 - p)])
        agrees(f"proportion_test({k}, {n}, {p})", p_value=oracle.pvalue)
        low, high = stats.norm.interval(0.95, k / n, stats.sem([1] * k + [0] * (n - k), ddof=0))
        agrees(f"proportion_interval({k}, {n})", lower=low, upper=high)


def test_chi_square_and_anova():
    for rng in map(random.Random, SEEDS):
        k = rng.randint(2, 6)
        rows = [[rng.randint(1, 90) for _ in range(k)] for _ in range(rng.randint(2, 5))]
        seen, ratio = rows[:2]
        fit = stats.chisquare(seen, np.array(ratio) * sum(seen) / sum(ratio))
        agrees(f"chi2_test({seen}, {ratio})", statistic=fit.statistic, p_value=fit.pvalue, df=k - 1)
        agrees(f"chi2_test({seen})", statistic=stats.chisquare(seen).statistic)
        statistic, p, df, expected = stats.chi2_contingency(rows, correction=False)
        critical = stats.chi2.isf(0.05, df)
        agrees(f"chi2_test({rows})", statistic=statistic, p_value=p, df=df, critical=critical)
        assert value(f"chi2_test({rows}).expected[1][0]").value == pytest.approx(expected[1][0])
        groups = [sample(rng, rng.randint(3, 20)) for _ in range(k)]
        every, oracle = np.concatenate(groups), stats.f_oneway(*groups)
        for given in (groups, summary(*groups)):
            agrees(
                f"anova({given})",
                statistic=oracle.statistic,
                p_value=oracle.pvalue,
                ss_total=np.var(every) * len(every),
                critical=stats.f.isf(0.05, k - 1, len(every) - k),
            )


def test_output_is_what_r_prints():
    """r_tests.txt is from R 4.6, whose labels say x and y whatever the data are called."""
    calls = (
        f"t_test({X}, mu=12).output()",
        f't_test({X}, {Y}, paired=true, alternative="greater").output()',
        f't_test({X}, {Z}, pooled=true, alternative="less").output("x", "z")',
        f't_test({Y}, {Z}, pooled=false, alpha=0.01).output("y", "z")',
        "chi2_test([18, 55, 27], [1, 2, 1]).output()",
        "chi2_test([[90, 20, 35], [22, 95, 18]]).output()",
        f"anova([{X}, {Y}, {Z}]).output()",
    )
    ours = "\n".join(value(call).blocks()[0].text for call in calls)
    ours = re.sub("mean of . mean of z", "mean of x mean of y", ours)
    theirs = Path(__file__).with_name("r_tests.txt").read_text().expandtabs()
    assert [*filter(None, ours.splitlines())] == [
        *filter(None, map(str.rstrip, theirs.split("\n")))
    ]


ONE = "mean=56, sd=12, n=9"


@pytest.mark.parametrize(
    ("answer", "replies"),
    [
        (f"t_test({ONE}, mu=50).se", {"12": "no-root-n", "48": "variance-for-sd"}),
        (f"t_test({ONE}, mu=50).statistic", {"0.5": "no-root-n", "-1.5": "reversed-difference"}),
        (f"t_test({ONE}, mu=50).df", {"9": "wrong-df"}),
        (
            f"t_test({ONE}, mu=50, alpha=0.01).critical",
            {"2.896": "one-tail", "2.576": "z-for-t", "3.250": "wrong-df"},
        ),
        (
            f't_test({ONE}, mu=50, alternative="less").critical',
            {"-2.306": "two-tails", "1.860": "other-tail"},
        ),
        (f"z_test({ONE}, mu=50).p_value", {"0.067": "one-tail", "0.933": "other-tail"}),
        (f'z_test({ONE}, mu=50, alternative="greater").p_value', {"0.134": "two-tails"}),
        (f"t_interval({ONE}).upper", {"63.84": "z-for-t", "46.776": "other-bound"}),
        ("t_test([2, 4, 6, 8], mu=0).se", {"1.118": "divided-by-n"}),
        ("t_test([3, 6, 9], [2, 4, 6], paired=true).statistic", {"0.961": "unpaired"}),
        ("t_test(mean=[9, 1], sd=[2, 6], n=[4, 9], pooled=true).se", {"2.236": "pooling"}),
        ("proportion_test(20, 100, 0.5).statistic", {"-7.5": "sample-share"}),
        ("chi2_test([10, 30]).statistic", {"13.333": "wrong-divisor"}),
        ("chi2_test([[1, 2, 3], [4, 5, 9]]).critical", {"11.070": "wrong-df"}),
        ("anova(ss=[60, 40], n=[4, 4, 4]).statistic", {"1.5": "sums-for-means"}),
        ("anova(ss=[60, 40], n=[4, 4, 4]).critical", {"19.385": "wrong-df"}),
    ],
)
def test_a_slip_is_named_and_earns_nothing(answer, replies, template):
    item = template({"text": "Q", "answer": answer}).draw(1)
    for reply, name in replies.items():
        result = quizgen.mark(item, [reply])
        assert (result.earned, result.blanks[0].slip) == (0, name), reply


def test_every_result_can_be_an_answer_and_be_typeset(write, run):
    sources = [
        f"t_test({X}, mu=-1)",
        f't_test({X}, {Y}, paired=true, mu=1, alternative="less")',
        f"t_test({X}, {Z}, pooled=false)",
        f"t_interval({Y}, {Z}, pooled=true)",
        "z_test(mean=-3, variance=7, n=11, mu=-2)",
        "proportion_interval(2, 7)",
        "chi2_test([0, 5, 6], [0.2, 0.3, 0.5])",
        f"anova([{X}, {Y}, {Z}])",
    ]
    questions = []
    for n, source in enumerate(sources):
        result = value(source)
        names = (name for name in result.attributes if hasattr(result.attribute(name), "explain"))
        parts = [{"text": name, "answer": f"result.{name}"} for name in names]
        questions.append({"id": f"q{n}", "variables": {"result": source}, "parts": parts})
    path = write("all.yaml", [{"text": "Q", **question} for question in questions])
    for item in (each.draw(1) for each in quizgen.load(path).values()):
        assert quizgen.mark(item, item.key).earned == item.marks
    run("build", path, "-o", "out")
    assert Path("out/keys/key.pdf").stat().st_size


def test_a_standard_error_that_was_rounded_first_is_right(template):
    answer = "t_test(mean=30, sd=4, n=7, mu=20).statistic"
    # 10 / 1.5119 = 6.614; 10 / 1.51 = 6.623; 10 / (4 / 2.65) = 6.625
    item = template({"text": "Q", "answer": answer, "decimals": 2}).draw(1)
    replies = "6.60", "6.61", "6.62", "6.63", "6.64"
    assert [quizgen.mark(item, [reply]).earned for reply in replies] == [0, 1, 1, 1, 0]


@pytest.mark.parametrize(
    ("answer", "key", "noted", "beyond"),
    [
        # 19.9 / 3.46
        ("t_interval(mean=30, sd=19.9, n=12).se", "5.74", "5.75", "5.76"),
        # 7.6 / 2.24 = 3.39, and 13.8 / 3.39
        ("t_test(mean=58.8, sd=7.6, n=5, mu=45).statistic", "4.06", "4.07", "4.08"),
        # 6.33 * 0.433 = 2.74, and 13.5 / 2.74. With 0.187 for 0.1875, it is 13.5 / 2.73.
        (
            "t_test(mean=[53.5, 40], sd=[4.9, 6.9], n=[8, 16], pooled=true).statistic",
            "4.92",
            "4.93",
            "4.96",
        ),
        # 41 / 15.1
        ("anova(ss=[164, 378], n=[6, 6, 6, 6, 6]).statistic", "2.71", "2.72", "2.73"),
        # 13.3 + 13.3
        ("chi2_test([10, 50]).statistic", "26.67", "26.60", "26.59"),
    ],
)
def test_steps_may_be_kept_to_three_figures(template, answer, key, noted, beyond):
    item = template({"text": "Q", "answer": answer, "decimals": 2}).draw(1)
    assert list(item.key) == [key]
    assert [quizgen.mark(item, [reply]).earned for reply in (noted, beyond)] == [1, 0]


def test_three_figures_are_right_and_two_places_earn_half_when_more_are_asked_for(template):
    answer = "t_test(mean=31, sd=1.99, n=12, mu=30).statistic"  # 1 / 0.57446
    item = template({"text": "Q", "answer": answer, "decimals": 4}).draw(1)
    replies = [f"{1 / se:.4f}" for se in (0.574, 0.575, 0.57, 0.56)]
    assert [quizgen.mark(item, [reply]).score for reply in replies] == [1, 1, 0.5, 0]


@pytest.mark.parametrize(
    ("mean", "side", "rejects"),
    [
        (1.8, "two-sided", False),
        (1.8, "greater", True),
        (-2.1, "two-sided", True),
        (-2.1, "greater", False),
        (-1.8, "less", True),
        (2.1, "less", False),
    ],
)
def test_decisions(mean, side, rejects):
    test = f'z_test(mean={mean}, sd=1, n=1, mu=0, alternative="{side}")'
    assert [option.right for option in value(f"{test}.decision()").options] == [
        rejects,
        not rejects,
    ]


@pytest.mark.parametrize(
    "source",
    [
        'z_test(mean=1.648, sd=1, n=1, mu=0, alternative="greater").rejects',
        "t_test([3, 3, 3], mu=0)",
        "proportion_interval(0, 20)",
        "chi2_test([[0, 4], [0, 9]])",
        "chi2_test([0, 0])",
        "anova([[1, 1], [2, 2]])",
    ],
)
def test_an_unsound_draw_is_tried_again(source):
    with pytest.raises(Undefined):
        value(source)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (f"t_test({X})", "needs mu="),
        (f"t_test({X}, {Y})", "say which is meant"),
        (f"t_test({X}, {Z}, paired=true)", "two lists of one length"),
        (f"t_test({X}, mean=3, mu=1)", "not both"),
        ("t_test(mean=3, n=5, mu=1)", "sd="),
        ("t_test(mean=[1, 2], sd=[1, 2, 3], n=5, pooled=true)", "one entry for every sample"),
        (f't_test({X}, mu=1, alternative="two.sided")', "two-sided"),
        (f"t_test({X}, mu=1, alpha=0.95)", "significance level"),
        (f"t_interval({X}, level=95)", "write 80% as 0.8"),
        (f"t_interval({X}, level=0.05)", "such as 0.95"),
        (f"z_test({X}, mu=1)", "without one, use t"),
        ("proportion_test(0.4, 50, 0.5)", "is a count"),
        ("chi2_test([5, 6, 7], [0.3, 0.3, 0.3])", "add up to 0.9"),
        ("chi2_test([[5, 6], [7, 8, 9]])", "all of one length"),
        (f"anova([{X}])", "from 2 to 50 groups"),
        (f'anova([{X}, {Y}]).table(hide=["F"])', "the cells are"),
    ],
)
def test_a_wrong_call_says_what_to_write(source, message):
    with pytest.raises(QuizError, match=message):
        value(source)
