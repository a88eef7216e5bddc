"""One written question, for each student in turn."""

from __future__ import annotations

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from quizgen.actions.marking import standing, written
from quizgen.actions.marking.open_exam import ChangedMeanwhile
from quizgen.actions.marking.papers import Typed
from quizgen.errors import QuizError
from quizgen.web.marking.opened import address, opened, page
from quizgen.web.site import done, in_fields

pages = Blueprint("written", __name__, url_prefix="/written")


@pages.get("/")
def show() -> str:
    question = request.args["question"]
    turn = written.turn(opened(), question, request.args.get("student", ""))
    return page("written", question=question, turn=turn, is_last="last" in request.args)


@pages.post("/")
def save() -> ResponseReturnValue:
    """`go` is the student to show next. A tick is saved at once, and sets the mark."""
    exam, form, question, key = (
        opened(),
        request.form,
        request.args["question"],
        request.args["student"],
    )
    version, ticks = form.get("version", 0, int), form.getlist("tick", int)
    mark, was = form["mark"], form.get("instead_of", form["was"])
    if "ticked" in form:
        mark = written.mark_for(exam, question, version, ticks)
    elif "instead_of" in form:
        mark = form["mine"]
    try:
        if "ticked" in form or mark != was:
            written.save_mark(exam, question, key, version, Typed(mark, was), ticks)
    except ChangedMeanwhile as clash:
        return page("clash", clash=clash, mark=mark), 409
    except QuizError as error:
        return in_fields({"mark": str(error)})
    to = form.get("go", key)
    return done(
        address("written.show", question=question, student=to or key, last=None if to else 1)
    )


@pages.post("/jump")
def jump() -> ResponseReturnValue:
    exam, question, typed = opened(), request.args["question"], request.form["who"]
    turn = written.turn(exam, question)
    found = standing.search(exam, turn.keys if turn else [], typed)
    if len(found) != 1:
        wrong = f"{len(found)} students match; type more" if found else "nobody matches this"
        return in_fields({"who": wrong})
    return done(address("written.show", question=question, student=found[0]))
