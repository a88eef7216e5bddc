import re
from html import unescape
from pathlib import Path

import pytest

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
    assert sorted(re.findall(r'class="used"><b>(\d+)', html)) == ["10", "40"]
    assert not re.search(r"https?:|<link|<script", html)
