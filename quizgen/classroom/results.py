"""The files in results/: marks.csv, report.html and feedback.pdf. Each appears whole."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from quizgen import files, spreadsheets
from quizgen.classroom.findings import Findings
from quizgen.classroom.marked_paper import MarkedPaper
from quizgen.classroom.reply_store import ReplyStore
from quizgen.exams.folder import ExamFolder
from quizgen.exams.record import Record
from quizgen.items.decimals import marks_text
from quizgen.items.paper import Paper
from quizgen.render.pdf import typeset

_FIRST_HEADINGS = ("id", "name", "version", "total")
_OWN_HEADINGS = (*_FIRST_HEADINGS, "note")


class Results(NamedTuple):
    """`changes` pairs the paper as first keyed with the corrected one, where the marks differ."""

    papers: list[MarkedPaper]
    absent: list[Paper]
    findings: Findings
    changes: list[tuple[MarkedPaper, MarkedPaper]]


def part_scores(paper: MarkedPaper) -> dict[str, Fraction]:
    """By each part's name. One that is dropped, passed over or not yet marked has no score."""
    return {
        part.name: part.score
        for question in paper.taken
        for part in question.parts
        if part.out_of and not all(blank.is_pending for blank in part.blanks)
    }


def _marks_rows(papers: Sequence[MarkedPaper]) -> Iterator[Sequence[object]]:
    in_order = sorted(papers, key=lambda paper: paper.version.number)
    names = dict.fromkeys(part.name for p in in_order for q in p.questions for part in q.parts)
    notes = list(map(_note, papers))
    has_notes = any(notes)
    headings = [f"{name} (question)" if name.lower() in _OWN_HEADINGS else name for name in names]
    yield [*_FIRST_HEADINGS, *headings, "note"] if has_notes else [*_FIRST_HEADINGS, *headings]
    for paper, note in zip(papers, notes, strict=True):
        scores = {name: marks_text(score) for name, score in part_scores(paper).items()}
        student, total = paper.student, marks_text(paper.total)
        row = [student.id, student.shown_name, student.version, total, *map(scores.get, names)]
        yield [*row, note] if has_notes else row


def _note(paper: MarkedPaper) -> str:
    surplus = [q.name for q in paper.questions if q.is_attempted and not q.is_counted]
    lists = {"provisional": paper.pending, "not counted": surplus}
    return ". ".join(f"{what}: {', '.join(listed)}" for what, listed in lists.items() if listed)


def write_marks(
    folder: ExamFolder, replies: ReplyStore, papers: Sequence[MarkedPaper]
) -> Path | None:
    """Save the replies, then marks.csv. If that was edited by hand, say where it has gone."""
    path, data, aside = folder.marks, spreadsheets.csv_bytes(_marks_rows(papers)), None
    present = [_digest(path.read_bytes())] if path.exists() else []
    if present and present[0] not in replies.written:
        aside = folder.unused_edited_marks()
        files.write_whole(aside, path.read_bytes())
    # Both digests, as we may be stopped between the two files.
    replies.written = [*present, _digest(data)]
    replies.save(folder.replies)
    files.write_whole(path, data)
    return aside


def write_feedback(
    folder: ExamFolder,
    record: Record,
    papers: Sequence[MarkedPaper],
    advance: Callable[[int], object],
) -> None:
    own = record.request.layout_folder
    pdf = typeset("feedback.typ", papers, own, advance=advance, exam=record.exam)
    files.write_whole(folder.feedback, pdf.result())


def _digest(data: bytes) -> str:
    return blake2b(data, digest_size=16).hexdigest()
