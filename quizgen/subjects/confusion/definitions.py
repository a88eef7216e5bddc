"""What defines a metric, and the families that share a pattern of slips."""

from __future__ import annotations

import re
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
    `story_slips` apply whenever no table is printed. `top` is the count that a proportion divides.
    """

    title: str
    formula: str
    slips: tuple[SlipRule, ...] = ()
    form: Form = "proportion"
    via: tuple[str, ...] = ()
    undefined: str = "its formula divides by 0"
    from_rates: str = ""
    rate_slips: tuple[SlipRule, ...] = ()
    story_slips: tuple[SlipRule, ...] = ()
    top: str = ""


ALL = "(tp + fp + fn + tn)"
_CELL_TITLES = {
    "tp": "true positives",
    "fp": "false positives",
    "fn": "false negatives",
    "tn": "true negatives",
}
_REST = {
    "sensitivity": "fnr",
    "recall": "fnr",
    "fnr": "sensitivity",
    "specificity": "fpr",
    "fpr": "specificity",
}
_GROUPS = {
    frozenset(("tp", "fn")): "are actually positive",
    frozenset(("tn", "fp")): "are actually negative",
    frozenset(("tp", "fp")): "are predicted positive",
    frozenset(("tn", "fn")): "are predicted negative",
}


def rate(
    title: str, cell: str, other: str, transposed: str, other_class: str, rest: str, *more: SlipRule
) -> Metric:
    """A cell as a share of its row or its column."""
    slips = (
        SlipRule("transposed", transposed),
        SlipRule("other-class", other_class),
        SlipRule("accuracy-instead", "accuracy"),
        SlipRule("complement", rest),
        *more,
        SlipRule("grand-total", f"{cell} / {ALL}"),
        SlipRule("odds", f"{cell} / {other}"),
    )
    cells = frozenset((cell, other))
    group = f"the share of all the cases that {_GROUPS[cells]}"
    return Metric(
        title,
        f"{cell} / ({cell} + {other})",
        slips,
        undefined=f"no case {_GROUPS[cells].replace('are', 'is')}",
        story_slips=(SlipRule("wrong-cells", f"({cell} + {other}) / {ALL}", meaning=group),),
        top=cell,
    )


def in_its_own_words(metric: Metric, rest: str, transposed: str = "") -> Metric:
    """Those who say precision and recall may have no names for the other rates."""
    other_class = f"the {metric.title} of the negative class"
    meanings = {"other-class": other_class, "complement": rest, "transposed": transposed}
    rules = (r._replace(meaning=meanings.get(r.name, r.meaning)) for r in metric.slips)
    return metric._replace(slips=tuple(rules))


def with_opposite(metric: Metric, opposite: str) -> Metric:
    """`opposite` is of the other class and of the other axis."""
    return metric._replace(story_slips=(SlipRule("other-metric", opposite), *metric.story_slips))


def by_bayes(metric: Metric, reverse: str, rival: str) -> Metric:
    """A share of those with one test result, which stated rates give only with the prevalence."""
    halves = "the result if both classes were equally common"
    cell, other = re.findall("[tf][pn]", metric.formula)[1:]
    prior = "prevalence" if cell in ("tp", "fn") else "1 - prevalence"
    top = f"{_REST[rival]} * ({prior})"
    exchanged = f"{top} / ({top} + {_REST[reverse]} * (1 - ({prior})))"
    joint = f"the share of all the cases that are {_CELL_TITLES[cell]}"
    group = f"the share of all the cases that {_GROUPS[frozenset((cell, other))]}"
    return metric._replace(
        rate_slips=(
            SlipRule("reversed-conditional", reverse),
            SlipRule("base-rate", f"{reverse} / ({reverse} + {rival})", meaning=halves),
            SlipRule("result-ignored", prior, meaning="the chance before the result is known"),
            SlipRule("grand-total", cell, meaning=joint),
            SlipRule("other-rate", _REST[rival]),
            SlipRule("rates-exchanged", exchanged, meaning="the result with the rates exchanged"),
            SlipRule("other-rate", rival),
            SlipRule("other-rate", _REST[reverse]),
            SlipRule("other-rate", f"{cell} + {other}", meaning=group),
            SlipRule("odds", f"{cell} / {other}"),
        )
    )


def cell_count(cell: str, slip: str, opposite: str) -> Metric:
    others = (SlipRule("other-outcome", each) for each in CELLS if each not in (cell, opposite))
    return count(_CELL_TITLES[cell], cell, SlipRule(slip, opposite), *others)


def count(title: str, formula: str, *slips: SlipRule) -> Metric:
    return Metric(title, formula, slips, "count")


def margin(title: str, cell: str, other: str, transposed: str, other_class: str) -> Metric:
    return count(
        title,
        f"{cell} + {other}",
        SlipRule("transposed", transposed),
        SlipRule("one-cell", cell),
        SlipRule("one-cell", other),
        SlipRule("other-class", other_class),
        SlipRule("wrong-cells", "correct"),
    )
