"""The files in results/: marks.csv, report.html and feedback.pdf. Each appears whole."""

from __future__ import annotations

import gc
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from fractions import Fraction
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from quizgen import files, spreadsheets
from quizgen.classroom.correction_log import CorrectionLog
from quizgen.classroom.findings import Findings
from quizgen.classroom.marked_paper import MarkedPaper
from quizgen.classroom.reply_store import ReplyStore
from quizgen.classroom.source_rows import owner_of
from quizgen.classroom.standings import Standings
from quizgen.exams.folder import ExamFolder
from quizgen.exams.record import Record
from quizgen.items.decimals import marks_text
from quizgen.items.paper import Exam, Paper
from quizgen.render.pdf import typeset, typeset_each

_FIRST_HEADINGS = ("id", "name", "version", "total")
_OWN_HEADINGS = (*_FIRST_HEADINGS, "note")


class Results(NamedTuple):
    """`changes` pairs the paper as first keyed with the corrected one, where the marks differ."""

    papers: list[MarkedPaper]
    absent: list[Paper]
    findings: Findings
    changes: list[tuple[MarkedPaper, MarkedPaper]]
    standings: Standings = Standings()
    log: CorrectionLog = CorrectionLog()


def part_scores(paper: MarkedPaper) -> dict[str, Fraction]:
    """By each part's name. One that is dropped, passed over or not yet marked has no score."""
    return {
        part.name: part.score
        for question in paper.taken
        for part in question.parts
        if part.out_of and not (paper.pending and all(blank.is_pending for blank in part.blanks))
    }


def unsettled(replies: ReplyStore, papers: Sequence[MarkedPaper]) -> list[MarkedPaper]:
    """The papers whose totals may yet change: provisional, or with a row that was not marked."""
    waiting = {row.owner for row in replies.rows if row.is_held}
    waiting |= {owner_of(row.id, row.name) for row in replies.left_out if row.id or row.name}
    return [p for p in papers if p.pending or owner_of(p.student.id, p.student.name) in waiting]


def marks_csv(results: Results) -> bytes:
    return spreadsheets.csv_bytes(_marks_rows(results.papers, results.standings))


def _marks_rows(papers: Sequence[MarkedPaper], standings: Standings) -> Iterator[Sequence[object]]:
    """Programs rely on the places of the first four columns and the parts, and on `note` last."""
    in_order = sorted(papers, key=lambda paper: paper.version.number)
    names = dict.fromkeys(part.name for p in in_order for q in p.questions for part in q.parts)
    notes = list(map(_note, papers))
    has_notes = any(notes)
    own = (*_OWN_HEADINGS, "grade") if standings.grades else _OWN_HEADINGS
    headings = [f"{name} (question)" if name.lower() in own else name for name in names]
    headings += _standing_headings(standings, {heading.lower() for heading in headings})
    yield [*_FIRST_HEADINGS, *headings, "note"] if has_notes else [*_FIRST_HEADINGS, *headings]
    for paper, note in zip(papers, notes, strict=True):
        scores = {name: marks_text(score) for name, score in part_scores(paper).items()}
        student, total = paper.student, marks_text(paper.total)
        row = [student.id, student.shown_name, paper.version.name, total, *map(scores.get, names)]
        row += _standing_cells(paper, standings)
        yield [*row, note] if has_notes else row


def _standing_headings(standings: Standings, taken: Container[str]) -> Iterator[str]:
    """A question that has one of these headings keeps it."""
    headings = ["out of", "percent", "grade"] if standings.grades else ["out of", "percent"]
    for topic in standings.topics:
        name = f"topic: {topic}" if topic else "no topic"
        headings += [name, f"{name} (out of)"]
    for heading in headings:
        while heading.lower() in taken:
            heading += " (total)"
        yield heading


def _standing_cells(paper: MarkedPaper, standings: Standings) -> Iterator[str]:
    standing = standings.of(paper)
    yield from (marks_text(paper.out_of), standing.shown_percent)
    if standings.grades:
        yield standing.grade
    for marks in map(standing.topics.get, standings.topics):
        yield from (marks_text(marks.score), marks_text(marks.out_of)) if marks else ("", "")


def _note(paper: MarkedPaper) -> str:
    surplus = [q.name for q in paper.questions if q.is_attempted and not q.is_counted]
    lists = {"provisional": paper.pending, "not counted": surplus}
    lists["kept, but no longer in"] = list(paper.student.kept_from)
    return ". ".join(f"{what}: {', '.join(listed)}" for what, listed in lists.items() if listed)


def write_marks(folder: ExamFolder, replies: ReplyStore, data: bytes) -> Path | None:
    """Save the replies, then marks.csv. If that was edited by hand, say where it has gone."""
    path, aside = folder.marks, None
    present = [_digest(path.read_bytes())] if path.exists() else []
    if present and present[0] not in replies.written:
        aside = folder.unused_edited_marks()
        files.write_whole(aside, path.read_bytes())
    # Both digests, as we may be stopped between the two files.
    replies.written = [*present, _digest(data)]
    replies.save(folder.replies)
    files.write_whole(path, data)
    return aside


def joined_feedback(
    record: Record, results: Results, marks_only: bool, advance: Callable[[int], object]
) -> Iterable[bytes]:
    """Every student's sheet, each on fresh paper when printed on both sides."""
    layout, own = _layout(marks_only), record.request.layout_folder
    values = _sheet_values(record.exam, results, duplex=True)
    return typeset(layout, results.papers, own, advance=_collecting(advance), **values).result()


def each_feedback(
    record: Record, results: Results, marks_only: bool, advance: Callable[[int], object]
) -> list[bytes]:
    """A PDF for each student, typeset from that paper alone."""
    layout, own = _layout(marks_only), record.request.layout_folder
    values = _sheet_values(record.exam, results, duplex=False)
    return typeset_each(layout, results.papers, own, advance=_collecting(advance), **values)


def _collecting(advance: Callable[[int], object]) -> Callable[[int], object]:
    """Jinja leaves 40 kB of cycles for each batch, and the command line rarely collects."""

    def after_batch(papers: int) -> None:
        gc.collect(0)
        advance(papers)

    return after_batch


def _sheet_values(exam: Exam, results: Results, duplex: bool) -> dict[str, object]:
    large = [paper for paper in exam.papers if paper.large_print]
    return {"exam": exam, "standings": results.standings, "large_print": large, "duplex": duplex}


def _layout(marks_only: bool) -> str:
    return "marks.typ" if marks_only else "feedback.typ"


def _digest(data: bytes) -> str:
    return blake2b(data, digest_size=16).hexdigest()
