import re
from datetime import date
from pathlib import Path

import openpyxl
import pytest

from quizgen.items import plain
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
        ("Which?,x,y,", "it has no answer"),
        ("Which?,x,y,C", "not one of its options"),
        ("Well, which?,x,y,A", "no heading|not one of"),
    ],
)
def test_an_unclear_answer_in_a_sheet_is_never_guessed(imported, rows, reason):
    _, said = imported("bank.csv", f"question,a,b,answer\n{rows}", exit_code=1)
    assert re.search(f"bank.csv:2:1: left out .*({reason})", said)
    assert not Path("out.yaml").exists()


def test_rows_that_answer_in_different_ways_settle_nothing(imported):
    rows = "Half of 4?,2,1,2\nIn France?,Rome,Paris,B\nIn Italy?,Rome,Paris,Rome"
    _, said = imported("bank.csv", f"question,a,b,answer\n{rows}")
    assert re.search("bank.csv:2:1: left out .*a label or a text", said)
    assert "Imported: 2." in said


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


def test_kahoots_template_counts_positions_even_where_options_are_numbers(imported):
    book = openpyxl.Workbook()
    sheet = book.active
    sheet["B2"] = "Quiz template"
    sheet["B7"] = "Question: keep it short"
    sheet.append(
        [
            None,
            "Question - max 120 characters",
            *(f"Answer {n} - max 75 characters" for n in range(1, 5)),
            "Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs",
            "Correct answer(s) - choose at least one",
        ]
    )
    sheet.append([1, "Half of 8?", 2, 4, 1, None, 20, 2])
    sheet.append([2, "Which are odd?", 4, 1, 2, 3, 20, "2,4"])
    sheet.append([3, "Half of 6?", 6, 3, None, None, 20, 3])
    for number in range(4, 101):
        sheet.append([number])
    book.save("kahoot.xlsx")
    (half, odd), said = imported("kahoot.xlsx", None)
    assert (rights(half), rights(odd)) == (["4"], ["1", "3"])
    assert 'left out "Half of 6?"' in said and "Left out: 1." in said


@pytest.mark.parametrize(
    "headings",
    [
        "Question (required),Option (A),Option (B),Answer [a letter],Notes",
        '"Question\nKeep it short",A: first,B: second,Correct answer – A or B,Notes',
        "Question,A,B,Answer,Answer: source",
    ],
)
def test_a_heading_may_carry_a_note(imported, headings):
    (item,), _ = imported("bank.csv", f"{headings}\nWhich?,x,y,B,A")
    assert rights(item) == ["y"]


def test_a_note_that_counts_from_zero_is_heeded(imported):
    _, said = imported("bank.csv", "question,a,b,answer (0-1)\nWhich?,x,y,1", exit_code=1)
    assert "from 0" in said


@pytest.mark.parametrize(
    ("headings", "cells"),
    [
        ("Stem,Lead-in", "A man has a cough.,What next?"),
        ("Lead in,Vignette", "What next?,A man has a cough."),
        ("Stem,Question", "A man has a cough.,What next?"),
        ("Question,Stem,Lead-in", "7,A man has a cough.,What next?"),
    ],
)
def test_a_medical_bank(imported, headings, cells):
    text = f"{headings},A,B,Answer,Rationale\n{cells},Wait,X-ray,B,It has lasted."
    (item,), _ = imported("bank.csv", text)
    assert plain.blocks(item.text) == "A man has a cough.\n\nWhat next?"
    assert "solution: It has lasted." in Path("out.yaml").read_text()
