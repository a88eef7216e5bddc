"""responses.xlsx: a row for each paper, to fill in. Every cell is text, so 4/5 stays 4/5.

It is filled from layouts and zipped, as a spreadsheet library is slower to import than that.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from quizgen.exams.build import Content, Job
from quizgen.items.labels import in_printed_order
from quizgen.items.paper import Exam
from quizgen.render import layouts
from quizgen.spreadsheets import column_letters

NAME = "responses.xlsx"

_FIXED_PARTS = {
    "[Content_Types].xml": "types.xml",
    "_rels/.rels": "package-links.xml",
    "xl/workbook.xml": "workbook.xml",
    "xl/_rels/workbook.xml.rels": "workbook-links.xml",
    "xl/styles.xml": "styles.xml",
}
_NOT_IN_XML = re.compile("[\x00-\x1f\ufffe\uffff]")


def files(job: Job) -> Iterator[tuple[str, Content]]:
    yield NAME, workbook(job.record.exam)


def workbook(exam: Exam) -> bytes:
    asked = {v.number: {label for label, _ in v.columns()} for v in exam.versions}
    labels = in_printed_order(label for own in asked.values() for label in own)
    filters = {"column": column_letters, "legal": lambda text: _NOT_IN_XML.sub(" ", text)}
    environment = layouts.environment("xlsx", None, filters, autoescape=True)
    values = {"papers": exam.papers, "labels": labels, "asked": asked}
    folder, file = layouts.BUILT_IN / "xlsx", BytesIO()
    parts = {name: (folder / source).read_bytes() for name, source in _FIXED_PARTS.items()}
    sheet = "".join(layouts.fill(environment, "responses.xml", values))
    with ZipFile(file, "w") as archive:
        for name, data in {**parts, "xl/worksheets/sheet1.xml": sheet.encode()}.items():
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)  # undated: a seed gives one file
    return file.getvalue()
