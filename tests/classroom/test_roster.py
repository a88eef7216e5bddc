import pytest

from quizgen import QuizError
from quizgen.classroom.roster import read_class_list, read_roster


@pytest.mark.parametrize(
    "content",
    [
        "id,name\n007,Student One\n",
        "Class 10\n\nName;Email;Roll No.\nStudent  One;;007\n;;\n",
        "ＩＤ,name\n007,Student One\x00\n",
        "First name,Surname,ID number\nStudent,One,007\n",
        "Student,ID,SIS User ID\n    Points Possible,,\nStudent One,5512,007\n",
    ],
)
def test_the_columns_of_common_class_lists(write, content):
    assert read_roster(write("r.csv", content)) == [("007", "Student One")]


def test_names_alone_are_numbered(write):
    assert read_roster(write("r.csv", "name\nA\nB\n")) == [("1", "A"), ("2", "B")]


def test_every_fault_is_listed(write):
    with pytest.raises(QuizError) as error:
        read_roster(write("r.csv", "name,id\nA,07\nB,7\nC,\n,Printed 2 May\n"))
    assert [fault.place[1:] for fault in error.value.faults] == [(3, 2), (4, 2), (5, 2)]


def test_an_id_that_a_spreadsheet_rounded_is_refused(write):
    with pytest.raises(QuizError, match="2:2: the spreadsheet has changed this id"):
        read_roster(write("r.csv", "name,id\nD,1.2E+11\n"))


CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (901),Current Score
,,,,,Manual Posting,
    Points Possible,,,,,10.00,(read only)
"One, Student",5512,007,one@example.edu,A,8.00,80
"Two, Student",5513,008,stwo,A,,
"Student, Test",5599,,0f3c9a,A,,
"""
MOODLE = """\
"First name","Last name","ID number",Institution,Department,"Email address","Course total (Real)"
Student,One,{},,,one@example.edu,-
"""


def test_canvas_gives_the_student_number_and_none_of_its_own_rows(write):
    listed = read_class_list(write("r.csv", CANVAS))
    one, two = ("007", "One, Student", "one@example.edu"), ("008", "Two, Student", "")
    assert (listed.system, listed.people) == ("canvas", [None, None, one, two, None])
    assert [cell.text for cell in listed.table.rows[2]][:3] == ["One, Student", "5512", "007"]
    assert read_roster(write("r.csv", CANVAS)) == [one[:2], two[:2]]


@pytest.mark.parametrize(("number", "id"), [("007", "007"), ("", "one@example.edu")])
def test_moodle_gives_the_id_number_or_else_the_address(write, number, id):
    listed = read_class_list(write("r.csv", MOODLE.format(number)))
    assert (listed.system, listed.people) == ("moodle", [(id, "Student One", "one@example.edu")])
