"""Indents and the sizes of images, measured on the page."""

import shutil
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image

import quizgen

POINTS_A_CM = 72 / 2.54
PROGRAMS = {
    "text": "Read:\n\n    if x:\n        J()\n    K()",
    "options": ["```\nif x:\n    W()\nY()\n```", "`    X()`", "`Z()`"],
    "answer": "`Z()`",
    "shuffle": False,
}


@pytest.fixture
def picture():
    Image.new("RGB", (200, 100)).save("a.png")


def first_page():
    return pypdfium2.PdfDocument(Path("out/papers/exam.pdf").read_bytes())[0]


@pytest.mark.parametrize(
    ("size", "points"),
    [
        ("{width=3cm}", 3 * POINTS_A_CM),
        ('{ width="25 mm" }', 2.5 * POINTS_A_CM),
        (" {width=1.5in}", 108),
        ("{width=50pt}", 50),
        ("{width=400px}", 300),
        # An A4 page less its margins, the question's number and its marks.
        ("{width=50%}", (21 - 4 - 0.8 - 1.9) / 2 * POINTS_A_CM),
        ("{width=90cm}", (21 - 4 - 0.8 - 1.9) * POINTS_A_CM),
    ],
)
def test_an_image_has_its_width_in_the_pdf(run, write, picture, size, points):
    write("q.yaml", {"text": f"Look.\n\n![a plot](a.png){size}", "answer": "1"})
    run("build", "q.yaml", "--format", "pdf", "-o", "out")
    page = first_page()
    [image] = page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
    left, bottom, right, top = image.get_bounds()
    assert (right - left, top - bottom) == pytest.approx((points, points / 2), abs=0.5)
    assert "width" not in page.get_textpage().get_text_bounded()


@pytest.mark.parametrize(
    "size",
    [
        *("{width=3}", "{width=3em}", "{width=0cm}", "{width=-1cm}", "{width=120%}", "{width=3cm"),
        *("{height=3cm}", "{width=3cm height=2cm}", "{.wide}", "{width={{ 3 }}cm}"),
    ],
)
def test_any_other_attribute_is_a_fault(template, picture, size):
    with pytest.raises(quizgen.QuizError, match="image"):
        template({"text": f"![a plot](a.png){size}", "answer": "1"})


def test_code_is_indented_in_the_pdf(run, write):
    run("build", write("q.yaml", PROGRAMS), "--format", "pdf", "-o", "out")
    text = first_page().get_textpage()
    left = {
        letter: text.get_charbox(text.search(f"{letter}()").get_next()[0], loose=True)[0]
        for letter in "JKWYXZ"
    }
    for inner, outer in "JK", "WY", "XZ":  # Four characters, each 0.6 em wide at 8.8 pt.
        assert left[inner] - left[outer] == pytest.approx(4 * 0.602 * 8.8, abs=1)


def test_code_is_indented_in_the_terminal(run, write):
    shown = run("show", write("q.yaml", PROGRAMS))
    assert "if x:\n    J()\nK()" in shown
    assert "  A. if x:\n         W()\n     Y()\n  B.     X()\n  C. Z()" in shown


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
def test_indents_and_widths_hold_on_a_phone(run, write, picture, browser):
    text = f"![a plot](a.png){{width=2in}}\n\n{PROGRAMS['text']}"
    run("build", write("q.yaml", PROGRAMS | {"text": text}), "--format", "html", "-o", "out")
    with browser.new_page(viewport={"width": 360, "height": 700}) as page:
        page.set_content(Path("out/papers/exam.html").read_text("utf-8"))
        assert page.locator("img").bounding_box()["width"] == 192
        assert page.locator("code").all_inner_texts() == [
            "if x:\n    J()\nK()",
            "if x:\n    W()\nY()",
            "    X()",
            "Z()",
        ]
        assert page.evaluate("document.documentElement.scrollWidth") == 360
