"""The marks, the report, the feedback and the gradebook upload, made from all that is saved."""

from __future__ import annotations

import zipfile
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from quizgen.actions import Progress, no_progress
from quizgen.actions.grade import GradeRequest, Grading
from quizgen.actions.marking import dropping
from quizgen.actions.marking.open_exam import OpenExam
from quizgen.actions.workspace import safe_name
from quizgen.classroom import handouts, student_files
from quizgen.classroom.gradebook import Gradebook
from quizgen.classroom.roster import read_class_list
from quizgen.errors import Note, QuizError, file_error
from quizgen.exams import printings

KINDS = ("marks", "report", "feedback", "each", "upload")


class Download(NamedTuple):
    """`basis` is the state of the files that it was made from."""

    name: str
    data: bytes
    notes: list[Note]
    basis: object


def current(exam: OpenExam, kind: str) -> Download | None:
    """The one that was made last, unless anything has changed since."""
    made = exam.downloads.get(kind)
    return made if isinstance(made, Download) and made.basis == _basis(exam) else None


def is_marks_only(exam: OpenExam) -> bool:
    siblings = (other for other, _ in _book(exam).siblings)
    return handouts.marks_only_source(exam.folder, siblings) is not None


def make(
    exam: OpenExam,
    kind: str,
    progress: Progress = no_progress,
    marks_only: bool | None = None,
    export: Path | None = None,
) -> Download:
    """As `grade --again` does, so the files in results/ are brought up to date too."""
    folder = exam.folder
    if layouts := exam.record.request.layout_folder:
        for path in folder.reach(layouts).rglob("*"):
            folder.reach(path)
    system = _system_of(export) if export else ""
    request = GradeRequest(
        folder.path,
        no_feedback=kind != "feedback",
        each=kind == "each",
        marks_only=marks_only,
        upload=export,
    )
    with folder.locked():
        if not any(each.counted for each in exam.sitters.values()):
            raise QuizError("no answers have been entered yet")
        if dropping.scans_are_unread(exam):
            raise QuizError("some scanned sheets are not counted yet; see the exam's page")
        still_good = {k: made for k in KINDS if (made := current(exam, k))}
        earlier = _basis(exam)[1:]
        with progress("Marking", 1):
            book = _book(exam)
            grading = Grading(book, request)
            steps = [grading.write_marks()]
        exam.keep("replies", folder.replies, book.replies)
        steps += [grading.write_each(progress), grading.write_upload()]
        steps += [grading.write_feedback(progress)] if kind == "feedback" else []
        notes = grading.notes + [note for step in steps for note in step.notes]
        basis = _basis(exam)
        name, data = _content(exam, kind, grading)
        if system:
            name = f"for-{system}.csv"
        if system == "canvas":
            notes.append("In Canvas, open the course's Grades, and import this file there.")
        made = Download(safe_name(f"{folder.path.resolve().name}-{name}"), data, notes, basis)
        if basis[1:] != earlier:
            still_good = {}
        exam.downloads = {k: old._replace(basis=basis) for k, old in still_good.items()}
        exam.downloads[kind] = made
    return made


def _system_of(export: Path) -> str:
    if export.suffix.lower() not in dropping.TABLES:
        advice = "in Canvas or Moodle, export the grades as a spreadsheet, and drop that in"
        raise file_error(export.name, f"is not a gradebook; {advice}")
    return read_class_list(export).system or ""


def _book(exam: OpenExam) -> Gradebook:
    printings.check_reach(exam.folder)
    book = Gradebook(exam.folder, exam.record)
    book.replies = exam.replies.copy()
    return book


def _basis(exam: OpenExam) -> list[object]:
    """That of the replies comes first. Marking saves them again, but changes none."""
    folder = exam.folder
    others = [*exam.key_files, folder.find_grades() or folder.grades, folder.printings]
    return [
        exam.state(folder.replies),
        exam.state(folder.scanned, *others),
        folder.marks_only.exists(),
    ]


def _content(exam: OpenExam, kind: str, grading: Grading) -> tuple[str, bytes]:
    folder = exam.folder
    if kind != "each":
        paths = {"marks": folder.marks, "report": folder.report, "feedback": folder.feedback}
        path = paths.get(kind, folder.upload)
        return path.name, path.read_bytes()
    archive = BytesIO()
    with zipfile.ZipFile(archive, "w") as file:
        for name in student_files.file_names(grading.results.papers):
            file.write(folder.students / name, name)
        file.write(folder.mail_merge, folder.mail_merge.name)
    return "students.zip", archive.getvalue()
