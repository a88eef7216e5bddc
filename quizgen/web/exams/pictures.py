"""The pages of a paper or key, shown beside a form."""

from __future__ import annotations

from collections import deque
from hashlib import blake2b
from pathlib import Path

from flask import Response, current_app, render_template, request, url_for
from werkzeug.exceptions import NotFound

from quizgen.actions.exam_preview import preview
from quizgen.exams.blueprint import Blueprint
from quizgen.web.exams.blueprint import for_the_form, pages

_PREVIEWS_KEPT = 8


def _latest() -> deque[dict[str, bytes]]:
    empty: deque[dict[str, bytes]] = deque(maxlen=_PREVIEWS_KEPT)
    found: deque[dict[str, bytes]] = current_app.extensions.setdefault("exam pages", empty)
    return found


def shown(blueprint: Blueprint, seed: str, roster: Path | None = None) -> str:
    """A page's address comes from its content, so a browser keeps those that have not changed."""
    version, is_key = request.form.get("set", 1, int), request.form.get("view") == "key"
    found = preview(blueprint, seed, version, is_key, roster)
    digests = [blake2b(page, digest_size=16).hexdigest() for page in found.pages]
    _latest().append(dict(zip(digests, found.pages, strict=True)))
    return render_template(
        "exams/pages.html",
        preview=found,
        blueprint=blueprint,
        is_key=is_key,
        addresses=[url_for("exams.picture", digest=digest) for digest in digests],
        notes=map(for_the_form, blueprint.notes),
    )


def not_shown(is_empty: bool = False) -> str:
    return render_template("exams/no_pages.html", is_empty=is_empty)


@pages.get("/pages/<digest>.svg")
def picture(digest: str) -> Response:
    for kept in _latest().copy():
        if digest in kept:
            headers = {"Cache-Control": "private, max-age=3600"}
            return Response(kept[digest], mimetype="image/svg+xml", headers=headers)
    raise NotFound
