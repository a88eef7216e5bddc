import csv
from pathlib import Path

import pytest

from quizgen.exams.folder import ExamFolder

# Keys that do not vary, in an order that does not: 1 is B, 2 is 4/5, 3 is a word, 4 is written.
FIXED = """
    - id: choice
      text: Which is the largest?
      options: [One, Three, Two]
      answer: Three
      shuffle: false
    - id: number
      text: What share of 5 is 4?
      answer: 4 / 5
      proportion: true
      slips: [{name: complement, value: 1 / 5, say: That is the rest.}]
    - id: word
      text: What else is sensitivity called?
      accept: recall
    - id: written
      text: Explain.
      marks: 2
      rubric: [A reason.]
"""


class Folder:
    """A built exam, in "out"."""

    path = Path("out")

    def __init__(self, run, write):
        self._run, self._write = run, write

    def build(self, *options, questions=FIXED, **exam):
        source = self._write("bank.yaml", questions)
        if exam:
            listed = {"questions": exam.pop("ask")} if "ask" in exam else {}
            source = self._write("exam.yaml", {"title": "T", "bank": "bank.yaml", **exam, **listed})
        self._run("build", source, "--seed", 1, "--format", "html", "-o", "out", *options)
        return self

    @property
    def versions(self):
        return ExamFolder(self.path).read_record().exam.versions

    def grade(self, content, *options, name="r.csv", exit_code=0):
        if isinstance(content, list):
            columns = list({column: None for row in content for column in row})
            with Path(name).open("w", encoding="utf-8", newline="") as file:
                writer = csv.DictWriter(file, columns)
                writer.writeheader()
                writer.writerows(content)
        elif content is not None:
            self._write(name, content)
        return self._run("grade", "out", name, "--no-feedback", *options, exit_code=exit_code)

    def correct(self, corrections, exit_code=0):
        self._write("out/corrections.yaml", corrections)
        return self._run("grade", "out", "--again", "--no-feedback", exit_code=exit_code)

    @property
    def rows(self):
        with Path("out/results/marks.csv").open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    @property
    def totals(self):
        totals = {row["id"] or row["name"]: float(row["total"]) for row in self.rows}
        assert len(totals) == len(self.rows)
        return totals

    @property
    def notes(self):
        return [row.get("note", "") for row in self.rows]

    @property
    def report(self):
        from bs4 import BeautifulSoup

        return BeautifulSoup(Path("out/results/report.html").read_bytes(), "html.parser")


@pytest.fixture
def folder(run, write):
    return Folder(run, write)
