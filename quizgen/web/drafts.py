"""What was typed and not saved. It is kept in the folder, as a restart may change the port."""

from __future__ import annotations

from pathlib import Path

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from quizgen import files
from quizgen.actions.workspace import stamp_of
from quizgen.web.site import site

FORMAT = 1
_LARGEST = 16 << 20

pages = Blueprint("drafts", __name__)


def _path(key: str) -> Path:
    return files.inside(site().workspace.root, f".quizgen/drafts-{FORMAT}/{stamp_of(key)}.json")


@pages.app_template_global()
def stored_draft(key: str) -> str:
    """The JSON that app.js sent, or nothing."""
    path = _path(key)
    return files.read_bytes(path, _LARGEST).decode() if path.is_file() else ""


@pages.post("/draft")
def keep() -> ResponseReturnValue:
    request.max_content_length = _LARGEST
    path, draft = _path(request.args["key"]), request.get_data(as_text=True)
    if draft:
        files.write_whole(path, draft.encode())
    else:
        path.unlink(missing_ok=True)
    return "", 204
