"""Mark a class, and write its marks, report, feedback sheets and follow-up worksheets."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from quizgen import files
from quizgen.actions import AnyPath, OptionError, Progress, no_progress, os_errors_as_faults
from quizgen.classroom import correction_log, handouts, results, student_files
from quizgen.classroom.findings import Flag
from quizgen.classroom.gradebook import Gradebook
from quizgen.classroom.marked_paper import MarkedPaper
from quizgen.classroom.report import write_report
from quizgen.classroom.standings import Standing, Standings
from quizgen.classroom.upload import make_upload
from quizgen.errors import Fault, Note, QuizError, advised, file_error
from quizgen.exams.folder import ExamFolder
from quizgen.exams.grades import grades_in_force
from quizgen.exams.printings import rule_out_later
from quizgen.formats import DEFAULT_FORMATS
from quizgen.formats.writer import BuildJob
from quizgen.messages import first_few

_MOST_NAMED = 12


class StudentMarks(NamedTuple):
    """`marks` is by the headings of marks.csv. The total is provisional if any are `pending`.

    `topics` gives each topic's marks and maximum.
    """

    id: str
    name: str
    version: int
    total: float
    out_of: float
    marks: dict[str, float]
    pending: list[str]
    percent: float | None
    grade: str | None
    topics: dict[str, tuple[float, float]]


class GradeResult(NamedTuple):
    """`left_out` are the rows that need settling, and `unread` the cells that were not marked."""

    students: list[StudentMarks]
    absent: list[str]
    left_out: list[Fault]
    unread: list[Fault]
    notes: list[str]
    files: list[Path]
    flags: list[Flag]


class GradeRequest(NamedTuple):
    """The arguments of `grade`."""

    folder: Path
    responses: Sequence[Path] = ()
    follow_up: bool = False
    forget: Sequence[str] = ()
    replace: bool = False
    no_feedback: bool = False
    each: bool = False
    marks_only: bool | None = None
    roster: Path | None = None
    upload: Path | None = None
    as_printed: bool = False


class Written(NamedTuple):
    """What one step of the grading wrote, and what it has to tell."""

    files: Sequence[Path] = ()
    notes: Sequence[Note] = ()


@os_errors_as_faults()
def grade(
    folder: AnyPath,
    *responses: AnyPath,
    follow_up: bool = False,
    forget: str | Iterable[str] = (),
    replace: bool = False,
    no_feedback: bool = False,
    each: bool = False,
    marks_only: bool | None = None,
    roster: AnyPath | None = None,
    upload: AnyPath | None = None,
    as_printed: bool = False,
    progress: Progress = no_progress,
) -> GradeResult:
    """Add these files' replies to the stored ones and mark them all, as `quizgen grade` does."""
    request = GradeRequest(
        folder=Path(folder),
        responses=[Path(file) for file in responses],
        follow_up=follow_up,
        forget=[forget] if isinstance(forget, str) else list(forget),
        replace=replace,
        no_feedback=no_feedback,
        each=each,
        marks_only=marks_only,
        roster=Path(roster) if roster else None,
        upload=Path(upload) if upload else None,
        as_printed=as_printed,
    )
    with open_grading(request) as grading:
        steps = [grading.write_marks(), grading.write_feedback(progress)]
        steps += [grading.write_each(progress), grading.write_upload()]
        steps.append(grading.write_follow_up(progress))
    papers, standings = grading.results.papers, grading.results.standings
    return GradeResult(
        students=[_student_marks(paper, standings.of(paper)) for paper in papers],
        absent=[paper.id for paper in grading.results.absent],
        left_out=grading.left_out,
        unread=[fault for paper in papers for fault in paper.unread],
        notes=list(map(str, chain(grading.notes, *(step.notes for step in steps)))),
        files=[file for step in steps for file in step.files],
        flags=grading.results.findings.flags,
    )


def _student_marks(paper: MarkedPaper, standing: Standing) -> StudentMarks:
    student, total, out_of = paper.student, float(paper.total), float(paper.out_of)
    marks = {name: float(score) for name, score in results.part_scores(paper).items()}
    return StudentMarks(
        student.id,
        student.shown_name,
        student.version,
        total,
        out_of,
        marks,
        paper.pending,
        percent=None if standing.percent is None else float(standing.percent),
        grade=standing.grade or None,
        topics={name: (float(s.score), float(s.out_of)) for name, s in standing.topics.items()},
    )


def _named(what: str, papers: Sequence[MarkedPaper]) -> list[Note]:
    names = first_few((paper.student.title for paper in papers), _MOST_NAMED)
    return [f"{what}: {names}."] if papers else []


@contextmanager
def open_grading(request: GradeRequest) -> Iterator[Grading]:
    """Read and mark the replies. No other run writes in the exam's folder until the block ends."""
    if request.roster and not request.each:
        raise OptionError("--roster gives the addresses for --each; add that, or leave it out")
    folder = ExamFolder(request.folder)
    with folder.locked():
        yield Grading(Gradebook(folder), request)


class Grading:
    """The steps of `grade`, for a front end that shows the marks before the slow steps end.

    Each writes only what the request asks for.
    """

    def __init__(self, book: Gradebook, request: GradeRequest) -> None:
        self._request, responses, forget = request, request.responses, request.forget
        self._book, folder = book, book.folder
        if request.as_printed:
            rule_out_later(folder, book.record)
        for who in forget:
            book.forget(who)
        book.add(responses, request.replace)
        self.results, self.notes, self.left_out = book.results(), book.notes, book.left_out.found
        is_changed = forget or (responses and (self.left_out or folder.replies.exists()))
        self._has_marks_to_save = bool(self.results.papers or is_changed)
        if not (self._has_marks_to_save or self.left_out):
            raise QuizError(*self.notes or ["no replies are kept yet; name a responses file"])
        exam, papers = book.record.exam, self.results.papers
        standings = Standings(papers, grades_in_force(folder, book.record, self.notes))
        self.results = self.results._replace(standings=standings)
        self.notes += _named("Below every grade, and so given none", standings.below_every_grade())
        self._marks_only = bool(request.marks_only)
        source = handouts.marks_only_source(folder, (other for other, _ in book.siblings))
        if request.marks_only is None and source:
            self._marks_only, like = True, "" if source is folder else f" as in {source.path},"
            if request.each or not request.no_feedback:
                until = "until you give --full-feedback"
                said = f"The sheets show marks only,{like}"
                self.notes.append(advised(said, "give full feedback", f"{until}."))
        self._unsettled = results.unsettled(book.replies, papers)
        self._emails = student_files.addresses(exam, papers, request.roster) if request.each else []
        export = request.upload if papers else None
        if export and export.resolve() == folder.upload.resolve():
            raise file_error(export, "is what --upload writes; name the gradebook's own export")
        self._upload = (
            make_upload(export, exam.cover.title, papers, self._unsettled) if export else None
        )

    def write_marks(self) -> Written:
        """Store the replies, and write the marks and the report."""
        if not self._has_marks_to_save:
            return Written()
        book, folder = self._book, self._book.folder
        data = results.marks_csv(self.results)
        is_same = folder.marks.is_file() and folder.marks.read_bytes() == data
        notes = [] if is_same else self._remove_upload()
        if self._marks_only or self._request.marks_only is False:
            handouts.set_marks_only(folder, self._marks_only)
        book.save_keys()
        notes += self._remove_old_sheets(data)
        if aside := results.write_marks(folder, book.replies, data):
            notes.append(f"{folder.marks.name} had been edited, so that copy is now {aside}")
        correction_log.save_totals(folder.totals, self.results.papers)
        written = [folder.marks]
        if self.results.papers:
            write_report(folder, book.record, self.results)
            written.append(folder.report)
        else:  # The last student has been forgotten.
            folder.report.unlink(missing_ok=True)
            folder.feedback.unlink(missing_ok=True)
        return Written(written, notes)

    def _remove_upload(self) -> list[Note]:
        folder, notes = self._book.folder, []
        if folder.upload.is_file() and not self._upload:
            gone = f"Removed, as the marks have changed: {folder.upload}."
            notes.append(advised(gone, "write again", "Add --upload to write it again."))
        return notes + handouts.remove(folder, [folder.upload])

    def _remove_old_sheets(self, marks: bytes) -> list[Note]:
        folder, each = self._book.folder, self._request.each
        sheets, notes = handouts.student_handouts(folder), list[Note]()
        if not (sheets or each):
            return []
        basis = handouts.sheets_basis(folder, marks, self.results.papers)
        if folder.sheets_basis.is_file() and folder.sheets_basis.read_bytes() == basis:
            return []
        if sheets and not each:
            gone = f"Removed, as they are out of date: the PDFs in {folder.students}."
            notes.append(advised(gone, "write again", "Add --each to write them again."))
        notes += handouts.remove(folder, sheets)
        files.write_whole(folder.sheets_basis, basis)
        return notes

    def write_feedback(self, progress: Progress) -> Written:
        folder, papers = self._book.folder, self.results.papers
        if papers and not self._request.no_feedback:
            with progress("Writing feedback", len(papers)) as advance:
                record = self._book.record
                pdf = results.joined_feedback(record, self.results, self._marks_only, advance)
            files.write_whole(folder.feedback, pdf)
            return Written([folder.feedback])
        if papers and folder.feedback.exists():
            return Written(notes=[f"{folder.feedback} is from an earlier marking."])
        return Written()

    def write_each(self, progress: Progress) -> Written:
        """If they were asked for, write each student's PDF, and then the mail merge."""
        folder, papers = self._book.folder, self.results.papers
        if not (self._request.each and papers):
            return Written()
        with progress("Writing each student's PDF", len(papers)) as advance:
            pdfs = results.each_feedback(self._book.record, self.results, self._marks_only, advance)
        paths = [folder.students / name for name in student_files.file_names(papers)]
        contents = dict(zip(paths, pdfs, strict=True))
        contents[folder.mail_merge] = student_files.mail_merge(
            papers, self._emails, paths, self._unsettled
        )
        notes = handouts.remove(folder, handouts.student_handouts(folder))
        handouts.write(folder, contents)
        if any(self._emails):
            lacking = [p for p, email in zip(papers, self._emails, strict=True) if not email]
            notes += _named("The mail merge has no address for", lacking)
        else:
            advice = 'give --roster with a column "email".'
            notes.append(advised("The mail merge has no addresses", "add emails", advice))
        notes += _named("Provisional, and noted so in the mail merge", self._unsettled)
        kept = [paper for paper in papers if paper.student.kept_from]
        what = "In the mail merge, though no longer in the file that gave their replies"
        notes += _named(what, kept)
        return Written([folder.students, folder.mail_merge], notes)

    def write_upload(self) -> Written:
        if not self._upload:
            return Written()
        folder = self._book.folder
        notes = handouts.remove(folder, [folder.upload])
        handouts.write(folder, {folder.upload: self._upload.data})
        return Written([folder.upload], notes + self._upload.notes)

    def write_follow_up(self, progress: Progress) -> Written:
        if not (self._request.follow_up and self.results.papers):
            return Written()
        # These load all that draws a question, which marking alone does not need.
        from quizgen.actions.build import write_folder
        from quizgen.classroom.follow_up import draw_follow_up, what_it_shows

        drawn = draw_follow_up(self._book, self.results.papers)
        if drawn is None:
            return Written(notes=["Nobody lost a mark, so there are no follow-up worksheets."])
        record, blueprint = drawn
        with progress("Writing worksheets", 2 * len(record.exam.papers)) as advance:
            job = BuildJob(record, blueprint, self._book.folder.unused_follow_up(), advance)
            written = write_folder(job, DEFAULT_FORMATS, None).files
        return Written(written, [what_it_shows(record.exam)] if self._marks_only else [])
