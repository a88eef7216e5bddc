"""The textbook arithmetic of a confusion matrix, written apart from the engine's."""

import re
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

OUTCOMES = {
    "tp": "true positive",
    "fp": "false positive",
    "fn": "false negative",
    "tn": "true negative",
}


def cell(predicted, actual):
    """The cell of a case, from whether it is predicted positive and actually positive."""
    if predicted:
        return "tp" if actual else "fp"
    return "fn" if actual else "tn"


def share(part, whole):
    """None if it is undefined."""
    return Fraction(part, whole) if whole else None


def f_score(precision, recall, beta=1):
    return (1 + beta**2) * precision * recall / (beta**2 * precision + recall)


@dataclass(frozen=True, kw_only=True)
class Counts:
    tp: Fraction
    fp: Fraction
    fn: Fraction
    tn: Fraction

    @classmethod
    def from_rates(cls, sensitivity, specificity, prevalence, total=1):
        positives, negatives = total * prevalence, total * (1 - prevalence)
        tp, tn = positives * sensitivity, negatives * specificity
        return cls(tp=tp, fp=negatives - tn, fn=positives - tp, tn=tn)

    @classmethod
    def from_cases(cls, cases):
        """Tally pairs of (predicted positive, actually positive)."""
        cells = [cell(predicted, actual) for predicted, actual in cases]
        return cls(**{name: cells.count(name) for name in OUTCOMES})

    @property
    def total(self):
        return self.tp + self.fp + self.fn + self.tn

    @property
    def correct(self):
        return self.tp + self.tn

    @property
    def wrong(self):
        return self.fp + self.fn

    def metric(self, name):
        return METRICS[name](self)

    def named_in(self, text):
        """The value of the one metric or cell that the text names."""
        return self.metric(metric_named(text))

    def with_more_positives(self, tp, fp):
        """The counts after so many cases of each class change to a positive prediction."""
        return Counts(tp=self.tp + tp, fp=self.fp + fp, fn=self.fn - tp, tn=self.tn - fp)


@dataclass(frozen=True)
class Matrix:
    """A table of any number of classes. `cells` is keyed by (actual, predicted)."""

    labels: tuple[str, ...]
    cells: dict[tuple[str, str], Fraction]

    @property
    def accuracy(self):
        correct = sum(self.cells[label, label] for label in self.labels)
        return Fraction(correct, sum(self.cells.values()))

    def against_rest(self, positive):
        assert positive in self.labels
        totals = dict.fromkeys(OUTCOMES, 0)
        for (actual, predicted), count in self.cells.items():
            totals[cell(predicted == positive, actual == positive)] += count
        return Counts(**totals)


def kappa(c):
    agreeing = (c.tp + c.fp) * (c.tp + c.fn) + (c.tn + c.fn) * (c.tn + c.fp)
    chance = Fraction(agreeing, c.total**2)
    return (c.metric("accuracy") - chance) / (1 - chance)


def mcc(c):
    margins = (c.tp + c.fp) * (c.tp + c.fn) * (c.tn + c.fp) * (c.tn + c.fn)
    return (c.tp * c.tn - c.fp * c.fn) / Fraction(Decimal(int(margins)).sqrt())


METRICS = {
    "true positives": lambda c: c.tp,
    "false positives": lambda c: c.fp,
    "false negatives": lambda c: c.fn,
    "true negatives": lambda c: c.tn,
    "accuracy": lambda c: share(c.correct, c.total),
    "error rate": lambda c: share(c.wrong, c.total),
    "prevalence": lambda c: share(c.tp + c.fn, c.total),
    "recall": lambda c: share(c.tp, c.tp + c.fn),
    "specificity": lambda c: share(c.tn, c.tn + c.fp),
    "precision": lambda c: share(c.tp, c.tp + c.fp),
    "negative predictive value": lambda c: share(c.tn, c.tn + c.fn),
    "false positive rate": lambda c: share(c.fp, c.fp + c.tn),
    "false negative rate": lambda c: share(c.fn, c.fn + c.tp),
    "false discovery rate": lambda c: share(c.fp, c.fp + c.tp),
    "f1 score": lambda c: share(2 * c.tp, 2 * c.tp + c.fp + c.fn),
    "balanced accuracy": lambda c: (c.metric("recall") + c.metric("specificity")) / 2,
    "positive likelihood ratio": lambda c: c.metric("recall") / c.metric("false positive rate"),
    "negative likelihood ratio": lambda c: (1 - c.metric("recall")) / c.metric("specificity"),
    "kappa": kappa,
    "mcc": mcc,
}
SYNONYMS = {
    "sensitivity": "recall",
    "true positive rate": "recall",
    "true negative rate": "specificity",
    "positive predictive value": "precision",
    "pos pred value": "precision",
    "neg pred value": "negative predictive value",
    "misclassification rate": "error rate",
    "1 − specificity": "false positive rate",
    "likelihood ratio of a positive result": "positive likelihood ratio",
    "likelihood ratio of a negative result": "negative likelihood ratio",
}
METRIC_NAME = re.compile("|".join(sorted([*METRICS, *SYNONYMS], key=len, reverse=True)))

# No two metrics agree on this table, so two that do are one metric under two names.
SAMPLE = Counts(tp=53, fp=7, fn=19, tn=101)


def metric_named(text):
    names = {SYNONYMS.get(name, name) for name in METRIC_NAME.findall(text.lower())}
    assert len(names) == 1, f"{text!r} should name one metric"
    return names.pop()


def outcome_named(text):
    """The one cell whose name is in the text."""
    [name] = [name for name, title in OUTCOMES.items() if title in text.lower()]
    return name
