"""The file that a format's reader is given."""

from functools import cached_property
from pathlib import Path

from quizgen import files
from quizgen.errors import Fault
from quizgen.importers.imported_paper import ImportedPaper

LARGEST = 64 << 20


class BankFile:
    """A reader lists in `unplaced` any text that is part of no question, and may set `paper`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.unplaced: list[Fault] = []
        self.paper = ImportedPaper()
        self.guess: files.Guess | None = None

    @cached_property
    def text(self) -> str:
        """Read when first needed, since a workbook has none, and once, since it may be a pipe."""
        text, self.guess = files.decode(self.path, LARGEST)
        return text
