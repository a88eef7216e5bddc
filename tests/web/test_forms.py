"""What every form gets, tried on a small one."""

from pathlib import Path
from time import sleep

import pytest
from flask import render_template_string, request, url_for
from playwright.sync_api import expect

from quizgen.web import jobs
from quizgen.web.site import done, in_fields, site, stamp

FORM = """{% extends "layout.html" %}{% from "parts.html" import draft %}
{% block title %}Note{% endblock %}{% block main %}
<h1>Note</h1><form method="post" {{ draft("note") }}>
<input type="hidden" name="stamp" value="{{ note.stamp }}">
<label>Note <input name="text" value="{{ note.text }}"></label>
<div id="more" data-rows>
<template><label>More <input type="text" name="more"></label></template></div>
<button type="button" data-add-row="more">Add</button>
<button>Save</button><button formaction="endless">Work</button>
</form>{% endblock %}"""


def with_note(app):
    @app.route("/note", methods=["GET", "POST"])
    def note():
        if request.method == "GET":
            return render_template_string(FORM, note=site().workspace.read("note.txt"))
        if not request.form["text"]:
            return in_fields({"text": "type a note"})
        site().workspace.save("note.txt", request.form["text"], stamp())
        return done(url_for("note"), "Saved it.")

    @app.post("/endless")
    def endless():
        def work(progress):
            with progress("Counting", 10**6) as advance:
                while True:
                    advance(1)
                    sleep(0.01)

        return jobs.start("Endless work", work, url_for("note"))


@pytest.fixture
def served(serve, page):
    served = serve(with_note)
    page.goto(f"{served.address}note")
    return served


def test_typing_outlives_a_reload_a_second_tab_and_a_restart(served, page):
    page.get_by_role("button", name="Add").click()
    page.get_by_label("More").fill("a row")
    with page.expect_response(lambda response: "first" in (response.request.post_data or "")):
        page.get_by_label("Note").fill("first")
    other = page.context.new_page()
    other.goto(page.url)
    expect(other.get_by_label("Note")).to_have_value("first")
    with other.expect_response("**/draft?*"):
        other.get_by_label("Note").fill("second")
    page.reload()
    expect(page.get_by_label("Note")).to_have_value("first")
    served.restart()
    page.goto(f"{served.address}note")
    expect(page.get_by_label("Note")).to_have_value("second")
    expect(page.get_by_label("More")).to_have_value("a row")


def test_what_is_typed_while_the_server_is_down_is_kept(served, page):
    served.stop()
    page.get_by_label("Note").fill("in the dark")
    expect(page.get_by_role("status")).to_contain_text("not running")
    served.start(served.port)
    other = page.context.new_page()
    other.goto(f"{served.address}note")
    expect(other.get_by_label("Note")).to_have_value("in the dark")


def test_a_fault_and_a_clash_leave_the_form_as_typed(served, page, passes_axe):
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("alert")).to_have_text("Type a note")
    Path("note.txt").write_text("theirs")
    page.locator("[name=text]").fill("mine")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("alert")).to_contain_text("nothing was saved")
    passes_axe(page)
    page.get_by_role("button", name="Save mine").click()
    expect(page.get_by_role("status")).to_have_text("Saved it.")
    assert [Path(name).read_text() for name in ("note.txt", "note.txt.old")] == ["mine", "theirs"]
    assert not [*Path(".quizgen").rglob("*.json")]


def test_a_job_shows_progress_and_can_be_cancelled(served, page):
    page.get_by_label("Note").fill("kept")
    page.get_by_role("button", name="Work").click()
    expect(page.get_by_label("Counting")).to_have_attribute("max", "1000000")
    page.wait_for_load_state()
    page.get_by_role("button", name="Cancel").click(delay=600)  # Held down while the bar moves.
    back = page.get_by_role("link", name="Go back")
    expect(back).to_be_focused()
    expect(page.get_by_role("button", name="Cancel")).to_be_hidden()
    back.click()
    expect(page.get_by_label("Note")).to_have_value("kept")
