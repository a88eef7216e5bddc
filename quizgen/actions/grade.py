"""Mark a class, and write its marks, report, feedback sheets and follow-up worksheets."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from quizgen.actions import AnyPath, Progress, no_progress, os_errors_as_faults
from quizgen.actions.build import write_folder
from quizgen.classroom import results
from quizgen.classroom.findings import Flag
from quizgen.classroom.follow_up import draw_follow_up
from quizgen.classroom.gradebook import Gradebook
from quizgen.classroom.marked_paper import MarkedPaper
from quizgen.classroom.report import write_report
from quizgen.errors import Fault, QuizError
from quizgen.exams.folder import ExamFolder
from quizgen.formats import DEFAULT_FORMATS
from quizgen.formats.writer import BuildJob


class StudentMarks(NamedTuple):
    """`marks` is by the headings of marks.csv. The total is provisional if any are `pending`."""

    id: str
    name: str
    version: int
    total: float
    out_of: float
    marks: dict[str, float]
    pending: list[str]


class GradeResult(NamedTuple):
    """`left_out` are the rows that were not marked, and `unread` the cells that were not."""

    students: list[StudentMarks]
    absent: list[str]
    left_out: list[Fault]
    unread: list[Fault]
    notes: list[str]
    files: list[Path]
    flags: list[Flag]


class Written(NamedTuple):
    """What one step of the grading wrote, and what it has to tell."""

    files: Sequence[Path] = ()
    notes: Sequence[str] = ()


@os_errors_as_faults()
def grade(
    folder: AnyPath,
    *responses: AnyPath,
    follow_up: bool = False,
    forget: str | Iterable[str] = (),
    replace: bool = False,
    no_feedback: bool = False,
    progress: Progress = no_progress,
) -> GradeResult:
    """Add these files' replies to the stored ones and mark them all, as `quizgen grade` does."""
    forget = [forget] if isinstance(forget, str) else list(forget)
    exam_folder = ExamFolder(Path(folder))
    with exam_folder.locked():
        grading = Grading(exam_folder, [Path(file) for file in responses], forget, replace)
        steps = [grading.write_marks(), grading.write_feedback(no_feedback, progress)]
        if follow_up:
            steps.append(grading.write_follow_up(progress))
    papers = grading.results.papers
    return GradeResult(
        students=[_student_marks(paper) for paper in papers],
        absent=[paper.id for paper in grading.results.absent],
        left_out=grading.left_out,
        unread=[fault for paper in papers for fault in paper.unread],
        notes=grading.notes + [note for step in steps for note in step.notes],
        files=[file for step in steps for file in step.files],
        flags=grading.results.findings.flags,
    )


def _student_marks(paper: MarkedPaper) -> StudentMarks:
    student, total, out_of = paper.student, float(paper.total), float(paper.out_of)
    marks = {name: float(score) for name, score in results.part_scores(paper).items()}
    return StudentMarks(
        student.id, student.shown_name, student.version, total, out_of, marks, paper.pending
    )


class Grading:
    """The steps of `grade`, for a front end that shows the marks before the slow steps end.

    Making one reads and marks the replies, and writes nothing. The caller holds the folder's lock.
    """

    def __init__(
        self, folder: ExamFolder, responses: Sequence[Path], forget: Sequence[str], replace: bool
    ) -> None:
        self._book = book = Gradebook(folder)
        for who in forget:
            book.forget(who)
        book.add(responses, replace)
        self.results, self.notes, self.left_out = book.results(), book.notes, book.left_out.found
        self._has_marks_to_save = bool(self.results.papers or forget)
        if not (self._has_marks_to_save or self.left_out):
            raise QuizError(*self.notes or ["no replies are kept yet; name a responses file"])

    def write_marks(self) -> Written:
        """Store the replies, and write the marks and the report."""
        if not self._has_marks_to_save:
            return Written()
        book, folder = self._book, self._book.folder
        aside = results.write_marks(folder, book.replies, self.results.papers)
        notes = [f"{folder.marks.name} had been edited, so that copy is now {aside}"]
        written = [folder.marks]
        if self.results.papers:
            write_report(folder, book.record, self.results)
            written.append(folder.report)
        else:  # The last student has been forgotten.
            folder.report.unlink(missing_ok=True)
            folder.feedback.unlink(missing_ok=True)
        return Written(written, notes if aside else [])

    def write_feedback(self, skip: bool, progress: Progress) -> Written:
        folder, papers = self._book.folder, self.results.papers
        if papers and not skip:
            with progress("Writing feedback", len(papers)) as advance:
                results.write_feedback(folder, self._book.record, papers, advance)
            return Written([folder.feedback])
        if papers and folder.feedback.exists():
            return Written(notes=[f"{folder.feedback} is from an earlier marking."])
        return Written()

    def write_follow_up(self, progress: Progress) -> Written:
        if not self.results.papers:
            return Written()
        drawn = draw_follow_up(self._book, self.results.papers)
        if drawn is None:
            return Written(notes=["Nobody lost a mark, so there are no follow-up worksheets."])
        record, blueprint = drawn
        with progress("Writing worksheets", 2 * len(record.exam.papers)) as advance:
            job = BuildJob(record, blueprint, self._book.folder.unused_follow_up(), advance)
            return Written(write_folder(job, DEFAULT_FORMATS, None).files)
