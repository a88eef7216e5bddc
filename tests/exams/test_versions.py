from pathlib import Path

import pytest

import quizgen
from quizgen.exams.blueprint import Blueprint, worksheet
from quizgen.exams.folder import ExamFolder
from quizgen.exams.packed_versions import PackedVersions
from quizgen.items.document import Figure, Paragraph
from quizgen.items.item import Item
from quizgen.items.paper import Question, Section, Version
from quizgen.items.pictures import Picture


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


def test_packing_a_large_exams_versions_changes_no_file(monkeypatch, write):
    plot = {
        "variables": {"xs": "[randint(1, 9), 2, 3]"},
        "text": "{{ histogram(xs) }}",
        "answer": 1,
    }
    sources = "compute-recall", write("plot.yaml", plot)

    def built(name):
        result = quizgen.build(*sources, versions=3, seed=1, format="pdf,html,docx", output=name)
        return [path.read_bytes() for path in result.files]

    usual = built("usual")
    monkeypatch.setattr("quizgen.exams.versions._MOST_UNPACKED", 2)
    assert built("packed") == usual


def test_every_built_in_question_survives_packing():
    version, packed = worksheet("All", [*quizgen.load().values()]).version(1, 1), PackedVersions()
    packed.add(version)
    assert packed[1] == version


def test_packed_versions_share_a_picture():
    packed, picture = PackedVersions(), Picture(b"a photograph", "jpg")
    for number in (1, 2):
        item = Item("q", (Paragraph((Figure(picture, ""),)),), ())
        packed.add(Version(number, (Section(((Question("1", item),),)),)))
    first, second = (packed[n].questions[0].item.text[0].content[0].picture for n in (1, 2))
    assert first == picture and first.data is second.data
