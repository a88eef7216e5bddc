"""The homework page in a second browser engine."""

import os
import shutil
from pathlib import Path

import pytest
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette

QUESTIONS = Path(__file__).parents[1] / "stored/page/q.yaml"


@pytest.fixture
def firefox(tmp_path, monkeypatch):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not program:
        stop = pytest.fail if os.environ.get("CI", "").lower() == "true" else pytest.skip
        stop("this test needs firefox on PATH")
    monkeypatch.setenv("HOME", str(tmp_path))
    driver = Marionette(bin=os.path.realpath(program), headless=True, port=0, workspace=tmp_path)
    try:
        driver.start_session()
        yield driver
    finally:
        driver.cleanup()


def test_firefox_marks_carries_and_keeps_the_replies(firefox, build_page):
    def find(selector):
        return firefox.find_element("css selector", selector)

    firefox.navigate(build_page(QUESTIONS, "--seed", 1))
    find("#q1 input").send_keys("1,694" + Keys.ENTER)  # Seed 1 asks to double 847.
    find("#q2 input").click()
    find("textarea").send_keys("Half a thought")
    find("#q5 input").send_keys("32" + Keys.ENTER)
    firefox.get_active_element().send_keys("320" + Keys.ENTER)
    firefox.refresh()
    assert find("#score").text == "Score: 2 out of 7"
    assert "follows from your earlier answer" in find("#q5").text
    assert find("#q2 input").is_selected()
    assert find("textarea").get_property("value") == "Half a thought"
