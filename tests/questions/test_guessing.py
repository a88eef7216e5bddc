"""How far a student gets from the options alone. Run this file to see the figures:

python -m tests.questions.test_guessing [SEEDS]
"""

import re
import sys
from collections import defaultdict
from fractions import Fraction

from quizgen.items import plain
from tests.banks import BANK, draw


def numbers(texts):
    """The options as numbers, if they all are."""
    found = [re.fullmatch(r"(?:LR = )?(-?[\d.]+)(%?)", text) for text in texts]
    return all(found) and [Fraction(f[1]) / (100 if f[2] else 1) for f in found]


def those_with(values, wanted):
    return [n for n, value in enumerate(values) if value in wanted]


def guesses(texts):
    """For each strategy, the options among which it picks at random. With none, it picks any."""
    lengths, values = list(map(len, texts)), numbers(texts) or []
    ranked, middle = sorted(values), (len(values) - 1) // 2
    return {
        "largest": those_with(values, ranked[-1:]),
        "smallest": those_with(values, ranked[:1]),
        "middle": those_with(values, ranked[middle : len(ranked) - middle]),
        "complement offered": those_with(values, [1 - v for v in values if 2 * v != 1]),
        "longest text": those_with(lengths, [max(lengths)]),
        "shortest text": those_with(lengths, [min(lengths)]),
        **{f"always {letter}": [n] * (n < len(texts)) for n, letter in enumerate("ABCDE")},
    }


def single_choices(seeds):
    for id in BANK:
        if not any(blank.kind == "choice" for blank in draw(id, 0).blanks):
            continue
        for seed in range(seeds):
            for part in draw(id, seed).parts:
                blank = part.blanks[0]
                if blank.kind == "choice" and not blank.multiple and not part.in_table:
                    texts = [plain.inlines(option.text) for option in blank.options]
                    yield texts, ord(blank.key) - ord("A")


def edges(questions):
    """Each strategy's score above chance, in points."""
    totals = defaultdict(float)
    for texts, key in questions:
        for strategy, picks in guesses(texts).items():
            totals[strategy] += (key in picks) / len(picks) - 1 / len(texts) if picks else 0
    return {strategy: 100 * total / len(questions) for strategy, total in totals.items()}


def measure(seeds):
    questions = list(single_choices(seeds))
    numeric = [question for question in questions if numbers(question[0])]
    return {"all": (len(questions), edges(questions)), "numeric": (len(numeric), edges(numeric))}


def test_no_strategy_beats_chance_by_ten_points():
    for count, scores in measure(25).values():
        assert count > 200
        assert max(scores.values()) < 10, scores


def test_the_measure_sees_a_key_that_is_always_largest():
    scores = edges([(["0.2", "0.8", "0.3", "0.4"], 1)])
    assert (scores["largest"], scores["complement offered"], scores["middle"]) == (75, 25, -25)


if __name__ == "__main__":
    for kind, (count, scores) in measure(int(sys.argv[1]) if sys.argv[1:] else 1000).items():
        print(f"{count:,} questions ({kind}), points above chance:")
        print("".join(f"  {name:20}{edge:+5.1f}\n" for name, edge in scores.items()))
