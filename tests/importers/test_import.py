import base64
import re
from datetime import date
from html import escape
from pathlib import Path

import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import quizgen
from quizgen.importers.readers import READERS
from quizgen.items import plain

BANKS = Path(__file__).resolve().parents[3] / "shared" / "banks"


@pytest.fixture
def imported(run):
    """Import a file, and give its drawn items and what was printed."""

    def imported(name, content, exit_code=0):
        if content is not None:
            Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
        said = run("import", name, "-o", "out.yaml", "--force", exit_code=exit_code)
        return [] if exit_code else [t.draw(1) for t in quizgen.load("out.yaml").values()], said

    return imported


def rights(item):
    return sorted(plain.inlines(o.text) for o in item.blanks[0].options if o.right)


def options(item):
    return sorted(plain.inlines(option.text) for option in item.blanks[0].options)


def score(item, *replies):
    return quizgen.mark(item, replies).score


def moodle(type, text, rest="", format="html"):
    return (
        f'<question type="{type}"><name><text>q</text></name><questiontext format="{format}">'
        f"<text>{escape(text)}</text></questiontext>{rest}</question>"
    )


def quiz(*questions):
    return "<quiz>\n" + "\n".join(questions) + "\n</quiz>"


# Each file's questions, and how many of them are descriptions, calculated, or faulty.
@pytest.mark.parametrize(
    ("name", "total", "left_out"),
    [
        ("gift/moodle-questions.gift.txt", 9, 0),
        ("gift/qas-all.gift", 22, 1),
        ("aiken/moodle-questions.aiken.txt", 2, 0),
        ("aiken/moodle-aiken_errors.txt", 5, 3),
        ("aiken/qas-aiken_1.txt", 5, 1),
        ("moodlexml/moodle-old_format_file.xml", 2, 0),
        ("moodlexml/moodle-error_invalid_grades.xml", 1, 0),
        ("moodlexml/heat-transfer-cloze.xml", 12, 0),
        ("moodlexml/amc2moodle-bank.xml", 13, 3),
        ("moodlexml/amc2moodle-numerical.xml", 5, 0),
    ],
)
@pytest.mark.skipif(not BANKS.is_dir(), reason="other people's banks are not beside this checkout")
def test_public_banks_are_imported_or_named(imported, run, name, total, left_out):
    items, said = imported(BANKS / name, None)
    assert len(items) == total - left_out
    assert len(re.findall(r':\d+:1: left out ".+": ', said)) == left_out
    assert "cloze" not in name or sum(len(item.blanks) for item in items) == 48
    run("check", "out.yaml")


GIFT = r"""$CATEGORY: top/Unit 1//2
// [tag:ratio]
::Odds::Odds of 1:4, so p = ? {=0.2#Yes ~0.25#That is 1/4. ####One in five.}

Is \(a \neq \frac\{1\}\{2\}\)? {T}
Pick the even ones. {~%50%2 ~%50%4 ~%-100%5}

A {=recall =sensitivity} of 1 misses nothing.

Zero? {#0}

From one to five? {#1..5}

Solve 2x = 4. {
  =x = 2 # since 2 * 2 = 4

  ~x = 4
}

Match. {=TP -> hit =FN -> miss}

Discuss P(X<k). {}
"""


@pytest.mark.parametrize(
    "saved", [str.encode, lambda t: t.replace("\n", "\r\n").encode("utf-8-sig")]
)
def test_gift(imported, saved):
    items, said = imported("bank.txt", saved(GIFT))
    odds, truth, even, word, zero, between, solve, match, essay = items
    assert (odds.id, odds.topic, rights(odds)) == ("odds", "Unit 1/2", ["0.2"])
    assert plain.blocks(odds.text) == "Odds of 1:4, so p = ?"
    assert quizgen.mark(odds, ["0.25"]).blanks[0].feedback == "That is 1/4."
    assert plain.blocks(odds.parts[0].solution) == "One in five."
    assert quizgen.load("out.yaml")["odds"].tags == ("ratio",)
    assert truth.text[0].content[1].tex == r"a \neq \frac{1}{2}" and rights(truth) == ["True"]
    assert rights(even) == ["2", "4"] and score(even, "2") == 0.5
    assert "bank.txt:22:1: changed" in said
    assert score(word, "Sensitivity") == 1 and "A _____ of 1" in word.as_text()
    assert [score(zero, "0"), score(between, "4.9"), score(between, "5.1")] == [1, 1, 0]
    assert (options(solve), rights(solve)) == (["x = 2", "x = 4"], ["x = 2"])
    assert score(match, "hit", "miss") == 1
    assert essay.blanks[0].kind == "written" and "P(X<k)" in essay.as_text()


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("Solve. {=x = 2 ~x = 4}", "not clear which options"),
        ("Solve. {~x=2 ~x=4}", "not clear which options"),
        ("Solve. {~x=2 ~4}", "not clear which options"),
        ("Solve. {\n~a # as x =5\n=b\n}", "not clear which options"),
        ("Solve. {#=1 # as x=7 =2}", "not clear where each answer"),
        ("Is x^{2}\n{=4 ~5}", "one pair of braces"),
        ("Unclosed {=a ~b", "one pair of braces"),
        ("How many? {#1,000}", "could mean"),
        ("Roots? {#=1:0.1 =5:0.2}", "separate ranges"),
        ("Anything {=*}", "no one word"),
        ("None right {~a ~b}", "no option"),
        ("Same {=a ~*a* ~a}", "the same"),
        ("[html]Same when printed {=a ~<b>a</b>}", "look the same"),
    ],
)
def test_a_doubtful_question_is_named_and_the_rest_are_imported(imported, source, reason):
    items, said = imported("bank.gift", f"First {{T}}\n\n{source}\n\nLast {{F}}")
    assert [item.id for item in items] == ["first", "last"]
    assert re.search(f"bank.gift:3:1: left out .*{reason}", said)


def test_aiken(imported):
    lines = ["Unit test", "", "1. E. coli is a", "kind of what?", "a) Virus", "b) Bacterium,"]
    lines += ["a rod", "Answer: b", "Explanation: It is a cell.", "Even?", "A. 1", "B. 2", "C. 4"]
    lines += [
        "ANSWER: B, C",
        "Gap?",
        "A. x",
        "C. y",
        "ANSWER: B",
        "Far?",
        "A. x",
        "B. y",
        "ANSWER: D",
    ]
    (coli, even), said = imported("bank.txt", "\r\n".join(lines))
    assert plain.blocks(coli.text) == "E. coli is a\nkind of what?"
    assert rights(coli) == ["Bacterium, a rod"] and coli.parts[0].solution
    assert rights(even) == ["2", "4"]
    assert re.findall(r":(\d+):1: left out", said) == ["1", "15", "19"]


@pytest.mark.parametrize(
    "text",
    [
        "Question,A,B,C,Answer\nTwo and two?,3,4,1,b\nOne?,x,y,z,C",
        "Quiz\n\nquestion;option 1;option 2;option 3;correct\nTwo and two?;3;4;1;2\nOne?;x;y;z;3",
        "Question\tOptions\tAnswer\nTwo and two?\t3|4|1\t4\nOne?\tx; y; z\tZ",
        "Question,Correct answer,Wrong 1,Wrong 2\nTwo and two?,4,3,1\nOne?,z,x,y",
        "Answer,C,B,A,Question\nB,C) 1,B) 4,A) 3,Two and two?\nOption C,z,y,x,One?",
    ],
)
def test_the_usual_layouts_of_a_sheet(imported, text):
    (first, second), said = imported("bank.csv", text)
    assert (options(first), rights(first), rights(second)) == (["1", "3", "4"], ["4"], ["z"])
    assert "changed: 0" in said


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        ("Half of 4?,2,1,2", "a label or a text"),
        ("Which?,x,y,0\nAnd?,x,y,1", "from 0"),
        ("Which?,x,y,C", "not one of its options"),
        ("Well, which?,x,y,A", "no heading|not one of"),
    ],
)
def test_an_unclear_answer_in_a_sheet_is_never_guessed(imported, rows, reason):
    _, said = imported("bank.csv", f"question,a,b,answer\n{rows}", exit_code=1)
    assert re.search(f"bank.csv:2:1: left out .*({reason})", said)
    assert not Path("out.yaml").exists()


def test_a_missing_option_column_would_shift_the_letters(imported):
    _, said = imported("bank.csv", "question,a,b,d,e,answer\nWhich?,w,x,y,z,D", exit_code=1)
    assert "bank.csv:1:4: an option's column is missing" in said


def test_a_workbook(imported):
    book = openpyxl.Workbook()
    book.active.append(["ID", "Question", "A", "B", "Answer", "Marks", "Author"])
    book.active.append(["half", "A half?", 0.5, 2, 0.5, 2, "Teacher 1"])
    book.active.append(["dated", "A half?", date(2024, 1, 2), 2, "A"])
    book.save("bank.xlsx")
    (item,), said = imported("bank.xlsx", None)
    assert (item.id, item.marks, rights(item)) == ("half", 2, ["0.5"])
    assert "has become a date" in said and '"Author" is not imported' in said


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


def test_cloze(imported):
    text = r"""<p>Stem</p><p>Half is {2:NM:=0,5:0.01~%0%2#Upside down} or {:NM:=50}%.</p>
        <p>Pick {1:MCV:=\(\frac{1\}{2\}\)~C\# &amp;amp; F#No} and {:SA:=it&#39;s~%50%its}.</p>"""
    (item,), said = imported("bank.xml", quiz(moodle("cloze", text)))
    assert score(item, "0.51", "50%", "A", "It's") == item.marks == 5
    assert quizgen.mark(item, ["2", "", "C# & F", ""]).blanks[0].feedback.endswith("Upside down")
    assert quizgen.mark(item, ["", "", "C# & F", ""]).blanks[2].feedback == "No"
    assert "Half is [1] or [2]%." in item.as_text() and "0,5" not in item.as_text()
    assert "part marks" in said


@pytest.mark.parametrize(
    ("rows", "right", "wrong"),
    [
        ("=2 =-2", ["2", "-2.0", "4/2"], ["0", "2.1"]),
        ("=2 =0.25", ["2", "0.25", "1/4"], ["0.3", "2.01"]),
        ("=1:0.1 =5:0.1", ["0.9", "5.1"], ["3", "5.2"]),
        ("=10:1 =-200:20", ["9", "-219"], ["12", "-221"]),
        ("=1:0.5 =2:0.5 =9:1", ["0.5", "2.5", "8"], ["0.4", "2.6"]),
        ("=1.6E-19:1.0E-21", ["1.6e-19", "1.61e-19"], ["0", "1.62e-19"]),
    ],
)
def test_every_right_number_is_still_a_number(imported, rows, right, wrong):
    (item,), said = imported("bank.gift", f"Solve it. {{#{rows}}}")
    assert [score(item, reply) for reply in right + wrong] == [1] * len(right) + [0] * len(wrong)
    assert "changed: 0" in said


@pytest.mark.parametrize(
    ("gap", "partial"),
    [
        ("{1:MR:=a1~=b1~c1~d1}", True),
        ("{1:MR:=a1~=b1~%-33.333%c1~%-33.333%d1~%-33.333%e1}", True),
        ("{1:MR:%50%a1~%50%b1~%-100%c1}", True),
        ("{1:MR:=a1~=b1~c1}", False),  # A wrong tick costs a half, where ours would cost all.
        ("{1:MR:%70%a1~%30%b1~%-100%c1}", False),
        ("{1:MR:%100%a1~%0%b1}", False),
    ],
)
def test_part_marks_for_ticks_are_kept_where_the_rule_is_ours(imported, gap, partial):
    (item,), said = imported("bank.xml", quiz(moodle("cloze", f"Tick. {gap}")))
    assert item.blanks[0].partial == partial
    assert ("all or nothing" in said) != partial


def test_a_number_that_was_exported_as_strict_is_strict_again(imported):
    text = '<p>Round it.</p><p class="quizgen-instruction" data-quizgen="places=2 strict=1">.</p>'
    row = '<answer fraction="100"><text>2.3</text><tolerance>0</tolerance></answer>'
    (item,), _ = imported("bank.xml", quiz(moodle("numerical", text, row)))
    assert (item.key, quizgen.load("out.yaml")["q"].spec.strict) == (["2.30"], True)


def test_capitals_still_matter(imported):
    rows = "".join(f'<answer fraction="100"><text>{w}</text></answer>' for w in ("Co", "CO"))
    word = moodle("shortanswer", "Symbol?", f"<usecase>1</usecase>{rows}")
    gaps = moodle("cloze", "<p>One {1:SAC:=Co}</p><p>Two {1:SA:=Co}</p>")
    (first, second), said = imported("bank.xml", quiz(word, gaps))
    assert first.blanks[0].accept == ("Co", "CO")
    assert [blank.match_case for blank in first.blanks + second.blanks] == [True, True, False]
    assert "changed: 0" in said


def test_a_percentage_may_pass_a_hundred(imported):
    (item,), _ = imported("bank.xml", quiz(moodle("cloze", "It grew by {1:NM:=150:1}%.")))
    assert [score(item, reply) for reply in ("150", "149%", "1.5")] == [1, 1, 0]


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


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('<!DOCTYPE quiz [<!ENTITY a "b">]>\n<quiz>&a;</quiz>', "bank.xml:1:1: entities are not"),
        ("<quiz>\n<question>\n</quiz>", "bank.xml:3:3: this is not valid XML"),
        ("<html/>", "Moodle XML"),
        ("<quiz/>", "no questions"),
        (quiz(moodle("essay", "<b>" * 2000 + "</b>")), "nested too deeply"),
    ],
)
def test_a_file_that_cannot_be_read_gives_its_fault(imported, content, message):
    assert message in imported("bank.xml", content, exit_code=1)[1]


def test_an_existing_file_is_kept(run, write):
    write("bank.gift", "True? {T}")
    write("bank.yaml", "mine")
    assert "--force" in run("import", "bank.gift", exit_code=1)
    run("import", "bank.gift", "-o", "bank.gift", "--force", exit_code=1)
    assert (Path("bank.yaml").read_text(), Path("bank.gift").read_text()) == ("mine", "True? {T}")


def test_a_canvas_package_is_said_not_to_be_imported(run, write, imported):
    run("export", write("q.yaml", "{text: One, answer: 1}"), "--to", "canvas", "-o", "quiz.zip")
    _, said = imported("quiz.zip", None, exit_code=1)
    assert "quiz.zip: is not of a kind that is imported; give GIFT" in said


def test_the_command_offers_every_reader(run):
    offered = re.search(r"--from \[(.*?)\]", run("import", "--help"))[1]
    assert set(offered.split("|")) == set(READERS)
