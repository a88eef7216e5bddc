"""The first page. It reads no question file, so a large bank does not keep it waiting."""

from __future__ import annotations

from flask import Blueprint, render_template

from quizgen.web.site import site

_MOST_RECENT = 5

pages = Blueprint("home", __name__)


@pages.get("/")
def index() -> str:
    return render_template("home.html", built=site().library.built_exams()[:_MOST_RECENT])
