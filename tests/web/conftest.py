from pathlib import Path
from threading import Thread

import pytest
from axe_playwright_python.sync_playwright import Axe
from werkzeug.serving import make_server

from quizgen.web.app import create_app


@pytest.fixture
def app():
    """Over the test's own folder."""
    app = create_app(Path(), "secret")
    app.config.update(TESTING=True, SERVER_NAME="localhost")
    return app


@pytest.fixture
def client(app):
    """Paths start with /secret."""
    return app.test_client()


class Served:
    """The pages on a real port. `extend(app)` may add to each application before it starts."""

    def __init__(self, extend=lambda app: None):
        self._extend, self._starts = extend, 0
        self.start()

    def start(self, port=0):
        self._starts += 1
        app = create_app(Path(), secret := f"secret-{self._starts}")
        self._extend(app)
        self._server = make_server("127.0.0.1", port, app, threaded=True)
        self.port = self._server.port
        self.address = f"http://127.0.0.1:{self.port}/{secret}/"
        Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def restart(self):
        """With another port and another secret, so that the browser remembers nothing."""
        self.stop()
        self.start()


@pytest.fixture
def serve():
    started = []
    yield lambda *extend: started.append(Served(*extend)) or started[-1]
    for served in started:
        served.stop()


@pytest.fixture
def served(serve):
    return serve()


@pytest.fixture
def page(browser):
    """A laptop's window. An error in a script fails the test."""
    context = browser.new_context(viewport={"width": 1366, "height": 768})
    errors = []
    context.on("weberror", lambda error: errors.append(error.error))
    context.set_default_timeout(15_000)
    yield context.new_page()
    context.close()
    assert not errors


@pytest.fixture
def passes_axe():
    def passes_axe(page):
        violations = Axe().run(page).response["violations"]
        assert [(v["id"], [node["html"] for node in v["nodes"]]) for v in violations] == []

    return passes_axe
