import datetime
import shutil
import zipfile
from pathlib import Path

import openpyxl
import pytest

HEAD = "id,name,version,1,2,3,4\n"
TEN_GAPS = {"id": "q", "text": "Match.", "match": {f"L{n}": f"R{n}" for n in range(10)}}


def test_the_built_workbook_is_prefilled_as_text_and_can_be_graded(folder, write):
    write("roster.csv", "id,name\n007,=1+1 & <b>\n008,Student 2\n009,Student 3\n")
    folder.build("--roster", "roster.csv", "--versions", 2)
    book = openpyxl.load_workbook("out/responses.xlsx")
    sheet = book.active
    assert [[cell.value for cell in row[:4]] for row in sheet.rows] == [
        ["id", "name", "version", "1"],
        ["007", "=1+1 & <b>", "1", None],
        ["008", "Student 2", "2", None],
        ["009", "Student 3", "1", None],
    ]
    assert {cell.number_format for row in sheet.rows for cell in row} == {"@"}
    assert sheet["B2"].data_type == "s"
    assert "holds no replies" in folder.grade(None, name="out/responses.xlsx", exit_code=1)

    for cell, reply in zip(sheet[2][3:], ["b", "4/5", "Recall", "1.5"], strict=True):
        cell.value = reply
    book.save("out/responses.xlsx")
    assert "No replies from Student 2, Student 3" in folder.grade(None, name="out/responses.xlsx")
    assert folder.totals == {"007": 4.5}
    assert folder.rows[0]["name"] == "'=1+1 & <b>"
    assert "=1+1 & <b> (007)" in folder.report.get_text()


def test_what_excel_makes_of_replies(folder, write):
    write("roster.csv", "id\n001\n002\n003\n004\n005\n")
    folder.build("--roster", "roster.csv", "--versions", 1)
    book = openpyxl.Workbook()
    sheet = book.active
    sheet.append(["Spring test"])
    sheet.append(["Student ID", "Version", 1, 2, 3, 4])
    for n, reply in enumerate([0.8, 0.8, "=4/5", datetime.date(2027, 4, 5), "#DIV/0!"], 1):
        sheet.append([n, 1.0, "B", reply, "recall", 2])
    sheet["D4"].number_format = "0%"
    book.save("r.xlsx")
    output = folder.grade(None, name="r.xlsx")
    assert folder.totals == {"001": 5, "002": 5, "003": 5, "004": 4, "005": 4}
    assert folder.notes == ["", "", "", "provisional: 2", "provisional: 2"]
    assert (
        'r.xlsx:6:4: "2027-04-05" is unreadable in question 2. The spreadsheet made a date'
        in output
    )


def test_doubtful_cells_are_listed_for_every_kind_of_blank(folder):
    output = folder.build().grade(HEAD + "1,,1,?B,?0.8,?recall,?2\n2,,1,Z,lots,,9\n")
    assert folder.totals == {"1": 0, "2": 0}
    assert folder.notes == ["provisional: 1, 2, 3, 4", "provisional: 1, 2, 4"]
    places = [line.split()[0] for line in output.splitlines() if "is unreadable" in line]
    assert places == [f"r.csv:{at}:" for at in ["2:4", "2:5", "2:6", "2:7", "3:4", "3:5", "3:7"]]


def test_a_total_is_provisional_until_every_blank_is_entered_and_marked(folder):
    folder.build().grade("id,1,2\n1,B,\n", name="first.csv")
    assert folder.notes == ["provisional: 3, 4"]
    folder.grade("id,3,4\n1,recall,\n", name="second.csv")
    assert folder.notes == ["provisional: 4"]
    folder.grade("id,4\n1,-\n", name="third.csv")
    assert (folder.totals, folder.notes) == ({"1": 2}, [""])


def test_a_question_passed_over_does_not_hold_up_the_total(folder):
    first = {"questions": [{"either": [{"id": "written", "marks": 1}, "word"]}]}
    folder.build(sections=[first, {"answer_any": 1, "questions": ["choice", "number"]}])
    folder.grade("id,1,2,3,4\n1,,recall,A,0.8\n2,,,B,\n")
    assert folder.totals == {"1": 2, "2": 1}
    assert folder.notes == ["not counted: choice", "provisional: 1"]


@pytest.mark.parametrize(
    ("row", "fault"),
    [
        ("2,,7,B,,,", 'r.csv:3:3: there is no version "7"'),
        ("2,,?1,B,,,", 'r.csv:3:3: there is no version "?1"'),
        ("2,,,B,,,", "r.csv:3:1: the version is missing"),
        ("?2,,1,B,,,", 'r.csv:3:1: the id "?2" is in doubt'),
        ("1.23E+11,,1,B,,,", "r.csv:3:1: the spreadsheet has changed this id"),
        ("2,,1,B,0,8,recall,2", 'r.csv:3:8: "2" is under no heading'),
        ("2,,1,B,,,\n02,,1,A,,,", 'r.csv:4:1: the id "02" is a duplicate of row 3'),
        (",Kim,1,B,,,\n,kim,1,A,,,", 'r.csv:3:1: the name "Kim" is a duplicate of row 4'),
    ],
)
def test_a_faulty_row_is_listed_and_left_out(folder, row, fault):
    output = folder.build("--versions", 2).grade(f"{HEAD}1,,1,B,,,0\n{row}\n", exit_code=1)
    assert fault in output
    assert folder.totals == {"1": 1}


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        ("id,1,9\n1,B,A\n", 'r.csv:1:3: no paper has a blank "9"'),
        ("id,1,Q1\n1,B,A\n", 'r.csv:1:3: two columns are headed "1"'),
        ("1,Student 1,B\n", "no row of headings"),
        ('id,1\n1,"B\n2,A\n', "r.csv:2:1: a quotation mark"),
    ],
)
def test_a_faulty_file_marks_nobody(folder, content, fault):
    assert fault in folder.build().grade(content, exit_code=1)
    assert not Path("out/results").exists()


def test_a_reply_to_a_blank_that_the_version_lacks_is_listed(folder):
    parts = [{"text": "x", "answer": "1"}, {"text": "y", "answer": "2"}]
    bank = [{"id": "one", "text": "x", "answer": "3"}, {"id": "two", "parts": parts}]
    folder.build("--versions", 8, questions=bank, ask=["one", "two"], shuffle=True)
    version = next(v.number for v in folder.versions if v.questions[0].item.id == "one")
    output = folder.grade(f"id,version,1,1a,2(a),Q2B\n1,{version},3,9,1,2\n")
    assert f"r.csv:2:4: version {version} has no blank 1a" in output
    assert (folder.totals, folder.notes) == ({"1": 3}, ["provisional: 1a"])
    folder.grade(f"id,version,1,1a,2(a),Q2B\n1,{version},3,,1,2\n")
    assert folder.notes == [""]


def test_the_heading_of_a_tenth_gap_survives_a_spreadsheet(folder):
    key = folder.build(questions=[TEN_GAPS]).versions[0].questions[0].item.key
    headings = [f"1,{n}" for n in (*range(1, 10), 1)]
    folder.grade(f"id;{';'.join(headings)}\n1;{';'.join(key)}\n")
    assert (folder.totals, folder.notes) == ({"1": 1}, [""])


def test_the_teachers_own_rows_are_named_and_not_marked(folder):
    rows = "KEY,,,B,0.8,recall,2\n1,Mean Sokha,1,B,,,0\n,Class average,,,0.6,,1.5\n"
    output = folder.build("--versions", 2).grade(HEAD + rows)
    assert 'r.csv:2:1: the row "KEY" is not a student' in output
    assert 'r.csv:4:1: the row "Class average" is not a student' in output
    output = folder.grade(HEAD + rows + "0,Answer key,1,B,0.8,recall,2\n", exit_code=1)
    assert 'r.csv:5:1: "Answer key" does not look like a student' in output
    assert folder.totals == {"1": 1}


def test_the_serial_number_of_a_date_is_named(folder):
    # In a spreadsheet, 46482 is 5 April 2027, and 13271 is May 1936: 4/5 and 5/36.
    output = folder.build().grade("id,1,2,3,4\n1,,46482,,0\n2,,13271,,0\n3,,46482.0,,0\n")
    assert 'r.csv:2:3: "46482" is unreadable in question 2. The spreadsheet made a date' in output
    assert folder.notes == ["provisional: 2", "provisional: 2", ""]


def test_a_large_key_is_not_taken_for_a_date(folder):
    folder.build(questions=[{"id": "q", "text": "x", "answer": "46482"}])
    folder.grade("id,1\n1,46482\n2,46483\n")
    assert (folder.totals, folder.notes) == ({"1": 1, "2": 0}, ["", ""])


def fill_in(source, target, stamped=True):
    book = openpyxl.load_workbook(source)
    book.active["A2"], book.active["D2"] = "1", "B"
    if not stamped:
        book.custom_doc_props.props.clear()
    book.save(target)


@pytest.mark.parametrize(("name", "stamped"), [("r.xlsx", True), ("other/responses.xlsx", False)])
def test_another_exams_workbook_is_refused(folder, run, name, stamped):
    folder.build()
    run("build", "bank.yaml", "--seed", 2, "--format", "html", "-o", "other")
    fill_in("other/responses.xlsx", name, stamped)
    assert "was made for another exam" in folder.grade(None, "--replace", name=name, exit_code=1)
    assert not Path("out/results").exists()


@pytest.mark.parametrize("stamped", [True, False])
def test_a_workbook_outlives_building_again(folder, run, stamped):
    folder.build()
    fill_in("out/responses.xlsx", "out/responses.xlsx", stamped)
    Path("out").rename("first")
    run("build", "--again", "first", "-o", "out")
    folder.grade(None, name="first/responses.xlsx")
    assert folder.totals == {"1": 1}


def test_a_workbook_that_libreoffice_filled_in_and_saved(folder, write):
    """The exam's own workbook, with these replies typed into Calc."""
    write("roster.csv", "id,name\n007,Student One\n008,Student Two\n009,Student Three\n")
    saved = shutil.copy(Path(__file__).parents[1] / "stored/responses-libreoffice.xlsx", "r.xlsx")
    assert b"LibreOffice" in zipfile.ZipFile(saved).read("docProps/app.xml")
    output = folder.build("--roster", "roster.csv").grade(None, name=saved)
    # b, 4/5, Recall, 1.5 | A, 80%, -, 0 | absent | a row added below: 010, C, 0,8, recall, 2
    assert (folder.totals, folder.notes) == ({"007": 4.5, "008": 1, "010": 4}, ["", "", ""])
    assert "No replies from Student Three" in output
    folder.build("--roster", "roster.csv", "--force", "--seed", 2)
    assert "another exam" in folder.grade(None, name=saved, exit_code=1)


def test_no_reply_is_marked_in_an_encoding_that_was_guessed(folder):
    folder.build(questions="- {id: unit, text: Give the unit., accept: cm³}")
    replies = "id,name,1\n1,Ann,m\n2,Bob,cm³\n"
    Path("r.csv").write_text(replies, "cp1252")
    assert "r.csv:3:3: this reply could be misread" in folder.grade(None, exit_code=1)
    assert not Path("out/results/marks.csv").exists()
    folder.grade(replies)
    assert folder.totals == {"1": 0, "2": 1}


def test_names_are_read_in_an_encoding_that_was_guessed(folder):
    folder.build()
    Path("r.csv").write_text(f"{HEAD}1,Иван Петров,1,B,4/5,recall,2\n", "cp1251")
    folder.grade(None)
    assert [(row["name"], row["total"]) for row in folder.rows] == [("Иван Петров", "5")]
