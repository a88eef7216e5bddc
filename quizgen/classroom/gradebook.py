"""An exam's folder, opened for marking: its record, its corrections and the replies so far."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from quizgen.classroom import merging
from quizgen.classroom.corrections import read_corrections
from quizgen.classroom.findings import examine
from quizgen.classroom.marked_paper import MarkedPaper
from quizgen.classroom.marking import Corrections, mark_paper
from quizgen.classroom.reply_store import ReplyStore, read_replies
from quizgen.classroom.results import Results
from quizgen.classroom.roster import same_id
from quizgen.errors import Faults, QuizError
from quizgen.exams.folder import ExamFolder
from quizgen.exams.origins import Origins


class Gradebook:
    """Nothing here writes. `left_out` gathers faulty rows, and `notes` what else to tell."""

    def __init__(self, folder: ExamFolder) -> None:
        self.folder, self.record = folder, folder.read_record()
        self.origins, self.left_out = Origins(self.record), Faults()
        self.notes: list[str] = []

    @cached_property
    def replies(self) -> ReplyStore:
        return read_replies(self.folder.replies, len(self.record.exam.versions))

    @cached_property
    def corrections(self) -> Corrections:
        path = self.folder.find_corrections()
        return read_corrections(path, self.record, self.origins, self.notes) if path else {}

    def add(self, paths: Iterable[Path], replace: bool) -> None:
        """Merge these files' replies. A fault in a whole file or the corrections is raised."""
        faults = Faults()
        with faults.gathered():
            merging.add_files(
                self.replies, paths, self.record, self.folder, replace, self.left_out, self.notes
            )
        with faults.gathered():
            _ = self.corrections
        self.left_out.sort()
        if faults.found:
            raise QuizError(*faults.found, *self.left_out.found)

    def forget(self, who: str) -> None:
        self.notes.append(
            f"Forgot the replies of {merging.forget(self.replies.students, who).title}."
        )

    def results(self) -> Results:
        """Mark every paper, in the order of the roster, and then as first read."""
        exam, corrections = self.record.exam, self.corrections
        order = {same_id(paper.id): n for n, paper in enumerate(exam.papers) if paper.id}
        students = sorted(self.replies.students, key=lambda s: order.get(same_id(s.id), len(order)))
        papers = [mark_paper(exam, student, corrections) for student in students]
        pairs = ((mark_paper(exam, p.student, {}), p) for p in papers) if corrections else ()
        changes = [(old, new) for old, new in pairs if _marks(old) != _marks(new)]
        findings = examine(exam, papers, lambda student: mark_paper(exam, student, corrections))
        return Results(papers, merging.absent(exam, students), findings, changes)


def _marks(paper: MarkedPaper) -> object:
    return paper.total, paper.out_of
