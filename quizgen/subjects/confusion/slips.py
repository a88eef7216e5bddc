"""The slips that students make with a confusion matrix."""

from quizgen.expressions.values import Slip
from quizgen.items.decimals import Number
from quizgen.subjects.subject import SlipKind

SLIPS = {
    "transposed": SlipKind(
        "axes exchanged", "read the table the other way round", lesson="rows-and-columns"
    ),
    "other-class": SlipKind(
        "other class as positive", "taken the other class as positive", lesson="positive-class"
    ),
    "complement": SlipKind(
        "the share left over", "found the share that is left over", True, lesson="accuracy"
    ),
    "grand-total": SlipKind(
        "divided by all the cases",
        "divided by all the cases instead of one group of them",
        lesson="recall",
    ),
    "one-cell": SlipKind("one count left out", "left out one of the two counts", lesson="accuracy"),
    "wrong-cells": SlipKind("wrong counts", "used the wrong counts", lesson="the-table"),
    "odds": SlipKind(
        "odds for a share",
        "divided one count by another instead of by their total",
        lesson="precision",
    ),
    "accuracy-instead": SlipKind(
        "accuracy instead", "found the accuracy instead", lesson="rare-classes"
    ),
    "arithmetic-mean": SlipKind("plain average", "taken a plain average", lesson="f1"),
    "lost-two": SlipKind("factor 2 left out", "left out the factor 2", True, lesson="f1"),
    "beta": SlipKind("beta misplaced", "put beta in the wrong place", lesson="f-beta"),
    "reversed-conditional": SlipKind(
        "condition turned round", "turned the condition round", lesson="predictive-values"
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
}


def slip(name: str, value: Number, meaning: str) -> Slip:
    """A slip with its usual cause."""
    return Slip(name, value, meaning, SLIPS[name].cause)
