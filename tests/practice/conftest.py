import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest


@pytest.fixture
def sensitivity():
    """Its key is 40/50. Reading the table the other way round gives 40/60."""
    variables = {"m": "matrix(tp=40, fp=20, fn=10, tn=130)"}
    return {"variables": variables, "text": "{{ m }}\n\nFind it.", "answer": "m.sensitivity"}


@pytest.fixture
def history_file():
    return Path(os.environ["QUIZGEN_HOME"], "history.sqlite3")


@pytest.fixture
def stored(history_file):
    """A column of the answers in the history, read without quizgen."""

    def stored(column="reply"):
        with closing(sqlite3.connect(history_file)) as connection:
            return [row[0] for row in connection.execute(f"SELECT {column} FROM answers")]

    return stored


@pytest.fixture
def open_page(browser, run):
    """Build a practice page and open it at phone width. It may neither fail nor fetch."""
    contexts, troubles = [], []

    def open_page(source, **settings):
        folder = Path(f"page-{len(contexts)}").resolve()
        run("build", source, "--format", "practice", "--seed", 1, "-o", folder)
        address = (folder / "papers/practice.html").as_uri()
        size = {"width": 360, "height": 700}
        contexts.append(browser.new_context(viewport=size, offline=True, **settings))
        page = contexts[-1].new_page()
        page.set_default_timeout(10_000)
        page.on("pageerror", lambda error: troubles.append(error))
        page.on("console", lambda message: message.type == "error" and troubles.append(message))
        page.on("request", lambda request: request.url == address or troubles.append(request))
        page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not troubles
