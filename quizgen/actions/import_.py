"""Turn another program's question bank into a question file."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from quizgen import actions, files
from quizgen.errors import Fault, Place, QuizError
from quizgen.importers.bank import read_bank, unfinished_path
from quizgen.importers.conversion.question import UNFINISHED
from quizgen.importers.imported_question import ImportedQuestion

_ENDINGS = (".yaml", ".yml")
HOW_TO_FINISH = f"""\
# These questions were left out, for the reason above each. Mend the paper and import it again, or
# mend them here: in place of {UNFINISHED}, write the right option's text. For a written answer,
# replace that line with "rubric:" and the points to make. "quizgen check" lists what is left to do.
"""


class ImportResult(NamedTuple):
    """The numbers count questions. `remarks` has one for each that was changed or left out.

    `unfinished` is the file that holds those of a Word paper that were left out, if any were.
    `exam` is the exam file that sets the paper out, and `exam_set_aside` is where an old one went.
    """

    file: Path
    imported: int
    changed: int
    left_out: int
    remarks: list[Fault]
    set_aside: Path | None
    unfinished: Path | None = None
    exam: Path | None = None
    exam_set_aside: Path | None = None


def exam_path(output: Path) -> Path:
    return output.with_stem(f"{output.stem}-exam")


@actions.os_errors_as_faults()
def import_bank(
    file: Path,
    *,
    format: str | None = None,
    output: Path | None = None,
    force: bool = False,
    taken_ids: Iterable[str] = (),
    progress: actions.Progress = actions.no_progress,
) -> ImportResult:
    def counted(questions: list[ImportedQuestion]) -> Iterator[ImportedQuestion]:
        with progress("Checking the questions", len(questions)) as advance:
            for question in questions:
                yield question
                advance(1)

    output = output or Path(f"{file.stem}.yaml")
    aside = files.file_aside_name(output, _ENDINGS, force)
    bank = read_bank(file, format, output, counted, taken_ids)
    remarks = bank.remarks()
    changed = len(remarks) - len(bank.found) + len(bank.entries)
    remarks += bank.unplaced
    if bank.guess:
        advice = "if a letter or a sign such as £ is wrong, save it as UTF-8 and import it again"
        remarks.insert(0, Fault(f"was read as {bank.guess.encoding}; {advice}", Place(str(file))))
    unfinished = unfinished_path(output) if bank.unfinished else None
    its_aside = unfinished and files.file_aside_name(unfinished, _ENDINGS, force)
    exam = exam_path(output) if bank.exam else None
    exam_aside = exam and files.file_aside_name(exam, _ENDINGS, force)
    bank.write_pictures(output)  # first, so that no file cites one that is not there
    if unfinished:
        files.write_whole(
            unfinished, "\n".join([HOW_TO_FINISH, "".join(bank.unfinished)]).encode(), its_aside
        )
    if exam and (bank.entries or unfinished):
        files.write_whole(exam, bank.exam.encode(), exam_aside)
    if not bank.entries:
        kept = f"; they are in {unfinished}, to be finished" if unfinished else ""
        kept += f", and {exam} asks them" if unfinished and exam else ""
        raise QuizError(*remarks, Fault(f"no question could be imported{kept}", Place(str(file))))
    files.write_whole(output, bank.text.encode(), aside)
    imported = len(bank.entries)
    left_out = len(bank.found) - imported
    return ImportResult(
        output, imported, changed, left_out, remarks, aside, unfinished, exam, exam_aside
    )
