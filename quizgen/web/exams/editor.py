"""Editing an exam in a form, or as text, beside its pages."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path

from flask import abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from quizgen.actions import exam_form
from quizgen.actions.exam_form import ExamForm, NotForTheForm, Row
from quizgen.actions.exam_list import title_of
from quizgen.actions.exam_outline import describe, describe_entry
from quizgen.actions.exam_preview import existing_text
from quizgen.actions.workspace import stamp_of
from quizgen.authoring import outline
from quizgen.authoring.bank import is_exam
from quizgen.authoring.yaml import documents
from quizgen.errors import Fault, QuizError
from quizgen.web.exams import pictures
from quizgen.web.exams.blueprint import for_the_form, pages, reader, seed
from quizgen.web.site import FieldFault, done, refused, site, stamp

_RESULTS_A_PAGE = 25
_EMPTY_SECTION = Fault("this section has no questions yet; add some, or remove it")


@pages.get("/edit")
def edit() -> ResponseReturnValue:
    name = request.args["name"]
    text = existing_text(site().workspace, name)
    try:
        form = exam_form.read_form(text, Path(name))
    except NotForTheForm:
        return redirect(url_for("exams.source", name=name, needed=1))
    if not is_exam(documents.parse(text, Path(name))[0]):
        raise QuizError(f"{name} is not an exam")
    return render_template(
        "exams/edit.html",
        name=name,
        text=text,
        stamp=stamp_of(text),
        seed=seed(),
        form=form,
        described=describe(form, name, site().workspace, reader()),
    )


def _posted() -> ExamForm:
    def column(field: str) -> list[str]:
        return [value.replace("\r\n", "\n").strip() for value in request.form.getlist(field)]

    try:
        kinds, kept = (kind == "section" for kind in column("kind")), column("kept")
        rows = map(Row, kinds, map(json.loads, kept), *map(column, Row._fields[2:]))
        settings = {key: column(key)[0] for key in exam_form.SETTINGS}
        grades = filter(any, zip(column("grade"), column("lowest"), strict=True))
        return ExamForm(settings, list(rows), list(grades))
    except (ValueError, IndexError):
        abort(400)


def _repeated_grades() -> Iterator[FieldFault]:
    """The file could hold only one of them."""
    names = [name.strip() for name in request.form.getlist("grade")]
    for n, name in enumerate(names):
        if name and name in names[:n]:
            yield FieldFault(Fault("another grade has this name; give each its own"), "grade", n)


def _tried(form: ExamForm, name: str) -> tuple[str, list[FieldFault]]:
    """The pages, and the faults. A section that is still empty is none until it is printed."""
    indexes, faults = exam_form.without_empty_sections(form.rows), list(_repeated_grades())
    if not indexes:
        return pictures.not_shown(is_empty=True), faults
    form = form._replace(rows=[form.rows[n] for n in indexes])
    text, drawn_by = exam_form.written(form, request.form["original"], name), seed()
    try:
        return pictures.shown(reader().blueprint(name, text, drawn_by), drawn_by), faults
    except QuizError as error:
        file = documents.parse(text, site().workspace.path(name))[1]
        for fault in error.faults:
            field, row = "", 0
            if fault.place and fault.place.file == str(file.file):
                field, row = exam_form.field_at(fault.place, file, form.rows)
            row = indexes[row] if field in Row._fields else row
            faults.append(FieldFault(for_the_form(fault), field, row))
        return pictures.not_shown(), faults


@pages.post("/edit/live")
def live() -> str:
    name, form = request.args["name"], _posted()
    return _reply(form, name, *_tried(form, name))


def _reply(form: ExamForm, name: str, shown: str, faults: list[FieldFault]) -> str:
    described = describe(form, name, site().workspace, reader())
    return render_template("exams/described.html", described=described) + shown + refused(faults)[0]


@pages.post("/edit")
def save() -> ResponseReturnValue:
    """Work in progress is saved with its faults. Only printing waits for them to be mended."""
    name, form = request.args["name"], _posted()
    if request.args.get("then") == "print":
        shown, faults = _tried(form, name)
        empty = set(range(len(form.rows))).difference(exam_form.without_empty_sections(form.rows))
        faults += (FieldFault(_EMPTY_SECTION, "heading", n) for n in sorted(empty))
        if not form.rows:
            faults.append(FieldFault(Fault("add a question before you print")))
        if faults:
            return _reply(form, name, shown, faults), 422
    elif faults := list(_repeated_grades()):
        return refused(faults)
    return _saved(name, exam_form.written(form, request.form["original"], name), "exams.edit")


def _saved(name: str, text: str, here: str) -> ResponseReturnValue:
    site().workspace.save(name, text, stamp())
    onward = {"print": "exams.print_options", "source": "exams.source", "form": "exams.edit"}
    page = onward.get(request.args.get("then", ""), here)
    return done(url_for(page, name=name, seed=seed()), f"Saved {name}.")


@pages.get("/source")
def source() -> str:
    name = request.args["name"]
    text = existing_text(site().workspace, name)
    title = title_of(site().library.file(name).where, name)
    values = {"name": name, "title": title, "text": text, "stamp": stamp_of(text)}
    return render_template("exams/source.html", seed=seed(), **values)


@pages.post("/source/live")
def source_live() -> str:
    drawn_by = seed()
    try:
        blueprint = reader().blueprint(request.args["name"], request.form["text"], drawn_by)
        return pictures.shown(blueprint, drawn_by)
    except QuizError as error:
        return pictures.not_shown() + refused(error.faults)[0]


@pages.post("/source")
def save_source() -> ResponseReturnValue:
    name, text = request.args["name"], request.form["text"]
    data, where = documents.parse(text, site().workspace.path(name))
    if not is_exam(data):
        raise where.error('an exam needs a "title", and "questions" or "sections"')
    if request.args.get("then") == "print":
        reader().blueprint(name, text, seed())
    return _saved(name, text, "exams.source")


@pages.get("/search")
def search() -> str:
    found, start = site().library.search(request.args.get("q", "")), request.args.get("at", 0, int)
    page = found[start : start + _RESULTS_A_PAGE]
    results = [
        (describe_entry(Row(False, t.id), {t.id: each}), outline.form(t.spec), t.topic)
        for each in page
        for t in [each.template]
    ]
    values = {"total": len(found), "start": start, "step": _RESULTS_A_PAGE}
    return render_template("exams/results.html", results=results, **values)
