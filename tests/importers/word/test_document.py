"""What Word stores: numbering, equations, fonts, pictures and changes. And unsound files."""

import zipfile
from io import BytesIO
from pathlib import Path

import docx
import numpy as np
import pytest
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


RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


def with_picture(cuts, pose=(), kind="png", **saved):
    """Red on the left half, and on the right green above blue."""
    image, data = Image.new("RGB", (160, 80), BLUE), BytesIO()
    image.paste(GREEN, (80, 0, 160, 40))
    image.paste(RED, (0, 0, 80, 80))
    image.save(data, kind, **saved)
    made = document("1. Name the colour.")
    picture = made.add_picture(data, width=Cm(3))._inline.graphic.graphicData.pic
    fill = picture.blipFill
    fill.append(fill.makeelement(fill[0].tag.replace("blip", "srcRect"), cuts))
    picture.spPr.xfrm.attrib.update(dict(pose))
    return made, data.getvalue()


def only_picture():
    """Its size, and the colours near its top left and bottom right corners."""
    (file,) = Path("paper-images").iterdir()
    image = Image.open(file).convert("RGB")
    assert max(red for red, _, _ in np.asarray(image).reshape(-1, 3)) < 30
    corners = image.getpixel((2, 2)), image.getpixel((image.width - 3, image.height - 3))
    return image.size, *(tuple(255 * (level > 127) for level in each) for each in corners)


def test_a_picture_keeps_its_width_and_its_bytes(typed):
    made, data = with_picture({})
    typed(made)
    assert [file.read_bytes() for file in Path("paper-images").iterdir()] == [data]
    assert "{width=3.0cm}" in written()[0]["text"]


@pytest.mark.parametrize(
    ("cuts", "pose", "expected", "width"),
    [
        ({"l": "60000"}, {}, ((64, 80), GREEN, BLUE), 3),
        ({"l": "50%", "t": "50%"}, {}, ((80, 40), BLUE, BLUE), 3),
        ({"l": "60000", "r": "10000", "b": "50000"}, {}, ((48, 40), GREEN, GREEN), 3),
        ({"l": "60000"}, {"flipV": "1"}, ((64, 80), BLUE, GREEN), 3),
        ({"l": "60000"}, {"rot": "5400000"}, ((80, 64), BLUE, GREEN), 1.5),
    ],
)
def test_a_picture_s_file_holds_only_what_word_shows(typed, cuts, pose, expected, width):
    typed(with_picture(cuts, pose)[0])
    assert only_picture() == expected and f"{{width={width:.1f}cm}}" in written()[0]["text"]


def test_a_photo_is_cropped_as_it_is_stored_whichever_way_up_it_says_it_is(typed):
    exif = Image.Exif()
    exif[0x0112] = 3  # upside down
    typed(with_picture({"l": "60000"}, kind="jpeg", exif=exif, subsampling=0)[0])
    assert only_picture() == ((64, 80), GREEN, BLUE)


@pytest.mark.parametrize("cut", ["39322f", ".6"])
def test_a_picture_from_an_older_word_is_cropped_too(typed, cut):
    made, _ = with_picture({})
    (drawing,) = made.element.xpath("//w:drawing")
    (id,) = made.element.xpath("//a:blip/@r:embed")
    old = f'<pict><shape style="width:85pt"><imagedata id="{id}" cropleft="{cut}"/></shape></pict>'
    drawing.getparent().replace(drawing, docx.oxml.parse_xml(old))
    typed(made)
    assert only_picture()[1:] == (GREEN, BLUE)


@pytest.mark.parametrize("cuts", [{"l": "half"}, {"l": "60000", "r": "60000"}, {"t": "-9e99"}])
def test_a_crop_that_cannot_be_made_leaves_the_picture_out(typed, cuts):
    result = typed(with_picture(cuts)[0])
    assert "cannot be read" in result.said and not list(Path().glob("paper-images/*"))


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
