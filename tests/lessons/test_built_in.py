"""The built-in lessons. Keys are worked out again from what the student is shown."""

import re
from fractions import Fraction
from functools import cache

import pytest

from quizgen.grading.marking import mark
from quizgen.items import plain
from quizgen.items.document import Grid, Table
from quizgen.lessons import built_in_lessons
from quizgen.lessons.course import find_lessons
from quizgen.lessons.drawn import Exercise, Reading
from quizgen.lessons.plan import LessonPlan

SEEDS = range(4)
SCHOOL = [lesson.id for lesson in find_lessons(["school-test"])]


@cache
def draws(id):
    plan = LessonPlan(built_in_lessons()[id])
    return [plan.draw(seed) for seed in SEEDS]


def guided(id):
    steps = (step for drawn in draws(id) for step in drawn.steps)
    items = [step.item for step in steps if isinstance(step, Exercise) and step.is_guided]
    assert len(items) == len(SEEDS)
    return items


def counts(item):
    """TP, FP, FN and TN, read by the table's labels."""
    (grid,) = (block for block in item.text if isinstance(block, Grid))
    cells = {}
    for row, line in zip(grid.row_labels, grid.cells, strict=True):
        for column, cell in zip(grid.column_labels, line, strict=True):
            said, truth = (row, column) if grid.row_title == "Predicted" else (column, row)
            cells[said == "Spam", truth == "Spam"] = int(cell)
    return cells[True, True], cells[True, False], cells[False, True], cells[False, False]


def numbers(item):
    return map(Fraction, re.findall(r"\d+(?:\.\d+)?", plain.blocks(item.text)))


def assert_right(item, *answers):
    """An answer is a number, or the text of an option."""
    replies = []
    for blank, answer in zip(item.blanks, answers, strict=True):
        letters = {plain.inlines(text): letter for letter, text in blank.lettered_options}
        replies.append(letters[answer] if letters else f"{float(answer):.6g}")
    assert {verdict.status for verdict in mark(item, replies).blanks} == {"right"}, replies


@pytest.mark.parametrize("id", built_in_lessons())
def test_a_lesson_draws_and_its_keys_earn_full_marks(id):
    for drawn in draws(id):
        assert drawn.steps
        for item in drawn.exercises:
            assert mark(item, item.key).earned == item.marks


@pytest.mark.parametrize("id", SCHOOL)
def test_a_lesson_names_a_slip_and_has_steps_to_try_and_a_question_alone(id):
    steps = draws(id)[0].steps
    assert any(isinstance(step, Reading) and step.is_slip for step in steps)
    assert {step.is_guided for step in steps if isinstance(step, Exercise)} == {True, False}
    assert len(set(draws(id))) > 1


def test_no_term_is_used_in_a_lesson_before_the_one_that_brings_it():
    def text(step):
        if isinstance(step, Reading):
            return plain.blocks(step.text)
        parts = (plain.blocks(part.hint + part.solution) for part in step.item.parts)
        return " ".join([step.item.as_text(), *parts])

    brought = {term.name: id for id in SCHOOL for term in draws(id)[0].terms}
    everyday = {"cost", "share"}
    for n, id in enumerate(SCHOOL):
        said = " ".join(text(step) for drawn in draws(id) for step in drawn.steps).lower()
        later = {term for term, own in brought.items() if own in SCHOOL[n + 1 :]} - everyday
        unknown = {*later, "specificity", "predictive value"}
        assert not [term for term in unknown if re.search(rf"\b{term.lower()}\b", said)], id


def test_the_steps_on_the_four_outcomes():
    for item in guided("four-outcomes"):
        said, truth = re.findall(r"is (spam|not spam)\.", plain.blocks(item.text))
        side = "positive" if said == "spam" else "negative"
        verdict, word = ("Right", "True") if said == truth else ("Wrong", "False")
        assert_right(item, side.title(), verdict, f"{word} {side}")


def test_the_steps_from_a_story_to_the_table():
    for item in guided("the-table"):
        spam, tp, others, tn = numbers(item)
        fn, fp = spam - tp, others - tn
        assert item.parts[-1].answer.table.row_title == "Predicted"
        assert_right(item, tp, fn, fp, tp, fp, fn, tn)


@pytest.mark.parametrize(
    ("id", "answers"),
    [
        ("rows-and-columns", lambda tp, fp, fn, tn: ("In the columns", fp, tp + fp, tp + fn)),
        ("accuracy", lambda tp, fp, fn, tn: (tp + tn, 200, (tp + tn) / 2, (fp + fn) / 2)),
        ("precision", lambda tp, fp, fn, tn: (tp + fp, tp, tp / (tp + fp))),
        ("recall", lambda tp, fp, fn, tn: (tp + fn, tp, tp / (tp + fn), tp / (tp + fp))),
    ],
)
def test_the_steps_that_read_a_table(id, answers):
    for item in guided(id):
        assert_right(item, *answers(*counts(item)))


def test_the_steps_on_f1():
    for item in guided("f1"):
        p, r = numbers(item)
        assert_right(item, 2 * p * r, p + r, 2 / (1 / p + 1 / r))


def test_the_steps_on_a_rare_class():
    for item in guided("rare-classes"):
        phones, broken = numbers(item)
        assert_right(item, phones - broken, 100 - 100 * broken / phones, "0", "Undefined")


def test_the_steps_back_to_a_count():
    for item in guided("working-back"):
        spam, recall = numbers(item)
        assert_right(item, spam * recall / 100, spam * (100 - recall) / 100)


def test_the_steps_on_overfitting():
    for item in guided("overfitting"):
        (table,) = (block for block in item.text if isinstance(block, Table))
        rows = [[int(plain.inlines(cell).strip("%")) for cell in row] for row in table.rows]
        overfitted = max(rows, key=lambda row: row[1] - row[2])[0]
        best = max(rows, key=lambda row: row[2])[0]
        assert_right(item, rows[0][1] - rows[0][2], f"Model {overfitted}", f"Model {best}")
