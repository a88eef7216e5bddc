r"""\ce, \SI and their kin."""

import re
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizgen.authoring.markup.notation import rewritten
from quizgen.errors import QuizError
from quizgen.items import plain
from quizgen.items.plain_math import plain_math
from tests.formats import moodle_reader

PAGE = (Path(__file__).parents[3] / "docs/formulas.md").read_text("utf-8")
PRINTS = re.findall(r"(?m)^\| [^|]+ \| `(\\[^`]+)` \| (.+) \|$", PAGE)
VARIABLES = {"n": "3", "v": "-2.5", "f": '"H2SO4"', "u": '"m/s^2"', "big": "6.02e23"}


@pytest.fixture
def printed(template):
    def printed(text):
        item = template({"variables": VARIABLES, "text": text, "accept": "x"}).draw(1)
        return plain.blocks(item.text)

    return printed


def test_the_table_was_found():
    assert len(PRINTS) > 5


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        *PRINTS,
        (r"\ce{Ca(OH)2}", "Ca(OH)₂"),
        (r"\ce{Na+ + SO4^2- + e-}", "Na⁺ + SO₄²⁻ + e⁻"),
        (r"\ce{[Cu(NH3)4]^{2+}}", "[Cu(NH₃)₄]²⁺"),
        (r"\ce{A <=> B <- C <-> D <--> E}", "A ⇌ B ⟵ C ⟷ D ⇄ E"),
        (r"\ce{BaSO4 v + CO2 ^}", "BaSO₄↓ + CO₂↑"),
        (r"\ce{^{14}_{6}C -> ^{14}_{7}N + ^{0}_{-1}\beta}", "¹⁴₆C ⟶ ¹⁴₇N + ⁰₋₁β"),
        (r"\ce{CH2=CH-C#N}", "CH₂ = CH − C ≡ N"),
        (r"\num{299792458}", "299 792 458"),
        (r"\SI{2}{\gram\per\cubic\centi\metre}", "2 g cm⁻³"),
        (r"\SI{25.0 +- 0.5}{\celsius}", "(25.0 ± 0.5) °C"),
        (r"\si{\kg.\m\per\s\squared}", "kg m s⁻²"),
        (r"\ang{30}", "30°"),
        (r"\pu{8.314 J K-1 mol-1}", "8.314 J K⁻¹ mol⁻¹"),
        (r"\ce{NH4+(aq) + NO3-}", "NH₄⁺(aq) + NO₃⁻"),
        (r"\ce{Mg + 2HCl->MgCl2 + H2}", "Mg + 2 HCl ⟶ MgCl₂ + H₂"),
        (r"\ce{H₂O + Fe³⁺}", "H₂O + Fe³⁺"),
        (r"\ce{3^1_0n + ^235U}", "3 ¹₀n + ²³⁵U"),
        (r"\ce{CH3-COO-}", "CH₃ − COO⁻"),
        (r"\ce{A ->[conc. H2SO4][\SI{443}{K}] B}", "A →_(443 K)^(conc. H₂SO₄) B"),
        (r"\ce{A ->[lumière] B}", "A →^(lumière) B"),
        (r"\text{mass of \ce{H2O} lost}", "mass of H₂O lost"),
        (r"\num{1,5}", "1,5"),
        ("\\pu{12\xa0000\xa0m}", "12 000 m"),
        (r"\num{-.5E+03}", "−0.5 × 10³"),
        (r"\num{e5}", "10⁵"),
        (r"\num{210 \times 10^{3}}", "210 × 10³"),
        (r"\qty{4.7}{\micro\farad}", "4.7 μF"),
        (r"\si{\joule\per\kilogram\per\kelvin}", "J kg⁻¹ K⁻¹"),
        (r"\si{\per\metre\tothe{4}\newton}", "m⁻⁴ N"),
        (r"\si{k\Omega}", "kΩ"),
        (r"\unit{J/(kg.K)}", "J/(kg K)"),
        (r"\pu{1.6e-19 C}", "1.6 × 10⁻¹⁹ C"),
        (r"\pu{5 eV}", "5 eV"),
        (r"\ce{C{{ n }}H{{ 2*n + 2 }}}", "C₃H₈"),
        (r"\ce{{{ n }}{{ f }}(aq) + Fe^{{{ n }}+}}", "3 H₂SO₄(aq) + Fe³⁺"),
        (r"\SI{{{ v }}}{{{ u }}}", "−2.5 m/s²"),
        (r"\num{{{ sci(big) }}}", "6.02 × 10²³"),
        (r"\num{{{ v }}e{{ -n }}}", "−2.5 × 10⁻³"),
    ],
)
def test_it_prints_with_or_without_dollar_signs(printed, typed, expected):
    assert printed(f"${typed}$") == expected
    if not typed.startswith(r"\text"):
        assert printed(f"So {typed}.") == f"So {expected}."


def test_a_negative_value_keeps_its_meaning(printed):
    assert printed(r"$x + \num{{{ v }}}^2 - \SI{{{ v }}}{m}$") == "x + (−2.5)² + 2.5 m"


def test_code_and_an_escaped_backslash_stay_as_typed(printed):
    assert printed(r"`\ce{H2O}` \\ce{H2O} C:\unit\x") == r"\ce{H2O} \ce{H2O} C:\unit\x"


@pytest.mark.parametrize(
    "typed",
    [
        r"\ce{Fe3+}",
        r"\ce{SO42-}",
        r"\ce{O2-}",
        r"\ce{H2+O2}",
        r"\ce{(CH2)n}",
        r"\ce{-CH2-}",
        *(rf"\ce{{{each}}}" for each in ("", "C02", "Ca(OH2", "A <=>> B", "10^5 Pa", "SO4^-2")),
        *(rf"\num{{{each}}}" for each in ("", "abc", "1/2", "1 2", "1, 2", "2^3", "1.2(3)")),
        *(rf"\si{{{each}}}" for each in ("", r"\kilo", r"\meeter", "m/", "^2", "m^2^3", "m&s")),
        r"\ce{H2O",
        r"\SI{3}",
        r"\SI{{ n }}{m}",
        r"\SI[per-mode=symbol]{3}{m}",
        r"\SI{{{ n }}}{\per}",
        r"\SIrange{1}{2}{m}",
        r"\num{{{ f }}}",
        r"\ce{{{ v }}H2O}",
    ],
)
def test_anything_else_is_a_fault_on_its_line(template, typed):
    for text in typed, f"${typed}$":
        with pytest.raises(QuizError, match=r"^\S*q.yaml:5:\d+: [^\ufdd0]*; [^\ufdd0]*$"):
            template(f"accept: x\nvariables: {VARIABLES}\ntext: |\n  First\n  So {text}\n").draw(1)


def test_a_unit_is_no_latex(template):
    with pytest.raises(QuizError, match="is not LaTeX"):
        template({"text": "Q", "answer": "1", "unit": r"\si{m}"})


PIECES = [*"HOa12+-^_.*()[]{}$/%&#~ \\", "->", "<=>", "Na", r"\per", r"\kilo", r"\mu", "°", "e"]


@settings(max_examples=400)
@given(st.sampled_from(["ce", "si", "num", "pu"]), st.lists(st.sampled_from(PIECES), max_size=6))
def test_whatever_is_read_gives_a_formula_with_the_same_digits(name, pieces):
    source, tex = "".join(pieces), None
    with suppress(QuizError):
        tex = rewritten(rf"\{name}{{{source}}}")
    if tex and not set("${}") & set(source):
        assert plain_math(tex) is not None
        if name == "ce":
            assert sorted(re.findall("[12]", tex)) == sorted(re.findall("[12]", source))


def test_no_output_holds_the_commands(run, write, pdf_pages):
    write("q.yaml", {"text": " ".join(typed for typed, _ in PRINTS), "answer": "1"})
    run("build", "q.yaml", "-o", "out")
    assert "CuSO" in pdf_pages("out/papers/exam.pdf")[0]
    run("export", "q.yaml", "--to", "moodle", "-o", "q.xml")
    [[question]] = moodle_reader.read("q.xml").values()
    assert r"\mathrm{CuSO}_{4}" in question.text
    for text in question.text, Path("out/papers/exam.html").read_text("utf-8"):
        assert not re.search(r"\\(ce|SI|num|pu)\b", text)


def test_import_keeps_them_as_formulas(run, write):
    write("bank.gift", r"Name \\(\\ce\{H2O\}\\). {=water}")
    run("import", "bank.gift", "-o", "q.yaml")
    assert "Name H₂O." in run("show", "q.yaml")
