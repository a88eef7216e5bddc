"""The page behind `quizgen show --browser --watch`. It serves that page, and no file."""

from __future__ import annotations

from threading import Condition, Thread

from flask import Flask, Response, request, send_file

from quizgen.items.paper import Exam
from quizgen.render.html import preview_page
from quizgen.render.layouts import BUILT_IN
from quizgen.web import guard
from quizgen.web.server import Server

_LONGEST_WAIT = 5  # seconds; a tab that has closed holds a thread for so long


class LivePreview:
    """Faults are shown over the last paper that had none."""

    def __init__(self) -> None:
        self._redrawn, self._redraws = Condition(), 0
        self._exam: Exam | None = None
        self._page = preview_page(None, redraws=0)
        server = Server(self._app, port=0)
        self.address = server.address
        Thread(target=server.run, daemon=True).start()

    def show(self, exam: Exam) -> None:
        self._redraw(exam, "")

    def show_faults(self, faults: str) -> None:
        self._redraw(self._exam, faults)

    def _redraw(self, exam: Exam | None, faults: str) -> None:
        page = preview_page(exam, faults, self._redraws + 1)
        with self._redrawn:
            self._exam, self._page, self._redraws = exam, page, self._redraws + 1
            self._redrawn.notify_all()

    def _app(self, secret: str) -> Flask:
        app = Flask(__name__, static_folder=None)

        @app.get("/")
        def page() -> str | tuple[str, int]:
            """With `after`, the reply waits for a later redraw than that."""
            seen = request.args.get("after", -1, int)
            with self._redrawn:
                is_new = self._redrawn.wait_for(lambda: self._redraws != seen, _LONGEST_WAIT)
                return self._page if is_new else ("", 204)

        @app.get("/preview.js")
        def script() -> Response:
            return send_file(BUILT_IN / "html" / "preview.js")

        return guard.protected(app, secret)
