"""The report and the downloads. None is served once a mark has changed."""

from __future__ import annotations

from io import BytesIO
from pathlib import Path

from flask import Blueprint, abort, redirect, request, send_file
from flask.typing import ResponseReturnValue

from quizgen.actions import Progress
from quizgen.actions.marking import handing_back, standing
from quizgen.web.downloads import SANDBOX
from quizgen.web.jobs import Outcome
from quizgen.web.marking.opened import address, opened, page
from quizgen.web.marking.sources import with_uploads
from quizgen.web.marking.wording import notes_reworded, start_job

_QUICK = ("marks", "report")
_TITLES = {"feedback": "Writing the feedback", "each": "Writing each student's PDF"}

pages = Blueprint("handing_back", __name__)


@pages.get("/hand-back")
def show() -> str:
    exam = opened()
    found = standing.standing(exam)
    made = {kind: handing_back.current(exam, kind) for kind in handing_back.KINDS}
    return page(
        "hand_back",
        standing=found,
        made=made,
        notes={kind: notes_reworded(each.notes) for kind, each in made.items() if each},
        marks_only=handing_back.is_marks_only(exam),
    )


@pages.post("/hand-back/sheets")
def sheets() -> ResponseReturnValue:
    exam, kind, marks_only = opened(), request.form["kind"], "marks_only" in request.form
    if kind not in _TITLES:
        abort(404)

    def work(progress: Progress) -> Outcome:
        handing_back.make(exam, kind, progress, marks_only)
        return Outcome(address("handing_back.show", ready=kind))

    return start_job(_TITLES[kind], work, address("handing_back.show"))


@pages.post("/hand-back/upload")
def upload() -> ResponseReturnValue:
    exam = opened()

    def work(paths: list[Path], progress: Progress) -> Outcome:
        handing_back.make(exam, "upload", progress, export=paths[0])
        return Outcome(address("handing_back.show", ready="upload"))

    return start_job("Filling in the gradebook", with_uploads(work), address("handing_back.show"))


@pages.get("/download/<kind>")
def download(kind: str) -> ResponseReturnValue:
    exam = opened()
    made = handing_back.current(exam, kind)
    if not (made or kind in _QUICK):
        return redirect(address("handing_back.show", stale=1))
    made = made or handing_back.make(exam, kind)
    is_saved = kind != "report" or "save" in request.args
    response = send_file(BytesIO(made.data), download_name=made.name, as_attachment=is_saved)
    response.headers.update({"Content-Security-Policy": SANDBOX, "Cache-Control": "no-store"})
    return response
