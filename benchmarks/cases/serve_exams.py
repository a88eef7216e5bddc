"""An exam's pages as one types, with a bank of 5,000 questions and a class of 1,000."""

import contextlib
import re
from collections.abc import Iterator
from pathlib import Path

from benchmarks.cases.check import bank_of
from benchmarks.timing import Bench
from benchmarks.web_client import PageTimes, TimedClient
from quizgen.actions.exam_form import SETTINGS


def measure(bench: Bench) -> None:
    with contextlib.chdir(bench.folder):
        for page in pages(bank=5000, questions=10, students=1000):
            bench.report(f"`serve`, {page.name}", f"{page.shown} CPU", target=page.target)


def pages(bank: int, questions: int, students: int) -> Iterator[PageTimes]:
    """In the current folder."""
    ids = [f"number-{bank - 1 - 2 * n}" for n in range(questions)]
    exam = f"title: Test\nbank: bank.yaml\nquestions: [{', '.join(ids)}]\n"
    Path("bank.yaml").write_text(bank_of(bank), encoding="utf-8")
    Path("exam.yaml").write_text(exam, encoding="utf-8")
    Path("class.csv").write_text("name\n" + "Student\n" * students, encoding="utf-8")
    client = TimedClient("exams/", name="exam.yaml")

    yield PageTimes("opening an exam, and reading its bank", [client.time("edit")])
    form = dict.fromkeys(SETTINGS, "") | {"original": exam, "bank": "bank.yaml", "seed": "1"}
    form |= {key: [""] * questions for key in ("marks", "heading", "note", "answer_any", "file")}
    form |= {"kind": ["entry"] * questions, "kept": [f'"{id}"' for id in ids]}
    typed = [client.time("edit/live", form | {"title": "T" * n}) for n in range(1, 12)]
    yield PageTimes("an exam's pages as one types", typed, "100 ms")
    searched = [client.time("search", q=f"cart {n}") for n in range(11)]
    yield PageTimes("a search in an exam", searched, "100 ms")
    stamp = re.search(r'stamp" value="(\w+)', client.text("print", seed=1))[1]
    form = {"seed": "1", "roster": "class.csv", "stamp": stamp}
    named = [client.time("print/live", form | {"set": n}) for n in range(1, 12)]
    yield PageTimes("one student's pages, before printing", named, "100 ms")
