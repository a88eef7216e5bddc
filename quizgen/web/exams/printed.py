"""A built exam's downloads, and making more of them from its record."""

from __future__ import annotations

import re

from flask import render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue

from quizgen.actions import Progress, exam_list
from quizgen.actions.add_format import add_format
from quizgen.actions.print_again import print_again
from quizgen.errors import Fault, file_error
from quizgen.exams.folder import ExamFolder
from quizgen.scanning import extra
from quizgen.web import jobs
from quizgen.web.exams.blueprint import faults_for_the_form, pages, reader
from quizgen.web.site import site

_MOST_CHANGES = 60


@pages.get("/printed")
def printed() -> str:
    workspace, name = site().workspace, request.args["name"]
    return render_template(
        "exams/printed.html",
        printed=exam_list.printed(workspace, name),
        summary=exam_list.summary(workspace, name),
        built=ExamFolder(workspace.path(name)),
        can_scan=extra.is_installed(),
    )


@pages.get("/printed/data.zip")
def data_files() -> ResponseReturnValue:
    archive = exam_list.zipped_data(site().workspace, request.args["name"])
    return send_file(archive, as_attachment=True, download_name="data.zip")


@pages.post("/printed")
def start_adding() -> ResponseReturnValue:
    workspace, name, format = site().workspace, request.args["name"], request.form["format"]
    folder, found = exam_list.confined_folder(workspace, name), exam_list.printed(workspace, name)
    if format == "practice" and not found.source:
        raise file_error(name, "has lost its exam file, from which a homework page is drawn")
    back = url_for("exams.printed", name=name)

    def work(progress: Progress) -> jobs.Outcome:
        with faults_for_the_form():
            drawn = reader().saved(found.source, found.seed)[0] if format == "practice" else None
            add_format(folder, format, drawn, progress)
        return jobs.Outcome(back, "It is ready to download.")

    return jobs.start("Making the file", work, back)


@pages.post("/printed/again")
def start_printing_again() -> ResponseReturnValue:
    workspace, name = site().workspace, request.args["name"]

    def work(progress: Progress) -> jobs.Outcome:
        with faults_for_the_form():
            built = print_again(workspace, reader(), name, progress)
        new = workspace.name(built.folder)
        notes = [Fault(re.sub("^version", "set", each)) for each in built.changes[:_MOST_CHANGES]]
        if more := len(built.changes[_MOST_CHANGES:]):
            notes.append(Fault(f"there are {more:,} more"))
        said = f"Made again, as {new}. {'These have changed:' if notes else 'No key has changed.'}"
        return jobs.Outcome(url_for("exams.printed", name=new), said, [*notes, *built.notes])

    return jobs.start("Making it again", work, url_for("exams.printed", name=name))
