import re
from datetime import date
from pathlib import Path

import openpyxl
import pytest

from tests.importers.banks import options, rights


@pytest.mark.parametrize(
    "text",
    [
        "Question,A,B,C,Answer\nTwo and two?,3,4,1,b\nOne?,x,y,z,C",
        "Quiz\n\nquestion;option 1;option 2;option 3;correct\nTwo and two?;3;4;1;2\nOne?;x;y;z;3",
        "Question\tOptions\tAnswer\nTwo and two?\t3|4|1\t4\nOne?\tx; y; z\tZ",
        "Question,Correct answer,Wrong 1,Wrong 2\nTwo and two?,4,3,1\nOne?,z,x,y",
        "Answer,C,B,A,Question\nB,C) 1,B) 4,A) 3,Two and two?\nOption C,z,y,x,One?",
    ],
)
def test_the_usual_layouts_of_a_sheet(imported, text):
    (first, second), said = imported("bank.csv", text)
    assert (options(first), rights(first), rights(second)) == (["1", "3", "4"], ["4"], ["z"])
    assert "changed: 0" in said


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        ("Half of 4?,2,1,2", "a label or a text"),
        ("Which?,x,y,0\nAnd?,x,y,1", "from 0"),
        ("Which?,x,y,C", "not one of its options"),
        ("Well, which?,x,y,A", "no heading|not one of"),
    ],
)
def test_an_unclear_answer_in_a_sheet_is_never_guessed(imported, rows, reason):
    _, said = imported("bank.csv", f"question,a,b,answer\n{rows}", exit_code=1)
    assert re.search(f"bank.csv:2:1: left out .*({reason})", said)
    assert not Path("out.yaml").exists()


def test_a_missing_option_column_would_shift_the_letters(imported):
    _, said = imported("bank.csv", "question,a,b,d,e,answer\nWhich?,w,x,y,z,D", exit_code=1)
    assert "bank.csv:1:4: an option's column is missing" in said


def test_a_workbook(imported):
    book = openpyxl.Workbook()
    book.active.append(["ID", "Question", "A", "B", "Answer", "Marks", "Author"])
    book.active.append(["half", "A half?", 0.5, 2, 0.5, 2, "Teacher 1"])
    book.active.append(["dated", "A half?", date(2024, 1, 2), 2, "A"])
    book.save("bank.xlsx")
    (item,), said = imported("bank.xlsx", None)
    assert (item.id, item.marks, rights(item)) == ("half", 2, ["0.5"])
    assert "has become a date" in said and '"Author" is not imported' in said
