from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizgen.expressions.expression import Expression
from quizgen.expressions.scope import Scope
from quizgen.expressions.stream import Stream
from quizgen.expressions.values import Undefined
from quizgen.library import LIBRARY


def value(text, seed=0):
    return Expression(text, LIBRARY.functions)(Scope(root=Stream(seed)))


FACTS = {
    "tp": 40, "fn": 10, "fp": 30, "tn": 120, "total": 200,
    "prevalence": Fraction(1, 4), "sensitivity": Fraction(4, 5), "specificity": Fraction(4, 5),
}  # fmt: skip


@pytest.mark.parametrize("seed", range(2))
def test_any_facts_of_one_table_are_honoured(seed):
    for chosen in range(256):
        facts = {name: fact for n, (name, fact) in enumerate(FACTS.items()) if chosen >> n & 1}
        table = value(f"matrix({', '.join(f'{k}={v}' for k, v in facts.items())})", seed)
        (tp, fn), (fp, tn) = table.counts
        total = tp + fn + fp + tn
        found = {"tp": tp, "fn": fn, "fp": fp, "tn": tn, "total": total}
        found |= {
            "prevalence": (tp + fn) / total,
            "sensitivity": tp / (tp + fn),
            "specificity": tn / (tn + fp),
        }
        for name, fact in facts.items():
            assert found[name] == pytest.approx(float(fact), abs=0.03), facts


def test_impossible_counts_are_not_made_to_fit():
    with pytest.raises(Undefined, match="no table"):
        value("matrix(tp=90, fn=20, total=100)")


@given(st.integers(), st.sampled_from(["matrix()", "multiclass()", "scores(total=60)"]))
def test_a_recorded_value_gives_the_same_table_again(seed, call):
    first = value(call, seed)
    again = value(first.source(), seed + 1)
    if call.startswith("scores"):
        first, again = (each.table_at(Fraction(2, 5)) for each in (first, again))
    assert first.blocks() == again.blocks()


def test_a_score_at_the_cutoff_counts_as_positive():
    table = value("scores(positives=[0.5, 0.4], negatives=[0.5, 0.1, 0.2]).at(0.5)")
    assert table.counts == ((1, 1), (1, 2))


def test_the_most_confused_pair_is_the_largest_two_way_sum():
    counts = "[[80, 12, 8], [1, 13, 6], [7, 6, 7]]"
    choice = value(f"multiclass(labels=['x', 'y', 'z'], counts={counts}).most_confused_pair")
    assert [(o.text[0], o.right, o.slip) for o in choice.options] == [
        ("x and y", False, "one-direction"),
        ("x and z", True, None),
        ("y and z", False, None),
    ]
