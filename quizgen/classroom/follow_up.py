"""A worksheet for each student, with new numbers, on the questions where they lost marks."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from quizgen.authoring.template import fresh_seed
from quizgen.classroom.marks import MarkedPaper
from quizgen.errors import Faults
from quizgen.exams.blueprint import worksheet
from quizgen.exams.build import Job
from quizgen.exams.origins import Origins
from quizgen.exams.record import Record
from quizgen.items.item import Item
from quizgen.items.paper import Cover, Exam, Paper, Question, Section, Version

_TRIES_FOR_NEW_NUMBERS = 20


def follow_up(record: Record, papers: Sequence[MarkedPaper], origins: Origins) -> Job | None:
    """An exam of its own, with a version a student. None if nobody lost a mark."""
    lost = [(paper.student, items) for paper in papers if (items := _lost(paper))]
    faults, templates = Faults(), []
    for id in dict.fromkeys(item.id for _, items in lost for item in items):
        with faults.gathered():
            templates.append(origins.template(id))
    faults.raise_any()
    if not lost:
        return None
    seed, old = fresh_seed(), record.exam.cover
    title = f"{origins.settings.words('Follow-up')}: {old.title}"
    cover = Cover(title, old.institution, logo=old.logo, paper=old.paper, words=old.words)
    versions = (_version(seed, n, items, origins) for n, (_, items) in enumerate(lost, 1))
    named = (Paper(n, student.id, student.shown_name) for n, (student, _) in enumerate(lost, 1))
    exam = Exam(cover, tuple(versions), tuple(named))
    return Job(replace(record, seed=seed, exam=exam, kept={}), worksheet(title, templates))


def _lost(paper: MarkedPaper) -> list[Item]:
    taken = (q for q in paper.questions if q.is_attempted or q.is_counted)
    return [q.item for q in taken if any(blank.is_lost for blank in q.blanks)]


def _version(seed: str, number: int, items: Sequence[Item], origins: Origins) -> Version:
    seen, questions = {(item.id, item.variables) for item in items}, []
    occurrences: Counter[str] = Counter()
    for n, old in enumerate(items, 1):
        template = origins.template(old.id)
        for _ in range(_TRIES_FOR_NEW_NUMBERS if old.variables else 1):
            occurrence = occurrences[old.id]
            occurrences[old.id] += 1
            new = template.draw(
                seed, version=number, occurrence=occurrence, settings=origins.settings
            )
            if (new.id, new.variables) not in seen:
                break
        seen.add((new.id, new.variables))
        questions.append((Question(n, new.worth(old.marks), occurrence),))
    return Version(number, (Section(tuple(questions)),))
