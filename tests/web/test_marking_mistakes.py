"""A teacher's mistakes in marking, and the ways back from them."""

import pytest

import quizgen
from tests.web.marking_desk import HEAD, QUESTIONS, Desk

CLASS = "id,name\n1,Ann Ash\n2,Bo Birch\n3,Bo Cedar\n"


@pytest.fixture
def desk(client, run, write):
    options = "--roster", write("class.csv", CLASS), "--versions", 2, "--seed", 1, "-o", "out"
    run("build", write("bank.yaml", QUESTIONS), "--format", "responses", *options)
    return Desk(client)


def test_what_is_typed_in_one_visit_is_undone_together(desk):
    desk.drop("r.csv", f"{HEAD}\n1,,1,B,0.8,3\n")
    desk.type("1", {"3": "2"})
    step = desk.type("1", {"1": "A"})["step"]
    assert desk.type("1", {"2": "0.5"}, joins=step)["step"] == step
    assert desk.totals() == {"1": 2}
    desk.undo()
    assert desk.totals() == {"1": 4}
    desk.undo()
    assert desk.totals() == {"1": 5}


def test_a_typed_paper_does_not_silently_keep_the_wrong_students_version(desk):
    desk.type("1", {"1": "B", "2": "0.8", "3": "1"})
    asked = desk.post("paper/move", {"who": "2"}, 422, student="1").text
    assert "2 was printed for Bo Birch, but this is marked as version 1" in asked
    desk.post("paper/move", {"who": "2", "its": "2"}, student="1")
    assert (desk.totals(), desk.shown("paper/", student="2")["version"]) == ({"2": 3}, "2")


def test_an_undo_does_not_swap_the_row_that_is_held_back(desk):
    desk.drop("a.csv", f"{HEAD}\n1,,1,A,0.8,1\n")
    desk.drop("b.csv", f"{HEAD}\n1,,1,B,0.8,\n")
    desk.post("remove-file", {"source": "a.csv"})
    desk.mark("1", mark="3")
    assert "cannot be undone" in desk.undo(422).text
    assert desk.totals() == {"1": 5}


@pytest.mark.parametrize(
    ("rows", "answers"),
    [
        ("1,,2,B,0.8,{}", None),
        (",Ann Ash,2,B,0.8,{}", None),
        ("?2,,2,B,0.8,{}", [{"how": "admit", "who": "2", "version": "2"}]),
        ("2,,7,B,0.8,{}", [{"how": "admit", "who": "2", "version": "2"}]),
        ("3,,2,B,0.8,{}", [{"how": "admit", "who": n, "version": "2"} for n in "23"]),
    ],
)
def test_a_row_stays_settled_when_its_file_is_dropped_again(desk, rows, answers):
    file = f"{HEAD}\n{rows}\n3,,2,A,0.8,0\n"
    desk.drop("r.csv", file.format(""))
    if not answers:
        desk.post("paper/move", {"who": "2"}, student="1")
    for answer in answers or ():
        desk.settle(**answer)
    for mark, total in (("", [2]), ("3", 5)):
        assert "as was settled" in desk.drop("r.csv", file.format(mark))
        assert desk.totals() == {"2": total, "3": 1}
    assert desk.next_step() == "Hand back the marks"


def test_a_mended_file_stands_though_two_students_answered_alike(desk):
    desk.drop("r.csv", f"{HEAD}\n1,,1,B,0.8,3\n")
    desk.post("paper/move", {"who": "3"}, student="1")
    desk.drop("r.csv", f"{HEAD}\n1,,1,B,0.8,3\n3,,1,B,0.8,3\n")
    assert desk.totals() == {"1": 5, "3": 5}


def test_a_paper_is_found_by_part_of_a_name(desk):
    assert desk.post("paper/new", {"id": "birch"}).json["go"].endswith("student=2")
    assert "2 students match" in desk.post("paper/new", {"id": "bo"}, 422).text


def test_a_file_in_the_wrong_place_is_told_where_it_goes(desk):
    assert "Absent" not in desk.says("exam")
    export = "Student,ID,SIS User ID,Section\nAnn Ash,51,1,X\n"
    assert "drop it in under Downloads" in desk.drop("grades.csv", export)
    desk.type("1", {"1": "B"})
    assert "is not a gradebook" in desk.drop("scans.pdf", "%PDF", "hand-back/upload")


def test_a_key_cannot_be_changed_to_itself(desk):
    desk.type("1", {"1": "B"})
    preview = desk.post("corrections/preview", {"action": "rekey"}, part="choice").text
    assert "still has the same key" in preview
    assert "Make this correction" not in preview


@pytest.mark.parametrize(
    ("rows", "answers"),
    [
        ("1,,1,B,0.8,{}", None),
        (",Ann Ash,1,B,0.8,{}", None),
        ("1,,1,B,,{}\n1,,1,,0.8,", None),
        ("1,Other,1,B,0.8,{}", [{"how": "drop"}]),
        ("?1,,1,B,0.8,{}", [{"how": "drop"}]),
        ("1,,7,B,0.8,{}", [{"how": "drop"}]),
        ("3,,1,B,0.8,{}", [{"how": "drop"}, {"how": "admit", "who": "3", "version": "1"}]),
        ("3,,1,A,0.8,0", [{"how": "drop"}, {"how": "admit", "who": "3", "version": "1"}]),
    ],
)
def test_a_row_stays_out_when_its_file_is_dropped_again(desk, rows, answers):
    file = f"{HEAD}\n{rows}\n3,,1,A,0.8,0\n"
    desk.drop("r.csv", file.format(""))
    if not answers:
        desk.post("paper/remove", {"source": "r.csv"}, student="1")
    for answer in answers or ():
        desk.settle(**answer)
    for mark in ("", "3"):
        assert "stays out" in desk.drop("r.csv", file.format(mark))
        assert (desk.totals(), desk.next_step()) == ({"3": 1}, "Hand back the marks")
    assert not quizgen.grade("out", "out/results/dropped/r.csv", no_feedback=True).left_out
    assert desk.totals() == {"3": 1}


@pytest.mark.parametrize("way", ["undo", "change", "remove the file", "mend the id"])
def test_a_row_that_was_left_out_can_be_brought_back(desk, way):
    file = f"{HEAD}\n1,,1,B,0.8,3\n"
    if way == "mend the id":
        desk.drop("r.csv", file.replace("\n1", "\n?1"))
        desk.settle(how="drop")
    else:
        desk.drop("r.csv", file.replace("B", "A") if way == "change" else file)
        desk.post("paper/remove", {"source": "r.csv"}, student="1")
    if way == "undo":
        desk.undo()
    if way == "remove the file":
        assert desk.page("exam").select_one("[name=source][value='r.csv']")
        desk.post("remove-file", {"source": "r.csv"})
    said = desk.drop("r.csv", file)
    assert ("has changed since" in said) == (way in ("change", "mend the id"))
    assert desk.totals() == {"1": 5}


def test_the_twin_of_a_row_that_was_left_out_counts_once_it_is_alone(desk):
    row = "1,,1,B,0.8,{}\n"
    desk.drop("r.csv", f"{HEAD}\n{row.format('') * 2}")
    desk.settle(how="drop")
    desk.drop("r.csv", f"{HEAD}\n{row.format(3)}")
    assert desk.totals() == {"1": 5}
