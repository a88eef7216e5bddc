"""The folder's exams, starting a new one, and removing one."""

from __future__ import annotations

from flask import abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from quizgen.actions import exam_list, removed
from quizgen.web.exams.blueprint import pages
from quizgen.web.site import done, in_fields, site


def _listing(template: str, **values: object) -> str:
    exams, ready_made = exam_list.exam_files(*site()), exam_list.ready_made()
    return render_template(template, exams=exams, ready_made=ready_made, **values)


def _to_add() -> dict[str, str]:
    return {key: request.args[key] for key in ("add", "from") if key in request.args}


@pages.get("/")
def index() -> str:
    printings, gone = exam_list.printings(*site()), exam_list.removed_exams(site().workspace)
    return _listing("exams/index.html", printings=printings, removed=gone, to_add={})


@pages.get("/choose")
def choose() -> str:
    return _listing("exams/choose.html", to_add=_to_add())


@pages.post("/new")
def new() -> ResponseReturnValue:
    title, copy_of = request.form["title"].strip(), request.form.get("copy_of", "")
    if not (title or copy_of):
        return in_fields({"title": "give the exam a title; you can change it later"})
    name = exam_list.new_exam(site().workspace, title, copy_of)
    return done(url_for("exams.edit", name=name, **_to_add()))  # type: ignore[arg-type]


@pages.post("/remove")
def remove_or_put_back() -> ResponseReturnValue:
    workspace, exams = site().workspace, exam_list.exam_files(*site())
    if (name := request.form.get("remove", "")) in (exam.name for exam in exams):
        removed.remove(workspace, name)
        said = f"Removed {name}. You can put it back from this page."
    elif (name := request.form.get("put_back", "")) in exam_list.removed_exams(workspace):
        said = f"Put back {removed.put_back(workspace, name)}."
    else:
        abort(404)
    return done(url_for("exams.index"), said)
