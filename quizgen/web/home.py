"""The first page. It reads no question file, so a large bank does not keep it waiting."""

from __future__ import annotations

from flask import Blueprint, render_template

from quizgen.actions.exam_list import printed
from quizgen.web.site import site

_MOST_RECENT = 5

pages = Blueprint("home", __name__)


@pages.get("/")
def index() -> str:
    names = site().library.built_exams()[:_MOST_RECENT]
    return render_template("home.html", built=[printed(site().workspace, name) for name in names])
