"""Write a built exam's papers in one more format, into its own folder and from its record."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from pydantic_core import to_json

from quizgen import actions, files, formats
from quizgen.actions import Progress, no_progress
from quizgen.errors import file_error
from quizgen.exams import record as records
from quizgen.exams.blueprint import Blueprint
from quizgen.exams.folder import ExamFolder
from quizgen.formats.writer import BuildJob, chunks
from quizgen.items import stored


@actions.os_errors_as_faults()
def add_format(
    folder: Path, name: str, blueprint: Blueprint | None = None, progress: Progress = no_progress
) -> list[Path]:
    """Return the new files. None is replaced, and the folder is still the one to mark.

    Only the practice page needs the `blueprint`, as it draws numbers of its own.
    """
    format, built = formats.find(name, formats.BUILD_FORMATS), ExamFolder(folder)
    with built.locked():
        record = built.read_record()
        if not any(formats.BUILD_FORMATS[each].is_sat for each in record.request.formats):
            raise file_error(folder, "is a homework page, which holds its answers; print anew")
        exam, writer = record.exam, format.writer()
        with progress("Writing", len(exam.papers) + len(exam.versions)) as advance:
            job = BuildJob(record, blueprint or Blueprint(exam.cover, ()), built, advance)
            if hasattr(writer, "prepare"):
                job = writer.prepare(job)
            # Sheets that were printed once are read as they were, so they are printed so again.
            kept = job.record.kept | record.kept
            job = job._replace(record=replace(record, kept=kept))
            new = {path: chunks(each) for path, each in writer.write(job) if not path.exists()}
            advance(0)
        if kept != record.kept:
            _keep(built, kept)
        for path, content in new.items():
            files.write_whole(path, content)
    return list(new)


def _keep(folder: ExamFolder, kept: object) -> None:
    """All else in the record stays as it is, in the format that it has."""
    with stored.opened(folder.record, records.FORMAT) as data:
        files.write_whole(folder.record, to_json(data | {"kept": kept}))
