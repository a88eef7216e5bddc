"""The two-class metrics. One definition gives a metric's value, formula, working and slips."""

from quizgen.subjects.confusion.definitions import (
    ALL,
    Metric,
    SlipRule,
    by_bayes,
    cell_count,
    count,
    in_its_own_words,
    margin,
    rate,
    with_opposite,
)

_NO_CASES = "there are no cases"
_ONLY_TN = "no case is actually positive or predicted positive"
_ONE_CLASS = "one of the classes has no cases"
# Accuracy is learnt before these have names.
_SHARES_RIGHT = {
    "precision": "the share of the positive predictions that are right",
    "recall": "the share of the actual positives that are found",
    "npv": "the share of the negative predictions that are right",
    "specificity": "the share of the actual negatives that are predicted negative",
}
_LINES = tuple(
    SlipRule("wrong-cells", line)
    for line in ("predicted_positives", "actual_positives", "predicted_negatives", "total")
)
_ONE_GROUP = tuple(SlipRule("wrong-cells", name, meaning=it) for name, it in _SHARES_RIGHT.items())
_ONE_RATE = SlipRule("one-rate", "precision"), SlipRule("one-rate", "recall")
_LIFT = "(1 + beta^2) * precision * recall"
_WRONG_TOTAL = "divided by the cases with that prediction, not by those of that actual class"

METRICS = {
    "tp": cell_count("tp", "other-class", "tn"),
    "fp": cell_count("fp", "transposed", "fn"),
    "fn": cell_count("fn", "transposed", "fp"),
    "tn": cell_count("tn", "other-class", "tp"),
    "total": count("cases", "tp + fp + fn + tn"),
    "actual_positives": margin(
        "actual positives", "tp", "fn", "predicted_positives", "actual_negatives"
    ),
    "actual_negatives": margin(
        "actual negatives", "tn", "fp", "predicted_negatives", "actual_positives"
    ),
    "predicted_positives": margin(
        "predicted positives", "tp", "fp", "actual_positives", "predicted_negatives"
    ),
    "predicted_negatives": margin(
        "predicted negatives", "tn", "fn", "actual_negatives", "predicted_positives"
    ),
    "correct": count(
        "correct predictions",
        "tp + tn",
        SlipRule("one-cell", "tp"),
        SlipRule("one-cell", "tn"),
        SlipRule("complement", "wrong", "counted the mistakes instead"),
        *_LINES,
    ),
    "wrong": count(
        "wrong predictions",
        "fp + fn",
        SlipRule("one-cell", "fp"),
        SlipRule("one-cell", "fn"),
        SlipRule("complement", "correct", "counted the correct predictions instead"),
        *_LINES,
    ),
    "accuracy": Metric(
        "accuracy",
        f"(tp + tn) / {ALL}",
        (
            SlipRule("complement", "error_rate"),
            SlipRule("one-cell", f"tp / {ALL}"),
            SlipRule("one-cell", f"tn / {ALL}"),
            SlipRule(
                "arithmetic-mean", "balanced_accuracy", "averaged the two classes' rates",
                "the accuracy if both classes were equally large",
            ),
            *_ONE_GROUP[:2],
        ),
        undefined=_NO_CASES,
        story_slips=_ONE_GROUP[2:],
        top="correct",
    ),
    "error_rate": Metric(
        "error rate",
        f"(fp + fn) / {ALL}",
        (
            SlipRule("complement", "accuracy"),
            SlipRule("one-cell", f"fp / {ALL}"),
            SlipRule("one-cell", f"fn / {ALL}"),
            SlipRule("odds", "(fp + fn) / (tp + tn)", "divided by the correct predictions alone"),
        ),
        undefined=_NO_CASES,
        top="wrong",
    ),
    "sensitivity": with_opposite(
        rate("sensitivity", "tp", "fn", "precision", "specificity", "fnr"), "npv"
    ),
    "specificity": with_opposite(
        rate("specificity", "tn", "fp", "npv", "sensitivity", "fpr"), "ppv"
    ),
    "precision": by_bayes(
        in_its_own_words(
            rate("precision", "tp", "fp", "recall", "npv", "fdr"),
            "the share of the positive predictions that are wrong",
            _SHARES_RIGHT["recall"],  # Precision is learnt first.
        ),
        "recall",
        "fpr",
    ),
    "npv": by_bayes(
        rate("NPV", "tn", "fn", "specificity", "ppv", "false_omission_rate"),
        "specificity",
        "fnr",
    ),
    "fpr": rate(
        "false positive rate", "fp", "tn", "false_omission_rate", "fnr", "specificity",
        SlipRule("reversed-conditional", "fdr", _WRONG_TOTAL),
    )._replace(from_rates="1 - specificity"),
    "fnr": rate(
        "false negative rate", "fn", "tp", "fdr", "fpr", "sensitivity",
        SlipRule("reversed-conditional", "false_omission_rate", _WRONG_TOTAL),
    )._replace(from_rates="1 - sensitivity"),
    "fdr": by_bayes(
        rate("false discovery rate", "fp", "tp", "fnr", "false_omission_rate", "precision"),
        "fpr",
        "sensitivity",
    ),
    "false_omission_rate": by_bayes(
        rate("false omission rate", "fn", "tn", "fpr", "fdr", "npv"), "fnr", "specificity"
    ),
    "prevalence": Metric(
        "prevalence",
        f"(tp + fn) / {ALL}",
        (
            SlipRule("transposed", f"(tp + fp) / {ALL}", meaning="the share predicted positive"),
            SlipRule("other-class", f"(tn + fp) / {ALL}", meaning="the share of actual negatives"),
            SlipRule("one-cell", f"tp / {ALL}"),
            SlipRule("odds", "(tp + fn) / (tn + fp)", "divided one class by the other"),
        ),
        undefined=_NO_CASES,
        top="actual_positives",
    ),
    "baseline": Metric(
        "baseline accuracy",
        f"max(tp + fn, tn + fp) / {ALL}",
        (
            SlipRule("accuracy-instead", "accuracy", "scored the model, and not the baseline"),
            SlipRule("complement", f"min(tp + fn, tn + fp) / {ALL}", "used the smaller class"),
            SlipRule("transposed", f"max(tp + fp, tn + fn) / {ALL}"),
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
            *_ONE_RATE,
        ),
        via=("2 * precision * recall / (precision + recall)",),
        story_slips=(
            SlipRule("not-divided", "2 * precision * recall"),
            SlipRule("not-divided", "precision * recall"),
        ),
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
            *_ONE_RATE,
        ),
        via=(f"{_LIFT} / (beta^2 * precision + recall)",),
        undefined=_ONLY_TN,
    ),
    "balanced_accuracy": Metric(
        "balanced accuracy",
        "(tp / (tp + fn) + tn / (tn + fp)) / 2",
        (SlipRule("accuracy-instead", "accuracy"), SlipRule("transposed", "(ppv + npv) / 2")),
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
            SlipRule("complement", "sensitivity / specificity", "forgotten to subtract from 1"),
            SlipRule("other-class", "specificity / (1 - sensitivity)"),
            SlipRule("transposed", "ppv / (1 - npv)"),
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
            SlipRule("complement", "sensitivity / specificity", "forgotten to subtract from 1"),
            SlipRule("other-class", "(1 - specificity) / sensitivity"),
            SlipRule("transposed", "(1 - ppv) / npv"),
        ),
        "number",
        via=("(1 - sensitivity) / specificity", "fnr / specificity"),
        undefined="there are no true negatives, or no actual positives",
    ),
}  # fmt: skip
METRICS["recall"] = in_its_own_words(
    rate("recall", "tp", "fn", "precision", "specificity", "fnr"),
    "the share of the actual positives that are missed",
)
METRICS["ppv"] = by_bayes(
    rate("PPV", "tp", "fp", "sensitivity", "npv", "fdr"), "sensitivity", "fpr"
)
CLINICAL_SENSITIVITY = with_opposite(
    rate("sensitivity", "tp", "fn", "ppv", "specificity", "fnr"), "npv"
)
