"""An exam folder of format 2, with every kind of blank, node and shape. It is never regenerated.

The first question was printed with the key C, rekeyed to B, and then built again. In the browser,
a point of 007's rubric was ticked, the paper of 80 was given to 008, and that of 99 was removed.
"""

import csv
import json
import re
import shutil
from fractions import Fraction
from pathlib import Path

import pytest

from quizgen.classroom.reply_store import read_replies
from quizgen.exams.folder import ExamFolder

STORED = Path(__file__).parent / "stored"
GRADE, SCAN = ("grade", "exam", "--again", "--no-feedback"), ("scan", "exam", "exam/sheet.jpg")


@pytest.fixture
def folder():
    return ExamFolder(shutil.copytree(STORED / "exam-2", Path("exam")))


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return {row["id"]: list(row.values())[1:] for row in csv.DictReader(file)}


def leaves(data):
    if isinstance(data, dict):
        data = list(data.values())
    return {leaf for each in data for leaf in leaves(each)} if isinstance(data, list) else {data}


def test_the_record_has_every_kind_and_loses_no_value(folder):
    text, record = folder.record.read_text("utf-8"), folder.read_record()
    kinds = re.findall(r"\.kind: '(\w+)'", (STORED / "record-2.schema").read_text("utf-8"))
    assert [kind for kind in kinds if f'"kind":"{kind}"' not in text] == []
    assert leaves(json.loads(text)) - leaves(json.loads(b"".join(record.to_json()))) == set()

    cover, first = record.exam.cover, record.exam.papers[0]
    assert (cover.language, cover.layout.style, cover.numbering) == ("nb", "compact", "board")
    assert cover.negative_marks == Fraction(1, 4)
    assert (first.email, first.large_print, first.extra_time) == ("one@example.org", True, "25%")


def test_it_is_printed_without_its_sources(folder, run, pdf_pages):
    run("reprint", "exam", "007")
    printed = " ".join(pdf_pages("exam/papers/reprint-007.pdf"))
    wanted = "Navn: Student 1", "10A", "25% extra time", "Set: A", "any 2 of the 3", "print(x)"
    wanted += "(a) One", "C. watt", "The counts are:", "False positive rate"
    assert [text for text in wanted if text not in printed] == []
    [data] = folder.data.glob("007*/roots-*.csv")
    assert data.read_text("utf-8").split() == ["x", "1", "2"]


def test_it_is_marked_with_its_stored_key_and_all_that_is_unsettled(folder, run):
    said = run(*GRADE, exit_code=1)
    rows = rows_of(folder.marks)
    # B; one of two primes; KCl; -3; the table; a recall of 0.6, and a third of that; one of two
    # matches; 2.3; and one of two points.
    assert rows["007"][3:13] == ["1", "0.5", "0", "1", "1", "0", "1", "0.5", "1", "1"]
    # A, which loses a quarter; none; nacl; 3 m; two cells swapped; all right; 2.345; and 0.
    assert rows["008"][3:13] == ["-0.25", "", "0", "1", "0.5", "1", "1", "1", "0", "0"]
    assert {id: (row[2], row[15]) for id, row in rows.items()} == {
        "007": ("7", "Pass"),
        "008": ("4.25", "Pass"),
        "11": ("1", ""),
        "12": ("1", "Fail"),
    }
    assert "11 has left late.csv, and 12 now has the same replies" in said
    assert 'r.csv:4:1: the id "?9" is in doubt' in said

    store = read_replies(folder.replies, folder.read_record().exam)
    assert [row.ticks for row in store.rows if row.ticks] == [{"6": (1,)}]
    assert [row.as_read[0] for row in store.rows if row.as_read] == ["80"]
    assert [row.id for row in store.removed] == ["99"]
    assert store.left_out[0].row.replies["1(i)"].text == "B"


def test_its_totals_and_printings_are_read(folder, run):
    folder.corrections.unlink()
    assert "If they sat exam-2" in run(*GRADE, exit_code=1)
    said = " ".join(run(*GRADE, "--as-printed", exit_code=1).split())
    # With the key C again, 007's best two are 0.5 and 0, and 12's are 1 and 1.
    assert "Student 1 (007): 7/10 -> 6/10" in said
    assert "12: 1/10 -> 2/10" in said


def test_its_sheet_is_read(folder, run):
    run(*SCAN)
    filled = ["b", "a,c", "?", "-3", "40", "", "", "", "0.8", "", "B", "", "2.3", "1.5"]
    assert rows_of(folder.scanned) == {"009": ["Student 3", "A", *filled, "sheet.jpg"]}


@pytest.mark.parametrize(
    ("name", "start", "command"),
    [
        ("keys/record.json", "", GRADE),
        ("keys/record.json", "", ("reprint", "exam", "007")),
        ("keys/record.json", "", ("build", "--again", "exam")),
        ("keys/record.json", '"bubbles":', SCAN),
        ("keys/rekeyed.json", "", GRADE),
        ("keys/printings.json", "", GRADE),
        ("keys/printings.json", "", (*GRADE, "--as-printed")),
        ("results/replies.json", "", GRADE),
        ("results/totals.json", "", GRADE),
        ("results/scanned.json", "", SCAN),
    ],
)
def test_a_file_of_a_later_format_is_refused_and_nothing_changes(folder, run, name, start, command):
    def contents():
        found = (path for path in Path().rglob("*") if path.is_file() and path.name != ".lock")
        return {path: path.read_bytes() for path in found}

    shutil.copy(STORED / "sheets-1/results/scanned.json", folder.scan_log)
    path, start = folder.path / name, start + '{"format":'
    path.write_bytes(path.read_bytes().replace(start.encode(), f"{start}9".encode(), 1))
    before = contents()
    said = run(*command, exit_code=1)
    assert said.startswith(f"{path}: was written by a newer quizgen; upgrade\n")
    assert contents() == before
