import gc
import os
import re
import shutil
import textwrap
from collections import Counter
from pathlib import Path

import pypdfium2
import pytest
import yaml
from click.testing import CliRunner
from hypothesis import settings
from xdist.scheduler import LoadFileScheduling

import quizgen
from quizgen.cli import main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
# The address bar's popups and the spare renderer take two thirds of the time of each new context.
# This list replaces Playwright's, so the rest are from that.
_FEATURES_OFF = """
    WebUIOmniboxPopup WebUIOmniboxAimPopup SpareRendererForSitePerProcess
    AimEnabled AvoidCorsURLLoaderRestartOnRedirect AvoidUnnecessaryBeforeUnloadCheckSync
    DestroyProfileOnBrowserClose HttpsFirstBalancedModeAutoEnable HttpsUpgrades LensOverlay
    MediaRouter NetworkTimeServiceQuerying OptimizationHints PaintHolding PreconnectToSearch
    ThirdPartyStoragePartitioning Translate
"""
# The tests of each group read the same draws.
_TOGETHER = [
    ("tests/questions/", "tests/subjects/test_conformance.py", "tests/grading/test_fairness.py"),
    ("tests/lessons/",),
]
_FOLDERS = Counter()


class _ByFileOrGroup(LoadFileScheduling):
    def _split_scope(self, nodeid):
        groups = (group[0] for group in _TOGETHER if nodeid.startswith(group))
        return next(groups, super()._split_scope(nodeid))


def pytest_xdist_make_scheduler(config, log):
    """One worker takes a whole file, or a whole group, so what its tests share is made once."""
    return _ByFileOrGroup(config, log)


def pytest_sessionstart():
    gc.set_threshold(5_000_000, 20, 20)  # as the command line does


def pytest_collection_finish():
    gc.freeze()  # Hypothesis and pytest still ask for collections, which need not look at all this.


def pytest_sessionfinish():
    gc.freeze()


@pytest.fixture
def tmp_path(request, tmp_path_factory):
    """As pytest's own, which lists the folders of all the earlier tests to find a free name."""
    name = re.sub(r"\W", "_", request.node.name)[:30]
    _FOLDERS[name] += 1
    return tmp_path_factory.mktemp(f"{name}-{_FOLDERS[name]}", numbered=False)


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

    switches = [*_QUIET, f"--disable-features={','.join(_FEATURES_OFF.split())}"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=switches)
