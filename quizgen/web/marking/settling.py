"""The scanner's doubts and the rows that are held back, one at a time."""

from __future__ import annotations

from flask import Blueprint, Response, request
from flask.typing import ResponseReturnValue

from quizgen.actions.marking import doubts, held_rows, papers
from quizgen.scanning.rows import SHEET, claimed_id
from quizgen.web.marking.opened import address, opened, page
from quizgen.web.site import done

pages = Blueprint("settling", __name__)


@pages.get("/settle")
def show() -> str:
    exam = opened()
    waiting = [*doubts.open_doubts(exam), *held_rows.held_rows(exam)]
    at = max(0, min(request.args.get("at", 0, int), len(waiting) - 1))
    shared = {"at": at, "count": len(waiting)}
    match waiting[at] if waiting else None:
        case doubts.OpenDoubt() as each:
            blank, rivals = doubts.blank_in_doubt(exam, each), doubts.rivals(exam, each)
            return page(
                "doubt",
                each=each,
                blank=blank,
                wanted=papers.kind_of_reply(blank) if blank else "",
                pages=doubts.pages_of(exam, each.sheet),
                rivals={row[SHEET]: doubts.pages_of(exam, row[SHEET]) for row in rivals[:2]},
                differing=doubts.differing(exam, each),
                sitter=exam.sitters.get(claimed_id(each.entry.row)),
                **shared,
            )
        case held_rows.HeldRow() as held:
            why = held.left_out.message.split("; ")[0] if held.left_out else ""
            scans = (doubts.pages_of(exam, row.origin) for row in (held.row, *held.group))
            return page("held", held=held, why=why, pages=next(filter(None, scans), []), **shared)
    return page("settling", **shared)


def _next(said: str) -> ResponseReturnValue:
    return done(address("settling.show", at=request.form.get("at", 0, int) or None), said)


@pages.post("/settle/doubt")
def doubt() -> ResponseReturnValue:
    exam, form = opened(), request.form
    if "remove" in form:
        return _next(doubts.remove_sheet(exam, form["key"]))
    return _next(doubts.settle(exam, form["key"], form.get("chosen") or form.get("typed", "")))


@pages.post("/settle/row")
def row() -> ResponseReturnValue:
    form = request.form
    typed = form.get("who", ""), form.get("version", "")
    return _next(held_rows.settle(opened(), form["key"], form["how"], *typed))


@pages.get("/picture")
def picture() -> Response:
    jpeg = doubts.picture(opened(), request.args["page"], request.args["of"])
    return Response(jpeg, mimetype="image/jpeg")
