"""The keys of the questions that are made of fixed statements.

Each statement is pinned in full, as one changed word can reverse it.
"""

from tests.questions.keys.answers import derives

TRUE = {
    "Recall does not depend on the true negatives.",
    "Accuracy and the error rate always add up to 1.",
    "Accuracy and the error rate add up to 1.",
    "A false negative is a positive case that was missed.",
    "A false negative is a positive case that the model missed.",
    "The cells of a confusion matrix add up to the number of predictions.",
    "The F1 score is the harmonic mean of precision and recall.",
    "Precision is 1 if some predictions are positive and all of those are right.",
    "A false alarm is a false positive.",
    "A model can have high accuracy and low recall.",
    "A model that calls every card payment genuine can have a very high accuracy.",
    "Nearly all card payments are genuine.",
    "Recall is the metric to watch when a missed positive case is very costly.",
    "Recall falls as more of the positive cases are missed.",
    "The precision of a model that never predicts positive is undefined.",
    "For such a model, TP + FP is zero.",
    "Precision does not depend on the number of true negatives.",
    "Precision can never be greater than 1.",
    "False negatives lower a model's recall.",
    "Accuracy can mislead when one class is rare.",
    "The F1 score is low whenever recall is close to zero.",
    "False alarms lower a model's precision.",
    "Accuracy counts both the true positives and the true negatives.",
    "A false positive is a wrong prediction.",
    "Precision and recall both have TP as their numerator.",
    "Mistaking the rows of a confusion matrix for its columns exchanges sensitivity with "
    "precision.",
    "Taking the other class as positive leaves the accuracy unchanged.",
    "The false positive rate is one minus the specificity.",
    "On the same scores, a lower cutoff for predicting positive never lowers the sensitivity.",
    "A model's test error can be lower than its training error.",
    "The F1 score is never above the arithmetic mean of precision and recall.",
}
FALSE = {
    "Precision is the share of the actual positives that are found.",
    "A model with high accuracy must have high recall.",
    "A model with high accuracy always has high recall.",
    "The F1 score is always half the sum of precision and recall.",
    "The F1 score is half the sum of precision and recall.",
    "A false positive is a positive case that is predicted negative.",
    "Recall is 1 whenever a model makes no false positive predictions.",
    "Precision and recall always add up to 1.",
    "Precision and recall are always equal.",
    "The predictions are in the rows of every confusion matrix.",
    "A false alarm is called a false negative.",
    "The error rate counts only the false positives.",
    "With illness as the positive class, a sick patient whom a test calls healthy is a false "
    "positive.",
    "Taking the other class as positive exchanges sensitivity with precision.",
    "Taking the other class as positive never changes the F1 score.",
    "The false positive rate is one minus the precision.",
    "On the same scores, a higher cutoff for predicting positive always raises the precision.",
    "A classifier with an accuracy of 95% must beat always predicting the larger class.",
    "An F-beta score with beta above 1 gives more weight to precision than to recall.",
}
EXPLAINED_BY = {
    "A model that calls every card payment genuine can have a very high accuracy.": (
        "Nearly all card payments are genuine."
    ),
    "Recall is the metric to watch when a missed positive case is very costly.": (
        "Recall falls as more of the positive cases are missed."
    ),
    "The precision of a model that never predicts positive is undefined.": (
        "For such a model, TP + FP is zero."
    ),
}


def is_true(statement):
    assert statement in TRUE | FALSE, f"add {statement!r} to TRUE or FALSE"
    return statement in TRUE


@derives("false-statement")
def false_statement(page):
    assert "is false" in page.question
    return [page.options_where(lambda option: not is_true(option))]


@derives("assertion-and-reason")
def assertion_and_reason(page):
    assertion, reason = page.find(r"Assertion: (.*)\sReason: (.*)")
    if EXPLAINED_BY.get(assertion) == reason:
        return ["Both are true, and the reason explains the assertion"]
    verdicts = {
        (True, True): "Both are true, but the reason does not explain the assertion",
        (True, False): "The assertion is true, but the reason is false",
        (False, True): "The assertion is false, but the reason is true",
    }
    return [verdicts[is_true(assertion), is_true(reason)]]


@derives("true-or-false-block")
def true_or_false_block(page):
    return ["True" if is_true(statement) else "False" for statement in page.questions]
