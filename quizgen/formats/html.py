"""The papers and their keys as self-contained HTML."""

from quizgen.formats.writer import BuildJob, Files
from quizgen.render.html import page


def write(job: BuildJob) -> Files:
    exam = job.record.exam
    yield job.folder.papers / "exam.html", page("exam.html", job.layouts, exam=exam)
    yield job.folder.keys / "key.html", page("key.html", job.layouts, exam=exam)
