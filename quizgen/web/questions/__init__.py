"""The pages for questions."""

from __future__ import annotations

from flask import Blueprint, render_template

pages = Blueprint("questions", __name__, url_prefix="/questions")


@pages.get("/")
def index() -> str:
    return render_template("questions/index.html")


@pages.get("/new")
def new() -> str:
    return index()


@pages.get("/edit")
def edit() -> str:
    return index()


@pages.get("/preview")
def preview() -> str:
    return '<div id="preview"></div>'
