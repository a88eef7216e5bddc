"""The decisions that the writers of papers share."""

import pytest

from quizgen.items.document import Caption, Code, Grid, paragraph
from quizgen.items.item import Item
from quizgen.items.layout import STYLES
from quizgen.items.paper import Cover, Exam, Paper, Question, Section, Version
from quizgen.items.words import ENGLISH
from quizgen.render import answer_table, key_views, page_views, views

PLACES = "Give your answer to 3 decimal places."
THIRD = {"text": "Q", "answer": "1/3", "decimals": 3}
CHOICE = {"text": "Q", "options": ["up", "down"], "answer": "down", "shuffle": False}


@pytest.fixture
def item(template):
    return lambda question: template(question).draw(1)


@pytest.mark.parametrize(
    ("parts", "shared", "own"),
    [
        ([THIRD, THIRD], PLACES, ["", ""]),
        ([THIRD, CHOICE, THIRD], f"Parts (a), (c): {PLACES}", ["", "", ""]),
        ([THIRD, CHOICE], "", [PLACES, ""]),
        (
            [THIRD | {"decimals": 2}, THIRD, THIRD],
            f"Parts (b), (c): {PLACES}",
            ["Give your answer to 2 decimal places.", "", ""],
        ),
    ],
)
def test_an_instruction_is_said_once_and_for_the_right_parts(item, parts, shared, own):
    drawn = item({"text": "Q", "parts": parts})
    assert views.shared_instruction(drawn) == shared
    assert [views.own_instruction(drawn, part) for part in drawn.parts] == own


def test_slips_are_named_in_plain_words(item):
    variables = {"m": "matrix(tp=40, fp=20, fn=10, tn=130)"}
    slips = [{"name": "no-half", "value": "0.1", "say": "forgetting to halve."}]
    drawn = item({"variables": variables, "text": "{{ m }}", "answer": "m.f1", "slips": slips})
    said = key_views.likely_slips(drawn.parts[0])
    assert said.startswith("0.100 (forgetting to halve), ")
    assert "-" not in said


@pytest.mark.parametrize(
    ("language", "expected"),
    [("he", True), ("ar-EG", True), ("hi", False), ("en-GB", False)],
)
def test_a_language_has_a_direction(language, expected):
    assert page_views.is_right_to_left(language) is expected


def test_two_small_tables_share_a_row_unless_the_print_is_large():
    grid = Grid("Actual", "Predicted", ("Ill", "Well"), ("Ill", "Well"), (("1", "2"), ("3", "4")))
    lead, one, two = paragraph("Compare."), (Caption(("A:",)), grid), (Caption(("B:",)), grid)
    assert page_views.side_by_side((lead, *one, *two)) == [((lead,),), (one, two)]
    assert len(page_views.side_by_side((lead, *one, *two), STYLES["large"])) == 5


def test_wide_code_stands_in_one_column(item):
    short = item(CHOICE)
    wide = Item("wide", (Code("x" * 70),), short.parts)

    def columns(items, style):
        section = Section(tuple((Question(str(n), each),) for n, each in enumerate(items)))
        return list(page_views.question_columns(Version(1, (section,)), STYLES[style]).values())

    assert columns([short] * 2, "standard") == [1, 1]
    assert columns([short, short, wide, short], "compact") == [2, 2, 1, 1]


def test_the_answers_only_table(item):
    one, two = item(CHOICE), item({"text": "Q", "parts": [THIRD, CHOICE]})
    version = Version(1, (Section(((Question("1", one),), (Question("2", two),))),))
    papers = Paper(1, "7", "Ann"), Paper(1, "8", "Bo", large_print=True, extra_time="25%")
    exam = Exam(Cover("T"), (version,), papers)
    [[row]] = answer_table.answer_tables(exam)
    assert row.students == "7 Ann, 8 Bo"
    assert row.answers == {"1": "B", "2a": "0.333", "2b": "B"}
    assert answer_table.arrangements(exam, ENGLISH) == [(papers[1], "Large print, 25% extra time")]

    other = Version(2, (Section(((Question("1", two),), (Question("2", two),))),))
    [rows] = answer_table.answer_tables(Exam(Cover("T"), (version, other), papers))
    assert [row.answers["1"] for row in rows] == ["B", "(a)\xa00.333\n(b)\xa0B"]


def test_a_long_table_of_answers_is_cut_and_loses_no_version(item):
    section = Section(((Question("1", item(CHOICE)),),))
    exam = Exam(Cover("T"), tuple(Version(n, (section,)) for n in range(1, 261)), ())
    first, second = answer_table.answer_tables(exam)
    assert [row.version.number for row in first + second] == [*range(1, 261)]
