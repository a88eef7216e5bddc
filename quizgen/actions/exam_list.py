"""The exam files in a teacher's folder, and what was printed from each."""

from __future__ import annotations

import os
import re
from contextlib import suppress
from datetime import datetime
from fractions import Fraction
from functools import lru_cache
from io import BytesIO
from itertools import count
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from quizgen import files, formats
from quizgen.actions import removed
from quizgen.actions.library import Library
from quizgen.actions.workspace import Workspace, safe_name
from quizgen.authoring.yaml import documents, writing
from quizgen.authoring.yaml.editing import rewritten
from quizgen.errors import QuizError, file_error, unknown
from quizgen.exams.folder import ExamFolder
from quizgen.exams.printings import last_with_other_keys
from quizgen.exams.sources import built_in_exams

_EXAM_KEY = re.compile(r"(?m)^(sections|questions) *:")


class Printed(NamedTuple):
    """A folder that a build wrote. `source` is its exam file's name, if that is in the folder.

    One that is not sat is a homework page. If its record is damaged, it has no `seed`.
    `mended_in` is a later printing of the same papers, with other keys or marks.
    """

    name: str
    when: datetime
    seed: str = ""
    source: str = ""
    is_sat: bool = True
    mended_in: str = ""


class Summary(NamedTuple):
    """Of a built exam. It `is_named` if each paper is for one student of a class list."""

    title: str
    marks: Fraction
    versions: int
    papers: int
    is_named: bool


class ExamFile(NamedTuple):
    name: str
    title: str


def exam_files(workspace: Workspace, library: Library) -> list[ExamFile]:
    """The one changed last is first. Those that a slip in their YAML has broken are listed too."""
    found = [ExamFile(f.name, title_of(f.where, f.name)) for f in library.files("exam")]
    for file in (each for each in library.files("questions") if not each.where):
        with suppress(QuizError):
            if _EXAM_KEY.search(workspace.read(file.name).text):
                found.append(ExamFile(file.name, file.name))
    return sorted(found, key=lambda exam: -workspace.path(exam.name).stat().st_mtime)


def removed_exams(workspace: Workspace) -> list[str]:
    names = removed.names(workspace)
    return [n for n in names if removed.former_name(n).lower().endswith((".yaml", ".yml"))]


def title_of(file: documents.Where | None, otherwise: str) -> str:
    title = (file / "title").node.data if file else None
    return title if title and isinstance(title, str) else otherwise


def printed(workspace: Workspace, name: str) -> Printed:
    folder = ExamFolder(workspace.path(name))
    folder.check_built()
    found = Printed(name, datetime.fromtimestamp(folder.record.stat().st_mtime))
    with suppress(QuizError):
        seed, request = folder.read_request()
        sat = (each.name for each in formats.FORMATS if each.is_sat)
        found = found._replace(seed=seed, is_sat=not set(sat).isdisjoint(request.formats))
        if later := last_with_other_keys(folder):
            found = found._replace(mended_in=files.path_from(workspace.root, later))
        for source in map(Path, request.sources if len(request.sources) == 1 else ()):
            own = workspace.path(files.path_from(workspace.root, source))
            if source.is_absolute() and own.is_file():
                return found._replace(source=workspace.name(own))
    return found


def printings(workspace: Workspace, library: Library) -> list[Printed]:
    """The newest first."""
    return [printed(workspace, name) for name in library.built_exams()]


def summary(workspace: Workspace, name: str) -> Summary:
    folder = ExamFolder(workspace.path(name))
    return _summary(folder.path.resolve(), folder.record.stat().st_mtime_ns)


@lru_cache(maxsize=64)
def _summary(folder: Path, _modified: int) -> Summary:
    exam = ExamFolder(folder).read_record().exam
    counts = len(exam.versions), len(exam.papers)
    return Summary(exam.cover.title, exam.versions[0].marks, *counts, bool(exam.papers[0].id))


def confined_folder(workspace: Workspace, name: str) -> Path:
    """A built exam that may be added to. Page layouts can run code, and a record names its own."""
    folder = ExamFolder(workspace.path(name))
    for inner in (folder.papers, folder.keys):
        workspace.path(workspace.name(inner))
    if folder.read_request()[1].layouts:
        advice = "make its other formats with the command that built it"
        raise file_error(name, f"has page layouts of its own, which are not run here; {advice}")
    return folder.path


def zipped_data(workspace: Workspace, name: str) -> BytesIO:
    """The data files of a built exam's papers."""
    data, archive = ExamFolder(workspace.path(name)).data, BytesIO()
    with ZipFile(archive, "w", ZIP_DEFLATED) as zipped:
        for path in sorted(data.glob("*/[!.]*")):
            zipped.write(workspace.path(workspace.name(path)), path.relative_to(data))
    archive.seek(0)
    return archive


def ready_made() -> list[ExamFile]:
    exams = built_in_exams().items()
    return [ExamFile(name, title_of(documents.read(path)[1], name)) for name, path in exams]


def new_exam(workspace: Workspace, title: str, copy_of: str = "") -> str:
    """Write a blank exam, or a copy of a built-in one, under a free name, and give that."""
    text = writing.document({"title": title, "questions": []}, ())
    if copy_of:
        if copy_of not in (known := built_in_exams()):
            raise QuizError(f"the exam {unknown(copy_of, known)}")
        data, where = documents.read(known[copy_of])
        assert isinstance(data, dict)
        title = title or str(data["title"])
        text = rewritten(where, data | {"title": title})
    stem = safe_name(re.sub(r"[\s.,-]+", "-", title.lower()))
    # A removed exam keeps its name, by which its printings and its draft know it.
    taken = set(map(removed.former_name, removed.names(workspace)))
    names = (f"{stem}-{n}.yaml" if n > 1 else f"{stem}.yaml" for n in count(1))
    name = next(n for n in names if n not in taken and not os.path.lexists(workspace.path(n)))
    workspace.save(name, text, "")
    return name


def unused_output(workspace: Workspace, folder: str, exam: str, ending: str = "") -> Path:
    """A free name in `folder` for something that is made from this exam file."""
    return files.unused(workspace.path(f"{folder}/{Path(exam).stem.replace('.', '-')}{ending}"))
