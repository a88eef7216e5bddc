"""The homework page, used as a student uses it."""

from pathlib import Path
from statistics import NormalDist

import pytest
from axe_playwright_python.sync_playwright import Axe

from quizgen.lessons import built_in_lessons
from quizgen.practice.page_questions import page_of_questions

RELEASED_LAYOUTS = Path(__file__).parents[1] / "stored/page/layouts-1"
DOUBLE = {"variables": {"n": "randint(100, 999)"}, "text": "Double {{ n }}.", "answer": "2 * n"}
ESSAY = {"text": "Why?", "rubric": ["First.", "Second."], "marks": 3}
CARRIED = "Right method for your earlier numbers. 1/1"


def check(page, *replies):
    """Type from the first open field on, with Enter after each reply."""
    page.locator("input:visible:enabled").first.focus()
    for reply in replies:
        page.locator(":focus").fill(str(reply))
        page.keyboard.press("Enter")


def press(page, button):
    page.locator(f"{button}:visible").press("Enter")


def number_shown(page):
    return int(page.get_by_text("Double").inner_text().split()[1].rstrip("."))


def verdicts(page):
    return page.locator(".verdict:visible").all_inner_texts()


def test_the_keyboard_alone_gives_a_hint_a_slip_and_the_working(open_page, write, sensitivity):
    page = open_page(write("q.yaml", {**sensitivity, "hint": "Look at the positives."}))
    assert "0.800" not in page.inner_text("main")
    for key in ["Tab"] * 3 + ["Enter", "Shift+Tab"]:
        page.keyboard.press(key)
    assert "Look at the positives." in page.inner_text("main")
    page.keyboard.type("half\n")
    assert "cannot be read" in page.get_by_role("alert").inner_text()
    assert page.inner_text("#done") == "0 of 1 done"
    page.keyboard.press("ControlOrMeta+A")
    page.keyboard.type("0.667\n")
    told = page.inner_text(":focus")
    assert "Wrong." in told
    assert "0.667 is 40/60, the precision" in told
    assert sorted(cell[-2:] for cell in page.locator(".used:visible").all_inner_texts()) == [
        "10",
        "40",
    ]


def test_a_comment_stands_with_the_reply_that_it_is_about(open_page, write):
    options = ["two", {"text": "five", "say": "That is odd."}, {"text": "π", "say": "Not whole."}]
    question = {"text": "Even?", "options": options, "shuffle": False}
    questions = [
        {**question, "id": "a", "answer": "two"},
        {**question, "id": "b", "answer": ["two"]},
    ]
    page = open_page(write("q.yaml", questions))
    for id, text in (("#q1", "five"), ("#q2", "five"), ("#q2", "π")):
        page.locator(id).get_by_label(text).check()
    for id in ("#q1", "#q2"):
        press(page, f"{id} .check")
    one, several = (" ".join(t.split()) for t in page.locator(".correction").all_inner_texts())
    assert one == "Your answer: B. five That is odd. Right answer: A. two"
    assert "B. That is odd. C. Not whole. Right answer: A. two" in several


def test_parts_are_marked_together_and_an_error_carries(open_page, write):
    parts = [
        {"name": "area", "text": "Area?", "answer": "12 * 4", "solution": "It then costs 480."},
        {"text": "Cost?", "answer": "area * 10"},
    ]
    page = open_page(write("q.yaml", {"text": "Q", "parts": parts}))
    check(page, 32, "")
    assert "Give an answer" in page.inner_text("main")
    assert "48" not in page.inner_text("main")
    page.keyboard.type("320\n")
    assert verdicts(page) == ["Wrong. 0/1", CARRIED]
    assert page.locator(".key").all_inner_texts()[1] == "Without the earlier error: 480"
    assert page.inner_text("#score") == "Score: 1 out of 2"


def test_a_key_alone_is_shown_first_where_the_page_cannot_carry_an_error(open_page, write):
    slips = [{"value": "3/4", "say": "The chance is 0.9088."}]
    parts = [
        {"name": "z", "text": "z?", "answer": "4/3", "slips": slips, "solution": "So 0.9088."},
        {"name": "p", "text": "Chance?", "answer": "normal_cdf(z)", "decimals": 5},
        {"text": "Last?", "answer": "1000 * z + p", "decimals": 2},
    ]
    page = open_page(write("q.yaml", {"text": "Q", "parts": parts}))
    assert "Chance?" not in page.inner_text("main")
    check(page, 0.75)
    key = float(page.inner_text(".key b"))
    assert key == pytest.approx(4 / 3, abs=0.001)
    assert "0.9088" not in page.inner_text("main")
    page.reload()
    check(page, 0.5, f"{1000 * key + 0.5:.2f}")  # from the key shown, and from their own error
    assert verdicts(page) == ["Wrong. 0/1", "Wrong. 0/1", CARRIED]
    assert "The chance is 0.9088." in page.inner_text("main")
    press(page, ".another")
    check(page, 0.75)
    check(page, f"{NormalDist().cdf(key):.5f}", 1334.24)
    assert verdicts(page) == ["Wrong. 0/1", "Right. 1/1", "Right. 1/1"]


def test_only_the_first_try_scores_however_many_follow(open_page, write):
    page = open_page(write("q.yaml", DOUBLE))
    seen = [number_shown(page)]
    assert not page.is_visible(".another")
    check(page, 1)
    again = """() => Array.from({ length: 10 }, () => {
      const find = (selector) => document.querySelector(selector);
      const label = find(".another").innerText;
      find(".another").click();
      const n = Number(/Double (\\d+)/.exec(find(".variant").innerText)[1]);
      find("input").value = 2 * n;
      find(".check").click();
      return [n, label, find(".verdict").innerText];
    })"""
    numbers, labels, said = zip(*page.evaluate(again), strict=True)
    assert len({*seen, *numbers[:9]}) == 10
    assert labels == ("Try new numbers",) * 9 + ("Try again",)
    assert set(said) == {"Right. 1/1"}
    assert page.inner_text("#score") == "Score: 0 out of 1"
    assert "You have since put 1 question right." in page.inner_text("#summary")
    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "#restart")
    check(page, 2 * number_shown(page))
    assert page.inner_text("#score") == "Score: 1 out of 1"
    assert "You started again 1 time." in page.inner_text("#summary")


def test_the_summary_has_what_is_left_and_then_the_slips_and_lessons(open_page, write, sensitivity):
    own_slip = [{"name": "teachers-note", "value": "3", "say": "No."}]
    questions = [
        {**sensitivity, "id": "a", "topic": "metrics"},
        {"id": "b", "topic": "sums", "text": "Q", "answer": "2", "slips": own_slip, "marks": 4},
    ]
    questions[1]["lesson"] = "f1"
    page = open_page(write("q.yaml", questions))
    assert page.title() == page.inner_text("h1") == "Metrics and sums"
    check(page, 0.667)
    assert page.inner_text("header").split("\n") == ["1 of 2 done", "Score: 0 out of 5"]
    assert "1 question left, worth 4 marks." in page.inner_text("#summary")
    check(page, 3)
    summary, lessons = page.inner_text("#summary"), built_in_lessons()
    for text in (
        "All done",
        "Rows and columns swapped",
        lessons["rows-and-columns"].title,
        lessons["f1"].title,
    ):
        assert text in summary
    assert "transposed" not in summary
    assert "teachers-note" not in summary


def test_tables_and_matching_earn_their_share(open_page, write):
    table = "matrix(tp=40, fp=20, fn=10, tn=130, rows='actual')"
    questions = [
        {"id": "a", "text": "Q", "variables": {"m": table}, "fill": "m", "marks": 4},
        {"id": "b", "text": "Q", "match": {"One": "1", "Two": "2"}},
    ]
    page = open_page(write("q.yaml", questions))
    check(page, 40, 20, 10, 130)
    for row, right in (("One", ". 1"), ("Two", ". 2")):
        value = page.get_by_label(row).locator("option", has_text=right).get_attribute("value")
        page.get_by_label(row).select_option(value)
    press(page, "#q2 .check")
    assert verdicts(page) == ["Partly right. 2/4", "Right. 1/1"]


def test_the_student_marks_a_written_answer_and_a_double_tap_ticks_nothing(open_page, write):
    page = open_page(write("q.yaml", [{**ESSAY, "id": "a"}, {**ESSAY, "id": "b"}]))
    assert "First." not in page.inner_text("main")
    page.set_viewport_size({"width": 800, "height": 900})  # A point then takes the button's place.
    for id, button in (("#q1", ".check"), ("#q2", ".reveal")):
        page.fill(f"{id} textarea", "Because.")
        page.dblclick(f"{id} {button}", position={"x": 20, "y": 40})
        assert page.locator(f"{id} input:visible:enabled:not(:checked)").count() == 2
    assert not verdicts(page)
    page.locator("#q2").get_by_label("Second.").press("Space")
    press(page, "#q2 .check")
    assert verdicts(page) == ["Your own mark: 1.5/3"]


def test_an_empty_box_earns_marks_only_if_the_answer_is_on_paper(open_page, write):
    page = open_page(write("q.yaml", [{**ESSAY, "id": "a"}, {**ESSAY, "id": "b"}]))
    page.fill("#q2 textarea", " ")
    press(page, "#q1 .reveal")
    press(page, "#q2 .check")
    assert "Did you write your answer on paper?" in page.inner_text(":focus")
    page.reload()
    assert "First." not in page.inner_text("main")
    press(page, "#q1 [value=no]")
    assert "First." in page.inner_text("#q1")
    assert page.locator("#q1 input:enabled").count() == 0
    press(page, "#q2 [value=yes]")
    page.reload()
    page.locator("#q2").get_by_label("Second.").press("Space")
    press(page, "#q2 .check")
    assert verdicts(page) == ["Not answered. 0/3", "Your own mark: 1.5/3"]


def test_a_share_is_not_left_beside_a_percent_sign(open_page, write):
    parts = [{"text": "Q", "answer": "0.89", "percent": True, "decimals": 1}] * 5
    page = open_page(write("q.yaml", {"text": "Q", "parts": parts}))
    check(page, "0.89", "178/200", "89%", "89", "0.5")
    assert verdicts(page) == ["Right. 1/1"] * 4 + ["Wrong. 0/1"]
    assert [sign.is_visible() for sign in page.locator(".unit").all()] == [False] * 3 + [True] * 2
    assert page.locator(".as-percentage:visible").all_inner_texts() == [
        "As a percentage, 0.89 is 89.0%.",
        "As a percentage, 178/200 is 89.0%.",
    ]


def test_an_exams_instructions_are_labelled_as_the_papers(open_page, write):
    write("q.yaml", {**DOUBLE, "id": "double"})
    section = {"title": "A", "instructions": "Use ink.", "questions": ["double"]}
    exam = {"title": "T", "bank": "q.yaml", "instructions": "Show working.", "sections": [section]}
    said = " ".join(open_page(write("exam.yaml", exam)).inner_text("main").split())
    assert "The printed paper says: Show working." in said
    assert "The printed paper says: Use ink." in said


def test_a_lost_mark_leads_to_the_lesson_of_its_own_part(open_page, write):
    parts = [
        {"text": "Q", "answer": "m.precision", "lesson": "precision"},
        {"text": "Q", "answer": "m.recall", "lesson": "recall"},
        {"text": "Q", "answer": "m.npv", "lesson": "npv"},
        {"text": "Q", "answer": "m.f1"},
    ]
    variables = {"m": "matrix(tp=40, fp=20, fn=10, tn=130)"}
    question = {"variables": variables, "text": "{{ m }}", "lesson": "f1", "parts": parts}
    page = open_page(write("q.yaml", question))
    check(page, "40/200", 0.123, 0.93, "80/110")
    lines = [" ".join(line.split()) for line in page.locator(".to-review li").all_inner_texts()]
    assert lines == [
        "Divided by all the cases Question 1 Lesson: Precision",
        "Rounding Question 1 Lesson: Accuracy",
        "Recall Question 1",
    ]
    assert page.locator(".to-review a").count() == 3


def test_an_authors_text_stays_text_and_a_picture_is_stored_once(open_page, write):
    write("dot.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')
    markup = "</script></template>'\"><b>x"
    slips = [{"value": "1", "say": markup}]
    text = f"{{{{ n }}}} {markup} ![A dot](dot.svg)"
    page = open_page(write("q.yaml", {**DOUBLE, "topic": markup, "text": text, "slips": slips}))
    check(page, 1)
    assert page.inner_text("main").count(markup) == 3
    page.wait_for_function("() => document.querySelector('img').naturalWidth === 9")
    assert page.evaluate("Object.keys(PICTURES).length") == 1
    press(page, ".another")
    page.fill("input", markup)
    press(page, ".reveal")
    assert f"Your answer: {markup}" in page.inner_text(".told")


def test_a_phone_can_read_and_type_everything(open_page, write):
    long = "the share of the cases that are really positive which the model goes on to find"
    formula = "$" + " + ".join(f"a_{n}" for n in range(25)) + "$"
    questions = [
        {"id": "a", "text": f"Given {formula}.", "match": {"One": long, "Two": formula}},
        {"id": "b", "text": "Given $x$.", "answer": "0.5", "proportion": True},
    ]
    page = open_page(write("q.yaml", questions))
    for row, value in (("One", "0"), ("Two", "1")):
        page.get_by_label(row).select_option(value)
    chosen = page.locator(".chosen", has_text=long)
    assert chosen.evaluate("(node) => node.scrollWidth <= node.clientWidth")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert page.locator(".equation[tabindex='0']").count() == 2
    assert page.locator("#q2 :is(.equation, [inputmode])").count() == 0


def test_axe_finds_no_fault_and_nothing_is_wider_than_a_phone(open_page, examples):
    page = open_page(examples / "exam.yaml")
    page.locator("#q6 input").fill("eh")
    for number, reply in ((1, "False positive"), (5, "FP")):
        page.locator(f"#q{number}").get_by_label(reply).check()
    for button in ("#q6 .check", "#q10 .check", "#q1 .check", "#q5 .check"):
        press(page, button)
    for number in (3, 8):
        press(page, f"#q{number} .reveal")
    page.evaluate("scrollTo(0, 0)")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert Axe().run(page).response["violations"] == []
    light = page.evaluate("getComputedStyle(document.body).backgroundColor")
    page.emulate_media(color_scheme="dark")
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") != light
    colours = "axe.run({ runOnly: ['color-contrast', 'link-in-text-block'] })"
    assert page.evaluate(f"{colours}.then((found) => found.violations)") == []


@pytest.mark.parametrize("copied", ["practice.html", "practice_item.html", "practice.js", "*"])
def test_a_teachers_copy_of_a_released_layout_still_works(open_page, write, copied):
    for file in RELEASED_LAYOUTS.glob(copied):
        write(f"own/{file.name}", file.read_text(encoding="utf-8"))
    page = open_page(write("q.yaml", DOUBLE), "--layouts", "own")
    check(page, 2 * number_shown(page))
    page.reload()
    assert (verdicts(page), page.inner_text("#score")) == (["Right. 1/1"], "Score: 1 out of 1")


def test_a_question_works_on_a_page_without_the_homeworks_frame(phone, write, template):
    layout = """
        {% extends "practice_base.html" %}
        {% from "practice_question.html" import variants with context %}
        {% block main %}<div class="question">{{ variants(items, "step1") }}</div>{% endblock %}
    """
    own, items = write("own/step.html", layout).parent, [template(DOUBLE).draw(1)]
    html = page_of_questions("step.html", own, title="A step", name="step", items=items)
    page, troubles = phone
    page.goto(write("step.html", "".join(html)).as_uri())
    check(page, 2 * number_shown(page))
    page.reload()
    assert (verdicts(page), troubles) == (["Right. 1/1"], [])
