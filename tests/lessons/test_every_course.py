"""What each lesson of each subject's course must have."""

import re
from collections import Counter
from itertools import pairwise

import pytest

from quizgen.grading.marking import mark
from quizgen.items import plain
from quizgen.lessons import built_in_lessons
from quizgen.lessons.drawn import Exercise, Reading
from quizgen.subjects import SUBJECTS
from tests.lessons.draws import LESSONS, draws

COURSES = {subject.name: built_in_lessons(subject) for subject in SUBJECTS}
SUBJECT_OF = {id: name for name, course in COURSES.items() for id in course}
# Terms that are everyday words too, and need no lesson in that sense.
EVERYDAY = {
    "confusion": {"cost", "share", "score", "screen", "diagonal"},
    "statistics": {"power", "slope", "feature"},
}


def steps(id):
    return [step for drawn in draws(id) for step in drawn.steps]


def text(step):
    if isinstance(step, Reading):
        return plain.blocks(step.text).lower()
    helps = (plain.blocks(each.hint + each.solution) for each in (step.item, *step.item.parts))
    return " ".join([step.item.as_text(), *helps]).lower()


def names(id):
    """Those of the lesson's terms. "true positive (TP)" has two."""
    terms = draws(id)[0].terms
    return [name.rstrip(")").lower() for term in terms for name in term.name.split(" (")]


def known_after(id):
    return set(names(id)).union(*map(known_after, LESSONS[id].after))


@pytest.mark.parametrize("id", LESSONS)
def test_a_lesson_draws_and_its_keys_earn_full_marks(id):
    for drawn in draws(id):
        assert drawn.steps
        for item in drawn.exercises:
            assert mark(item, item.key).earned == item.marks


@pytest.mark.parametrize("id", LESSONS)
def test_a_lesson_names_a_slip_and_has_steps_to_try_and_a_question_alone(id):
    first = draws(id)[0].steps
    assert any(isinstance(step, Reading) and step.is_slip for step in first)
    assert {step.is_guided for step in first if isinstance(step, Exercise)} == {True, False}
    assert len(set(draws(id))) > 1


@pytest.mark.parametrize("id", LESSONS)
def test_a_guided_number_that_is_missed_is_worked_out(id):
    guided = (
        step.item for step in draws(id)[0].steps if isinstance(step, Exercise) and step.is_guided
    )
    for item in guided:
        numbers = (part for part in item.parts if part.blanks[0].kind == "number")
        assert item.solution or all(part.solution for part in numbers)


@pytest.mark.parametrize("course", COURSES.values(), ids=COURSES)
def test_no_two_lessons_bring_the_same_term_or_formula(course):
    terms = [name for id in course for name in names(id)]
    formulas = [each.name for id in course for each in draws(id)[0].formulas]
    assert [name for name, times in Counter(terms).items() if times > 1] == []
    assert [name for name, times in Counter(formulas).items() if times > 1] == []


@pytest.mark.parametrize("id", LESSONS)
def test_a_lesson_explains_its_terms(id):
    told = " ".join(text(step) for step in steps(id) if isinstance(step, Reading))
    assert [name for name in names(id) if name not in told] == []


@pytest.mark.parametrize("id", LESSONS)
def test_a_lesson_uses_only_its_own_terms_and_those_of_the_lessons_that_it_builds_on(id):
    said, subject = " ".join(map(text, steps(id))), SUBJECT_OF[id]
    terms = {name for each in COURSES[subject] for name in names(each)}
    unknown = terms - known_after(id) - EVERYDAY.get(subject, set())
    suspects = sorted(term for term in unknown if term in said)
    assert [term for term in suspects if re.search(rf"\b{re.escape(term)}s?\b", said)] == []


@pytest.mark.parametrize("id", LESSONS)
def test_no_text_announces_a_question_that_a_homework_leaves_out(id):
    for before, step in pairwise(LESSONS[id].where.node.data["steps"]):
        if "question" in step and "parts" not in before:
            assert not re.search(r"(?i)\btry (one|it|this)|next question", before.get("text", ""))


def test_the_slip_that_the_table_lesson_describes_is_named_when_it_is_made():
    item = next(iter(draws("the-table")[0].exercises))
    spam, _, other, _ = re.findall(r"\d+", plain.blocks(item.text))
    verdicts = mark(item, [spam, spam, other, *item.key[3:]]).blanks[:3]
    assert ["two cells together" in verdict.feedback for verdict in verdicts] == [True] * 3
