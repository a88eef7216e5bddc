"""`build --again` for a folder in a teacher's workspace, reading nothing outside that."""

from __future__ import annotations

from pathlib import Path

from quizgen import files
from quizgen.actions import Progress, exam_list
from quizgen.actions.build import BuildResult, build
from quizgen.actions.exam_preview import ExamReader
from quizgen.actions.workspace import Workspace
from quizgen.errors import file_error
from quizgen.exams import printings
from quizgen.exams.folder import ExamFolder

_ADDED_LATER = {"pdf": "exam.pdf", "docx": "exam.docx", "bubbles": "sheets.pdf"}


def print_again(
    workspace: Workspace, reader: ExamReader, name: str, progress: Progress
) -> BuildResult:
    """The same numbers, order and students from the exam as it is now, in a new folder."""
    folder = ExamFolder(exam_list.confined_folder(workspace, name))
    printed, request = exam_list.printed(workspace, name), folder.read_request()[1]
    if not printed.source:
        raise file_error(name, "has lost its exam file; put that back first")
    if not request.parent:  # Its files would be searched for, above the workspace too.
        advice = "print it again with `quizgen build --again`"
        raise file_error(name, f"was made by an earlier quizgen; {advice}")
    reader.saved(printed.source, printed.seed)  # It refuses a bank outside the folder.
    for path in (*(Path(home) for _, home in request.homes), *printings.others(folder)):
        workspace.path(files.path_from(workspace.root, path))
    added = (format for format, file in _ADDED_LATER.items() if (folder.papers / file).exists())
    wanted = dict.fromkeys((*request.formats, *added))
    kind = "printed" if printed.is_sat else "homework"
    output = exam_list.unused_output(workspace, kind, printed.source)
    built = build(again=folder.path, format=wanted, output=output, progress=progress)
    return built._replace(notes=built.notes[1:])  # The first only names the exam file.
