"""upload.csv: the totals, in the rows of a gradebook that Canvas or Moodle exported."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from quizgen import spreadsheets
from quizgen.classroom.listed_papers import papers_by_row
from quizgen.classroom.marked_paper import MarkedPaper
from quizgen.classroom.roster import ClassList, read_class_list
from quizgen.errors import Fault, Note, Place, QuizError, file_error
from quizgen.items.decimals import marks_text
from quizgen.messages import first_few
from quizgen.spreadsheets import Table, heading

_MOST_NAMED = 12
_POINTS = "Points Possible"
# Canvas takes a closing number in brackets for an assignment's id, and skips its own totals.
_CANVAS_ID = re.compile(r"\s\(([0-9]+)\)$")
_CANVAS_TOTAL = re.compile(r"(Current|Final|Override) (Score|Points|Grade)")


class Upload(NamedTuple):
    data: bytes
    notes: list[Note]


def make_upload(
    export: Path, title: str, papers: Sequence[MarkedPaper], unsettled: Sequence[MarkedPaper]
) -> Upload:
    """The `unsettled` papers get no mark, and are named."""
    listed = read_class_list(export)
    if not listed.system:
        wanted = 'Canvas\'s has "Student", "ID" and "Section"; Moodle\'s, "ID number" and "Email'
        message = f'is not a gradebook export: {wanted} address"'
        raise file_error(export, message, listed.table.header[0].row)
    by_row = papers_by_row(listed, papers)
    out_of = max((paper.out_of for paper in papers), default=Fraction(0))
    waiting = set(map(id, unsettled))
    marks = [
        marks_text(p.total * out_of / p.out_of) if p and p.out_of and id(p) not in waiting else ""
        for p in by_row
    ]
    title = " ".join(title.split())
    if listed.system == "canvas":
        rows = _canvas_rows(listed, title, marks, marks_text(out_of))
    else:
        rows = _moodle_rows(listed.table, title, marks)
    return Upload(
        spreadsheets.csv_bytes(rows), list(_notes(listed, papers, by_row, waiting, out_of))
    )


def _canvas_rows(
    listed: ClassList, title: str, marks: Sequence[str], out_of: str
) -> Iterator[list[str]]:
    """Other assignments are left out: Canvas would set them back to what they were at export."""
    table, section = listed.table, listed.table.find("section")
    if section is None:
        message = 'Canvas needs the column "Section"; export the gradebook again'
        raise file_error(table.file, message, table.header[0].row)
    own = [cell.text for cell in table.header[: section + 1]]
    title = _CANVAS_TOTAL.sub(lambda m: f"{m[1]} {m[2].lower()}", _CANVAS_ID.sub(r" \1", title))
    column = _canvas_assignment(table, section + 1, title, out_of)
    yield [*own, _distinct(title, own) if column is None else table.header[column].text]
    yield [_POINTS, *[""] * section, out_of]
    for row, person, mark in zip(table.rows, listed.people, marks, strict=True):
        if person:  # An empty cell would wipe out what Canvas has, such as "EX" for excused.
            before = "" if column is None else row[column].text
            yield [*(cell.text for cell in row[: section + 1]), mark or before]


def _canvas_assignment(table: Table, start: int, title: str, out_of: str) -> int | None:
    """The column of the assignment that has the exam's title, if Canvas has one."""
    names = {n: _CANVAS_ID.sub("", c.text) for n, c in enumerate(table.header) if n >= start}
    found = [n for n, name in names.items() if name.casefold() == title.casefold()]
    if len(found) > 1:
        message = f'two assignments are called "{title}"; delete the other one\'s column here'
        raise QuizError(Fault(message, table.place(table.header[found[1]])))
    for cell in (row[n] for n in found for row in table.rows if row[0].text == _POINTS):
        points = re.sub(r"\.0*$|(\.[0-9]*[1-9])0+$", r"\1", cell.text.replace(",", "."))
        if points and points != out_of:
            message = f'"{title}" is out of {points} in Canvas, and the exam is out of {out_of}'
            advice = "change its points in Canvas, and export the gradebook again"
            raise QuizError(Fault(f"{message}; {advice}", table.place(cell)))
    return found[0] if found else None


def _moodle_rows(table: Table, title: str, marks: Sequence[str]) -> Iterator[list[str]]:
    """Every column stays, as Moodle imports only those that the teacher maps."""
    own = [cell.text for cell in table.header]
    yield [*own, _distinct(title, own)]
    item = re.compile(rf"([^:]+: )?{re.escape(title)} \(Real\)", re.IGNORECASE)
    columns = [n for n, name in enumerate(own) if item.fullmatch(name)]
    for row, mark in zip(table.rows, marks, strict=True):
        # An empty cell would wipe out a mark that the item has. Moodle writes "-" for none.
        before = row[columns[0]].text if len(columns) == 1 else ""
        yield [*(cell.text for cell in row), mark or ("" if before == "-" else before)]


def _distinct(title: str, headings: Sequence[str]) -> str:
    return f"{title} (marks)" if heading(title) in set(map(heading, headings)) - {""} else title


def _notes(
    listed: ClassList,
    papers: Sequence[MarkedPaper],
    by_row: Sequence[MarkedPaper | None],
    waiting: set[int],
    out_of: Fraction,
) -> Iterator[Note]:
    found, most = [paper for paper in by_row if paper], marks_text(out_of)
    placed, final = set(map(id, found)), [p for p in found if p.out_of and id(p) not in waiting]
    groups = {
        "Not in the upload, as their totals are provisional": [
            p for p in found if id(p) in waiting
        ],
        "Not in the upload, as all their questions are dropped": [p for p in found if not p.out_of],
        f"Not in the upload, as {listed.table.file} does not list them": [
            p for p in papers if id(p) not in placed
        ],
        f"Scaled to {most} in the upload, as their maximum is lower": [
            p for p in final if p.out_of != out_of
        ],
        "In the upload, though no longer in the file that gave their replies": [
            p for p in final if p.student.kept_from
        ],
        "Below 0 in the upload, which the gradebook may not allow": [
            p for p in final if p.total < 0
        ],
    }
    for what, group in groups.items():
        if group:
            names = first_few((paper.student.title for paper in group), _MOST_NAMED)
            yield Fault(f"{what}: {names}.", cites=(Place(listed.table.file),))
    if listed.system == "moodle":
        yield (
            f"In Moodle, add a grade item with the maximum {most}. Import the upload by email"
            " address, and map its last column to that item."
        )
