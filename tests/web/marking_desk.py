"""An exam's marking pages, used through their own forms, beside the command line."""

import csv
from io import BytesIO, StringIO
from pathlib import Path
from time import sleep

from bs4 import BeautifulSoup

import quizgen

# 1 is B, 2 is 0.8, and 3 is written, out of 3.
QUESTIONS = """
    - id: choice
      text: Which is the largest?
      options: [One, Three, Two]
      answer: Three
      shuffle: false
    - id: number
      text: What share of 5 is 4?
      answer: 4 / 5
    - id: why
      text: Explain.
      marks: 3
      rubric: [A claim., A reason., An example.]
"""
HEAD = "id,name,version,1,2,3"


def text_of(html):
    return " ".join(BeautifulSoup(html, "html.parser").get_text(" ").split())


def totals_in(text):
    """A provisional one is in a list."""
    rows = csv.DictReader(StringIO(text.removeprefix("\ufeff")))
    return {
        row["id"] or row["name"]: [total] if "provisional" in row.get("note", "") else total
        for row in rows
        for total in [float(row["total"])]
    }


class Desk:
    """For the exam in the folder "out"."""

    def __init__(self, client):
        self.client = client

    def get(self, page, **query):
        return self.client.get(f"/secret/marking/{page}", query_string={"name": "out", **query})

    def page(self, page, **query):
        response = self.get(page, **query)
        assert response.status_code == 200, text_of(response.text)
        return BeautifulSoup(response.text, "html.parser")

    def says(self, page, **query):
        return text_of(str(self.page(page, **query).main))

    def post(self, page, form, status=200, **query):
        query = {"name": "out", **query}
        response = self.client.post(f"/secret/marking/{page}", query_string=query, data=form)
        assert response.status_code == status, text_of(response.text)
        return response

    def job(self, page, form):
        """What its page says in the end."""
        address = self.post(page, form).json["go"]
        while "data-poll" in (html := self.client.get(address).text):
            sleep(0.002)
        return text_of(html)

    def drop(self, name, content, page="drop"):
        data = content.encode() if isinstance(content, str) else content
        return self.job(page, {"files": (BytesIO(data), name)})

    def shown(self, page, **query):
        """The fields of a page's first form."""
        fields = self.page(page, **query).select_one("main form").select("input[name]")
        return {
            field["name"]: field.get("value", "") for field in fields if field["name"] != "tick"
        }

    def settle(self, status=200, at=0, **answer):
        form = self.shown("settle", at=at) | answer
        return self.post("settle/row" if "how" in answer else "settle/doubt", form, status)

    def undo(self, status=200):
        step = self.page("exam").select_one("[name=step]")["value"]
        return self.post("undo", {"step": step}, status)

    def cells(self, student):
        cells = self.page("paper/", student=student).select(".cell")
        return {cell.label.text: cell.select_one("[name=reply]")["value"] for cell in cells}

    def type(self, student, replies, was=None, **more):
        was = was or self.cells(student)
        form = {"label": [*replies], "reply": [*replies.values()], "was": [was[k] for k in replies]}
        version = self.shown("paper/", student=student)["version"]
        return self.post("paper/", {**form, "version": version, **more}, student=student).json

    def mark(self, student, status=200, **form):
        query = {"question": "why", "student": student}
        return self.post("written/", self.shown("written/", **query) | form, status, **query)

    def totals(self):
        """As downloaded, which must be what `grade --again` gave just before."""
        quizgen.grade("out", no_feedback=True)
        graded = totals_in(Path("out/results/marks.csv").read_text("utf-8"))
        assert totals_in(self.get("download/marks").text) == graded
        return graded

    def next_step(self):
        return self.page("exam").select_one("#next").text
