"""The pages for marking."""

from __future__ import annotations

from flask import Blueprint, render_template

pages = Blueprint("marking", __name__, url_prefix="/marking")


@pages.get("/")
def index() -> str:
    return render_template("marking/index.html")
