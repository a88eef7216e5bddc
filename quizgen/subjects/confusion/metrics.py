"""The two-class metrics. One definition gives a metric's value, formula, working and slips."""

from __future__ import annotations

from typing import NamedTuple

from quizgen.items.blanks import Form

CELLS = ("tp", "fp", "fn", "tn")


class SlipRule(NamedTuple):
    """A slip, as another metric's name or as a formula of its own, and then what that is.

    `name` is one of SLIPS, whose cause serves unless the rule has its own.
    """

    name: str
    gives: str
    cause: str = ""
    meaning: str = ""


class Metric(NamedTuple):
    """`formula` is in cells. `via` is the same from other metrics, as students often work it.

    The first of `via` is the one in the working. `undefined` says when the formula divides by 0.
    `from_rates` and `rate_slips` apply only when rates are stated and there is no table.
    """

    title: str
    formula: str
    slips: tuple[SlipRule, ...] = ()
    form: Form = "proportion"
    via: tuple[str, ...] = ()
    undefined: str = "its formula divides by 0"
    from_rates: str = ""
    rate_slips: tuple[SlipRule, ...] = ()


_ALL = "(tp + fp + fn + tn)"
_NONE_IS = {
    frozenset(("tp", "fn")): "no case is actually positive",
    frozenset(("tn", "fp")): "no case is actually negative",
    frozenset(("tp", "fp")): "no case is predicted positive",
    frozenset(("tn", "fn")): "no case is predicted negative",
}
_NO_CASES = "there are no cases"
_ONLY_TN = "no case is actually positive or predicted positive"
_ONE_CLASS = "one of the classes has no cases"


def _rate(
    title: str, cell: str, other: str, transposed: str, other_class: str, rest: str, *more: SlipRule
) -> Metric:
    """A cell as a share of its row or its column."""
    slips = (
        SlipRule("transposed", transposed),
        SlipRule("other-class", other_class),
        SlipRule("accuracy-instead", "accuracy"),
        SlipRule("complement", rest),
        *more,
        SlipRule("grand-total", f"{cell} / {_ALL}"),
        SlipRule("odds", f"{cell} / {other}"),
    )
    formula = f"{cell} / ({cell} + {other})"
    return Metric(title, formula, slips, undefined=_NONE_IS[frozenset((cell, other))])


def _by_bayes(metric: Metric, reverse: str, rival: str) -> Metric:
    """A share of those with one test result, which stated rates give only with the prevalence."""
    halves = "the result if both classes were equally common"
    return metric._replace(
        rate_slips=(
            SlipRule("reversed-conditional", reverse),
            SlipRule("base-rate", f"{reverse} / ({reverse} + {rival})", meaning=halves),
        )
    )


def _count(title: str, formula: str, *slips: SlipRule) -> Metric:
    return Metric(title, formula, slips, "count")


def _margin(title: str, cell: str, other: str, transposed: str, other_class: str) -> Metric:
    return _count(
        title,
        f"{cell} + {other}",
        SlipRule("transposed", transposed),
        SlipRule("one-cell", cell),
        SlipRule("one-cell", other),
        SlipRule("other-class", other_class),
        SlipRule("wrong-cells", "correct"),
    )


_LINES = tuple(
    SlipRule("wrong-cells", line)
    for line in ("predicted_positives", "actual_positives", "predicted_negatives", "total")
)
_LIFT = "(1 + beta^2) * precision * recall"
_WRONG_TOTAL = "divided by the cases with that prediction, not by those of that actual class"

METRICS = {
    "tp": _count("true positives", "tp", SlipRule("other-class", "tn")),
    "fp": _count("false positives", "fp", SlipRule("transposed", "fn")),
    "fn": _count("false negatives", "fn", SlipRule("transposed", "fp")),
    "tn": _count("true negatives", "tn", SlipRule("other-class", "tp")),
    "total": _count("cases", "tp + fp + fn + tn"),
    "actual_positives": _margin(
        "actual positives", "tp", "fn", "predicted_positives", "actual_negatives"
    ),
    "actual_negatives": _margin(
        "actual negatives", "tn", "fp", "predicted_negatives", "actual_positives"
    ),
    "predicted_positives": _margin(
        "predicted positives", "tp", "fp", "actual_positives", "predicted_negatives"
    ),
    "predicted_negatives": _margin(
        "predicted negatives", "tn", "fn", "actual_negatives", "predicted_positives"
    ),
    "correct": _count(
        "correct predictions",
        "tp + tn",
        SlipRule("one-cell", "tp"),
        SlipRule("one-cell", "tn"),
        SlipRule("complement", "wrong", "counted the mistakes instead"),
        *_LINES,
    ),
    "wrong": _count(
        "wrong predictions",
        "fp + fn",
        SlipRule("one-cell", "fp"),
        SlipRule("one-cell", "fn"),
        SlipRule("complement", "correct", "counted the correct predictions instead"),
        *_LINES,
    ),
    "accuracy": Metric(
        "accuracy",
        f"(tp + tn) / {_ALL}",
        (
            SlipRule("complement", "error_rate"),
            SlipRule("one-cell", f"tp / {_ALL}"),
            SlipRule("one-cell", f"tn / {_ALL}"),
            SlipRule("arithmetic-mean", "balanced_accuracy", "averaged the two classes' rates"),
            SlipRule("wrong-cells", "precision"),
            SlipRule("wrong-cells", "recall"),
        ),
        undefined=_NO_CASES,
    ),
    "error_rate": Metric(
        "error rate",
        f"(fp + fn) / {_ALL}",
        (
            SlipRule("complement", "accuracy"),
            SlipRule("one-cell", f"fp / {_ALL}"),
            SlipRule("one-cell", f"fn / {_ALL}"),
            SlipRule("odds", "(fp + fn) / (tp + tn)", "divided by the correct predictions alone"),
        ),
        undefined=_NO_CASES,
    ),
    "sensitivity": _rate("sensitivity", "tp", "fn", "precision", "specificity", "fnr"),
    "specificity": _rate("specificity", "tn", "fp", "npv", "sensitivity", "fpr"),
    "precision": _by_bayes(
        _rate("precision", "tp", "fp", "recall", "npv", "fdr"), "sensitivity", "fpr"
    ),
    "npv": _by_bayes(
        _rate("NPV", "tn", "fn", "specificity", "precision", "false_omission_rate"),
        "specificity",
        "fnr",
    ),
    "fpr": _rate(
        "false positive rate", "fp", "tn", "false_omission_rate", "fnr", "specificity",
        SlipRule("reversed-conditional", "fdr", _WRONG_TOTAL),
    )._replace(from_rates="1 - specificity"),
    "fnr": _rate(
        "false negative rate", "fn", "tp", "fdr", "fpr", "sensitivity",
        SlipRule("reversed-conditional", "false_omission_rate", _WRONG_TOTAL),
    )._replace(from_rates="1 - sensitivity"),
    "fdr": _by_bayes(
        _rate("false discovery rate", "fp", "tp", "fnr", "false_omission_rate", "precision"),
        "fpr",
        "sensitivity",
    ),
    "false_omission_rate": _by_bayes(
        _rate("false omission rate", "fn", "tn", "fpr", "fdr", "npv"), "fnr", "specificity"
    ),
    "prevalence": Metric(
        "prevalence",
        f"(tp + fn) / {_ALL}",
        (
            SlipRule("transposed", f"(tp + fp) / {_ALL}", meaning="the share predicted positive"),
            SlipRule("other-class", f"(tn + fp) / {_ALL}", meaning="the share of actual negatives"),
            SlipRule("one-cell", f"tp / {_ALL}"),
            SlipRule("odds", "(tp + fn) / (tn + fp)", "divided one class by the other"),
        ),
        undefined=_NO_CASES,
    ),
    "baseline": Metric(
        "baseline accuracy",
        f"max(tp + fn, tn + fp) / {_ALL}",
        (
            SlipRule("accuracy-instead", "accuracy", "scored the model, and not the baseline"),
            SlipRule("complement", f"min(tp + fn, tn + fp) / {_ALL}", "used the smaller class"),
            SlipRule("transposed", f"max(tp + fp, tn + fn) / {_ALL}"),
        ),
        undefined=_NO_CASES,
    ),
    "f1": Metric(
        "F1 score",
        "2 * tp / (2 * tp + fp + fn)",
        (
            SlipRule("arithmetic-mean", "(precision + recall) / 2"),
            SlipRule("lost-two", "precision * recall / (precision + recall)"),
            SlipRule("other-class", "2 * tn / (2 * tn + fp + fn)"),
            SlipRule("accuracy-instead", "accuracy"),
        ),
        via=("2 * precision * recall / (precision + recall)",),
        undefined=_ONLY_TN,
    ),
    "fbeta": Metric(
        "F-beta score",
        "(1 + beta^2) * tp / ((1 + beta^2) * tp + beta^2 * fn + fp)",
        (
            SlipRule(
                "beta", f"{_LIFT} / (precision + beta^2 * recall)",
                "put beta squared on recall, not on precision, in the denominator",
                "the score that leans the other way",
            ),
            SlipRule(
                "beta", "(1 + beta) * precision * recall / (beta * precision + recall)",
                "forgotten to square beta", "the result with beta in place of beta squared",
            ),
            SlipRule("beta", "2 * precision * recall / (precision + recall)", "left beta out",
                    "the F1 score"),
            SlipRule("arithmetic-mean", "(precision + recall) / 2"),
        ),
        via=(f"{_LIFT} / (beta^2 * precision + recall)",),
        undefined=_ONLY_TN,
    ),
    "balanced_accuracy": Metric(
        "balanced accuracy",
        "(tp / (tp + fn) + tn / (tn + fp)) / 2",
        (SlipRule("accuracy-instead", "accuracy"), SlipRule("transposed", "(precision + npv) / 2")),
        via=("(sensitivity + specificity) / 2",),
        undefined=_ONE_CLASS,
    ),
    "chance_agreement": Metric(
        "chance agreement",
        "((tp + fp) * (tp + fn) + (tn + fn) * (tn + fp)) / total^2",
        (
            SlipRule("accuracy-instead", "accuracy"),
            SlipRule("one-cell", "(tp + fp) * (tp + fn) / total^2", "left out the negative class"),
        ),
        undefined=_NO_CASES,
    ),
    "kappa": Metric(
        "Cohen's kappa",
        "2 * (tp * tn - fp * fn) / ((tp + fp) * (fp + tn) + (tp + fn) * (fn + tn))",
        (SlipRule("accuracy-instead", "accuracy"),),
        "number",
        via=("(accuracy - chance_agreement) / (1 - chance_agreement)",),
        undefined="all the cases and all the predictions are of one class",
    ),
    "mcc": Metric(
        "MCC",
        "(tp * tn - fp * fn) / sqrt((tp + fp) * (tp + fn) * (tn + fp) * (tn + fn))",
        (SlipRule("accuracy-instead", "accuracy"),),
        "number",
        undefined="a row or a column of the table is empty",
    ),
    "lr_plus": Metric(
        "LR+",
        "sensitivity / fpr",
        (
            SlipRule("odds", "tp / fp", "divided the counts instead of the rates"),
            SlipRule("complement", "sensitivity / specificity", "not taken the specificity from 1"),
            SlipRule("other-class", "specificity / (1 - sensitivity)"),
            SlipRule("transposed", "precision / (1 - npv)"),
        ),
        "number",
        via=("sensitivity / (1 - specificity)", "sensitivity / fpr"),
        undefined="there are no false positives, or no actual positives",
    ),
    "lr_minus": Metric(
        "LR−",
        "fnr / specificity",
        (
            SlipRule("odds", "fn / tn", "divided the counts instead of the rates"),
            SlipRule("complement", "sensitivity / specificity", "not taken the sensitivity from 1"),
            SlipRule("other-class", "(1 - specificity) / sensitivity"),
            SlipRule("transposed", "(1 - precision) / npv"),
        ),
        "number",
        via=("(1 - sensitivity) / specificity", "fnr / specificity"),
        undefined="there are no true negatives, or no actual positives",
    ),
}  # fmt: skip
METRICS["recall"] = METRICS["sensitivity"]._replace(title="recall")
METRICS["ppv"] = _by_bayes(
    _rate("PPV", "tp", "fp", "sensitivity", "npv", "fdr"), "sensitivity", "fpr"
)
