"""The slips that students make in statistics."""

from quizgen.expressions.values import Slip
from quizgen.items.decimals import Number
from quizgen.subjects.subject import SlipKind

_BY_LESSON = {
    "mean-and-spread": {
        "divided-by-n": SlipKind("n for n − 1", "divided by n instead of n − 1"),
        "divided-by-n-less-1": SlipKind("n − 1 for n", "divided by n − 1 instead of n"),
        "root-left-out": SlipKind("square root left out", "left out the square root", True),
        "root-taken": SlipKind("square root not wanted", "taken a square root as well", True),
        "not-averaged": SlipKind("sum for a mean", "left out the division"),
        "variance-for-sd": SlipKind(
            "variance for deviation", "used a variance in place of a standard deviation"
        ),
    },
    "quartiles": {
        "not-sorted": SlipKind("values not put in order", "not put the values in order first"),
        "other-quantile-rule": SlipKind("another rule for quantiles", "used another book's rule"),
        "other-end": SlipKind("counted from the top", "counted from the largest value"),
    },
    "normal-curve": {
        "other-tail": SlipKind("the other tail", "taken the other tail", True),
    },
    "sampling-error": {
        "no-root-n": SlipKind("no root of n", "left out the square root of n"),
        "n-for-root-n": SlipKind("n for its root", "divided by n instead of its square root"),
    },
    "confidence-intervals": {
        "no-critical-value": SlipKind("critical value left out", "left out the critical value"),
        "one-tail": SlipKind("one tail for two", "used one tail instead of two", True),
        "other-bound": SlipKind("the other bound", "exchanged the two bounds"),
        "margin-or-width": SlipKind("margin and width mixed up", "mixed up margin and width", True),
    },
    "p-values": {
        "sample-share": SlipKind(
            "sample proportion in a test", "used the sample's proportion there"
        ),
        "two-tails": SlipKind("two tails for one", "used two tails instead of one", True),
        "reversed-difference": SlipKind(
            "difference reversed", "subtracted the other way round", True
        ),
    },
    "t-tests": {
        "wrong-df": SlipKind("wrong degrees of freedom", "miscounted the degrees of freedom"),
        "z-for-t": SlipKind("z for t", "used the normal table instead of the t table"),
    },
    "two-samples": {
        "added-errors": SlipKind(
            "errors added", "added the standard errors instead of their squares"
        ),
        "unpaired": SlipKind("pairs ignored", "treated the pairs as two separate samples"),
        "pooling": SlipKind("pooled and unpooled mixed up", "used the other two-sample formula"),
    },
    "chi-square": {
        "wrong-divisor": SlipKind("wrong divisor", "divided by the wrong quantity"),
        "even-split": SlipKind("split evenly", "shared the cases out evenly"),
    },
    "anova": {
        "sums-for-means": SlipKind("sums of squares for means", "left out the degrees of freedom"),
        "ratio-inverted": SlipKind("ratio upside down", "divided the wrong way round"),
        "sizes-left-out": SlipKind("group sizes left out", "left out the sizes of the groups"),
    },
    "correlation": {
        "r-squared-for-r": SlipKind("r² for r", "squared the correlation", True),
        "slope-for-r": SlipKind("slope for correlation", "divided by the spread of x alone"),
        "covariance": SlipKind("covariance instead", "stopped at the covariance"),
        "sign-lost": SlipKind("minus sign lost", "lost a minus sign", True),
    },
    "fitted-line": {
        "x-and-y-exchanged": SlipKind("x and y exchanged", "exchanged x and y"),
        "r-for-slope": SlipKind("correlation for slope", "found the correlation instead"),
        "other-coefficient": SlipKind(
            "slope and intercept mixed up", "mixed up the two coefficients"
        ),
        "added-for-intercept": SlipKind("added for the intercept", "added instead of subtracting"),
        "intercept-left-out": SlipKind("intercept left out", "left out the intercept"),
    },
    "residuals": {
        "r-for-r-squared": SlipKind("r for r²", "not squared the correlation", True),
        "unexplained": SlipKind("the share not explained", "not taken it from 1", True),
        "residual-reversed": SlipKind("residual reversed", "subtracted the wrong way round", True),
        "prediction-for-residual": SlipKind("prediction for residual", "stopped at the prediction"),
    },
    "testing-a-slope": {
        "error-over-slope": SlipKind("t upside down", "divided the wrong way round"),
        "root-n-for-spread": SlipKind("√n for the spread of x", "divided as for a mean"),
        "other-sum": SlipKind("another sum of squares", "taken the wrong sum of squares"),
    },
    "losses": {
        "other-loss": SlipKind("another loss", "mixed up squared and absolute errors"),
        "signs-kept": SlipKind("errors left to cancel", "let positive and negative errors cancel"),
        "root-too-soon": SlipKind("root before dividing", "taken the root before dividing by n"),
        "spread-of-predictions": SlipKind(
            "spread of the predictions", "exchanged the actual and the predicted values"
        ),
    },
    "decision-trees": {
        "natural-log": SlipKind("natural logs for bits", "used ln instead of logs to base 2"),
        "log-base-10": SlipKind(
            "logs to base 10 for bits", "used logs to base 10 instead of base 2"
        ),
        "negative-entropy": SlipKind("negative entropy", "lost a minus sign", True),
        "other-impurity": SlipKind("the other impurity", "mixed up entropy and the Gini impurity"),
        "purity": SlipKind("purity for impurity", "not taken the sum from 1", True),
        "unweighted": SlipKind("branches not weighted", "not weighted the branches by their sizes"),
        "remainder": SlipKind("what is left, for the gain", "not taken it from the value before"),
        "no-split": SlipKind("the split left out", "stopped before the split"),
    },
}

SLIPS = {
    name: kind._replace(lesson=lesson)
    for lesson, kinds in _BY_LESSON.items()
    for name, kind in kinds.items()
}


def slip(name: str, value: Number, meaning: str) -> Slip:
    """A slip with its usual cause."""
    return Slip(name, value, meaning, SLIPS[name].cause)
