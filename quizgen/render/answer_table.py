"""The answers-only table: a row for each version, as functions that any layout can call."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from quizgen.items import plain
from quizgen.items.blanks import Blank
from quizgen.items.paper import Exam, Paper, Version
from quizgen.items.words import Words
from quizgen.render import key_views, views, widths

BY_HAND = "—"
_WIDEST = 14  # in em; a longer answer wraps
_MOST_LINES = 12
_MOST_ROWS, _MOST_CELLS = 250, 9000  # in one table, which is typeset in one piece


class AnswerRow(NamedTuple):
    """`answers` has each column's text, by its heading. `notes` say where students choose.

    The `version` is without its questions, as a large exam's are not all kept in memory.
    """

    version: Version
    students: str
    answers: dict[str, str]
    notes: list[str]


def answer_tables(exam: Exam) -> list[list[AnswerRow]]:
    """One table, unless the exam is very large.

    Each blank has a column. Where a question's parts differ by version, they share one.
    """
    words, rows, blanks = Words(exam.cover.words), [], []
    for version in exam.versions:
        students, notes = key_views.sat_by(exam, version), key_views.choice_notes(version, words)
        rows.append(AnswerRow(replace(version, sections=()), students, {}, notes))
        blanks.append(
            {q.number: {s.label: _bare(s.blank) for s in q.item.slots()} for q in version.questions}
        )
    uneven = {
        number
        for questions in blanks
        for number, answers in questions.items()
        if answers.keys() != blanks[0].get(number, {}).keys()
    }
    for row, questions in zip(rows, blanks, strict=True):
        row.answers.update(_columns(questions, uneven))
    size = max(1, min(_MOST_ROWS, _MOST_CELLS // (2 + len(rows[0].answers))))
    return [rows[start : start + size] for start in range(0, len(rows), size)]


def _columns(questions: dict[str, dict[str, str]], uneven: set[str]) -> dict[str, str]:
    columns = {}
    for number, answers in questions.items():
        if number in uneven:
            lines = (f"({k.lstrip('.')})\xa0{text}" if k else text for k, text in answers.items())
            columns[number] = ("\n" if len(answers) <= _MOST_LINES else " ").join(lines)
        else:
            columns |= {number + label: text for label, text in answers.items()}
    return columns


def _bare(blank: Blank) -> str:
    if blank.marked_by_hand:
        return BY_HAND
    if blank.lettered_options:
        return key_views.right_letters(blank)
    return plain.inlines(blank.answer_text)


def answer_bands(rows: list[AnswerRow], room: float) -> list[dict[str, float]]:
    """The columns that fit across the page together, each with its width in em."""
    texts: dict[str, set[str]] = {}
    for row in rows:
        for heading, text in row.answers.items():
            texts.setdefault(heading, {heading}).update(text.split("\n"))
    bands: list[dict[str, float]] = [{}]
    for heading, found in texts.items():
        width = min(_WIDEST, max(1.1, *map(widths.of_text, found)) + 0.5)
        if sum(bands[-1].values()) + width > room:
            bands.append({})
        bands[-1][heading] = width
    stretch = min(1.6, *(room / sum(band.values()) for band in bands))
    return [{heading: width * stretch for heading, width in band.items()} for band in bands]


def wraps(rows: list[AnswerRow], band: dict[str, float], students_width: float) -> bool:
    """Whether any cell may need a second line."""
    texts = {
        (row.answers.get(heading, ""), width) for heading, width in band.items() for row in rows
    }
    texts |= {(f" {row.students} ", students_width) for row in rows if students_width}
    return any("\n" in text or widths.of_text(text) > width for text, width in texts)


def table_notes(rows: list[AnswerRow], words: Words) -> list[str]:
    """Where students choose, and what a dash means. A note for only some versions names them."""
    found: dict[str, list[str]] = {}
    for row in rows:
        for note in row.notes:
            found.setdefault(note, []).append(row.version.name)
    kind = views.version_field(rows[0].version, words)[0]
    notes = [
        note if len(names) == len(rows) else f"{note} ({kind} {', '.join(names)})"
        for note, names in found.items()
    ]
    if any(BY_HAND in text for row in rows for text in row.answers.values()):
        notes.append(f"{BY_HAND} {words('See the marking points')}")
    return notes


def arrangements(exam: Exam, words: Words) -> list[tuple[Paper, str]]:
    """Who has large print or extra time, and which."""
    found = []
    for paper in exam.papers:
        needs = [words("Large print")] if paper.large_print else []
        if paper.extra_time:
            needs.append(f"{paper.extra_time} {words('extra time')}")
        if needs:
            found.append((paper, ", ".join(needs)))
    return found
