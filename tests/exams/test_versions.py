from pathlib import Path

import pytest

import quizgen
from quizgen.exams.blueprint import Blueprint
from quizgen.exams.folder import ExamFolder


def test_the_format_does_not_change_what_is_drawn():
    for format in ("pdf", "html"):
        quizgen.build("ten-minute-quiz", versions=3, seed=1, format=format, output=format)
    pdf, html = (ExamFolder(Path(name)).read_record().exam for name in ("pdf", "html"))
    assert pdf == html and [version.number for version in pdf.versions] == [1, 2, 3]


def test_a_version_that_fails_while_others_are_typeset_leaves_nothing(monkeypatch):
    def version(blueprint, seed, number, give_aways, draw=Blueprint.version):
        if number == 3:
            raise quizgen.QuizError("no sound draw")
        return draw(blueprint, seed, number)

    monkeypatch.setattr(Blueprint, "version", version)
    monkeypatch.setattr("quizgen.render.pdf._BATCH", 1)
    with pytest.raises(quizgen.QuizError, match="no sound draw"):
        quizgen.build("compute-recall", versions=3, output="out")
    assert not [*Path().glob("*out*")]
