"""An exam's pages as one types, with a bank of 5,000 questions and a class of 1,000."""

import contextlib
import re
import time
from pathlib import Path
from statistics import median

from benchmarks.cases.check import bank_of
from benchmarks.timing import Bench
from quizgen.actions.exam_form import SETTINGS
from quizgen.web.app import create_app

_IDS = [f"number-{n}" for n in range(4001, 4021, 2)]
_EXAM = f"title: Test\nbank: bank.yaml\nquestions: [{', '.join(_IDS)}]\n"


def measure(bench: Bench) -> None:
    """In CPU time, without the network or the browser."""
    with contextlib.chdir(bench.folder):
        Path("bank.yaml").write_text(bank_of(5000), encoding="utf-8")
        Path("exam.yaml").write_text(_EXAM, encoding="utf-8")
        Path("class.csv").write_text("name\n" + "Student\n" * 1000, encoding="utf-8")
        client = create_app(Path(), "s").test_client()

        def timed(page: str, **fields: object) -> float:
            start, method = time.process_time(), "POST" if fields else "GET"
            reply = client.open(f"/s/exams/{page}", method=method, data=fields)
            if reply.status_code != 200 or 'class="fault"' in reply.text:
                raise SystemExit(f"failed: {page}\n{reply.text}")
            return time.process_time() - start

        def report(name: str, times: list[float], target: str = "") -> None:
            bench.report(f"`serve`, {name}", f"{median(times) * 1000:.0f} ms CPU", target=target)

        report("opening an exam, and reading its bank", [timed("edit?name=exam.yaml")])
        form = dict.fromkeys(SETTINGS, "") | {"original": _EXAM, "bank": "bank.yaml", "seed": "1"}
        form |= {
            key: [""] * len(_IDS) for key in ("marks", "heading", "note", "answer_any", "file")
        }
        form |= {"kind": ["entry"] * len(_IDS), "kept": [f'"{id}"' for id in _IDS]}
        typed = [
            timed("edit/live?name=exam.yaml", **form | {"title": "T" * n}) for n in range(1, 12)
        ]
        report("the pages of 10 questions as one types", typed, "100 ms")
        report("a search in an exam", [timed(f"search?q=cart+{n}") for n in range(11)], "100 ms")
        page = client.get("/s/exams/print?name=exam.yaml&seed=1").text
        form = {
            "seed": "1",
            "roster": "class.csv",
            "stamp": re.search('stamp" value="(\\w+)', page)[1],
        }
        named = [timed("print/live?name=exam.yaml", **form, set=n) for n in range(1, 12)]
        report("a student's pages in a class of 1,000", named, "100 ms")
