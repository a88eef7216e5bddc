"""Find the faults in questions, exams and lessons, and draw each many times."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from quizgen.actions import os_errors_as_faults
from quizgen.actions.processes import map_in_processes
from quizgen.authoring.checks import report
from quizgen.authoring.checks.report import Report
from quizgen.authoring.drawing.template import Template
from quizgen.errors import Fault, Faults
from quizgen.exams.sources import templates_to_check
from quizgen.lessons.checking import check_lesson_names, check_lessons

_DRAWS_A_PROCESS = 750  # Fewer take little longer than a process does to start.


class Checked(NamedTuple):
    """`faults` and `notes` hold those of the reports too."""

    seeds: int
    questions: list[Report]
    lessons: list[Report]
    faults: list[Fault]
    notes: list[Fault]

    @property
    def reports(self) -> list[Report]:
        return self.questions + self.lessons

    @property
    def warnings(self) -> list[Fault]:
        return [Fault(f.message, f.place) for each in self.reports for f in each.findings]

    def passes(self, strict: bool) -> bool:
        return not (self.faults or (strict and self.warnings))


@os_errors_as_faults()
def check(sources: Sequence[str], seeds: int, processes: int = 1) -> Checked:
    """A large job is shared among at most so many `processes`, which changes no result."""
    found, notes, lesson_files = Faults(), list[Fault](), list[Path]()
    templates = templates_to_check(sources, found, notes, lesson_files)
    check_lesson_names(templates, found)
    lessons = check_lessons(lesson_files, seeds, found)
    questions = _reports(templates, seeds, processes)
    for each in questions + lessons:
        found.found += each.faults
        notes += (Fault(note.message, note.place) for note in each.notes)
    found.sort()
    return Checked(seeds, questions, lessons, list(dict.fromkeys(found.found)), notes)


def _reports(templates: Sequence[Template], seeds: int, processes: int) -> list[Report]:
    varied = sum(1 for template in templates if template.spec.variables)
    processes = min(processes, varied, varied * seeds // _DRAWS_A_PROCESS)
    if processes < 2:
        return [report.check(template, seeds) for template in templates]
    results = map_in_processes(partial(_report_fields, seeds=seeds), templates, processes)
    return [Report(template, *fields) for template, fields in zip(templates, results, strict=True)]


def _report_fields(template: Template, seeds: int) -> tuple[Any, ...]:
    """All but the template, which is large to send back."""
    return report.check(template, seeds)[1:]
