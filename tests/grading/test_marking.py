import json
from fractions import Fraction
from pathlib import Path

import pytest

import quizgen

CASES = Path(__file__).parents[1] / "cases"
GROUPS = [
    group
    for name in ("replies.json", "fair.json", "on_paper.json")
    for group in json.loads((CASES / name).read_bytes())["groups"]
]
TABLE = {"m": "matrix(tp=40, fp=20, fn=10, tn=130)"}


def statuses(item, *replies):
    return [quizgen.mark(item, [reply]).blanks[0].status for reply in replies]


@pytest.mark.parametrize(
    ("question", "case"),
    [
        pytest.param(group["question"], case, id=f"{group['why']}: {case['replies']}")
        for group in GROUPS
        for case in group["cases"]
    ],
)
def test_reply_cases(template, question, case):
    verdict = quizgen.mark(template(question).draw(1), case["replies"]).blanks[-1]
    statuses = case["status"] if isinstance(case["status"], list) else [case["status"]]
    assert verdict.status in statuses
    if "slip" in case:
        assert verdict.slip == case["slip"]


def test_a_slip_is_explained_with_the_students_own_number(template):
    item = template({"text": "{{ m }}", "variables": TABLE, "answer": "m.sensitivity"}).draw(1)
    assert quizgen.mark(item, ["0.667"]).blanks[0].feedback == (
        "0.667 is 40/60, the precision: you may have read the table the other way round."
    )
    assert quizgen.mark(item, ["0.67"]).blanks[0].slip == "transposed"


def test_rounding_earns_half_the_marks(template):
    result = quizgen.mark(template({"text": "Q", "answer": "2/3", "marks": 3}).draw(1), ["0.666"])
    assert (result.score, result.out_of) == (1.5, 3)


@pytest.mark.parametrize(
    ("keys", "key", "instruction"),
    [
        ({"answer": "6 * 7"}, "42", "as a whole number"),
        ({"answer": "84 / 2"}, "42.000", "to 3 decimal places"),
        ({"answer": "min(1, 2.5)"}, "1.000", "to 3 decimal places"),
        ({"answer": "1 if true else 1/3"}, "1.000", "to 3 decimal places"),
        ({"answer": "0.9996", "proportion": True}, "0.99960", "to 5 decimal places"),
        ({"answer": "2/3", "percent": True}, "66.7%", "percentage, to 1 decimal place"),
        ({"answer": "0.0625"}, "0.063", "to 3 decimal places"),
        ({"answer": "12345", "sigfigs": 2}, "12000", "to 2 significant figures"),
        ({"answer": "9.996", "sigfigs": 3}, "10.0", "to 3 significant figures"),
        ({"answer": "6.022e23", "sigfigs": 3}, "6.02e23", "to 3 significant figures"),
        ({"answer": "1/3", "tolerance": "0.00001"}, "0.33333", "within ±0.00001"),
        ({"answer": "9.81", "tolerance": "2%", "unit": "m/s²"}, "9.810", "within ±2%"),
    ],
)
def test_the_precision_is_printed_and_the_key_meets_it(template, keys, key, instruction):
    item = template({"text": "Q", **keys}).draw(1)
    assert item.key == [key]
    assert instruction in item.as_text()
    assert statuses(item, key) == ["right"]


def test_a_proportion_rounded_to_one_earns_nothing(template):
    item = template({"text": "Q", "answer": "0.996", "proportion": True}).draw(1)
    assert statuses(item, "1", "1.00", "100%", "0.996") == ["wrong", "wrong", "wrong", "right"]


def test_an_authors_formula_may_be_worked_from_rounded_rates(template):
    variables = {
        "m": "matrix(tp=10, fp=4, fn=14, tn=30)",
        "f": "2 * m.precision * m.recall / (m.precision + m.recall)",
    }
    item = template({"text": "Q", "variables": variables, "answer": "f"}).draw(1)
    assert round(2 * 0.714 * 0.417 / (0.714 + 0.417), 3) == 0.527
    assert statuses(item, "0.526", "0.527", "0.529") == ["right", "right", "wrong"]


def test_a_carried_count_uses_the_other_variables_and_says_so(template):
    parts = [
        {"name": "a", "text": "A", "answer": "m.tp + m.fn"},
        {"text": "B", "answer": "max(m.total - a, 0)"},
    ]
    item = template({"text": "Q", "variables": TABLE, "parts": parts}).draw(1)
    result = quizgen.mark(item, ["60", "140"])
    assert [verdict.status for verdict in result.blanks] == ["wrong", "right"]
    assert "earlier" in result.blanks[1].feedback
    assert quizgen.mark(item, ["60.5", "139.5"]).score == 0


def test_a_choice_is_read_by_letter_or_text(template):
    options = ["True positive", "False positive", "0.50"]
    item = template({"text": "Q", "options": options, "answer": "0.50", "shuffle": False}).draw(1)
    assert statuses(item, "C", "(c)", "c.", "0.5", "C. 0.50") == ["right"] * 5
    assert statuses(item, "false  POSITIVE", "D", "A,C", "") == [
        "wrong",
        "unreadable",
        "unreadable",
        "blank",
    ]


def test_tick_all_is_all_or_nothing(template):
    question = {"text": "Q", "options": ["w", "x", "y"], "answer": ["w", "y"], "shuffle": False}
    item = template(question).draw(1)
    assert item.key == ["A,C"]
    assert statuses(item, "ca", "A and C", "w, y", "a c", "A A and C") == ["right"] * 5
    assert statuses(item, "A", "A,B,C") == ["wrong"] * 2


def test_case_and_spacing_do_not_matter_in_a_word(template):
    item = template({"text": "Q", "accept": ["true positive", "TP"]}).draw(1)
    assert statuses(item, " TruePositive", "tp", "fp") == ["right", "right", "wrong"]


def test_a_written_blank_takes_a_persons_mark(template):
    item = template({"text": "Q", "rubric": ["x", "y"], "marks": 2}).draw(1)
    assert quizgen.mark(item, ["1,5"]).score == quizgen.mark(item, ["1 ½"]).score == 1.5
    assert statuses(item, "2", "1½", "0", "3", "Because.", "") == [
        "right",
        "partial",
        "wrong",
        "unreadable",
        "unmarked",
        "unmarked",
    ]


def test_marks_are_split_equally_over_a_table(template):
    question = {"text": "Q", "variables": TABLE, "fill": "m", "rows": "predicted", "marks": 2}
    item = template(question).draw(1)
    assert item.key == ["40", "20", "10", "130"]
    result = quizgen.mark(item, ["40", "10", "20", "130"])
    assert result.earned == Fraction(1)
    assert result.blanks[1].slip == "transposed"


def test_the_wrong_number_of_replies_is_a_fault(template):
    with pytest.raises(quizgen.QuizError, match="one reply a blank"):
        quizgen.mark(template({"text": "Q", "answer": "1"}).draw(1), ["1", "2"])


def test_a_thousands_point_is_not_marked_wrong(template):
    item = template({"text": "Q", "answer": "1200"}).draw(1)
    assert statuses(item, "1.200", "1.300", "1200.000") == ["unreadable", "wrong", "right"]


def test_a_percent_sign_on_a_plain_number_is_queried(template):
    item = template({"text": "What percentage?", "answer": "100 * 4 / 5"}).draw(1)
    assert statuses(item, "80%", "70%", "80") == ["unreadable", "wrong", "right"]


def test_quotes_a_full_stop_or_a_hyphen_do_not_spoil_a_word(template):
    item = template({"text": "Q", "accept": ["false positive", "a-b", "5"]}).draw(1)
    assert statuses(item, '"False-positive".', "ab", ".5") == ["right", "wrong", "wrong"]


def test_a_carried_answer_that_is_rounded_short_earns_half(template):
    parts = [{"name": "a", "answer": "1/3"}, {"answer": "a * 7"}]
    item = template({"text": "Q", "parts": parts}).draw(1)
    assert [quizgen.mark(item, ["0.4123", b]).score for b in ("2.886", "2.89", "2.8")] == [
        1,
        0.5,
        0,
    ]


def test_keeping_more_places_in_the_working_is_no_worse(template):
    variables = {"m": "matrix(tp=25, fn=7, fp=19, tn=109)"}
    item = template({"text": "Q", "variables": variables, "answer": "m.lr_plus", "decimals": 2})
    assert round(0.781 / (1 - 0.852), 2) == 5.28
    assert statuses(item.draw(1), "5.26", "5.28", "5.4") == ["right", "right", "wrong"]


def test_an_option_that_is_an_amount_is_read_with_or_without_its_unit(template):
    options = ["£262.50", "£406.25", "£125.00"]
    item = template({"text": "Q", "options": options, "answer": "£406.25", "shuffle": False}).draw(
        1
    )
    assert statuses(item, "406.25", "406,25 £", "B. 406.25", "262.5", "A. 406.25", "9") == [
        "right",
        "right",
        "right",
        "wrong",
        "unreadable",
        "unreadable",
    ]


def test_another_unit_is_named_as_the_trouble(template):
    item = template({"text": "Q", "answer": "36", "unit": "J"}).draw(1)
    assert "with the unit J" in quizgen.mark(item, ["0.036 kJ"]).blanks[0].feedback


def test_a_currency_sign_comes_first(run, write, pdf_pages):
    question = {"text": "Q", "answer": "-3 * 2.50", "unit": "£", "decimals": 2}
    run("build", write("q.yaml", question), "-o", "out")
    assert "Answer: -£7.50" in pdf_pages("out/keys/key.pdf")[0]


@pytest.mark.parametrize(
    ("answer", "figures", "right", "wrong"),
    [
        ("1020", 2, ["1000", "1020", "1.0e3"], ["970", "990"]),
        ("0.1", 1, ["0.1", "0.10"], ["0.06", "0.09"]),
        ("-9.996", 3, ["-10.0", "-9.996"], ["-9.95", "-9.98"]),
    ],
)
def test_another_number_of_as_many_figures_is_wrong_below_a_power_of_ten(
    template, answer, figures, right, wrong
):
    item = template({"text": "Q", "answer": answer, "sigfigs": figures}).draw(1)
    assert statuses(item, *right, *wrong) == ["right"] * len(right) + ["wrong"] * len(wrong)


def test_no_tolerance_on_an_endless_decimal_asks_for_the_usual_places(template):
    item = template({"text": "Q", "answer": "2/3", "tolerance": 0}).draw(1)
    assert "3 decimal places" in item.as_text()
    assert statuses(item, "0.667", "2/3", "0.668") == ["right", "right", "wrong"]


def test_a_percentage_is_not_asked_for_to_within_a_percentage(template):
    item = template({"text": "Q", "answer": "1/3", "percent": True, "tolerance": "2%"}).draw(1)
    assert item.parts[0].instruction == "Give your answer as a percentage, to 1 decimal place."


def test_an_error_carries_from_a_percentage_given_as_a_proportion(template):
    parts = [
        {"name": "a", "text": "A", "answer": "4/5", "percent": True},
        {"text": "B", "answer": "1 - a", "percent": True},
    ]
    item = template({"text": "Q", "parts": parts}).draw(1)
    for replies in (["70", "30"], ["0.7", "0.3"], ["0.7", "99.3"]):
        assert [blank.status for blank in quizgen.mark(item, replies).blanks] == ["wrong", "right"]
