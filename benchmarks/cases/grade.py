"""Marking a class, and a whole year group."""

import shutil
import sys

from benchmarks.timing import HERE, Bench

# Students of mixed ability: a reply is the key, a known slip, another wrong answer, or missing.
# It runs in a process of its own, whose memory the timed ones do not inherit.
SIT = """
import random, sys
from pathlib import Path
from openpyxl import load_workbook
from quizgen.exams.folder import ExamFolder

def wrong(slot, luck):
    if slot.blank.kind == "choice":
        return luck.choice("ABCDEFGH"[: len(slot.blank.options)])
    rows = [row for row in getattr(slot.blank, "table", ()) if row.slip]
    if rows and luck.random() < 0.7:
        return f"{float(sum(luck.choice(rows[:4]).intervals[0])) / 2:.4g}"
    return luck.choice(["", "0", f"{luck.random():.2f}"])

folder, luck = Path(sys.argv[1]), random.Random(1)
exam, book = ExamFolder(folder).read_record().exam, load_workbook(folder / "responses.xlsx")
header, *rows = book.active.rows
for paper, row in zip(exam.papers, rows):
    ability, slots = luck.uniform(0.3, 1), dict(exam.version_of(paper).columns())
    for heading, cell in zip(header, row):
        if slot := slots.get(heading.value):
            cell.value = slot.key if luck.random() < ability else wrong(slot, luck)
book.save(folder / "responses.xlsx")
"""


def measure(bench: Bench) -> None:
    for students, versions in ((30, 30), (1000, 1000), (10_000, 30)):
        exam, roster = bench.folder / f"class-{students}", bench.folder / "roster.csv"
        rows = (f"{n:04},Student {n}\n" for n in range(students))
        roster.write_text("id,name\n" + "".join(rows), encoding="utf-8")
        shutil.rmtree(exam, ignore_errors=True)
        options = ("--roster", roster, "--versions", versions, "--format", "responses", "-o", exam)
        bench.once(bench.quizgen("build", HERE / "ten.yaml", *options))
        bench.once([sys.executable, "-c", SIT, str(exam)])
        grade = bench.quizgen("grade", exam, exam / "responses.xlsx")
        name = f"`grade`, {students:,} students, {versions:,} versions"
        target, runs = "3 s" * (students == 1000), 1 if students > 1000 else 3
        bench.time(f"{name}, marks and report", [*grade, "--no-feedback"], target=target, runs=runs)
        bench.time(f"{name}, with feedback.pdf", grade, runs=1)
        if students <= 1000:
            bench.time(f"{name}, a PDF each", [*grade, "--no-feedback", "--each"], runs=1)
