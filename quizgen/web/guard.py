"""Only the teacher's own browser is answered, and only from these pages."""

from __future__ import annotations

from collections.abc import Iterable
from hmac import compare_digest
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Response

HOST = "127.0.0.1"
LARGEST_UPLOAD = 200 << 20

_REFUSAL = "This is not quizgen's present address. Open the one that `quizgen serve` printed.\n"
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; base-uri 'none'; "
    "style-src 'self' 'unsafe-inline'; form-action 'self'; frame-ancestors 'self'",
    "Referrer-Policy": "same-origin",  # The address holds the secret.
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def protected(app: Flask, secret: str) -> Flask:
    app.after_request(_with_headers)
    app.wsgi_app = _guarded(app.wsgi_app, secret)  # type: ignore[method-assign, assignment]
    return app


def _with_headers(response: Response) -> Response:
    for name, value in HEADERS.items():
        response.headers.setdefault(name, value)
    return response


def _guarded(app: WSGIApplication, secret: str) -> WSGIApplication:
    """Every path must start with the secret. A cookie would go to the computer's other servers."""

    def guard(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        given, _, rest = environ.get("PATH_INFO", "").removeprefix("/").partition("/")
        if not (compare_digest(given.encode(), secret.encode()) and _is_from_here(environ)):
            return Response(_REFUSAL, 403, HEADERS)(environ, start)
        return app(environ | {"SCRIPT_NAME": f"/{secret}", "PATH_INFO": f"/{rest}"}, start)

    return guard


def _is_from_here(environ: WSGIEnvironment) -> bool:
    """Another site's name can be made to lead here, and its page can post a form here."""
    host, port = environ.get("HTTP_HOST"), environ["SERVER_PORT"]
    ending = "" if port == "80" else f":{port}"
    is_own = host in (f"{HOST}{ending}", f"localhost{ending}")
    return is_own and environ.get("HTTP_ORIGIN") in (None, f"http://{host}")
