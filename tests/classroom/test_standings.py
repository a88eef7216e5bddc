"""Percentages, grades and marks by topic. The expected figures are worked out by hand."""

import shutil
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import quizgen
from quizgen.classroom.standings import percent_text

STORED = Path(__file__).parents[1] / "stored"
GRADES = {"Pass": 40, "Merit": "80%", "Fail": 0}
ALL = ["choice", "number", "word", "written"]
CLASS = "id,1,2,3,4\n1,B,0.8,recall,1\n2,B,0.8,recall,0.998\n3,A,1,x,0\n4,B,0.8,recall,\n"
TOPICS = [
    {"id": id, "topic": topic, "text": "One?", "answer": 1, "marks": 2}
    for id, topic in {"a": "Sums", "b": "sums", "c": "Shapes", "d": ""}.items()
]


def column(folder, heading):
    return [row[heading] for row in folder.rows]


def test_the_exact_percentage_decides_and_a_provisional_total_has_no_grade(folder, pdf_pages):
    said = folder.build(ask=ALL, grades=GRADES).grade(CLASS)
    assert "Students by grade: Merit: 1, Pass: 1, Fail: 1." in said
    assert list(folder.rows[0]) == [
        *("id", "name", "version", "total", *ALL, "out of", "percent", "grade", "note")
    ]
    assert column(folder, "percent") == ["80", "79.96", "0", "60"]
    assert column(folder, "grade") == ["Merit", "Pass", "Fail", ""]
    counts = [row.select(".amount")[-1].text for row in folder.report.select("#grades tbody tr")]
    assert counts == ["1", "1", "1", "1"]
    assert "79.96%" in folder.report.text

    students = quizgen.grade("out").students
    assert [(s.percent, s.grade) for s in students[1::2]] == [(79.96, "Pass"), (60, None)]
    pages = pdf_pages("out/results/feedback.pdf")
    assert "79.96% · Grade: Pass" in pages[2]
    assert "%" not in pages[6] and "Grade" not in pages[6]


@given(st.integers(1, 10_000), st.fractions(-1, 1, max_denominator=3000))
def test_a_shown_percentage_is_on_the_same_side_of_a_boundary(hundredths, off):
    boundary = Fraction(hundredths, 100)
    exact = boundary + off / 10
    shown = Fraction(Decimal(percent_text(exact, (("Pass", boundary), ("Fail", Fraction(0))))))
    assert (shown >= boundary) == (exact >= boundary)
    assert abs(shown - exact) <= Fraction(1, 20)


@pytest.mark.parametrize(
    ("exact", "shown"), [("200/3", "66.7"), ("99.97", "99.97"), ("39.999", "39.99"), ("-5", "-5")]
)
def test_a_percentage_is_never_rounded_up_to_a_whole_number(exact, shown):
    assert percent_text(Fraction(exact), ()) == shown


def test_boundaries_are_set_changed_and_turned_off_after_the_exam(folder, write):
    folder.build(ask=ALL).grade(CLASS)
    assert "grade" not in folder.rows[0]
    write("out/grades.yaml", "grades: {A: 79.96, B: 50}")
    assert "Below every grade, and so given none: 3." in folder.grade(None)
    assert column(folder, "grade") == ["A", "A", "", ""]
    write("out/grades.yaml", "grades: {}")
    folder.grade(None)
    assert "grade" not in folder.rows[0]


def test_an_edit_to_the_exam_file_changes_no_grade_and_says_what_would(folder, write):
    assert "grades.yaml" not in folder.build(ask=ALL, grades=GRADES).grade(CLASS)
    write("exam.yaml", {"title": "T", "questions": ALL, "grades": {"Merit": 90, "Fail": 0}})
    assert "grades.yaml" in folder.grade(None)
    assert column(folder, "grade")[0] == "Merit"
    write("exam.yaml", "title: [")
    folder.grade(None)


@pytest.mark.parametrize(
    ("grades", "said"),
    [
        ("{A: 120}", "from 0 to 100"),
        ("{A: -5}", "from 0 to 100"),
        ("{A: 66.666}", "2 decimal places"),
        ("{80: A}", "lowest percentage"),
        ("{A: 50, B: 50.0}", '"A" starts at this percentage too'),
        ("{A: 0.8, B: 0.4, C: 0}", "write 80, not 0.8"),
        ("{'': 5}", "no name"),
        ("[A, B]", "must be a mapping"),
    ],
)
def test_faulty_grades_are_named_in_either_file(folder, run, write, grades, said):
    folder.build()
    write("exam.yaml", f"title: T\ngrades: {grades}\nquestions: [compute-sensitivity]")
    write("out/grades.yaml", f"\n# After the exam.\ngrades: {grades}")
    built, graded = run("build", "exam.yaml", exit_code=1), folder.grade(CLASS, exit_code=1)
    assert "exam.yaml:2:" in built and said in built
    assert "grades.yaml:2:" in graded and said in graded
    assert not Path("out/results/marks.csv").exists()


@pytest.mark.parametrize("text", ["", "# grades\n", "Merit: 80\n"])
def test_a_grades_file_without_its_key_shows_how_to_write_it(folder, write, text):
    folder.build()
    write("out/grades.yaml", text)
    assert 'grades.yaml:1:1: "grades" is missing' in folder.grade(CLASS, exit_code=1)


def test_a_negative_total_takes_the_grade_that_starts_at_0(folder):
    folder.build(ask=["choice", "word"], negative_marks=0.5, grades=GRADES).grade("id,1,2\n1,A,x")
    assert [folder.rows[0][key] for key in ("total", "percent", "grade")] == ["-0.5", "-25", "Fail"]


def test_a_dropped_question_leaves_the_maximum_and_its_topic(folder):
    folder.build(questions=TOPICS, ask=["a", "b", "c"], grades=GRADES).grade("id,1,2,3\n1,1,0,0")
    folder.correct("[{id: b, drop: true}]")
    [row] = folder.rows
    assert (row["out of"], row["percent"], row["grade"]) == ("4", "50", "Pass")
    assert (row["topic: Sums"], row["topic: Sums (out of)"]) == ("2", "2")
    folder.correct([{"id": id, "drop": True} for id in "abc"])
    assert [folder.rows[0][key] for key in ("out of", "percent", "grade")] == ["0", "", ""]
    assert quizgen.grade("out").students[0].percent is None


def test_topics_hold_the_questions_that_count(folder, pdf_pages):
    sections = [{"questions": ["a"]}, {"answer_any": 1, "questions": [{"either": ["b", "c"]}, "d"]}]
    folder.build(questions=TOPICS, sections=sections)
    folder.grade("id,1,2,3,4\n1,1,0,1,\n2,0,,,1\n3,1,,,\n")
    assert [student.topics for student in quizgen.grade("out").students] == [
        {"Shapes": (2, 2), "Sums": (2, 2)},
        {"Sums": (0, 2), "": (2, 2)},
        {"Sums": (2, 4)},
    ]
    assert column(folder, "topic: Shapes") == ["2", "", ""]
    assert column(folder, "no topic (out of)") == ["", "2", ""]
    shares = [cell.text for cell in folder.report.select("#topics .amount")]
    assert shares == ["100%", "50%", "100%"]
    assert "Sums 0 / 2 Other 2 / 2" in pdf_pages("out/results/feedback.pdf")[2]


@pytest.mark.parametrize("grades", [{}, GRADES])
def test_questions_named_like_headings_keep_their_columns(folder, grades):
    questions = [{"id": id, "text": "One?", "answer": 1} for id in ("percent", "grade")]
    folder.build(questions=questions, ask=["percent", "grade"], grades=grades).grade(
        "id,1,2\n1,0,1"
    )
    [row] = folder.rows
    assert (row["percent"], row["percent (total)"]) == ("0", "50")
    assert (row["grade"], row.get("grade (question)")) == (("Pass", "1") if grades else ("1", None))


def test_the_name_of_a_grade_or_topic_stays_text(folder, pdf_pages):
    odd = '=<b>#x $"\\'
    questions = [{**TOPICS[0], "topic": odd}, TOPICS[2]]
    folder.build(questions=questions, ask=["a", "c"], grades={odd: 0}).grade("id,1,2\n1,1,1")
    quizgen.grade("out")
    assert folder.rows[0]["grade"] == f"'{odd}"
    assert folder.report.text.count(odd) == 3
    assert pdf_pages("out/results/feedback.pdf")[0].count(odd) == 2


def test_a_folder_of_format_1_takes_grades(run, write, pdf_pages):
    shutil.copytree(STORED / "exam-1", "exam")
    write("exam/grades.yaml", "grades: {Sat: 0}")
    labels = "1,2,3,4,5a.1,5a.2,5a.3,5a.4,5b,5c,5d,6.1,6.2,6.3,7,8"
    write("r.csv", f"id,{labels}\n007{',-' * 16}\n")
    run("grade", "exam", "r.csv", "--each")
    [sheet] = Path("exam/results/students").glob("007*.pdf")
    assert "0% · Grade: Sat" in pdf_pages(sheet)[0]
