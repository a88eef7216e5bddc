import os
import shutil
import textwrap
from pathlib import Path

import pypdfium2
import pytest
import yaml
from click.testing import CliRunner
from hypothesis import settings

import quizgen
from quizgen.cli import main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    """Every test runs in an empty folder, with a history of its own."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("QUIZGEN_HOME", str(tmp_path / ".home"))


@pytest.fixture(scope="session")
def examples():
    return Path(__file__).parent / "examples"


@pytest.fixture
def write(tmp_path):
    """Write a file from indented text, or from data as YAML."""

    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        is_text = isinstance(content, str)
        text = (
            textwrap.dedent(content).lstrip("\n")
            if is_text
            else yaml.safe_dump(content, sort_keys=False, allow_unicode=True)
        )
        path.write_text(text, encoding="utf-8")
        return path

    return write


@pytest.fixture
def template(write):
    """The template of a file that holds one question."""
    return lambda content: quizgen.load(write("q.yaml", content))["q"]


@pytest.fixture
def run():
    """Run the command line. Any traceback fails the test, as does another exit code."""

    def run(*arguments, input=None, exit_code=0):
        result = CliRunner().invoke(main, list(map(str, arguments)), input, catch_exceptions=False)
        assert result.exit_code == exit_code, result.output
        return result.output

    return run


@pytest.fixture
def pdf_pages():
    """The text of each page, with single spaces."""

    def pdf_pages(path):
        document = pypdfium2.PdfDocument(Path(path).read_bytes())
        return [" ".join(page.get_textpage().get_text_bounded().split()) for page in document]

    return pdf_pages


@pytest.fixture(scope="session")
def browser():
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    if not program:
        stop = pytest.fail if os.environ.get("CI", "").lower() == "true" else pytest.skip
        stop("this test needs chromium on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=_QUIET)
