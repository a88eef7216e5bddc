"""The keys of the vocabulary topic, but for its statements."""

import re
from fractions import Fraction

from tests.questions.keys.answers import Rubric, Words, derives
from tests.questions.keys.counts import OUTCOMES, SAMPLE, metric_named, outcome_named
from tests.questions.keys.page import grid_cells, look_up
from tests.questions.keys.stories import SHARES

# Each error, as (the null is rejected, the null is true).
TYPE_ERRORS = {"Type I error": (True, True), "Type II error": (False, False)}
# The same, when the null is that the case is negative.
TYPE_ERROR_CELLS = {"Type I error": "fp", "Type II error": "fn"}


def described_outcome(page):
    return page.story.outcome(page.find(r"On one occasion (.*)"))


@derives("board-mcq-outcome")
def board_mcq_outcome(page):
    return [OUTCOMES[described_outcome(page)]]


@derives("name-the-outcome")
def name_the_outcome(page):
    outcome = described_outcome(page)
    name = OUTCOMES[outcome]
    return [Words(name, (f"a {name}", name.replace(" ", "-"), outcome))]


@derives("define-outcome", "pick-the-story")
def define_outcome(page):
    asked = outcome_named(page.question)
    return [page.options_where(lambda option: page.story.outcome(option) == asked)]


@derives("define-both-errors")
def define_both_errors(page):
    points = [[f"{OUTCOMES[name]} is when {page.story.event(name)}"] for name in ("fp", "fn")]
    return [Rubric(points)]


@derives("match-outcomes")
def match_outcomes(page):
    return [OUTCOMES[page.story.outcome(event)] for event in page.prompts()]


def wants_correct(page):
    return look_up({"correct predictions": True, "wrong predictions": False}, page.question)


@derives("correct-cells")
def correct_cells(page):
    wanted = {"tp", "tn"} if wants_correct(page) else {"fp", "fn"}
    return [page.options_where(lambda option: outcome_named(option) in wanted)]


@derives("correct-cells-by-place")
def correct_cells_by_place(page):
    [grid] = page.of_kind("grid")
    cells = grid_cells(grid).items()
    letters = [each for (actual, said), each in cells if (actual == said) == wants_correct(page)]
    return [" and ".join(sorted(letters))]


def cell_that_is_asked(page):
    count, counts = page.number("(?:number|holds) # count"), page.counts()
    [name] = [name for name in OUTCOMES if getattr(counts, name) == count]
    return name


@derives("what-a-cell-counts")
def what_a_cell_counts(page):
    asked = cell_that_is_asked(page)
    return [page.options_where(lambda option: page.story.outcome(option) == asked)]


@derives("name-the-cell")
def name_the_cell(page):
    return [OUTCOMES[cell_that_is_asked(page)] + "s"]


@derives("type-one-or-two")
def type_one_or_two(page):
    assert "condition is absent, and a positive result rejects" in page.text
    return [OUTCOMES[look_up(TYPE_ERROR_CELLS, page.question)]]


def null_class(page):
    return page.find(r'null hypothesis is that the actual class is "([^"]+)"')


@derives("count-type-errors")
def count_type_errors(page):
    matrix = page.matrix()
    [alternative] = set(matrix.labels) - {null_class(page)}
    return [getattr(matrix.against_rest(alternative), look_up(TYPE_ERROR_CELLS, page.question))]


@derives("error-under-null")
def error_under_null(page):
    outcome, fields = described_outcome(page), page.story.fields
    predicted = fields["positive" if outcome in ("tp", "fp") else "negative"]
    actual = fields["positive" if outcome in ("tp", "fn") else "negative"]
    if predicted == actual:
        return ["No error"]
    return ["A Type I error" if actual == null_class(page) else "A Type II error"]


@derives("error-under-null-in-words")
def error_under_null_in_words(page):
    # For each null: the decision that rejects it, and the ending that says that it is true.
    nulls = {
        "is that the drug has no effect": ("reports an effect", "the drug has none."),
        "is that the batch is safe": ("is destroyed", "it is safe."),
        "is that the water is unsafe": ("is declared safe", "the water is unsafe."),
        "is that the patient is unfit": ("is cleared", "the patient is unfit."),
    }
    rejected, true = look_up(nulls, page.text)
    asked = look_up(TYPE_ERRORS, page.question)
    return [page.options_where(lambda option: (rejected in option, true in option) == asked)]


def formula_value(formula):
    """One sum of cells over another, worked out on the sample table."""
    top, bottom = (
        sum(getattr(SAMPLE, name.lower()) for name in re.findall("[TF][PN]", side))
        for side in formula.split("/")
    )
    return Fraction(top, bottom)


def formulas_for(page, metric, blank=0):
    value = SAMPLE.named_in(metric)
    return page.options_where(lambda option: formula_value(option) == value, blank)


@derives("metric-formula")
def metric_formula(page):
    return [formulas_for(page, page.question)]


@derives("match-formulas")
def match_formulas(page):
    return [formulas_for(page, metric, blank) for blank, metric in enumerate(page.prompts())]


@derives("name-the-formula")
def name_the_formula(page):
    value = formula_value(page.question)
    return [page.options_where(lambda option: SAMPLE.named_in(option) == value)]


@derives("metric-synonym")
def metric_synonym(page):
    value = SAMPLE.named_in(page.question)
    if "one minus" in page.question:
        value = 1 - value
    return [page.options_where(lambda option: SAMPLE.named_in(option) == value)]


@derives("synonym-in-one-word")
def synonym_in_one_word(page):
    fields = {
        "in machine learning": {"recall": "recall", "precision": "precision"},
        "in medicine": {"recall": "sensitivity", "specificity": "specificity"},
    }
    return [Words(look_up(fields, page.question)[metric_named(page.question)])]


@derives("conditional-probability")
def conditional_probability(page):
    events = {
        "test positive": "PREDICTED_YES",
        "test negative": "PREDICTED_NO",
        "disease": "ACTUAL_YES",
        "no disease": "ACTUAL_NO",
    }

    def is_the_metric(option):
        event, given = re.fullmatch(r"P\((.*) \| (.*)\)", option).groups()
        return SHARES[events[given], events[event]] == metric_named(page.question)

    return [page.options_where(is_the_metric)]


@derives("metric-in-words")
def metric_in_words(page):
    metric, value = page.find(r"class, the (.*) is (\S+%)")

    def is_the_meaning(option):
        return page.story.share(option) == metric_named(metric) and f" {value} " in option

    return [page.options_where(is_the_meaning)]


@derives("explain-a-metric")
def explain_a_metric(page):
    metric, value = page.find(r"class, the (.*) is (\S+%)")
    actual, predicted = page.story.fields["are_yes"], page.story.fields["flagged"]
    points = {
        "recall": [["is TP / (TP + FN)"], [f"{actual}, {value} {predicted}"]],
        "precision": [["is TP / (TP + FP)"], [f"{predicted}, {value} {actual}"]],
    }
    return [Rubric(points[metric])]
