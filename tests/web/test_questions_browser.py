"""Questions in a browser: by keyboard, across a restart, and behind `show --browser --watch`."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

import quizgen
from tests.web import keyboard

SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="9"/>'


def press(page, name, role="button"):
    keyboard.press(page.get_by_role(role, name=name).last)


def test_from_a_search_to_a_question_of_ones_own(served, page, passes_axe):
    page.goto(f"{served.address}questions/")
    expect(page.locator("#results li").nth(5)).to_be_in_viewport(ratio=1)
    page.get_by_role("searchbox").fill("compute-recall")
    page.keyboard.press("Enter")
    expect(page.locator("#results a:focus")).to_contain_text("compute-recall")
    before = page.locator("#preview").inner_text()
    press(page, "New numbers", "link")
    expect(page.locator("#preview")).not_to_have_text(before, use_inner_text=True)
    passes_axe(page)

    page.emulate_media(color_scheme="dark")
    press(page, "Write a question", "link")
    expect(page.locator("#state")).to_contain_text("Write the question")
    keyboard.press(page.get_by_label("Number", exact=True), "Space")
    page.locator("#text").fill("Find the root of ")
    press(page, "Add a random value")
    press(page, "Insert")
    page.locator("#answer").focus()
    press(page, "Functions")
    page.get_by_label("Search the functions").fill("square root")
    passes_axe(page)
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    expect(page.locator("#preview")).to_contain_text("1.414")
    with page.expect_response(lambda response: '"sqrt(z)"' in (response.request.post_data or "")):
        page.locator("#answer").fill("sqrt(z)")
    expect(page.locator(".entry:has(#answer) .fault")).to_contain_text('"z" is not known')
    expect(page.locator("#preview")).to_contain_text("1.414")
    passes_axe(page)

    served.restart()
    page.goto(f"{served.address}questions/new")
    expect(page.locator("#text")).to_have_value("Find the root of {{ a }}")
    press(page, "Edit as text")
    expect(page.locator(".mirror .faulty")).to_have_text("answer: sqrt(z)")
    passes_axe(page)
    page.reload()
    source = page.locator("#source")
    expect(source).to_be_visible()
    source.fill(source.input_value().replace("(z)", "(a)"))
    press(page, "Save")
    expect(page.get_by_role("status")).to_contain_text("Saved find-the-root-of")
    item = quizgen.load("my-questions.yaml")["find-the-root-of"].draw(1)
    assert float(item.key[0]) ** 2 == pytest.approx(int(dict(item.variables)["a"]), abs=0.01)


def test_a_watched_page_follows_banks_and_images_and_keeps_its_place(page, write):
    question = {"text": "![a bar](bar.svg)", "answer": "2", "hint": "Count.", "lines": "60"}
    write("bank/q.yaml", question | {"slips": [{"value": "3", "say": "One too many."}]})
    write("bank/bar.svg", SVG.format(11))
    write("exam.yaml", {"title": "T", "bank": "bank", "questions": ["q"]})
    program = "import webbrowser, quizgen.cli as c; webbrowser.open = str; c.main()"
    command = [sys.executable, "-c", program, "show", "exam.yaml", "--browser", "--watch"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as watcher:
        try:
            root, secret = re.search(r"(http://\S+?/)(\S+)", watcher.stdout.readline()).groups()
            page.goto(root + secret)
            expect(page.locator("main")).to_contain_text(re.compile("Count.*One too many", re.S))
            page.evaluate("scrollTo(0, 700)")
            write("bank/bar.svg", SVG.format(222))
            expect(page.locator("img").first).to_have_js_property("naturalWidth", 222)
            write("bank/q.yaml", question | {"answer": "b"})
            expect(page.get_by_role("alert")).to_contain_text('"b" is not known')
            write("bank/q.yaml", question | {"hint": "Look again."})
            expect(page.locator("main")).to_contain_text("Look again.")
            assert page.evaluate("scrollY") == 700 and not Path(".quizgen").exists()
            others = "", f"{secret}files/exam.yaml", f"{secret}questions/"
            assert [page.request.get(root + each).status for each in others] == [403, 404, 404]
        finally:
            watcher.terminate()
    expect(page.get_by_role("status")).to_contain_text("has stopped")
