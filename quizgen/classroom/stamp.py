"""Telling this exam's responses.xlsx from another's."""

from hashlib import blake2b
from pathlib import Path

from quizgen.errors import file_error
from quizgen.exams.folder import ExamFolder
from quizgen.exams.record import Record
from quizgen.spreadsheets import workbook_property

PROPERTY = "quizgen exam"


def stamp_of(record: Record) -> str:
    """What `build --again` keeps, so that a workbook outlives a mended key."""
    ids = sorted(question.item.id for question in record.exam.versions[0].questions)
    return blake2b(ascii((record.seed, record.exam.cover.title, ids)).encode()).hexdigest()[:12]


def check_stamp(path: Path, record: Record) -> None:
    """A file with no stamp is another exam's only if it lies where quizgen wrote it for one."""
    stamp, path_now = workbook_property(path, PROPERTY), path.resolve()
    for home in map(ExamFolder, path_now.parents[:2]) if stamp is None else ():
        if path_now in (home.responses, home.scanned) and home.record.is_file():
            stamp = stamp_of(home.read_record())
    if stamp not in (None, stamp_of(record)):
        advice = (
            "name that exam's folder, or if the replies are this exam's, save them as a new CSV"
        )
        raise file_error(path, f"was made for another exam; {advice}")
