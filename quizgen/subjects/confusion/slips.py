"""The slips that students make with a confusion matrix."""

from quizgen.expressions.values import Slip
from quizgen.items.decimals import Number
from quizgen.subjects.subject import SlipKind

SLIPS = {
    "transposed": SlipKind(
        "rows and columns swapped", "read the table the other way round", lesson="rows-and-columns"
    ),
    "other-class": SlipKind("other class as positive", "taken the other class as positive"),
    "complement": SlipKind("the share left over", "found the share that is left over", True),
    "grand-total": SlipKind(
        "divided by all the cases", "divided by all the cases instead of one group of them"
    ),
    "one-cell": SlipKind("one count left out", "left out one of the two counts"),
    "wrong-cells": SlipKind("wrong counts", "used the wrong counts"),
    "odds": SlipKind("odds for a share", "divided one count by another instead of by their total"),
    "accuracy-instead": SlipKind("accuracy instead", "used the formula for accuracy"),
    "arithmetic-mean": SlipKind("plain average", "taken a plain average"),
    "lost-two": SlipKind("factor 2 left out", "left out the factor 2", True, lesson="f1"),
    "beta": SlipKind("beta misplaced", "put beta in the wrong place", lesson="f-beta"),
    "reversed-conditional": SlipKind(
        "condition turned round", "turned the condition round", lesson="conditional-probability"
    ),
    "base-rate": SlipKind(
        "prevalence left out", "left out the prevalence", lesson="predictive-values"
    ),
    "macro-of-means": SlipKind(
        "F1 of the averages",
        "combined the two averages, instead of averaging the classes' F1 scores",
        lesson="class-averages",
    ),
    "one-direction": SlipKind(
        "one direction only",
        "taken the largest single cell, and not added both directions",
        lesson="several-classes",
    ),
    "other-outcome": SlipKind(
        "one outcome for another", "taken one outcome for another", lesson="four-outcomes"
    ),
    "count-for-share": SlipKind(
        "a count for a share", "given a count, and not divided it by a total"
    ),
    "other-metric": SlipKind("one metric for another", "taken one metric for another"),
    "one-rate": SlipKind(
        "precision or recall for an F score", "stopped before combining the two", lesson="f1"
    ),
    "not-divided": SlipKind("F1 without its denominator", "left out the denominator", lesson="f1"),
    "one-class": SlipKind("one class for the whole table", "looked at one class only"),
    "result-ignored": SlipKind(
        "test result left out", "left out the test's result", lesson="predictive-values"
    ),
    "other-rate": SlipKind(
        "another rate for a predictive value",
        "taken another rate for a predictive value",
        lesson="predictive-values",
    ),
    "rates-exchanged": SlipKind(
        "sensitivity and specificity exchanged",
        "exchanged the sensitivity and the specificity",
        lesson="specificity",
    ),
    # Those that only the bank's own slips and options name
    "swapped-costs": SlipKind(
        "costs exchanged", "exchanged the costs of the two mistakes", lesson="costly-errors"
    ),
    "predicted-positives": SlipKind(
        "TP + FP for FP", "left the true positives in", lesson="working-back"
    ),
    "training-data": SlipKind(
        "judged on training data", "judged the model on its training data", lesson="overfitting"
    ),
    "other-error-type": SlipKind(
        "Type I and Type II exchanged", "exchanged the two types of error", lesson="type-errors"
    ),
    "probability-for-odds": SlipKind(
        "probability for odds", "used a probability as odds", lesson="odds"
    ),
    "series-or-parallel": SlipKind(
        "series and parallel exchanged", "used the other rule for two tests", lesson="two-tests"
    ),
    "tests-averaged": SlipKind("two tests averaged", "averaged the two tests", lesson="two-tests"),
    "cutoff-reversed": SlipKind(
        "cutoff's effect reversed", "turned the cutoff's effect round", lesson="moving-the-cutoff"
    ),
}


def slip(name: str, value: Number, meaning: str) -> Slip:
    """A slip with its usual cause."""
    return Slip(name, value, meaning, SLIPS[name].cause)
