import shutil
from pathlib import Path

import pytest

HEAD = "id,name,version,1,2,3,4\n"


@pytest.fixture
def marked(folder):
    folder.build("--versions", 2).grade(HEAD + "007,Student 1,1,B,0.8,recall,2\n")
    return folder


def test_marking_again_changes_nothing(marked):
    before = {path: path.read_bytes() for path in Path("out/results").glob("[mr][ae]*.[ch]*")}
    marked.grade(None)
    assert len(before) == 2
    assert {path: path.read_bytes() for path in before} == before


@pytest.mark.parametrize("name", ["r.csv", "late.csv"])
@pytest.mark.parametrize("row", ["", "007,Student 1,1,,,,\n", "7,,,,,,1\n"])
def test_a_later_file_loses_no_reply(marked, name, row):
    marked.grade(f"{HEAD}{row}8,Student 2,2,B,,,0\n", name=name)
    assert marked.totals == {"007": 4 if row.endswith("1\n") else 5, "8": 1}


def test_a_cell_emptied_in_the_same_file_is_cleared(marked):
    output = marked.grade(HEAD + "007,Student 1,1,,0.8,recall,2\n")
    assert 'r.csv:2:4: an empty cell replaces "B"' in output
    assert marked.totals == {"007": 4}


@pytest.mark.parametrize(("row", "total"), [("7,,1,A,,x,1", 1), ("7,,2,A,,,", 0)])
def test_a_row_retyped_from_the_right_paper_keeps_nothing_of_the_wrong_one(marked, row, total):
    marked.grade(HEAD + row)
    assert marked.totals == {"007": total}


def test_a_reply_that_outlasts_its_emptied_cell_is_listed(marked):
    assert 'r.csv:2:4: this is empty, so "B" is kept' in marked.grade(HEAD + "7,,,,,,1")


def test_an_emptier_copy_of_a_file_clears_nothing(marked):
    marked.grade(HEAD + "007,Student 1,1,,0.8,,\n", name="r.tsv")
    assert marked.totals == {"007": 5}


def test_reading_an_old_file_again_does_not_undo_a_later_one(marked):
    assert '"A" replaces "B" from r.csv:2:4' in marked.grade("id,1\n7,A\n", name="fix.csv")
    assert '"B" is not used' in marked.grade(None)
    assert marked.totals == {"007": 4}


def test_a_doubtful_scan_does_not_replace_a_typed_reply_but_a_dash_does(marked):
    marked.grade("id,1,2\n7,?A,-\n", name="scanned.csv")
    assert (marked.totals, marked.notes) == ({"007": 4}, [""])


@pytest.mark.parametrize(
    ("row", "fault"), [("7,,2,A,,,", "sat version 1"), ("7,Kim,1,A,,,", 'is that of "Student 1"')]
)
def test_another_file_that_contradicts_the_first_is_listed(marked, row, fault):
    assert fault in marked.grade(HEAD + row, name="other.csv", exit_code=1)
    assert marked.totals == {"007": 5}


def test_a_mistyped_id_stays_until_it_is_forgotten(marked, run):
    assert "No longer in this file" in marked.grade(HEAD + "1,Student 1,1,B,0.8,recall,2\n")
    assert marked.totals == {"007": 5, "1": 5}
    run("grade", "out", "--forget", "7", "--no-feedback")
    assert marked.totals == {"1": 5}


def test_a_named_row_with_no_replies_is_mentioned_and_not_marked(marked):
    assert "b.csv:2:1: there are no replies for Kim" in marked.grade(HEAD + "8,Kim,1", name="b.csv")
    assert marked.totals == {"007": 5}


def test_papers_with_no_id_can_be_sorted_mended_and_named(folder):
    folder.build().grade(HEAD + ",,1,B,0.8,recall,2\n,,1,A,0.2,x,0\n")
    folder.grade(HEAD + ",,1,A,0.2,x,0\n,,1,B,0.8,recall,2\n")
    assert folder.totals == {"r.csv row 3": 5, "r.csv row 2": 0}
    folder.grade(HEAD + ",,1,A,0.8,x,0\n,Kim,1,B,0.8,recall,2\n")
    assert folder.totals == {"Kim": 5, "r.csv row 2": 1}
    folder.grade(HEAD + ",,1,C,0.5,recall,1\n9,Kim,1,B,0.8,recall,2\n")
    assert [row["total"] for row in folder.rows] == ["5", "1", "2"]
    assert folder.rows[0]["id"] == "9"


def test_the_roster_supplies_ids_and_versions(folder, write):
    write("roster.csv", "id,name\n01,Student One\n02,Student Two\n03,Twin\n04,Twin\n")
    folder.build("--roster", "roster.csv")
    rows = ',"two, student",,B,,,0\n,Twin,,B,,,0\n3,Student One,,B,,,0\n9,Guest,2,A,,,0\n'
    output = folder.grade(HEAD + rows, exit_code=1)
    assert [(row["id"], row["version"]) for row in folder.rows] == [("02", "2"), ("9", "2")]
    assert 'r.csv:3:1: 2 students are called "Twin"' in output
    assert 'r.csv:4:1: on the roster "Student One" has the id 01' in output
    assert "Guest (9) is not on the roster" in output


def test_edits_to_marks_csv_are_set_aside(marked):
    Path("out/results/marks.csv").write_text("my own notes")
    marked.grade(None)
    marked.grade(None)
    assert [path.read_text() for path in Path("out/results").glob("marks-*")] == ["my own notes"]


def test_damaged_replies_are_not_overwritten(marked):
    Path("out/results/replies.json").write_text("{")
    assert "is damaged" in marked.grade(None, exit_code=1)
    assert Path("out/results/replies.json").read_text() == "{"


def test_replies_and_corrections_of_the_first_format_open(folder, run):
    stored = Path(__file__).parents[1] / "stored"
    folder.build()
    Path("out/results").mkdir()
    shutil.copy(stored / "replies-1.json", "out/results/replies.json")
    shutil.copy(stored / "corrections-1.yaml", "out/corrections.yaml")
    run("grade", "out", "--again", "--no-feedback")
    assert folder.totals == {"007": 4, "r.csv row 3": 3}
