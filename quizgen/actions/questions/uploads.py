"""Importing a file that was dropped on the page, under names that nothing has."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import count
from pathlib import Path
from typing import NamedTuple

from quizgen import files
from quizgen.actions import Progress
from quizgen.actions.import_ import exam_path, import_bank
from quizgen.actions.library import Library
from quizgen.actions.workspace import Workspace
from quizgen.authoring import bank
from quizgen.authoring.yaml import documents
from quizgen.errors import Fault, Faults, QuizError, file_error
from quizgen.importers.bank import unfinished_path


class Imported(NamedTuple):
    """The names of the files that were written, each empty if there is none."""

    file: str = ""
    unfinished: str = ""
    exam: str = ""
    imported: int = 0
    changed: int = 0
    left_out: int = 0
    remarks: tuple[Fault, ...] = ()


def import_upload(
    workspace: Workspace, library: Library, upload: Path, progress: Progress
) -> Imported:
    """`upload` lies in a scratch folder, of which no message speaks."""
    is_yaml = upload.suffix.lower() in (".yaml", ".yml")
    try:
        if is_yaml:
            found = _copied(workspace, upload)
        else:
            found = _converted(workspace, library, upload, progress)
    except QuizError as error:
        raise QuizError(*_without_folder(error.faults, upload)) from None
    return found._replace(remarks=_without_folder(found.remarks, upload))


def _without_folder(faults: Iterable[Fault], upload: Path) -> tuple[Fault, ...]:
    def renamed(fault: Fault) -> Fault:
        place = fault.place
        name = place.file.replace(str(upload), upload.name) if place else ""
        return fault._replace(place=place and place._replace(file=name))

    return tuple(map(renamed, faults))


def _converted(
    workspace: Workspace, library: Library, upload: Path, progress: Progress
) -> Imported:
    """Its ids are new to the folder, so that one exam may take questions from several papers."""
    taken = [each.template.id for each in library.search()]
    for n in count(1):
        output = workspace.path(f"{upload.stem}-{n}.yaml" if n > 1 else f"{upload.stem}.yaml")
        paths = output, unfinished_path(output), exam_path(output)
        if all(files.unused(path) == path for path in paths):
            break
    try:
        result = import_bank(upload, output=output, taken_ids=taken, progress=progress)
        numbers, remarks = (result.imported, result.changed, result.left_out), result.remarks
    except QuizError as error:
        if not unfinished_path(output).exists():
            raise
        left_out = sum(1 for _ in bank.templates_in(*documents.read(paths[1]), Faults()))
        numbers, remarks = (0, 0, left_out), list(error.faults[:-1])
    file, unfinished, exam = (workspace.name(path) if path.exists() else "" for path in paths)
    return Imported(file, unfinished, exam, *numbers, tuple(remarks))


def _copied(workspace: Workspace, upload: Path) -> Imported:
    """One with faults is kept too, to be mended here."""
    text, faults, sound = files.read_text(upload, documents.LARGEST_FILE), Faults(), 0
    path, data = files.unused(workspace.path(upload.name)), None
    with faults.gathered():
        data, where = documents.parse(text, path, faults)
        if bank.holds_questions(data):
            sound = len(bank.compile_all(data, where, faults))
    if data is not None and not (bank.holds_questions(data) or bank.is_exam(data)):
        raise file_error(upload, "holds no questions and no exam")
    workspace.save(name := workspace.name(path), text, "")
    if data is not None and bank.is_exam(data):
        return Imported(exam=name, remarks=tuple(faults.found))
    return Imported(name, imported=sound, remarks=tuple(faults.found))
