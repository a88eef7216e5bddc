"""An exam's folder, opened for marking: its record, its corrections and the replies so far."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from quizgen.classroom import correction_log, merging, other_printings
from quizgen.classroom.correction_entries import Entry, read_entries
from quizgen.classroom.corrections import Corrector
from quizgen.classroom.findings import examine
from quizgen.classroom.key_store import KeyStore
from quizgen.classroom.marked_paper import MarkedPaper
from quizgen.classroom.marking import ClassMarker, Corrections
from quizgen.classroom.reply_store import ReplyStore, read_replies
from quizgen.classroom.results import Results
from quizgen.errors import Faults, Note, QuizError
from quizgen.exams import printings
from quizgen.exams.corrections_file import find_corrections
from quizgen.exams.folder import ExamFolder
from quizgen.exams.origins import Origins
from quizgen.exams.record import Record


class Gradebook:
    """Only `save_keys` writes. `left_out` gathers faulty rows, and `notes` what else to tell."""

    def __init__(self, folder: ExamFolder, record: Record | None = None) -> None:
        """`record` is the folder's, if that has been read already."""
        self.folder, self.record = folder, record or folder.read_record()
        self.origins, self.left_out = Origins(self.record, folder), Faults()
        self.notes: list[Note] = []
        self._responses: list[Path] | None = None
        self._entries: list[Entry] = []

    @cached_property
    def replies(self) -> ReplyStore:
        return read_replies(self.folder.replies, self.record.exam)

    @property
    def corrections(self) -> Corrections:
        """Those for the whole class."""
        return self._corrector.for_class

    @cached_property
    def _corrector(self) -> Corrector:
        folder, faults, responses = self.folder, Faults(), self._responses
        path = find_corrections(folder, responses or (), self.notes)
        self._entries = entries = read_entries(path, faults) if path else []
        keys = KeyStore(folder.rekeyed, self.record.seed)
        corrector = Corrector(entries, self.record, self.origins, keys, self.notes, faults)
        faults.raise_any()
        arguments = [] if responses is None else list(map(str, responses)) or ["--again"]
        graded = other_printings.graded_files(folder, self.replies) if arguments else []
        known = {file.resolve() for file in graded}
        graded += (file for file in responses or () if file.resolve() not in known)
        to_copy = [other_printings.described(entry) for entry in entries if not entry.spec.rekey]
        marking = printings.Marking(arguments, graded, corrector.rekeyed, to_copy)
        printings.check_sat(folder, self.record, marking)
        return corrector

    @cached_property
    def siblings(self) -> list[tuple[ExamFolder, Record]]:
        """The other printings of this exam whose marking has begun."""
        return list(printings.graded_siblings(self.folder, self.record))

    def add(self, paths: Iterable[Path], replace: bool) -> None:
        """Merge these files' replies. A fault in a whole file or the corrections is raised."""
        faults = Faults()
        self._responses = paths = list(paths)
        with faults.gathered():
            merging.add_files(
                self.replies, paths, self.record, self.folder, replace, self.left_out, self.notes
            )
        with faults.gathered():
            _ = self.corrections
        self.left_out.sort()
        if faults.found:
            raise QuizError(*faults.found, *self.left_out.found)
        for other, record in self.siblings:
            self.notes += other_printings.what_is_lacking(
                self.folder, self.replies, self._entries, other, record.exam
            )

    def forget(self, who: str) -> None:
        self.notes.append(f"Forgot the replies of {merging.forget(self.replies, who)}.")

    def results(self) -> Results:
        """Mark every paper."""
        exam, students = self.record.exam, self.replies.students_in_order
        try:
            own = self._corrector.for_students(students)
        except QuizError as error:  # A row that was left out may be why a student is unknown.
            raise QuizError(*error.faults, *self.left_out.found) from None
        marker = ClassMarker(exam)
        papers = [marker.paper(*pair) for pair in zip(students, own, strict=True)]
        pairs = (
            (_uncorrected(p, marker), p) for p, fixes in zip(papers, own, strict=True) if fixes
        )
        changes = [(old, new) for old, new in pairs if _marks(old) != _marks(new)]
        log = correction_log.CorrectionLog(
            correction_log.applied_corrections(papers),
            correction_log.changed_totals(self.folder.totals, papers, self.notes),
        )
        findings = examine(exam, papers, lambda other: marker.paper(other, self.corrections))
        return Results(papers, merging.absent(self.replies), findings, changes, log=log)

    def save_keys(self) -> None:
        """Store the new keys with which the papers were marked."""
        self._corrector.keys.save()


def _uncorrected(paper: MarkedPaper, marker: ClassMarker) -> MarkedPaper:
    same = [q for q in paper.questions if not any(blank.remarks for blank in q.blanks)]
    return paper if len(same) == len(paper.questions) else marker.paper(paper.student, {}, same)


def _marks(paper: MarkedPaper) -> object:
    return paper.total, paper.out_of
