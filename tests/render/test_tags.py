"""PDFs are tagged, also when they are merged from batches."""

import re
from ctypes import create_string_buffer
from pathlib import Path

import pypdfium2
import pytest
import typst
from pypdfium2 import raw

from quizgen.render import pdf
from quizgen.render.pdf_merge import Merger


def said(getter, handle):
    buffer = create_string_buffer(1000)
    size = getter(handle, buffer, len(buffer))
    return buffer.raw[:size].decode("utf-16-le").rstrip("\0")


def tags_of(page, getter=raw.FPDF_StructElement_GetType):
    """PDFium finds a page's tags through the parent tree, so both must be sound."""

    def walk(element):
        yield said(getter, element)
        for n in range(raw.FPDF_StructElement_CountChildren(element)):
            if child := raw.FPDF_StructElement_GetChildAtIndex(element, n):
                yield from walk(child)

    tree = raw.FPDF_StructTree_GetForPage(page)
    found = [*filter(None, walk(raw.FPDF_StructTree_GetChildAtIndex(tree, 0)))]
    raw.FPDF_StructTree_Close(tree)
    return found


@pytest.mark.parametrize("batch", [10**6, 1])
def test_every_pdf_has_headings_and_its_language(run, write, monkeypatch, batch):
    monkeypatch.setattr(pdf, "_BATCH", batch)
    sections = [{"title": "One", "questions": ["compute-accuracy"]}]
    write("exam.yaml", {"title": "T", "language": "pt-BR", "sections": sections})
    run("build", "exam.yaml", "--versions", 3, "--format", "pdf", "-o", "out")
    for name, last in (("papers/exam", -2), ("keys/key", -1), ("keys/answers", -1)):
        data = Path(f"out/{name}.pdf").read_bytes()
        document = pypdfium2.PdfDocument(data)
        assert document.is_tagged() and re.search(rb"/Lang ?\(pt-BR\)", data)
        assert {"Document", "H1", "Table", "TH"} <= set(tags_of(document[len(document) + last]))


def test_merging_keeps_each_pages_text_and_tags():
    """Text that looks like the file's own syntax is not renumbered."""
    titles = ["see 3 0 R", "a (b (c) 4 0 R) d", r"odd ( \ /StructParents 1", "ÿ (U1x1y1) 2 0 R"]
    merger = Merger()
    for title in titles:
        source = "#heading(sys.inputs.title) #table(table.header[h], [c]) #link(`a:b`.text)[l]"
        merger.add(
            typst.compile(source.encode(), sys_inputs={"title": title}, ignore_system_fonts=True)
        )
    pages = list(pypdfium2.PdfDocument(b"".join(merger.finish())))
    assert [page.get_textpage().get_text_bounded().splitlines()[0] for page in pages] == titles
    assert [tags_of(page, raw.FPDF_StructElement_GetTitle) for page in pages] == [
        [t] for t in titles
    ]
    ids = [name for page in pages for name in tags_of(page, raw.FPDF_StructElement_GetID)]
    assert len(set(ids)) == 4


def test_a_screen_reader_is_told_a_fraction(run, write):
    run("build", write("q.yaml", {"text": r"Find $\frac{a}{b}$.", "answer": "1"}), "-o", "out")
    [page] = pypdfium2.PdfDocument(Path("out/papers/exam.pdf").read_bytes())
    readings = tags_of(page, raw.FPDF_StructElement_GetAltText)
    assert {reading.replace(" ", "") for reading in readings} == {"a/b"}
