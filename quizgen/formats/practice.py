"""One HTML file on which students practise offline, and which marks their replies."""

from pathlib import Path

from quizgen.expressions.stream import Stream
from quizgen.formats import BUILD_FORMATS
from quizgen.formats.follow_ons import with_follow_ons
from quizgen.formats.lesson_page import course_for_homework
from quizgen.formats.writer import BuildJob, Files
from quizgen.items.item import Item
from quizgen.practice.page import lessons_cited, page
from quizgen.practice.variants import variants


def prepare(job: BuildJob) -> BuildJob:
    """Refuse, before any paper is typeset, a page that would give the exam away."""
    if _has_sat_exam(job):
        _variants(job)
    return job


def write(job: BuildJob) -> Files:
    shown = [list(map(with_follow_ons, items)) for items in _variants(job)]
    # The lessons' numbers say nothing about the exam's seed.
    seed = Stream(job.record.seed, "lessons").octets(16).hex()
    course = course_for_homework(lessons_cited(job.blueprint, shown), seed)
    html = page(job.blueprint, shown, course, _name(job), job.layouts)
    yield job.folder.papers / "practice.html", html


def _name(job: BuildJob) -> str:
    """What tells one homework from another. Editing or moving its files does not change it."""
    request = job.record.request
    sources = (Path(source).name for source in request.sources)
    return Stream(job.record.seed, "homework", request.count or 0, *sources).octets(12).hex()


def _has_sat_exam(job: BuildJob) -> bool:
    return any(BUILD_FORMATS[name].is_sat for name in job.record.request.formats)


def _variants(job: BuildJob) -> list[list[Item]]:
    versions = job.record.exam.versions if _has_sat_exam(job) else ()
    issued = (question.item for version in versions for question in version.questions)
    return variants(job.blueprint, job.record.seed, issued)
