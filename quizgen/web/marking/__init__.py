"""The pages for marking."""

from __future__ import annotations

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from quizgen.actions.marking import dropping, standing
from quizgen.errors import QuizError
from quizgen.exams.folder import ExamFolder
from quizgen.web.marking import corrections, handing_back, papers, settling, sources, written
from quizgen.web.marking.opened import address, opened, page
from quizgen.web.marking.wording import reworded
from quizgen.web.site import done, refused, site

_ON_A_PAGE = 50

pages = Blueprint("marking", __name__, url_prefix="/marking")
for module in (sources, settling, papers, written, corrections, handing_back):
    pages.register_blueprint(module.pages)


@pages.errorhandler(QuizError)
def _show_fault(error: QuizError) -> ResponseReturnValue:
    faults = list(map(reworded, error.faults))
    if request.method == "POST":
        return refused(faults)
    return render_template("error.html", faults=faults), 422


@pages.get("/")
def index() -> str:
    """It reads no record, as each may take a second."""
    folders = {
        name: ExamFolder(site().workspace.path(name)) for name in site().library.built_exams()
    }
    begun = {
        name: each.replies.is_file() or each.scanned.is_file() for name, each in folders.items()
    }
    return render_template("marking/index.html", begun=begun)


@pages.get("/exam")
def exam() -> str:
    exam = opened()
    found, typed = standing.standing(exam), request.args.get("find", "")
    marked, only = found.marks.papers, request.args.get("only", "")
    chosen = {"provisional": [k for k, p in marked.items() if p.pending], "absent": found.absent}
    keys = standing.search(exam, chosen.get(only, list(exam.sitters)), typed)
    start = max(0, min(request.args.get("from", 0, int), len(keys) - 1))
    return page(
        "exam",
        standing=found,
        faults=list(map(reworded, found.faults)),
        sources=dropping.sources(exam),
        accepted=",".join(dropping.TABLES + dropping.SCANS),
        keys=keys[start : start + _ON_A_PAGE],
        paging={
            "start": start,
            "size": _ON_A_PAGE,
            "count": len(keys),
            "find": typed,
            "only": only,
        },
    )


@pages.post("/undo")
def undo() -> ResponseReturnValue:
    said = f"Undone: {opened().undo(request.form['step'])}"
    if (key := request.form.get("student", "")) in opened().sitters:
        return done(address("papers.show", student=key), said)
    is_settling = request.form.get("then") == "settle"
    return done(address("settling.show" if is_settling else "exam"), said)


@pages.post("/sat")
def sat() -> ResponseReturnValue:
    standing.say_this_was_sat(opened())
    return done(address("exam"), "This printing is marked with its own keys.")
