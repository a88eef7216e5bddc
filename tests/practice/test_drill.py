import re

import pytest

import quizgen

DOUBLE = {"variables": {"n": "randint(100, 999)"}, "text": "Double {{ n }}.", "answer": "2 * n"}
TWO_PARTS = {
    "text": "Q",
    "parts": [
        {"name": "a", "text": "Six times seven?", "answer": "42", "solution": "It is 42."},
        {"text": "Add one.", "answer": "a + 1"},
    ],
}


@pytest.fixture
def drill(run, write):
    def drill(questions, replies, *options):
        said = run("drill", write("q.yaml", questions), *options, input="\n".join(replies) + "\n")
        return " ".join(said.split())

    return drill


def test_a_slip_is_explained_with_the_students_own_number(drill, sensitivity):
    said = drill(sensitivity, ["about half", "0.667"])
    for expected in (
        "cannot be read",
        "The answer is 0.800",
        "0.667 is 40/60, the precision: you may have read the table the other way round",
        "[TP 40]",
        "[FN 10]",
        "40/(40 + 10)",
        "Score: 0 out of 1",
    ):
        assert expected in said
    assert "[FP 20]" not in said


def test_an_unreadable_reply_costs_nothing(drill, sensitivity, stored):
    assert "Score: 1 out of 1" in drill(sensitivity, ["4/0", "eh", "4/5"])
    assert stored() == ["4/5"]


def test_no_arguments_give_ten_questions(run):
    assert "Question 1 of 10" in run("drill", input="")


def test_every_answer_form_takes_one_piped_line_a_blank(run, examples, write):
    for id, template in quizgen.load(examples / "forms.yaml").items():
        write("one.yaml", {"title": "T", "bank": ["forms.yaml"], "questions": [id]})
        write("forms.yaml", (examples / "forms.yaml").read_text(encoding="utf-8"))
        said = run("drill", "one.yaml", "--seed", 3, input="\n".join(template.draw(3).key) + "\n")
        assert f"Score: {template.marks} out of {template.marks}" in said, id


def test_a_written_answer_is_marked_against_its_rubric_after_the_last_part(drill, stored):
    parts = [{"text": "Why?", "rubric": ["It is 7."], "marks": 2}, {"text": "N?", "answer": "7"}]
    said = drill({"text": "Q", "parts": parts}, ["Because so.", "7", "9", "1.5"])
    assert said.index("N?") < said.index("It is 7.")
    assert "Give a mark from 0 to 2" in said
    assert "Score: 2.5 out of 3" in said
    assert stored("reply || ' ' || earned") == ["Because so. 1.5", "7 1.0"]


def test_no_part_is_revealed_before_the_last_and_errors_carry(drill):
    said = drill(TWO_PARTS, ["50", "51"])
    assert said.index("Add one.") < said.index("42")
    assert "Score: 1 out of 2" in said


def test_a_missed_question_returns_once_after_three_others_with_new_numbers(drill):
    fixed = [{"id": id, "text": "One?", "answer": "1", "level": "hard"} for id in "abcd"]
    said = drill([{"id": "d2", "level": "easy", **DOUBLE}, *fixed], ["1"] * 9, "--seed", 1)
    order = re.findall(r"Question (\d (?:of|again))", said)
    assert order == ["1 of", "2 of", "3 of", "4 of", "1 again", "5 of"]
    first, second = re.findall(r"Double (\d+)", said)
    assert first != second
    assert "Score: 4 out of 5 Second tries: 0 out of 1" in said


def test_a_seed_repeats_a_sitting_on_a_fresh_history(run):
    replies = "A\n0.5\n1\n" * 10
    assert run("drill", "--seed", 5, "--profile", "one", input=replies) == run(
        "drill", "--seed", 5, "--profile", "two", input=replies
    )


@pytest.mark.parametrize("words", [(":hint", ":skip", ":quit"), ("?", "Skip", "quit")])
def test_hint_skip_and_quit(drill, stored, words):
    said = drill({**DOUBLE, "hint": "Add it to itself."}, [*words, "5"], "--count", 3)
    assert "Hint: Add it to itself." in said
    assert "Not answered. 0/1 The answer is" in said
    assert "Question 3" not in said
    assert stored() == []


@pytest.mark.parametrize(
    ("question", "reply", "score"),
    [
        ({"accept": "skip"}, "skip", 1),
        ({"accept": "exit"}, "quit", 0),
        ({"accept": ":q"}, ":q", 1),
        ({"accept": "?"}, "?", 1),
        ({"options": ["hint", "quit"], "answer": "quit"}, "quit", 1),
        ({"options": [":q", ":w"], "answer": ":w"}, ":q", 0),
        ({"options": [f"n{n}" for n in range(26)], "answer": "n16", "shuffle": False}, "q", 1),
    ],
)
def test_a_reply_is_never_taken_for_a_command(drill, stored, question, reply, score):
    assert f"Score: {score} out of 1" in drill({"text": "Q", **question}, [reply])
    assert stored() == [reply]


def test_topics_tags_and_levels_narrow_the_questions(drill, run):
    bank = [
        {"id": id, "text": f"Is it {id}?", "answer": "1", "topic": t, "tags": tags, "level": level}
        for id, t, tags, level in [
            ("a", "sums", ["x"], "easy"),
            ("b", "sums", ["x", "y"], "hard"),
            ("c", "words", ["y"], "hard"),
        ]
    ]
    for options, ids in [
        ("--topic Sums", "ab"),
        ("--tag x --tag y", "b"),
        ("--level HARD", "bc"),
        ("--topic sums --topic words --level easy", "a"),
    ]:
        assert sorted(re.findall(r"Is it (\w)", drill(bank, "111", *options.split()))) == list(ids)
    assert 'did you mean "sums"' in run("drill", "q.yaml", "--topic", "sum", exit_code=1)
    assert "no question" in run("drill", "q.yaml", "--tag", "y", "--level", "easy", exit_code=1)


def test_a_reply_cannot_command_the_terminal(drill):
    said = drill({"text": "[red]Q[/red] :smile:", "accept": "yes"}, ["\x1b[2J[bold]"])
    assert "\x1b" not in said
    assert "[red]Q[/red] :smile:" in said


@pytest.mark.parametrize("line", [":help", ":explain", ":back", ":values", ":clear"])
def test_a_piped_line_that_could_be_marked_is_never_one_of_the_newer_commands(drill, stored, line):
    drill({"text": "Q", "accept": "yes"}, [line])
    drill({"text": "Q", "answer": "1"}, [line, "1"])
    assert stored() == [line, "1"]


def test_piped_explain_shows_the_last_question_and_never_this_one(drill):
    question = {**DOUBLE, "solution": "Twice {{ n }}."}
    said = drill(question, [":explain", ":skip", ":explain"], "--count", 2)
    first, _ = re.findall(r"Double (\d+)\.(?! Answer: \d)", said)
    assert re.findall(r"Twice (\d+)", said) == [first, first]


@pytest.mark.parametrize(
    ("lesson", "word"), [("recall", "[Rr]ecall|sensitivity"), ("roc", "ROC|AUC")]
)
def test_a_lesson_is_a_source(run, lesson, word):
    assert re.search(word, run("drill", lesson, "--seed", 3, input=""))
    assert lesson in run("list").split("Lessons:")[1].replace(",", " ").split()


@pytest.mark.parametrize(("source", "path"), [("recall", ""), ("inference", " inference")])
def test_a_new_student_is_pointed_to_the_course_of_the_questions(run, source, path):
    assert f"`quizgen learn{path}` teaches" in run("drill", source, input=":quit\n")
