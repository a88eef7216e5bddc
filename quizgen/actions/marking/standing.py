"""Where the marking of an exam stands."""

from __future__ import annotations

from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from quizgen.actions.marking import doubts, dropping, held_rows, written
from quizgen.actions.marking.open_exam import OpenExam
from quizgen.classroom import merging
from quizgen.classroom.corrections import Corrector
from quizgen.classroom.findings import Findings, examine
from quizgen.classroom.marked_paper import MarkedPaper
from quizgen.classroom.roster import same_id
from quizgen.classroom.sitters import key_of, key_of_student
from quizgen.classroom.source_rows import Student
from quizgen.errors import Fault, QuizError
from quizgen.exams import printings


class Marks(NamedTuple):
    """`papers` are by their students' keys."""

    papers: dict[str, MarkedPaper]
    findings: Findings


class WrittenProgress(NamedTuple):
    """`number` is as printed, if that is the same on every version."""

    name: str
    number: str
    example: written.Written
    waiting: int
    marked: int


class Standing(NamedTuple):
    """`to_type` are the keys of the papers with a reply that is unreadable or not entered.

    `faults` are of the corrections; while there are any, the marks are by the printed keys.
    `later` has the later printings that the class may have sat, and the ids mended in each.
    """

    marks: Marks
    absent: list[str]
    doubts: int
    held: int
    to_type: list[str]
    written: list[WrittenProgress]
    scans_are_unread: bool
    faults: tuple[Fault, ...]
    later: dict[str, tuple[str, ...]]

    @property
    def provisional(self) -> int:
        return sum(bool(paper.pending) for paper in self.marks.papers.values())

    @property
    def final(self) -> int:
        return len(self.marks.papers) - self.provisional


def students(exam: OpenExam) -> dict[str, Student]:
    def add_up() -> dict[str, Student]:
        found = {key: each.student for key, each in exam.sitters.items() if each.counted}
        for key in found.keys() & map(key_of, exam.replies.unsettled()):
            found[key].is_unsettled = True
        return found

    return exam.cached("students", [exam.folder.replies], add_up)


def marked_papers(exam: OpenExam, corrector: Corrector) -> dict[str, MarkedPaper]:
    everyone, marker = students(exam), exam.marker
    own = corrector.for_students(list(everyone.values()))
    return {k: marker.paper(s, fixes) for (k, s), fixes in zip(everyone.items(), own, strict=True)}


def marks(exam: OpenExam) -> tuple[Marks, tuple[Fault, ...]]:
    """With the faults of the corrections, if those cannot be applied."""

    def mark(corrector: Corrector) -> Marks:
        papers, marker = marked_papers(exam, corrector), exam.marker
        listed, fixes = list(papers.values()), corrector.for_class
        return Marks(papers, examine(exam.record.exam, listed, lambda s: marker.paper(s, fixes)))

    paths = [exam.folder.replies]
    try:
        return exam.cached("marks", paths + exam.key_files, lambda: mark(exam.corrector)), ()
    except QuizError as error:
        return exam.cached("as printed", paths, lambda: mark(exam.corrector_of(""))), error.faults


def standing(exam: OpenExam) -> Standing:
    printings.check_reach(exam.folder)
    (found, faults), later = marks(exam), {}
    with suppress(QuizError):
        in_question = printings.in_question(exam.folder, exam.record, exam.corrector.rekeyed)
        later = {exam.workspace.name(exam.folder.path / p.folder): p.mended for p in in_question}
    waiting: Counter[str] = Counter()
    done: Counter[str] = Counter()
    to_type = []
    for key, paper in found.papers.items():
        blanks = [(question.name, b) for question in paper.taken for b in question.blanks]
        for question, blank in (pair for pair in blanks if pair[1].is_written):
            (waiting if blank.is_pending else done)[written.blank_name(question, blank.slot)] += 1
        if paper.unread or any(b.is_pending and not b.is_written for _, b in blanks):
            to_type.append(key)
    progress = []
    for name, by_version in written.written_blanks(exam).items():
        labels, example = {w.label for w in by_version.values()}, next(iter(by_version.values()))
        number = example.label if len(labels) == 1 else ""
        progress.append(WrittenProgress(name, number, example, waiting[name], done[name]))
    return Standing(
        marks=found,
        absent=list(map(key_of_student, merging.absent(exam.replies))),
        doubts=len(doubts.open_doubts(exam)),
        held=len(held_rows.held_rows(exam)),
        to_type=to_type,
        written=progress,
        scans_are_unread=dropping.scans_are_unread(exam),
        faults=faults,
        later=later,
    )


def search(exam: OpenExam, keys: list[str], typed: str) -> list[str]:
    """The one who has this id, or else those whose id and name have all these words."""
    words, everyone = typed.casefold().split(), exam.sitters
    if not words:
        return keys
    if same_id(typed) in keys:
        return [same_id(typed)]
    return [k for k in keys if all(w in everyone[k].student.title.casefold() for w in words)]


def say_this_was_sat(exam: OpenExam) -> None:
    """As `grade --as-printed`."""
    with exam.folder.locked():
        printings.rule_out_later(exam.folder, exam.record)
