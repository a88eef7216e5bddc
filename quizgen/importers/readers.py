"""The formats that can be imported, and which of them a file is in."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple

from quizgen.errors import file_error
from quizgen.importers import aiken, gift, moodle, spreadsheet
from quizgen.importers.bank_file import BankFile
from quizgen.importers.imported_question import ImportedQuestion


class Reader(NamedTuple):
    """`recognises` is shown the text of a file whose ending names no format."""

    read: Callable[[BankFile], Iterable[ImportedQuestion]]
    endings: tuple[str, ...]
    recognises: Callable[[str], bool]


# The first that recognises a text reads it, so the least particular comes last.
READERS = {
    "moodle": Reader(moodle.read, (".xml",), moodle.recognises),
    "aiken": Reader(aiken.read, (), aiken.recognises),
    "sheet": Reader(spreadsheet.read, (".csv", ".tsv", ".xlsx", ".xls"), spreadsheet.recognises),
    "gift": Reader(gift.read, (".gift",), gift.recognises),
}
# Canvas and Moodle's packages, and documents.
_NOT_IMPORTED = (".zip", ".imscc", ".mbz", ".doc", ".docx", ".odt", ".ods", ".pdf")
_ADVICE = "give GIFT, Aiken, Moodle XML, or a CSV or xlsx file of multiple-choice questions"


def reader_for(file: BankFile) -> Reader:
    ending = file.path.suffix.lower()
    for reader in READERS.values():
        if ending in reader.endings:
            return reader
    if ending in _NOT_IMPORTED:
        raise file_error(file.path, f"is not of a kind that is imported; {_ADVICE}")
    for reader in READERS.values():
        if reader.recognises(file.text):
            return reader
    raise file_error(file.path, f"holds no questions in a form that is known; {_ADVICE}")
