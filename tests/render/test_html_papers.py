"""The HTML papers and keys, as Chromium prints them and as a phone shows them."""

import re
from pathlib import Path

import pypdfium2
import pytest
from bs4 import BeautifulSoup
from PIL import Image

TABLE = "Q\n\n" + "|Heading" * 14 + "|\n" + "|---" * 14 + "|\n" + "|123456" * 13 + "|lastcell|"
CODE = "Q\n\n```\n" + "y = g(a, b) + " * 20 + "lastword\n```"
FORMULA = r"$$\frac{" + " + ".join(["123"] * 25) + "}{2}$$"
ROSTER = "id,name,large print,extra time\n1,Student One,,\n2,Student Two,yes,25%\n"


@pytest.fixture
def opened(run, browser):
    page = browser.new_page(viewport={"width": 360, "height": 740})

    def opened(*arguments):
        run("build", *arguments, "--format", "html", "--seed", 1, "-o", "out", "--force")
        page.goto(Path("out/papers/exam.html").resolve().as_uri())
        return page

    yield opened
    page.close()


def height_of(word, pdf):
    """That of the first letter of its last use, in points."""
    text = list(pypdfium2.PdfDocument(pdf))[-1].get_textpage()
    _, bottom, _, top = text.get_charbox(text.get_text_range().rindex(word))
    return top - bottom


def test_wide_things_print_whole_and_shrink_nothing_else(opened, write, pdf_pages):
    def printed(*texts):
        bank = [{"id": f"q{n}", "text": text, "answer": 1} for n, text in enumerate(texts)]
        return opened(write("q.yaml", bank)).pdf(path="p.pdf", prefer_css_page_size=True)

    usual = height_of("End of", printed("Q"))
    assert height_of("End of", printed(TABLE, CODE, FORMULA)) == pytest.approx(usual, abs=0.1)
    assert {"lastcell", "lastword"} <= set(" ".join(pdf_pages("p.pdf")).split())


def test_each_paper_counts_its_own_pages_and_has_its_own_size(opened, write, pdf_pages):
    long = {"text": "\n\n".join(["Line."] * 50), "answer": 1}
    page = opened(write("q.yaml", long), "--roster", write("class.csv", ROSTER))
    page.pdf(path="p.pdf", prefer_css_page_size=True)
    footers = re.findall(r"· Student ?(One|Two) ?(\d)", " ".join(pdf_pages("p.pdf")))
    for name in ("One", "Two"):
        numbers = [int(number) for who, number in footers if who == name]
        assert numbers == list(range(1, max(3, len(numbers) + 1)))
    page.emulate_media(media="print")
    sizes = page.eval_on_selector_all("article", "a => a.map(e => getComputedStyle(e).fontSize)")
    assert [round(float(size[:-2]) * 0.75) for size in sizes] == [11, 18]
    assert "25% extra time" in page.inner_text("article >> nth=1")


def test_a_phone_shades_the_edge_of_a_table_that_has_more(opened, write):
    narrow = "Q\n\n|a|b|\n|-|-|\n|1|2|"
    bank = [{"id": f"q{n}", "text": text, "answer": 1} for n, text in enumerate((TABLE, narrow))]
    page = opened(write("q.yaml", bank))
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    shades = []
    for n in range(2):
        page.locator(".scrolls").nth(n).screenshot(path="s.png")
        picture = Image.open("s.png").convert("L")
        shades.append(picture.getpixel((picture.width - 3, 4)))
    assert shades[0] < 200 < 250 < shades[1]


def soup(run, name, *arguments):
    run("build", *arguments, "--format", "html", "--seed", 1, "-o", "out", "--force")
    return BeautifulSoup(Path(f"out/{name}.html").read_bytes(), "html.parser")


def test_the_key_lists_its_versions_and_students(run, write):
    key = soup(run, "keys/key", "sample", "--roster", write("class.csv", ROSTER))
    entries = key.select("nav li")
    assert [entry.text for entry in entries] == [
        "Version 1 1 Student One",
        "Version 2 2 Student Two",
    ]
    assert "Student Two" in key.select_one(entries[1].a["href"]).text


@pytest.mark.parametrize("name", ["papers/exam", "keys/key"])
def test_a_board_paper_and_its_key_have_the_same_labels(run, write, name):
    pick = {"text": "Which?", "options": ["One", "Two"], "answer": "Two", "shuffle": False}
    write("bank.yaml", [{"id": id, **pick} for id in "pqrs"])
    asked = [{"answer_any": 1, "questions": ["p", "q"]}, {"either": ["r", "s"]}]
    exam = {"title": "T", "bank": "bank.yaml", "numbering": "board", "language": "he"}
    page = soup(
        run, name, write("e.yaml", exam | {"sections": [{"title": "S", "questions": asked}]})
    )
    assert [each.text for each in page.select(".number")] == ["Q1.", "(i)", "(ii)", "Q2.", "Q3."]
    text = " ".join(page.body.text.split())
    assert re.search(r"Set:? A.*S 2 marks Q1\. \[1 mark\] Answer any 1 of the 2.* OR ", text)
    assert re.search(r"\(b\) Two|b\. Two", text)
    assert (page.html["lang"], page.html["dir"]) == ("he", "rtl")


def test_a_minus_sign_stays_left_of_its_number_in_hebrew(opened, write):
    page = opened(write("q.yaml", {"text": "מה הסכום של -5 ושל **-7**?", "answer": -12}))
    lefts = page.evaluate("""() => {
      const walker = document.createTreeWalker(document.querySelector("section p"), 4), found = [];
      while (walker.nextNode()) for (const match of walker.currentNode.data.matchAll(/[-−57]/g)) {
        const range = new Range();
        range.setStart(walker.currentNode, match.index);
        range.setEnd(walker.currentNode, match.index + 1);
        found.push(range.getBoundingClientRect().left);
      }
      return found;
    }""")
    sign_of_5, five, sign_of_7, seven = lefts
    assert sign_of_7 < seven < sign_of_5 < five


def test_columns_run_on_through_sections_and_around_a_wide_question(run, write):
    texts = ["One?", "Two?", CODE, "Four?", "Five?"]
    write("bank.yaml", [{"id": f"q{n}", "text": t, "answer": 1} for n, t in enumerate(texts, 1)])
    sections = [{"title": "A", "questions": ["q1", "q2", "q3", "q4"]}, {"questions": ["q5"]}]
    exam = {"title": "T", "bank": "bank.yaml", "layout": "compact", "sections": sections}
    run("build", write("e.yaml", exam), "--format", "html", "-o", "out")
    page = BeautifulSoup(Path("out/papers/exam.html").read_text("utf-8"), "html.parser")
    runs = [[n.text for n in each.select(".number")] for each in page.select(".in-columns")]
    assert runs == [["1.", "2."], ["4.", "5."]]
