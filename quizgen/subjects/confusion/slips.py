"""The slips that students make with a confusion matrix."""

from quizgen.expressions.values import Slip
from quizgen.items.decimals import Number
from quizgen.subjects.subject import SlipKind

SLIPS = {
    "transposed": SlipKind("axes exchanged", "read the table the other way round"),
    "other-class": SlipKind("other class as positive", "taken the other class as positive"),
    "complement": SlipKind("the share left over", "found the share that is left over", True),
    "grand-total": SlipKind(
        "divided by all the cases", "divided by all the cases instead of one group of them"
    ),
    "one-cell": SlipKind("one count left out", "left out one of the two counts"),
    "wrong-cells": SlipKind("wrong counts", "used the wrong counts"),
    "odds": SlipKind("odds for a share", "divided one count by another instead of by their total"),
    "accuracy-instead": SlipKind("accuracy instead", "found the accuracy instead"),
    "arithmetic-mean": SlipKind("plain average", "taken a plain average"),
    "lost-two": SlipKind("factor 2 left out", "left out the factor 2", True),
    "beta": SlipKind("beta misplaced", "put beta in the wrong place"),
    "reversed-conditional": SlipKind("condition turned round", "turned the condition round"),
    "base-rate": SlipKind("prevalence left out", "left out the prevalence"),
    "macro-of-means": SlipKind(
        "F1 of the averages",
        "combined the two averages, instead of averaging the classes' F1 scores",
    ),
    "one-direction": SlipKind(
        "one direction only", "taken the largest single cell, and not added both directions"
    ),
}


def slip(name: str, value: Number, meaning: str) -> Slip:
    """A slip with its usual cause."""
    return Slip(name, value, meaning, SLIPS[name].cause)
