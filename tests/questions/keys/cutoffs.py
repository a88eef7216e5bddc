"""The keys of the cutoffs topic."""

import re
from fractions import Fraction
from itertools import pairwise, product

from tests.questions.keys.answers import derives, direction, only_best
from tests.questions.keys.counts import OUTCOMES, SAMPLE, Counts, cell, metric_named
from tests.questions.keys.page import look_up, number, numbers_in

ACROSS, UP = "False positive rate", "True positive rate"


def assert_high_scores_are_positive(page):
    assert re.search(r"positive(?: class\))? when \w+ score is at least", page.text)


def assert_one_set_of_scores(counts_by_cutoff):
    """The classes keep their sizes, and the lower cutoff flags no fewer of either."""
    low, high = (counts_by_cutoff[cutoff] for cutoff in sorted(counts_by_cutoff))
    assert low.tp >= high.tp and low.fp >= high.fp
    assert low == high.with_more_positives(low.tp - high.tp, low.fp - high.fp)


@derives("cutoff-comparison")
def cutoff_comparison(page):
    assert_high_scores_are_positive(page)
    counts = page.titled_counts("Cutoff")
    assert_one_set_of_scores(counts)
    *rates, move = page.questions
    answers = [counts[numbers_in(question)[0]].named_in(question) for question in rates]
    before, after = (counts[cutoff].named_in(move) for cutoff in numbers_in(move))
    return [*answers, f"It {direction(before, after)}"]


@derives("which-cutoff-is-lower")
def which_cutoff_is_lower(page):
    assert_high_scores_are_positive(page)
    cutoffs = page.numbers(r"cutoff of # and the other at #")
    assert numbers_in(page.question) == [min(cutoffs)]
    flagged = {n: counts.tp + counts.fp for n, counts in page.titled_counts("Table").items()}
    return [f"Table {only_best(flagged)}, as it has more positive predictions"]


@derives("precision-and-recall-at-two-cutoffs")
def metrics_at_two_cutoffs(page):
    assert_high_scores_are_positive(page)
    counts = {number(cutoff): row for cutoff, row in page.tabulated_counts("Cutoff").items()}
    assert_one_set_of_scores(counts)
    before, after = (counts[cutoff] for cutoff in page.numbers("moves from # to #"))
    return [f"It {direction(before.named_in(q), after.named_in(q))}" for q in page.questions]


def cases_gained(page):
    """1 if the move of the cutoff makes a case positive, and -1 if it makes one negative."""
    assert_high_scores_are_positive(page)
    return look_up({"is lowered": 1, "is raised": -1}, page.text)


@derives("what-moves")
def what_moves(page):
    after = SAMPLE.with_more_positives(cases_gained(page), cases_gained(page))
    sensitivity = direction(SAMPLE.metric("recall"), after.metric("recall"))
    specificity = direction(SAMPLE.metric("specificity"), after.metric("specificity"))
    return [f"Sensitivity {sensitivity} and specificity {specificity}"]


@derives("what-cannot-happen")
def what_cannot_happen(page):
    gained = cases_gained(page)
    moves = [SAMPLE.with_more_positives(gained, 0), SAMPLE.with_more_positives(0, gained)]
    ruled_out = look_up({"cannot fall": "falls", "cannot rise": "rises"}, page.question)

    def cannot(option):
        before = SAMPLE.named_in(option)
        return all(direction(before, after.named_in(option)) != ruled_out for after in moves)

    return [page.options_where(cannot)]


@derives("which-way-to-move")
def which_way_to_move(page):
    assert "costlier mistake rarer" in page.question
    assert_high_scores_are_positive(page)
    moves = {
        "fn": "Lower it, and accept more false positives",
        "fp": "Raise it, and accept more false negatives",
    }
    return [moves[page.costlier_mistake]]


@derives("matrix-from-scores")
def matrix_from_scores(page):
    cutoff = page.number("at least #")
    cases = [(number(r["Score"]) >= cutoff, r["Actual"] == page.positive) for r in page.table()]
    return page.fill(Counts.from_cases(cases))


class Curves:
    """A figure of two overlapping curves, with the side on which the test is positive."""

    def __init__(self, page):
        self.features = {row["Feature"]: row["Marker level"] for row in page.figure()}
        side = page.find(r"positive when the level is at or (\w+)")
        self.sign = {"above": 1, "below": -1}[side]

    def ends(self, feature):
        return numbers_in(self.features[feature])[:2]

    def is_positive(self, level, cutoff):
        return self.sign * (level - number(self.features[cutoff])) >= 0

    def positive_share(self, curve, cutoff):
        """The share of a curve's width, which rises and falls with its area, that is positive."""
        low, high = self.ends(f'Curve "{curve}"')
        above = (high - number(self.features[f"Cutoff {cutoff}"])) / (high - low)
        above = min(max(above, 0), 1)
        return above if self.sign > 0 else 1 - above

    def counts(self, cutoff):
        tp, fp = self.positive_share("Disease", cutoff), self.positive_share("No disease", cutoff)
        return Counts(tp=tp, fp=fp, fn=1 - tp, tn=1 - fp)


@derives("shaded-region")
def shaded_region(page):
    curves = Curves(page)
    region = "Shaded " + page.find(r"does region (\w)")
    predicted = curves.is_positive(sum(curves.ends(region)) / 2, "Cutoff")
    actual = look_up({'"Disease"': True, '"No disease"': False}, curves.features[region])
    return [OUTCOMES[cell(predicted, actual)] + "s"]


@derives("cutoff-on-curves")
def cutoff_on_curves(page):
    curves = Curves(page)
    perfect, other = page.find(r"gives a (\w+) of 100%, with the highest (\w+)")
    counts = {cutoff: curves.counts(cutoff) for cutoff in page.options[0]}
    allowed = [cutoff for cutoff in counts if counts[cutoff].named_in(perfect) == 1]
    return [only_best({cutoff: counts[cutoff].named_in(other) for cutoff in allowed})]


@derives("moving-cutoff-on-curves")
def moving_cutoff_on_curves(page):
    before, after = map(Curves(page).counts, page.find(r"moved from (\w) to (\w)"))
    words = {"rises": "more", "falls": "fewer"}
    fp, fn = words[direction(before.fp, after.fp)], words[direction(before.fn, after.fn)]
    return [f"{fp} false positives, and {fn} false negatives"]


def roc_axis(question):
    return look_up({"horizontal": "false positive rate", "vertical": "recall"}, question)


def roc_points(page):
    rows = [row for row in page.figure() if row["Place"].startswith("Point")]
    return {row["Place"]: (number(row[ACROSS]), number(row[UP])) for row in rows}


@derives("roc-axes")
def roc_axes(page):
    return [page.options_where(lambda option: metric_named(option) == roc_axis(page.question))]


@derives("roc-coordinates")
def roc_coordinates(page):
    return [page.counts().metric(roc_axis(question)) for question in page.questions]


@derives("place-on-roc")
def place_on_roc(page):
    counts, points = page.counts(), roc_points(page)

    def is_the_point(option):
        across, up = points[option]
        errors = across - counts.named_in(ACROSS), up - counts.named_in(UP)
        return max(map(abs, errors)) <= Fraction(1, 200)

    return [page.options_where(is_the_point)]


@derives("cutoffs-on-roc")
def cutoffs_on_roc(page):
    assert_high_scores_are_positive(page)
    scores = {
        "cutoff highest": lambda across, up: -(across + up),
        "cutoff lowest": lambda across, up: across + up,
        "specificity highest": lambda across, up: 1 - across,
        "fewest false negatives": lambda across, up: up,
    }
    score = look_up(scores, page.question)
    return [only_best({name: score(*point) for name, point in roc_points(page).items()})]


@derives("rank-roc-curves")
def rank_roc_curves(page):
    rows = page.figure()
    areas = {}
    for name in "PQR":
        points = [(number(row[ACROSS]), number(row[f"Height of {name}"])) for row in rows]
        strips = pairwise([(0, 0), *points, (1, 1)])
        areas[name] = sum((x2 - x1) * (y1 + y2) / 2 for (x1, y1), (x2, y2) in strips)
    assert len(set(areas.values())) == len(areas)
    assert "from the largest" in page.question
    return [", ".join(sorted(areas, key=areas.get, reverse=True))]


def auc(positives, negatives):
    pairs = list(product(positives, negatives))
    wins = sum(positive > negative for positive, negative in pairs)
    ties = sum(positive == negative for positive, negative in pairs)
    return (wins + Fraction(ties, 2)) / len(pairs)


@derives("auc-of-extremes")
def auc_of_extremes(page):
    assert "higher score is meant to point to the positive" in page.text
    scores = {
        "a higher score than every negative": ([3, 4], [1, 2]),
        "a lower score than every negative": ([1, 2], [3, 4]),
        "at random": ([1, 2, 3], [1, 2, 3]),
        "the very same score": ([1, 1], [1, 1]),
    }
    return [auc(*look_up(scores, page.text))]


@derives("auc-from-scores")
def auc_from_scores(page):
    assert "higher score points to the positive" in page.text
    scores = {"Positive": [], "Negative": []}
    for row in page.table():
        scores[row["Actual"]].append(number(row["Score"]))
    return [auc(scores["Positive"], scores["Negative"])]
