import base64
import re
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import quizgen
from quizgen.items import plain
from tests.importers.banks import moodle, quiz, rights

PIECES = [*"*_`$\\[]()<>&#|~-+!{}\"':. \n1a", "{{", "}}", "**", "&amp;", "1. ", "```", "é", "---"]
PIECES += [r"\frac{", r"\(", r"\)", "![a](b)", "|--|", "\nanswer: ", " #", ", and "]


@given(
    st.lists(st.lists(st.sampled_from(PIECES), max_size=9).map("".join), min_size=10, max_size=10)
)
@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
def test_text_that_looks_like_markup_stays_text(imported, texts):
    texts = [f"{text}z" if n % 2 else f"z{text}" for n, text in enumerate(texts)]
    cells = ('"' + text.replace('"', '""') + '"' for text in texts)
    rows = "".join(f"{cell},{cell},other,option A\n" for cell in cells)
    items, _ = imported("bank.csv", f"question,a,b,answer\n{rows}")
    for item, text in zip(items, texts, strict=True):
        text = re.sub(r"^'(?=\s*[-+0-9])", "", text.strip())  # A spreadsheet's mark for text.
        assert plain.blocks(item.text).split() == rights(item)[0].split() == text.split()


@pytest.mark.parametrize(
    ("html", "markdown"),
    [
        ("<p>a <b>b</b></p><p><br></p><p>c<br>d</p>", "a **b**\n\nc\nd"),
        ('<b>"a"</b>b', '"a"b'),
        ("10<sup>-3</sup> H<sub>2</sub>O 1<sup>st</sup>", "10⁻³ H₂O 1st"),
        (r"2\(x<y\)3 costs $5", "2 $x<y$ 3 costs $5"),
        (r"<p>$$\frac{{a}}{b}$$</p>", r"$$\frac{ {a}}{b}$$"),
        ("<code>{{ a }}</code>", '`{{ "{{" }} a {{ "}}" }}`'),
        ("<pre>if a:\n    b *= 2</pre>", "```\nif a:\n    b *= 2\n```"),
        ("\\( " + "\\" * 120, "\\\\( " + "\\" * 240),
        (r"\(a and b\) \times<br>answer: 5", r"$a\text{ and }b$ \\times" + "\nanswer\\: 5"),
        ("<code>a<br>- b</code>", "`a`\n`- b`"),
        ("<ol><li>a</li><li>b</li></ol>", "1. a\n2. b"),
        (
            r"<table><tr><th colspan=2>a|b</th></tr><tr><td>\(|x|\)</td><td>2</td></tr></table>",
            "| a\\|b | a\\|b |\n| --- | --- |\n| $\\vert x\\vert$ | 2 |",
        ),
        ("<script>alert(1)</script>List<int> x", "List<int> x"),
    ],
)
def test_html_becomes_markdown(imported, html, markdown):
    imported("bank.xml", quiz(moodle("essay", html)))
    assert quizgen.load("out.yaml")["q"].spec.text == markdown


@pytest.mark.parametrize(
    ("attributes", "width"),
    [
        ('width="120" height="80"', "120px"),
        ('width="120" style="max-width:100%; width: 3cm"', "3cm"),
        ('width="50%"', "50%"),
        ('style="max-width:100%"', ""),
        ('width="0"', ""),
        ('style="width:auto"', ""),
    ],
)
def test_a_picture_keeps_its_width(imported, attributes, width):
    data = base64.b64encode(b'<svg xmlns="http://www.w3.org/2000/svg"/>').decode()
    text = f'<p><img src="data:image/svg+xml;base64,{data}" {attributes}></p>'
    (item,), _ = imported("bank.xml", quiz(moodle("essay", text)))
    assert [node.width for node in item.text[0].content] == [width]


def test_embedded_pictures_are_saved_and_others_are_named(imported):
    svg = b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
    data = base64.b64encode(svg).decode()
    sources = ["@@PLUGINFILE@@/a%20b.svg", f"data:image/svg+xml;base64,{data}"]
    sources += ["https://example.invalid/far.png", "near.svg"]
    Path("near.svg").write_bytes(svg + b" ")
    question = moodle("essay", "".join(f'<img src="{source}">' for source in sources))
    file = f'<file name="a b.svg" path="/" encoding="base64">{data}</file></questiontext>'
    (item,), said = imported("bank.xml", quiz(question.replace("</questiontext>", file)))
    assert [n.picture.data for n in item.text[0].content if not isinstance(n, str)] == [svg, svg]
    assert 'far.png" is not fetched' in said and '"near.svg" is not in the file' in said
    assert len(list(Path("out-images").iterdir())) == 1
