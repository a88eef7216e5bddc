"""What the homework page keeps in the browser. The two stored records are never regenerated."""

import json
from pathlib import Path

STORED = Path(__file__).parents[1] / "stored/page"
QUESTIONS = (STORED / "q.yaml").read_text(encoding="utf-8")
FIELDS = """() => [...document.querySelectorAll("input, select, textarea")].map(
  (field) => ["radio", "checkbox"].includes(field.type) ? field.checked : field.value)"""
REPLIES = [True, False, True, "1", "0", "Because.", True, False, "48", ""]  # from question 2 on


def put_in_storage(page, name):
    entries = json.loads((STORED / name).read_bytes())
    page.evaluate("(entries) => { Object.assign(localStorage, entries) }", entries)
    page.reload()
    return entries


def answer_the_first(page):
    page.fill("#q1 input", "1694")  # Seed 1 asks to double 847.
    page.keyboard.press("Enter")


def test_typing_survives_a_reload_and_a_check_in_another_tab(open_page):
    page = open_page(STORED / "q.yaml")
    other = page.context.new_page()
    other.goto(page.url)
    page.get_by_label("five").check()
    page.get_by_label("One").select_option("1")
    page.fill("textarea", "Half a thought")
    page.locator("#q5 input").last.fill("3/")
    other.wait_for_function("() => [...document.querySelectorAll('#q5 input')][1].value")
    answer_the_first(other)
    page.wait_for_selector("text=Score: 1 out of 7")
    typed = ["1694", False, False, True, "1", "", "Half a thought", False, False, "", "3/"]
    assert page.evaluate(FIELDS) == other.evaluate(FIELDS) == typed
    page.reload()
    assert page.evaluate(FIELDS) == typed


def test_homeworks_are_apart_and_a_mended_one_keeps_what_still_fits(open_page, build_page, write):
    page = open_page(write("week1.yaml", QUESTIONS))
    answer_the_first(page)
    for field, reply in zip(page.locator("#q5 input").all(), ("48", "480"), strict=True):
        field.fill(reply)
    page.keyboard.press("Enter")
    assert page.inner_text("#score") == "Score: 3 out of 7"

    for another in (("week1.yaml",), (write("week2.yaml", QUESTIONS), "--seed", 1)):
        page.goto(build_page(*another))
        assert not any(page.evaluate(FIELDS))

    write("week1.yaml", QUESTIONS.replace("Double", "Please double").replace("12 m", "13 m"))
    page.goto(build_page("--again", "page-1"))
    assert page.inner_text("#score") == "Score: 1 out of 7"
    assert [each for each in page.evaluate(FIELDS) if each] == ["1694"]


def test_format_2_opens_whole(open_page):
    page = open_page(STORED / "q.yaml")
    put_in_storage(page, "storage-2.json")
    assert page.evaluate(FIELDS) == ["12/", *REPLIES]
    assert page.inner_text("header").split("\n") == ["4 of 5 done", "Score: 3 out of 7"]


def test_format_1_is_brought_in_on_request_and_left_as_it_was(open_page):
    page = open_page(STORED / "q.yaml")
    [(key, record)] = put_in_storage(page, "storage-1.json").items()
    assert "you scored 4 out of 6" in page.inner_text("main")
    assert not any(page.evaluate(FIELDS))
    page.click("text=Bring them in")
    page.reload()
    assert page.evaluate(FIELDS) == ["1694", *REPLIES]
    # The last question's first part now waits to be marked with its second.
    assert page.inner_text("header").split("\n") == ["4 of 5 done", "Score: 3 out of 7"]
    assert "older page" not in page.inner_text("main")
    assert page.evaluate("(key) => localStorage[key]", key) == record


def test_format_1_is_not_marked_against_other_numbers(open_page, build_page, write):
    page = open_page(write("q.yaml", QUESTIONS.replace("2 * n", "3 * n")))
    put_in_storage(page, "storage-1.json")
    page.click("text=Bring them in")
    assert page.evaluate(FIELDS) == ["1694", *REPLIES]
    assert page.inner_text("#done") == "0 of 5 done"

    page.goto(build_page("q.yaml"))
    page.click("text=No, thanks")
    page.reload()
    assert "older page" not in page.inner_text("main")
    page.goto(build_page(write("q.yaml", QUESTIONS.replace(", five", ""))))
    assert "older page" not in page.inner_text("main")


def test_the_page_works_where_storage_is_damaged_newer_or_refused(open_page):
    page = open_page(STORED / "q.yaml")
    [(key, record)] = json.loads((STORED / "storage-2.json").read_bytes()).items()
    damaged = record.replace('["1694"]', "7").replace("[[0,2]]", "[[9]]")
    for text, score in ((damaged, 3), ("{", 1), ('{"format":3}', 1)):
        page.evaluate("([key, text]) => { localStorage[key] = text }", [key, text])
        page.reload()
        answer_the_first(page)
        assert page.inner_text("#score") == f"Score: {score} out of 7"
    assert page.evaluate("(key) => localStorage[key]", key) == '{"format":3}'

    address, page = page.url, page.context.new_page()
    page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw Error() }})")
    page.goto(address)
    answer_the_first(page)
    assert page.inner_text("#score") == "Score: 1 out of 7"
    assert "last only until you close it" in page.inner_text("main")
