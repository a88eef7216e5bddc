"""The pages for exams."""

from __future__ import annotations

from flask import Blueprint, render_template

pages = Blueprint("exams", __name__, url_prefix="/exams")


@pages.get("/")
def index() -> str:
    return render_template("exams/index.html")


pages.add_url_rule("/edit", "edit", index)
pages.add_url_rule("/choose", "choose", index)
pages.add_url_rule("/printed", "printed", index)
