"""Reading CSV, TSV and xlsx as people save them, and writing CSV that is safe to open in Excel."""

from __future__ import annotations

import csv
import datetime
import re
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator
from decimal import Decimal
from functools import lru_cache
from io import BytesIO, StringIO
from itertools import islice
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeAlias
from unicodedata import normalize
from xml.etree import ElementTree

from quizgen import files
from quizgen.errors import Fault, Place, QuizError, file_error

LARGEST = 20 << 20
_LARGEST_UNZIPPED = 200 << 20
_MOST_TITLE_ROWS = 50
_MOST_CACHED = 4096  # texts, as most of a class's cells repeat others
_SEPARATORS = ",;\t|"

_PLAIN_NUMBER = re.compile(r"[-+]?[0-9]+(\.[0-9]+)?")
# Where Excel separates with semicolons or tabs, what follows one starts a cell.
_FORMULA_WITHIN = re.compile(r"""(?<=[;\t\n\r])(?=[ "]*[-=+@])""")
_FORMULA_START = re.compile(r"\s*[-=+@＝＋－＠]")
# The two ways in which a CSV tells a spreadsheet to keep a value as text: '007 and ="007".
_KEPT_AS_TEXT = re.compile(r"""'(\s*[-=+@＝＋－＠0-9].*)|="([^"]*)\"""", re.DOTALL)
_INVISIBLE = re.compile("[\\x00-\\x08\\x0e-\\x1f\\x7f\\ufeff]|^\\u200b+|\\u200b+$")
_FORMAT_LITERALS = re.compile(r'"[^"]*"|\\.')

CellKind: TypeAlias = Literal["text", "number", "date"]


class Cell(NamedTuple):
    """`row` and `column` count from 1. Only a workbook has cells of other kinds than text.

    A number may have lost zeros that were typed, and a date was often typed as something else,
    such as 4/5. A date's text is in ISO form.
    """

    text: str
    row: int
    column: int
    kind: CellKind = "text"


Row: TypeAlias = list[Cell]
HeaderTest: TypeAlias = Callable[[list[str]], bool]


class Table(NamedTuple):
    """The rows below the header that hold anything. All are as wide as the header.

    `file` names the sheet too, when a workbook has several. `titles` stand above the header.
    `guess` is the encoding of a CSV file whose signs may be misread.
    """

    file: str
    header: Row
    rows: list[Row]
    titles: list[Row]
    guess: files.Guess | None

    def place(self, cell: Cell) -> Place:
        return Place(self.file, cell.row, cell.column)

    def find(self, *names: str) -> int | None:
        """The index of the column with the first of these headings that the table has."""
        headings = [heading(cell.text) for cell in self.header]
        for name in map(heading, names):
            found = [n for n, each in enumerate(headings) if each == name]
            if len(found) > 1:
                again = self.header[found[1]]
                message = f'two columns are headed "{again.text}"; rename or delete one'
                raise QuizError(Fault(message, self.place(again)))
            if found:
                return found[0]
        return None

    def find_filled(self, *names: str) -> int | None:
        """As `find`, passing over a column that holds nothing."""
        found = (n for n in map(self.find, names) if n is not None)
        return next((n for n in found if any(row[n].text for row in self.rows)), None)


def heading(text: str) -> str:
    """A heading without its case, spacing and punctuation: "Student_ID:" is "studentid"."""
    return "".join(filter(str.isalnum, normalize("NFKC", text).casefold()))


def column_letters(column: int) -> str:
    """A for column 1, and AA for column 27."""
    before, last = divmod(column - 1, 26)
    return (column_letters(before) if before else "") + chr(ord("A") + last)


def read_tables(
    path: Path, is_header: HeaderTest, wanted: str, as_heading: Callable[[str], str] = heading
) -> list[Table]:
    """The table of a CSV or TSV file, or of each visible sheet that has one.

    The header is the first row that passes `is_header`, which is given each cell `as_heading`.
    `wanted` ends the message when there is none: 'add a row with "id" and "name"'.
    """

    def is_header_row(texts: list[str]) -> bool:
        return is_header(list(map(as_heading, texts)))

    data = files.read_bytes(path, LARGEST)
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        sheets, guess = _workbook(data, path), None
    else:
        text, guess = files.decode(path, LARGEST)
        sheets = {str(path): _csv_rows(text, path, is_header_row)}
    found = (_table(name, rows, is_header_row, guess) for name, rows in sheets.items())
    if tables := [table for table in found if table]:
        return tables
    raise file_error(path, f"no row of headings was found; {wanted}", 1)


def read_table(path: Path, is_header: HeaderTest, wanted: str) -> Table:
    """As `read_tables`, where only one is expected."""
    tables = read_tables(path, is_header, wanted)
    filled = [table for table in tables if table.rows] or tables[:1]
    if len(filled) > 1:
        first, second = (Place(each.file) for each in filled[:2])
        message = f"this sheet has a table, and so has {first}; save the one you mean"
        raise QuizError(Fault(f"{message} as a file of its own", second, cites=(first,)))
    return filled[0]


def workbook_property(path: Path, name: str) -> str | None:
    """A custom property, which Excel and LibreOffice keep. None if the file has no such one."""
    try:
        with zipfile.ZipFile(path) as book, book.open("docProps/custom.xml") as part:
            properties = ElementTree.fromstring(part.read(1 << 20))
    except Exception:  # It is CSV, or has no properties, or is damaged, which reading it will tell.
        return None
    return next(("".join(p.itertext()).strip() for p in properties if p.get("name") == name), None)


def csv_bytes(rows: Iterable[Iterable[object]]) -> bytes:
    """UTF-8 that Excel recognises. An apostrophe keeps text from being run as a formula."""
    text = StringIO()
    csv.writer(text).writerows(map(safe_text, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def safe_text(value: object) -> str:
    return "" if value is None else _not_a_formula(str(value))


@lru_cache(maxsize=_MOST_CACHED)
def _not_a_formula(text: str) -> str:
    if text != "-" and _FORMULA_START.match(text) and not _PLAIN_NUMBER.fullmatch(text):
        text = f"'{text}"
    return _FORMULA_WITHIN.sub("'", text)


def _table(
    name: str, rows: list[Row], is_header: HeaderTest, guess: files.Guess | None
) -> Table | None:
    start, headings = _find_header(([cell.text for cell in row] for row in rows), is_header)
    if not headings:
        return None
    header, body = rows[start], rows[start + 1 :]
    width = max(map(len, (header, *body)))
    if width * len(body) > LARGEST:
        raise file_error(name, f"is too large; the limit is {LARGEST:,} cells")
    for row in (header, *body):
        row.extend(Cell("", row[0].row, n + 1) for n in range(len(row), width))
    # A list that was pasted together, or exported page by page, repeats its header.
    texts = [cell.text for cell in header]
    body = [row for row in body if [cell.text for cell in row] != texts]
    return Table(name, header, body, rows[:start], guess)


def _find_header(rows: Iterable[list[str]], is_header: HeaderTest) -> tuple[int, list[str]]:
    """The header's index and its texts, which are empty if there is no header."""
    for index, texts in enumerate(islice(rows, _MOST_TITLE_ROWS)):
        if is_header(texts):
            return index, texts
    return 0, []


def _without_empty(rows: Iterable[Row]) -> list[Row]:
    """The rows that hold anything, without the empty cells at their ends."""
    kept = []
    for row in rows:
        while row and not row[-1].text:
            row.pop()
        if row:
            kept.append(row)
    return kept


def _csv_rows(text: str, path: Path, is_header: HeaderTest) -> list[Row]:
    def records(separator: str, strict: bool = False) -> Iterator[list[str]]:
        lines = StringIO(text, newline=None)
        return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)

    def header_width(separator: str) -> int:
        return len(_find_header(filter(any, records(separator)), is_header)[1])

    rows: list[Row] = []
    try:
        separator = max(_SEPARATORS, key=header_width)
        # Strictly, or a quotation mark that is never closed would swallow the rows below it.
        for row, record in enumerate(records(separator, strict=True), 1):
            rows.append([Cell(_cleaned(each), row, n) for n, each in enumerate(record, 1)])
    except csv.Error:
        message = "a quotation mark in this row is not closed at the end of its cell; remove it"
        raise file_error(path, message, len(rows) + 1) from None
    return _without_empty(rows)


@lru_cache(maxsize=_MOST_CACHED)
def _cleaned(text: str) -> str:
    text = _INVISIBLE.sub("", text).strip()
    kept = _KEPT_AS_TEXT.fullmatch(text)
    return (kept[1] or kept[2]).strip() if kept else text


def _workbook(data: bytes, path: Path) -> dict[str, list[Row]]:
    try:
        if sum(e.file_size for e in zipfile.ZipFile(BytesIO(data)).infolist()) > _LARGEST_UNZIPPED:
            limit = f"the limit is {_LARGEST_UNZIPPED >> 20} MB unzipped"
            raise file_error(path, f"is too large; {limit}")
        sheets, has_formulas = _sheets(data, results=False)
        if has_formulas:
            # A formula gives the result that was saved with it, if there is one.
            for name, rows in _sheets(data, results=True)[0].items():
                saved = {(cell.row, cell.column): cell for row in rows for cell in row if cell.text}
                for row in sheets[name]:
                    row[:] = (saved.get((cell.row, cell.column), cell) for cell in row)
    except QuizError:
        raise
    except Exception:  # openpyxl raises a dozen kinds on a file that is not what it expects.
        advice = "save it as .xlsx or CSV, without a password"
        raise file_error(path, f"cannot be read as a workbook; {advice}") from None
    return {f"{path}[{name}]" if len(sheets) > 1 else str(path): sheets[name] for name in sheets}


def _sheets(data: bytes, results: bool) -> tuple[dict[str, list[Row]], bool]:
    """Each visible sheet that holds anything, and whether any has a formula."""
    from openpyxl import load_workbook  # Slow to import, and CSV does not need it.

    sheets, has_formulas = {}, False
    with warnings.catch_warnings(action="ignore"):  # about styles and extensions that it skips
        book: Any = load_workbook(BytesIO(data), read_only=True, data_only=results)
        for sheet in (each for each in book.worksheets if each.sheet_state == "visible"):
            sheet.reset_dimensions()  # Some programs state them wrongly, and rows would be lost.
            rows = []
            for row, cells in enumerate(sheet.iter_rows(), 1):
                last = max((n for n, c in enumerate(cells, 1) if c.value is not None), default=0)
                has_formulas |= any(cell.data_type == "f" for cell in cells[:last])
                if last:
                    rows.append([_cell(c, row, n) for n, c in enumerate(cells[:last], 1)])
            if rows := _without_empty(rows):
                sheets[sheet.title] = rows
    return sheets, has_formulas


def _cell(cell: Any, row: int, column: int) -> Cell:
    value = cell.value
    if value is None or isinstance(value, str):
        return Cell(_cleaned(value or ""), row, column)
    if isinstance(value, bool):
        return Cell(str(value).upper(), row, column)
    if isinstance(value, int | float):
        return Cell(_as_shown(value, cell.number_format or ""), row, column, "number")
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return Cell(str(value).removesuffix(" 00:00:00"), row, column, "date")
    return Cell(str(getattr(value, "text", "=")), row, column)  # an array formula


def _as_shown(value: float, style: str) -> str:
    """A number with its percent sign and the zeros that its format shows, and never rounded."""
    number, style = Decimal(f"{value:.15g}"), _FORMAT_LITERALS.sub("", style)
    if "%" in style:
        return f"{number.scaleb(2):f}%"
    units, _, decimals = f"{number:f}".partition(".")
    if zeros := re.fullmatch(r"(0+)(?:\.(0+))?", style):
        units = units.zfill(len(zeros[1]) + units.startswith("-"))
        decimals = decimals.ljust(len(zeros[2] or ""), "0")
    return f"{units}.{decimals}".removesuffix(".")
