"""The faults of lesson files, and of the names by which files cite lessons."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from quizgen.authoring.checks.report import Report, check
from quizgen.authoring.drawing.template import Template
from quizgen.authoring.yaml.documents import Where
from quizgen.errors import Faults, unknown
from quizgen.exams.sources import built_in_exams
from quizgen.lessons.course import (
    Lesson,
    built_in_files,
    find_lesson,
    in_order,
    lessons_beside,
    read_lesson,
)
from quizgen.lessons.plan import LessonPlan

# These matter only where marks are at stake.
_HARMLESS = ("fixed-key", "guessable", "answer-shown")
_PART_LETTER = re.compile(r'^(".*?") \([a-z]\)')


def check_lesson_names(templates: Iterable[Template], faults: Faults) -> None:
    for template in templates:
        parts = enumerate(template.spec.parts or ())
        own = ((part.lesson, template.where / "parts" / n) for n, part in parts)
        for id, where in ((template.lesson, template.where), *own):
            if id:
                with faults.gathered():
                    _cited(id, where / "lesson")


def check_lessons(files: Sequence[Path], seeds: int, faults: Faults) -> list[Report]:
    """A report on each lesson that compiles. Other faults are added to `faults`."""
    reports = []
    for file in files:
        with faults.gathered():
            lesson = read_lesson(file)
            with faults.gathered():
                _check_outline(lesson)
            plan = LessonPlan(lesson)
            reports.append(_as_lesson(check(plan.template, seeds)))
            if not reports[-1].faults:
                plan.draw(1)
    return reports


def _cited(id: str, where: Where) -> Lesson:
    if lesson := find_lesson(id, where.file):
        return lesson
    known = [*lessons_beside(where.file), *built_in_files()]
    advice = "name a lesson file in this folder, or one that `quizgen learn --list` shows"
    raise where.error(f"the lesson {unknown(id, known, advice)}")


def _check_outline(lesson: Lesson) -> None:
    reached, found = [lesson], {lesson.id}
    for each in reached:
        for n, id in enumerate(each.after):
            if id not in found:
                found.add(id)
                reached.append(_cited(id, each.where / "after" / n))
    in_order(sorted(reached, key=lambda each: each.id))
    exam = lesson.ready_for
    if exam and exam not in built_in_exams() and not (lesson.where.file.parent / exam).is_file():
        problem = unknown(exam, built_in_exams(), "name a built-in exam, or a file in this folder")
        raise (lesson.where / "ready_for").error(f"the exam {problem}")


def _as_lesson(report: Report) -> Report:
    """A lesson's author never sees the letters of its template's parts."""
    kept = (each for each in report.findings if each.kind not in _HARMLESS)
    findings, notes = (
        tuple(each._replace(message=_PART_LETTER.sub(r"\1", each.message)) for each in found)
        for found in (kept, report.notes)
    )
    return report._replace(keys=(), findings=findings, notes=notes)
