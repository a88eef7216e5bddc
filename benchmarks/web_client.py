"""Timing the pages of `serve` in CPU time, without the network or the browser."""

import gc
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

from quizgen.web.app import create_app


class PageTimes(NamedTuple):
    name: str
    seconds: list[float]
    target: str = ""

    @property
    def shown(self) -> str:
        return f"{median(self.seconds) * 1000:.0f} ms"


class TimedClient:
    """Serves the current folder. Each address starts with `place`, and has the `query`."""

    def __init__(self, place: str, **query: object) -> None:
        gc.set_threshold(5_000_000, 20, 20)  # as the command line does
        self.app, self._place, self._query = create_app(Path(), "secret"), place, query
        self.app.config["SERVER_NAME"] = "localhost"
        self._client = self.app.test_client()

    def text(self, page: str, form: dict | None = None, **query: object) -> str:
        send = self._client.post if form else self._client.get
        reply = send(f"/secret/{self._place}{page}", query_string=self._query | query, data=form)
        if reply.status_code != 200 or 'class="fault"' in reply.text:
            raise SystemExit(f"failed: {page}\n{reply.text}")
        return reply.text

    def time(self, page: str, form: dict | None = None, **query: object) -> float:
        start = time.process_time()
        self.text(page, form, **query)
        return time.process_time() - start
