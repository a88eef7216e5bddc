"""Searching the questions, looking at one, and deleting it."""

from __future__ import annotations

from flask import render_template, request, url_for
from flask.typing import ResponseReturnValue

from quizgen.actions.library import Listed
from quizgen.actions.questions import finding, store
from quizgen.actions.questions.finding import Search
from quizgen.actions.questions.store import Address, QuestionFile
from quizgen.actions.questions.uses import exams_that_need
from quizgen.authoring.outline import first_words
from quizgen.errors import QuizError
from quizgen.web.questions.blueprint import pages
from quizgen.web.site import done, site, stamp


def _asked() -> tuple[str, str]:
    return request.args.get("file", ""), request.args.get("id", "")


def _previewed(listed: Listed | None = None) -> dict[str, object]:
    """For preview.html: the item, or why there is none."""
    library, seed = site().library, request.args.get("seed") or "1"
    try:
        item = finding.drawn(library, listed or finding.question(library, *_asked()), seed)
    except QuizError as error:
        return {"item": None, "faults": error.faults}
    return {"item": item, "faults": ()}


@pages.get("/")
def index() -> str:
    library, asked = site().library, _asked()
    wanted = Search(*(request.args.get(name, "") for name in Search._fields))
    found = finding.search(library, wanted, request.args.get("page", 0, int), asked)
    same = (each for each in found.shown if (each.file, each.template.id) == asked)
    chosen = next(same, next(iter(found.shown), None))
    return render_template(
        "questions/index.html",
        wanted=wanted,
        kept={name: value for name, value in wanted._asdict().items() if value},
        found=found,
        chosen=chosen,
        files=library.files("questions"),
        first_words=first_words,
        is_unfinished=finding.is_unfinished,
        **(_previewed(chosen) if chosen else {}),
    )


@pages.get("/preview")
def preview() -> str:
    return render_template("questions/preview.html", **_previewed())


@pages.route("/delete", methods=["GET", "POST"])
def delete() -> ResponseReturnValue:
    workspace, library = site()
    address = Address(*_asked())
    if request.method == "POST":
        store.delete(workspace, address, stamp())
        return done(url_for(".index", whose="mine"), f"Deleted {address.id}.")
    file, listed = QuestionFile(workspace, address), finding.question(library, *_asked())
    return render_template(
        "questions/delete.html",
        file=file,
        exams=exams_that_need(library, listed.template, is_last=len(file.entries) < 2),
        **_previewed(listed),
    )
