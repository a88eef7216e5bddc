"""An exam's folder that is copied or moved, with or without its question file."""

import shutil
from pathlib import Path

import pytest

import quizgen


def question(answer):
    return {"id": "sum", "text": "What is 2 + 3?", "answer": answer}


def total(folder, write):
    write(f"{folder}/corrections.yaml", [{"id": "sum", "rekey": True}])
    [student] = quizgen.grade(folder, write("r.csv", "id,1\n1,5\n"), no_feedback=True).students
    return student.total


@pytest.fixture(autouse=True)
def built(write):
    quizgen.build(write("term/q.yaml", question(6)), format="html", output="term/friday")


@pytest.mark.parametrize("carry", [shutil.copytree, shutil.move])
def test_a_new_key_comes_from_the_file_that_went_with_the_exam(write, carry):
    carry("term", "other")
    write("other/q.yaml", question(5))
    assert total("other/friday", write) == 1


def test_an_exam_that_moved_alone_finds_its_file_where_it_was(write):
    shutil.move("term/friday", "friday")
    write("term/q.yaml", question(5))
    assert total("friday", write) == 1


def test_a_copy_is_built_again_from_its_own_file_and_says_so(write):
    shutil.copytree("term", "other")
    result = quizgen.build(again="other/friday")
    assert not result.changes
    write("other/q.yaml", question(5))
    result = quizgen.build(again="other/friday")
    assert "is 5" in result.changes[0]
    assert str(Path("other/q.yaml").resolve()) in result.notes[0]
