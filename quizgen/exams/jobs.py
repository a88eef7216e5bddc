"""What a build is to write: an exam drawn afresh, or an earlier one drawn again."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from quizgen.authoring.bank import BUILT_IN, Library
from quizgen.authoring.drawing.template import fresh_seed
from quizgen.errors import Fault, Place, QuizError
from quizgen.exams import sources
from quizgen.exams.build import Job
from quizgen.exams.record import Record, Request, read_record
from quizgen.items.paper import Exam, Paper

MOST_ITEMS = 200_000

Students = Sequence[tuple[str, str]]  # each one's id and name


def version_count(versions: int | None, students: Students) -> int:
    return min(versions or len(students), len(students)) if students else versions or 1


def fresh(
    names: Sequence[str],
    library: Library,
    seed: str | None,
    count: int | None,
    versions: int | None,
    students: Students,
    layouts: Path | None,
    advance: Callable[[int], object],
) -> Job:
    """Each student gets a version of their own, or `versions` go round the class in turn."""
    seed = fresh_seed() if seed is None else seed
    blueprint = sources.blueprint(names, library, seed, count)
    versions = version_count(versions, students)
    if versions * len(blueprint.picks) > MOST_ITEMS:
        raise QuizError(f"this is too large; questions times versions is at most {MOST_ITEMS:,}")
    drawn = []
    for number in range(1, versions + 1):
        drawn.append(blueprint.version(seed, number))
        advance(1)
    sitting = students or [("", "")] * versions
    papers = tuple(Paper(n % versions + 1, *student) for n, student in enumerate(sitting))
    files = {pick.template.id: pick.template.where.file for pick in blueprint.picks}
    request = Request(
        sources=tuple(map(sources.anchored, names)),
        count=count,
        homes=tuple((id, str(f.resolve())) for id, f in files.items() if BUILT_IN not in f.parents),
        layouts=_checked(layouts),
        rows=blueprint.rows,
    )
    return Job(Record(seed, request, Exam(blueprint.cover, tuple(drawn), papers)), blueprint)


def repeated(folder: Path, library: Library, layouts: Path | None) -> tuple[Job, list[str]]:
    """The job, and what changed."""
    from quizgen.exams import rebuild

    old = read_record(folder)
    blueprint = sources.blueprint(old.request.sources, library, old.seed, old.request.count)
    exam = rebuild.redraw(old, blueprint, library)
    own = _checked(layouts or old.request.layout_folder)
    request = replace(old.request, layouts=own, rows=blueprint.rows)
    job = Job(Record(old.seed, request, exam), blueprint)
    return job, list(rebuild.changes(old.exam, exam, blueprint))


def with_formats(job: Job, formats: tuple[str, ...]) -> Job:
    request = replace(job.record.request, formats=formats)
    return job._replace(record=replace(job.record, request=request))


def _checked(layouts: Path | None) -> str | None:
    if layouts and not layouts.is_dir():
        raise QuizError(Fault("is not a folder; name one that holds layouts", Place(str(layouts))))
    return str(layouts.resolve()) if layouts else None
