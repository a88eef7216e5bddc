"""One student's paper, as a grid to type in."""

from __future__ import annotations

from flask import Blueprint, jsonify, request
from flask.typing import ResponseReturnValue

from quizgen.actions.marking import doubts, papers, rows, standing
from quizgen.actions.marking.open_exam import ChangedMeanwhile, OpenExam
from quizgen.classroom.marked_paper import MarkedPaper
from quizgen.items.decimals import marks_text
from quizgen.web.marking.opened import address, opened, page
from quizgen.web.site import done, in_fields

pages = Blueprint("papers", __name__, url_prefix="/paper")


def _total(paper: MarkedPaper) -> str:
    return f"{marks_text(paper.total)} / {marks_text(paper.out_of)}" + (
        " so far" if paper.pending else ""
    )


@pages.get("/")
def show() -> str:
    exam, key = opened(), request.args["student"]
    sitter, keys = exam.sitter(key), list(exam.sitters)
    paper, place = papers.marked(exam, sitter.student), keys.index(key)
    return page(
        "paper",
        sitter=sitter,
        paper=paper,
        cells=papers.cells(paper),
        total=_total(paper),
        pages=[digest for row in sitter.counted for digest in doubts.pages_of(exam, row.origin)],
        before=keys[place - 1] if place else "",
        after=keys[place + 1] if keys[place + 1 :] else "",
    )


def _saved(exam: OpenExam, key: str, is_whole: bool) -> dict[str, object]:
    form = request.form
    sent = zip(*map(form.getlist, ("label", "reply", "was")), strict=False)
    typed = {label: papers.Typed(text, was) for label, text, was in sent if text != was}
    version, joins = form.get("version", 0, int), form.get("joins", "")
    refusals = papers.save_cells(exam, key, version, typed, is_whole, joins)
    sitter, step = exam.sitter(key), exam.last_step
    paper = papers.marked(exam, sitter.student)
    cells = {cell.label: cell._asdict() for cell in papers.cells(paper)}
    for label in refusals.keys() & cells.keys():
        message = str(refusals[label])
        if isinstance(refusals[label], ChangedMeanwhile):
            message += ". Press Enter in this box to put yours in its place"
        cells[label] |= {"state": "refused", "note": f"{message[:1].upper()}{message[1:]}."}
    return {
        "cells": cells,
        "total": _total(paper),
        "step": step.id if step and step.paper == key else "",
        "sources": [row.source for row in sitter.counted],
    }


@pages.post("/")
def save() -> ResponseReturnValue:
    """The reply is for marking_grid.js."""
    return jsonify(_saved(opened(), request.args["student"], "whole" in request.form))


@pages.get("/new")
def new() -> str:
    exam = opened()
    waiting = next((key for key, each in exam.sitters.items() if not each.rows), "")
    return page("new_paper", waiting=waiting)


@pages.post("/new")
def add() -> ResponseReturnValue:
    exam, form = opened(), request.form
    id, name = form.get("id", ""), form.get("student_name", "")
    if key := papers.listed_as(exam, id, name):
        return done(address("papers.show", student=key))
    if not (id.strip() or name.strip()):
        return in_fields({"id": "give the student's id or name, or both"})
    if exam.record.exam.papers[0].id and not name.strip():
        found = [] if any(map(str.isdigit, id)) else standing.search(exam, list(exam.sitters), id)
        if found[1:]:
            return in_fields({"id": f"{len(found)} students match; type more"})
        if found:
            return done(address("papers.show", student=found[0]))
        advice = "check it, or give their name below to add them"
        return in_fields({"id": f"nobody on the class list has this id or name; {advice}"})
    key = papers.add_paper(exam, id, name, form.get("version", ""))
    return done(address("papers.show", student=key))


@pages.post("/version")
def version() -> ResponseReturnValue:
    key, form = request.args["student"], request.form
    said = papers.set_version(opened(), key, form.get("version", 0, int), form["sat"])
    return done(address("papers.show", student=key), said)


@pages.post("/move")
def move() -> ResponseReturnValue:
    exam = opened()
    form = request.form
    try:
        key = rows.move_paper(exam, request.args["student"], form["who"], form.get("its", ""))
    except rows.WhichVersion as question:
        return in_fields({"its": str(question)})
    return done(
        address("papers.show", student=key) if key in exam.sitters else address("exam"),
        exam.steps[-1].said,
    )


@pages.post("/remove")
def remove() -> ResponseReturnValue:
    said = rows.remove_row(opened(), request.args["student"], request.form["source"])
    return done(address("exam"), said)
