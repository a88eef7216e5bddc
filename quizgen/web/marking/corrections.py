"""Correcting a key or one student's mark, after seeing whom that affects."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from quizgen.actions.marking import correcting, standing
from quizgen.actions.marking.correcting import Correction, Effect
from quizgen.actions.marking.open_exam import ChangedMeanwhile
from quizgen.errors import QuizError
from quizgen.messages import counted
from quizgen.web.marking.opened import address, opened, page
from quizgen.web.marking.wording import notes_reworded, reworded
from quizgen.web.site import done

pages = Blueprint("corrections", __name__, url_prefix="/corrections")


@pages.get("/")
def index() -> str:
    exam = opened()
    (marks, faults), (entries, stamp) = standing.marks(exam), correcting.listed(exam)
    parts, told = marks.findings.parts, list(map(reworded, faults))
    return page(
        "corrections",
        parts=parts,
        entries=entries,
        stamp=stamp,
        faults=told,
        words=correcting.words_of,
    )


@pages.get("/question")
def question() -> str:
    exam = opened()
    part = correcting.part_named(exam, request.args["part"])
    return page(
        "correct",
        part=part,
        offered=correcting.other_answers(exam, part),
        file=correcting.question_file(exam, part.question.item.id),
        effect=None,
        told=[],
    )


def _asked() -> Callable[[], Effect]:
    given = {name: request.form.get(name, "") for name in Correction._fields}
    given |= {
        "part": request.args["part"],
        "accept": given["accept"] or request.form.get("offered", ""),
    }
    return partial(correcting.adding, opened(), Correction(**given))


def _shown(template: str, plan: Callable[[], Effect], *first: str) -> str:
    try:
        effect = plan()
    except QuizError as error:
        return page(template, effect=None, told=[reworded(f).message for f in error.faults])
    return page(template, effect=effect, told=[*first, *map(str, notes_reworded(effect.notes))])


def _applied(plan: Callable[[], Effect], done_as: str) -> ResponseReturnValue:
    try:
        effect = correcting.apply(opened(), plan, request.form.get("seen", ""))
    except ChangedMeanwhile:
        return _shown(
            "effect", plan, "Nothing is changed yet. Check what this does, and then confirm it."
        ), 409
    except QuizError:
        return _shown("effect", plan), 422
    said = f"{done_as} {counted(len(effect.changes), 'total')} changed."
    return done(address("corrections.index"), said)


@pages.post("/preview")
def preview() -> str:
    return _shown("effect", _asked())


@pages.post("/question")
def apply() -> ResponseReturnValue:
    return _applied(_asked(), "Corrected.")


@pages.route("/undo", methods=["GET", "POST"])
def undo() -> ResponseReturnValue:
    plan = partial(
        correcting.removing, opened(), request.args.get("entry", -1, int), request.args["stamp"]
    )
    return _applied(plan, "Undone.") if request.method == "POST" else _shown("uncorrect", plan)
