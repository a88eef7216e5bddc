"""Spread, correlation, fitted lines, losses and impurity, against NumPy, SciPy and scikit-learn."""

import random
from fractions import Fraction

import numpy as np
import pytest
from scipy import stats
from sklearn import metrics
from sklearn.tree import DecisionTreeClassifier

from quizgen.errors import QuizError
from quizgen.expressions.arguments import number
from quizgen.expressions.expression import Expression
from quizgen.expressions.scope import Scope
from quizgen.expressions.values import Undefined, as_inline
from quizgen.subjects import FUNCTIONS


def value(source, **lists):
    exact = {name: tuple(Fraction(str(v)) for v in values) for name, values in lists.items()}
    return Expression(source, FUNCTIONS)(Scope(exact))


def assert_agree(expected, **lists):
    for source, wanted in expected.items():
        found = value(source, **lists)
        found = list(map(float, found)) if type(found) is tuple else float(number(found))
        assert found == pytest.approx(wanted, rel=1e-7, abs=1e-9), (source, lists)


def paired_lists():
    """From 3 values to 300, with ties, and of any size and sign."""
    rng = np.random.default_rng(16)
    for _ in range(25):
        n, places = rng.choice([3, 4, 5, 8, 13, 40, 300]), rng.integers(0, 4)
        x = rng.normal(rng.uniform(-100, 100), rng.uniform(3, 30), n).round(places)
        y = (rng.uniform(-3, 3) * x + rng.normal(20, rng.uniform(3, 60), n)).round(places)
        yield x, y


def test_spread_and_quantiles():
    for x, _ in paired_lists():
        shares = (0, 0.025, 0.1, 0.25, 0.5, 0.75, 0.9, 1)
        expected = {
            "variance(x)": x.var(ddof=1),
            "variance(x, population=true)": x.var(),
            "stdev(x)": x.std(ddof=1),
            "stdev(x, population=true)": x.std(),
            **{f"quantile(x, {p})": np.quantile(x, p) for p in shares},
        }
        assert_agree(expected, x=x)


def test_correlation_and_the_fitted_line():
    for x, y in paired_lists():
        fit = stats.linregress(x, y)
        heights = fit.intercept + fit.slope * x
        expected = {
            "cor(x, y)": fit.rvalue,
            "fit_line(x, y).r": fit.rvalue,
            "fit_line(x, y).slope": fit.slope,
            "fit_line(x, y).intercept": fit.intercept,
            "fit_line(x, y).r_squared": fit.rvalue**2,
            "fit_line(x, y).predict(2.5)": fit.intercept + fit.slope * 2.5,
            "fit_line(x, y).residual(x[1], y[1])": y[1] - heights[1],
            "fit_line(x, y).fitted": list(heights),
            "fit_line(x, y).residuals": list(y - heights),
            "fit_line(x, y).sse": sum((y - heights) ** 2),
            "fit_line(x, y).residual_sd": np.std(y - heights, ddof=2),
            "fit_line(x, y).slope_se": fit.stderr,
            "fit_line(x, y).df": len(x) - 2,
            "fit_line(x, y).t": fit.slope / fit.stderr,
            "fit_line(x, y).p_value": fit.pvalue,
        }
        assert_agree(expected, x=x, y=y)


def test_the_output_holds_each_figure_of_the_fit_as_it_is_printed():
    for x, y in paired_lists():
        fit, df = stats.linregress(x, y), len(x) - 2
        out = value('fit_line(x, y).output("crop", "dose")', x=x, y=y)
        [code] = out.blocks()
        lines = code.text.splitlines()
        assert lines[0] == "lm(formula = crop ~ dose)"
        assert len({len(line) for line in lines[3:6]}) == 1
        rows = (fit.intercept, fit.intercept_stderr), (fit.slope, fit.stderr)
        for line, (estimate, error) in zip(lines[4:6], rows, strict=True):
            *figures, t, p = (float(cell.lstrip("<")) for cell in line.split()[1:])
            assert figures == pytest.approx([estimate, error], rel=6e-4)
            assert t == pytest.approx(estimate / error, abs=6e-4)
            wanted = max(2 * stats.t.sf(abs(estimate / error), df), 2e-16)
            assert p == pytest.approx(wanted, rel=6e-3, abs=0)
        printed = {name: as_inline(out.attribute(name)) for name in out.attributes}
        assert lines[5].split()[1:4] == [printed[name] for name in ("slope", "slope_se", "t")]
        assert f"error: {printed['residual_sd']} on {df} degrees" in lines[7]
        assert float(lines[8].split()[-1]) == pytest.approx(fit.rvalue**2, abs=6e-5)


def test_the_output_hides_what_it_is_told_to():
    [code] = value('fit_line([1, 2, 3], [1, 3, 2]).output(hide=["t", "p_value", "df"])').blocks()
    assert code.text.splitlines()[5].split() == ["x", "0.500", "0.866", "?", "?"]
    assert "on ? degrees" in code.text


def test_losses():
    for x, y in paired_lists():
        expected = {
            "mse(y, x)": metrics.mean_squared_error(y, x),
            "rmse(y, x)": metrics.root_mean_squared_error(y, x),
            "mae(y, x)": metrics.mean_absolute_error(y, x),
            "r_squared(y, x)": metrics.r2_score(y, x),
            "r_squared(y, fit_line(x, y).fitted)": stats.pearsonr(x, y).statistic ** 2,
        }
        assert_agree(expected, x=x, y=y)


@pytest.mark.parametrize("by", ["entropy", "gini"])
def test_impurity_and_gain_are_those_of_a_tree(by):
    rng = random.Random(by)
    for _ in range(15):
        classes = rng.randint(2, 5)
        left, right = ([rng.randint(k < 2, 30) for k in range(classes)] for _ in "lr")
        sides = [[0]] * sum(left) + [[1]] * sum(right)
        labels = [k for side in (left, right) for k, n in enumerate(side) for _ in range(n)]
        tree = DecisionTreeClassifier(criterion=by, max_depth=1).fit(sides, labels).tree_
        after = np.average(tree.impurity[1:], weights=tree.n_node_samples[1:])
        expected = {
            f"{by}(left)": tree.impurity[1],
            f"{by}([n / sum(right) for n in right])": tree.impurity[2],
            f'split_impurity([left, right], by="{by}")': after,
            f'information_gain([left, right], by="{by}")': tree.impurity[0] - after,
        }
        assert_agree(expected, left=left, right=right)


@pytest.mark.parametrize(
    "condition",
    [
        "entropy([5, 5]) == 1 and entropy([7, 0]) == 0 and entropy([2, 1, 1]) == 1.5",
        "information_gain([[1, 2], [3, 6], [0, 0]]) == 0",
        "information_gain([[1, 2], [2, 1]]) == 1 - entropy([1, 2])",
        "information_gain([[1, 1, 0], [0, 0, 1]]) == entropy([2, 1])",
        "cor([1, 2, 4], [-3, -6, -12]) == -1",
        "stdev(2, 4, 6) == 2 and stdev([1, 2])^2 == 0.5",
        "quantile([7], 0.3) == 7",
    ],
)
def test_exact_results_are_exact(condition):
    assert value(condition) is True


@pytest.mark.parametrize(
    ("source", "error", "said"),
    [
        ("variance([3])", Undefined, "divides by zero"),
        ("quantile([], 0.5)", Undefined, "empty"),
        ("quantile([1, 2], 75)", QuizError, "from 0 to 1"),
        ("cor([1, 2, 3], [1, 2])", QuizError, "x and y have 3 and 2 values"),
        ('mse([1, "a"], [1, 2])', QuizError, "each value in actual of mse"),
        ("cor([1, 2], [4, 4])", Undefined, "values of y are the same"),
        ("fit_line([2, 2], [1, 3])", Undefined, "values of x are the same"),
        ("fit_line([1, 2], [1, 3]).slope_se", Undefined, "three points"),
        ("fit_line([1, 2, 3], [2, 4, 6]).t", Undefined, "on the line"),
        ("fit_line([1, 2, 3], [0, 10^70, 2 * 10^70 + 0.1^70]).p_value", Undefined, "on the line"),
        ("fit_line([1, 2, 3], [1, 3, 2]).r_sqared", QuizError, "r_squared"),
        ('fit_line([1, 2, 3], [1, 3, 2]).output(hide=["error"])', QuizError, "hide takes"),
        ('fit_line([1, 2, 3], [1, 3, 2]).output("")', QuizError, "one line"),
        ("r_squared([4, 4], [1, 2])", Undefined, "are the same"),
        ("entropy([0, 0])", Undefined, "not all 0"),
        ("gini([3, -1])", Undefined, "0 or more"),
        ("entropy(integers(1, 5000))", QuizError, "the limit is 200"),
        ("split_impurity([[3, 1], [2]])", QuizError, "split_impurity.. needs a count"),
        ("information_gain([3, 1])", QuizError, "each branch"),
        ("information_gain([[3, 1], [2]])", QuizError, "a count of each class"),
        ('information_gain([[3, 1]], by="error")', QuizError, 'by="gini"'),
        ("variance([1 / n for n in integers(1, 9000)])", QuizError, "too large"),
    ],
)
def test_bad_arguments(source, error, said):
    with pytest.raises(error, match=said):
        value(source)
