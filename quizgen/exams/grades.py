"""Grade boundaries: an exam file's `grades`, or a grades.yaml that was written after the exam."""

import re
from contextlib import suppress
from fractions import Fraction
from pathlib import Path

from quizgen import files
from quizgen.authoring.yaml import documents
from quizgen.authoring.yaml.documents import Data, Where
from quizgen.authoring.yaml.validation import validate
from quizgen.errors import Faults, Note, QuizError, brief, file_error
from quizgen.exams.folder import ExamFolder
from quizgen.exams.record import Record
from quizgen.exams.schema import GradesSpec
from quizgen.items.paper import Grades


def in_order(lowest: dict[str, Fraction], where: Where) -> Grades:
    """From the best grade down. `where` is the mapping's place."""
    faults, names = Faults(), dict[Fraction, str]()
    for name, percent in lowest.items():
        if not name.strip():
            faults.add("this grade has no name; give it one", where.key(name).place)
        elif (other := names.setdefault(percent, name)) != name:
            message = f'"{brief(other)}" starts at this percentage too; give each grade its own'
            faults.add(message, (where / name).place)
    if 0 < max(names, default=0) <= 1:
        faults.add("grades start at percentages; write 80, not 0.8", where.place)
    faults.raise_any()
    return tuple((names[percent], percent) for percent in sorted(names, reverse=True))


def grades_in_force(folder: ExamFolder, record: Record, notes: list[Note]) -> Grades:
    """Those of the folder's grades.yaml if there is one, or else those of the build."""
    if path := folder.find_grades():
        text = files.read_text(folder.reach(path), documents.LARGEST_FILE)
        if not re.search(r"(?m)^[^#\n]*\bgrades\b", text):
            example = "grades: {Merit: 80, Pass: 40, Fail: 0}"
            raise file_error(path, f'"grades" is missing; write a line such as {example}', 1)
        grades = _grades_in(*documents.parse(text, path))
        notes.append(f"The grades are those of {path}.")
        return grades
    built = record.exam.cover.grades
    for source in map(Path, record.request.sources[:1]):
        if _has_other_grades(source, built, folder):
            notes.append(
                f'The "grades" in {source.name} have changed since the build, and are not used.'
                f" To use them, copy them into {folder.grades}."
            )
    return built


def _grades_in(data: Data, where: Where) -> Grades:
    return in_order(validate(GradesSpec, data, where).grades, where / "grades")


def _has_other_grades(source: Path, built: Grades, folder: ExamFolder) -> bool:
    """The source may be gone or faulty by now, which must not stop the marking."""
    with suppress(QuizError, OSError):
        if source.is_absolute() and source.is_file():
            data, where = documents.read(folder.reach(source))
            if isinstance(data, dict) and "grades" in data:
                return _grades_in({"grades": data["grades"]}, where) != built
    return False
