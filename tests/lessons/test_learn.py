"""`quizgen learn`, with piped replies, and its notes."""

import re
import sys
from contextlib import closing
from pathlib import Path

import pexpect
import pytest

from benchmarks.screen_fit import Terminal
from quizgen.lessons import built_in_lessons
from quizgen.practice.history import open_history


@pytest.fixture
def learn(write, run, tiles):
    write("tiles.yaml", tiles)
    return lambda *replies: run("learn", "tiles.yaml", input="".join(f"{r}\n" for r in replies))


def test_a_step_is_marked_at_once_with_a_second_try_and_then_the_answer(learn):
    first, second, third = learn(7, 8, 24, 5, 50).split("How many tiles?")
    assert "Area counts squares." in first and "A common slip" in first
    assert "adding the sides" in second and "Hint: Multiply." in second
    assert "12" not in second
    assert "Answer: 12" in third and "Four threes." in third
    assert "area: The squares that cover a shape." in third


def test_an_error_carries_forward_only_in_a_question_alone(learn):
    steps, alone = learn(7, 7, 14, 24, 6, 60).split("On your own")
    assert steps.count("Not yet.") == 2
    assert "(b) Right." in alone


def test_a_lesson_is_done_only_when_its_last_step_is(learn, run):
    assert "back to this lesson: quizgen learn tiles.yaml" in learn(12, 24, ":quit")
    assert "done" not in run("learn", "tiles.yaml", "--list")
    assert 'You have finished "Tiles".' in learn(12, 24, 5, 50)
    assert "done" in run("learn", "tiles.yaml", "--list")


def test_an_own_lesson_is_kept_apart_from_a_built_in_one_of_its_name(write, run):
    write("unit/recall.yaml", {"title": "Memory", "steps": ["Read."]})
    assert "You have finished" in run("learn", "unit")
    assert "done" not in run("learn", "--list")


def test_a_beginner_is_led_lesson_by_lesson_to_the_test(run):
    said = [run("learn", "--profile", "ann", "--seed", 1, input=":skip\n" * 20) for _ in range(11)]
    assert "Lesson: The four outcomes" in said[0]
    assert "For school-test, you can stop after lesson 11." in said[0]
    assert "quizgen learn the-table --profile ann" in said[0]
    assert ["quizgen drill school-test --exam" in each for each in said] == [False] * 10 + [True]
    rows = run("learn", "--list", "--profile", "ann").splitlines()[1:]
    assert ["done" in row for row in rows[:13]] == [True] * 11 + [False] * 2
    assert "school-test" in rows[11]
    assert "done" not in run("learn", "--list")


def test_a_lesson_out_of_turn_names_what_it_builds_on_and_promises_no_test(run):
    said = run("learn", 11, input=":skip\n" * 9)
    assert "This builds on 4 lessons that you have not taken." in said
    assert 'Start with "The four outcomes": quizgen learn four-outcomes' in said
    assert "ready for the test" not in said
    assert said.endswith("quizgen learn four-outcomes\n")


def test_a_question_from_the_folder_counts_in_the_history(write, run):
    write("unit/q.yaml", [{"id": "sum", "topic": "adding", "text": "1 + 1?", "answer": "2"}])
    write("unit/adding.yaml", {"title": "Adding", "steps": [{"question": "sum"}]})
    assert "Right." in run("learn", "unit", input="2\n")
    assert "adding" in run("progress")


def test_a_wrong_name_gets_advice(write, run):
    assert 'did you mean "recall"?' in run("learn", "recal", exit_code=1)
    write("unit/q.yaml", {"text": "1 + 1?", "answer": "2"})
    assert "holds no lessons" in run("learn", "unit", exit_code=1)
    assert "this is not a lesson" in run("learn", "unit/q.yaml", exit_code=1)


def test_the_notes_keep_the_answers_apart_and_overwrite_nothing(write, run, tiles, pdf_pages):
    write("tiles.yaml", tiles.replace("title: Tiles", "title: 'Tiles #emph[$]'"))
    run("learn", "tiles.yaml", "--format", "pdf")
    lesson, answers, glossary, formulas = pdf_pages("notes.pdf")
    assert "Tiles #emph[$]" in lesson and "How many on two floors?" in lesson
    assert "24" not in lesson and "Four threes" not in lesson
    assert "(b) 24" in answers and "Four threes" in answers
    assert glossary.startswith("Glossary area The squares that cover a shape.")
    assert formulas.startswith("Formula sheet Area")
    written = Path("notes.pdf").read_bytes()
    assert b"/StructTreeRoot" in written
    assert "exists already" in run("learn", "recall", "--format", "pdf", exit_code=1)
    assert Path("notes.pdf").read_bytes() == written


def test_many_formulas_still_fit_one_page(write, run, pdf_pages):
    formulas = {f"Name{n}": r"$\frac{a}{b}$" for n in range(45)}
    write("many.yaml", {"title": "Many", "steps": ["Read."], "formulas": formulas})
    run("learn", "many.yaml", "-o", "many.pdf")
    sheet = pdf_pages("many.pdf")[-1]
    assert sheet.startswith("Formula sheet Name0") and "Name44" in sheet


def test_a_terminal_waits_after_each_screen_and_repeats_what_a_step_is_about(write, tiles):
    write("tiles.yaml", tiles)
    arguments = ["-m", "quizgen", "learn", "tiles.yaml"]
    child = pexpect.spawn(sys.executable, arguments, dimensions=(24, 80), encoding="utf-8")
    with closing(child):
        for shown in ("Area counts squares.", "Do not add the sides."):
            child.expect_exact("Press Enter to go on")
            assert shown in child.before and "A floor" not in child.before
            child.sendline("")
        for reply in ("12", ":quit"):
            child.expect_exact("Answer:")
            assert "A floor has 4 rows of 3 tiles." in child.before
            child.sendline(reply)
        child.expect_exact("To come back to this lesson")


def finish(lessons):
    with open_history() as history:
        for id in lessons:
            history.finish_lesson(id)


def test_the_first_missing_lesson_is_named_even_behind_finished_ones(run):
    finish(id for id in built_in_lessons() if id not in ("specificity", "false-rates", "roc"))
    said = run("learn", "roc", input=":quit\n")
    assert "This builds on 2 lessons" in said
    assert "quizgen learn specificity" in said


def test_the_test_is_promised_only_after_all_of_its_lessons_in_any_order(run):
    skips = ":skip\n" * 9
    assert "all that you need" not in run("learn", 10, 11, "--list")
    said = [run("learn", 10, 11, input=skips) for _ in range(2)]
    assert "ready for the test" not in "".join(said)
    assert said[1].endswith("quizgen learn four-outcomes\n")
    finish(list(built_in_lessons())[:8])
    assert "ready for the test" in run("learn", 9, input=skips)


@pytest.mark.parametrize(("reply", "resumes"), [("", True), ("n", False)])
def test_a_lesson_that_was_left_goes_on_with_the_same_numbers(write, run, tiles, reply, resumes):
    write("tiles.yaml", tiles.replace("across: 3", "across: randint(1000, 9999)"))
    floor = re.search("A floor has .*", run("learn", "tiles.yaml", "--seed", 1, input=""))[0]
    replies = iter([reply])
    said = Terminal(lambda *_: next(replies, None)).run("learn", "tiles.yaml", "--seed", 2)
    assert "You stopped at step 3 of 4." in said
    assert (floor in said, "Area counts squares." in said) == (resumes, not resumes)


def test_a_finished_lesson_starts_again_at_the_top(learn):
    learn(12, 24, ":quit")
    assert "Area counts squares." in learn(12, 24, 5, 50)
    assert "You stopped" not in Terminal(lambda *_: None).run("learn", "tiles.yaml")
