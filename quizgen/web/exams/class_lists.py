"""Adding a class list on the way to printing, and seeing who is in it."""

from __future__ import annotations

from flask import abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from quizgen.actions import class_lists, removed
from quizgen.errors import QuizError
from quizgen.web.exams.blueprint import pages
from quizgen.web.site import FieldFault, done, in_fields, refused, site

_STUDENTS_A_PAGE = 100


@pages.get("/class")
def class_list() -> str:
    """`name` and `seed` are those of the exam that is about to be printed."""
    exam = {"name": request.args["name"], "seed": request.args.get("seed")}
    if not (roster := request.args.get("roster")):
        workspace = site().workspace
        kept, gone = class_lists.names(workspace), class_lists.removed_names(workspace)
        return render_template("exams/add_class.html", exam=exam, kept=kept, removed=gone)
    students, start = class_lists.students(site().workspace, roster), request.args.get("at", 0, int)
    values = {"roster": roster, "students": students, "start": start, "step": _STUDENTS_A_PAGE}
    return render_template("exams/class.html", exam=exam, **values)


@pages.post("/class")
def add_class_list() -> ResponseReturnValue:
    workspace, names = site().workspace, request.form.get("names", "")
    if file := request.files.get("file"):
        roster = class_lists.add_file(workspace, file.filename or "", file.stream)
    elif not names.strip():
        return in_fields({"names": "type or paste the names, one to a line"})
    else:
        try:
            roster = class_lists.add_pasted(workspace, request.form.get("class", ""), names)
        except QuizError as error:
            return refused(FieldFault(fault, "names") for fault in error.faults)
    exam = request.args.get("name"), request.args.get("seed")
    return done(url_for("exams.class_list", name=exam[0], seed=exam[1], roster=roster))


@pages.post("/class/remove")
def remove_or_put_back_class_list() -> ResponseReturnValue:
    workspace = site().workspace
    if (name := request.form.get("remove", "")) in class_lists.names(workspace):
        removed.remove(workspace, name)
        said = "Removed the list. You can put it back from this page."
    elif (name := request.form.get("put_back", "")) in class_lists.removed_names(workspace):
        said = f"Put back {removed.put_back(workspace, name).rpartition('/')[2]}."
    else:
        abort(404)
    exam = request.args.get("name"), request.args.get("seed")
    return done(url_for("exams.class_list", name=exam[0], seed=exam[1]), said)
