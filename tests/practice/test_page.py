import pytest
from axe_playwright_python.sync_playwright import Axe

DOUBLE = {"variables": {"n": "randint(100, 999)"}, "text": "Double {{ n }}.", "answer": "2 * n"}


def check(page, reply):
    page.locator("input:visible:enabled").first.fill(reply)
    page.keyboard.press("Enter")


def number_shown(page):
    return int(page.inner_text(".variant p").split()[1].rstrip("."))


def test_the_keyboard_alone_gives_a_hint_a_slip_and_the_working(open_page, write, sensitivity):
    page = open_page(write("q.yaml", {**sensitivity, "hint": "Look at the positives."}))
    assert "0.800" not in page.inner_text("main")
    for key in ["Tab"] * 5 + ["Enter"] + ["Shift+Tab"] * 3:
        page.keyboard.press(key)
    assert "Look at the positives." in page.inner_text("main")
    page.keyboard.type("half\n")
    assert "cannot be read" in page.get_by_role("alert").inner_text()
    assert page.inner_text("#score") == "Score: 0 out of 0"
    page.keyboard.press("ControlOrMeta+A")
    page.keyboard.type("0.667\n")
    told = page.inner_text(":focus")
    assert "Wrong." in told
    assert "0.667 is 40/60, the precision" in told
    assert sorted(page.locator(".used:visible").all_inner_texts()) == ["10", "40"]


def test_new_numbers_and_the_score_survive_a_reload(open_page, write):
    page = open_page(write("q.yaml", DOUBLE))
    first = number_shown(page)
    check(page, "1")
    page.click("text=Try new numbers")
    second = number_shown(page)
    assert first != second
    check(page, str(2 * second))
    page.reload()
    assert page.inner_text("#score") == "Score: 1 out of 2"
    assert (number_shown(page), page.inner_text(".verdict")) == (second, "Right. 1/1")
    page.on("dialog", lambda dialog: dialog.accept())
    page.click("text=Start again")
    assert page.inner_text("#score") == "Score: 0 out of 0"


def test_a_score_stored_in_format_1_is_read(open_page, write):
    page = open_page(write("q.yaml", {"text": "One?", "answer": "1"}))
    kept = '{"format":1,"earned":2.5,"possible":4,"questions":{"q1":{"round":3,"parts":[["7"]]}}}'
    page.evaluate("(kept) => localStorage.setItem(STORE, kept)", kept)
    page.reload()
    assert page.inner_text("#score") == "Score: 2.5 out of 4"
    assert page.input_value("input") == "7"


def test_the_page_works_where_storage_is_refused(open_page, write):
    page = open_page(write("q.yaml", DOUBLE))
    page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw Error() }})")
    page.reload()
    check(page, str(2 * number_shown(page)))
    assert page.inner_text("#score") == "Score: 1 out of 1"


def test_a_part_is_revealed_before_the_next_which_may_use_its_rounded_key(open_page, write):
    parts = [
        {"name": "a", "text": "Ten thirds?", "answer": "10/3"},
        {"text": "Times 300?", "answer": "a * 300"},
    ]
    page = open_page(write("q.yaml", {"text": "Q", "parts": parts}))
    assert "Times 300?" not in page.inner_text("main")
    check(page, "7")
    assert "3.333" in page.inner_text("main")
    check(page, "999.9")
    assert page.inner_text("#score") == "Score: 1 out of 2"


def test_tables_matching_and_written_answers_earn_their_share(open_page, write):
    table = "matrix(tp=40, fp=20, fn=10, tn=130, rows='actual')"
    questions = [
        {"id": "a", "text": "Q", "variables": {"m": table}, "fill": "m", "marks": 4},
        {"id": "b", "text": "Q", "match": {"One": "1", "Two": "2"}},
        {"id": "c", "text": "Q", "rubric": ["First.", "Second."], "marks": 3},
    ]
    page = open_page(write("q.yaml", questions))
    for cell, reply in zip(page.locator("#q1 input").all(), (40, 20, 10, 130), strict=True):
        cell.fill(str(reply))
    page.click("#q1 .check")
    for row, right in (("One", ". 1"), ("Two", ". 2")):
        value = page.get_by_label(row).locator("option", has_text=right).get_attribute("value")
        page.get_by_label(row).select_option(value)
    page.click("#q2 .check")
    assert "First." not in page.inner_text("main")
    page.click("#q3 .check")
    page.get_by_label("First.").check()
    page.click("#q3 .check")
    verdicts = page.locator(".verdict").all_inner_texts()
    assert verdicts == ["Partly right. 2/4", "Right. 1/1", "Partly right. 1.5/3"]


def test_an_authors_text_stays_text_and_a_picture_is_stored_once(open_page, write):
    write("dot.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')
    markup = "</script></template>'\"><b>x"
    slips = [{"value": "1", "say": markup}]
    text = f"{{{{ n }}}} {markup} ![A dot](dot.svg)"
    page = open_page(write("q.yaml", {**DOUBLE, "text": text, "slips": slips}))
    check(page, "1")
    assert page.inner_text("main").count(markup) == 2
    page.wait_for_function("() => document.querySelector('img').naturalWidth === 9")
    assert page.evaluate("Object.keys(PICTURES).length") == 1


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_no_fault_and_nothing_is_wider_than_a_phone(open_page, examples, scheme):
    page = open_page(examples / "exam.yaml", color_scheme=scheme)
    page.locator("#q6 input").fill("eh")
    page.click("#q6 .check")
    page.click("#q10 .check")
    for number, reply in ((1, "False positive"), (5, "FP")):
        page.locator(f"#q{number}").get_by_label(reply).check()
        page.click(f"#q{number} .check")
    for number in (3, 7, 8, 8):
        page.click(f"#q{number} .reveal:visible")
    page.evaluate("scrollTo(0, 0)")
    assert Axe().run(page).response["violations"] == []
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    is_dark = (
        page.evaluate("getComputedStyle(document.body).backgroundColor") != "rgb(255, 255, 255)"
    )
    assert is_dark == (scheme == "dark")
