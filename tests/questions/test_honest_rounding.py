"""A student who keeps three figures or more in each step loses no mark in the statistics bank.

For a longer search, set KEY_SEEDS to the number of variants to draw of each template.
"""

import os
from decimal import ROUND_HALF_UP, Decimal
from string import ascii_uppercase

import pytest

import quizgen
from tests.banks import BANK, draw
from tests.questions.keys.page import Page
from tests.questions.students import WORKINGS

SEEDS = range(int(os.environ.get("KEY_SEEDS", "12")))
# Each step of these is a whole number, or has three figures at most, or is the answer itself.
NOTHING_TO_ROUND = """
    either-or-neither conditional-from-two-way-table conditional-from-data-file panel-by-lot
    chance-of-a-sample-mean distribution-from-bars chance-from-histogram
    chance-from-boxplot conditional-from-scatter shaded-normal-area sample-size-and-standard-error
    read-anova-output quartiles-and-an-outlier change-of-units read-a-histogram
    predict-and-extrapolate residual-of-a-point regression-from-a-file errors-of-a-forecast
    smooth-a-word-count five-neighbours neighbours-predict-a-number count-the-fits
    choose-by-cross-validation bias-and-variance-by-hand
"""


def to_places(places, value):
    return Decimal(f"{value:.12g}").quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP)


def keeping(figures):
    """A whole number is copied in full."""

    def noted(step):
        exact = Decimal(f"{step:.12g}")
        return float(to_places(figures - 1 - exact.adjusted(), step)) if exact % 1 else step

    return noted


def reply(result, slot, options):
    if result is None:
        return slot.key
    if isinstance(result, str):
        return ascii_uppercase[[option.startswith(result) for option in options].index(True)]
    return f"{to_places(len(slot.key.partition('.')[2]), result):f}"


def replies(item, figures):
    page = Page(item)
    results = WORKINGS[item.id](page, keeping(figures))
    return [reply(*each) for each in zip(results, item.slots(), page.options, strict=True)]


@pytest.mark.parametrize("template_id", WORKINGS)
def test_three_figures_in_each_step_earn_full_marks(template_id):
    for seed in SEEDS:
        item = draw(template_id, seed)
        for figures in (3, 4, 5):
            given = replies(item, figures)
            assert quizgen.mark(item, given).earned == item.marks, (seed, figures, given, item.key)


def test_every_calculation_with_steps_has_a_working():
    topics = "probability", "inference", "regression", "learning"
    items = (draw(name, 1) for name in BANK if BANK[name].topic in topics)
    calculations = {item.id for item in items if any(b.kind == "number" for b in item.blanks)}
    assert calculations - set(WORKINGS) == set(NOTHING_TO_ROUND.split())
