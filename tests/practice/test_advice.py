import re
from datetime import UTC, datetime, timedelta

import pytest

import quizgen
from benchmarks.screen_fit import wrong_replies
from quizgen.items.document import Grid
from quizgen.lessons import built_in_lessons
from quizgen.practice.attempt import Attempt
from quizgen.practice.cards import card_name
from quizgen.practice.history import open_history
from quizgen.practice.syllabus import covered

ONE = {"text": "One?", "answer": "1"}


def answer(id, is_right, profile=None, days_ago=0):
    template = quizgen.load()[id]
    item = template.draw(1)
    with open_history(profile) as history:
        history.now = lambda: datetime.now(UTC) - timedelta(days=days_ago)
        history.add(
            card_name(template), Attempt(item, item.key if is_right else wrong_replies(item))
        )


@pytest.fixture
def commands(run):
    def commands(*options):
        return re.findall("^  (quizgen .*)", run("progress", *options), re.M)

    return commands


def test_a_bad_sitting_leads_to_its_earliest_lesson_and_then_to_practice(run, commands):
    answer("compute-recall", False, "ann")
    answer("compute-accuracy", False, "ann")
    assert commands("--profile", "ann") == [
        "quizgen learn accuracy --profile ann",
        "quizgen drill accuracy --profile ann",
    ]
    with open_history("ann") as history:
        history.finish_lesson("accuracy")
        history.finish_lesson("recall")
    assert commands("--profile", "ann") == ["quizgen drill --profile ann"]
    assert "You lost marks on 2 questions" in run("progress", "--profile", "ann")


@pytest.mark.parametrize(("part", "lesson"), [(1, "precision"), (2, "recall"), (3, "f1")])
def test_a_missed_part_leads_to_its_own_lesson(commands, part, lesson):
    template = quizgen.load()["case-study-from-table"]
    item = template.draw(1)
    with open_history() as history:
        for missed in (0, part):  # The first is put right at the second try.
            replies = [*item.key[:missed], wrong_replies(item)[missed], *item.key[missed + 1 :]]
            history.add(card_name(template), Attempt(item, replies))
    assert commands()[0] == f"quizgen learn {lesson}"


def test_a_review_names_the_topic_that_the_default_bank_lacks(run, commands):
    answer("shaded-normal-area", True, days_ago=30)
    assert "Review 1 question now" in run("progress")
    assert commands() == ["quizgen drill probability"]


def test_a_teachers_file_is_named_while_it_exists(run, write, commands):
    path = write("q.yaml", ONE)
    run("drill", path, input="2\n")
    assert commands() == ["quizgen drill q.yaml"]
    path.unlink()
    assert commands() == ["quizgen drill"]


@pytest.mark.parametrize(
    ("replies", "said", "shares"),
    [("2222111112", "going up", [20, 80]), ("1111112222", "going down", [100, 20])],
)
def test_the_trend_compares_the_latest_answers_with_those_before(run, write, replies, said, shares):
    run("drill", write("q.yaml", ONE), "--count", 10, input="\n".join(replies))
    trend = run("progress").split("Trend: ")[1]
    assert trend.startswith(said)
    assert list(map(int, re.findall(r"(\d+)%", trend))) == shares


@pytest.mark.parametrize("name", [{}, {"name": "lost-half"}])
def test_an_authors_slip_is_told_in_the_authors_words(run, write, name):
    question = {"text": "Q", "answer": "2", "slips": [{**name, "value": "1", "say": "Double it."}]}
    said = run("drill", write("q.yaml", question), "--count", 3, input="1\n" * 3) + run("progress")
    assert said.count("- Double it (3)") == 2
    assert not re.search(r"lost-half|slip-\d|= 1", said)


SCHOOL = list(built_in_lessons())[:11]


def finish(*lessons):
    with open_history() as history:
        for id in lessons:
            history.finish_lesson(id)


def test_a_drill_keeps_to_the_lessons_taken_until_the_student_goes_further(run):
    def asked(*arguments):
        return run("drill", *arguments, "--count", 8, "--seed", 1, input=":skip\n" * 8).lower()

    finish("precision")
    assert "accuracy" not in asked("metrics")
    assert "find the precision" in asked() and "which outcome" not in asked()
    assert "accuracy" in asked("metrics", "--all")
    for further in ("recall", "compute-recall", "cutoffs"):
        assert "keep to the lessons" not in asked(further)


def test_the_school_lessons_cover_no_larger_table_and_no_later_metric():
    finish(*SCHOOL)
    with open_history() as history:
        templates = covered(list(quizgen.load().values()), history)
    assert len(templates) > 40
    for item in (template.draw(1) for template in templates):
        assert all(len(block.cells) == 2 for block in item.text if isinstance(block, Grid)), item.id
        assert not re.search("specificity|PPV|NPV", repr(item.parts)), item.id


def test_a_slip_leads_to_no_lesson_beyond_those_taken(run, write, commands):
    slips = [{"name": "reversed-conditional", "value": "2", "say": "Turn it round."}]
    run("drill", write("q.yaml", {**ONE, "slips": slips}), "--count", 2, input="2\n" * 2)
    assert commands()[0] == "quizgen learn conditional-probability"
    finish(*SCHOOL)
    assert commands() == ["quizgen drill q.yaml"]


def test_the_next_lesson_follows_when_the_questions_of_those_taken_are_done(commands):
    finish("four-outcomes")
    for template in quizgen.load().values():
        if template.lesson == "four-outcomes":
            answer(template.id, True)
    assert commands() == ["quizgen learn the-table"]


def test_slips_that_are_worded_alike_are_listed_once(run, write):
    question = {"text": "Q", "answer": "2", "slips": [{"value": "1", "say": "Double it."}]}
    for name in "ab":
        run("drill", write(f"{name}.yaml", question), "--count", 1, input="1\n")
    assert re.findall(r"- Double it \((\d)\)", run("progress")) == ["2"]
