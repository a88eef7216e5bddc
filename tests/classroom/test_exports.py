import datetime

import openpyxl
import pytest

GOOGLE_SHEET = """\
Timestamp,Email Address,Score,Student ID,Version,1. Which is the largest?,Q2: What share?,3,4
1/4/2027 9:01:12,one@example.edu,0 / 5,007,1,Three,4/5,recall,2
1/4/2027 9:03:40,two@example.edu,5 / 5,008,2,Two,0.8,,0
"""
GOOGLE_QUIZ = """\
"Timestamp","Username","Total score","Roll no","Roll no [Score]","Version","Answers [1]",\
"Answers [1] [Score]","2) Share","2) Share [Score]","2) Share [Feedback]","3","4"
"2027/01/04 9:01:12 AM GMT","one@example.edu","0.00 / 5","007","-- / 0","1","B",\
"0.00 / 1","0.8","0.00 / 1","","recall","2"
"2027/01/04 9:03:40 AM GMT","two@example.edu","0.00 / 5","008","-- / 0","2","A",\
"1.00 / 1","0.8","0.00 / 1","","","0"
"""
MICROSOFT = """\
ID,Start time,Completion time,Email,Name,Total points,Quiz feedback,Last modified time,Roll no,\
Version,1. Largest?,Points - 1. Largest?,Feedback - 1. Largest?,2,Points - 2,3,4
7,1/4/27 9:00:00,1/4/27 9:05:00,anonymous,,0,,,008,2,Two,1,,0.8,0,,0
8,1/4/27 9:00:00,1/4/27 9:06:00,anonymous,,0,,,007,1,Three,0,,0.8,0,recall,2
"""
COUNTER = "ID,Roll no,Version,1,2,3,4\n7,8,2,A,0.8,,0\n8,7,1,B,0.8,recall,2\n"
ZIPGRADE = """\
QuizName,QuizClass,FirstName,LastName,StudentID,CustomID,Earned Points,Possible Points,\
PercentCorrect,QuizCreated,DataExported,Key Version,Stu1,PriKey1,Points1,Mark1,Stu2,PriKey2,\
Points2,Mark2
Unit 3,9A,Student,One,7,,0,2,0,2027-01-04,2027-01-05 10:00:00,A,B,C,0,X,0.8,1,0,X
Unit 3,9A,Student,Two,8,,1,2,50,2027-01-04,2027-01-05 10:00:00,B,C,C,1,C,,1,0,X
"""


@pytest.fixture
def exam(folder, write):
    write("roster.csv", "id,name\n007,Student One\n008,Student Two\n")
    return folder.build("--roster", "roster.csv")


@pytest.mark.parametrize("export", [GOOGLE_SHEET, GOOGLE_QUIZ, MICROSOFT])
def test_a_form_is_marked_by_student_number_and_not_by_its_own_scores(exam, export):
    assert "ignored" not in exam.grade(export)
    assert (exam.totals, exam.notes) == ({"007": 5, "008": 1}, ["", ""])


def test_a_roll_number_is_preferred_to_a_counter(exam):
    assert 'the column "ID" is not a blank' in exam.grade(COUNTER)
    assert exam.totals == {"007": 5, "008": 1}


@pytest.mark.parametrize(
    "who", [["two@example.edu", "Student Two", None], ["anonymous", None, "Student Two"]]
)
def test_microsofts_counter_is_no_id_even_when_there_is_no_other(exam, who):
    book, time = openpyxl.Workbook(), datetime.datetime(2027, 1, 4, 9)
    book.active.append(["Id", "Start time", "Completion time", "Email", "Name", "Name2", "1"])
    book.active.append([7, time, time, *who, "B"])
    book.save("r.xlsx")
    exam.grade(None, name="r.xlsx")
    assert exam.totals == {"008": 1}


def test_a_form_that_asks_only_for_an_address_is_marked_by_it(folder):
    folder.build().grade("Timestamp,Username,1\n1/4/2027 9:01:12,one@example.edu,B\n")
    assert folder.totals == {"one@example.edu": 1}


def test_zipgrade_gives_replies_and_versions_and_not_its_marks(exam):
    assert "ignored" not in exam.grade(ZIPGRADE)
    assert [(row["version"], row["total"]) for row in exam.rows] == [("1", "2"), ("2", "0")]


@pytest.mark.parametrize(
    ("export", "fault"),
    [
        ("Quiz Name,ZipGrade ID,Num Correct,Q1,Q2\nU,7,1,1,0\n", "points, and not the replies"),
        ("Timestamp,Name,Which is the largest?\n1/4/27,Kim,B\n", "start each heading with the"),
        ("Timestamp,Who are you?,1\n1/4/27,Kim,B\n", "no column says whose each row is"),
    ],
)
def test_an_export_that_cannot_be_marked_says_what_it_lacks(exam, export, fault):
    output = exam.grade(export, exit_code=1)
    assert "r.csv:1:1: " in output
    assert fault in output
