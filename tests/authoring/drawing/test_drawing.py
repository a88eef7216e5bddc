import re
from collections import Counter
from fractions import Fraction

import pytest

import quizgen
from quizgen.items import plain


def option_texts(item):
    return [plain.inlines(option.text) for option in item.blanks[0].options]


def test_every_example_earns_full_marks_with_its_own_key(examples):
    bank = quizgen.load(examples)
    assert len(bank) == 24
    for template in bank.values():
        for seed in range(20):
            item = template.draw(seed)
            result = quizgen.mark(item, item.key)
            assert result.score == result.out_of > 0


def test_holes_are_filled_in_text_math_and_code_and_are_never_markup(template):
    item = template(r"""
        variables: {a: 2, b: -3, names: ["*x* <b> $y$"], price: [0.10]}
        text: |
          {{ a*b }} and {{ a*b }}, `{{ a }}`, $\frac{{{a}}}{{{a + 1}}} + {{ b }}^2$
          {{ names[0] }} costs ${{ price[0] }}-${{ a }}.
        answer: a
    """).draw(1)
    assert item.as_text().startswith("-6 and -6, 2, 2/3 + (−3)²\n*x* <b> $y$ costs $0.10-$2.")


def test_wording_and_other_variables_change_no_numbers(template):
    first = template({"variables": {"a": "randint(1, 10**9)"}, "text": "Q", "answer": "a"})
    variables = {"z": "randint(1, 9)", "a": "randint(1, 10**9)"}
    second = template({"variables": variables, "text": "{{ z }} New words", "answer": "a"})
    assert first.draw(5).key == second.draw(5).key != first.draw(6).key


def test_options_that_print_alike_are_redrawn(template):
    drawn = template("""
        variables:
          a: pick([0.3331, 0.5])
        text: Q
        options: ["{{ fixed(a, 2) }}", "{{ fixed(1/3, 2) }}"]
        answer: "{{ fixed(a, 2) }}"
    """)
    assert all(sorted(option_texts(drawn.draw(seed))) == ["0.33", "0.50"] for seed in range(30))


def test_running_out_of_tries_names_template_line_seed_and_cause(template):
    never = template("""
        variables:
          n: randint(1, 5)
        require: n > 10
        text: Q
        answer: n
    """)
    with pytest.raises(quizgen.QuizError, match=r'q.yaml:3:10: "q" .* seed 77.*"n > 10"'):
        never.draw(77)


def test_all_of_the_above_stays_last_and_cited_letters_keep_their_order(template):
    pinned = template({"text": "Q", "options": ["All of the above", "x", "y"], "answer": "x"})
    orders = {tuple(option_texts(pinned.draw(seed))) for seed in range(30)}
    assert orders == {("x", "y", "All of the above"), ("y", "x", "All of the above")}
    cited = template({"text": "Q", "options": ["x", "y", "Both A and B"], "answer": "x"})
    assert {cited.draw(seed).key[0] for seed in range(30)} == {"A"}


def test_a_slip_that_is_right_or_undefined_is_left_out(template):
    values = {"same": "4.0001", "none": "1/0", "first": "5", "second": "10/2"}
    slips = [{"name": name, "value": value, "say": "x"} for name, value in values.items()]
    item = template({"text": "Q", "answer": "8/2", "slips": slips}).draw(1)
    assert [row.slip for row in item.blanks[0].table] == [None, "first"]


@pytest.mark.parametrize("answer", ["m.accuracy", "m.sensitivity", "m.f1", "m.tp + m.tn"])
def test_the_keys_rank_among_distractors_is_uniform(template, answer):
    drawn = template(
        {"text": "Q", "variables": {"m": "matrix()"}, "answer": answer, "distractors": 3}
    )
    items = [drawn.draw(seed) for seed in range(400)]
    ranks = Counter()
    for item in items:
        values = list(map(Fraction, option_texts(item)))
        ranks[sorted(values).index(values["ABCD".index(item.key[0])])] += 1
    assert all(70 <= ranks[rank] <= 130 for rank in range(4)), ranks
    offered = Counter(option.slip for item in items for option in item.blanks[0].options)
    assert offered["complement"] + offered["lost-two"] <= 400 / 8
    assert not offered["rounding"]


def test_one_items_tables_share_a_layout_and_both_layouts_occur(template):
    variables = {"a": "matrix()", "b": "multiclass()"}
    drawn = template({"variables": variables, "text": "{{ a }}\n\n{{ b }}", "answer": "1"})
    layouts = {tuple(grid.row_title for grid in drawn.draw(seed).text) for seed in range(30)}
    assert layouts == {("Actual", "Actual"), ("Predicted", "Predicted")}


def test_matching_offers_each_right_side_once(template):
    item = template({"text": "Q", "match": {"cat": "pet", "dog": "pet", "fox": "wild"}}).draw(1)
    assert len(re.findall("pet", item.as_text())) == 1
    assert quizgen.mark(item, ["pet", "wild", "wild"]).earned == Fraction(2, 3)


def test_all_faults_are_reported_with_their_lines(write):
    path = write(
        "bank.yaml",
        """
        - id: a
          text: Q
          anwser: 4
        - id: b
          variables: {x: y, y: x}
          text: "{{ z }}"
          answer: x
          accept: word
    """,
    )
    with pytest.raises(quizgen.QuizError) as raised:
        quizgen.load(path)
    assert [fault.place.line for fault in raised.value.faults] == [3, 5, 6, 8]


def test_a_table_needs_no_empty_line_around_it(template):
    text = "Before\n{{ table([1, 2], [3, 4]) }}\nAfter\n{{ 5 }}\n\n| a |\n|---|\n| 6 |\nLast"
    blocks = template({"text": text, "answer": "1"}).draw(1).text
    kinds = ["paragraph", "table", "paragraph", "table", "paragraph"]
    assert [block.kind for block in blocks] == kinds
    assert [block.content for block in blocks[::2]] == [("Before",), ("After\n5",), ("Last",)]


@pytest.mark.parametrize("answer", ["a + 1", "{{ a + 1 }}", "{{a+1}}"])
def test_a_calculation_names_the_option_with_its_value(template, answer):
    options = ["{{ a }}", "{{ a + 1 }}", "{{ a + 2 }}"]
    item = template({"variables": {"a": 5}, "text": "Q", "options": options, "answer": answer})
    assert quizgen.mark(item.draw(1), ["6"]).score == 1


def test_tags_may_be_written_with_commas(template):
    assert template("text: Q\nanswer: 1\ntags: year 9, algebra").tags == ("year 9", "algebra")


@pytest.mark.parametrize(
    ("keys", "printed"),
    [
        ({"answer": "2/3", "decimals": 2}, "0.67"),
        ({"answer": "0.8", "percent": True}, "80.0%"),
        ({"answer": "1 < 2"}, "True"),
        ({"answer": "b", "options": ["a", "b"]}, "b"),
        ({"accept": ["steep", "sheer"]}, "steep"),
        ({"answer": "1", "variables": {"answer": 5}}, "5"),
    ],
)
def test_a_solution_may_print_the_answer(template, keys, printed):
    item = template({"text": "Q", "solution": "So {{ answer }}.", **keys}).draw(1)
    assert plain.blocks(item.parts[0].solution) == f"So {printed}."


def test_feedback_may_print_the_answer_and_a_slip_is_named_by_its_value(template):
    say = "It is {{ answer }}."
    number = template({"text": "Q", "answer": "6", "slips": [{"value": "2 + 3", "say": say}]})
    [verdict] = quizgen.mark(number.draw(1), ["5"]).blanks
    assert (verdict.slip, verdict.feedback[-8:]) == ("= 2 + 3", "It is 6.")
    choice = template({"text": "Q", "options": [{"text": "x", "say": say}, "y"], "answer": "y"})
    assert quizgen.mark(choice.draw(1), ["x"]).blanks[0].feedback == "It is y."


def test_tick_all_is_said_once(template):
    for text in ("Which?", "Which? Tick all that apply."):
        item = template({"text": text, "options": ["x", "y"], "answer": ["x"]}).draw(1)
        assert item.as_text().count("all that apply") == 1


def test_braces_around_an_answer_are_harmless(template):
    keys = {"variables": {"a": 5}, "text": "Q", "answer": "{{ a + 1 }} * {{ a }}"}
    assert template(keys).draw(1).key == ["30"]


def test_a_percentage_given_for_a_proportion_is_no_key(template):
    with pytest.raises(quizgen.QuizError, match="from 0 to 1"):
        template({"text": "Q", "answer": "80", "percent": True}).draw(1)


def test_a_wrong_match_is_told_where_it_belongs(template):
    item = template({"text": "Q", "match": {"cat": "pet", "fox": "wild"}}).draw(1)
    assert quizgen.mark(item, ["wild", "wild"]).blanks[0].feedback == "That goes with: fox"


@pytest.mark.parametrize("answer", ["rates(precision=p).f1", "scores(prevalence=p).auc"])
def test_an_error_that_could_not_be_carried_is_a_fault(template, answer):
    parts = [{"name": "p", "answer": "1/3"}, {"answer": answer}]
    with pytest.raises(quizgen.QuizError, match="cannot be carried"):
        template({"variables": {"s": "scores()"}, "text": "Q", "parts": parts}).draw(1)


def test_a_subject_value_beside_a_carried_name_is_worked_out(template):
    parts = [{"name": "p", "answer": "1/2"}, {"answer": "p * matrix(total=200).total"}]
    item = template({"text": "Q", "parts": parts}).draw(1)
    assert quizgen.mark(item, ["0.3", "60"]).score == 1


@pytest.mark.parametrize(
    ("tex", "filled"),
    [
        ("2{{ x }}", "2{(-3)}"),
        ("ab {{ x }}", "ab {(-3)}"),
        ("{{ x }}!", "{(-3)}!"),
        (r"2 \times {{ x }}", r"2 \times {-3}"),
        ("y = {{ x }}", "y = {-3}"),
        ("1/{{ sci(1200, 2) }}", r"1/{(1.2 \times 10^{3})}"),
    ],
)
def test_a_value_in_a_formula_is_bracketed_where_it_would_be_misread(template, tex, filled):
    item = template({"variables": {"x": "-3"}, "text": f"${tex}$", "answer": "1"}).draw(1)
    assert item.text[0].content[0].tex == filled


def test_a_table_to_fill_names_its_cells_in_the_working_alone(template):
    variables = {"m": "matrix(tp=11, fp=12, fn=13, tn=14)"}
    item = template({"variables": variables, "text": "Fill it in.", "fill": "m"}).draw(1)
    working = plain.blocks(item.parts[0].solution)
    assert all(cell in working for cell in ("TP 11", "FP 12", "FN 13", "TN 14"))
    assert "TP" not in item.as_text()
