"""Turn another program's question bank into a question file."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from quizgen import actions, files
from quizgen.errors import Fault, Place, QuizError
from quizgen.importers.bank import read_bank


class ImportResult(NamedTuple):
    """The numbers count questions. `remarks` has one for each that was changed or left out."""

    file: Path
    imported: int
    changed: int
    left_out: int
    remarks: list[Fault]
    set_aside: Path | None


@actions.os_errors_as_faults()
def import_bank(
    file: Path, *, format: str | None = None, output: Path | None = None, force: bool = False
) -> ImportResult:
    output = output or Path(f"{file.stem}.yaml")
    aside = files.file_aside_name(output, (".yaml", ".yml"), force)
    bank = read_bank(file, format, output)
    remarks = bank.remarks()
    if not bank.entries:
        raise QuizError(*remarks, Fault("no question could be imported", Place(str(file))))
    bank.write(output, aside)
    imported = len(bank.entries)
    left_out = len(bank.found) - imported
    return ImportResult(output, imported, len(remarks) - left_out, left_out, remarks, aside)
