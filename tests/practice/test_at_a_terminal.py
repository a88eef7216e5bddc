"""Sittings on a simulated 80×24 terminal."""

import re

import pytest

import quizgen
from benchmarks.screen_fit import Terminal, measure
from quizgen.practice.history import open_history

TALL = [
    "caret-report", "case-study-from-story", "case-study-from-table", "choose-a-model",
    "correlation-from-a-plot", "cutoff-comparison", "matrix-from-scores", "place-on-roc",
]  # fmt: skip
SEVEN = {"text": "Seven?", "answer": "7", "solution": "Count on from six."}
NUMBERS = [{"id": f"n{n}", "text": f"Say {n}.", "answer": str(n)} for n in (1, 2, 3)]


@pytest.fixture
def sit():
    """Type the lines, and Enter for more. Return everything, and the screen before each line."""

    def sit(lines, *arguments, **size):
        lines, screens = iter(lines), []

        def student(prompt, screen):
            if "for more" in prompt:
                return ""
            screens.append(screen)
            return next(lines, None)

        return Terminal(student, **size).run(*arguments), screens

    return sit


@pytest.mark.parametrize("id", TALL)
def test_the_table_and_the_verdict_are_on_the_screen(id):
    tables, verdict = measure(quizgen.load()[id], 1)
    assert all(tables)
    assert verdict


def test_nothing_scrolls_away_unread(write):
    story = "\n\n".join(f"Line {n}." for n in range(40))
    seen = set()

    def student(prompt, screen):
        seen.update(re.findall(r"Line (\d+)", screen))
        return "" if "for more" in prompt else None

    Terminal(student).run("drill", write("q.yaml", {"text": story, "answer": "1"}))
    assert len(seen) == 40


def test_a_later_part_shows_the_table_that_the_student_filled_in(sit):
    _, screens = sit(["11", "22", "33", "44", "0.5"], "drill", "case-study-from-story", "--seed", 1)
    assert re.search(r"│ +11 │ +22 │\n.*│ +33 │ +44 │", screens[-1])
    assert "(b) 0.5" in screens[-1]


def test_it_waits_after_feedback_and_explains_a_right_answer(sit, write):
    _, (_, early, verdict, explained) = sit(
        [":explain", "7", ":explain"], "drill", write("q.yaml", SEVEN)
    )
    assert "after you answer" in early
    assert "Right." in verdict
    assert "from six" not in verdict
    assert "from six" in explained


def test_one_enter_too_many_costs_nothing(sit, write):
    assert "Score: 1 out of 1" in sit(["", "7", ""], "drill", write("q.yaml", SEVEN))[0]


def test_help_and_a_mistyped_command_are_not_marked_as_words(sit, write, stored):
    said, _ = sit(
        [":help", ":hnit", "yes"], "drill", write("q.yaml", {"text": "Q", "accept": "yes"})
    )
    assert said.count("Stop here.") == 2
    assert stored() == ["yes"]


def test_the_same_working_is_shown_once_unless_asked_for(sit, write):
    said, screens = sit(["1", "", "1", ":explain"], "drill", write("q.yaml", SEVEN))
    assert screens[-2].split("again [")[-1].count("from six") == 0
    assert said.count("from six") == 2


@pytest.mark.parametrize(("reply", "is_taught"), [("", True), ("n", False)])
def test_a_slip_made_twice_brings_its_lesson(sit, write, sensitivity, reply, is_taught):
    said, screens = sit(["0.667", "", "0.667", "", reply], "drill", write("q.yaml", sensitivity))
    assert "Take the lesson now?" in screens[4]
    assert ("Lesson: Rows and columns" in said) == is_taught
    assert "quizgen learn rows-and-columns" in said.split("Score:")[1]
    assert "transposed" not in said


def test_only_a_new_profile_is_pointed_to_the_lessons(sit):
    assert "`quizgen learn --profile a`" in sit([], "drill", "recall", "--profile", "a")[1][0]
    with open_history("a") as history:
        history.finish_lesson("recall")
    assert "quizgen learn" not in sit([], "drill", "recall", "--profile", "a")[1][0]


def test_a_drawing_gives_way_to_its_values(sit):
    _, (drawn, listed) = sit([":values"], "drill", "rank-roc-curves", "--seed", 1)
    assert "Height of P" not in drawn
    assert "┤" in drawn
    assert "Height of P" in listed


def test_a_figure_that_a_number_is_read_from_is_listed(sit, write):
    question = {"text": "{{ roc([0.13, 0.77]) }}\n\nHow high is P?", "answer": "0.77"}
    _, (screen,) = sit([], "drill", write("q.yaml", question))
    assert re.search(r"Point P │ +0.13 +│ +0.77", screen)


class TestMock:
    def test_back_changes_an_answer_and_returns(self, sit, write, stored):
        typed = ["9", "2", ":back", ":back", "1", "3", "", "", ":quit"]
        said, screens = sit(typed, "drill", write("q.yaml", NUMBERS), "--exam")
        assert "Enter keeps 9" in screens[4]
        assert re.findall(r"Question (\d) of", said) == list("123213")
        assert "Score: 3 out of 3" in said
        assert stored() == ["1", "2", "3"]
        with open_history() as history:
            assert [card.share for card in history.cards().values()] == [1, 1, 1]

    def test_the_last_look_opens_any_question_to_keep_or_clear(self, sit, write, stored):
        typed = ["1", "2", "3", ":back 7", ":back 1", "", ":back", ":clear", ":back 2", ":skip", ""]
        said, _ = sit(typed, "drill", write("q.yaml", NUMBERS), "--exam")
        assert "from 1 to 3" in said
        assert "Score: 2 out of 3" in said
        assert stored() == ["1", "2"]

    def test_back_within_a_question_goes_to_the_part_before(self, sit, write, stored):
        question = {"text": "Q", "parts": [{"text": f"Say {n}.", "answer": n} for n in "12"]}
        sit(["5", ":back", "1", "2", ""], "drill", write("q.yaml", question), "--exam")
        assert stored() == ["1", "2"]

    def test_nothing_is_explained_before_handing_in(self, sit, write):
        typed = [":explain", "7", ":explain", "", ":all", ":explain"]
        _, screens = sit(typed, "drill", write("q.yaml", SEVEN), "--exam")
        assert ["from six" in screen for screen in screens] == [False] * 6 + [True]

    @pytest.mark.parametrize(
        ("replies", "asked", "reviewed"),
        [("193", "", "2"), ("123", "", ""), ("193", ":all", "123")],
    )
    def test_the_review_is_of_what_was_missed(self, sit, write, replies, asked, reviewed):
        said, _ = sit(
            [*replies, "", asked, "", "", ""], "drill", write("q.yaml", NUMBERS), "--exam"
        )
        assert re.findall(r"Review of question (\d)", said) == list(reviewed)

    def test_the_advice_counts_questions_that_were_left(self, sit, write):
        said, _ = sit(["1", ":quit", ":quit"], "drill", write("q.yaml", NUMBERS), "--exam")
        assert "You lost marks on 2 questions this time" in said

    def test_the_advice_counts_a_question_as_often_as_it_was_asked(self, sit, write):
        exam = {"title": "T", "questions": [{"id": "compute-recall", "count": 2}]}
        said, _ = sit([":quit", ":quit"], "drill", write("exam.yaml", exam), "--exam")
        assert "You lost marks on 2 questions this time" in said

    def test_the_advice_tells_older_misses_from_this_score(self, sit, run, write):
        run("drill", write("old.yaml", SEVEN), input="6\n")
        said, _ = sit([*"123", "", ""], "drill", write("q.yaml", NUMBERS), "--exam")
        assert "You lost no marks this time. Apart from this score, you have 1 question" in said

    def test_an_answer_that_is_taken_back_is_no_example_of_a_slip(self, sit, run, write):
        slips = [{"name": "s", "value": n, "say": say} for n, say in ("1A", "2B")]
        path = write("q.yaml", {"text": "Q", "answer": "7", "slips": slips})
        run("drill", path, input="1\n")
        sit(["2", ":back", "7", ""], "drill", path, "--exam")
        assert "- A (1)" in run("progress")

    def test_self_marking_shows_the_question_and_the_answer(self, sit, write):
        questions = [{"id": "why", "text": "Why so?", "rubric": ["Because."]}, *NUMBERS]
        _, screens = sit(["It is.", *"123", ""], "drill", write("q.yaml", questions), "--exam")
        marking = screens[5].split("Mark your answer")[1]
        assert all(words in marking for words in ("Why so?", "It is.", "Because.", "Your mark"))

    def test_a_groups_table_stands_with_each_of_its_questions(self, sit, write):
        write("bank.yaml", NUMBERS)
        group = {"instructions": "| Age |\n|---|\n| 471 |", "questions": ["n1", "n2", "n3"]}
        exam = {"title": "T", "bank": ["bank.yaml"], "sections": [{"questions": [group]}]}
        _, screens = sit("12", "drill", write("exam.yaml", exam), "--exam")
        assert all("471" in screen.rsplit("Question 1(", 1)[1] for screen in screens[:3])


@pytest.mark.parametrize(
    "matrix", ["40123,10456;20789,30012", ";".join([",".join(["123456"] * 9)] * 9)]
)
def test_solve_breaks_no_number(sit, run, matrix):
    arguments = "solve", "--matrix", matrix, "--rows", "actual"
    shown, piped = sit([], *arguments, columns=47)[0], run(*arguments)
    assert set(re.findall(r"[\d.]*\d", shown)) == set(re.findall(r"[\d.]*\d", piped))


def test_a_skipped_question_is_not_called_well_done(sit, write):
    said, _ = sit([":skip", ""], "drill", write("q.yaml", SEVEN))
    assert "You lost marks on 1 question this time" in said


def test_progress_waits_before_its_table_scrolls_away(run, write, sensitivity):
    run("drill", write("q.yaml", sensitivity), "--count", 10, input="0.667\n" * 10)
    screens = []
    said = Terminal(lambda _, screen: screens.append(screen) or "").run("progress")
    assert "Topic" in screens[0] and "Mastery is of" in screens[0]
    assert "you may have read the table the other way round" in said
