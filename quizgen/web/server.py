"""Listening on this computer alone."""

from __future__ import annotations

import logging
import socket
from collections.abc import Callable
from contextlib import suppress
from secrets import token_urlsafe

from flask import Flask
from waitress.server import create_server

from quizgen.errors import QuizError
from quizgen.web.guard import HOST, LARGEST_UPLOAD

_USUAL_PORT = 8642  # On the same port, a browser still has what was typed while quizgen was down.


class Server:
    """It listens from the start, and answers once it is `run`. `app_with` is given the secret."""

    def __init__(self, app_with: Callable[[str], Flask], port: int | None = None) -> None:
        secret, listener = token_urlsafe(16), _listener(port)
        self.address = f"http://{HOST}:{listener.getsockname()[1]}/{secret}/"
        self.app = app_with(secret)
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # A page's pictures queue.
        self._server = create_server(
            self.app,
            sockets=[listener],
            threads=8,
            max_request_body_size=LARGEST_UPLOAD + (1 << 20),
        )

    def run(self) -> None:
        """Until Ctrl-C."""
        self._server.run()


def _listener(port: int | None) -> socket.socket:
    if port is None:
        with suppress(OSError):
            return socket.create_server((HOST, _USUAL_PORT))
    try:
        return socket.create_server((HOST, port or 0))
    except OSError:
        raise QuizError(f"port {port} is not free; give another, or leave out --port") from None
