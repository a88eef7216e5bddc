import os
import re
import unicodedata
from pathlib import Path

import pytest
import typst

from quizgen.exams.folder import ExamFolder
from quizgen.render import fonts

ROSTER = "id,name\n007,Student One\n012,Student Two\n030,Student Three\n"
DOUBLING = {
    "id": "double",
    "variables": {"n": "randint(100, 999)"},
    "text": "Duble {{ n }}.",
    "answer": "2 * n",
}


def keys(folder):
    versions = ExamFolder(Path(folder)).read_record().exam.versions
    return [[(q.item.id, q.item.key) for q in version.questions] for version in versions]


def test_each_student_gets_a_named_paper_that_starts_on_a_fresh_sheet(run, write, pdf_pages):
    run("build", write("q.yaml", DOUBLING), "--roster", write("class.csv", ROSTER), "-o", "out")
    pages = pdf_pages("out/papers/exam.pdf")
    assert len(pages) == 6
    for n, (id, name) in enumerate(line.split(",") for line in ROSTER.splitlines()[1:]):
        assert f"Name: {name} ID: {id}" in pages[2 * n]
        assert f"Version {n + 1} · {id} · {name} page 2 of 2" in pages[2 * n + 1]
        assert f"{id} {name}" in pdf_pages("out/keys/key.pdf")[n]
    assert Path("out/responses.xlsx").exists()


def test_versions_go_round_the_class(run, write):
    run(
        "build",
        "--roster",
        write("class.csv", ROSTER),
        "--versions",
        2,
        "--format",
        "html",
        "-o",
        "out",
    )
    assert [paper.version for paper in ExamFolder(Path("out")).read_record().exam.papers] == [
        1,
        2,
        1,
    ]


def test_one_paper_is_reprinted_as_it_was_issued(run, write, pdf_pages):
    path = write("q.yaml", DOUBLING)
    run("build", path, "--roster", write("class.csv", ROSTER), "-o", "out")
    path.unlink()
    run("reprint", "out", "12")
    run("reprint", "out", "student two")
    issued = pdf_pages("out/papers/exam.pdf")[2].replace("of 2", "of 1")
    for name in ("reprint-012.pdf", "reprint-012-2.pdf"):
        assert pdf_pages(f"out/papers/{name}") == [issued]
    assert "not known" in run("reprint", "out", "99", exit_code=1)


def test_again_mends_a_typo_and_changes_nothing_else(run, write):
    bank = [{**DOUBLING, "id": f"q{n}", "topic": "t"} for n in range(6)]
    write("bank.yaml", bank)
    write(
        "exam.yaml",
        {
            "title": "T",
            "bank": "bank.yaml",
            "shuffle": True,
            "questions": [{"topic": "t", "count": 3}],
        },
    )
    run(
        "build",
        "exam.yaml",
        "--roster",
        write("class.csv", ROSTER),
        "--format",
        "html",
        "-o",
        "out",
    )
    grown = bank + [{**bank[0], "id": f"new{n}"} for n in range(40)]
    write("bank.yaml", [{**question, "text": "Double {{ n }}."} for question in grown])
    assert "the key" not in run("build", "--again", "out")
    assert keys("out-2") == keys("out")
    assert (
        ExamFolder(Path("out-2")).read_record().exam.papers
        == ExamFolder(Path("out")).read_record().exam.papers
    )
    assert "Duble" in Path("out/papers/exam.html").read_text(encoding="utf-8")
    assert "Duble" not in Path("out-2/papers/exam.html").read_text(encoding="utf-8")


def test_again_lists_each_key_that_changed(run, write):
    run("build", write("q.yaml", DOUBLING), "--format", "html", "-o", "out")
    [[(_, [old])]] = keys("out")
    write("q.yaml", {**DOUBLING, "answer": "4 * n"})
    said = run("build", "--again", "out", "-o", "new")
    assert f"version 1, question 1: the key was {old}, is {2 * int(old)}" in said


def test_a_teachers_layout_words_logo_and_paper_are_used(run, write, pdf_pages):
    write("q.yaml", {"variables": {"m": "matrix()"}, "text": "Blåbær\n\n{{ m }}", "answer": "m.tp"})
    write(
        "logo.svg",
        '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20">'
        '<text y="15" font-family="Libertinus Serif">LOGO</text></svg>',
    )
    words = {
        "Name": "Navn",
        "Actual": "Faktisk",
        "mark": "poeng",
        "page {page} of {pages}": "side {page} av {pages}",
    }
    write(
        "exam.yaml",
        {
            "title": "T",
            "bank": "q.yaml",
            "questions": ["q"],
            "words": words,
            "logo": "logo.svg",
            "paper": "Letter",
        },
    )
    write("mine/key.html", "Only {{ cover.title }}")
    run("build", "exam.yaml", "--layouts", "mine", "-o", "out")
    [page] = pdf_pages("out/papers/exam.pdf")
    assert all(
        word in page for word in ("LOGO", "Navn", "Faktisk", "1 poeng", "side 1 av 1", "Blåbær")
    )
    assert b"612 792" in Path("out/papers/exam.pdf").read_bytes()
    assert Path("out/keys/key.html").read_text() == "Only T"


def test_a_broken_layout_is_named(run, write):
    write("mine/exam.html", "Fine\n{% if %}")
    assert "exam.html:2" in run("build", "--layouts", "mine", "--format", "html", exit_code=1)


def test_a_long_run_is_merged_in_order(run, write, pdf_pages):
    run("build", write("q.yaml", DOUBLING), "--versions", 300, "--format", "pdf", "-o", "out")
    pages = pdf_pages("out/keys/key.pdf")
    assert [page.rpartition("Version ")[2] for page in pages] == [
        f"{n} page 1 of 1" for n in range(1, 301)
    ]


def test_every_character_taken_as_bundled_has_a_glyph():

    bundled = re.compile(f"[{fonts.BUNDLED}]")
    chars = [c for c in map(chr, range(0x21, 0x1D800)) if bundled.match(c)]
    text = " ".join(c for c in chars if unicodedata.category(c)[0] not in "CZM" and c not in '"\\')
    # PDF/A refuses a missing glyph.
    assert typst.compile(
        f'#"{text}"'.encode(), ignore_system_fonts=True, pdf_standards=["a-2b"], timestamp=0
    )


@pytest.mark.parametrize(
    ("text", "font"), [("विद्यार्थी", "Devanagari"), ("学生", "CJK SC"), ("طالب", "Arabic")]
)
def test_another_script_is_set_in_a_font_made_for_it(run, write, text, font):
    if not os.environ.get("CI") and not any(
        font in name and "Noto" in name for name in fonts.installed().families()
    ):
        pytest.skip(f"no Noto {font} font is installed")
    run("build", write("q.yaml", {"text": text, "answer": "1"}), "-o", "out")
    assert font.replace(" SC", "").encode() in Path("out/papers/exam.pdf").read_bytes()


@pytest.mark.parametrize(("text", "said"), [("क", "U+0915"), ("学", "Noto Sans CJK SC")])
def test_without_such_a_font_the_build_stops_and_says_why(run, write, monkeypatch, text, said):
    monkeypatch.setattr(fonts, "installed", lambda: typst.Fonts(include_system_fonts=False))
    assert said in run(
        "build", write("q.yaml", {"text": text, "answer": "1"}), "-o", "out", exit_code=1
    )
    assert not Path("out").exists()


def test_again_takes_new_marks_unless_one_template_is_asked_for_several(run, write):
    def exam(marks):
        twice = [{"id": "double", "marks": 2}, {"id": "double", "marks": 3}]
        sections = [{"questions": twice}, {"questions": [{"id": "double", "marks": marks}]}]
        return write("exam.yaml", {"title": "T", "bank": "q.yaml", "sections": sections})

    write("q.yaml", DOUBLING)
    run("build", exam(4), "--format", "html", "-o", "out")
    exam(5)
    run("build", "--again", "out")
    [version] = ExamFolder(Path("out-2")).read_record().exam.versions
    assert [question.item.marks for question in version.questions] == [2, 3, 5]
