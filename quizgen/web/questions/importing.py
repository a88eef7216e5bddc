"""Dropping in a Word paper or a bank."""

from __future__ import annotations

from pathlib import Path
from tempfile import TemporaryDirectory

from flask import render_template, request, url_for
from flask.typing import ResponseReturnValue

from quizgen.actions import Progress
from quizgen.actions.questions import import_notes
from quizgen.actions.questions.uploads import Imported, import_upload
from quizgen.actions.workspace import Workspace
from quizgen.errors import Fault
from quizgen.messages import counted
from quizgen.web import jobs
from quizgen.web.questions.blueprint import pages
from quizgen.web.site import in_fields, site

_MOST_REMARKS = 300


@pages.route("/import", methods=["GET", "POST"])
def import_() -> ResponseReturnValue:
    if request.method == "GET":
        return render_template("questions/import.html")
    if not (sent := request.files.get("bank")) or not sent.filename:
        return in_fields({"bank": "choose a file"})
    scratch = TemporaryDirectory()
    upload = Workspace(Path(scratch.name)).keep(sent.filename, sent.stream)

    def work(progress: Progress) -> jobs.Outcome:
        with scratch:
            return _outcome(import_upload(site().workspace, site().library, upload, progress))

    return jobs.start(f"Importing {upload.name}", work, url_for(".import_"))


def _outcome(result: Imported) -> jobs.Outcome:
    if not (result.file or result.unfinished):
        return jobs.Outcome(
            url_for("exams.edit", name=result.exam), "Imported the exam.", result.remarks
        )
    said = f"Imported {counted(result.imported, 'question')}."
    if result.changed:
        said += f" Changed on the way: {result.changed}."
    if result.left_out:
        said += f" Left out: {result.left_out}"
        said += ", which you can finish on the next page." if result.unfinished else "."
    notes: list[str | Fault] = [
        each._replace(message=import_notes.for_the_form(each.message))
        for each in result.remarks[:_MOST_REMARKS]
    ]
    if more := len(result.remarks[_MOST_REMARKS:]):
        notes.append(f"There are {more:,} more.")
    whose = result.unfinished or result.file
    return jobs.Outcome(url_for(".index", whose=whose, paper=result.exam or None), said, notes)
