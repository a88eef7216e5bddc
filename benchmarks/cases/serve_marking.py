"""The marking pages, with 1,000 students on 1,000 versions. The times are the server's CPU time."""

import contextlib
import sys
from collections.abc import Iterator
from pathlib import Path

import yaml

from benchmarks.cases.grade import SIT
from benchmarks.timing import HERE, Bench
from benchmarks.web_client import PageTimes, TimedClient
from quizgen import spreadsheets
from quizgen.actions.marking import doubts

STUDENTS = 1000
SCANNED = "exam/results/scanned.csv"
_ESSAY = {"id": "essay", "text": "Explain.", "marks": 2, "rubric": ["A reason.", "An example."]}


def measure(bench: Bench) -> None:
    with contextlib.chdir(bench.folder):
        sit(bench, STUDENTS)
        bench.once(bench.quizgen("grade", "exam", SCANNED, "--no-feedback"))
        for page in pages(bench.runs):
            name = f"`serve`, {STUDENTS:,} students: {page.name}"
            bench.report(name, page.shown, target=page.target)


def sit(bench: Bench, students: int, *more_sources: str) -> None:
    """Every reply is in scanned.csv, and the first of every tenth row is in doubt."""
    Path("essay.yaml").write_text(yaml.safe_dump([_ESSAY]))
    Path("roster.csv").write_text(
        "id,name\n" + "".join(f"{n},Student {n}\n" for n in range(students))
    )
    options = "--roster", "roster.csv", "--format", "bubbles", "--seed", 1, "-o", "exam"
    bench.once(bench.quizgen("build", HERE / "ten.yaml", "essay.yaml", *more_sources, *options))
    bench.once([sys.executable, "-c", SIT, "exam"])
    table = spreadsheets.read_table(Path("exam/responses.xlsx"), lambda row: "id" in row, "")
    rows = [[*(cell.text for cell in row), f"page {n}"] for n, row in enumerate(table.rows)]
    for row in rows[::10]:
        row[3] = "?"
    Path("exam/results").mkdir()
    header = [*(cell.text for cell in table.header), "sheet"]
    Path(SCANNED).write_bytes(spreadsheets.csv_bytes([header, *rows]))


def pages(runs: int) -> Iterator[PageTimes]:
    """Of the folder "exam", which has at least as many doubts as `runs`."""
    client = TimedClient("marking/", name="exam")
    ask = client.time
    yield PageTimes("first opening an exam's marking", [ask("exam")])
    exam, some = client.app.extensions["open exams"]("exam"), range(1, runs + 1)
    saved, shown, typed, settled, waiting = [], [], [], [], []
    for student in (exam.sitter(str(n)) for n in some):
        shared, essay = {"version": student.version}, {"question": "essay", "student": student.key}
        questions = exam.marker.paper(student.student, {}).questions
        [was] = (q.blanks[0].reply.text for q in questions if q.item.id == "essay")
        saved.append(ask("written/", {**shared, "mark": "1.5", "was": was}, **essay))
        shown.append(ask("written/", **essay))
        label, [reply] = next(iter(student.student.replies.items()))
        cell = {"label": label, "reply": "0.123", "was": reply.text}
        typed.append(ask("paper/", shared | cell, student=student.key))
    for _ in some:
        waiting.append(ask("settle"))
        settled.append(ask("settle/doubt", {"key": doubts.open_doubts(exam)[0].key, "typed": "-"}))
    yield PageTimes("a written mark saved", saved, "100 ms")
    yield PageTimes("the next paper shown", shown)
    yield PageTimes("a typed answer saved and marked", typed, "100 ms")
    yield PageTimes("a doubt settled", settled, "100 ms")
    yield PageTimes("the next doubt shown", waiting)
    yield PageTimes("the exam's page after that", [ask("exam")])
    preview = ask("corrections/preview", {"action": "drop"}, part="essay")
    yield PageTimes("who a correction affects", [preview])
    yield PageTimes("the marks downloaded", [ask("download/marks")])
