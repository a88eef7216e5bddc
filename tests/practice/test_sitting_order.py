from datetime import UTC, datetime, timedelta

import pytest

import quizgen
from benchmarks.screen_fit import wrong_replies
from benchmarks.slip_simulation import offered, random_share, slipped
from quizgen.authoring.bank import default_bank
from quizgen.lessons import built_in_lessons
from quizgen.practice.attempt import Attempt
from quizgen.practice.cards import card_name
from quizgen.practice.course_order import place_in_course
from quizgen.practice.history import open_history
from quizgen.practice.sitting import Sitting

NOON = datetime(2030, 1, 1, 12, tzinfo=UTC)


@pytest.fixture
def bank(write):
    """One question in four can reveal the slip "halved"."""
    slips = [{"name": "halved", "value": "n", "say": "Double it."}]
    double = {"variables": {"n": "randint(100, 999)"}, "text": "{{ n }}", "answer": "2 * n"}
    questions = [
        {"id": f"q{n}", "topic": f"t{n % 3}", **double, "slips": [] if n % 4 else slips}
        for n in range(40)
    ]
    return quizgen.load(write("bank.yaml", questions))


def test_due_cards_come_first_then_new_ones_then_the_rest(bank):
    learned, missed, new = templates = [bank["q1"], bank["q2"], bank["q3"]]
    with open_history() as history:
        history.now = lambda: NOON
        history.add(card_name(learned), Attempt(learned.draw(1), learned.draw(1).key))
        history.add(card_name(missed), Attempt(missed.draw(1), ["0"]))
        history.now = lambda: NOON + timedelta(hours=1)
        asked = [turn.item.id for turn in Sitting(templates, history, 1, 4)]
    assert asked == [missed.id, new.id, learned.id, missed.id]


def test_a_repeated_slip_is_revealed_twice_as_often_as_by_chance(bank, tmp_path):
    templates = list(bank.values())
    assert random_share(templates, "halved", draws=1) == 1 / 4
    turns = offered(templates, "halved", tmp_path / "student")
    assert sum(revealed for turn, revealed in turns if not turn.is_second_try) >= 50 * 2 / 4


def test_a_slip_is_aimed_at_once_it_is_repeated_and_until_it_is_mended(bank):
    item, card = bank["q0"].draw(1), card_name(bank["q0"])
    aims = []
    with open_history() as history:
        for replies in (slipped(item, "halved"), slipped(item, "halved"), item.key):
            history.add(card, Attempt(item, replies))
            aims.append(next(iter(Sitting(list(bank.values()), history, 1, 1))).slip)
    assert aims == [None, "halved", None]


def test_unnamed_slips_of_two_questions_are_not_one_slip(write):
    question = {"text": "Q", "answer": "2", "slips": [{"value": "1", "say": "No."}]}
    bank = quizgen.load(write("b.yaml", [{"id": id, **question} for id in "ab"]))
    with open_history() as history:
        for template in bank.values():
            history.add(card_name(template), Attempt(template.draw(1), ["1"]))
        assert history.repeated_slips() == []


def test_other_reviews_go_on_while_a_slip_is_aimed_at(bank):
    with open_history() as history:
        history.now = lambda: NOON
        for id in ("q0", "q4", "q1"):
            item = bank[id].draw(1)
            history.add(card_name(bank[id]), Attempt(item, slipped(item, "halved")))
        history.now = lambda: NOON + timedelta(days=30)
        turns = list(Sitting(list(bank.values()), history, 1, 6))
    assert [turn.slip or turn.item.id for turn in turns] == ["halved"] * 4 + ["q1", "halved"]


def lessons_met(is_right, count):
    """The lesson of each first try, for a new student who answers all rightly or all wrongly."""
    bank, met = default_bank(), []
    with open_history() as history:
        sitting = Sitting(list(bank.values()), history, 1, count)
        for turn in sitting:
            attempt = Attempt(turn.item, turn.item.key if is_right else wrong_replies(turn.item))
            history.add(turn.card, attempt)
            sitting.note(turn, attempt)
            met += [] if turn.is_second_try else [bank[turn.item.id].lesson]
    return met


def test_the_order_that_the_drill_reads_from_file_names_is_the_courses():
    course = list(built_in_lessons())
    for template in default_bank().values():
        assert place_in_course(template) == course.index(template.lesson)


def test_a_beginner_stays_with_the_first_lesson():
    assert lessons_met(False, 3) == ["four-outcomes"] * 3


def test_a_student_who_is_right_moves_through_the_lessons_in_order():
    course = list(built_in_lessons())
    assert lessons_met(True, 8) == [course[0], *course[:7]]


def test_two_misses_of_one_kind_bring_an_easier_question(write):
    levels = {"a": "hard", "b": "medium", "c": "easy", "d": "hard"}
    write(
        "b.yaml",
        [{"id": i, "text": f"Is it {i}?", "answer": "1", "level": n} for i, n in levels.items()],
    )
    bank = quizgen.load("b.yaml")
    with open_history() as history:
        history.now = lambda: NOON - timedelta(days=1)
        history.add(card_name(bank["a"]), Attempt(bank["a"].draw(1), ["0"]))
        history.now = lambda: NOON
        sitting = Sitting(list(bank.values()), history, 1, 3)
        turns = iter(sitting)
        turn = next(turns)
        troubles = [sitting.note(turn, Attempt(turn.item, ["0"])) for _ in range(2)]
        assert (turn.item.id, troubles[0]) == ("a", None)
        sitting.ease(troubles[1])
        easier = next(turns)
    assert (easier.item.id, easier.is_easier) == ("c", True)


@pytest.mark.parametrize(
    ("lesson", "asked"),
    [("recall", "recall"), ("npv", "negative predictive value"), ("false-rates", "false positive")],
)
def test_a_lessons_drill_opens_on_that_lessons_own_matter(lesson, asked):
    templates = [each for each in default_bank().values() if each.lesson == lesson]
    with open_history() as history:
        for seed in range(8):
            first = next(iter(Sitting(templates, history, seed, 1))).item
            assert asked in first.as_text().lower(), first.id
