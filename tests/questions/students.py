"""An honest student's working of each statistics question, from the printed page alone.

`r` rounds a step as the student notes it down. Each product, quotient, power, root and logarithm
on the way to an answer is a step. Sums, printed numbers and values from a table are copied in full.
A working returns one result a blank, with None for a blank in which nothing is calculated.
"""

from collections import Counter
from math import ceil, comb, exp, factorial, log2, sqrt

from scipy import special

from tests.questions.keys.page import look_up, number, numbers_in

WORKINGS = {}


def works(template_id):
    return lambda working: WORKINGS.setdefault(template_id, working)


def found(page, pattern):
    return [float(each) for each in page.numbers(pattern)]


def rows(page, skip=1):
    return [[float(number(cell)) for cell in list(row.values())[skip:]] for row in page.table()]


def z_table(page):
    return {0.9: 1.645, 0.95: 1.96, 0.99: 2.576}[found(page, "a # confidence")[0]]


def t_table(df, area):
    return round(float(special.stdtrit(df, area)), 3)


def area_below(z):
    return round(float(special.ndtr(round(z * (1 + 1e-12), 2))), 4)


def decision(statistic, critical):
    return "Reject" if statistic > critical else "Do not reject"


def products(x, y, r):
    mean_x, mean_y = r(sum(x) / len(x)), r(sum(y) / len(y))
    return sum(r((a - mean_x) * (b - mean_y)) for a, b in zip(x, y, strict=True))


def bits(counts, r):
    shares = [r(count / sum(counts)) for count in counts if count]
    return -sum(r(p * r(log2(p))) for p in shares)


def gini(counts, r):
    return 1 - sum(r(r(count / sum(counts)) ** 2) for count in counts)


def weighted(branches, impurity, r):
    total = sum(map(sum, branches))
    return sum(r(r(sum(each) / total) * r(impurity(each, r))) for each in branches)


def binomial(k, n, p, r):
    return comb(int(n), int(k)) * r(p**k) * r((1 - p) ** (n - k))


def chi_square(seen, expected, r):
    statistic = sum(r(r((o - e) ** 2) / e) for o, e in zip(seen, expected, strict=True))
    return [statistic, decision(statistic, 5.991)]


# Regression


@works("spread-of-a-sample")
def spread(page, r):
    [x] = rows(page)
    variance = products(x, x, r) / 4
    return [variance, sqrt(r(variance))]


@works("correlation-from-data")
def correlation(page, r):
    x, y = rows(page)
    return [products(x, y, r) / r(sqrt(r(products(x, x, r) * products(y, y, r))))]


@works("line-from-data")
def line(page, r):
    x, y = rows(page)
    b = products(x, y, r) / products(x, x, r)
    a = r(sum(y) / 5) - r(r(b) * r(sum(x) / 5))
    return [b, a, r(a) + r(r(b) * found(page, "when x = #")[0])]


@works("line-from-summary")
def line_from_summary(page, r):
    (mean_x, sd_x), (mean_y, sd_y) = rows(page)
    b = float(number(page.find(r"y is (−?0\.\d+)"))) * r(sd_y / sd_x)
    a = mean_y - r(r(b) * mean_x)
    return [b, r(a) + r(r(b) * found(page, "when x = #")[0])]


@works("r-squared-from-sums")
def r_squared_from_sums(page, r):
    left, total = found(page, "residuals add up to #.* mean add up to #")
    share, falls = 1 - r(left / total), page.find(r"= \d+ ([-+−])") != "+"
    return [share, sqrt(r(share)) * (-1 if falls else 1)]


@works("read-regression-output")
def output(page, r):
    (_, a, *_), (_, b, error, *_) = (line.split() for line in page.code().splitlines()[4:6])
    a, b, error = (float(number(each)) for each in (a, b, error))
    return [a + r(b * found(page, r"when \S+ is #")[0]), b / error, None]


@works("score-on-test-data")
def score(page, r):
    actual, predicted = rows(page)
    left = sum((a - p) ** 2 for a, p in zip(actual, predicted, strict=True))
    return [sqrt(r(left / 5)), 1 - r(left / products(actual, actual, r))]


# Learning


@works("gain-step-by-step")
def gain_in_steps(page, r):
    branches = rows(page)
    before, after = bits([*map(sum, zip(*branches, strict=True))], r), weighted(branches, bits, r)
    return [before, after, r(before) - r(after)]


@works("gain-from-cases")
def gain_from_cases(page, r):
    feature, cases = page.find('split on "(.+)"'), page.table()
    sides = [[case["Outcome"] for case in cases if case[feature] == way] for way in ("Yes", "No")]
    whole, *branches = (Counter(each).values() for each in (sides[0] + sides[1], *sides))
    return [r(bits(whole, r)) - weighted(branches, bits, r)]


@works("better-split-by-gini")
def split_by_gini(page, r):
    return [weighted(rows(page, skip=2)[:2], gini, r), None]


@works("naive-bayes-from-counts")
def naive_bayes(page, r):
    present, absent = page.find('"([^"]+)" is true and "([^"]+)" is false')
    [total], scores = found(page, "trained on #"), []
    for row in page.table():
        size, has, other = (int(row[name]) for name in ("In all", present, absent))
        scores.append(r(size / total) * r(r(has / size) * (1 - r(other / size))))
    return [*scores, r(scores[0]) / sum(map(r, scores))]


@works("two-gradient-steps")
def gradient_steps(page, r):
    a, sign, b = page.find(r"= (\d)w² ([-+−]) (\d) ?w")
    a, b, [rate] = int(a), int(number(sign + b)), found(page, "rate of #")
    start = int(number(page.find(r"at w = ([-−]?\d)")))
    first = start - r(rate * (2 * a * start + b))
    return [None, first, r(first) - r(rate * (r(2 * a * r(first)) + b))]


@works("gradient-step-for-a-line")
def step_for_a_line(page, r):
    w, b, rate = found(page, "present w = # and b = #") + found(page, "rate of #")
    [points] = page.table()
    gradient = sum((w * int(x) + b - int(y)) * int(x) for x, y in [*points.items()][1:]) / 2
    return [gradient, w - r(rate * r(gradient))]


@works("leave-one-out-by-hand")
def leave_one_out(page, r):
    ys = found(page, "observations: #, #, #, #")
    return [sum(r((y - r((sum(ys) - y) / 3)) ** 2) for y in ys) / 4]


# Probability


@works("two-without-replacement")
def two_drawn(page, r):
    a, b = found(page, r"of which # are \w+ and # are")
    first = r(a / (a + b))
    return [first * r((a - 1) / (a + b - 1)), 2 * r(first * r(b / (a + b - 1)))]


@works("bayes-three-sources")
def three_sources(page, r):
    paths = [r(share * rate) for share, rate in zip(*rows(page), strict=True)]
    return [sum(paths), paths["ABC".index(page.find(r"that it .* ([ABC])\."))] / r(sum(paths))]


@works("mean-and-variance-of-a-table")
def table_variance(page, r):
    [chances] = rows(page)
    mean, square = (sum(x**power * p for x, p in enumerate(chances)) for power in (1, 2))
    return [mean, square - r(mean**2)]


@works("binomial-exactly-and-at-least")
def binomial_chances(page, r):
    n, p = map(float, numbers_in(page.text)[:2])
    few = sum(r(binomial(k, n, p, r)) for k in (0, 1))
    return [binomial(*found(page, "exactly #"), n, p, r), 1 - few]


@works("poisson-over-an-interval")
def poisson_chances(page, r):
    k, minutes, rate = found(page, r"exactly # \w+ in # minutes") + found(page, "# an hour")
    mean = r(rate * minutes / 60)
    return [r(r(exp(-mean)) * r(mean**k)) / factorial(int(k)), 1 - r(exp(-mean))]


@works("normal-tail-and-quantile")
def normal_tail(page, r):
    mean, sd = found(page, r"mean # \w+ and standard deviation #")
    [edge], z = found(page, "above #"), round(special.ndtri(*found(page, "lowest #")), 2)
    return [1 - area_below(r((edge - mean) / sd)), mean + r(sd * z)]


@works("chance-of-a-total")
def chance_of_a_total(page, r):
    n, mean, sd, limit = found(page, r"(?s)loaded with # .* mean # .* deviation # .* over #")
    return [sd * sqrt(n), 1 - area_below(r((limit - n * mean) / (sd * sqrt(n))))]


# Inference


@works("standard-error-of-a-mean")
def standard_error(page, r):
    n, s = found(page, r"sample of # .* deviation #")
    return [s / r(sqrt(n))]


@works("z-interval-for-a-mean")
def z_interval(page, r):
    sigma, n, m = found(page, r"deviation of # g.* of # bags has mean #")
    margin = z_table(page) * r(sigma / r(sqrt(n)))
    return [margin, m - r(margin)]


@works("t-interval-for-a-mean")
def t_interval(page, r):
    n, m, s = found(page, r"weighs # .* mean is # g.* is # g")
    t = t_table(n - 1, (1 + found(page, "a # confidence")[0]) / 2)
    return [t, m + r(t * r(s / r(sqrt(n))))]


@works("interval-for-a-proportion")
def proportion_interval(page, r):
    n, k = found(page, r"of # residents of a city, # own")
    sign, p = look_up({"lower bound": -1, "upper bound": 1}, page.text), r(k / n)
    return [p + sign * r(z_table(page) * r(sqrt(r(r(p * (1 - p)) / n))))]


@works("sample-size-for-a-margin")
def sample_size(page, r):
    sigma, margin = found(page, r"deviation of # .* at most #")
    return [ceil(r(r(z_table(page) * sigma) / margin) ** 2)]


@works("z-test-of-a-mean")
def z_test(page, r):
    mu, sigma, n, m = found(page, r"pour # .* deviation of # .* of # bottles has mean #")
    z, tails = (m - mu) / r(sigma / r(sqrt(n))), 2 if "differs" in page.text else 1
    p = tails * area_below(-abs(z))
    return [z, p, decision(0.05, p)]


@works("one-sample-t-test")
def t_test(page, r):
    mu, n, m, s = found(page, r"take # minutes.* times # .* mean is # .* deviation is #")
    critical = t_table(n - 1, 1 - found(page, r"> [\d.]+ at the # level")[0])
    t = (m - mu) / r(s / r(sqrt(n)))
    return [t, critical, decision(t, critical)]


@works("paired-t-statistic")
def paired(page, r):
    gains = [after - before for before, after in zip(*rows(page), strict=True)]
    return [r(sum(gains) / 5) / r(r(sqrt(r(products(gains, gains, r) / 4))) / r(sqrt(5)))]


@works("pooled-t-test")
def pooled(page, r):
    (n1, m1, s1), (n2, m2, s2) = rows(page)
    variance = r((r((n1 - 1) * r(s1**2)) + r((n2 - 1) * r(s2**2))) / (n1 + n2 - 2))
    t = (m1 - m2) / r(sqrt(r(variance * (r(1 / n1) + r(1 / n2)))))
    return [t, None, decision(t, t_table(n1 + n2 - 2, 0.975))]


@works("welch-t-statistic")
def welch(page, r):
    (n1, m1, s1), (n2, m2, s2) = rows(page)
    return [(m1 - m2) / r(sqrt(r(s1**2 / n1) + r(s2**2 / n2)))]


@works("z-test-of-a-proportion")
def proportion_test(page, r):
    p, n, k = found(page, r"that # of its.* of # buses, # do")
    z = (r(k / n) - p) / r(sqrt(r(r(p * (1 - p)) / n)))
    return [z, area_below(z)]


@works("chi-square-fit")
def fit(page, r):
    [seen] = rows(page, skip=0)
    return chi_square(seen, [r(sum(seen) * part / 4) for part in (1, 2, 1)], r)


@works("chi-square-independence")
def independence(page, r):
    day, night, totals = (row[:-1] for row in rows(page))
    expected = [r(sum(row) * total / 100) for row in (day, night) for total in totals]
    return [expected[0], *chi_square(day + night, expected, r)]


@works("complete-an-anova-table")
def anova(page, r):
    k, each = found(page, r"tries # kinds of flour, with #")
    between, within, _ = (int(row["Sum of squares"]) for row in page.table())
    f = r(between / (k - 1)) / r(within / (k * each - k))
    return [None, f, decision(f, round(special.fdtri(k - 1, k * each - k, 0.95), 2))]


@works("exact-binomial-test")
def binomial_test(page, r):
    p, n, k = found(page, r"probability #,.* on # seeds, and # of")
    return [sum(r(binomial(j, n, p, r)) for j in range(int(k), int(n) + 1))]


@works("exact-poisson-test")
def poisson_test(page, r):
    rate, k = found(page, r"been # a year.* there \w+ # power")
    return [sum(r(r(exp(-rate)) * r(rate**j / factorial(j))) for j in range(int(k) + 1))]


@works("power-of-a-z-test")
def power(page, r):
    sigma, n, mu, alpha = found(page, r"deviation # hours.* measure # .*? > # at the # level")
    error = r(sigma / sqrt(n))
    cutoff = mu + r({0.05: 1.645, 0.01: 2.326}[alpha] * error)
    return [cutoff, area_below(r((found(page, "true mean is #")[0] - cutoff) / error))]
