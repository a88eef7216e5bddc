"""The folder's exams, and starting a new one."""

from __future__ import annotations

from flask import render_template, request, url_for
from flask.typing import ResponseReturnValue

from quizgen.actions import exam_list
from quizgen.web.exams.blueprint import pages
from quizgen.web.site import done, in_fields, site


def _listing(template: str, **values: object) -> str:
    exams, ready_made = exam_list.exam_files(*site()), exam_list.ready_made()
    return render_template(template, exams=exams, ready_made=ready_made, **values)


def _to_add() -> dict[str, str]:
    return {key: request.args[key] for key in ("add", "from") if key in request.args}


@pages.get("/")
def index() -> str:
    return _listing("exams/index.html", printings=exam_list.printings(*site()), to_add={})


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
