"""The papers and their keys as PDF."""

from collections.abc import Iterator

from quizgen.exams.build import Content, Job
from quizgen.render.pdf import typeset


def files(job: Job) -> Iterator[tuple[str, Content]]:
    exam = job.record.exam
    yield "keys/key.pdf", typeset("key.typ", exam.versions, job.layouts, exam=exam)
    yield "papers/exam.pdf", typeset("exam.typ", exam.papers, job.layouts, exam=exam)
