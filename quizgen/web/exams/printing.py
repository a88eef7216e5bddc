"""From a saved exam to papers, a homework page, or a file for an LMS."""

from __future__ import annotations

from pathlib import Path

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from quizgen import formats
from quizgen.actions import Progress, class_lists, exam_list
from quizgen.actions.build import build
from quizgen.actions.export import export
from quizgen.authoring.drawing.template import fresh_seed
from quizgen.errors import Fault, QuizError
from quizgen.scanning import extra
from quizgen.web import jobs
from quizgen.web.exams import pictures
from quizgen.web.exams.blueprint import faults_for_the_form, for_the_form, pages, reader, seed
from quizgen.web.site import refused, site

_RELOAD = "reload this page to see what will be printed now"


def _is_printed(drawn_by: str) -> bool:
    """Two folders of one seed would take each other's answers for their own."""
    return any(each.seed == drawn_by for each in exam_list.printings(*site()))


def _roster() -> Path | None:
    name = request.form.get("roster")
    return site().workspace.path(name) if name else None


@pages.get("/print")
def print_options() -> ResponseReturnValue:
    name, drawn_by = request.args["name"], request.args.get("seed")
    if not drawn_by or _is_printed(drawn_by):
        asked = request.args.to_dict() | {"seed": fresh_seed()}
        return redirect(url_for("exams.print_options", **asked))  # type: ignore[arg-type]
    try:
        blueprint, stamp = reader().saved(name, drawn_by)
    except QuizError:  # The editor shows each fault beside its field.
        return redirect(url_for("exams.edit", name=name))
    earlier = (each for each in exam_list.printings(*site()) if each.source == name and each.is_sat)
    return render_template(
        "exams/print.html",
        last=next(earlier, None),
        name=name,
        seed=drawn_by,
        stamp=stamp,
        blueprint=blueprint,
        class_lists=class_lists.names(site().workspace),
        can_scan=extra.is_installed(),
    )


def _check_as_seen(stamp: str) -> None:
    if stamp != request.form["stamp"]:
        raise QuizError(f"the exam or one of its questions has changed; {_RELOAD}")


@pages.post("/print/live")
def print_live() -> str:
    try:
        blueprint, stamp = reader().saved(request.args["name"], drawn_by := seed())
        _check_as_seen(stamp)
        return pictures.shown(blueprint, drawn_by, _roster())
    except QuizError as error:
        return pictures.not_shown() + refused(map(for_the_form, error.faults))[0]


@pages.post("/print")
def start_printing() -> ResponseReturnValue:
    name, drawn_by, workspace = request.args["name"], seed(), site().workspace
    _check_as_seen(reader().saved(name, drawn_by)[1])
    if _is_printed(drawn_by):
        raise QuizError(f"these papers are made already, and listed under Exams; {_RELOAD}")
    is_homework = "homework" in request.args
    wanted = ["practice"] if is_homework else ["pdf", *request.form.getlist("format")]
    roster = None if is_homework else _roster()
    folder = exam_list.unused_output(workspace, "homework" if is_homework else "printed", name)

    def work(progress: Progress) -> jobs.Outcome:
        source = workspace.path(name)
        with faults_for_the_form():
            built = build(
                source,
                seed=drawn_by,
                format=wanted,
                roster=roster,
                output=folder,
                progress=progress,
            )
        address = url_for("exams.printed", name=workspace.name(folder))
        said = "The homework page is ready." if is_homework else "The papers are ready."
        return jobs.Outcome(address, said, [for_the_form(Fault(note)) for note in built.notes])

    back = url_for("exams.print_options", name=name, seed=drawn_by, roster=request.form["roster"])
    return jobs.start(
        "Making the homework page" if is_homework else "Making the papers", work, back
    )


@pages.post("/export")
def start_export() -> ResponseReturnValue:
    name, workspace = request.args["name"], site().workspace
    format = formats.find(request.args["to"], formats.EXPORT_FORMATS)
    reader().saved(name, seed())  # It refuses a bank outside the folder.
    output = exam_list.unused_output(workspace, "exports", name, f"-{format.name}{format.ending}")

    def work(progress: Progress) -> jobs.Outcome:
        result = export(workspace.path(name), to=format.name, output=output, progress=progress)
        address = url_for("exams.exported", name=workspace.name(output), to=format.name)
        said = f"The file for {format.name.title()} is ready."
        return jobs.Outcome(address, said, result.differences)

    title = f"Making the file for {format.name.title()}"
    return jobs.start(title, work, url_for("exams.edit", name=name))


@pages.get("/exported")
def exported() -> str:
    format = formats.find(request.args["to"], formats.EXPORT_FORMATS)
    file = site().workspace.path(request.args["name"])
    return render_template("exams/exported.html", format=format, file=file)
