"""Read scans of answer sheets into an exam's results."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from quizgen import actions
from quizgen.errors import QuizError
from quizgen.exams.folder import ExamFolder
from quizgen.scanning import extra

if TYPE_CHECKING:
    from quizgen.scanning.batch import ScanResult


@actions.os_errors_as_faults()
def scan(
    folder: Path, paths: Sequence[Path], *, progress: actions.Progress = actions.no_progress
) -> ScanResult:
    """With no paths, only bring the review page up to date."""
    extra.require()
    exam_folder = ExamFolder(folder)
    with exam_folder.locked():
        return read_scans(exam_folder, paths, progress)


def read_scans(folder: ExamFolder, paths: Sequence[Path], progress: actions.Progress) -> ScanResult:
    """For a caller that holds the folder's lock, and has the extra."""
    from quizgen.scanning.batch import Batch  # It imports the extra.

    batch = Batch(folder, paths)
    if not paths and not folder.scanned.exists():
        raise QuizError("nothing has been scanned yet; name the scans after the exam's folder")
    with progress("Reading", batch.pages) as advance:
        return batch.run(advance)
