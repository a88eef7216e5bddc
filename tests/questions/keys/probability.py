"""The keys of the probability topic."""

import csv
from fractions import Fraction
from itertools import combinations, permutations, product
from math import comb, perm, sqrt

from scipy import stats

from tests.questions.keys.answers import Rubric, derives
from tests.questions.keys.page import number, numbers_in


def columns(page):
    """Each column of the figure's text form."""
    return list(zip(*(row.values() for row in page.figure()), strict=True))


def share(outcomes, happens):
    outcomes = list(outcomes)
    return Fraction(sum(map(happens, outcomes)), len(outcomes))


def table_numbers(page):
    """The rows of the one table, without their titles."""
    return [[*map(number, list(row.values())[1:])] for row in page.table()]


def mean_and_sd(page):
    return [*map(float, page.numbers(r"mean # \w+ and standard deviation #"))]


@derives("either-or-neither")
def either_or_neither(page):
    a, b, both = numbers_in(page.text)[:3]
    either = (a - both) + (b - both) + both
    return [either, 1 - either]


@derives("at-least-one-fails")
def at_least_one_fails(page):
    n, p = numbers_in(page.question)
    return [stats.binom.sf(0, int(n), float(p))]


@derives("two-without-replacement")
def two_without_replacement(page):
    a, first, b, second = page.find(r"of which (\d+) are (\w+) and (\d+) are (\w+)")
    pairs = list(permutations([first] * int(a) + [second] * int(b), 2))
    both = page.find(r"both are (\w+)")
    return [share(pairs, lambda p: p == (both, both)), share(pairs, lambda p: p[0] != p[1])]


@derives("conditional-from-two-way-table")
def conditional_from_two_way_table(page):
    rows = page.table()
    by, *headings = rows[0]
    answers = []
    for question in page.questions:
        given, asked = question.lower().split(", find")
        cells = [(row[by].lower(), h.lower(), int(row[h])) for row in rows for h in headings]
        among = [(r, c, n) for r, c, n in cells if r in given or c in given]
        top = sum(n for r, c, n in among if r in asked or c in asked)
        answers.append(Fraction(top, sum(n for *_, n in among)))
    return answers


@derives("independent-or-exclusive")
def independent_or_exclusive(page):
    a, b, either = numbers_in(page.question)
    both = a + b - either
    assert 0 <= both <= min(a, b)
    start = {0: "Mutually", a * b: "Independent"}.get(both, "Neither")
    return [page.options_where(lambda option: option.startswith(start))]


@derives("statements-on-two-events")
def statements_on_two_events(page):
    a, b, given = numbers_in(page.question)
    both = a * given
    otherwise = (b - both) / (1 - a)
    assert 0 < otherwise < 1

    def is_true(option):
        if "=" in option:
            return numbers_in(option) == [both if "A and B" in option else (a - both) / a]
        one, other = (given, otherwise) if "likely" in option else (both / b, given)
        return one < other if "less" in option else one > other

    return [page.options_where(is_true)]


@derives("bayes-three-sources")
def bayes_three_sources(page):
    shares, rates = table_numbers(page)
    assert sum(shares) == 1
    paths = {name: s * rate for name, s, rate in zip("ABC", shares, rates, strict=True)}
    total = sum(paths.values())
    return [total, paths[page.find(r"that it .* ([ABC])\.")] / total]


@derives("conditional-from-data-file")
def conditional_from_data_file(page):
    nodes = (node for block in page.of_kind("paragraph") for node in block.content)
    [file] = [node for node in nodes if getattr(node, "kind", "") == "file"]
    rows = list(csv.DictReader(file.text.splitlines()))
    assert len(rows) == page.number("lists # bookings")
    limit = page.number("more than # days")
    early = [row for row in rows if int(row["days"]) > limit]
    return [share(early, lambda row: row["cancelled"] == "yes")]


@derives("panel-by-lot")
def panel_by_lot(page):
    size, a, first, b = page.find(r"panel of (\d+) .* from (\d+) (\w+) and (\d+)")
    panels = list(combinations([True] * int(a) + [False] * int(b), int(size)))
    wanted = int(page.number(f"exactly # {first}"))
    return [len(panels), share(panels, lambda panel: sum(panel) == wanted)]


@derives("ways-to-count")
def ways_to_count(page):
    n = int(page.number("knows # songs"))

    def ways(task):
        k = int(numbers_in(task)[0])
        if "repeats allowed" in task:
            return len(list(product(range(n), repeat=k)))
        return comb(n, k) if "no order" in task else perm(n, k)

    return [str(ways(task)) for task in page.prompts()]


@derives("mean-and-variance-of-a-table")
def mean_and_variance_of_a_table(page):
    [row] = page.table()
    chances = {int(x): number(p) for x, p in row.items() if x.isdigit()}
    assert sum(chances.values()) == 1
    mean = sum(x * p for x, p in chances.items())
    return [mean, sum((x - mean) ** 2 * p for x, p in chances.items())]


@derives("spread-of-a-difference")
def spread_of_a_difference(page):
    sx, sy, factor, _ = numbers_in(page.question)
    return [sqrt((factor * sx) ** 2 + sy**2)]


@derives("binomial-exactly-and-at-least")
def binomial_exactly_and_at_least(page):
    n, p = numbers_in(page.text)[:2]
    k, least = int(page.number("exactly #")), int(page.number("at least #"))
    return [stats.binom.pmf(k, int(n), float(p)), stats.binom.sf(least - 1, int(n), float(p))]


@derives("poisson-over-an-interval")
def poisson_over_an_interval(page):
    k, minutes = page.numbers(r"exactly # \w+ in # minutes")
    assert page.number(r"at least one \w+ in # minutes") == minutes
    mean = float(page.number("# an hour") * minutes / 60)
    return [stats.poisson.pmf(int(k), mean), stats.poisson.sf(0, mean)]


@derives("why-not-binomial")
def why_not_binomial(page):
    assert "without replacement" in page.text
    return [Rubric([["not independent"], ["back"]])]


@derives("normal-tail-and-quantile")
def normal_tail_and_quantile(page):
    edge, lowest = float(page.number("above #")), float(page.number("lowest #"))
    return [stats.norm.sf(edge, *mean_and_sd(page)), stats.norm.ppf(lowest, *mean_and_sd(page))]


@derives("chance-of-a-sample-mean")
def chance_of_a_sample_mean(page):
    mean, sd = mean_and_sd(page)
    error = sd / sqrt(page.number("sample of #"))
    return [error, stats.norm.cdf(float(page.number("below #")), mean, error)]


@derives("chance-of-a-total")
def chance_of_a_total(page):
    n, limit = page.number("loaded with #"), page.number("over #")
    mean, sd = mean_and_sd(page)
    return [sqrt(n * sd**2), stats.norm.sf(float(limit / n), mean, sd / sqrt(n))]


@derives("distribution-from-bars")
def distribution_from_bars(page):
    bars = [tuple(map(number, row.values())) for row in page.figure()]
    assert sum(p for _, p in bars) == 1
    least = page.number("is at least #")
    return [sum(p for x, p in bars if x >= least), sum(x * p for x, p in bars)]


@derives("chance-from-histogram")
def chance_from_histogram(page):
    bars = [(numbers_in(span)[0], int(count)) for span, count in zip(*columns(page), strict=True)]
    given, asked = page.numbers("at least # minutes. Find .* at least # minutes")
    assert {given, asked} <= {left for left, _ in bars}
    top, bottom = (sum(n for left, n in bars if left >= least) for least in (asked, given))
    return [Fraction(top, bottom)]


@derives("chance-from-boxplot")
def chance_from_boxplot(page):
    *marks, outliers = columns(page)[1]
    assert outliers == "none"
    first, last = map([*map(number, marks)].index, page.numbers("between # and #"))
    return [Fraction(last - first, 4)]


@derives("conditional-from-scatter")
def conditional_from_scatter(page):
    points = [tuple(map(number, row.values())) for row in page.figure()]
    assert len(set(points)) == page.number("one of # students")
    score, hours = page.numbers("scored over # is .* over # hours")
    given = [x for x, y in points if y > score]
    return [Fraction(sum(x > hours for x in given), len(given))]


@derives("shaded-normal-area")
def shaded_normal_area(page):
    mean, sd = mean_and_sd(page)
    low, high = stats.norm.cdf([*map(float, page.numbers("shaded between # and #"))], mean, sd)
    return [high - low]
