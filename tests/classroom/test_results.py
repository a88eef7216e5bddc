import os
import subprocess
import sys
from pathlib import Path

import pytest

from quizgen.practice.history import open_history
from quizgen.render.layouts import BUILT_IN
from tests.render import ink

# Runs a command, and dies without tidying up when a file is about to be put in place.
KILLED = """
import os, sys
from quizgen.cli import main
left = int(sys.argv[1])
def die(event, _):
    global left
    if event == "os.rename" and "out" in str(_[1]) and (left := left - 1) < 0:
        os._exit(9)
sys.addaudithook(die)
main(sys.argv[2:])
"""


def test_each_student_gets_whole_sheets_with_reply_key_slip_and_working(run, write, pdf_pages):
    question = {
        "variables": {"m": 'matrix(tp=40, fp=20, fn=10, tn=30, labels=["Ill", "Well"])'},
        "text": "Find the sensitivity.\n\n{{ m }}",
        "answer": "m.sensitivity",
    }
    run("build", write("q.yaml", question), "--format", "html", "-o", "out")
    rows = "id,name,1\n1,Student #1 *,0.667\n2,Student 2,4/5\n3,Student 3,$x\n"
    run("grade", "out", write("r.csv", rows))
    pages = pdf_pages("out/results/feedback.pdf")
    assert len(pages) == 6
    for expected in ("Student #1 * (1)", "0 / 1", "0.667", "0.800", "the other way round", "40"):
        assert expected in pages[0]
    assert "Student 2 (2) 1 / 1" in pages[2]
    assert "Where marks were lost" not in pages[2]
    assert "Provisional: 0 / 1" in pages[4]
    assert "$x" in pages[4]


def test_every_answer_form_reaches_the_feedback_and_the_report(run, write, examples, pdf_pages):
    run("build", examples / "forms.yaml", "--format", "html", "-o", "out")
    labels = "1,2,3a.1,3a.2,3a.3,3a.4,3b,3c,3d,4,5,6,7,8,9.1,9.2,9.3,10"
    rows = f"id,{labels}\n1,1,A,1,1,1,1,0,0,0,A,A,A,A,x,A,A,A,1\n2,-{',' * 17}\n"
    run("grade", "out", write("r.csv", rows))
    text = " ".join(pdf_pages("out/results/feedback.pdf"))
    assert "Calling every payment genuine" in text
    assert "Not marked yet" in text
    assert "The class is too small" in Path("out/results/report.html").read_text("utf-8")


def test_being_killed_before_any_file_leaves_all_of_them_whole(folder, run, write):
    folder.build()
    run("grade", "out", write("a.csv", "id,1,2,3,4\n1,B,0.8,recall,2\n"))
    write("b.csv", "id,1,2,3,4\n2,B,,,0\n")
    names = ["replies.json", "marks.csv", "report.html", "feedback.pdf"]
    before = {name: Path("out/results", name).read_bytes() for name in names}
    for done in range(len(names)):
        command = [sys.executable, "-c", KILLED, str(done), "grade", "out", "b.csv"]
        assert subprocess.run(command, capture_output=True, env=os.environ).returncode == 9
        for name in names[done:]:
            assert Path("out/results", name).read_bytes() == before[name]
    run("grade", "out", "--again")
    assert folder.totals == {"1": 5, "2": 1}
    assert not list(Path("out/results").glob("marks-edited*"))


@pytest.mark.parametrize(("last", "cards"), [("y", 4), ("", 0)])
def test_one_paper_is_typed_in_and_may_join_the_history(folder, run, last, cards):
    folder.build("--versions", 2)
    output = run("grade", "out", input=f"9\n2\nZ\nB\n0.2\nrecall\n1\n{last}\n")
    assert "Give one letter" in output
    assert "That is the rest." in output
    assert "Score: 3 out of 5\n" in output
    assert not Path("out/results").exists()
    with open_history() as history:
        assert len(history.cards()) == cards


def test_one_paper_that_is_broken_off_has_a_provisional_score(folder, run):
    folder.build()
    assert "Score: 1 out of 5 (provisional" in run("grade", "out", input="B\n")
    assert "Nothing was marked" in run("grade", "out", input="")


def test_surplus_answers_do_not_make_a_sound_question_look_bad(folder):
    folder.build(sections=[{"answer_any": 1, "questions": ["choice", "word"]}])
    rows = [{"id": n, 1: "B" if n < 6 else "A", 2: "recall" if n < 9 else "x"} for n in range(12)]
    folder.grade(rows)
    # Without either question, the other counts. Their phi is (6*3 - 0*3) / sqrt(6*6*9*3).
    shown = [row.select(".amount")[1].text for row in folder.report.select("#parts tbody tr")]
    assert shown == ["0.58", "0.58"]


def test_a_follow_up_worksheet_can_be_self_graded_into_the_history(folder, run):
    folder.build().grade("id,1,2,3,4\n1,A,0.8,recall,2\n2,B,0.8,x,2\n", "--follow-up")
    assert "Score: 1 out of 1" in run("grade", "out/follow-up", input="2\nrecall\ny\n")
    with open_history() as history:
        assert [card.template for card in history.cards()] == ["word"]


def test_a_question_called_total_does_not_hide_the_total(folder):
    folder.build(questions=[{"id": id, "text": "One?", "answer": 1} for id in ("total", "other")])
    folder.grade("id,1,2\n1,0,1\n")
    assert (folder.totals, folder.rows[0]["total (question)"]) == ({"1": 1}, "0")


def test_feedback_shows_no_forgiven_spelling_and_no_working_space(folder, run, write, pdf_pages):
    folder.build().grade("id,1,2,3,4\n1,B,0.8,x,2\n")
    write("out/corrections.yaml", "{id: word, accept: recal}")
    run("grade", "out", "--again")
    front, back = pdf_pages("out/results/feedback.pdf")
    assert "Right answer: recall" in front
    assert "/ recal" not in front
    assert "working" not in back


def test_the_report_rounds_a_half_up_as_the_terminal_does(folder):
    output = folder.build().grade("id,1,2,3,4\n1,B,-,-,0.25\n2,B,-,-,0\n")
    report = Path("out/results/report.html").read_text(encoding="utf-8")
    assert "The mean is 1.13 out of" in output
    assert 'id="mean">1.13<' in report
    assert 'id="median">1.13<' in report


def test_those_who_reply_alike_keep_their_own_cells_and_corrections(folder, write):
    folder.build()
    write("out/corrections.yaml", "[{id: word, student: 2, full_marks: true, reason: Near.}]")
    said = folder.grade("id,1,2,3\n1,B,much,recoil\n2,B,much,recoil\n3,B,much,recoil\n")
    assert all(f'r.csv:{row}:3: "much" is unreadable' in said for row in (2, 3, 4))
    assert folder.totals == {"1": 1, "2": 2, "3": 1}


@pytest.mark.parametrize("paper", ["a4", "a5"])
def test_a_reply_that_wraps_has_a_row_to_fit_it(run, write, paper):
    """Rows of one line have a fixed height. A teacher's own style may narrow the page."""
    style = (BUILT_IN / "typst/style.typ").read_text("utf-8")
    write("own/style.typ", f'{style}\n#set page(paper: "{paper}")\n')
    questions = [{"id": f"q{n}", "text": "Which word?", "accept": ["Yes"]} for n in range(6)]
    run("build", write("q.yaml", questions), "--format", "html", "--layouts", "own", "-o", "out")
    replies = ",".join(" ".join(["WM"] * words) for words in (1, 4, 4, 7, 7, 20))
    run("grade", "out", write("r.csv", f"id,1,2,3,4,5,6\n1,{replies}\n"))
    assert ink.faults("out/results/feedback.pdf") == []
