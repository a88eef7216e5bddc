"""A command's SOURCE: a path, or else a built-in exam, topic, lesson or id."""

from __future__ import annotations

import os
from bisect import bisect
from collections.abc import Collection, Sequence
from functools import cache
from importlib.resources import files
from pathlib import Path

from quizgen.authoring.bank import (
    Bank,
    as_bank,
    bank_with,
    built_in_bank,
    compile_all,
    default_bank,
    files_in,
    is_exam,
    is_lesson,
    is_other_data,
    named,
    read_bank,
)
from quizgen.authoring.drawing.template import Seed, Template, fresh_seed
from quizgen.authoring.yaml import documents
from quizgen.authoring.yaml.documents import Where
from quizgen.errors import Fault, Faults, QuizError, unknown
from quizgen.exams.blueprint import Blueprint, choose, worksheet
from quizgen.exams.exam_file import read_exam, read_with_bank
from quizgen.exams.folder import ExamFolder
from quizgen.expressions.stream import Stream

SAMPLE = "sample"


def seed_or_random(seed: Seed | None) -> str:
    """An empty seed, as from a shell variable that is not set, would be anyone's first guess."""
    return fresh_seed() if seed in (None, "") else str(seed)


def built_in_exams() -> dict[str, Path]:
    folder = Path(str(files("quizgen.questions") / "exams"))
    return {path.stem: path for path in sorted(folder.glob("*.yaml"))}


def _is_path(name: str) -> bool:
    """A folder that a build wrote does not hide the topic or exam after which it was named."""
    return os.path.exists(name) and not ExamFolder(Path(name)).record.exists()  # noqa: PTH110


def anchored(name: str) -> str:
    """A path made absolute, or a built-in name as it is."""
    return str(Path(name).resolve()) if _is_path(name) else name


def _path(name: str) -> Path | None:
    return Path(name) if _is_path(name) else built_in_exams().get(name)


def _find(name: str, seed: Seed, only: Collection[str]) -> Blueprint | Bank:
    path = _path(name)
    if path and path.is_dir():
        return read_bank([path], only)
    if path:
        faults = Faults()
        data, where = documents.read(path, faults)
        if is_exam(data):
            return read_with_bank(data, where, seed, faults)[0]
        bank = as_bank(compile_all(data, where, faults, only), faults)
        faults.raise_any()
        return bank
    if Path(name).suffix.lower() in (".yaml", ".yml"):
        nearby = [str(each) for each in Path(name).parent.glob("*.y*ml")]
        raise QuizError(f"the file {unknown(name, nearby, 'check its name and folder')}")
    if found := named(bank_with(name), name):
        return {template.id: template for template in found}
    bank = built_in_bank()
    known = [
        *built_in_exams(),
        *bank,
        *(n for t in bank.values() for n in (t.topic, t.lesson) if n),
    ]
    raise QuizError(unknown(name, known, "give a file, or a name that `quizgen list` shows"))


def _find_all(
    names: Sequence[str], seed: Seed, only: Collection[str] = ()
) -> list[Blueprint | Bank]:
    faults, found = Faults(), []
    for name in names:
        with faults.gathered():
            found.append(_find(name, seed, only))
    faults.raise_any()
    return found


def _templates_in(found: Sequence[Blueprint | Bank]) -> list[Template]:
    bank: Bank = {}
    for each in found:
        listed = each.templates if isinstance(each, Blueprint) else each.values()
        for template in listed:
            first = bank.setdefault(template.id, template)
            if first is not template and not first.where.file.samefile(template.where.file):
                raise template.where.error(
                    f'the id "{first.id}" is used at {first.where.place} too; rename one'
                )
    return list(bank.values())


def find_templates(names: Sequence[str], seed: Seed, only: Collection[str] = ()) -> list[Template]:
    """Every template that the sources name, once each. With none, the default bank.

    `only` holds the ids that will be drawn, if the others need not be compiled.
    """
    return _templates_in(_find_all(names, seed, only) if names else [default_bank()])


def templates_to_check(
    names: Sequence[str], faults: Faults, notes: list[Fault], lesson_files: list[Path]
) -> list[Template]:
    """Every template that loads, and that the sources could ever ask. Faults are only added.

    The exam files in a folder are read too, and what is said of an exam is added to `notes`.
    Lesson files are left for the caller, in `lesson_files`.
    """
    own: list[Template] = []
    cited: list[Template] = [] if names else [*built_in_bank().values()]
    paths = {name: _path(name) for name in names}
    for name in (name for name, path in paths.items() if not path):
        with faults.gathered():
            cited += find_templates([name], 0)
    for path, was_named in files_in(filter(None, paths.values())).items():
        found = Faults()
        with faults.gathered():
            data, where = documents.read(path, found)
            if is_exam(data):
                blueprint, candidates = read_with_bank(data, where, 0, found)
                cited += candidates
                notes += blueprint.notes
            elif is_lesson(data):
                lesson_files.append(path)
            elif was_named or not is_other_data(data):
                own += _without_faults(found, compile_all(data, where, found), where)
                found.raise_any()
    own = list(as_bank(own, faults).values())
    if not (own or cited or lesson_files or faults.found):
        faults.add(f"there are no questions in {', '.join(names)}; write some in a .yaml file")
    resolved, once = cache(Path.resolve), {}
    for template in (*cited, *own):
        once[resolved(template.where.file), template.id] = template
    return list(once.values())


def _without_faults(faults: Faults, compiled: list[Template], file: Where) -> list[Template]:
    """The templates with no fault in their lines. The others hold stand-ins for what was meant."""
    entries = file.node.below if isinstance(file.node.below, list) else []
    starts = sorted(entry.line for entry in entries)
    faulty = {bisect(starts, fault.place.line) for fault in faults.found if fault.place}
    return [t for t in compiled if bisect(starts, t.where.place.line) not in faulty]


def find_blueprint(names: Sequence[str], seed: Seed, count: int | None) -> Blueprint:
    """The one exam that is named, or a worksheet of the questions. With neither, the sample."""
    if not names and not count:
        return read_exam(*documents.read(built_in_exams()[SAMPLE]), seed)
    found = _find_all(names, seed) if names else [default_bank()]
    for each in found:
        if isinstance(each, Blueprint):
            if len(found) > 1 or count:
                advice = "leave out --count" if count else "name it alone"
                raise QuizError(f"an exam sets its own questions; {advice}")
            return each
    chosen = _templates_in(found)
    if count:
        chosen = choose(chosen, count, Stream(seed, "picks"))
    return worksheet(_title(chosen), chosen)


def _title(chosen: Sequence[Template]) -> str:
    """Never a file's name or a question's id, which may tell what the answer is."""
    topic, *others = {template.topic for template in chosen}
    return f"Worksheet: {topic}" if topic and not others else "Worksheet"
