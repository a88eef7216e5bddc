"""The two-class metrics. One definition gives a metric's value, formula, working and slips."""

from __future__ import annotations

from typing import NamedTuple

from quizgen.items.blanks import Form

CELLS = ("tp", "fp", "fn", "tn")


class Mistake(NamedTuple):
    """A slip, as another metric's name or as a formula of its own."""

    slip: str
    gives: str
    cause: str = ""


class Metric(NamedTuple):
    """`formula` is in cells. `via` is the same from other metrics, as students often work it."""

    title: str
    formula: str
    mistakes: tuple[Mistake, ...] = ()
    form: Form = "proportion"
    via: str = ""


# What follows "you may have", unless a Mistake has a cause of its own.
CAUSES = {
    "transposed": "read the table the other way round",
    "other-class": "taken the other class as positive",
    "complement": "found the share that is left over",
    "grand-total": "divided by all the cases instead of one row or column",
    "one-cell": "counted only one of the two cells",
    "odds": "divided one cell by another instead of by their total",
    "accuracy-instead": "found the accuracy instead",
    "arithmetic-mean": "taken a plain average",
    "lost-two": "left out the factor 2",
}

_ALL = "(tp + fp + fn + tn)"


def _rate(
    title: str, cell: str, other: str, transposed: str, other_class: str, complement: str
) -> Metric:
    """A cell as a share of its row or its column."""
    return Metric(
        title,
        f"{cell} / ({cell} + {other})",
        (
            Mistake("transposed", transposed),
            Mistake("other-class", other_class),
            Mistake("accuracy-instead", "accuracy"),
            Mistake("complement", complement),
            Mistake("grand-total", f"{cell} / {_ALL}"),
            Mistake("odds", f"{cell} / {other}"),
        ),
    )


def _count(title: str, formula: str, *mistakes: Mistake) -> Metric:
    return Metric(title, formula, mistakes, "count")


METRICS = {
    "tp": _count("true positives", "tp", Mistake("other-class", "tn")),
    "fp": _count("false positives", "fp", Mistake("transposed", "fn")),
    "fn": _count("false negatives", "fn", Mistake("transposed", "fp")),
    "tn": _count("true negatives", "tn", Mistake("other-class", "tp")),
    "total": _count("cases", _ALL),
    "correct": _count(
        "correct predictions",
        "tp + tn",
        Mistake("one-cell", "tp"),
        Mistake("one-cell", "tn"),
        Mistake("complement", "wrong", "counted the mistakes instead"),
    ),
    "wrong": _count(
        "wrong predictions",
        "fp + fn",
        Mistake("one-cell", "fp"),
        Mistake("one-cell", "fn"),
        Mistake("complement", "correct", "counted the correct predictions instead"),
    ),
    "accuracy": Metric(
        "accuracy",
        f"(tp + tn) / {_ALL}",
        (
            Mistake("complement", "error_rate"),
            Mistake("one-cell", f"tp / {_ALL}"),
            Mistake("one-cell", f"tn / {_ALL}"),
            Mistake("arithmetic-mean", "balanced_accuracy", "averaged the two classes' rates"),
        ),
    ),
    "error_rate": Metric(
        "error rate",
        f"(fp + fn) / {_ALL}",
        (
            Mistake("complement", "accuracy"),
            Mistake("one-cell", f"fp / {_ALL}"),
            Mistake("one-cell", f"fn / {_ALL}"),
        ),
    ),
    "sensitivity": _rate("sensitivity", "tp", "fn", "precision", "specificity", "fnr"),
    "specificity": _rate("specificity", "tn", "fp", "npv", "sensitivity", "fpr"),
    "precision": _rate("precision", "tp", "fp", "recall", "npv", "fp / (tp + fp)"),
    "npv": _rate("NPV", "tn", "fn", "specificity", "precision", "fn / (tn + fn)"),
    "fpr": _rate("false positive rate", "fp", "tn", "fn / (fn + tn)", "fnr", "specificity"),
    "fnr": _rate("false negative rate", "fn", "tp", "fp / (fp + tp)", "fpr", "sensitivity"),
    "prevalence": Metric(
        "prevalence",
        f"(tp + fn) / {_ALL}",
        (
            Mistake("transposed", f"(tp + fp) / {_ALL}"),
            Mistake("other-class", f"(tn + fp) / {_ALL}"),
            Mistake("one-cell", f"tp / {_ALL}"),
            Mistake("odds", "(tp + fn) / (tn + fp)", "divided one class by the other"),
        ),
    ),
    "f1": Metric(
        "F1 score",
        "2 * tp / (2 * tp + fp + fn)",
        (
            Mistake("arithmetic-mean", "(precision + recall) / 2"),
            Mistake("lost-two", "precision * recall / (precision + recall)"),
            Mistake("other-class", "2 * tn / (2 * tn + fp + fn)"),
            Mistake("accuracy-instead", "accuracy"),
        ),
        via="2 * precision * recall / (precision + recall)",
    ),
    "balanced_accuracy": Metric(
        "balanced accuracy",
        "(tp / (tp + fn) + tn / (tn + fp)) / 2",
        (Mistake("accuracy-instead", "accuracy"), Mistake("transposed", "(precision + npv) / 2")),
        via="(sensitivity + specificity) / 2",
    ),
}
METRICS["recall"] = METRICS["sensitivity"]._replace(title="recall")
METRICS["ppv"] = METRICS["precision"]._replace(title="PPV")
