import pytest

from quizgen import QuizError
from quizgen.classroom.roster import read_roster


@pytest.mark.parametrize(
    "content",
    [
        "id,name\n007,Student One\n",
        "Class 10\n\nName;Email;Roll No.\nStudent  One;;007\n;;\n",
        "ＩＤ,name\n007,Student One\x00\n",
        "First name,Surname,ID number\nStudent,One,007\n",
        "Student,ID,SIS User ID\n    Points Possible,,\nStudent One,007,x\n",
    ],
)
def test_the_columns_of_common_class_lists(write, content):
    assert read_roster(write("r.csv", content)) == [("007", "Student One")]


def test_names_alone_are_numbered(write):
    assert read_roster(write("r.csv", "name\nA\nB\n")) == [("1", "A"), ("2", "B")]


def test_every_fault_is_listed(write):
    with pytest.raises(QuizError) as error:
        read_roster(write("r.csv", "name,id\nA,07\nB,7\nC,\nD,1.2E+11\n,Printed 2 May\n"))
    assert [fault.place[1:] for fault in error.value.faults] == [(3, 2), (4, 2), (5, 2), (6, 2)]
