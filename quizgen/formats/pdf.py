"""The papers and their keys as PDF."""

from collections.abc import Iterator
from functools import partial

from quizgen.exams.build import Content, Job
from quizgen.render.pdf import typeset


def files(job: Job) -> Iterator[tuple[str, Content]]:
    exam = job.record.exam
    start = partial(typeset, own=job.layouts, advance=job.advance, exam=exam)
    yield "keys/key.pdf", start("key.typ", exam.versions)
    yield "papers/exam.pdf", start("exam.typ", exam.papers)
