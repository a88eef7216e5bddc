"""Honest rounding reaches the key's marks, and a reply far from the key earns none."""

import re
from math import sqrt
from statistics import linear_regression, mean, stdev

import pytest
from scipy import special

import quizgen
from tests.questions.test_honest_rounding import keeping, to_places


def two_places(step):
    return float(to_places(2, step))


def lists(item):
    line = item.as_text().replace("−", "-").splitlines()[0]
    return [[float(each) for each in re.findall(r"-?[\d.]+", part)] for part in line.split(";")]


def credit(item, value, places):
    return quizgen.mark(item, [f"{to_places(places, value):f}"]).blanks[0].credit


@pytest.mark.parametrize("function", ["t_test", "t_interval"])
def test_an_estimate_may_be_the_difference_of_rounded_means(template, function):
    variables = {"x": "normal_sample(7, 26, 2)", "y": "normal_sample(6, 21, 2)"}
    answer = f"{function}(x, y, pooled=true).estimate"
    spec = {"variables": variables, "text": "{{ x }}; {{ y }}", "answer": answer, "decimals": 2}
    for item in map(template(spec).draw, range(30)):
        x, y = map(mean, lists(item))
        for noted in (two_places, keeping(3), keeping(4)):
            assert credit(item, noted(x) - noted(y), 2) == 1
        assert credit(item, x - y + 0.12, 2) == credit(item, y - x, 2) == 0


def test_rounded_figures_never_lead_to_the_other_decision(template):
    variables = {"x": "normal_sample(7, uniform(10.2, 10.5), 0.4, places=2, exact=true)"}
    spec = {"variables": variables, "text": "{{ x }}", "answer": "t_test(x, mu=10).decision()"}
    critical, keys = round(special.stdtrit(6, 0.975), 3), set()
    for item in map(template(spec).draw, range(150)):
        [x] = lists(item)
        keys.update(item.key)
        for noted in (two_places, keeping(3)):
            t = (noted(mean(x)) - 10) / noted(noted(stdev(x)) / noted(sqrt(7)))
            for written in (t, round(t, 1)):
                assert item.key == ["A" if written > critical else "B"], x
    assert keys == {"A", "B"}


@pytest.mark.parametrize("answer", ["intercept", "predict(10)"])
def test_a_line_to_one_place_accepts_three_figures_and_nothing_far_off(template, answer):
    variables = {"x": "sample(integers(20, 40), 6)", "y": "line_sample(x, 18, 1.55, 2)"}
    spec = {"variables": variables, "text": "{{ x }}; {{ y }}", "decimals": 1}
    question, r = template(spec | {"answer": f"fit_line(x, y).{answer}"}), keeping(3)
    at = 10 * (answer != "intercept")
    for item in map(question.draw, range(30)):
        x, y = lists(item)
        b, a = linear_regression(x, y)
        assert credit(item, r(mean(y)) - r(r(b) * r(mean(x))) + r(r(b) * at), 1) == 1
        for share in (0.85, 0.9, 0.94, 1.06, 1.1, 1.15):
            assert credit(item, (a + b * at) * share, 1) == 0


def test_a_number_too_large_for_a_float_keeps_its_key(template):
    item = template({"text": "Q", "answer": "stdev([0, 10^200, 2 * 10^200])"}).draw(1)
    assert [quizgen.mark(item, [reply]).score for reply in ("1e200", "2e200")] == [1, 0]


YEARS = {"x": "sorted(sample(integers(1995, 2024), 7))", "y": "correlated_sample(x, 0.9, 60, 15)"}


@pytest.mark.parametrize("places", [1, 2, 3])
@pytest.mark.parametrize("answer", ["intercept", "predict(2030)", "residual(2030, 70)"])
def test_a_line_through_years_follows_from_its_rounded_slope_and_means(template, answer, places):
    spec = {"variables": YEARS, "text": "{{ x }}; {{ y }}", "decimals": places}
    question = template(spec | {"answer": f"fit_line(x, y).{answer}"})
    at, seen = 2030 * (answer != "intercept"), "residual" in answer

    def asked(step):
        return float(to_places(max(places, 2), step))

    def reply(a, b):
        return 70 - (a + b * at) if seen else a + b * at

    for item in map(question.draw, range(5)):
        x, y = lists(item)
        b, a = linear_regression(x, y)
        for kept in (keeping(3), keeping(4), asked):
            assert credit(item, reply(kept(a) if at else a, kept(b)), places) == 1
            for centre in (float, keeping(3), asked):
                own = centre(mean(y)) - kept(b) * centre(mean(x))
                assert credit(item, reply(own, kept(b)), places) == 1, (x, y)
        slips = [reply(mean(y) + b * mean(x), b), reply(b, a), -reply(a, b)]
        assert not any(credit(item, slip, places) for slip in slips)


def test_a_far_result_lends_no_marks_to_a_slip_or_to_what_lies_between(template):
    """The slope is 10.04, or 10.0 to three figures, which moves the height in 2005 by 80."""
    line = "fit_line([2001, 2002, 2003, 2004], [20, 30.04, 40.08, 50.12])"
    item = template({"text": "Q", "answer": f"{line}.predict(2005)", "decimals": 1}).draw(1)
    replies = {60.16: 1, -20070.04 + 10 * 2005: 1, -20100 + 10 * 2005: 1, 0: 0, 10: 0, 45: 0}
    assert {reply: credit(item, reply, 1) for reply in replies} == replies
    slips = [{"name": "own", "value": "-50", "say": "No."}]
    spec = {"text": "Q", "answer": f"{line}.predict(2005)", "decimals": 1, "slips": slips}
    [verdict] = quizgen.mark(template(spec).draw(1), ["-50.0"]).blanks
    assert (verdict.credit, verdict.slip) == (0, "own")


@pytest.mark.parametrize("count", [1, 2])
def test_a_test_follows_from_large_means_kept_to_three_figures(template, count):
    variables = {"x": "normal_sample(7, 403, 3)", "y": "normal_sample(7, 400, 3)"}
    data, null = ("x", 400) if count == 1 else ("x, y, pooled=true", 0)
    test, interval = f"t_test({data}, mu={null})", f"t_interval({data})"
    answers = {f"{test}.statistic": 2, f"{test}.p_value": 3, f"{interval}.upper": 2}
    parts = [{"text": "Q", "answer": answer, "decimals": n} for answer, n in answers.items()]
    question, r = (
        template({"variables": variables, "text": "{{ x }}; {{ y }}", "parts": parts}),
        keeping(3),
    )
    for item in map(question.draw, range(8)):
        samples = lists(item)[:count]
        centre = r(mean(samples[0])) - sum(r(mean(each)) for each in samples[1:])
        error, df = sqrt(sum(r(stdev(each)) ** 2 / 7 for each in samples)), 6 * len(samples)
        for se in (error, r(error)):
            t = (centre - null) / se
            found = (
                t,
                2 * special.stdtr(df, -abs(t)),
                centre + round(special.stdtrit(df, 0.975), 3) * se,
            )
            replies = [
                f"{to_places(n, each):f}" for each, n in zip(found, answers.values(), strict=True)
            ]
            if t:  # A statistic of 0 could be guessed.
                assert quizgen.mark(item, replies).score == 3, samples
