"""Lessons in a browser, on their own page and inside a homework."""

import json
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe

STORED = Path(__file__).parents[1] / "stored/page"
DOUBLE = {"variables": {"n": "randint(100, 999)"}, "text": "Double {{ n }}.", "answer": "2 * n"}


@pytest.fixture
def unit(write):
    """Two lessons. The first has a guided step whose keys are 12 and 24."""
    write("unit/1-tiles.yaml", (STORED / "lesson.yaml").read_text(encoding="utf-8"))
    write("unit/2-walls.yaml", {"title": "Walls <b>", "after": "tiles", "steps": ["Read."]})
    write("unit/q.yaml", [{**DOUBLE, "id": "double", "lesson": "tiles"}])
    return "unit"


@pytest.fixture
def lessons(tab, run, unit):
    run("learn", unit, "--format", "html", "--seed", 1)
    tab.goto(Path("lessons.html").resolve().as_uri())
    return tab


def reply(page, text):
    page.locator(".current input:enabled").fill(str(text))
    page.keyboard.press("Enter")
    return page.inner_text(".current")


def number_shown(page):
    return int(page.get_by_text("Double").inner_text().split()[1].rstrip("."))


def assert_accessible(page):
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert Axe().run(page).response["violations"] == []


def test_a_lesson_is_taken_by_keyboard_with_a_second_try_and_then_the_answer(lessons):
    page = lessons
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    page.wait_for_selector("text=Area counts squares.")
    assert "A floor" not in page.inner_text("main")
    page.keyboard.press("Enter")
    for _ in range(2):  # The same reply again uses up no try.
        said = reply(page, 7)
        assert "Not yet." in said and "adding the sides" in said and "Multiply." in said
        assert "12" not in said and not page.is_visible(".continue")
    page.emulate_media(color_scheme="dark")
    assert_accessible(page)
    said = reply(page, 8)
    assert "Right answer: 12" in said and "Four threes." in said
    page.keyboard.press("Enter")
    assert "A floor has 4 rows of 3 tiles." in page.inner_text(":focus")
    assert "Step 1 gave 12." in page.inner_text(":focus")
    assert "Not yet." in reply(page, 16)  # No error is carried from the 8.
    assert "Right." in reply(page, 24)
    page.keyboard.press("Enter")

    first = number_shown(page)
    assert "Wrong. 0/1" in reply(page, 1)
    page.get_by_text("Try new numbers").press("Enter")
    assert number_shown(page) != first
    assert "Right. 1/1" in reply(page, 2 * number_shown(page))
    page.keyboard.press("Enter")
    assert "You have finished “Tiles”" in page.inner_text(":focus")
    page.locator(".ending").get_by_text("Next: Walls <b>").press("Enter")
    page.wait_for_selector("text=Lesson 2 of 2")
    page.click("#lesson-view .back")
    assert " ".join(page.inner_text(".path").split()) == "1 Tiles Done 2 Walls <b> Next"
    page.emulate_media(color_scheme="light")
    assert_accessible(page)


def test_the_place_the_miss_and_the_typing_are_kept(lessons):
    page, stored = lessons, json.loads((STORED / "lessons-2.json").read_bytes())
    page.evaluate("(entries) => { Object.assign(localStorage, entries) }", stored)
    page.reload()
    page.click("text=Go on: Tiles")
    assert page.input_value(".current input") == "2/"
    page.fill(".current input", "23")
    top = page.evaluate("scrollY")
    page.locator("#lesson-view").get_by_text("Glossary").press("Enter")
    page.wait_for_selector("text=The squares that cover a shape. >> visible=true")
    page.go_back()
    assert page.evaluate("scrollY") == top > 0
    page.reload()
    assert "Not yet." in page.inner_text(".current")
    page.press(".current input", "Enter")
    assert "Right answer: 24" in page.inner_text(".current")
    page.go_back()
    page.click(".path >> text=Walls")
    assert "This builds on Tiles." in page.inner_text("#lesson-view")


def test_a_homework_opens_its_lesson_which_asks_nothing_from_the_bank(open_page, unit):
    page = open_page(unit)
    page.fill("#q1 input", "1")
    page.keyboard.press("Enter")
    page.click("#summary >> text=Tiles")
    page.wait_for_selector("text=Area counts squares.")
    assert not page.is_visible("#q1")
    assert "Double" not in page.inner_html("template[data-lesson]")
    page.keyboard.press("Enter")
    for key in (12, 24):
        assert "Right." in reply(page, key)
        page.keyboard.press("Enter")
    page.click("text=Back to the homework")
    assert page.inner_text("#score") == "Score: 0 out of 1"
    assert page.is_visible("#summary")


def test_a_faulty_lesson_stops_its_own_page_but_not_a_homework(run, write, unit):
    write("unit/1-tiles.yaml", {"title": "Tiles", "steps": ["{{ nothing }}"]})
    assert "1-tiles.yaml:" in run("learn", unit, "-o", "a.html", exit_code=1)
    assert not Path("a.html").exists()
    run("build", unit, "--format", "practice", "-o", "out")
    assert "<template data-lesson" not in Path("out/papers/practice.html").read_text("utf-8")


def test_the_page_overwrites_nothing_and_needs_its_ending(run, write, unit):
    kept = write("a.html", "Mine")
    assert "exists already" in run("learn", unit, "-o", kept, exit_code=1)
    assert kept.read_text("utf-8").strip() == "Mine"
    assert ".html" in run("learn", unit, "--format", "html", "-o", "a.pdf", exit_code=1)


def test_a_test_is_promised_only_by_a_page_that_has_all_its_lessons(run, write, unit):
    write("unit/3-last.yaml", {"title": "Last", "ready_for": "quiz.yaml", "steps": ["Read."]})
    run("learn", unit, "-o", "untitled.html")
    assert "Ready for the test</p>" in Path("untitled.html").read_text("utf-8")
    write("unit/quiz.yaml", {"title": "Area quiz", "bank": "q.yaml", "questions": ["double"]})
    run("learn", unit, "-o", "all.html")
    run("learn", "unit/2-walls.yaml", "unit/3-last.yaml", "-o", "some.html")
    assert "Ready for the test “Area quiz”" in Path("all.html").read_text("utf-8")
    assert "Ready for the test" not in Path("some.html").read_text("utf-8")
