import pytest

from quizgen.practice.clock import Clock, TimeUp, minutes_in


@pytest.fixture
def sit(run, write):
    bank = [
        {"id": f"n{n}", "text": f"Say {n}.", "answer": str(n), "hint": "Psst"} for n in range(5)
    ]
    bank.append({"id": "pick", "text": "Pick.", "options": ["x", "y"], "answer": "y"})
    bank.append({"id": "why", "text": "Why?", "rubric": ["Because."], "marks": 2})
    write("bank.yaml", bank)

    def sit(replies, *options, **exam):
        write("exam.yaml", {"title": "Mock", "bank": ["bank.yaml"], **exam})
        said = run("drill", "exam.yaml", "--exam", *options, input="\n".join(replies) + "\n")
        return " ".join(said.split())

    return sit


def test_nothing_is_revealed_until_the_review(sit, stored):
    said = sit([":hint", "9", "So.", "2", "1"], questions=["n1", "why", "n2"], duration="1 hour")
    during, review = said.split("Answer: 2")
    for secret in ("Psst", "Wrong", "Right", "Because."):
        assert secret not in during
    assert "[60 min left]" in during
    assert "The answer is 1 (you gave 9)" in review
    assert "Score: 2 out of 4" in review
    assert stored("status") == ["wrong", "partial", "right"]


def test_the_best_of_any_n_and_of_alternatives_count_and_wrong_choices_cost(sit):
    sections = [
        {"title": "A", "answer_any": 2, "questions": ["n0", "n1", "n2"]},
        {"title": "B", "questions": [{"either": ["n3", "n4"]}, "pick"]},
    ]
    said = sit(["9", "1", "2", ":skip", "4", "x"], sections=sections, negative_marks="0.25")
    assert "Answer any 2 of the 3 questions." in said
    assert "Only your best 2 answers are marked." in said
    assert "question 1 [0/1, not counted]" in said
    assert "A: 2/2 B: 0.75/2 Score: 2.75 out of 4" in said


def test_a_group_is_asked_under_its_printed_numbers(sit):
    group = {"answer_any": 1, "instructions": "On counting.", "questions": ["n1", "n2"]}
    said = sit(["9", "2", "3"], sections=[{"title": "A", "questions": [group, "n3"]}])
    assert "A [2 marks]" in said
    assert "Question 1 [1 mark] Answer any 1 of the 2 questions. On counting." in said
    assert "Question 1(ii), item 2 of 3" in said
    assert "There are 3 items, and full marks need only 2 of them." in said
    assert "Only your best answer is marked." in said
    assert "A: 2/2 Score: 2 out of 2" in said


def test_handing_in_early_scores_the_whole_paper(sit):
    assert "Score: 1 out of 2" in sit(["1", ":quit"], questions=["n1", "n2"])


def test_a_late_reply_does_not_count(sit, stored):
    said = sit(["1"], "--minutes", "1e-9", questions=["n1"])
    assert "Time is up" in said
    assert "Score: 0 out of 1" in said
    assert stored() == []


def test_the_clock_counts_down():
    clock = Clock(40, iter([0, 61, 2355, 2400]).__next__)
    assert [clock(), clock()] == ["[39 min left] ", "[45 s left] "]
    with pytest.raises(TimeUp):
        clock()


@pytest.mark.parametrize(
    ("duration", "minutes"),
    [
        ("40 minutes", 40),
        ("45", 45),
        ("3 Hours", 180),
        ("1,5 hrs.", 90),
        ("2½ hours", 150),
        ("1 hour and 15 mins", 75),
        ("1h30", 90),
        ("one lesson", None),
        ("2 days", None),
        ("", None),
    ],
)
def test_durations_as_teachers_write_them(duration, minutes):
    assert minutes_in(duration) == minutes


def test_the_instructions_are_said_to_be_the_printed_papers(sit):
    assert "The printed paper says: Use ink." in sit([], questions=["n1"], instructions="Use ink.")
