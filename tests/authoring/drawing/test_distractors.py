from collections import Counter
from itertools import pairwise

import pytest

SEEDS = range(200)


def choices(template, answer):
    drawn = template(
        {"variables": {"m": "matrix()"}, "text": "Q", "answer": answer, "distractors": 3}
    )
    return [drawn.draw(seed).blanks[0] for seed in SEEDS]


@pytest.mark.parametrize("answer", ["m.accuracy", "m.f1", "m.correct"])
def test_the_key_takes_each_rank_about_equally_often(template, answer):
    ranks = Counter(blank.key for blank in choices(template, answer))
    assert all(30 <= ranks[letter] <= 70 for letter in "ABCD")


def test_wrong_options_are_credible_and_have_feedback(template):
    wrong = [o for blank in choices(template, "m.npv") for o in blank.options if not o.right]
    assert all(option.feedback and 0 < float(option.text[0]) < 1 for option in wrong)
    slips = Counter(option.slip for option in wrong)
    assert slips["transposed"] > 40
    assert slips["complement"] <= len(SEEDS) / 8
    assert not slips["rounding"]


def test_a_currency_sign_comes_first(template):
    item = template({"text": "Q", "answer": "50", "unit": "£", "distractors": 3}).draw(0)
    assert ("£50",) in [option.text for option in item.blanks[0].options]


def test_no_two_options_differ_only_by_rounding(template):
    slips = [{"value": value, "say": "No."} for value in ("0.501", "0.6", "0.601", "0.499")]
    question = {"text": "Q", "answer": "0.5", "proportion": True, "distractors": 4, "slips": slips}
    drawn = template(question)
    for seed in range(50):
        values = [float(option.text[0]) for option in drawn.draw(seed).blanks[0].options]
        assert min(b - a for a, b in pairwise(values)) > 0.0199


def test_the_likeliest_slip_is_offered_whenever_its_side_of_the_key_has_an_option(template):
    slips = [{"value": value, "say": "No."} for value in ("70", "60", "80", "90")]
    drawn = template({"text": "Q", "answer": "50", "distractors": 3, "slips": slips})
    for seed in range(50):
        values = [int(option.text[0]) for option in drawn.draw(seed).blanks[0].options]
        assert 70 in values or max(values) == 50


@pytest.mark.parametrize("more", [{"decimals": 1}, {"tolerance": "2%"}])
def test_the_spacing_does_not_point_to_the_key(template, more):
    question = {"text": "Q", "answer": "randint(200, 900) / 7", "distractors": 3, **more}
    drawn, wins = template(question), 0
    for seed in SEEDS:
        options = drawn.draw(seed).blanks[0].options
        mean = sum(float(option.text[0]) for option in options) / len(options)
        wins += min(options, key=lambda option: abs(float(option.text[0]) - mean)).right
    assert wins / len(SEEDS) < 0.33


def offered(template, values, count):
    slips = [{"value": value, "say": "No."} for value in values]
    question = {"text": "Q", "answer": "0.3", "proportion": True, "decimals": 2, "slips": slips}
    drawn = template({**question, "distractors": count})
    return [drawn.draw(seed).blanks[0] for seed in range(30)]


def test_an_authors_slips_are_all_offered_if_a_place_is_left_over(template):
    for blank in offered(template, ["0.8", "0.9"], 3):
        assert {("0.80",), ("0.90",)} <= {option.text for option in blank.options}


def test_an_authors_slips_do_not_fix_the_keys_letter(template):
    blanks = offered(template, ["0.7", "0.8", "0.9"], 3)
    assert {blank.key for blank in blanks} == set("ABCD")
    for blank in blanks:
        assert all(option.slip for option in blank.options[1 + "ABCD".index(blank.key) :])


def test_a_made_up_value_says_which_way_it_is_out(template):
    for blank in offered(template, [], 3):
        for option in (option for option in blank.options if not option.right):
            side = "low" if float(option.text[0]) < 0.3 else "high"
            assert option.feedback[0].startswith(f"This is too {side}.")
