"""The keys of the metrics topic."""

from tests.questions.keys.answers import derives
from tests.questions.keys.counts import Counts, f_score, metric_named


@derives(
    "compute-accuracy",
    "compute-error-rate",
    "compute-precision",
    "compute-sensitivity",
    "compute-recall",
    "compute-specificity",
    "compute-npv",
    "false-positive-and-negative-rates",
    "compute-prevalence",
    "f1-from-table",
    "compute-balanced-accuracy",
    "compute-kappa",
    "case-study-from-table",
    "case-study-of-a-test",
)
def metrics_of_a_table(page):
    counts = page.counts()
    return [counts.named_in(question) for question in page.questions]


@derives("accuracy-from-counts", "precision-or-recall-from-counts", "f1-from-counts", "compute-mcc")
def metric_of_stated_counts(page):
    return [page.stated_counts().named_in(page.question)]


@derives("error-rate-from-story")
def error_rate_from_story(page):
    total = page.number("Out of #")
    fp = page.number("# PREDICTED_YES but ACTUAL_NO")
    fn = page.number("# PREDICTED_NO but ACTUAL_YES")
    assert metric_named(page.question) == "error rate"
    return [(fp + fn) / total]


@derives("precision-from-story")
def precision_from_story(page):
    positives, tp = page.numbers(r"#\D*ACTUAL_YES, # PREDICTED_YES")
    negatives, fp = page.numbers(r"#\D*ACTUAL_NO, # PREDICTED_YES")
    return [Counts(tp=tp, fp=fp, fn=positives - tp, tn=negatives - fp).named_in(page.question)]


@derives("sensitivity-vignette")
def sensitivity_vignette(page):
    positives = page.number("# ACTUAL_YES")
    flagged, fp = page.numbers("# PREDICTED_YES, of whom # ACTUAL_NO")
    assert "positive in someone who has" in page.question
    return [(flagged - fp) / positives]


@derives("specificity-vignette")
def specificity_vignette(page):
    total, positives, tp = page.numbers(r"of #\D*# ACTUAL_YES, and # of these PREDICTED_YES")
    flagged = page.number("# PREDICTED_YES")
    assert "negative in someone who does not have" in page.question
    return [1 - (flagged - tp) / (total - positives)]


def stated_precision_and_recall(page):
    return page.number("precision (?:of|is) #"), page.number("recall (?:of|is) #")


@derives("f1-from-rates", "f1-of-uneven-rates")
def f1_from_rates(page):
    assert "F1 score" in page.question
    return [f_score(*stated_precision_and_recall(page))]


@derives("fbeta-from-rates")
def fbeta_from_rates(page):
    return [f_score(*stated_precision_and_recall(page), page.number("β = #"))]


@derives("fbeta-from-table")
def fbeta_from_table(page):
    counts = page.counts()
    return [f_score(counts.metric("precision"), counts.metric("recall"), page.number("β = #"))]


@derives("which-way-beta-leans")
def which_way_beta_leans(page):
    choices = {
        "fn": "β = 2, as it gives more weight to recall",
        "fp": "β = 0.5, as it gives more weight to precision",
    }
    return [choices[page.costlier_mistake]]


@derives("case-study-from-story")
def case_study_from_story(page):
    counts = Counts(
        tp=page.number(r"# PREDICTED_YES \w+ ACTUAL_YES"),
        fp=page.number(r"# PREDICTED_YES \w+ ACTUAL_NO"),
        fn=page.number(r"# PREDICTED_NO \w+ ACTUAL_YES"),
        tn=page.number(r"# PREDICTED_NO \w+ ACTUAL_NO"),
    )
    assert counts.total == page.number("Out of #")
    return [*page.fill(counts), *(counts.named_in(question) for question in page.questions[1:])]


@derives("count-from-recall")
def count_from_recall(page):
    recall, positives = page.numbers(r"recall is #\D*#\D*ACTUAL_YES")
    assert metric_named(page.question) == "false negatives"
    return [positives * (1 - recall)]


@derives("count-from-precision")
def count_from_precision(page):
    tp, precision = page.numbers(r"# true positives\D*precision is #")
    assert metric_named(page.question) == "false positives"
    return [tp / precision - tp]


@derives("undefined-metric")
def undefined_metric(page):
    counts = page.stated_counts()
    return [page.options_where(lambda option: counts.named_in(option) is None)]
