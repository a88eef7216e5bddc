"""Question files and folders as a bank: a mapping of id to Template."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from functools import cache
from os import PathLike
from pathlib import Path
from typing import TypeAlias

from quizgen.authoring.drawing.template import Template
from quizgen.authoring.schema import FORMS, QuestionSpec
from quizgen.authoring.yaml import documents
from quizgen.authoring.yaml.documents import Data, Where
from quizgen.authoring.yaml.validation import validate
from quizgen.errors import Fault, Faults, Place, QuizError
from quizgen.subjects import SUBJECTS

Bank: TypeAlias = dict[str, Template]


def is_lesson(data: Data) -> bool:
    if not isinstance(data, dict) or data.keys() & {"text", "parts", "questions", "sections"}:
        return False
    return len(data.keys() & {"title", "after", "steps", "terms", "formulas"}) > 1


def is_exam(data: Data) -> bool:
    if not isinstance(data, dict) or is_lesson(data):
        return False
    is_question = "text" in data or "parts" in data or "answer" in data
    return "questions" in data or "sections" in data or ("title" in data and not is_question)


def is_other_data(data: Data) -> bool:
    """A mapping with no sign of a question or an exam, such as some other program's settings."""
    if not isinstance(data, dict) or is_exam(data):
        return False
    inner = (key for value in data.values() if isinstance(value, dict) for key in value)
    signs = {"text", "question", "parts", "variables", *FORMS} - {"order"}  # a common setting
    return not any(key.casefold() in signs for key in (*data, *inner))


def holds_questions(data: Data) -> bool:
    return not (is_exam(data) or is_lesson(data) or is_other_data(data))


def is_yaml_in(folder: Path, path: Path) -> bool:
    """A YAML file of this folder, which is neither hidden nor a link that leads outside."""
    return (
        path.suffix.lower() in (".yaml", ".yml")
        and not any(name.startswith(".") for name in path.relative_to(folder).parts)
        and path.resolve().is_relative_to(folder.resolve())
    )


def yaml_files(folder: Path) -> list[Path]:
    """Those in a folder and below."""
    return sorted(
        (path for path in folder.rglob("*") if is_yaml_in(folder, path)), key=Path.as_posix
    )


def matching(
    templates: Iterable[Template],
    topic: str = "",
    tags: Iterable[str] = (),
    level: str | None = None,
) -> list[Template]:
    """The templates of this topic and level that have all these tags."""
    wanted = {tag.casefold() for tag in tags}
    return [
        template
        for template in templates
        if topic.casefold() in ("", template.topic.casefold())
        and level in (None, template.level)
        and wanted <= {tag.casefold() for tag in template.tags}
    ]


@cache
def _subject_bank(folder: Path) -> Bank:
    """The tests compile these, so that a command compiles only those that it draws."""
    faults = Faults()
    templates: list[Template] = []
    for path in yaml_files(folder):
        templates += templates_in(*documents.read(path), faults)
    bank = as_bank(templates, faults)
    faults.raise_any()
    return bank


def default_bank() -> Bank:
    """The first subject's questions, for whoever names no topic or id."""
    return _subject_bank(SUBJECTS[0].bank)


def named(bank: Bank, name: str) -> list[Template]:
    """The template of this id, or else those of this topic, or else those of this lesson."""
    if name in bank:
        return [bank[name]]
    if not name:
        return []
    taught = (template for template in bank.values() if template.lesson == name.casefold())
    return matching(bank.values(), name) or list(taught)


def bank_with(name: str) -> Bank:
    """The subject's bank that has this name, or else the default. No later one is read."""
    banks = (_subject_bank(subject.bank) for subject in SUBJECTS)
    return next((bank for bank in banks if named(bank, name)), default_bank())


def banks_with(names: Iterable[str]) -> list[Template]:
    """The default bank, and any other that has one of these ids or topics."""
    banks = (default_bank(), *map(bank_with, names))
    return list({id: template for bank in banks for id, template in bank.items()}.values())


def built_in_bank() -> Bank:
    """Every subject's questions."""
    faults = Faults()
    bank = as_bank((t for each in SUBJECTS for t in _subject_bank(each.bank).values()), faults)
    faults.raise_any()
    return bank


def load(*paths: str | PathLike[str]) -> Bank:
    """Question files and folders, or else the built-in bank. Other files are passed over."""
    return read_bank(paths) if paths else built_in_bank()


def read_bank(paths: Collection[str | PathLike[str]], only: Collection[str] = ()) -> Bank:
    """If `only` has ids, no other question is compiled."""
    faults = Faults()
    templates: list[Template] = []
    for path, was_named in files_in(map(Path, paths)).items():
        with faults.gathered():
            found = Faults()
            data, where = documents.read(path, found)
            if was_named and is_exam(data):
                raise where.error("this is an exam file; name a question file here")
            if was_named or holds_questions(data):
                templates += compile_all(data, where, found, only)
                found.raise_any()
    bank = as_bank(templates, faults)
    faults.raise_any()
    if not bank:
        advice = "write some in a .yaml file"
        raise QuizError(*(Fault(f"holds no questions; {advice}", Place(str(p))) for p in paths))
    return bank


def parse_bank(data: Data, where: Where) -> Bank:
    """One question file that has been read already."""
    faults = Faults()
    bank = as_bank(compile_all(data, where, faults), faults)
    faults.raise_any()
    return bank


def compile_all(
    data: Data, where: Where, faults: Faults, only: Collection[str] = ()
) -> list[Template]:
    """The questions of one file that compile. The faults of all are added to `faults`.

    If `only` has ids, the other questions are given as they are, with their keys checked.
    """
    templates = []
    for template in templates_in(data, where, faults):
        with faults.gathered():
            if not only or template.id in only:
                template.plan  # noqa: B018 (compiling finds its faults)
            templates.append(template)
    return templates


def templates_in(data: Data, where: Where, faults: Faults) -> Iterator[Template]:
    if is_lesson(data):
        raise where.error("this is a lesson file, for `quizgen learn`; name a question file here")
    is_list = isinstance(data, list)
    for n, entry in enumerate(data if isinstance(data, list) else [data]):
        if faults.are_many:
            return
        at = where / n
        with faults.gathered():
            if isinstance(entry, str):
                raise at.error('this is not a question; write "text:" before its text')
            spec = validate(QuestionSpec, entry, at, faults)
            if is_list and not spec.id:
                faults.add('"id" is missing; give each question in a list its own', at.place)
            yield Template(spec.id or (f"?{n}" if is_list else where.file.stem), spec, at)


def files_in(paths: Iterable[Path]) -> dict[Path, bool]:
    """Each file once, and whether it was named itself."""
    found: dict[Path, tuple[Path, bool]] = {}
    for path in paths:
        for file in yaml_files(path) if path.is_dir() else [path]:
            found.setdefault(file.resolve(), (file, file is path))
    return dict(found.values())


def as_bank(templates: Iterable[Template], faults: Faults) -> Bank:
    """Add the ids that are used twice to `faults`, and put all of those in the files' order."""
    bank: Bank = {}
    for template in templates:
        if (first := bank.setdefault(template.id, template)) is not template:
            message = f'the id "{template.id}" is used at {first.where.place} too; rename one'
            faults.add(message, (template.where / "id").place)
    faults.sort()
    return bank
