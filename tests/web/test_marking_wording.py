"""The pages word advice for themselves, and leave the teacher's own text as it is."""

from typing import get_args

import pytest

from quizgen.errors import Remedy
from quizgen.web.marking.wording import ADVICE
from tests.web.marking_desk import HEAD, QUESTIONS, Desk, text_of

EXPORT = "Student,ID,SIS User ID,SIS Login ID,Section\nA,51,1,a,X\n"
ROWS = f"{HEAD}\n1,,1,B,0.8,3\n2,,1,A,0.8,1\n"


@pytest.fixture
def desk(client, run, write):
    run("build", write("bank.yaml", QUESTIONS), "--format", "responses", "-o", "out")
    desk = Desk(client)
    desk.drop("r.csv", ROWS)
    return desk


def test_every_remedy_has_its_words():
    assert ADVICE.keys() == set(get_args(Remedy))


def test_a_reply_that_looks_like_advice_is_quoted_whole(desk):
    reply = "name a slip, or --quit"
    said = desk.drop("r.csv", ROWS.replace("1,B", f'1,"{reply}"'))
    assert f'r.csv, cell D2: "{reply}" replaces "B"' in said


def test_each_front_end_says_how_to_remove_a_paper(desk, run):
    said = desk.drop("r.csv", f"{HEAD}\n1,,1,B,0.8,3\n")
    assert "counts twice: open the old one, and remove it." in said
    assert "counts twice: grade with --forget 2," in run("grade", "out", "--again", "--no-feedback")


@pytest.mark.parametrize(
    ("part", "form", "words"),
    [
        ("number", {"action": "accept", "accept": "lots"}, '"lots" is not a number; type one'),
        ("why", {"action": "accept", "accept": "x"}, "has no key; change its marks instead"),
    ],
)
def test_a_correction_is_refused_in_the_words_of_the_page(desk, part, form, words):
    assert words in text_of(desk.post("corrections/preview", form, part=part).text)


def test_a_note_names_a_file_without_its_folder(desk):
    desk.drop("export.csv", EXPORT, "hand-back/upload")
    assert "as export.csv does not list them: 2." in desk.says("hand-back")


def test_what_another_printing_holds_is_told_with_no_command(client, run, write):
    run("build", write("bank.yaml", QUESTIONS), "--format", "responses", "-o", "first")
    run("build", "--again", "first", "-o", "out")
    write("first/corrections.yaml", "- {id: why, drop: true}")
    run("grade", "first", write("r.csv", ROWS), "--no-feedback")
    desk = Desk(client)
    desk.drop("late.csv", f"{HEAD}\n1,,1,B,0.8,3\n")
    desk.drop("export.csv", EXPORT, "hand-back/upload")
    said = desk.says("hand-back")
    assert "drop that file in here." in said
    assert 'corrections.yaml, line 1: the correction of "why". If it applies here, make it' in said
