"""An exam folder of format 1, with every kind of blank and node. It is never regenerated."""

import csv
import shutil
from pathlib import Path

import quizgen
from quizgen.exams.folder import ExamFolder


def test_a_record_of_format_1_is_marked_and_printed_without_its_sources(run, write, pdf_pages):
    shutil.copytree(Path(__file__).parent / "stored/exam-1", "exam")
    replies = {
        "id": "007", "1": "A", "3": "Recall", "4": "24",
        "5a.1": "55", "5a.2": "12", "5a.3": "21", "5a.4": "75",
        "5b": "0.5", "5c": "55/67", "5d": "0.621",
        "6.1": "B", "6.2": "A", "6.3": "C", "7": "1.5", "8": "0.13",
    }  # fmt: skip
    run("grade", "exam", write("r.csv", f"{','.join(replies)}\n{','.join(replies.values())}\n"))
    with Path("exam/results/marks.csv").open(encoding="utf-8-sig", newline="") as file:
        [row] = csv.DictReader(file)
    # The word is the best of the first section. 5d follows from the wrong 5b.
    assert round(2 * 0.5 * (55 / 67) / (0.5 + 55 / 67), 3) == 0.621
    assert float(row["total"]) == 1 + 0 + (1 + 0 + 1 + 1) + 1 + 1.5 + 1
    assert "That is the perimeter" in " ".join(pdf_pages("exam/results/feedback.pdf"))

    run("reprint", "exam", "007")
    [reprint] = Path("exam/papers").glob("*.pdf")
    printed = " ".join(pdf_pages(reprint))
    assert all(text in printed for text in ("Navn: Student 1", "9 cm by 3 cm", "seven"))


def test_a_built_in_exam_that_has_since_changed_is_built_again_as_it_was(run, write):
    shutil.copytree(Path(__file__).parent / "stored/school-test-1", "exam")
    assert "No key changed" in run("build", "--again", "exam", "-o", "again")
    was, now = (ExamFolder(Path(name)).read_record().exam.versions[0] for name in ("exam", "again"))
    assert now.marks == 20
    assert [q.item.as_text() for q in now.questions] == [q.item.as_text() for q in was.questions]
    assert "Marked 1 paper" in run("grade", "exam", write("r.csv", "id,1\n1,A\n"), "--no-feedback")


def test_a_built_in_question_that_has_gained_words_can_be_rekeyed(run, write):
    shutil.copytree(Path(__file__).parent / "stored/goal-1", "exam")
    write("exam/corrections.yaml", "- {id: metric-for-a-goal, rekey: true}\n")
    graded = quizgen.grade("exam", write("r.csv", "id,1\n1,F1 score\n2,Recall\n"), no_feedback=True)
    assert [student.total for student in graded.students] == [1, 0]
