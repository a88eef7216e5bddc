import os
import sqlite3
from contextlib import closing
from itertools import count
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
def build_page(run):
    """Build a practice page in a new folder, and give its address."""
    folders = (Path(f"page-{n}").resolve() for n in count(1))

    def build_page(*arguments):
        folder = next(folders)
        run("build", *arguments, "--format", "practice", "-o", folder)
        return (folder / "papers/practice.html").as_uri()

    return build_page


@pytest.fixture(scope="module")
def phone(browser):
    """One tab, since each new one starts a process, and a list of its failures and requests."""
    troubles = []
    with browser.new_context(offline=True) as context:
        context.set_default_timeout(10_000)
        context.on("weberror", lambda error: troubles.append(error.error))
        context.on("console", lambda message: message.type == "error" and troubles.append(message))
        context.on("request", lambda sent: sent.is_navigation_request() or troubles.append(sent))
        yield context.new_page(), troubles


@pytest.fixture
def tab(phone):
    """The tab at phone width. What it opens may neither fail nor fetch."""
    page, troubles = phone
    troubles.clear()
    page.set_viewport_size({"width": 360, "height": 700})
    yield page
    for other in page.context.pages[1:]:
        other.close()
    page.evaluate("localStorage.clear()")
    page.emulate_media(color_scheme="light")
    assert not troubles


@pytest.fixture
def open_page(tab, build_page):
    """Build a practice page, and open it."""

    def open_page(*arguments):
        tab.goto(build_page(*arguments, "--seed", 1))
        return tab

    return open_page
