"""Every number that the bank's feedback and working name, against the printed question."""

import re
from fractions import Fraction
from itertools import permutations

import pytest

from quizgen.items import plain
from tests.banks import BANK, draw
from tests.questions.keys.counts import METRICS, SYNONYMS, Counts, f_score, share
from tests.questions.keys.page import NUMBER, Page, number, numbers_in

SEEDS = range(9080, 9090)
CLAIM = re.compile(rf"({NUMBER}) is (?:(\d+)/(\d+),? ?)?([^:]*?)(?::.*|\.)")
SUM = re.compile(
    rf"(?<![\d/.×(^+−] )(?<![\d/.(^])({NUMBER}(?: [+−×] {NUMBER})+) = ({NUMBER})(?![\d/]| [+−×/])"
)
MEANINGS = METRICS | {
    "npv": METRICS["negative predictive value"],
    "ppv": METRICS["precision"],
    "false omission rate": lambda c: share(c.fn, c.fn + c.tn),
    "actual positives": lambda c: c.tp + c.fn,
    "actual negatives": lambda c: c.tn + c.fp,
    "predicted positives": lambda c: c.tp + c.fp,
    "predicted negatives": lambda c: c.tn + c.fn,
    "correct predictions": lambda c: c.correct,
    "wrong predictions": lambda c: c.wrong,
    "recall of the negative class": lambda c: share(c.tn, c.tn + c.fp),
    "precision of the negative class": lambda c: share(c.tn, c.tn + c.fn),
    "share of the positive predictions that are right": lambda c: share(c.tp, c.tp + c.fp),
    "share of the positive predictions that are wrong": lambda c: share(c.fp, c.tp + c.fp),
    "share of the negative predictions that are right": lambda c: share(c.tn, c.tn + c.fn),
    "share of the actual positives that are found": lambda c: share(c.tp, c.tp + c.fn),
    "share of the actual positives that are missed": lambda c: share(c.fn, c.tp + c.fn),
    "share of the actual negatives that are predicted negative": lambda c: share(c.tn, c.tn + c.fp),
    "share of all the cases that are true positives": lambda c: share(c.tp, c.total),
    "share of all the cases that are true negatives": lambda c: share(c.tn, c.total),
    "share of all the cases that are predicted positive": lambda c: share(c.tp + c.fp, c.total),
    "share of all the cases that are predicted negative": lambda c: share(c.tn + c.fn, c.total),
    "share of all the cases that are actually positive": lambda c: share(c.tp + c.fn, c.total),
    "cases": lambda c: c.total,
    "share predicted positive": lambda c: share(c.tp + c.fp, c.total),
    "share of actual negatives": lambda c: share(c.tn + c.fp, c.total),
    "(precision + recall) / 2": lambda c: (c.metric("precision") + c.metric("recall")) / 2,
    "precision × recall / (precision + recall)": lambda c: (
        f_score(c.metric("precision"), c.metric("recall")) / 2
    ),
}


def drawn(id):
    return [draw(id, seed) for seed in SEEDS]


def feedback_in(item):
    for blank in item.blanks:
        for each in (*getattr(blank, "table", ()), *getattr(blank, "options", ())):
            if each.feedback:
                yield plain.inlines(each.feedback)


def is_rounded(text, value):
    places = len(text.removesuffix("%").partition(".")[2]) + 2 * text.endswith("%")
    return abs(number(text) - value) <= Fraction(1, 2 * 10**places)


def values_of(name, page):
    """What the named metric is in each printed table, or None if that is not worked out here."""
    name, _, label = name.removesuffix('" against the rest').partition(' for "')
    name = name.removeprefix("the ").removeprefix("number of ").lower()
    meaning = MEANINGS.get(SYNONYMS.get(name, name))
    tables = page.matrices()
    if tables and len(tables[0].labels) > 2 and not label:
        whole = {"accuracy": tables[0].accuracy, "error rate": 1 - tables[0].accuracy}
        value = whole.get(name.removesuffix(" of the whole table"))
        assert value or not meaning, f"{name} must say which class is positive"
        return value and [value]
    if meaning and tables:
        return [meaning(table.against_rest(label or page.positive)) for table in tables]
    if meaning and len(re.findall(r"[TF][PN] = \d", page.text)) == 4:
        return [meaning(page.stated_counts())]
    return None


def test_a_named_metric_has_that_value_in_the_printed_table():
    checked = 0
    for item in (item for id in BANK for item in drawn(id)):
        for claim in filter(None, map(CLAIM.fullmatch, feedback_in(item))):
            shown, top, bottom, name = claim.groups()
            assert not top or is_rounded(shown, Fraction(int(top), int(bottom))), claim[0]
            if name and (values := values_of(name, Page(item))):
                checked += 1
                assert any(is_rounded(shown, value) for value in values), (item.id, claim[0])
    assert checked > 1000


def test_with_no_table_a_named_metric_follows_from_the_printed_rates():
    checked = 0
    for id in ("ppv-from-rates", "npv-from-rates", "positive-screen-vignette"):
        for item in drawn(id):
            rates = permutations(numbers_in(Page(item).text)[:3])
            claims = [c for c in map(CLAIM.fullmatch, feedback_in(item)) if c]
            named = [(c[1], c[4].removeprefix("the ").lower()) for c in claims]
            named = [(shown, MEANINGS.get(SYNONYMS.get(n, n))) for shown, n in named]
            named = [(shown, meaning) for shown, meaning in named if meaning]
            checked += len(named)
            assert any(
                all(
                    is_rounded(shown, meaning(Counts.from_rates(*each))) for shown, meaning in named
                )
                for each in rates
            )
    assert checked > 60


@pytest.mark.parametrize("template", BANK.values(), ids=BANK)
def test_feedback_speaks_of_a_table_only_if_there_is_one_and_its_sums_are_right(template):
    for item in drawn(template.id):
        has_table = any(block.kind in ("grid", "code") for block in Page(item).blocks)
        said = list(feedback_in(item))
        assert has_table or not any("read the table" in each for each in said)
        said += [plain.blocks(part.solution) for part in (item, *item.parts)]
        for sum_, result in SUM.findall("\n".join(said)):
            total = 0
            for sign, term in re.findall("([+−]) ([^+−]+)", f"+ {sum_}"):
                product = 1
                for factor in numbers_in(term):
                    product *= factor
                total += product if sign == "+" else -product
            assert is_rounded(result, total), f"{sum_} = {result}"
