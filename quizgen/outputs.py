"""What `quizgen build` can write. Each output imports its own libraries, which are slow to load."""

from __future__ import annotations

from collections.abc import Iterator

from quizgen.exams.build import Content, Job, Output


def _pdf(job: Job) -> Iterator[tuple[str, Content]]:
    from quizgen.render.pdf import typeset

    exam = job.record.exam
    yield "keys/key.pdf", typeset("key.typ", exam.versions, job.layouts, exam=exam)
    yield "papers/exam.pdf", typeset("exam.typ", exam.papers, job.layouts, exam=exam)


def _html(job: Job) -> Iterator[tuple[str, Content]]:
    from quizgen.render.html import page

    exam = job.record.exam
    yield "papers/exam.html", page("exam.html", job.layouts, exam=exam)
    yield "keys/key.html", page("key.html", job.layouts, exam=exam)


# In the order in which they run: Typst goes first, as it works on while Python does the rest.
FORMATS: dict[str, Output] = {"pdf": _pdf, "html": _html}
