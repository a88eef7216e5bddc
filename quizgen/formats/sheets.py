"""Answer sheets for `quizgen scan`."""

from dataclasses import replace
from typing import NamedTuple

from quizgen.formats.writer import BuildJob, Files
from quizgen.items.paper import Paper
from quizgen.render.pdf import typeset
from quizgen.scanning import extra
from quizgen.scanning.geometry import KEPT_AS, Code, Page, restore
from quizgen.scanning.layout import lay_out


class _Sheet(NamedTuple):
    """One paper's pages, each with its QR code as SVG."""

    paper: Paper
    pages: list[tuple[Page, str]]


def prepare(job: BuildJob) -> BuildJob:
    """Store where each bubble is printed, so that the sheets can always be read."""
    extra.require()
    from quizgen.scanning import symbols  # It imports the extra.

    geometry = lay_out(job.record.exam)
    geometry = replace(geometry, symbols=symbols.draw(geometry.shapes, job.layouts))
    kept = {**job.record.kept, KEPT_AS: geometry.stored()}
    return job._replace(record=replace(job.record, kept=kept))


def write(job: BuildJob) -> Files:
    exam, geometry = job.record.exam, restore(job.record.kept[KEPT_AS])
    sheets = []
    for number, paper in enumerate(exam.papers, 1):
        pages = enumerate(geometry.pages(paper.version), 1)
        coded = [(page, _svg(Code(geometry.exam, number, n))) for n, page in pages]
        sheets.append(_Sheet(paper, coded))
    pdf = typeset("sheets.typ", sheets, job.layouts, exam=exam, geometry=geometry)
    yield job.folder.papers / "sheets.pdf", pdf


def _svg(code: Code) -> str:
    import zxingcpp  # of the extra, which `prepare` has checked

    symbol = zxingcpp.create_barcode(str(code), zxingcpp.BarcodeFormat.QRCode, ec_level="Q")
    return str(symbol.to_svg(add_quiet_zones=False))
