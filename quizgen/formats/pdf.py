"""The papers and their keys as PDF."""

from functools import partial

from quizgen.formats.writer import BuildJob, Files
from quizgen.render.pdf import typeset


def write(job: BuildJob) -> Files:
    exam = job.record.exam
    start = partial(typeset, own=job.layouts, advance=job.advance, exam=exam)
    yield job.folder.keys / "key.pdf", start("key.typ", exam.versions)
    yield job.folder.papers / "exam.pdf", start("exam.typ", exam.papers)
