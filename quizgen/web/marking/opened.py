"""The exam that a request is about, and its pages."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

from flask import current_app, render_template, request, url_for

from quizgen.actions.marking.open_exam import OpenExam
from quizgen.classroom.source_rows import BROWSER
from quizgen.messages import counted
from quizgen.web.site import site

_MOST_OPEN = 4


def opened() -> OpenExam:
    """The one that the address names. The last few stay open."""
    opener = lru_cache(_MOST_OPEN)(partial(OpenExam, site().workspace))
    kept: Callable[[str], OpenExam] = current_app.extensions.setdefault("open exams", opener)
    return kept(request.args.get("name", ""))


def address(endpoint: str, **values: Any) -> str:
    """Of one of this exam's pages."""
    return url_for(f"marking.{endpoint}", name=request.args.get("name", ""), **values)


def page(template: str, **values: object) -> str:
    exam = opened()
    shared = {"exam": exam, "to": address, "counted": counted, "BROWSER": BROWSER}
    return render_template(f"marking/{template}.html", printed=exam.record.exam, **shared, **values)
