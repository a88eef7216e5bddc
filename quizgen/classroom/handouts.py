"""The files that leave the teacher's hands: each student's PDF, the mail merge and the upload.

One that is out of date could be sent by mistake, so it is removed. One that quizgen did not write
as it stands is moved aside instead.
"""

from collections.abc import Iterable, Mapping
from hashlib import blake2b
from pathlib import Path

from quizgen import files
from quizgen.classroom.marked_paper import MarkedPaper
from quizgen.errors import Note
from quizgen.exams.folder import ExamFolder


def student_handouts(folder: ExamFolder) -> list[Path]:
    """Those that exist. The mail merge comes first, so that it never outlasts its PDFs."""
    found = [folder.mail_merge, *sorted(folder.students.glob("*.pdf"))]
    return [path for path in found if path.is_file()]


def marks_only_source(folder: ExamFolder, siblings: Iterable[ExamFolder]) -> ExamFolder | None:
    """The printing that was given --marks-only, unless this one has been given --full-feedback."""
    others = () if folder.full_feedback.exists() else siblings
    return next((each for each in (folder, *others) if each.marks_only.exists()), None)


def set_marks_only(folder: ExamFolder, is_chosen: bool) -> None:
    """It is remembered, so that a later run gives no question away under the same file names."""
    files.write_whole(folder.marks_only if is_chosen else folder.full_feedback, b"")
    (folder.full_feedback if is_chosen else folder.marks_only).unlink(missing_ok=True)


def sheets_basis(folder: ExamFolder, marks: bytes, papers: Iterable[MarkedPaper]) -> bytes:
    """A digest of what the students' PDFs are made from, and a later run may change."""
    blanks = (blank for paper in papers for q in paper.questions for blank in q.blanks)
    shown = [(b.reply.text, [(r.what, r.reason) for r in b.remarks]) for b in blanks]
    keys = folder.rekeyed.read_bytes() if folder.rekeyed.is_file() else b""
    return _digest(marks + keys + ascii((folder.marks_only.exists(), shown)).encode())


def remove(folder: ExamFolder, paths: Iterable[Path]) -> list[Note]:
    """Gives a note for each file that was moved aside."""
    ours, notes = _written(folder), list[Note]()
    for path in filter(Path.is_file, paths):
        if _digest(path.read_bytes()) in ours:
            path.unlink()
        else:
            folder.edited.mkdir(exist_ok=True)
            aside = path.rename(files.unused(folder.edited / path.name))
            notes.append(f"{path.name} had been edited or added, so that copy is now {aside}")
    return notes


def write(folder: ExamFolder, contents: Mapping[Path, bytes]) -> None:
    """Their digests are stored first, as we may be stopped at any file."""
    present = filter(Path.is_file, (*student_handouts(folder), folder.upload))
    digests = _written(folder) & {_digest(path.read_bytes()) for path in present}
    digests |= set(map(_digest, contents.values()))
    files.write_whole(folder.handout_digests, b"\n".join(sorted(digests)))
    for path, data in contents.items():
        files.write_whole(path, data)


def _written(folder: ExamFolder) -> set[bytes]:
    path = folder.handout_digests
    return set(path.read_bytes().split()) if path.is_file() else set()


def _digest(data: bytes) -> bytes:
    return blake2b(data, digest_size=16).hexdigest().encode()
