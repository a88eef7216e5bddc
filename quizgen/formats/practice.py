"""One HTML file on which students practise offline, and which marks their replies."""

from collections.abc import Iterator

from quizgen.exams.build import Content, Job
from quizgen.items.item import Item
from quizgen.practice.page import page
from quizgen.practice.variants import variants


def prepare(job: Job) -> Job:
    """Refuse, before any paper is typeset, a page that would give the exam away."""
    if _has_exam(job):
        _variants(job)
    return job


def files(job: Job) -> Iterator[tuple[str, Content]]:
    yield "papers/practice.html", page(job.blueprint, _variants(job), job.layouts)


def _has_exam(job: Job) -> bool:
    return any(name != "practice" for name in job.record.request.formats)


def _variants(job: Job) -> list[list[Item]]:
    versions = job.record.exam.versions if _has_exam(job) else ()
    issued = (question.item for version in versions for question in version.questions)
    return variants(job.blueprint, job.record.seed, issued)
