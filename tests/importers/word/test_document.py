"""What Word stores: numbering, equations, fonts, pictures and changes. And unsound files."""

import zipfile
from io import BytesIO
from pathlib import Path

import docx
import pytest
import typst
from docx.shared import Cm
from PIL import Image

from tests.importers.word.papers import add, document, paragraph, run_of, written, xml


def level(n, format, text):
    return (
        f'<w:lvl w:ilvl="{n}"><w:start w:val="1"/><w:numFmt w:val="{format}"/>'
        f'<w:lvlText w:val="{text}"/></w:lvl>'
    )


def listed(text, list=90, depth=0, more=""):
    numbering = f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{list}"/></w:numPr>'
    return paragraph(text, properties=numbering + more)


def numbered(*blocks):
    """Lists 90 and 91 count as one, and 92 starts again at 7."""
    made = document(*blocks)
    root = made.part.numbering_part.element
    levels = level(0, "decimal", "Q%1.") + level(1, "lowerLetter", "(%2)")
    root.insert(0, xml(f'<w:abstractNum w:abstractNumId="90">{levels}</w:abstractNum>'))
    again = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="7"/></w:lvlOverride>'
    for id, more in ((90, ""), (91, ""), (92, again)):
        root.append(xml(f'<w:num w:numId="{id}"><w:abstractNumId w:val="90"/>{more}</w:num>'))
    return made


def test_automatic_numbers_are_those_that_word_prints(typed):
    options = listed("x", depth=1), listed("y", depth=1)
    asked = [
        listed(f"{word}?", id)
        for word, id in (("One", 90), ("Two", 91), ("Seven", 92), ("Eight", 92))
    ]
    made = numbered(*(block for each in asked for block in (each, *options)), "Key\n8a 7b 2a 1b")
    assert typed(made).questions == [
        "One? | x, *y",
        "Two? | *x, y",
        "Seven? | x, *y",
        "Eight? | *x, y",
    ]


def test_numbers_from_a_style_and_in_a_tables_empty_cells(typed):
    made = docx.Document()  # with all of Word's styles
    add(made, "Quiz")
    made.add_paragraph("One?", style="List Number")
    add(made, [["", "Two?", 3]])
    made.tables[0].cell(0, 0).paragraphs[0].style = "List Number"
    add(made, "Answers\n2. True\n1. False")
    assert typed(made).questions == ["One? | True, *False", "Two? | *True, False [3]"]


def test_tracked_changes_are_accepted(typed):
    def deleted(text):
        return f"<w:del><w:r><w:delText>{text}</w:delText></w:r></w:del>"

    result = typed(
        numbered(
            listed("Which?"),
            listed(deleted("gone"), depth=1, more="<w:rPr><w:del/></w:rPr>"),
            listed("x", depth=1),
            listed(f"<w:ins>{run_of('y')}</w:ins>", depth=1),
            paragraph("Ans: ", deleted("a"), f"<w:ins>{run_of('b')}</w:ins>"),
        )
    )
    assert result.questions == ["Which? | x, *y"] and "taken as accepted" in result.said


def test_scripts_symbols_and_emphasis(typed):
    up, down = (f'<w:vertAlign w:val="{way}script"/>' for way in ("super", "sub"))
    symbol = '<w:rFonts w:ascii="Symbol" w:hAnsi="Symbol"/>'
    result = typed(
        paragraph(
            *("1. Is H", run_of("2", down), "O ", run_of("not", "<w:b/>"), " 10", run_of("-3", up)),
            *(
                " ",
                run_of("mW \uf0a3 p", symbol),
                '<w:r><w:sym w:font="Symbol" w:char="F0B0"/></w:r>',
            ),
            " &lt;b&gt; {{ x }} *y*?",
        ),
        paragraph("Ans: 10", run_of("2", up)),
    )
    assert result.questions == [r"Is H₂O **not** 10⁻³ μΩ ≤ π° <b> \{\{ x }} \*y\*? ~ 10²"]


def m(tag, *content, **settings):
    properties = "".join(f'<m:{key} m:val="{value}"/>' for key, value in settings.items())
    inner = "".join(c if c.startswith("<m:") else f"<m:r><m:t>{c}</m:t></m:r>" for c in content)
    return f"<m:{tag}><m:{tag}Pr>{properties}</m:{tag}Pr>{inner}</m:{tag}>"


@pytest.mark.parametrize(
    ("equation", "tex"),
    [
        (m("f", m("num", "a+1"), m("den", "2π")), r"\frac{a+1}{2π}"),
        (m("sSup", m("e", m("d", m("e", "x−1"))), m("sup", "2")), r"{\left( x-1\right) }^{2}"),
        (m("rad", m("deg", "2"), m("e", "x"), degHide=1), r"\sqrt{x}"),
        (m("box", m("e", "∠A=60°")), r"\angle A=60{}^{\circ}"),
        (m("sSup", m("e", "f"), m("sup", "′")), "f'"),
        (m("limLow", m("e", m("groupChr", m("e", "a"))), m("lim", "n")), r"\underbrace{a}_{n}"),
        (m("rad", m("deg", "3"), m("e", "x")), r"\sqrt[3]{x}"),
        (m("nary", m("sub", "0"), m("sup", "1"), m("e", "x")), r"\int_{0}^{1} x"),
        (m("nary", m("sub", "i"), m("sup"), m("e", "i"), chr="∑"), r"\sum_{i} i"),
        (m("func", m("fName", "sin"), m("e", "θ")), r"\sin θ"),
        (m("limLow", m("e", "lim"), m("lim", "n→∞")), r"\lim_{n→∞}"),
        (m("acc", m("e", "x"), chr="\u0305") + m("acc", m("e", "p")), r"\overline{x}\hat{p}"),
        (m("sPre", m("sub", "6"), m("sup", "14"), m("e", "C")), r"{}_{6}^{14}C"),
        (
            m("d", m("e", "1"), m("e", "5%"), begChr="{", endChr="", sepChr=","),
            r"\left\{ 1,5\%\right.",
        ),
        (
            m("m", m("mr", m("e", "1"), m("e", "2")), m("mr", m("e", "3"), m("e", "4"))),
            r"\begin{matrix}1 & 2 \\ 3 & 4\end{matrix}",
        ),
        (
            m("eqArr", m("e", "x&amp;=1"), m("e", "y&amp;=2")),
            r"\begin{aligned}x&=1 \\ y&=2\end{aligned}",
        ),
        (m("groupChr", m("e", "Δ"), chr="→", vertJc="bot"), r"\overset{Δ}{→}"),
    ],
)
def test_equations(typed, equation, tex):
    result = typed(paragraph("1. Find ", f"<m:oMath>{equation}</m:oMath>", " now."))
    assert result.questions == [f"Find ${tex}$ now."]


@pytest.mark.parametrize(
    ("run", "reason"),
    [
        ('<w:r><w:object><w:OLEObject ProgID="Equation.DSMT4"/></w:object></w:r>', "MathType"),
        (r"<w:r><w:instrText> EQ \f(1,2)</w:instrText></w:r>", "EQ field"),
        (run_of("iz'u", '<w:rFonts w:ascii="Kruti Dev 010"/>'), "convert that text to Unicode"),
        ('<w:r><w:sym w:font="Webdings" w:char="F061"/></w:r>', "cannot be read"),
    ],
)
def test_what_cannot_be_read_stops_its_question(typed, run, reason):
    result = typed(paragraph("1. Find ", run), "Ans: 4")
    assert not result.questions and len(result.unfinished) == 1 and reason in result.said


def test_a_picture_keeps_its_width_and_what_was_cropped_away_does_not_print(typed):
    image, data = Image.new("RGB", (40, 20), "blue"), BytesIO()
    image.paste("red", (0, 0, 20, 20))
    image.save(data, "png")
    made = document("1. Name the colour.")
    for _ in range(2):
        shape = made.add_picture(data, width=Cm(3))
    fill = shape._inline.graphic.graphicData.pic.blipFill
    fill.append(fill.makeelement(fill[0].tag.replace("blip", "srcRect"), {"l": "60000"}))
    typed(made)
    (whole,), (cropped,) = (list(Path("paper-images").glob(f"*.{kind}")) for kind in ("png", "svg"))
    assert (
        whole.read_bytes() == data.getvalue() and written()[0]["text"].count("{width=3.0cm}") == 2
    )
    Path("page.typ").write_text(f'#image("{cropped.as_posix()}")')
    page = Image.open(BytesIO(typst.compile("page.typ", format="png", ppi=20))).convert("RGB")
    colours = {colour for _, colour in page.getcolors(10_000)}
    assert (0, 0, 255) in colours and (255, 0, 0) not in colours


def zipped(**changed):
    """A sound document, with other content for some of its parts."""
    sound, data = BytesIO(), BytesIO()
    document("1. Why?").save(sound)
    with (
        zipfile.ZipFile(sound) as old,
        zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as new,
    ):
        for name in old.namelist():
            new.writestr(name, changed.get(Path(name).stem, old.read(name)))
    return data.getvalue()


OLD = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("paper.doc", lambda: OLD, "old format; open it in Word, and save it as"),
        ("paper.docx", lambda: OLD + "EncryptedPackage".encode("utf-16-le"), "has a password"),
        ("~$paper.docx", lambda: b"\x07Teacher", "is the lock that Word keeps"),
        ("paper.docx", lambda: b"", "is damaged"),
        ("paper.docx", lambda: zipped()[:-200], "is damaged"),
        ("paper.docx", lambda: zipped(document=b"<a><b></a>"), "is damaged"),
        ("paper.docx", lambda: zipped(document=b"<workbook/>"), "is not .docx"),
        ("paper.docx", lambda: zipped(document=bytes(201 << 20)), "200 MB unzipped"),
        ("paper.docx", lambda: zipped(document=b"<p/>" * 3_000_001), "is too long"),
        ("paper.docx", lambda: zipped(document=b"<!DOCTYPE a []><a/>"), "declares XML entities"),
        (
            "paper.docx",
            lambda: zipped(document=b"<d><body>" + b"<a>" * 5000 + b"</a>" * 5000 + b"</body></d>"),
            "nested too deeply",
        ),
        ("paper.docx", lambda: zipped(document=b"<d><body/></d>"), "holds no questions"),
    ],
)
def test_a_file_that_cannot_be_read(imported, name, content, message):
    _, said = imported(name, content(), exit_code=1)
    assert said.startswith(f"{name}: ") and message in said
