import re
from html import unescape
from itertools import combinations
from pathlib import Path
from zipfile import ZipFile

import pypdfium2
import pytest
from PIL import Image

HOSTILE = '#panic("x") <script>a</script> "]}) \\ @ref //c $x$ *b*'
FORMULAS = [
    r"\sqrt[3]{x} + \sum_{i=1}^n x_i^2 - \left( \frac12 \right)",
    r"\hat{y} \bar x \vec v \overline{AB} \mathrm{TP} \mathbf{x} \mathbb{R} \log_2 n \quad b",
    r"\begin{pmatrix}1&2\\3&4\end{pmatrix} \binom{n}{k} 95\% \; 1{,}200",
    r"\begin{cases} 1 & x<0 \\ 2 & \text{else}\end{cases} \underbrace{a+b}_{c} f'(x)",
    r"|x| \lim_{x\to0} \int_0^1 \cancel{x} \boxed{x} \phantom{a} 30^\circ {}^{14}C",
    r"\begin{aligned}a&=b\\c&=d\end{aligned} \left. \dfrac{1}{2} \right| \frac{}{} a/b; \#",
]


def test_users_text_stays_text(run, write, pdf_pages):
    question = {"variables": {"t": [HOSTILE]}, "text": "{{ t[0] }}", "accept": "{{ t[0] }}"}
    write("q.yaml", question)
    write(
        "exam.yaml",
        {"title": HOSTILE, "bank": "q.yaml", "questions": ["q"], "words": {"Version": "</style>"}},
    )
    run("build", "exam.yaml", "-o", "out")
    for name in ("papers/exam", "keys/key"):
        html = Path(f"out/{name}.html").read_text(encoding="utf-8")
        assert "<script>" not in html
        assert html.count("</style>") == 1
        assert unescape(html).count(HOSTILE) >= 3
        assert HOSTILE in pdf_pages(f"out/{name}.pdf")[0]


@pytest.mark.parametrize("tex", FORMULAS)
def test_formulas_are_typeset_and_not_printed_as_source(run, write, pdf_pages, tex):
    run("build", write("q.yaml", {"text": f"${tex}$\n\n$${tex}$$", "answer": "1"}), "-o", "out")
    assert "\\" not in pdf_pages("out/papers/exam.pdf")[0]
    assert "<math" in Path("out/papers/exam.html").read_text(encoding="utf-8")


def test_a_question_stays_on_one_page_unless_it_is_longer(run, write, pdf_pages):
    def question(name, paragraphs):
        text = "\n\n".join([f"start-{name}", *(f"Line {n}." for n in range(paragraphs))])
        return {"id": name, "text": text, "options": ["x", f"end-{name}"], "answer": "x"}

    bank = [question("a", 20), question("b", 20), question("c", 30), question("d", 90)]
    run("build", write("bank.yaml", bank), "-o", "out")
    pages = pdf_pages("out/papers/exam.pdf")
    place = {mark: n for n, page in enumerate(pages) for mark in re.findall(r"\w+-[a-d]", page)}
    assert [place[f"end-{name}"] - place[f"start-{name}"] for name in "abc"] == [0, 0, 0]
    assert place["end-d"] > place["start-d"]
    assert "Line 89." in " ".join(pages)


def test_the_key_gives_the_answers_first_and_then_the_working(run, write, pdf_pages):
    variables = {"m": "matrix(tp=40, fp=20, fn=10, tn=130)"}
    question = {"variables": variables, "text": "Q\n\n{{ m }}", "answer": "m.sensitivity"}
    run("build", write("q.yaml", question), "-o", "out")
    [page] = pdf_pages("out/keys/key.pdf")
    assert re.search(r"1 0\.800 Worked solutions.*TP \+ FN.*40 \+ 10.*= 0\.800", page)
    html = Path("out/keys/key.html").read_text(encoding="utf-8")
    assert sorted(re.findall(r'class="used"><b>([^<]*)', html)) == ["FN 10", "TP 40"]
    assert not re.search(r"https?:|<link|<script", html)


def letter_boxes(path):
    """Each printed character of the first page, with its left, bottom, right and top."""
    text = pypdfium2.PdfDocument(Path(path).read_bytes())[0].get_textpage()
    found = ((text.get_text_range(n, 1), text.get_charbox(n)) for n in range(text.count_chars()))
    return [(char, box) for char, box in found if char.isalnum()]


def overlap(one, other):
    across = min(one[2], other[2]) - max(one[0], other[0])
    return across > 1.5 and min(one[3], other[3]) - max(one[1], other[1]) > 1.5


CLASSES = ", ".join(f"'Longclassname{n}'" for n in range(9))
WIDE = {
    "word": {"text": "ACGT" * 50},
    "table": {
        "text": "Q\n\n" + "|Heading" * 14 + "|\n" + "|---" * 14 + "|\n" + "|123456" * 14 + "|"
    },
    "fraction": {"text": r"$$\frac{" + " + ".join(["123"] * 25) + "}{2}$$"},
    "options": {"options": [f"WMWMWMWMWMWMWM{c}" for c in "ABCD"], "answer": "WMWMWMWMWMWMWMA"},
    "classes": {"text": f"Q\n\n{{{{ multiclass(labels=[{CLASSES}]) }}}}"},
}


@pytest.mark.parametrize("kind", WIDE)
def test_wide_content_stays_inside_the_margin_and_is_not_overprinted(run, write, kind):
    run("build", write("q.yaml", {"text": "Q", "answer": "1", **WIDE[kind]}), "-o", "out")
    boxes = [box for _, box in letter_boxes("out/papers/exam.pdf")]
    assert max(box[2] for box in boxes) < 595 - 56  # A4 less 2 cm, in points
    assert not any(overlap(one, other) for one, other in combinations(boxes, 2))


def test_pictures_as_options_do_not_cover_each_other(run, write):
    Image.new("RGB", (1400, 700)).save("p.png")
    options = [f"![picture {n}](p.png)" for n in range(4)]
    run(
        "build",
        write("q.yaml", {"text": "Q", "options": options, "answer": options[0]}),
        "-o",
        "out",
    )
    page = pypdfium2.PdfDocument(Path("out/papers/exam.pdf").read_bytes())[0]
    row = max(
        (
            page.render().to_pil().convert("L").crop((0, y, 595, y + 1)).tobytes()
            for y in (220, 260)
        ),
        key=lambda row: row.count(0),
    )
    assert len(re.findall(rb"\x00{100,}", row)) == 2
    assert not any(shade < 255 for shade in row[-56:])


def test_the_columns_and_lines_of_a_formula_stay_apart(run, write):
    text = r"$$\begin{array}{rr}7&8\end{array}$$" + "\n\n" + r"$$5 \\ 6$$"
    run("build", write("q.yaml", {"text": text, "answer": "1"}), "-o", "out")
    box = dict(letter_boxes("out/papers/exam.pdf"))
    assert box["8"][0] - box["7"][2] > 5
    assert box["6"][3] < box["5"][1]


def test_paragraphs_that_hold_formulas_do_not_run_together(run, write):
    text = "$$a = 1$$\nFirst.\n\nSecond.\n$$b = 2$$"
    run("build", write("q.yaml", {"text": text, "answer": "1", "solution": text}), "-o", "out")
    for name, times in ("papers/exam", 1), ("keys/key", 2):
        lines = pypdfium2.PdfDocument(f"out/{name}.pdf")[0].get_textpage().get_text_range()
        assert len(re.findall(r"First\.\s*\nSecond\.", lines)) == times


def test_every_key_explains_by_the_options_where_there_is_no_solution(run, write, pdf_pages):
    def choice(said):
        eel, orca = {"text": "eel", "say": said}, {"text": "orca", "right": True, "say": "Lungs."}
        return {"text": "Which?", "options": [eel, "cod", orca], "shuffle": False}

    bank = [
        {"id": "bare", **choice("Gills.")},
        {"id": "solved", "solution": "Think.", **choice("Unseen.")},
        {"id": "parts", "text": "Q", "solution": "Think.", "parts": [choice("Unseen.")] * 2},
        {"id": "number", "text": "Q", "answer": "40", "distractors": 3},
    ]
    run("build", write("bank.yaml", bank), "-o", "out")
    run("build", "bank.yaml", "--format", "docx", "-o", "word")
    word = ZipFile("word/keys/key.docx").read("word/document.xml").decode()
    html = Path("out/keys/key.html").read_text(encoding="utf-8")
    for key in " ".join(pdf_pages("out/keys/key.pdf")), html, word:
        text = re.sub(r"<[^>]*>|\s", "", key)
        assert "A.eelWrong:Gills.C.orcaRight:Lungs." in text
        assert text.count("Wrong:") == text.count("Right:") == 1
    assert "Gills" not in " ".join(pdf_pages("out/papers/exam.pdf"))


@pytest.mark.parametrize("encoding", ["ISO-8859-1", "UTF-16"])
def test_an_svg_in_another_encoding_prints(run, write, pdf_pages, encoding):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="30">'
    svg += '<text y="20" font-family="Libertinus Serif">café</text></svg>'
    Path("a.svg").write_text(f'<?xml version="1.0" encoding="{encoding}"?>{svg}', encoding)
    run("build", write("q.yaml", {"text": "![x](a.svg)", "answer": 1}), "-o", "out")
    assert "café" in pdf_pages("out/papers/exam.pdf")[0]
