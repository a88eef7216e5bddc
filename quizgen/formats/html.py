"""The papers and their keys as self-contained HTML."""

from collections.abc import Iterator

from quizgen.exams.build import Content, Job
from quizgen.render.html import page


def files(job: Job) -> Iterator[tuple[str, Content]]:
    exam = job.record.exam
    yield "papers/exam.html", page("exam.html", job.layouts, exam=exam)
    yield "keys/key.html", page("key.html", job.layouts, exam=exam)
