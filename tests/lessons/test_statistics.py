"""The keys of the statistics lessons, worked out again from the numbers that a student is shown.

Each student yields the answers in turn, and gets each back as it was written down.
"""

import re
from decimal import ROUND_HALF_UP, Decimal
from math import comb, dist, factorial, perm, sqrt
from statistics import correlation, mean, median, mode, pvariance, quantiles

import pytest
from scipy import stats

from quizgen.grading.marking import mark
from quizgen.items import plain
from quizgen.lessons import built_in_lessons
from quizgen.lessons.drawn import Exercise
from quizgen.subjects.statistics import SUBJECT
from tests.lessons.draws import SEEDS, draws

COURSE = built_in_lessons(SUBJECT)
DATUM = re.compile(r"(?<![\w.])\d+(?:\.\d+)?|\b(?:Apple|Pear)\b")
STUDENTS = {}


def works(id, is_guided=True):
    return lambda student: STUDENTS.setdefault((id, is_guided), student)


def yes(is_so):
    return "Yes" if is_so else "No"


def decision(p_value):
    return f"{'Reject' if p_value < 0.05 else 'Do not reject'} the null hypothesis"


@works("mean-and-spread")
def mean_and_spread(*waits):
    middle = yield mean(waits)
    squares = yield sum((wait - middle) ** 2 for wait in waits)
    variance = yield squares / 4
    yield sqrt(variance)


@works("quartiles")
def quartiles(*numbers):
    ages = numbers[:9]
    low, _, high = quantiles(ages, method="inclusive")
    yield median(ages)
    high = yield high
    yield high - low


@works("probability-rules")
def probability_rules(rain, wind, both):
    yield 1 - rain
    either = yield (rain - both) + (wind - both) + both
    yield 1 - either


@works("given-that")
def given_that(shade_died, shade_lived, sun_died, _):
    shade = yield shade_died + shade_lived
    yield shade_died / shade
    yield shade_died / (shade_died + sun_died)


@works("independence")
def independence(late):
    punctual = yield 1 - late
    none = yield stats.binom.pmf(3, 3, punctual)
    yield 1 - none


@works("bayes-rule")
def bayes_rule(junk, in_junk, in_others):
    both = yield junk * in_junk / 100**2
    link = yield both + (100 - junk) * in_others / 100**2
    yield both / link


@works("random-variables")
def random_variables(*table):
    pairs = list(zip(table[:3], table[3:], strict=True))
    middle = yield sum(x * p for x, p in pairs)
    yield sum(x * x * p for x, p in pairs)
    yield sum((x - middle) ** 2 * p for x, p in pairs)


@works("counting")
def counting(books):
    yield perm(int(books), 4)
    yield factorial(4)
    yield comb(int(books), 4)


@works("binomial")
def binomial(n, p, k, *_):
    one = yield stats.binom.pmf(k, n, p) / comb(int(n), int(k))
    ways = yield comb(int(n), int(k))
    yield one * ways


@works("poisson")
def poisson(hourly, minutes):
    rate = yield hourly * minutes / 60
    none = yield stats.poisson.pmf(0, rate)
    yield none * stats.poisson.pmf(2, rate) / stats.poisson.pmf(0, rate)


@works("normal-curve")
def normal_curve(mu, sd, *rest):
    z = yield (rest[-1] - mu) / sd
    left = yield stats.norm.cdf(z)
    yield 1 - left


@works("normal-curve", is_guided=False)
def normal_curve_alone(mu, sd, *rest):
    yield stats.norm.cdf(rest[-1], mu, sd)


@works("sampling-error")
def sampling_error(mu, sd, n, seen):
    error = yield sd / sqrt(n)
    yield (seen - mu) / error
    yield (sd / (error / 2)) ** 2


@works("confidence-intervals")
def confidence_intervals(sd, n, middle, level, _):
    error = yield sd / sqrt(n)
    margin = yield stats.norm.interval(level / 100, scale=error)[1]
    yield middle - margin


@works("confidence-intervals", is_guided=False)
def confidence_intervals_alone(sd, n, middle, level, critical):
    assert critical == round(stats.norm.interval(level / 100)[1], 3)
    yield middle + critical * sd / sqrt(n)


@works("p-values")
def p_values(mu, sd, n, seen, *_):
    z = yield (seen - mu) / (sd / sqrt(n))
    p_value = yield 2 * round(stats.norm.sf(z), 4)
    yield yes(p_value < 0.05)


@works("power")
def power(level, found, samples):
    yield "Type II"
    yield 1 - found / 100
    yield stats.binom.mean(samples, level / 100)


@works("t-tests")
def t_tests(n, seen, s, mu, *_):
    t = yield (seen - mu) / (s / sqrt(n))
    yield stats.t.isf(0.025, n - 1)
    yield yes(2 * stats.t.sf(t, n - 1) < 0.05)


@works("t-tests", is_guided=False)
def t_tests_alone(n, seen, s, mu, *_):
    t = yield (seen - mu) / (s / sqrt(n))
    yield decision(2 * stats.t.sf(t, n - 1))


@works("two-samples")
def two_samples(n1, mean1, s1, n2, mean2, s2):
    first = yield s1**2 / n1
    error = yield sqrt(first + s2**2 / n2)
    welch = stats.ttest_ind_from_stats(mean1, s1, n1, mean2, s2, n2, equal_var=False)
    assert (mean1 - mean2) / error == pytest.approx(welch.statistic)
    yield (mean1 - mean2) / error


@works("chi-square")
def chi_square(*numbers):
    counts = numbers[:4]
    expected = yield mean(counts)
    yield (counts[0] - expected) ** 2 / expected
    yield stats.chisquare(counts).statistic
    yield yes(stats.chisquare(counts).pvalue < 0.05)


@works("chi-square", is_guided=False)
def chi_square_alone(*table):
    test = stats.chi2_contingency([table[:2], table[3:5]], correction=False)
    yield test.expected_freq[0][0]
    yield test.statistic
    yield decision(test.pvalue)


@works("anova")
def anova(groups, size, between, within):
    df = yield groups * (size - 1)
    square = yield within / df
    yield between / (groups - 1) / square


@works("anova", is_guided=False)
def anova_alone(between, within, *_):
    f = yield (between / 3) / (within / 20)
    yield decision(stats.f.sf(f, 3, 20))


@works("correlation")
def correlation_by_hand(*numbers):
    x, y = numbers[2:7], numbers[7:12]
    yield sum((a - mean(x)) * (b - mean(y)) for a, b in zip(x, y, strict=True))
    yield 5 * pvariance(y)
    yield correlation(x, y)


@works("fitted-line")
def fitted_line(mean_x, mean_y, xx, xy, at):
    slope = yield xy / xx
    intercept = yield mean_y - slope * mean_x
    yield intercept + slope * at


@works("residuals")
def residuals(intercept, slope, sse, sst, x, y):
    fitted = yield intercept + slope * x
    yield y - fitted
    yield (sst - sse) / sst


@works("testing-a-slope")
def slope_test(n, _intercept, _its_error, slope, error, *_):
    t = yield slope / error
    df = yield n - 2
    yield yes(2 * stats.t.sf(t, df) < 0.05)


@works("losses")
def losses(*table):
    errors = [a - b for a, b in zip(table[:5], table[5:], strict=True)]
    yield mean(map(abs, errors))
    square = yield mean(error**2 for error in errors)
    yield sqrt(square)


@works("decision-trees")
def decision_trees(a, b, c, d):
    mixed = yield stats.entropy([c, d], base=2)
    after = yield ((a + b) * stats.entropy([a, b], base=2) + (c + d) * mixed) / (a + b + c + d)
    yield stats.entropy([a + c, b + d], base=2) - after


@works("naive-bayes")
def naive_bayes(*table):
    flu = yield table[0] * table[1] * (1 - table[2])
    cold = yield table[3] * table[4] * (1 - table[5])
    yield flu / (flu + cold)


@works("nearest-neighbours")
def nearest_neighbours(width, height, *table):
    rows = zip("PQRS", table[0:12:3], table[1:12:3], table[2:12:3], strict=True)
    near = sorted((dist((width, height), (x, y)), name, kind) for name, x, y, kind in rows)
    yield dist((width, height), table[:2])
    yield near[0][1]
    yield mode(kind for _, _, kind in near[:3])


@works("gradient-steps")
def gradient_steps(a, b, c, w, rate):
    def gradient(w):  # A central difference is exact for a quadratic.
        above, below = (a * x**2 + b * x + c for x in (w + 1, w - 1))
        return (above - below) / 2

    first = yield gradient(w)
    w = yield w - rate * first
    yield w - rate * gradient(w)


@works("cross-validation")
def cross_validation(settings, folds, cases, *errors):
    yield cases - cases / folds
    yield mean(errors)
    yield settings * folds + 1


@works("bias-and-variance")
def bias_and_variance(*numbers):
    *predictions, truth, noise = numbers
    yield mean(predictions) - truth
    yield pvariance(predictions)
    yield mean((each - truth) ** 2 for each in predictions) + noise


def exercises(id):
    """Those that are written in the lesson. The bank's have their own tests."""
    steps = (step for drawn in draws(id) for step in drawn.steps if isinstance(step, Exercise))
    return [step for step in steps if step.item.id.startswith(f"{id} step")]


def as_told(value, part):
    """Rounded half up, to the places that the part asks for."""
    told = re.search(r"(\d) decimal place", plain.inlines(part.instruction))
    unit = Decimal(10) ** -int(told[1] if told else 0)
    return float(Decimal(f"{value:.10f}").quantize(unit, ROUND_HALF_UP))


@pytest.mark.parametrize("keeps_all_digits", [True, False])
@pytest.mark.parametrize("id", COURSE)
def test_an_honest_student_gets_every_step_right(id, keeps_all_digits):
    assert sum(step.is_guided for step in exercises(id)) == len(SEEDS)
    for step in exercises(id):
        item = step.item
        student = STUDENTS[id, step.is_guided]
        text = " ".join(map(plain.blocks, (item.text, *(part.prompt for part in item.parts))))
        shown = (each if each.isalpha() else float(each) for each in DATUM.findall(text))
        answers, kept, replies = student(*shown), None, []
        for part, blank in zip(item.parts, item.blanks, strict=True):
            answer = answers.send(kept)
            letters = {plain.inlines(option): letter for letter, option in blank.lettered_options}
            replies.append(letters[answer] if letters else as_told(answer, part))
            kept = answer if keeps_all_digits else replies[-1]
        verdicts = mark(item, [str(reply) for reply in replies]).blanks
        assert {verdict.status for verdict in verdicts} == {"right"}, (text, replies)
