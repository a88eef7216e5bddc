"""The keys of the judgement topic."""

from fractions import Fraction

from tests.questions.keys.answers import Rubric, derives, only_best
from tests.questions.keys.counts import OUTCOMES, Counts, metric_named
from tests.questions.keys.page import look_up, number, numbers_in
from tests.questions.keys.stories import GUARDS_AGAINST


@derives("costlier-error")
def costlier_error(page):
    assert "most costly" in page.question
    return [f"A {OUTCOMES[page.costlier_mistake]}"]


@derives("explain-costlier-error")
def explain_costlier_error(page):
    assert "more important" in page.question
    mistake = page.costlier_mistake
    choice = [f"{GUARDS_AGAINST[mistake]} is the more important"]
    reason = [f"costlier mistake is the {OUTCOMES[mistake]}", page.story.event(mistake)]
    return [Rubric([choice, reason])]


@derives("metric-to-favour")
def metric_to_favour(page):
    assert "best shows whether the costlier" in page.question
    return [GUARDS_AGAINST[page.costlier_mistake]]


@derives("metric-for-a-goal")
def metric_for_a_goal(page):
    goals = {
        "must miss as few weapons as possible": "Recall",
        "must overlook nobody": "Recall",
        "Fining an innocent driver is far worse": "Precision",
        "must not delete a unique one": "Precision",
        "find most of them, and most of its tags should be right": "F1 score",
        "both few misses and few wrong labels": "F1 score",
    }
    return [look_up(goals, page.question)]


@derives("why-accuracy-misleads")
def why_accuracy_misleads(page):
    counts = page.counts()
    assert abs(page.number("accuracy is #") - counts.metric("accuracy")) <= Fraction(1, 2000)
    claims = {
        "ost positives are missed": counts.fn > counts.tp,
        "false positives far outnumber": counts.fp > counts.fn,
        "leaves the many true negatives out": False,
        "too few cases in all": counts.total < 1000,
    }
    return [page.options_where(lambda option: look_up(claims, option))]


@derives("explain-misleading-accuracy")
def explain_misleading_accuracy(page):
    boast = page.find(r"accuracy of (\S+%)")
    assert number(boast) == 1 - page.number(r"Only #\D*ACTUAL_YES")
    baseline = f'always predicting "{page.story.fields["negative"]}" also scores {boast}'
    measures = "such as recall, precision, the F1 score, balanced accuracy or MCC"
    return [Rubric([["so few cases are positive", baseline], [measures]])]


@derives("always-the-majority")
def always_the_majority(page):
    total, positives = page.numbers(r"Of #\D*# ACTUAL_YES")
    assert page.find(r'predicts "(.*)" every time') != page.positive
    counts = Counts(tp=0, fp=0, fn=positives, tn=total - positives)
    first, second = (counts.named_in(question) for question in page.questions)
    return [first, "Undefined" if second is None else f"{100 * second}%"]


@derives("beat-the-baseline")
def beat_the_baseline(page):
    assert "predicting the majority class" in page.text
    counts = page.counts()
    baseline = max(counts.tp + counts.fn, counts.tn + counts.fp) / counts.total
    assert all(metric_named(question) == "accuracy" for question in page.questions)
    comparison = only_best({"It is higher": counts.metric("accuracy"), "It is lower": baseline})
    return [baseline, comparison]


@derives("choose-a-model")
def choose_a_model(page):
    assert "better avoids the costlier" in page.question
    mistake = page.costlier_mistake
    metric = GUARDS_AGAINST[mistake]
    versions = page.titled_counts("Version")
    best = only_best({n: -getattr(counts, mistake) for n, counts in versions.items()})
    assert best == only_best({n: counts.metric(metric) for n, counts in versions.items()})
    return [f"Version {best}, as its {metric} is higher"]


@derives("choose-under-a-constraint")
def choose_under_a_constraint(page):
    floor = page.number("sensitivity of at least #")
    assert "as few false positives" in page.text
    allowed = [row for row in page.table() if number(row["Sensitivity"]) >= floor]
    return [only_best({f"Test {row['Test']}": number(row["Specificity"]) for row in allowed})]


@derives("cost-of-mistakes")
def cost_of_mistakes(page):
    counts, costs = page.counts(), page.tabulated_counts("Outcome")["Cost"]
    return [sum(getattr(counts, name) * getattr(costs, name) for name in OUTCOMES)]


@derives("cheaper-model")
def cheaper_model(page):
    assert "saved by choosing the cheaper" in page.text
    alarm, miss = page.numbers("# for a false positive, # for a false negative")
    models = page.tabulated_counts("Model")
    costs = {number(name): alarm * c.fp + miss * c.fn for name, c in models.items()}
    asked = [costs[numbers_in(question)[0]] for question in page.questions[:2]]
    return [*asked, max(costs.values()) - min(costs.values())]


@derives("commoner-mistake")
def commoner_mistake(page):
    assert "the commoner" in page.question
    counts = page.counts()
    commoner = only_best({"fp": counts.fp, "fn": counts.fn})
    return [page.options_where(lambda option: page.story.outcome(option) == commoner)]


@derives("weaker-class")
def weaker_class(page):
    assert "more numerous" in page.text and "actual class is a larger share" in page.text
    counts, matrix = page.counts(), page.matrix()
    missed = {
        label: matrix.against_rest(label).metric("false negative rate") for label in matrix.labels
    }
    numerous = only_best({option: counts.named_in(option) for option in page.options[0]})
    return [numerous, only_best(missed)]


@derives("training-or-test")
def training_or_test(page):
    assert "more likely to come from the training data" in page.question
    best = only_best({n: c.metric("accuracy") for n, c in page.titled_counts("Table").items()})
    return [f"Table {best}, as a model tends to do better on cases that it has seen"]


@derives("which-accuracy-to-report")
def which_accuracy_to_report(page):
    correct, total = page.numbers("is correct for .* # of # others that were kept aside")
    assert metric_named(page.question) == "accuracy"
    return [correct / total]


@derives("spot-overfitting")
def spot_overfitting(page):
    assert "sign of overfitting" in page.question
    gaps = {
        f"Model {row['Model']}": number(row["Training accuracy"]) - number(row["Test accuracy"])
        for row in page.table()
    }
    return [only_best(gaps)]


@derives("ranking-reverses")
def ranking_reverses(page):
    training = {number(row["Model"]): number(row["Training mistakes"]) for row in page.table()}
    test = {number(row["Model"]): number(row["Test mistakes"]) for row in page.table()}
    best = only_best({model: -test[model] for model in test})
    assert best != only_best({model: -training[model] for model in training})
    assert metric_named(page.questions[1]) == "error rate"
    [asked] = numbers_in(page.questions[1])
    return [f"Model {best}, as the other is overfitted", test[asked] / page.number("# test cases")]
