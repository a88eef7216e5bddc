import re
from pathlib import Path

import pytest

from quizgen.importers.readers import READERS

BANKS = Path(__file__).resolve().parents[3] / "shared" / "banks"


# Each file's questions, and how many of them are descriptions, calculated, or faulty.
@pytest.mark.parametrize(
    ("name", "total", "left_out"),
    [
        ("gift/moodle-questions.gift.txt", 9, 0),
        ("gift/qas-all.gift", 22, 1),
        ("aiken/moodle-questions.aiken.txt", 2, 0),
        ("aiken/moodle-aiken_errors.txt", 5, 3),
        ("aiken/qas-aiken_1.txt", 5, 1),
        ("moodlexml/moodle-old_format_file.xml", 2, 0),
        ("moodlexml/moodle-error_invalid_grades.xml", 1, 0),
        ("moodlexml/heat-transfer-cloze.xml", 12, 0),
        ("moodlexml/amc2moodle-bank.xml", 13, 3),
        ("moodlexml/amc2moodle-numerical.xml", 5, 0),
    ],
)
@pytest.mark.skipif(not BANKS.is_dir(), reason="other people's banks are not beside this checkout")
def test_public_banks_are_imported_or_named(imported, run, name, total, left_out):
    items, said = imported(BANKS / name, None)
    assert len(items) == total - left_out
    assert len(re.findall(r':\d+:1: left out ".+": ', said)) == left_out
    assert "cloze" not in name or sum(len(item.blanks) for item in items) == 48
    run("check", "out.yaml")


def test_an_existing_file_is_kept(run, write):
    write("bank.gift", "True? {T}")
    write("bank.yaml", "mine")
    assert "--force" in run("import", "bank.gift", exit_code=1)
    run("import", "bank.gift", "-o", "bank.gift", "--force", exit_code=1)
    assert (Path("bank.yaml").read_text(), Path("bank.gift").read_text()) == ("mine", "True? {T}")


def test_a_canvas_package_is_said_not_to_be_imported(run, write, imported):
    run("export", write("q.yaml", "{text: One, answer: 1}"), "--to", "canvas", "-o", "quiz.zip")
    _, said = imported("quiz.zip", None, exit_code=1)
    assert "quiz.zip: is not of a kind that is imported; give GIFT" in said


def test_the_command_offers_every_reader(run):
    offered = re.search(r"--from \[(.*?)\]", run("import", "--help"))[1]
    assert set(offered.split("|")) == set(READERS)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("bank.gift", "Столица России? {=Москва ~Казань}"),
        ("bank.csv", "question,A,B,answer\nСтолица России?,Москва,Казань,A\n"),
    ],
)
def test_an_encoding_that_was_guessed_is_named(imported, name, text):
    (item,), said = imported(name, text.encode("cp1251"))
    assert item.as_text().startswith("Столица России?")
    assert f"{name}: was read as windows-1251" in said
    assert "was read as" not in imported(name, text)[1]


@pytest.mark.parametrize(
    ("name", "text", "sign"),
    [
        ("bank.gift", "Give the unit. {=cm³}", "³"),
        ("bank.gift", "Give the size. {=5 µm}", "µ"),
        ("bank.gift", "Größe in m³? {=8}", "³"),
        ("bank.csv", "question,A,B,answer\nWhat does it cost?,£5,£6,A\n", "£"),
    ],
)
def test_a_western_bank_that_looks_like_another_gives_no_key(imported, name, text, sign):
    _, said = imported(name, text.encode("cp1252"), exit_code=1)
    assert f"{name}: is not UTF-8, so {sign} could be misread" in said
    assert not Path("out.yaml").exists()
    imported(name, text)
    assert sign in Path("out.yaml").read_text("utf-8")


@pytest.mark.parametrize(
    ("encoding", "question"),
    [
        ("cp1250", "Która rzeka jest najdłuższa w Polsce? Zaznacz odpowiedź, która się zgadza."),
        ("cp1250", "Která řeka teče Prahou?"),
        ("gbk", "中国的首都是哪个城市"),
    ],
)
def test_a_bank_in_its_own_language_s_encoding_is_read(imported, encoding, question):
    (item,), _ = imported("bank.gift", f"{question} {{=a ~b}}".encode(encoding))
    assert question in " ".join(item.as_text().split())
