"""Dropping in scans and responses files, and taking one out."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from quizgen.actions import Progress
from quizgen.actions.marking import dropping
from quizgen.actions.workspace import Workspace
from quizgen.errors import QuizError
from quizgen.web.jobs import Outcome
from quizgen.web.marking.opened import address, opened
from quizgen.web.marking.wording import start_job
from quizgen.web.site import done

T = TypeVar("T")

_MOST_NOTES = 40

pages = Blueprint("sources", __name__)


def with_uploads(work: Callable[[list[Path], Progress], T]) -> Callable[[Progress], T]:
    """The request's files, under their own names, for as long as the work lasts."""
    if not (uploads := [each for each in request.files.getlist("files") if each.filename]):
        raise QuizError("choose a file first")
    scratch = TemporaryDirectory(prefix="quizgen-")
    keeper = Workspace(Path(scratch.name))
    paths = [keeper.keep(each.filename or "", each.stream) for each in uploads]

    def run(progress: Progress) -> T:
        with scratch:
            return work(paths, progress)

    return run


def _outcome(taken: dropping.Taken) -> Outcome:
    notes = taken.notes[:_MOST_NOTES]
    if more := len(taken.notes) - len(notes):
        notes.append(f"There are {more:,} more such notes.")
    return Outcome(address("exam"), taken.said, notes)


@pages.post("/drop")
def drop() -> ResponseReturnValue:
    exam = opened()
    work = with_uploads(lambda paths, progress: _outcome(dropping.take_in(exam, paths, progress)))
    return start_job("Reading the answers", work, address("exam"))


@pages.post("/count-scanned")
def count_scanned() -> ResponseReturnValue:
    exam, back = opened(), address("exam")
    return start_job("Counting the sheets", lambda _: _outcome(dropping.read_scanned(exam)), back)


@pages.post("/remove-file")
def remove() -> ResponseReturnValue:
    return done(address("exam"), dropping.remove_source(opened(), request.form["source"]))
