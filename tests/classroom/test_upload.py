"""The gradebook upload. The exports have the headings that Canvas and Moodle write."""

import csv
from pathlib import Path

import pytest

CANVAS = """
    Student,ID,SIS User ID,SIS Login ID,Section,Essay (71),Unit 3 (72),Current Score
    ,,,,,Manual Posting,,
        Points Possible,,,,,10.00,5.00,(read only)
    "Lee, Ann",501,007,alee,9A,9.00,1.00,90
    "Roy, Bob",502,008,broy,9A,8.00,,80
    "Day, Cy",503,009,cday,9A,7.00,EX,70
    "Fox, Di",504,010,dfox,9A,,,
    "Student, Test",599,,5c3f,9A,,,
"""
MOODLE = """
    First name,Last name,ID number,Institution,Department,Email address,Course total (Real)
    Ann,Lee,007,,,ann@example.edu,12.00
    Bob,Roy,008,,,bob@example.edu,11.00
    Cy,Day,009,,,cy@example.edu,10.00
"""
ALL = ["choice", "number", "word", "written"]
REPLIES = "id,name,1,2,3,4\n7,Ann Lee,B,0.8,recall,1.5\n8,Bob Roy,B,0.8,recall,\n"
UPLOAD = Path("out/results/upload.csv")


def uploaded():
    with UPLOAD.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


@pytest.fixture
def upload(folder, write):
    def upload(export, replies=REPLIES, title="Quiz", exit_code=0):
        folder.build(ask=ALL, title=title)
        return folder.grade(replies, "--upload", write("export.csv", export), exit_code=exit_code)

    return upload


def test_canvas_gets_its_own_columns_and_no_mark_for_the_absent_or_provisional(upload):
    said = upload(CANVAS, REPLIES + "99,Ed Poe,B,0.8,recall,2\n")
    assert uploaded() == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Quiz"],
        ["Points Possible", "", "", "", "", "5"],
        ["Lee, Ann", "501", "007", "alee", "9A", "4.5"],
        ["Roy, Bob", "502", "008", "broy", "9A", ""],
        ["Day, Cy", "503", "009", "cday", "9A", ""],
        ["Fox, Di", "504", "010", "dfox", "9A", ""],
    ]
    assert "their totals are provisional: Bob Roy (8)." in said
    assert "does not list them: Ed Poe (99)." in said


def test_an_assignment_that_canvas_has_is_filled_in(upload):
    upload(CANVAS, title="Unit 3")
    assert [row[5] for row in uploaded()] == ["Unit 3 (72)", "5", "4.5", "", "EX", ""]


@pytest.mark.parametrize(
    ("title", "heading"),
    [("Mock (71)", "Mock 71"), ("Final Grade", "Final grade"), ("Section", "Section (marks)")],
)
def test_a_title_is_not_one_that_canvas_would_misread(upload, title, heading):
    upload(CANVAS, title=title)
    assert uploaded()[0][5] == heading


def test_students_known_by_the_id_of_canvas_itself_are_found(upload):
    upload(CANVAS, 'id,name,1,2,3,4\n502,"Roy, Bob",B,0.8,recall,2\n')
    assert [row[5] for row in uploaded()[2:]] == ["", "5", "", ""]


def test_moodle_gets_every_column_and_one_more(upload):
    assert "a grade item with the maximum 5" in upload(MOODLE)
    assert [row[:-1] for row in uploaded()] == [
        line.strip().split(",") for line in MOODLE.strip().splitlines()
    ]
    assert [row[-1] for row in uploaded()] == ["Quiz", "4.5", "", ""]


@pytest.mark.parametrize("item", ["Quiz", "Assignment: quiz"])
def test_moodle_keeps_the_mark_that_it_has_for_a_student_with_no_total(upload, item):
    upload(MOODLE.replace("Course total", item).replace("11.00", "-").replace("10.00", "3.00"))
    assert [row[-1] for row in uploaded()[1:]] == ["4.5", "", "3.00"]


def test_a_lower_maximum_is_scaled_and_a_negative_total_is_named(folder, write):
    folder.build("--versions", 2, ask=ALL, negative_marks=1)
    write("out/corrections.yaml", "[{id: word, drop: true, versions: 2}]")
    replies = "id,version,1,2,3,4\n7,1,A,1,x,0\n8,2,B,0.8,x,0\n"
    said = folder.grade(replies, "--upload", write("export.csv", MOODLE))
    assert [row[-1] for row in uploaded()[1:]] == ["-1", "2.5", ""]
    assert "maximum is lower: 8." in said and "may not allow: 7." in said


@pytest.mark.parametrize(
    ("export", "title", "said"),
    [
        (CANVAS, "Essay", 'export.csv:3:6: "Essay" is out of 10 in Canvas'),
        (CANVAS.replace("Essay", "Unit 3"), "Unit 3", "export.csv:1:7: two assignments"),
        (
            CANVAS.replace("Lee, Ann", "Lee, Amy"),
            "Quiz",
            'export.csv:4:3: the id "7" is "Lee, Amy"',
        ),
        (MOODLE.replace(",00", ",10"), "Quiz", "lists none of the students"),
        ("id,name\n7,Ann Lee\n", "Quiz", "export.csv:1:1: is not a gradebook export"),
    ],
)
def test_an_export_that_does_not_fit_stops_the_run(upload, export, title, said):
    assert said in upload(export, title=title, exit_code=1)
    assert not UPLOAD.exists()


@pytest.mark.parametrize("late", ["id,4\n7,0\n", "id,version,4\n7,9,0\n"])
def test_a_total_with_a_row_that_was_not_marked_is_not_uploaded(upload, folder, late):
    upload(MOODLE)
    said = folder.grade(late, "--upload", "export.csv", "--each", name="late.csv", exit_code=1)
    assert [row[-1] for row in uploaded()[1:]] == ["", "", ""]
    assert "their totals are provisional: Ann Lee (7), Bob Roy (8)." in said
    assert "noted so in the mail merge: Ann Lee (7), Bob Roy (8)." in said


def test_an_upload_goes_when_the_marks_change(upload, folder):
    upload(MOODLE)
    assert "name the gradebook's own export" in folder.grade(None, "--upload", UPLOAD, exit_code=1)
    assert "Add --upload to write it again" in folder.correct("[{id: word, drop: true}]")
    assert not UPLOAD.exists()


def test_a_student_who_is_only_kept_is_named_wherever_their_mark_goes(folder, write):
    folder.build().grade("id,1,2,3,4\n007,B,8,recall,2\n")
    export = write("export.csv", CANVAS)
    folder.grade("id,1,2,3,4\n008,B,0.8,recall,2\n", "--replace")  # They are two papers.
    said = folder.grade(None, "--upload", export, "--each")
    assert "grade with --forget 007" in said
    for where in ("upload", "mail merge"):
        assert f"In the {where}, though no longer in the file that gave their replies: 007." in said
    assert folder.notes == ["kept, but no longer in: r.csv", ""]
    assert "no longer" not in folder.grade(None, "--forget", "007", "--upload", export, "--each")
    assert [row[-1] for row in uploaded()[2:4]] == ["", "5"]
