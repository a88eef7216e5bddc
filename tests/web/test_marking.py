"""Bringing in answers, typing them and marking written ones."""

import random
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from bs4 import BeautifulSoup

import quizgen
from quizgen.actions import no_progress
from quizgen.actions.marking import handing_back, held_rows, papers
from quizgen.actions.marking.dropping import take_in
from quizgen.actions.marking.open_exam import OpenExam
from quizgen.actions.workspace import Workspace
from quizgen.classroom import merging
from quizgen.classroom.reply_store import read_replies
from tests.web.marking_desk import HEAD, QUESTIONS, Desk, text_of, totals_in

TWO = f"{HEAD}\n1,Student 1,1,B,0.8,\n2,Student 2,1,A,0.8,\n"
CANVAS = "Student,ID,SIS User ID,SIS Login ID,Section\nStudent 1,51,1,a,X\nStudent 2,52,2,b,X\n"


@pytest.fixture
def build(client, run, write):
    def build(*options):
        source = write("bank.yaml", QUESTIONS)
        run("build", source, "--format", "responses", "--seed", 1, "-o", "out", *options)
        return Desk(client)

    return build


@pytest.fixture
def desk(build):
    desk = build("--versions", 2)
    assert desk.next_step() == "Bring in the answers"
    assert "Read 2 rows from r.csv." in desk.drop("r.csv", TWO)
    return desk


def test_from_a_file_to_a_gradebook(desk):
    assert desk.next_step() == "Mark 2 written answers"
    desk.mark("1", ticked=1, tick=[0, 2])
    desk.drop("export.csv", CANVAS, "hand-back/upload")
    assert [row[-2:] for row in desk.get("download/upload").text.split()[-3::2]] == [",4", "X,"]
    desk.mark("2", mark="0.5")
    assert desk.get("download/upload").status_code == 302
    assert not Path("out/results/upload.csv").exists()
    assert desk.next_step() == "Hand back the marks"
    assert desk.totals() == {"1": 4, "2": 1.5}
    assert "1.5 / 5" in text_of(desk.get("download/report").text)


def test_the_sheets_are_served_only_while_no_mark_has_changed(desk, write):
    desk.job("hand-back/sheets", {"kind": "each", "marks_only": "on"})
    desk.get("download/marks")
    names = ZipFile(BytesIO(desk.get("download/each").data)).namelist()
    assert names == ["1-Student-1.pdf", "2-Student-2.pdf", "mail-merge.csv"]
    assert desk.page("hand-back").select_one("[name=marks_only]").has_attr("checked")
    write("out/corrections.yaml", "- {id: why, drop: true}")
    assert desk.get("download/each").status_code == 302


def test_ticks_stay_with_their_mark(desk, write, run):
    def ticked():
        page = desk.page("written/", question="why", student="1")
        return [box["value"] for box in page.select("[checked]")], page.select_one("#mark")["value"]

    desk.mark("1", ticked=1, tick=[0, 2])
    run("grade", "out", write("r.csv", TWO), "--no-feedback", "--replace")
    assert ticked() == (["0", "2"], "2")
    run("grade", "out", write("w.csv", "id,3\n1,3\n"), "--no-feedback", "--replace")
    assert ticked() == ([], "3")


@pytest.mark.parametrize("mark", ["4", "-1", "good", "1/2", "?"])
def test_a_mark_that_cannot_be_is_refused(desk, mark):
    assert 'data-for="mark"' in desk.mark("1", 422, mark=mark).text
    assert desk.cells("1")["3"] == ""


def test_a_tab_does_not_overwrite_a_mark_that_it_has_not_seen(desk, write, run):
    run("grade", "out", write("w.csv", "id,3\n1,3\n"), "--no-feedback")
    assert 'changed this to "3"' in text_of(desk.mark("1", 409, mark="1", was="").text)
    desk.type("1", {"1": "C"})
    saved = desk.type("1", {"1": "A", "2": "0.5"}, was={"1": "B", "2": "0.8"})
    assert [saved["cells"][label]["state"] for label in "12"] == ["refused", "wrong"]
    assert desk.cells("1") == {"1": "C", "2": "0.5", "3": "3"}
    desk.mark("1", was="", instead_of="3", mine="1")
    assert desk.totals()["1"] == 1


def test_a_command_does_not_overwrite_what_was_entered(desk, write, run):
    desk.mark("1", mark="2")
    said = run("grade", "out", write("w.csv", "id,3\n1,3\n"), "--no-feedback", exit_code=1)
    assert '"3" for 3 here, but "2" in the browser' in said
    assert desk.totals()["1"] == [4]
    desk.settle(how="use")
    assert desk.totals()["1"] == 5


def test_writers_at_the_same_time_lose_nothing(build, write):
    write("roster.csv", "id,name\n" + "".join(f"{n},Student {n}\n" for n in range(12)))
    desk = build("--roster", "roster.csv", "--versions", 1)
    exams = [OpenExam(Workspace(Path()), "out") for _ in range(2)]

    def enter(n):
        if n % 4 == 0:
            return quizgen.grade("out", write(f"{n}.csv", f"id,1\n{n},B\n"), no_feedback=True)
        return papers.save_cells(exams[n % 2], str(n), 1, {"1": papers.Typed("B", "")})

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(enter, range(12)))
    assert desk.totals() == {str(n): [1] for n in range(12)}


def test_a_typed_paper_is_provisional_until_it_is_done(build):
    desk = build("--versions", 2)
    assert "1 to 2" in desk.post("paper/new", {"id": "7", "version": "3"}, 422).text
    desk.post("paper/new", {"id": "007", "student_name": "<b>Student 7", "version": "2"})
    cells = desk.type("7", {"1": "Z", "3": "1"})["cells"]
    assert (cells["1"]["state"], cells["1"]["note"]) == (
        "unreadable",
        "Give one letter from A to C.",
    )
    desk.type("7", {"1": "b"})
    assert (desk.totals(), desk.next_step()) == ({"007": [2]}, "Finish 1 paper")
    desk.type("7", {}, whole=1)
    assert desk.totals() == {"007": 2}
    assert "<b>Student 7 (007)" in desk.says("exam")
    assert "is that of" in desk.post("paper/new", {"id": "7", "student_name": "Other"}, 422).text


def test_a_student_whose_answers_are_emptied_is_absent_and_not_given_0(build, write):
    desk = build("--roster", write("roster.csv", "id,name\n1,Student 1\n2,Student 2\n"))
    desk.type("1", {"1": "B", "3": "0"}, whole=1)
    desk.type("2", {"1": "B"}, whole=1)
    desk.type("2", {"1": ""}, whole=1)
    assert desk.totals() == {"1": 1}
    assert "Student 2 (2) 2 Absent" in desk.says("exam", only="absent")


def test_a_papers_version_and_id_can_be_mended(desk):
    desk.mark("1", mark="3")
    desk.post("paper/version", {"version": 1, "sat": "2"}, student="1")
    assert "version was changed" in desk.mark("1", 409, mark="1", version=1).text
    desk.drop("r.csv", TWO)
    assert desk.shown("paper/", student="1")["version"] == "2"
    assert "remove those first" in desk.post("paper/move", {"who": "2"}, 422, student="1").text
    desk.post("paper/move", {"who": "9"}, student="1")
    assert desk.totals() == {"9": 5, "2": [1]}


def test_a_newer_copy_replaces_its_rows_and_can_be_undone(desk):
    said = desk.drop("R.csv", TWO.replace("1,B", "1,C"))
    assert 'R.csv, cell D2: "C" replaces "B"' in said
    desk.mark("1", mark="3")
    assert desk.totals() == {"1": 4, "2": [1]}
    desk.undo()
    assert desk.totals() == {"1": 5, "2": [1]}
    assert Path("out/results/dropped/r.csv").read_text() == TWO


def test_a_copy_of_a_file_that_was_graded_by_command_is_its_newer_copy(build, write, run):
    desk = build()
    run("grade", "out", write("r.csv", TWO), "--no-feedback")
    assert "Student 2 (2)" in desk.says("exam")
    desk.drop("r.csv", TWO.replace("1,A", "1,B"))
    assert desk.totals() == {"1": [2], "2": [2]}


def test_a_file_can_be_taken_out_and_put_back(desk):
    desk.drop("late.csv", f"{HEAD}\n3,,1,B,,1\n4,,9,B,,1\n")
    desk.post("remove-file", {"source": "late.csv"})
    assert desk.totals().keys() == {"1", "2"}
    desk.undo()
    assert (desk.totals()["3"], desk.next_step()) == (2, "Settle 1 held-back row")


def test_what_has_changed_since_is_not_undone(desk, write, run):
    step = desk.shown("exam")
    run("grade", "out", write("r.csv", TWO.replace("1,A", "1,B")), "--no-feedback", "--replace")
    assert "Undo" not in desk.says("exam")
    assert "cannot be undone" in desk.post("undo", step, 422).text
    assert desk.totals() == {"1": [2], "2": [2]}


@pytest.mark.parametrize(
    ("name", "content", "fault"),
    [
        ("r.csv", "id,9\n1,B\n", 'r.csv, line 1: no paper has a blank "9"'),
        ("list.csv", "id,name\n1,A\n", "no row of headings"),
        ("sheet.pdf", "%PDF", "printed without answer sheets"),
    ],
)
def test_a_faulty_file_changes_nothing(desk, name, content, fault):
    before = {path: path.read_bytes() for path in Path("out/results").rglob("*.*")}
    assert fault in desk.drop(name, content)
    assert {path: path.read_bytes() for path in Path("out/results").rglob("*.*")} == before


@pytest.mark.parametrize(
    ("row", "answer", "totals"),
    [
        ("2,,1,B,,2", {"how": "use"}, {"2": 4}),
        ("2,,1,B,,2", {"how": "keep"}, {"2": 3}),
        ("2,,1,B,,2", {"how": "drop"}, {"2": [1]}),
        ("2,,1,B,,2", {"how": "give", "who": "3"}, {"2": [1], "3": 3}),
        ("2,Other,1,A,,2", {"how": "use"}, {"2": 3}),
        ("3,,,B,,2", {"how": "admit", "version": "2"}, {"2": [1], "3": 3}),
        ("?3,,7,B,,2", {"how": "admit", "who": "4", "version": "1"}, {"2": [1], "4": 3}),
        ("?3,,1,B,,2", {"how": "drop"}, {"2": [1]}),
    ],
)
def test_a_held_row_is_settled_and_unsettled(desk, row, answer, totals):
    assert "--" not in desk.drop("late.csv", f"{HEAD}\n{row}\n")
    before, asked = desk.totals(), desk.shown("settle")
    desk.settle(**answer)
    assert desk.totals() == {"1": [2], **totals}
    assert not quizgen.grade("out", no_feedback=True).left_out
    desk.post("settle/row", asked | answer, 422)
    desk.undo()
    assert (desk.totals(), desk.next_step()) == (before, "Settle 1 held-back row")


def test_two_rows_of_one_id_do_not_replace_each_other(desk):
    desk.drop("late.csv", f"{HEAD}\n3,,1,B,,2\n3,,1,A,,1\n")
    desk.settle(how="admit", who="3", version="1")
    assert "has another row" in desk.settle(422, how="admit", who="3", version="1").text
    desk.settle(how="admit", who="4", version="1")
    assert desk.totals() == {"1": [2], "2": [1], "3": 3, "4": 1}


@pytest.mark.parametrize(("how", "ids"), [("drop", {"1", "3"}), ("keep", {"1", "2", "3"})])
def test_a_mended_id_is_asked_about(desk, how, ids):
    desk.drop("r.csv", TWO.replace("2,Student 2", "3,Student 3"))
    assert "Was an id mended?" in desk.says("settle")
    desk.settle(how=how)
    assert desk.totals().keys() == ids


def test_the_latest_word_on_each_cell_counts_or_the_paper_is_held(build, write):
    """Files and typing in any order, where the teacher always takes the newest."""
    build("--versions", 1)
    exam, luck = OpenExam(Workspace(Path()), "out"), random.Random(1)
    worth = {"1": {"B": 1, "A": 0}, "2": {"0.8": 1, "0.5": 0}, "3": {"3": 3, "1": 1, "0": 0}}
    latest = {id: {label: next(iter(worth[label])) for label in worth} for id in "12"}
    quizgen.grade(
        "out", write("first.csv", f"{HEAD}\n1,,1,B,0.8,3\n2,,1,B,0.8,3"), no_feedback=True
    )
    for turn in range(40):
        id, label = luck.choice("12"), luck.choice("123")
        text, was = luck.choice(list(worth[label])), latest[id][label]
        if luck.random() < 0.6:
            assert not papers.save_cells(exam, id, 1, {label: papers.Typed(text, was)})
        else:
            take_in(exam, [write(f"{turn}.csv", f"id,{label}\n{id},{text}\n")], no_progress)
            held = held_rows.held_rows(exam)
            assert len(held) == (text != was)
            for each in held:
                held_rows.settle(exam, each.key, "use")
        latest[id][label] = text
        store = read_replies(exam.folder.replies, exam.record.exam)
        merging.settle(store)
        assert not store.unsettled()
        assert {s.id: {k: s.reply(k).text for k in worth} for s in store.students} == latest
    totals = {id: sum(worth[k][text] for k, text in own.items()) for id, own in latest.items()}
    assert {s.id: s.total for s in quizgen.grade("out", no_feedback=True).students} == totals


def correct(desk, part, **form):
    """What the preview says. Then it is made."""
    preview = desk.post("corrections/preview", form, part=part).text
    before = totals_in(desk.get("download/marks").text)
    seen = BeautifulSoup(preview, "html.parser").select_one("[name=seen]")["value"]
    desk.post("corrections/question", form | {"seen": "other"}, 409, part=part)
    assert totals_in(desk.get("download/marks").text) == before
    desk.post("corrections/question", form | {"seen": seen}, part=part)
    return text_of(preview)


@pytest.mark.parametrize(
    ("part", "form", "row", "totals"),
    [
        ("choice", {"action": "accept", "offered": "One"}, "1 / 5 2 / 5 +1", {"1": [2], "2": [2]}),
        ("why", {"action": "full_marks"}, "1 / 5 4 / 5 +3", {"1": 5, "2": 4}),
        ("number", {"action": "drop"}, "1 / 5 0 / 4 -1", {"1": [1], "2": [0]}),
        ("number", {"action": "rekey"}, "1 / 5 0 / 5 -1", {"1": [1], "2": [0]}),
        (
            "why",
            {"action": "marks", "student": "student 2", "marks": "1.5", "reason": "No: #2"},
            "1 / 5 2.5 / 5 +1.5",
            {"1": [2], "2": 2.5},
        ),
    ],
)
def test_a_correction_is_shown_made_and_undone(desk, write, part, form, row, totals):
    own = "# Agreed on Monday\n- id: choice\n  accept: Two  # at a stretch\n"
    write("out/corrections.yaml", own)
    write("bank.yaml", QUESTIONS.replace("4 / 5", "1 / 5"))
    assert "as one student had it" in desk.says("corrections/question", part=part)
    assert f"Student 2 (2) {row}" in correct(desk, part, **form).replace("−", "-")
    write("bank.yaml", QUESTIONS)
    assert desk.totals() == totals
    undo = desk.page("corrections/").select("a[href*=undo]")[1]["href"]
    seen = BeautifulSoup(desk.client.get(undo).text, "html.parser").select_one("[name=seen]")
    assert desk.client.post(undo, data={"seen": seen["value"]}).status_code == 200
    assert desk.client.post(undo, data={"seen": seen["value"]}).status_code != 200
    assert (Path("out/corrections.yaml").read_text(), desk.totals()) == (own, {"1": [2], "2": [1]})


def test_a_faulty_correction_is_named_and_can_be_undone(desk, write):
    write("out/corrections.yaml", "# mine\n- {id: chioce, drop: true}\n")
    assert desk.next_step() == "A correction cannot be applied"
    assert desk.get("download/marks").status_code == 422
    undo = desk.page("corrections/").select_one("a[href*=undo]")["href"]
    seen = BeautifulSoup(desk.client.get(undo).text, "html.parser").select_one("[name=seen]")
    desk.client.post(undo, data={"seen": seen["value"]})
    assert Path("out/corrections.yaml").read_text() == "# mine\n"


def test_the_page_asks_which_printing_was_sat(desk, write, run):
    write("bank.yaml", QUESTIONS.replace("4 / 5", "1 / 5"))
    run("build", "--again", "out")
    assert desk.next_step() == "Which printing did the class sit?"
    assert "say on its page which was sat" in desk.get("download/marks").text
    desk.post("sat", {})
    assert desk.totals() == {"1": [2], "2": [1]}


def test_nothing_outside_the_folder_is_read(build, write, monkeypatch):
    desk = build()
    write("mended.yaml", QUESTIONS.replace("4 / 5", "1 / 5"))
    Path("in").mkdir()
    Path("out").rename("in/out")
    write("in/out/corrections.yaml", "- {id: number, rekey: true, file: ../../mended.yaml}")
    monkeypatch.chdir("in")
    assert "is not in the folder" in desk.says("exam")
    assert desk.client.get("/secret/marking/exam?name=../in/out").status_code == 422


def test_a_printing_outside_the_folder_stops_the_pages(desk, run, monkeypatch):
    Path("in").mkdir()
    Path("out").rename("in/out")
    run("build", "--again", "in/out", "-o", "later")
    monkeypatch.chdir("in")
    for page in ("exam", "hand-back", "download/marks"):
        assert 'needs "../later", which is not in the folder' in text_of(desk.get(page).text)
    Path("../later").rename("later")
    assert desk.totals() == {"1": [2], "2": [1]}


@pytest.mark.parametrize("link", ["out/grades.yaml", "out/results/marks.csv", "own/report.html"])
def test_no_download_follows_a_link_out_of_the_folder(build, write, monkeypatch, link):
    outside = write("outside.txt", "grades: {Pass: 0}").resolve()
    Path("in/own").mkdir(parents=True)
    monkeypatch.chdir("in")
    desk = build("--layouts", "own")
    desk.drop("r.csv", TWO)
    Path(link).symlink_to(outside)
    assert 'needs "../outside.txt"' in text_of(desk.get("download/marks").text)


def test_an_exam_file_outside_the_folder_is_not_read(client, write, run, monkeypatch):
    write("bank.yaml", QUESTIONS)
    exam = "{title: T, bank: [bank.yaml], questions: [why], grades: {Pass: 0}}"
    run("build", write("exam.yaml", exam), "--format", "responses", "-o", "in/out")
    write("exam.yaml", exam.replace("Pass", "Merit"))
    run("grade", "in/out", write("r.csv", "id,1\n1,2\n"), "--no-feedback")
    monkeypatch.chdir("in")
    assert "have changed since" in str(quizgen.grade("out", no_feedback=True).notes)
    made = handing_back.make(OpenExam(Workspace(Path()), "out"), "marks")
    assert "have changed since" not in str(made.notes)
