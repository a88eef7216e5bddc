from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizgen import QuizError
from quizgen.expressions.values import Undefined
from quizgen.subjects.confusion.stories import stories

FACTS = {
    "tp": 40, "fn": 10, "fp": 30, "tn": 120, "total": 200,
    "prevalence": Fraction(1, 4), "sensitivity": Fraction(4, 5), "specificity": Fraction(4, 5),
}  # fmt: skip


@pytest.mark.parametrize("seed", range(2))
def test_any_facts_of_one_table_are_honoured(value, seed):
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


def test_impossible_counts_are_not_made_to_fit(value):
    with pytest.raises(Undefined, match="no table"):
        value("matrix(tp=90, fn=20, total=100)")


@pytest.mark.parametrize(
    ("call", "shown"),
    [
        ("matrix()", ""),
        ("matrix(story=story()).swapped", ""),
        ("matrix(total=12).cases", ""),
        ("matrix().caret", ""),
        ("multiclass()", ""),
        ("multiclass().normalised", ""),
        ("multiclass().against_rest('Class 2')", ""),
        ("multiclass().most_confused_pair", ".working"),
        ("scores(total=60)", ".at(0.4)"),
        ("scores(story=story())", ".at(0.4)"),
        ("scores(total=9).cases", ""),
        ("rates(story=story())", ".ppv.working"),
        ("rates(precision=uniform(0.2, 0.9))", ".f1.working"),
        ("roc(scores(total=30), matrix(), rates(), [0.1, uniform(0, 1)])", ""),
        ("overlap(cutoff=randint(40, 60))", ""),
        ("outcome(story=story())", ".event"),
        ("metric(story=story())", ".reverse.among"),
    ],
)
def test_a_recorded_value_gives_the_same_value_again(value, call, shown):
    for seed in range(5):
        first, again = value(call + shown, seed), value(value(call, seed).source() + shown, 99)
        assert first == again if isinstance(first, str) else first.blocks() == again.blocks()


@pytest.mark.parametrize("name", [n for n, story in stories().items() if story.ranges])
def test_tables_and_scores_suit_their_story(value, name):
    ranges = stories()[name].ranges
    for call in ("matrix(story=story('{}'))", "scores(story=story('{}')).at(0.5)"):
        for seed in range(10):
            (tp, fn), (fp, tn) = value(call.format(name), seed).counts
            for field, top, bottom in (
                ("prevalence", tp + fn, tp + fn + fp + tn),
                ("sensitivity", tp, tp + fn),
                ("specificity", tn, tn + fp),
            ):
                low, high, _ = ranges[field]
                assert low * bottom - 1 <= top <= high * bottom + 1
            assert tp * tn > fp * fn  # It beats guessing.


@given(st.integers(), st.integers(2, 6), st.integers(6, 2000))
def test_a_drawn_table_has_the_total_asked_for(value, seed, classes, total):
    counts = value(f"multiclass(labels={list('abcdef'[:classes])}, total={total})", seed).counts
    assert sum(map(sum, counts)) == total
    assert min(map(min, counts)) >= 0


@pytest.mark.parametrize(
    ("call", "said"),
    [
        ("story(tag='medcal')", 'did you mean "medical"'),
        ("story(tag=['rare', 'common'])", "no story has all"),
        ("matrix(story=story('wildlife'))", "use multiclass"),
        ("multiclass(story=story('spam'))", "has 2 classes"),
        ("multiclass(sizes=[5, 5], labels=['a', 'b', 'c'])", "sizes must be 3"),
        ("multiclass().against_rest('Cat')", '"Cat" is not known'),
        ("matrix(total=500).cases", "too many to list"),
        ("matrix().fbeta(0)", "above 0"),
        ("rates(precision=0.5, prevalence=0.1)", "give precision and recall, or"),
        ("rates(precision=0.5, recall=0.5).npv", "not known"),
        ("rates(sensitivity=80)", "write 80% as 0.8"),
        ("roc()", "plots 1 to 8"),
        ("roc(3)", "cannot plot a number"),
        ("roc(scores(), names=['a'])", "a lone curve takes none"),
        ("overlap(positives=[5, 5])", "lowest score, highest score"),
        ("overlap([1000, 9^600])", "too large to draw"),
        ("overlap([1, 1 + 0.1^400])", "too narrow"),
        ("metric('acuracy')", "not known"),
    ],
)
def test_a_wrong_argument_is_explained(value, call, said):
    with pytest.raises(QuizError, match=said):
        value(call)


def test_a_score_at_the_cutoff_counts_as_positive(value):
    table = value("scores(positives=[0.5, 0.4], negatives=[0.5, 0.1, 0.2]).at(0.5)")
    assert table.counts == ((1, 1), (1, 2))


def test_the_most_confused_pair_is_the_largest_two_way_sum(value):
    counts = "[[80, 12, 8], [1, 13, 6], [7, 6, 7]]"
    choice = value(f"multiclass(labels=['x', 'y', 'z'], counts={counts}).most_confused_pair")
    assert [(o.text[0], o.right, o.slip) for o in choice.options] == [
        ("x and y", False, "one-direction"),
        ("x and z", True, None),
        ("y and z", False, None),
    ]
