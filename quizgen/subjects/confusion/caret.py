"""A 2×2 table as caret's confusionMatrix() prints it, with R's own rules for numbers."""

from __future__ import annotations

import math
import sys
from collections.abc import Sequence

from quizgen.errors import QuizError
from quizgen.expressions.values import Undefined
from quizgen.subjects.confusion.printouts import Rows, r_table

MOST_CASES = 10**6
_DIGITS = 4


def report(labels: Sequence[str], counts: Rows) -> str:
    (tp, fn), (fp, tn) = counts
    total, right = tp + fn + fp + tn, tp + tn
    if total > MOST_CASES:
        raise QuizError(f"this table is too large for caret; the limit is {MOST_CASES:,} cases")
    if not all((tp + fn, tn + fp, tp + fp, tn + fn)):
        raise Undefined("a row or a column of the table is empty")
    baseline = max(tp + fn, tn + fp) / total
    chance = ((tp + fp) * (tp + fn) + (tn + fn) * (tn + fp)) / total**2
    low, high = _lower_limit(right, total), 1 - _lower_limit(total - right, total)
    p_values = [_at_least(right, total, baseline)]
    if fp + fn:
        statistic = max(abs(fp - fn) - 1, 0) ** 2 / (fp + fn)
        p_values.append(math.erfc(math.sqrt(statistic / 2)))
    beats_baseline, mcnemar, *_ = *_p_values(p_values), "NA"
    hit, clear, share = tp / (tp + fn), tn / (tn + fp), (tp + fn) / total
    rates = {
        "Sensitivity": hit,
        "Specificity": clear,
        # By Bayes' rule, as caret has them: the floats then round the same way on a tie.
        "Pos Pred Value": hit * share / (hit * share + (1 - clear) * (1 - share)),
        "Neg Pred Value": clear * (1 - share) / ((1 - hit) * share + clear * (1 - share)),
        "Prevalence": share,
        "Detection Rate": tp / total,
        "Detection Prevalence": (tp + fp) / total,
        "Balanced Accuracy": (hit + clear) / 2,
    }
    groups = (
        {
            "Accuracy": _short(right / total),
            "95% CI": f"({_short(low)}, {_short(high)})",
            "No Information Rate": _short(baseline),
            "P-Value [Acc > NIR]": beats_baseline,
        },
        {"Kappa": _short((right / total - chance) / (1 - chance))},
        {"Mcnemar's Test P-Value": mcnemar},
        dict(zip(rates, _formatted(list(rates.values())), strict=True)),
        {"'Positive' Class": labels[0]},
    )
    table = r_table(labels, ((tp, fp), (fn, tn)), "Prediction", "Reference")
    texts = ("\n".join(f"{name:>23} : {text}" for name, text in g.items()) for g in groups)
    return "\n\n".join(("Confusion Matrix and Statistics", table, *texts))


def _at_least(successes: int, trials: int, p: float) -> float:
    """The upper tail of the binomial distribution, summed from whichever end falls away."""
    if successes <= 0:
        return 1.0
    if successes <= trials * p:
        return 1 - _at_least(trials - successes + 1, trials, 1 - p)
    ways = math.lgamma(trials + 1) - math.lgamma(successes + 1)
    ways -= math.lgamma(trials - successes + 1)
    term = math.exp(ways + successes * math.log(p) + (trials - successes) * math.log1p(-p))
    tail, odds = term, p / (1 - p)
    while term > tail * 1e-10:
        term *= (trials - successes) / (successes + 1) * odds
        tail, successes = tail + term, successes + 1
    return tail


def _lower_limit(successes: int, trials: int) -> float:
    """Of the exact (Clopper-Pearson) 95% interval."""
    low, high = 0.0, successes / trials
    while high - low > 1e-9:
        middle = (low + high) / 2
        low, high = (
            (middle, high) if _at_least(successes, trials, middle) < 0.025 else (low, middle)
        )
    return low


def _short(value: float) -> str:
    """R's round(), which takes the nearer of the two candidates as floats, or else the even one."""
    scale = 10**_DIGITS
    below = math.floor(value * scale)
    nearest = min((below, below + 1), key=lambda units: (abs(units / scale - value), units % 2))
    return _formatted([nearest / scale])[0]


def _formatted(values: Sequence[float]) -> list[str]:
    """R's format(): one notation for all, the narrower, with four figures where any needs them."""
    shapes = []
    for value in values:
        digits, power = f"{abs(value):.{_DIGITS - 1}e}".split("e")
        shapes.append((len(digits.rstrip("0")) - 2, int(power)))
    places = max(0, *(after - power for after, power in shapes))
    fixed = [f"{value:.{places}f}" for value in values]
    scientific = [f"{value:.{max(shapes)[0]}e}" for value in values]
    return min(fixed, scientific, key=lambda texts: max(map(len, texts)))


def _p_values(values: Sequence[float]) -> list[str]:
    """R's format.pval()."""
    texts: dict[float, str] = {}
    for low, high in ((1e-4, math.inf), (sys.float_info.epsilon, 1e-4)):
        if group := [value for value in values if low <= value < high]:
            texts |= zip(group, _formatted(group), strict=True)
    widest = max(map(len, texts.values()), default=9)
    tiny = "< 2.2e-16" if widest >= 8 else "< 2e-16" if widest == 7 else "<2e-16"
    return [texts.get(value, tiny) for value in values]
