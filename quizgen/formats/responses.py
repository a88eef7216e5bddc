"""The workbook of responses: a row for each paper. Every cell is text, so 4/5 stays 4/5."""

from __future__ import annotations

import re
from datetime import datetime
from io import BytesIO

from quizgen.classroom import stamp
from quizgen.formats.writer import BuildJob, Files
from quizgen.items.labels import in_printed_order
from quizgen.items.paper import Exam
from quizgen.spreadsheets import column_letters

_HEADINGS = ("id", "name", "version")
_TEXT = {"num_format": 49}  # Excel's built-in format "@"
_CREATED = datetime(2000, 1, 1)  # fixed, so that a seed always gives the same bytes
_NOT_IN_XML = re.compile("[\x00-\x1f\ufffe\uffff]")


def write(job: BuildJob) -> Files:
    yield job.folder.responses, _workbook(job.record.exam, stamp.stamp_of(job.record))


def _workbook(exam: Exam, exam_stamp: str) -> bytes:
    import xlsxwriter  # This is slow, and by now Typst is at work on the other core.

    versions = [(v.name, {label for label, _ in v.columns()}) for v in exam.versions]
    labels = in_printed_order(label for _, asked in versions for label in asked)
    headings, file = [*_HEADINGS, *labels], BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        book.set_properties({"created": _CREATED})
        book.set_custom_property(stamp.PROPERTY, exam_stamp)
        text = book.add_format(_TEXT)
        bold = book.add_format({**_TEXT, "bold": True, "bg_color": "#DDE6F0"})
        grey = book.add_format({**_TEXT, "bg_color": "#D0D0D0"})
        sheet = book.add_worksheet("Responses")
        # Whole columns are text, so that rows which the teacher adds are text too.
        sheet.set_column_pixels(0, 0, 91, text)
        sheet.set_column_pixels(1, 1, 196, text)
        sheet.set_column_pixels(2, len(headings) - 1, 63, text)
        sheet.freeze_panes("D2")
        sheet.set_selection("D2")
        sheet.ignore_errors({"number_stored_as_text": f"A1:{column_letters(len(headings))}20000"})
        sheet.write_row(0, 0, headings, bold)
        for row, paper in enumerate(exam.papers, 1):
            version, asked = versions[paper.version - 1]
            for column, cell in enumerate((paper.id, paper.name, version)):
                write_cell = sheet.write_string if cell else sheet.write_blank
                write_cell(row, column, _as_plain_text(cell), text)
            for column, label in enumerate(labels, len(_HEADINGS)):
                # Without a roster a row may be used for any version, so no cell is greyed out.
                is_unused = paper.id and label not in asked
                sheet.write_blank(row, column, None, grey if is_unused else text)
    return file.getvalue()


def _as_plain_text(cell: str) -> str:
    """xlsxwriter would copy "<r>...</r>" into the file as markup, unless a space follows it."""
    return _NOT_IN_XML.sub(" ", f"{cell} " if cell.endswith("</r>") else cell)
