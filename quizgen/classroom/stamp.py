"""Telling this exam's responses.xlsx from another's."""

from hashlib import blake2b
from pathlib import Path

from quizgen.errors import Place, QuizError, advised
from quizgen.exams.folder import ExamFolder
from quizgen.exams.record import Record
from quizgen.spreadsheets import workbook_property

PROPERTY = "quizgen exam"


def stamp_of(record: Record) -> str:
    """What `build --again` keeps, so that a workbook outlives a mended key."""
    ids = sorted(question.item.id for question in record.exam.versions[0].questions)
    return blake2b(ascii((record.seed, record.exam.cover.title, ids)).encode()).hexdigest()[:12]


def check_stamp(path: Path, record: Record, folder: ExamFolder) -> None:
    if not path.is_file():
        return
    stamp = workbook_property(path, PROPERTY) or _stamp_by_place(path.resolve(), folder)
    if stamp and stamp != stamp_of(record):
        advice = "name that exam's folder, or if the replies are for this one, save them as CSV"
        raise QuizError(
            advised("was made for another exam", "save as CSV", advice, Place(str(path)))
        )


def _stamp_by_place(path: Path, folder: ExamFolder) -> str | None:
    """A file with no stamp is another exam's if it lies where quizgen wrote it for that one."""
    for home in map(ExamFolder, path.parents[:2]):
        is_its_own = path in (home.responses, home.scanned) and home.record.is_file()
        if is_its_own and home.path != folder.path.resolve():
            return stamp_of(home.read_record())
    return None
