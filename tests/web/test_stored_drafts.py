"""A draft of format 1, as the exam's page sent it. It is never regenerated."""

import shutil
from pathlib import Path

import yaml
from playwright.sync_api import expect

STORED = Path(__file__).parents[1] / "stored/drafts-1"
EXAM = b"title: Test\nquestions: [compute-accuracy]\n"
EDIT = "exams/edit?name=exam.yaml"


def test_a_draft_in_the_folder_is_restored_and_saved(served, page):
    Path("exam.yaml").write_bytes(EXAM)
    shutil.copytree(STORED, ".quizgen/drafts-1")
    page.goto(served.address + EDIT)
    expect(page.get_by_label("Number of sets")).to_have_value("3")
    with page.expect_navigation():
        page.get_by_role("button", name="Save", exact=True).click()
    assert yaml.safe_load(Path("exam.yaml").read_bytes()) == {
        "title": "Prøve <1>",
        "sets": 3,
        "grades": {"Pass": 0},
        "questions": ["compute-accuracy"],
    }


def test_a_draft_in_the_browser_is_restored_and_one_of_a_later_format_is_left(served, page):
    Path("exam.yaml").write_bytes(EXAM)
    [stored] = STORED.iterdir()
    later = shutil.copytree(STORED, Path(".quizgen/drafts-2")) / stored.name
    page.goto(served.address + EDIT)
    expect(page.get_by_label("Number of sets")).to_have_value("")
    keep = "(text) => localStorage[`draft 1 ${document.body.dataset.folder} exam exam.yaml`] = text"
    page.evaluate(keep, stored.read_text("utf-8"))
    page.reload()
    expect(page.get_by_label("Number of sets")).to_have_value("3")
    with page.expect_navigation():
        page.get_by_role("button", name="Discard them").click()
    assert later.read_bytes() == stored.read_bytes()
