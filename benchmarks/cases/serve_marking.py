"""The marking pages, with 1,000 students on 1,000 versions. The times are the server's CPU time."""

import gc
import os
import sys
import time
from pathlib import Path
from statistics import median

import yaml

from benchmarks.cases.grade import SIT
from benchmarks.timing import HERE, Bench
from quizgen import spreadsheets
from quizgen.actions.marking import doubts
from quizgen.web.app import create_app

STUDENTS = 1000
_ESSAY = {"id": "essay", "text": "Explain.", "marks": 2, "rubric": ["A reason.", "An example."]}


def measure(bench: Bench) -> None:
    os.chdir(bench.folder)
    _prepare(bench)
    pages(bench)


def _prepare(bench: Bench) -> None:
    """Every reply is in scanned.csv, and the first of every tenth row is in doubt."""
    Path("essay.yaml").write_text(yaml.safe_dump([_ESSAY]))
    Path("roster.csv").write_text(
        "id,name\n" + "".join(f"{n},Student {n}\n" for n in range(STUDENTS))
    )
    options = "--roster", "roster.csv", "--format", "bubbles", "-o", "exam"
    bench.once(bench.quizgen("build", HERE / "ten.yaml", "essay.yaml", *options))
    bench.once([sys.executable, "-c", SIT, "exam"])
    table = spreadsheets.read_table(Path("exam/responses.xlsx"), lambda row: "id" in row, "")
    rows = [[*(cell.text for cell in row), f"page {n}"] for n, row in enumerate(table.rows)]
    for row in rows[::10]:
        row[3] = "?"
    Path("exam/results").mkdir()
    header = [*(cell.text for cell in table.header), "sheet"]
    Path("exam/results/scanned.csv").write_bytes(spreadsheets.csv_bytes([header, *rows]))
    bench.once(bench.quizgen("grade", "exam", "exam/results/scanned.csv", "--no-feedback"))


def pages(bench: Bench) -> None:
    gc.set_threshold(5_000_000, 20, 20)  # as the command line does
    app = create_app(Path(), "secret")
    app.config["SERVER_NAME"] = "localhost"
    client = app.test_client()

    def ask(page: str, form: dict | None = None, **query: object) -> float:
        start, method = time.process_time(), client.post if form else client.get
        response = method(
            f"/secret/marking/{page}", query_string={"name": "exam", **query}, data=form
        )
        if response.status_code != 200:
            raise SystemExit(response.text)
        return time.process_time() - start

    def report(name: str, times: list[float], target: str = "") -> None:
        bench.report(
            f"`serve`, {STUDENTS:,} students: {name}",
            f"{median(times) * 1000:.0f} ms",
            target=target,
        )

    report("first opening an exam's marking", [ask("exam")])
    exam, some = app.extensions["open exams"]("exam"), range(1, bench.runs + 1)
    saved, shown, typed, settled, waiting = [], [], [], [], []
    for student in (exam.sitter(str(n)) for n in some):
        shared, essay = {"version": student.version}, {"question": "essay", "student": student.key}
        was = exam.marker.paper(student.student, {}).questions[-1].blanks[0].reply.text
        saved.append(ask("written/", {**shared, "mark": "1.5", "was": was}, **essay))
        shown.append(ask("written/", **essay))
        label, [reply] = next(iter(student.student.replies.items()))
        cell = {"label": label, "reply": "0.123", "was": reply.text}
        typed.append(ask("paper/", shared | cell, student=student.key))
    for _ in some:
        waiting.append(ask("settle"))
        settled.append(ask("settle/doubt", {"key": doubts.open_doubts(exam)[0].key, "typed": "-"}))
    report("a written mark saved", saved, "100 ms")
    report("the next paper shown", shown)
    report("a typed answer saved and marked", typed, "100 ms")
    report("a doubt settled", settled, "100 ms")
    report("the next doubt shown", waiting)
    report("the exam's page after that", [ask("exam")])
    report(
        "who a correction affects", [ask("corrections/preview", {"action": "drop"}, part="essay")]
    )
    report("the marks downloaded", [ask("download/marks")])
