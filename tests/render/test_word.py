"""Formulas and text as Word's XML."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizgen.render.direction import with_sums_isolated
from quizgen.render.word import math
from quizgen.render.word.text import Look, runs
from tests.formats.word_reader import parsed, text_of, value


def read(xml):
    return parsed(f'<all xmlns:m="m" xmlns:w="w">{xml}</all>')


def outline(node):
    """f(num(1)den(2)), with the characters that an object's options name."""
    if node.tag == "r":
        return text_of(node).strip("\u200b")
    if node.tag.endswith("Pr"):
        named = ("chr", "begChr", "endChr", "type", "pos", "mcJc")
        return "".join(f"<{each.get('val')}>" for each in node.iter() if each.tag in named)
    inner = "".join(map(outline, node))
    return inner if node.tag in ("all", "oMath", "oMathPara") else f"{node.tag}({inner})"


@pytest.mark.parametrize(
    ("tex", "expected"),
    [
        (r"\frac{a+1}{2}", "f(num(a+1)den(2))"),
        (r"\sqrt{x}", "rad(deg()e(x))"),
        (r"\sqrt[3]{x}", "rad(deg(3)e(x))"),
        (r"x_i^2", "sSubSup(e(x)sub(i)sup(2))"),
        (r"\prescript{14}{6}{C}", "sPre(sub(6)sup(14)e(C))"),
        (r"\hat{p}\vec v", "acc(<\u0302>e(p))acc(<\u20d7>e(v))"),
        (r"\overline{AB}\underline x", "bar(<top>e(AB))bar(<bot>e(x))"),
        (r"\underbrace{a}_{n}", "limLow(e(groupChr(<⏟><bot>e(a)))lim(n))"),
        (r"\binom{n}{k}", "d(<(><)>e(f(<noBar>num(n)den(k))))"),
        (r"\sum_{i=1}^n (x-1)y + 2", "nary(<∑>sub(i=1)sup(n)e((x−1)y))+2"),
        (r"\int\int f = 1", "nary(<∫>sub()sup()e(nary(<∫>sub()sup()e(f))))=1"),
        (
            r"\begin{bmatrix}1&2\\3\end{bmatrix}",
            "d(<[><]>e(m(<center><center>mr(e(1)e(2))mr(e(3)e()))))",
        ),
        (r"\begin{cases}1&x>0\end{cases}", "d(<{><>e(m(<left><left>mr(e(1)e(x>0)))))"),
        (r"\begin{aligned}a&=b\\&=c\end{aligned}", "m(<right><left>mr(e(a)e(=b))mr(e()e(=c)))"),
        (r"\boxed{5}\text{a <b>}", "borderBox(e(5))a <b>"),
        (r"1\phantom{42}", "1"),
    ],
)
def test_a_formula_is_words_own_equation(tex, expected):
    assert outline(read(math.inline(tex))) == expected


def test_only_variables_numbers_and_signs_between_them_are_formula_source():
    found = read(math.inline(r"-x + 2 \times -\mathrm{TP} |y| \text{ or } 5\% =")).iter("r")
    source = [text_of(r) for r in found if not (value(r, "rPr/lit") or value(r, "rPr/nor"))]
    assert source == ["x", "+", "2", "y", "5"]


def test_a_long_equation_breaks_before_a_relation_outside_brackets():
    lines = math.displayed("P(x = 123456789) = 123456789 + 1 = 5", 5)
    assert [text_of(read(line)) for line in lines] == ["P(x=123456789)", "=123456789+1", "=5"]
    assert len(math.displayed("P(x = 123456789) = 123456789 + 1 = 5", 40)) == 1


def slots(text, **look):
    kinds = {"rtl": "rPr/rtl", "complex": "rPr/cs", "east": "rPr/rFonts"}
    return [
        (run.find("t").text, next((k for k, path in kinds.items() if value(run, path)), ""))
        for run in read(runs(text, Look(**look)))
    ]


def test_each_script_is_a_run_that_names_its_font_slot():
    assert slots("Recall क्या है? 精确率。 שלום רב") == [
        ("Recall ", ""),
        ("क्या है", "complex"),
        ("? ", ""),
        ("精确率。", "east"),
        (" ", ""),
        ("שלום רב", "rtl"),
    ]


def test_a_signed_number_and_latin_words_run_rightwards_in_a_leftward_line():
    found = slots("אם -5 או f(x) ב-3?", leftwards=True)
    assert [text for text, slot in found if slot != "rtl"] == ["\u200e-5", "f(x)"]


@pytest.mark.parametrize("sum", ["-5", "3 - 8 = -5", "(-3, 4)", "-1,200.5%", "-4 °C", "-$3"])
def test_word_and_a_browser_keep_the_same_sums_rightwards(sum):
    text = f"אם {sum}, ב-3 אז"
    assert [text for text, slot in slots(text, leftwards=True) if slot != "rtl"] == [f"\u200e{sum}"]
    assert with_sums_isolated(text) == f"אם \u2066{sum}\u2069, ב-3 אז"


@given(
    st.text(st.characters(max_codepoint=0x1000) | st.sampled_from("\ud800\ufffe\uffff字")),
    st.booleans(),
)
def test_any_text_gives_sound_xml_that_keeps_its_letters(text, leftwards):
    shown = text_of(read(runs(text, Look(leftwards=leftwards))))
    assert list(filter(str.isalnum, shown)) == list(filter(str.isalnum, text))


def test_a_wide_formula_in_a_line_comes_in_pieces():
    tex = r"Pb(NO_3)_2(s) \xrightarrow{\Delta} PbO(s) + NO_2(g) + O_2(g)"

    def openings(room):
        return [text_of(piece)[0] for piece in read(math.inline(tex, room)).iter("oMath")]

    assert len(openings(40)) == 1
    assert len(openings(18)) == 2
    assert openings(12)[-1] == "+"
