"""The keys of the clinical topic."""

import re
from fractions import Fraction

from tests.questions.keys.answers import derives, direction, only_best
from tests.questions.keys.counts import Counts, metric_named
from tests.questions.keys.page import look_up, numbers_in
from tests.questions.keys.stories import SHARES

NPV = "negative predictive value"


def stated_rates(page):
    return page.numbers(r"sensitivity (?:of|is) #\D*specificity (?:of )?#")


@derives("ppv-from-rates", "npv-from-rates")
def predictive_value(page):
    counts = Counts.from_rates(*stated_rates(page), page.number(r"prevalence\D*#"))
    return [counts.named_in(page.question)]


@derives("positive-screen-vignette")
def positive_screen(page):
    rates = page.numbers(r"positive in # of those with the\D*negative in # of those without")
    counts = Counts.from_rates(*rates, page.number("# ACTUAL_YES"))
    assert "has a positive result" in page.question
    return [counts.metric("precision")]


@derives("negative-result-vignette")
def negative_result(page):
    counts = Counts.from_rates(*stated_rates(page), page.number("put at #"))
    assert "result is negative" in page.question
    return [counts.fn / (counts.fn + counts.tn)]


@derives("cohort-table")
def cohort_table(page):
    total, prevalence = page.numbers(r"Of #\D*# ACTUAL_YES")
    counts = Counts.from_rates(*stated_rates(page), prevalence, total)
    return [*page.fill(counts), counts.metric(page.story.share(page.questions[1]))]


@derives("what-prevalence-changes")
def what_prevalence_changes(page):
    prevalence = look_up({"more common": Fraction(3, 5), "less common": Fraction(1, 20)}, page.text)
    rates = Fraction(4, 5), Fraction(9, 10)
    first = Counts.from_rates(*rates, Fraction(1, 5))
    second = Counts.from_rates(*rates, prevalence)
    ppv = direction(first.metric("precision"), second.metric("precision"))
    npv = direction(first.metric(NPV), second.metric(NPV))
    return [f"The PPV {ppv} and the NPV {npv}"]


@derives("ppv-in-two-settings")
def ppv_in_two_settings(page):
    rates = stated_rates(page)
    asked = page.find(r"Find its (.*) in each")
    return [Counts.from_rates(*rates, *numbers_in(part)).named_in(asked) for part in page.questions]


@derives("metric-behind-a-question")
def metric_behind_a_question(page):
    asked = page.find(r'asks: "(.*)"')
    [actual] = page.story.meanings(asked)
    predicted = look_up({"positive": "PREDICTED_YES", "negative": "PREDICTED_NO"}, asked)
    starts_from_result = asked.startswith("My result")
    metric = SHARES[(predicted, actual) if starts_from_result else (actual, predicted)]
    return [page.options_where(lambda option: metric_named(option) == metric)]


@derives("screen-or-confirm")
def screen_or_confirm(page):
    miss_nobody = "High sensitivity, as it means few false negatives"
    harm_nobody = "High specificity, as it means few false positives"
    aims = {
        "the others are not seen again": miss_nobody,
        "an infected one must not get through": miss_nobody,
        "no healthy person is operated on": harm_nobody,
        "toxic treatment for a slow disease": harm_nobody,
    }
    return [look_up(aims, page.question)]


@derives("likelihood-ratio-from-table")
def likelihood_ratio_from_table(page):
    return [page.counts().named_in(page.question)]


@derives("likelihood-ratios-from-rates")
def likelihood_ratios_from_rates(page):
    counts = Counts.from_rates(*stated_rates(page), prevalence=Fraction(1, 2))
    return [counts.named_in(question) for question in page.questions]


@derives("likelihood-ratio-meaning")
def likelihood_ratio_meaning(page):
    scores = {
        "strongly for": lambda ratio: ratio,
        "strongly against": lambda ratio: -ratio,
        "unchanged": lambda ratio: ratio == 1,
    }
    score = look_up(scores, page.question)
    return [only_best({option: score(*numbers_in(option)) for option in page.options[0]})]


@derives("post-test-probability")
def post_test_probability(page):
    before, ratio = page.numbers(r"# before\D*ratio of #")
    odds = ratio * before / (1 - before)
    probability = ratio * before / (ratio * before + 1 - before)
    answers = {"odds of the disease after": odds, "probability of the disease after": probability}
    return [look_up(answers, question) for question in page.questions]


@derives("tests-in-series", "tests-in-parallel")
def two_tests(page):
    first, second = map(
        numbers_in, re.findall(r"sensitivity of \S+ and a specificity of \S+", page.text)
    )
    rules = {
        "positive only if both tests are positive": True,
        "positive if at least one test is positive": False,
    }
    needs_both = look_up(rules, page.text)

    def chance_of_positive(one, other):
        return one * other if needs_both else one + other - one * other

    rates = {
        "recall": chance_of_positive(first[0], second[0]),
        "specificity": 1 - chance_of_positive(1 - first[1], 1 - second[1]),
    }
    return [rates[metric_named(question)] for question in page.questions]
