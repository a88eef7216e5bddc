"""The distributions, against SciPy."""

import random
from fractions import Fraction

import pytest
from scipy import stats

from quizgen.errors import QuizError
from quizgen.expressions.expression import Expression
from quizgen.expressions.scope import Scope
from quizgen.expressions.values import Undefined
from quizgen.subjects import FUNCTIONS

CURVES = {"t": (stats.t, 1), "chi2": (stats.chi2, 1), "f": (stats.f, 2)}


def value(source):
    return Expression(source, FUNCTIONS)(Scope())


def close(expected, rel=1e-7):
    return pytest.approx(expected, rel=rel, abs=0)


def cases(name):
    """Degrees of freedom from 1 to a million, whole or not, and a tail down to 1e-30."""
    rng, (oracle, count) = random.Random(name), CURVES[name]
    for _ in range(150):
        dfs = [round(10 ** rng.uniform(0, rng.choice([2, 6])), rng.choice([0, 2])) for _ in "ab"]
        tail = float(f"{0.49 * 10 ** -rng.uniform(0, rng.choice([2, 30])):.3g}")
        yield oracle, dfs[:count], ", ".join(map(str, dfs[:count])), tail


@pytest.mark.parametrize("name", CURVES)
def test_quantiles_and_areas_agree_in_both_tails(name):
    for oracle, dfs, written, tail in cases(name):
        for p, area, lead in ((tail, oracle.cdf, ""), (f"1 - {tail}", oracle.sf, "1 - ")):
            x = float(value(f"{name}_inv({p}, {written})"))
            assert area(x, *dfs) == close(tail, 1e-6), (p, dfs)
            assert float(value(f"{lead}{name}_cdf({x}, {written})")) == close(area(x, *dfs))


def test_counts_agree():
    rng = random.Random(1)
    for _ in range(150):
        n, p = rng.randint(0, rng.choice([20, 1000])), rng.randint(0, 1000) / 1000
        k = round(n * p + rng.uniform(-4, 4) * (n**0.5 / 2 + 1))
        mean = round(10 ** rng.uniform(-2, 5), 2)
        j = round(mean + rng.uniform(-8, 8) * mean**0.5)
        for source, expected in {
            f"binomial_pmf({k}, {n}, {p})": stats.binom.pmf(k, n, p),
            f"binomial_cdf({k}, {n}, {p})": stats.binom.cdf(k, n, p),
            f"1 - binomial_cdf({k}, {n}, {p})": stats.binom.sf(k, n, p),
            f"poisson_pmf({j}, {mean})": stats.poisson.pmf(j, mean),
            f"poisson_cdf({j}, {mean})": stats.poisson.cdf(j, mean),
            f"1 - poisson_cdf({j}, {mean})": stats.poisson.sf(j, mean),
        }.items():
            assert float(value(source)) == pytest.approx(expected, rel=1e-7, abs=1e-290), source


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("binomial_pmf(2, 5, 1/3)", Fraction(80, 243)),
        ("binomial_cdf(1.5, 4, 0.5)", Fraction(5, 16)),
        ("binomial_cdf(10^500, 4, 0.5)", 1),
        ("poisson_pmf(0, 0)", 1),
        ("poisson_cdf(0, 0)", 1),
        ("t_cdf(0, 7)", Fraction(1, 2)),
        ("t_cdf(1, 1)", Fraction(3, 4)),
        ("t_cdf(-10^200, 3)", 0),
        ("t_cdf(10^500, 2)", 1),
        ("t_inv(0.5, 7)", 0),
        ("chi2_cdf(-1, 3)", 0),
        ("chi2_cdf(10^300, 3)", 1),
        ("f_cdf(-1, 3, 4)", 0),
        ("f_inv(0.5, 6, 6)", 1),
    ],
)
def test_exact_values(source, expected):
    assert value(source) == expected


@pytest.mark.parametrize(
    "source",
    ["t_inv(1, 5)", "t_cdf(1, 0)", "t_inv(1e-300, 0.01)", "poisson_pmf(1, -1)"],
)
def test_what_has_no_value_is_drawn_again(source):
    with pytest.raises(Undefined):
        value(source)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("t_inv(95, 5)", "write 80% as 0.8"),
        ("chi2_cdf(1, 10^9)", "the limit is 1,000,000"),
        ("binomial_pmf(1, 5000, 0.5)", "the limit is 1,000"),
        ("binomial_pmf(0.5, 10, 3)", "k must be a whole number"),
    ],
)
def test_bad_arguments_are_named(source, message):
    with pytest.raises(QuizError, match=message):
        value(source)


@pytest.mark.parametrize("z", [0.3, 1.96, 4.5, 7, 8.3, 12, 37])
def test_the_normal_s_upper_tail_keeps_its_figures(z):
    tail = stats.norm.sf(z)
    assert float(value(f"1 - normal_cdf({z})")) == close(tail, 1e-10)
    assert float(value(f"1 - normal_cdf(100 + 15 * {z}, 100, 15)")) == close(tail, 1e-10)
    assert float(value(f"z_test(mean={z}, sd=2, n=4, mu=0).p_value / 2")) == close(tail, 1e-10)
    assert float(value(f"normal_inv(1 - {tail})")) == close(z, 1e-10)


@pytest.mark.parametrize(("z", "n"), [(3, 100), (6, 30), (9, 20), (20, 10)])
def test_a_high_power_of_an_area_keeps_its_tail(z, n):
    at_least_one = stats.binom.sf(0, n, stats.norm.sf(z))
    assert float(value(f"1 - normal_cdf({z})^{n}")) == close(at_least_one, 1e-10)


def test_a_power_is_refused_for_its_size_and_not_for_its_length():
    assert float(value("0.999^3650")) == close(0.999**3650, 1e-11)
    assert float(value("(-1.001)^-3651")) == close((-1.001) ** -3651, 1e-11)
    for source in ("0.5^5000", "1.5^5000", "0.5^(10^9)", "1.5^(10^500)", "7^800"):
        with pytest.raises(QuizError, match="too large"):
            value(source)
