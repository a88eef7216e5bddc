"""report.html: how the class and each question fared."""

from __future__ import annotations

from quizgen import files
from quizgen.classroom import statistics
from quizgen.classroom.results import Results
from quizgen.exams.folder import ExamFolder
from quizgen.exams.record import Record
from quizgen.render.html import page


def write_report(folder: ExamFolder, record: Record, results: Results) -> None:
    pieces = page(
        "report.html",
        record.request.layout_folder,
        exam=record.exam,
        scores=statistics.distribution(results.papers),
        reliability=statistics.reliability(results.papers),
        fewest=statistics.FEWEST,
        enough=statistics.ENOUGH,
        **results._asdict(),
        **results.findings._asdict(),
    )
    files.write_whole(folder.report, "".join(pieces).encode())
