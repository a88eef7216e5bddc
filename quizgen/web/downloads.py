"""The folder's own files, to open or to save."""

from __future__ import annotations

from pathlib import Path

from flask import Blueprint, request, send_file, url_for
from flask.typing import ResponseReturnValue

from quizgen.exams.folder import ExamFolder
from quizgen.web.site import site

# A page in the folder may be a stranger's, so it gets no way to use the secret in its address.
SANDBOX = (
    "sandbox allow-modals allow-downloads; default-src 'none'; "
    "img-src 'self' data:; style-src 'unsafe-inline'; form-action 'none'"
)
_SHOWN = (".html", ".pdf", ".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")

pages = Blueprint("downloads", __name__)


@pages.app_template_global()
def file_address(path: Path, save: bool = False) -> str:
    return url_for("downloads.file", name=site().workspace.name(path), save=save or None)


@pages.get("/files/<path:name>")
def file(name: str) -> ResponseReturnValue:
    path = site().workspace.existing(name)
    ending = path.suffix.lower()
    # Every exam has an exam.pdf and a key.pdf, which must be told apart once they are downloaded.
    exam = ExamFolder(path.resolve().parent.parent)
    is_printed = path.resolve().parent in (exam.papers, exam.keys)
    response = send_file(
        path.resolve(),
        as_attachment="save" in request.args or ending not in _SHOWN,
        download_name=f"{exam.path.name}-{path.name}" if is_printed else None,
    )
    if ending != ".pdf":  # A browser's own viewer will not run in a sandbox.
        response.headers["Content-Security-Policy"] = SANDBOX
    return response
