import json
import shutil
from pathlib import Path

import pytest

STORED = Path(__file__).parents[1] / "stored"
HEAD = "id,name,version,1,2,3,4\n"


@pytest.fixture
def restore(folder):
    def restore(name):
        folder.build("--versions", 2)
        Path("out/results").mkdir()
        shutil.copy(STORED / name, "out/results/replies.json")

    return restore


def test_replies_and_corrections_of_the_first_format_open(folder, restore, run):
    restore("replies-1.json")
    shutil.copy(STORED / "corrections-1.yaml", "out/corrections.yaml")
    run("grade", "out", "--again", "--no-feedback")
    assert folder.totals == {"007": 4, "r.csv row 3": 3}
    assert json.loads(Path("out/results/replies.json").read_bytes())["format"] == 2


def test_a_week_of_the_first_format_keeps_its_marks_and_goes_on(folder, restore, run):
    """The first release wrote this from r.csv, written.csv, fix.csv and b/r.csv, in that order."""
    restore("replies-1-week.json")
    as_released = {"1": 5, "2": 3, "Cy": 2, "r.csv row 5": 3, "5": 1, "6": 1}
    run("grade", "out", "--again", "--no-feedback")
    assert folder.totals == as_released
    folder.grade("id,name,1,2\n2,Bo B,B,0.8\n", name="fix.csv")
    assert folder.totals == as_released
    folder.grade("id,4\n1,\n2,2\n", name="written.csv")
    assert folder.totals == as_released | {"1": 3, "2": 4}


def test_two_unnamed_papers_that_the_first_format_kept_from_one_row_stay_two(folder, restore, run):
    restore("replies-1.json")
    data = json.loads(Path("out/results/replies.json").read_bytes())
    data["students"].append({**data["students"][1], "replies": data["students"][0]["replies"]})
    Path("out/results/replies.json").write_text(json.dumps(data))
    run("grade", "out", "--again", "--no-feedback")
    assert folder.totals == {"007": 2, "r.csv row 3 (earlier 1)": 0, "r.csv row 3": 2}


def test_a_file_of_the_first_format_that_is_named_as_its_exam_is_still_known(
    folder, restore, write
):
    """The first release wrote this from out.csv, which lay beside the folder out."""
    restore("replies-1-namesake.json")
    write("out.csv", f"{HEAD}1,Student 1,1,B,0.8,recall,2\n")
    said = folder.grade(f"{HEAD}1,Student 9,1,A,0,,0\n", name="10B/out.csv", exit_code=1)
    assert "has the same name as" in said
    folder.grade(None, name="out.csv")
    assert folder.totals == {"1": 5}


def test_the_second_format_opens_with_all_that_is_unsettled(folder, restore, run):
    restore("replies-2.json")
    output = run("grade", "out", "--again", "--no-feedback", exit_code=1)
    assert folder.totals == {"007": 5, "8": 1, "r.csv row 4": 0}
    assert "No longer in r.csv, but kept: Student 2 (8)" in output
    assert 'late.csv:2:4: id 7 has "C" for 1 here, but "B" in fix.csv:2:2' in output
    assert 'late.csv:3:1: the id "?9" is in doubt' in output
