"""Setting an exam in a browser."""

from pathlib import Path

import pypdfium2
import yaml
from playwright.sync_api import expect

from tests.web import keyboard


def press(page, name, role="button"):
    keyboard.press(page.get_by_role(role, name=name).first)


def test_from_an_empty_folder_to_three_printed_sets_by_keyboard(served, page, passes_axe):
    page.goto(f"{served.address}exams/")
    passes_axe(page)
    page.get_by_label("Title").fill("Friday test")
    page.keyboard.press("Enter")
    press(page, "Add questions")
    page.get_by_role("searchbox").fill("compute-recall")
    page.locator('[data-id="compute-recall"] [data-add]').press("Enter")
    expect(page.locator("#finder-totals")).to_contain_text("1 question")
    passes_axe(page)
    press(page, "Done")
    page.get_by_label("Number of sets").fill("3")
    press(page, "Write a new one", "link")
    keyboard.press(page.get_by_label("Number", exact=True), "Space")
    page.locator("#text").fill("How many legs has a spider?")
    page.locator("#answer").fill("8")
    press(page, "Save and add to the exam")
    press(page, "Move up: question 2")
    press(page, "Add a section")
    page.get_by_label("Marks each").first.fill("5")
    expect(page.locator("#totals")).to_have_text(
        "2 questions · 10 marks · 2 pages"
    )  # One is blank.
    page.emulate_media(color_scheme="dark")
    passes_axe(page)
    press(page, "Save and print")
    expect(page.locator("#handed")).to_contain_text("3 sets")
    passes_axe(page)
    press(page, "Make the papers")
    with page.expect_download() as download:
        press(page, "Download: The papers", "link")
    passes_axe(page)
    pages = [
        p.get_textpage().get_text_range() for p in pypdfium2.PdfDocument(download.value.path())
    ]
    for letter, text in zip("ABC", pages[::2], strict=True):
        assert f"Set: {letter}" in text and "1. How many legs has a spider?" in text


def test_dragging_and_removing_outlive_a_restart(served, page):
    pick = {"topic": "metrics", "count": 2}
    first, second = ["compute-recall", pick], ["compute-accuracy", "f1-from-rates"]
    sections = [{"title": "A", "questions": first}, {"title": "B", "questions": second}]
    Path("e.yaml").write_text(yaml.safe_dump({"title": "T", "sections": sections}))
    page.goto(f"{served.address}exams/edit?name=e.yaml")
    press(page, "Remove: question 5")
    press(page, "Remove: question 1")
    press(page, "Undo removing")
    rows = page.locator(".outline-row")
    rows.nth(2).locator(".grip").drag_to(rows.nth(4), target_position={"x": 50, "y": 5})
    press(page, "Move up: B")
    with page.expect_response(lambda r: "draft?" in r.url and "Hill" in r.request.post_data):
        press(page, "Header")
        page.get_by_label("School or class").fill("Hill School")
    served.restart()
    page.goto(f"{served.address}exams/edit?name=e.yaml")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator("#said")).to_have_text("Saved e.yaml.")
    saved = yaml.safe_load(Path("e.yaml").read_text())
    assert saved["institution"] == "Hill School"
    assert saved["sections"] == [
        {"title": "B", "questions": [pick, "compute-accuracy"]},
        {"title": "A", "questions": ["compute-recall"]},
    ]
