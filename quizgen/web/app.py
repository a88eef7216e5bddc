"""The application: its pages, their templates, and how a fault is shown."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from threading import Timer

import jinja2
from flask import Flask, Response, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from quizgen.actions import as_fault
from quizgen.actions.library import Library
from quizgen.actions.workspace import ChangedOnDisk, Workspace
from quizgen.errors import Fault, QuizError
from quizgen.render import html
from quizgen.render.layouts import BUILT_IN
from quizgen.web import downloads, drafts, exams, guard, home, jobs, marking, questions
from quizgen.web.site import OWN_FAILURE, Site, refused

_PAGES = home, questions, exams, marking, jobs, drafts, downloads
_SECONDS_FOR_A_PAGE = 0.25  # Its style and scripts would queue behind the reading.
_LARGEST_FORM = 32 << 20


def create_app(folder: Path, secret: str) -> Flask:
    app = Flask(__name__, static_folder=BUILT_IN / "web" / "static")
    app.config.update(
        MAX_CONTENT_LENGTH=guard.LARGEST_UPLOAD,
        MAX_FORM_MEMORY_SIZE=_LARGEST_FORM,
        MAX_FORM_PARTS=100_000,
    )
    app.jinja_options = {
        "loader": jinja2.FileSystemLoader([BUILT_IN / "web", BUILT_IN / "html"]),
        "bytecode_cache": jinja2.FileSystemBytecodeCache(pattern="__quizgen_web_%s.cache"),
        "undefined": jinja2.StrictUndefined,
        "trim_blocks": True,
        "lstrip_blocks": True,
    }
    workspace, papers = Workspace(folder), html.environment(None)
    app.extensions["site"] = Site(workspace, Library(workspace))
    app.jinja_env.filters.update(papers.filters)
    app.jinja_env.globals.update(papers.globals, folder=folder.resolve())
    for module in _PAGES:
        app.register_blueprint(module.pages)
    app.add_url_rule("/style.css", view_func=_style, endpoint="style")
    for kind in (QuizError, OSError, HTTPException):
        app.register_error_handler(kind, _show_fault)
    return guard.protected(app, secret)


def read_ahead(app: Flask) -> None:
    """Read the question files once the first page has gone out, so that no search waits."""
    reading = Timer(_SECONDS_FOR_A_PAGE, app.extensions["site"].library.search)
    reading.daemon = True
    waiting = [reading]

    @app.after_request
    def after_first_page(response: Response) -> Response:
        with suppress(IndexError):
            response.call_on_close(waiting.pop().start)
        return response


def _style() -> Response:
    return Response(render_template("app.css"), mimetype="text/css")


def _show_fault(error: Exception) -> ResponseReturnValue:
    """A form shows the faults in place. A page that cannot be shown is replaced by them."""
    status = (error.code or 500) if isinstance(error, HTTPException) else 422
    if isinstance(error, ChangedOnDisk):
        return refused(error.faults, theirs=error.theirs)[0], 409
    if request.method == "POST":
        return refused(_faults(error))[0], status
    return render_template("error.html", faults=_faults(error)), status


def _faults(error: Exception) -> tuple[Fault, ...]:
    match error:
        case QuizError():
            return error.faults
        case OSError():
            return (as_fault(error),)
        case RequestEntityTooLarge():
            limit = f"{guard.LARGEST_UPLOAD >> 20} MB at a time"
            return (Fault(f"this is too much to send; the limit is {limit}"),)
        case HTTPException(code=500):
            return (OWN_FAILURE,)
    return (Fault("there is no such page; go back, and reload"),)
