import subprocess
import sys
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


@pytest.fixture
def again(run):
    return lambda *more, exit_code=0: run(
        "grade", "out", "--again", "--no-feedback", *more, exit_code=exit_code
    )


def test_a_row_replaces_all_that_its_file_said(marked):
    output = marked.grade(HEAD + "007,Student 1,1,,0.8,recall,2\n")
    assert 'r.csv:2:4: an empty cell replaces "B"' in output
    assert marked.totals == {"007": 4}
    assert '"0.8" is taken back' in marked.grade("id,version,4\n7,1,1\n")
    assert (marked.totals, marked.notes) == ({"7": 1}, ["provisional: 1, 2, 3"])


def test_a_mark_moved_to_another_row_leaves_the_first(folder):
    folder.build().grade("id,1,2,3\n1,B,,\n2,B,,\n")
    folder.grade("id,4\n1,2\n2,\n", name="written.csv")
    folder.grade("id,4\n1,\n2,2\n", name="written.csv")
    assert folder.totals == {"1": 1, "2": 3}


def test_the_last_row_can_be_emptied(marked):
    assert "Student 1 (007) no longer has any replies" in marked.grade(HEAD + "7,,,,,,\n")
    assert marked.totals == {}


def test_a_cell_is_cleared_after_the_parent_folder_was_renamed(folder):
    folder.build().grade(HEAD + "1,,1,B,0.8,,0\n", name="week/r.csv")
    Path("week").rename("week 3")
    folder.grade(HEAD + "1,,1,,0.8,,0\n", name="week 3/r.csv")
    assert folder.totals == {"1": 1}


def test_two_files_of_one_name_do_not_wipe_each_other_out(folder):
    folder.build().grade("id,1\n1,B\n", name="9a/r.csv")
    assert "No longer" not in folder.grade("id,1\n2,B\n", name="9b/r.csv")
    assert "has the same name as" in folder.grade("id,1\n1,A\n", name="9c/r.csv", exit_code=1)
    assert folder.totals == {"1": 1, "2": 1}
    folder.grade(None, "--replace", name="9c/r.csv")
    assert folder.totals == {"1": 0, "2": 1}


@pytest.mark.parametrize("row", ["7,,,,,,", "7,,,?A,?,,", "7,student 1,1,Three,4/5,Recall,2"])
def test_empty_cells_doubts_and_other_spellings_disagree_with_nothing(marked, row):
    marked.grade(f"{HEAD}{row}\n8,Student 2,2,B,,,0\n", name="late.csv")
    assert (marked.totals, marked.notes) == ({"007": 5, "8": 1}, ["", ""])


@pytest.mark.parametrize(
    ("row", "fault"),
    [
        ("7,,1,A,,,", 'late.csv:2:4: Student 1 (007) has "A" for 1 here, but "B" in r.csv:2:4'),
        ("7,,1,-,,,", 'has "-" for 1 here'),
        ("7,,2,B,,,", "has the version 1 in r.csv:2:1"),
        ("7,Student 2,1,B,,,", 'the id "7" is that of "Student 1" in r.csv:2:1'),
    ],
)
def test_a_row_that_disagrees_is_named_until_its_id_is_mended(marked, again, row, fault):
    assert fault in marked.grade(HEAD + row, name="late.csv", exit_code=1)
    assert fault in again(exit_code=1)
    assert fault in marked.grade(None, exit_code=1)
    assert (marked.totals, marked.notes) == ({"007": 5}, ["provisional: a row to settle"])
    marked.grade(HEAD + "8,Student 2,1,A,0.8,,0", name="late.csv")
    assert (marked.totals, marked.notes) == ({"007": 5, "8": 1}, ["", ""])


def test_a_held_row_is_let_in_when_the_other_file_is_mended(marked):
    marked.grade("id,4\n7,1\n", name="written.csv", exit_code=1)
    marked.grade(HEAD + "007,Student 1,1,B,0.8,recall,\n")
    assert marked.totals == {"007": 4}


def test_what_replace_settles_stays_settled_until_a_cell_changes(marked):
    output = marked.grade("id,1\n7,A\n", "--replace", name="fix.csv")
    assert '"A" replaces "B" from r.csv:2:4' in output
    assert '"B" is not used' in marked.grade(None)
    assert marked.totals == {"007": 4}
    marked.grade(HEAD + "007,Student 1,1,C,0.8,recall,0\n", exit_code=1)
    assert marked.totals == {"007": 4}
    marked.grade(HEAD + "007,Student 1,1,B,0.8,recall,2\n", "--replace")
    marked.grade(None, name="fix.csv")
    assert marked.totals == {"007": 5}


def test_a_mended_id_undoes_even_a_replace(marked):
    marked.grade(HEAD + "7,,1,A,0.2,x,0", "--replace", name="late.csv")
    assert "has left its file" in marked.grade(
        HEAD + "8,,1,A,0.2,x,0", name="late.csv", exit_code=1
    )
    assert marked.totals == {"007": 5, "8": 0}
    marked.grade(HEAD + "8,,1,A,0.2,x,0\n7,,,,,,", name="late.csv")
    assert marked.totals == {"007": 5, "8": 0}


@pytest.mark.parametrize("second", ["9a.csv", "9b.csv"])
def test_two_students_who_share_an_id_and_a_surname_are_not_merged(folder, second):
    folder.build().grade("id,name,1,2\n1,Aarav Kumar,B,\n", name="9a.csv")
    folder.grade("id,name,1,2\n1,Abhay Kumar,,0.8\n", name=second, exit_code=1)
    assert [(row["name"], row["total"]) for row in folder.rows] == [("Aarav Kumar", "1")]


def test_a_name_can_be_mended_in_its_own_file(marked):
    marked.grade(HEAD + "007,Student One,1,B,0.8,recall,2\n")
    assert marked.rows[0]["name"] == "Student One"


def test_another_name_than_the_rosters_needs_replace_once(folder, write):
    write("roster.csv", "id,name\n1,Student One\n2,Student Two\n3,Student Three\n")
    folder.build("--roster", "roster.csv")
    output = folder.grade("id,name,1\n1,One,B\n2,,B\n", exit_code=1)
    assert 'is that of "Student One" on the roster' in output
    assert "No replies from Student Three." in output
    folder.grade(None, "--replace")
    folder.grade(None)
    assert [row["name"] for row in folder.rows] == ["Student One", "Student Two"]


def test_a_student_who_left_the_file_is_named_each_time_until_forgotten(marked, again):
    kept = "No longer in r.csv, but kept: Student 1 (007)"
    assert kept in marked.grade(HEAD + "1,Student 2,1,B,0.8,recall,1\n", "--replace")
    assert kept in again()
    assert marked.totals == {"007": 5, "1": 4}
    assert kept not in again("--forget", "7")
    assert marked.totals == {"1": 4}


def test_a_row_that_was_left_out_is_named_until_its_file_is_mended_or_forgotten(marked, again):
    marked.grade(HEAD + "?8,,1,B,,,\n9,,1,B,,,", name="late.csv", exit_code=1)
    assert 'late.csv:2:1: the id "?8" is in doubt' in again(exit_code=1)
    again("--forget", "late.csv")
    assert marked.totals == {"007": 5}


def test_a_student_whose_row_was_left_out_is_not_called_absent(folder, write):
    write("roster.csv", "id,name\n1,One\n2,Two\n3,Three\n4,Four\n")
    output = folder.build("--roster", "roster.csv").grade(
        "id,version,1\n1,,B\n?2,,B\n3,9,B\n", exit_code=1
    )
    assert "No replies from Four." in output


def test_written_marks_wait_for_the_file_that_gives_the_version(folder):
    folder.build("--versions", 2).grade("id,4\n1,2\n", name="written.csv", exit_code=1)
    folder.grade("id,version,1\n1,2,B\n")
    assert folder.totals == {"1": 3}


def test_two_pages_of_one_student_add_up(folder):
    one, two = "?page 1 missing", "?page 2 missing"
    rows = f"5,,1,B,,{two},{two}\n5,,1,{one},{one},recall,2\n"
    folder.build().grade(HEAD + rows, name="scanned.csv")
    assert (folder.totals, folder.notes) == ({"5": 4}, [""])


def test_a_named_row_with_no_replies_is_mentioned_and_not_marked(marked):
    assert "b.csv:2:1: there are no replies for Kim" in marked.grade(HEAD + "8,Kim,1", name="b.csv")
    assert marked.totals == {"007": 5}


def test_papers_with_no_id_can_be_sorted_and_named(folder):
    folder.build().grade(HEAD + ",,1,B,0.8,recall,2\n,,1,A,0.2,x,0\n")
    folder.grade(HEAD + ",,1,A,0.2,x,0\n,,1,B,0.8,recall,2\n")
    assert folder.totals == {"r.csv row 3": 5, "r.csv row 2": 0}
    folder.grade(HEAD + ",,1,A,0.8,x,0\n,Kim,1,B,0.8,recall,2\n")
    assert folder.totals == {"Kim": 5, "r.csv row 2": 1}
    folder.grade(HEAD + "9,Kim,1,B,0.8,recall,1\n")
    assert folder.totals == {"9": 4}


def test_an_id_given_later_does_not_swallow_another_row_of_the_same_file(folder):
    folder.build().grade("id,name,1\n,Kim,B\n9,,A\n")
    folder.grade("id,name,4\n9,Kim,2\n", name="written.csv")
    assert folder.totals == {"Kim": 1, "9": 2}


def test_part_of_a_name_matches_nobody(marked):
    marked.grade("name,version,1\nStudent,1,A\n", name="late.csv")
    assert marked.totals == {"007": 5, "Student": 0}


def test_runs_at_once_lose_nobody(marked, write):
    command = [sys.executable, "-m", "quizgen", "grade", "out", "--no-feedback"]
    files = [write(f"{n}.csv", f"{HEAD}{n},,1,B,,,0\n") for n in (1, 2, 3)]
    runs = [subprocess.Popen([*command, file], stdout=subprocess.DEVNULL) for file in files]
    assert [run.wait() for run in runs] == [0, 0, 0]
    assert marked.totals == {"007": 5, "1": 1, "2": 1, "3": 1}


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


@pytest.mark.parametrize(
    ("settled", "more", "totals"),
    [("1,2\n4,\n", (), {"1": 3, "4": 1}), ("1,2\n", ("--replace",), {"1": 3, "4": 3})],
)
def test_replies_that_move_to_another_id_are_asked_about(folder, again, settled, more, totals):
    folder.build().grade("id,1,2,3\n1,B,,\n4,B,,\n")
    folder.grade("id,4\n4,2\n", name="written.csv")
    asked = "4 has left written.csv, and 1 now has the same replies there"
    assert asked in folder.grade("id,4\n1,2\n", name="written.csv", exit_code=1)
    assert asked in again(exit_code=1)
    assert folder.notes == ["", "provisional: a row to settle"]
    folder.grade("id,4\n" + settled, *more, name="written.csv")
    assert folder.totals == totals
    assert "provisional: a row to settle" not in folder.notes


def test_an_emptied_cell_is_not_blamed_on_another_file(folder):
    folder.build().grade("id,1,2\n1,B,0.8\n")
    folder.grade("id,1,4\n1,,2\n", name="written.csv")
    output = folder.grade("id,1,2\n1,,0.8\n")
    assert "r.csv:2:2" in output
    assert "written.csv" not in output


def test_an_empty_row_that_takes_replies_back_is_not_queried(folder):
    folder.build().grade("id,1\n7,B\n")
    said = folder.grade("id,1\n7,\n8,B\n")
    assert "7 no longer has any replies" in said and "there are no replies" not in said
    assert folder.totals == {"8": 1}


@pytest.mark.parametrize(
    ("answer", "totals"),
    [(("--forget", "140"), {"1": 1, "104": 2}), (("--replace",), {"1": 1, "140": 1, "104": 2})],
)
def test_a_newcomer_in_the_row_of_the_one_leaver_is_asked_about(folder, answer, totals):
    folder.build().grade("id,1,2\n1,B,\n140,B,8\n")
    said = folder.grade("id,1,2\n1,B,\n104,B,0.8\n", exit_code=1)
    assert "140 has left r.csv, and 104" in said
    assert "grade with --forget 140, or give 140 a row of empty cells" in said
    folder.grade(None, *answer)
    assert folder.totals == totals


@pytest.mark.parametrize("title", ["", "Late papers\n"])
def test_the_only_row_is_asked_about_when_its_id_and_a_reply_are_mended(folder, title):
    folder.build().grade("id,1,2\n140,B,8\n")
    assert "140 has left r.csv" in folder.grade(f"{title}id,1,2\n104,B,0.8\n", exit_code=1)
    assert "a row to settle" in folder.notes[0]


@pytest.mark.parametrize("rows", ["4,C\n5,C\n6,C", "1,B\n5,C\n6,C", "1,B\n3,A", "1,B\n3,A\n4,C"])
def test_a_file_that_is_used_again_or_cut_short_asks_nothing(folder, rows):
    folder.build().grade("id,1\n1,B\n2,A\n3,A\n")
    assert "No longer in r.csv, but kept" in folder.grade(f"id,1\n{rows}\n")
    assert folder.totals.keys() >= {"1", "2", "3"}


def test_forget_is_not_advised_where_it_would_lose_another_files_replies(folder):
    folder.build().grade("id,1\n7,B\n")
    folder.grade("id,4\n7,2\n", name="written.csv")
    said = folder.grade("id,4\n6,1\n", name="written.csv", exit_code=1)
    assert "give 7 a row of empty cells" in said and "--forget 7" not in said
