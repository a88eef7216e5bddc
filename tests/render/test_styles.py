"""Compact, board and large-print papers, and their keys, as they stand on the page."""

import re

import pytest

from quizgen.subjects.confusion import SUBJECT
from tests.banks import bank_of
from tests.render import ink

PAPER, KEY = "out/papers/exam.pdf", "out/keys/key.pdf"


def choice(name, **keys):
    options = {"options": ["up", "down"], "answer": "down", "shuffle": False}
    return {"id": name, "text": f"Ask-{name}", **options, **keys}


@pytest.fixture
def build(run, write):
    def build(questions, *options, **keys):
        write("bank.yaml", questions)
        listed = {} if "sections" in keys else {"questions": [q["id"] for q in questions]}
        write("exam.yaml", {"title": "Test", "bank": "bank.yaml", **listed, **keys})
        run("build", "exam.yaml", "--format", "pdf", "--seed", 1, "-o", "out", *options)

    return build


def box_of(page, text):
    found = page.get_textpage()
    return ink.Letter(text[0], *found.get_charbox(found.search(text).get_next()[0]))


def test_the_school_test_is_one_sheet_in_every_set(run):
    run("build", "school-test", "--versions", 8, "--seed", 1, "--format", "pdf", "-o", "out")
    assert len(ink.pages_of(PAPER)) == 16


@pytest.mark.parametrize("layout", ["large", "compact"])
def test_nothing_in_the_bank_is_overprinted(run, write, layout):
    names = list(bank_of(SUBJECT))
    write("exam.yaml", {"title": "All", "layout": layout, "questions": names})
    run("build", "exam.yaml", "--seed", 3, "--format", "pdf", "-o", "out")
    assert ink.faults(PAPER) == []


@pytest.mark.parametrize("layout", ["large", "compact", {"columns": 2, "font_size": 14}])
def test_wide_things_are_neither_overprinted_nor_tiny(build, layout):
    table = "|Heading" * 9 + "|\n" + "|---" * 9 + "|\n" + "|123456" * 9 + "|"
    texts = ["ACGT" * 30, table, "    " + "wide(code)" * 8, rf"$$\frac{{{'123+' * 14}1}}{{2}}$$"]
    wide = [choice(f"w{n}", text=f"Look.\n\n{text}") for n, text in enumerate(texts)]
    build([choice("a"), choice("b"), *wide], layout=layout)
    assert ink.faults(PAPER) == []
    digits = [c for page in ink.pages_of(PAPER) for c in ink.letters_of(page) if c.char == "6"]
    assert min(c.top - c.bottom for c in digits) > 4.5  # as tall as a digit of 7 pt


def test_a_compact_paper_has_columns_and_no_answer_space(build, pdf_pages):
    number = {"id": "mass", "text": "Ask-mass", "answer": "3", "unit": "kg", "marks": 2}
    wide = choice("wide", text="Ask-wide\n\n    " + "x" * 80)
    build([choice("a"), choice("b"), choice("c"), number, wide], layout="compact")
    [page] = ink.pages_of(PAPER)
    first, third, last = (box_of(page, f"Ask-{name}") for name in ("a", "c", "wide"))
    assert third.top == pytest.approx(first.top) and third.left > 297
    assert last.left == pytest.approx(first.left)
    [text] = pdf_pages(PAPER)
    assert "Answer:" not in text and "in kg" in text


def test_a_question_longer_than_a_page_is_whole_in_a_compact_paper(build, pdf_pages):
    long = choice("long", text="\n\n".join(f"Line {n}." for n in range(150)))
    build([choice("a"), long, choice("b"), choice("c")], layout="compact")
    assert re.findall(r"Line (\d+)", " ".join(pdf_pages(PAPER))) == [*map(str, range(150))]
    assert ink.faults(PAPER) == []


def test_one_build_has_large_print_and_extra_time(build, write, pdf_pages):
    write("class.csv", "id,name,large print,extra time\n1,Ann,,\n2,Bo,yes,25%\n")
    text = "Words $Z$\n\n|Key|\n|-|\n|Jam|\n\n    Your(code)"
    build([choice("a", text=text)], "--roster", "class.csv", duration="1 hour")
    usual, _, large, _ = ink.pages_of(PAPER)
    for sample in ("Words", "Jam", "Your", "page 1", "[1 mark]"):
        small, big = box_of(usual, sample), box_of(large, sample)
        assert (big.top - big.bottom) / (small.top - small.bottom) > 1.6
    assert "Time: 1 hour + 25% extra time" in pdf_pages(PAPER)[2]
    [table] = pdf_pages("out/keys/answers.pdf")
    assert "2 Bo · Version 2 · Large print, 25% extra time" in table
    assert "1 1 Ann B 2 2 Bo B" in table


def test_a_board_paper_and_its_key_have_the_printed_labels(build, pdf_pages):
    group = {"answer_any": 2, "questions": ["a", "b", "c"]}
    sections = [{"title": "Section A", "questions": [group, {"either": ["d", "e"]}]}]
    keys = {"numbering": "board", "sets": 2, "fields": ["Roll no"], "sections": sections}
    build([choice(name) for name in "abcde"], **keys)
    paper, key = pdf_pages(PAPER)[2], pdf_pages(KEY)[1]
    head = r"Section A 3 marks Q1\. Answer any 2 of the 3 questions\. .*2 × 1 = 2 marks\] \(i\)"
    for text in paper, key:
        assert re.search(rf"Set:? B.*{head}.*\(iii\).*Q2\..* OR Q3\.", text)
    assert "Roll no:" in paper and "(a) up (b) down" in paper
    assert "1(iii) b. down" in key


def test_a_long_question_breaks_between_parts_but_not_after_its_stem(build, pdf_pages):
    parts = [{"text": f"Part-{n}", "answer": "1/3", "decimals": 3, "lines": 8} for n in "xyz"]
    filler = {"id": "filler", "text": "Q", "answer": "1", "lines": 14}
    build([filler, {"id": "long", "text": "Stem", "parts": parts}])
    first, second = pdf_pages(PAPER)
    assert "Stem" in first and "Part-x" in first and "Part-z" in second
    assert (first + second).count("3 decimal places") == 1


@pytest.mark.parametrize("language", ["he", "en"])
def test_numbers_keep_their_order_beside_hebrew(build, language):
    text = "חשבו 3 - 8 = -5 ליד (-3, 4) וגם y = -6 כאן\n\n|עיר|\n|-|\n|-12.5|"
    options = ["-7", "x = -9"]
    build([choice("a", text=text, options=options, answer="-7")], language=language)
    paper, key = ("\n".join(ink.from_the_left(ink.pages_of(f)[0])) for f in (PAPER, KEY))
    for run in ("3-8=-5", "-3,4", "y=-6", "-12.5", "-7"):
        assert run in paper and run in key
    assert re.search(r"x=-9.B.-7.A.", paper)  # The first option is on the right.


def test_the_students_of_a_crowded_set_are_listed_below_the_answers(build, write, pdf_pages):
    write("class.csv", "id,name\n" + "".join(f"{n},Pupil\n" for n in range(1, 7)))
    build([choice("a")], "--roster", "class.csv", sets=2)
    [table] = pdf_pages("out/keys/answers.pdf")
    assert "Set 1 A B B B Set A: 1 Pupil, 3 Pupil, 5 Pupil Set B: 2 Pupil," in table
