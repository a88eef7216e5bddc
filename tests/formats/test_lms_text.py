"""What a student sees of a question's text in an LMS."""

import html
import re
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pytest

from quizgen.formats.lms.html import LmsWriter
from quizgen.formats.lms.mathjax import for_mathjax
from quizgen.items.document import Figure
from quizgen.items.pictures import Picture
from tests.formats.moodle_reader import GAP

SVG = '<svg xmlns="http://www.w3.org/2000/svg"/>'


def filtered(text):
    """The part of the HTML that Moodle's emoticon filter works on."""
    return re.sub(r'<span class="nolink">.*?</span>', " ", text)


@pytest.mark.parametrize("sign", ["O(n)", "f(y)", "g(h)", "main( )", "(a:)", "(8-)", "(x>-)"])
def test_no_text_is_left_for_the_emoticon_filter(export, moodle, write, sign):
    write("dot.svg", SVG)
    options = [{"text": sign, "say": sign, "right": "true"}, {"text": f"`{sign}` 2", "say": sign}]
    forms = [
        {"options": options},
        {"match": {sign: "one", "two": sign}},
        {"answer": "1", "slips": [{"value": "2", "say": sign}]},
        {"rubric": [sign]},
    ]
    text = f"Is {sign} `{sign}`? ![{sign}](dot.svg)\n\n```\n{sign}\n```"
    emoticon = {"O(n)": "(n)", "f(y)": "(y)", "g(h)": "(h)", "main( )": "( )", "(a:)": ":)"}
    emoticon |= {"(8-)": "8-)", "(x>-)": ";-)"}
    for form in (*forms, {"parts": forms[:3]}):
        question = moodle({"text": text, "solution": sign, "hint": sign, **form})
        fields = [node.text or "" for node in ElementTree.parse("out.xml").iter("text")]
        if question.type == "cloze":
            fields = [GAP.sub("", question.text), question.solution]
            fields += [r.text + r.feedback for each in question.inputs for r in each.rows]
        assert [field for field in map(filtered, fields) if emoticon[sign] in field] == []
        assert html.unescape(re.sub("<[^>]*>", "", question.text)).count(sign) >= 3


def test_a_typed_word_gains_no_markup(moodle):
    for form in ({"accept": "O(n)"}, {"parts": [{"accept": "O(n)"}, {"answer": "1"}]}):
        assert moodle({"text": "How fast?", **form}).inputs[0].credit("O(n)") == 1


def test_no_tag_stands_between_braces_for_the_mathjax_filter_to_print(moodle):
    text = "The set {**a**, O(n)} and $\\left\\{x\\right.$\n\nThen $x^{2}$."
    assert not re.search(r"\{[^}]*<[^}]*\}", moodle({"text": text, "answer": "1"}).text)


@pytest.mark.parametrize(
    ("tex", "sent"),
    [
        (r"30\degree", r"30{}^{\circ}"),
        (r"\bm{x}", r"\boldsymbol{x}"),
        (r"\cancel{x}", r"\require{cancel}\cancel{x}"),
        (r"a\coloneqq b", r"a\mathrel{:=}b"),
        (r"x\in\R", r"x\in \mathbb{R}"),
        (r"\argmax_x f", r"\operatorname{arg\,max}_{x}f"),
        (r"\textcolor{red}{x}+y", r"{\color{red}{x}}+y"),
        (r"\color{red}x+y", r"{\color{red}{x+y}}"),
        (r"\Alpha", r"\mathrm{Α}"),
        (r"\oiint", "∯"),
        (r"\pounds 5", "£5"),
        (r"\text{5\%}", r"\text{5}\%"),
        (r"\text{a\_b}", r"\text{a}\_\text{b}"),
        (r"\text{a \textbf{b}}", r"\text{a }\textbf{b}"),
        (r"\ket{0}", r"|0\rangle"),
        (r"\tg x\rarr\infin", r"\operatorname{tg}x\to \infty"),
        (r"\hat\mathbf{x}", r"\hat{\mathbf{x}}"),
        (r"\newcommand{\q}{z}\q", "z"),
        (r"\begin{rcases}a\\b\end{rcases}", r"\left.\begin{array}{l}{}a \\ {}b\end{array}\right\}"),
    ],
)
def test_what_mathjax_does_not_know_is_written_in_what_it_does(tex, sent):
    assert for_mathjax(tex) == sent


@pytest.mark.parametrize(
    "tex",
    [
        r"\text{Recall} = \frac{40}{40 + 20} \approx 0.667",
        r"\sum_{i=1}^n \left(x_i - \bar x\right)^2 \le 90^\circ",
        r"\begin{cases}1 & x > 0\\0 & \text{otherwise}\end{cases}",
    ],
)
def test_what_mathjax_knows_is_left_as_written(tex):
    assert for_mathjax(tex) == tex


def test_both_exports_send_the_plainer_formula(moodle, canvas):
    content = {"text": r"Is $x\in\R$?", "answer": "1"}
    assert r"\mathbb{R}" in moodle(content).text and r"\mathbb{R}" in canvas(content)[0].text


def test_a_picture_keeps_its_width():
    figure = Figure(Picture(SVG.encode(), "svg"), "A dot", width="3cm")
    assert 'style="width:3cm;max-width:100%"' in LmsWriter("images").figure(figure)


def canvas_texts():
    """Each item's text, in the quiz's order."""
    with zipfile.ZipFile("out.zip") as package:
        quiz = ElementTree.fromstring(package.read(package.namelist()[1]))
    return [each.findtext("{*}material/{*}mattext") for each in quiz.findall(".//{*}presentation")]


WORDS = [f"w{n}x" for n in range(4000)]
ROWS = ["| " + " | ".join(WORDS[n : n + 8]) + " |" for n in range(0, 400, 8)]
WIDE_ROWS = [f"| {' '.join(WORDS[n : n + 8])} |" for n in range(0, 4000, 8)]


@pytest.mark.parametrize(
    "passage",
    [
        " ".join(WORDS),
        "\n\n".join(" ".join(WORDS[n : n + 100]) for n in range(0, 4000, 100)),
        "```\n" + "\n".join(WORDS) + "\n```",
        "> " + " ".join(WORDS),
        "\n".join(f"- {' '.join(WORDS[n : n + 10])}" for n in range(0, 4000, 10)),
        "\n".join(["| a |", "|---|", *WIDE_ROWS]),
    ],
    ids=["paragraph", "paragraphs", "code", "quote", "list", "table"],
)
def test_long_text_stands_before_its_question_in_canvas(export, passage):
    content = {"variables": {"n": "randint(1, 99)"}, "text": f"{passage}\n\nType {{{{ n }}}}."}
    (settings, groups), said = export("canvas", content | {"answer": "n"}, "--versions", 2)
    texts = canvas_texts()
    assert max(map(len, texts)) <= 16_384
    assert re.findall(r"w\d+x", "".join(texts)) == WORDS
    assert all("Type" in question.text for question in groups["q"].questions)
    assert float(settings["points_possible"]) == 1 and "16,384" in said


def test_a_large_table_that_varies_is_written_more_briefly(export):
    table = "\n".join(["| {{ n }} " * 8 + "|", "|---" * 8 + "|", *ROWS])
    content = {"variables": {"n": "randint(1, 99)"}, "text": table, "answer": "n"}
    export("canvas", content, "--versions", 2)
    assert [re.findall(r"w\d+x", text) for text in canvas_texts()] == [WORDS[:400]] * 2
    assert max(map(len, canvas_texts())) <= 16_384


def test_long_text_that_varies_stops_a_canvas_export(run, write):
    content = {"variables": {"n": "randint(1, 99)"}, "text": "{{ n }} " + " ".join(WORDS)}
    source = write("q.yaml", content | {"answer": "n"})
    said = run("export", source, "--to", "canvas", "-o", "out.zip", exit_code=1)
    assert '"q" is too long for Canvas' in said and not Path("out.zip").exists()
