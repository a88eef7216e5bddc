"""Answers that are worked from a printed table. The entries here are those of any such table."""

import random
from fractions import Fraction

import pytest
from scipy import special

import quizgen
from quizgen.grading.tables import look_up
from quizgen.items import plain


def credit(item, reply, blank=0):
    """From the marking table alone, which is all that an LMS has."""
    row = look_up(item.blanks[blank].table, Fraction(reply), is_short=False)
    return row.credit if row else 0


def area(z):
    return round(special.ndtr(round(z, 2)), 4)


@pytest.mark.parametrize(
    ("answer", "right", "wrong"),
    [
        ("1000 * normal_inv(0.975)", "1959.96 1960", "1959.9 1960.1 2000"),
        ("1000 * normal_inv(0.95)", "1644.85 1645 1640 1650", "1639.9 1650.1"),
        ("1000 * normal_inv(0.005)", "-2575.83 -2576 -2580 -2575", "-2580.1 2576"),
        ("normal_inv(0.9, 500, 100)", "628.16 628.2 628", "627.9 629"),
        ("100 + t_inv(0.975, 9) * 900 / sqrt(9)", "778.65 778.6", "778.5 768.4 688"),
        ("100 * f_inv(0.95, 2, 12)", "388.53 388.5 389", "388.4 389.1"),
        ("100 * normal_cdf(1.125)", "86.97 87.08 86.86", "87.1 86.84"),
        ("100 * normal_cdf(2.125 - normal_inv(0.95))", "68.44 68.79", "68.81"),
        ("z_interval(mean=0, sd=1000, n=1, level=0.9).upper", "1644.85 1640 1650", "1651"),
        ("1000 * z_interval(mean=0, sd=1, n=1, level=0.9).critical", "1640 1650", "1660"),
        ("t_interval(mean=0, sd=3000, n=9).lower", "-2306 -2306.004", "-2305.9 -2262"),
        ("100 * z_test(mean=4, sd=3, n=1, mu=0).p_value", "18.24 18.36", "18.5 9.18"),
    ],
)
def test_each_reading_is_right(answer, right, wrong, template):
    item = template({"text": "Q", "answer": answer, "decimals": 2}).draw(1)
    assert [reply for reply in right.split() if credit(item, reply) != 1] == []
    assert [reply for reply in wrong.split() if credit(item, reply) == 1] == []


def test_a_difference_of_areas_through_variables(template):
    variables = {"a": "randint(60, 99)", "b": "randint(101, 140)", "s": "pick([13, 17, 19])"}
    variables["below"] = "[normal_cdf(x, 100, s) for x in [a, b]]"
    text, answer = "{{ a }} {{ b }} {{ s }}", "below[1] - below[0]"
    question = template({"variables": variables, "text": text, "answer": answer, "decimals": 4})
    for item in map(question.draw, range(30)):
        a, b, s = map(int, item.as_text().split()[:3])
        expected = area((b - 100) / s) - area((a - 100) / s)
        assert credit(item, f"{expected:.4f}") == 1
        assert credit(item, f"{expected + 0.01:.4f}") == 0


def test_a_quantile_that_is_drawn_in_place(template):
    variables = {"x": "1000 * normal_inv(pick([0.95, 0.995]))"}
    question = template({"variables": variables, "text": "Q", "answer": "x", "decimals": 1})
    tabled = {"1644.9": "1650", "2575.8": "2580"}
    items = [question.draw(seed) for seed in range(8)]
    assert {item.key[0] for item in items} == set(tabled)
    assert all(credit(item, tabled[item.key[0]]) == 1 for item in items)


def test_what_the_question_prints_is_not_looked_up_again(template):
    variables = {"x": "round(1000 * normal_inv(0.95))"}
    item = template({"variables": variables, "text": "{{ x }}", "answer": "x + 1"}).draw(1)
    assert [credit(item, reply) for reply in ("1646", "1641", "1651")] == [1, 0, 0]


def test_a_count_is_right_at_each_reading_and_not_between_them(template):
    item = template({"text": "Q", "answer": "round(1000 * normal_inv(0.995))"}).draw(1)
    assert [n for n in range(2560, 2590) if credit(item, n)] == [2570, 2575, 2576, 2580]


def test_strict_takes_the_key_alone(template):
    item = template({"text": "Q", "answer": "normal_inv(0.95)", "strict": True}).draw(1)
    assert (credit(item, "1.645"), credit(item, "1.65")) == (1, 0)


def test_a_later_part_takes_an_earlier_one_from_the_table(template):
    parts = [
        {"name": "z", "text": "A", "answer": "normal_inv(0.95)"},
        {"text": "B", "answer": "1000 * z", "decimals": 1},
    ]
    item = template({"text": "Q", "parts": parts}).draw(1)
    assert [credit(item, reply, 1) for reply in ("1640", "1645", "1650", "1660")] == [1, 1, 1, 0]


@pytest.mark.parametrize(
    ("answer", "right", "wrong"),
    [
        ("1000 * own * normal_inv(0.95)", "2201.3700", "2230.0000"),  # 1.65 × 1334.1636…
        ("1000 * own * z_interval(mean=0, sd=1, n=1, level=0.9).critical", "2201.3700", "2230"),
        ("normal_cdf(own)", "0.9082", "0.9032"),
        ("z_test(mean=2, sd=1, n=1, mu=0).p_value_at(own)", "0.1836", "0.1936"),
    ],
)
def test_a_carried_error_may_go_through_a_table(answer, right, wrong, template):
    parts = [
        {"name": "own", "text": "A", "answer": "2.0"},
        {"text": "B", "answer": answer, "decimals": 4},
    ]
    item = template({"text": "Q", "parts": parts}).draw(1)
    scores = [quizgen.mark(item, ["1.334163636", reply]).earned for reply in (right, wrong)]
    assert scores == [1, 0]
    for wild in ("1e400", "-1e200", "0", "1e-300"):
        assert quizgen.mark(item, [wild, "0.123"]).earned == 0


def test_a_filled_table_carries_through_a_distribution(template):
    parts = [{"text": "A", "fill": "m"}, {"text": "B", "answer": "normal_inv(m.recall)"}]
    variables = {"m": "matrix(tp=30, fn=10, fp=5, tn=55)"}
    item = template({"variables": variables, "text": "Q", "parts": parts}).draw(1)
    replies = [{"30": "90"}.get(key, key) for key in item.key[:4]]
    assert quizgen.mark(item, [*replies, "1.282"]).blanks[4].status == "right"


def test_a_slip_is_known_from_the_table_too_and_never_earns(template):
    slips = [{"name": "tail", "value": "1 - normal_cdf(z)", "say": "The other tail."}]
    question = {"text": "{{ 300 * z }}", "answer": "normal_cdf(z)", "decimals": 4, "slips": slips}
    question = template({"variables": {"z": "randint(1, 200) / 300"}, **question})
    for item in map(question.draw, random.Random(1).sample(range(999), 30)):
        z = int(item.as_text().split()[0]) / 300
        [blank] = quizgen.mark(item, [f"{1 - area(z):.4f}"]).blanks
        assert (blank.status, blank.slip) == ("wrong", "tail")


def test_the_solution_says_what_a_table_gives(template):
    question = {"text": "Q", "answer": "normal_cdf(4/3)", "decimals": 4, "solution": "Mine."}
    said = plain.blocks(template(question).draw(1).parts[0].solution)
    assert " ".join(said.split()) == "Mine. A printed table gives 0.9082, which is right too."
