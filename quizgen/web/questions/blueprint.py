"""What the pages for questions share."""

from __future__ import annotations

from collections.abc import Iterable

from flask import Blueprint

FORM_NAMES = {
    "choice": "Choice",
    "tick-all": "Tick all",
    "number": "Number",
    "word": "Word",
    "written": "Written",
    "true-false": "True or false",
    "fill": "Fill a table",
    "match": "Matching",
    "order": "Put in order",
    "parts": "In parts",
}

pages = Blueprint("questions", __name__, url_prefix="/questions")


@pages.app_template_filter()
def form_name(form: str) -> str:
    return FORM_NAMES.get(form, form)


@pages.app_template_global()
def pairs(values: Iterable[str], texts: Iterable[str] | None = None) -> list[tuple[str, str]]:
    """For a list to choose from. Without `texts`, each value is shown as it is."""
    listed = list(values)
    return list(zip(listed, texts or listed, strict=True))
