"""One HTML file on which students practise offline, and which marks their replies."""

from quizgen.formats import BUILD_FORMATS
from quizgen.formats.follow_ons import with_follow_ons
from quizgen.formats.writer import BuildJob, Files
from quizgen.items.item import Item
from quizgen.practice.page import page
from quizgen.practice.variants import variants


def prepare(job: BuildJob) -> BuildJob:
    """Refuse, before any paper is typeset, a page that would give the exam away."""
    if _has_sat_exam(job):
        _variants(job)
    return job


def write(job: BuildJob) -> Files:
    shown = [list(map(with_follow_ons, items)) for items in _variants(job)]
    yield job.folder.papers / "practice.html", page(job.blueprint, shown, job.layouts)


def _has_sat_exam(job: BuildJob) -> bool:
    return any(BUILD_FORMATS[name].is_sat for name in job.record.request.formats)


def _variants(job: BuildJob) -> list[list[Item]]:
    versions = job.record.exam.versions if _has_sat_exam(job) else ()
    issued = (question.item for version in versions for question in version.questions)
    return variants(job.blueprint, job.record.seed, issued)
