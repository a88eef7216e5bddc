import csv
import datetime
import io
from pathlib import Path

import openpyxl
import pytest
import xlsxwriter

from quizgen import QuizError
from quizgen.spreadsheets import csv_bytes, read_table


def read(path):
    return read_table(Path(path), lambda headings: "id" in headings, "add one")


def texts(path):
    return [[cell.text for cell in row] for row in read(path).rows]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", [",", ";", "\t"])
def test_text_files_as_spreadsheets_save_them(encoding, separator):
    lines = ["Class 10, spring; term 2", "", " ID |Name|1", '007|Søren|"0,8"', "||", '="08"|B']
    Path("t.csv").write_bytes("\r\n".join(lines).replace("|", separator).encode(encoding))
    assert texts("t.csv") == [["007", "Søren", "0,8"], ["08", "B", ""]]
    assert read("t.csv").rows[1][1][1:3] == (6, 2)


def test_workbook_cells_keep_what_was_shown_and_are_never_rounded():
    cells = [
        (7, "000", "007"),
        (0.1 + 0.7, "General", "0.8"),
        (0.8333, "0%", "83.33%"),
        (80, '0"%"', "80"),
        (9.1, "0.00", "9.10"),
        (0.12345, "0.0", "0.12345"),
        (1e-7, "General", "0.0000001"),
        (True, "General", "TRUE"),
        (datetime.date(2027, 4, 5), "d-mmm", "2027-04-05"),
    ]
    with xlsxwriter.Workbook("t.xlsx") as book:
        book.add_worksheet("Notes").write(0, 0, "nothing here")
        sheet = book.add_worksheet("Class")
        sheet.write(0, 0, "id")
        for n, (value, style, _) in enumerate(cells, 1):
            sheet.write(n, 0, value, book.add_format({"num_format": style}))
        sheet.write_formula(10, 0, "=A2*2", None, 14)
    assert texts("t.xlsx") == [[text] for _, _, text in cells] + [["14"]]
    assert [row[0].kind for row in read("t.xlsx").rows[6:9]] == ["number", "text", "date"]


def test_two_sheets_with_a_table_are_not_chosen_between():
    book = openpyxl.Workbook()
    for sheet in (book.active, book.create_sheet("B")):
        sheet.append(["id"])
        sheet.append([1])
    book.save("t.xlsx")
    with pytest.raises(QuizError, match=r"t.xlsx\[B\]: this sheet has a table"):
        read("t.xlsx")


@pytest.mark.parametrize("data", [b"PK\x03\x04broken", b"\xd0\xcf\x11\xe0old"])
def test_other_workbooks_are_refused_with_advice(data):
    Path("t.xlsx").write_bytes(data)
    with pytest.raises(QuizError, match=r"save it as \.xlsx or CSV"):
        read("t.xlsx")


def test_written_text_is_never_a_formula_and_reads_back():
    row = ["=1+1", "+A1", "-A1", "@SUM(A1)", "-0.25", "Søren", "a;=1"]
    Path("t.csv").write_bytes(data := csv_bytes([["id", *"bcdefg"], row]))
    assert data.startswith(b"\xef\xbb\xbf")
    written = list(csv.reader(io.StringIO(data.decode())))[1]
    assert written == ["'=1+1", "'+A1", "'-A1", "'@SUM(A1)", "-0.25", "Søren", "a;'=1"]
    assert texts("t.csv")[0][:6] == row[:6]
