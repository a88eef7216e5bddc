"""Question files and folders as a bank: a mapping of id to Template."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from importlib.resources import files
from pathlib import Path
from typing import TypeAlias

from quizgen.authoring import source
from quizgen.authoring.schema import QuestionSpec
from quizgen.authoring.source import Data, Where
from quizgen.authoring.template import Template
from quizgen.authoring.validation import validate
from quizgen.errors import Fault, Faults, Place, QuizError
from quizgen.expressions.values import Function

Bank: TypeAlias = dict[str, Template]

BUILT_IN = Path(str(files("quizgen.questions")))


def is_exam(data: Data) -> bool:
    return isinstance(data, dict) and not {"title", "questions", "sections"}.isdisjoint(data)


def yaml_files(folder: Path) -> list[Path]:
    """The YAML files in a folder and below, but for hidden ones and links that lead outside."""
    found = (
        path
        for path in folder.rglob("*")
        if path.suffix.lower() in (".yaml", ".yml")
        and not any(name.startswith(".") for name in path.relative_to(folder).parts)
        and path.resolve().is_relative_to(folder.resolve())
    )
    return sorted(found, key=Path.as_posix)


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


class Library:
    """Loads banks whose expressions may call `functions`."""

    def __init__(self, functions: Mapping[str, Function]) -> None:
        self.functions = functions

    @cached_property
    def built_in(self) -> Bank:
        """The tests compile these, so that a command compiles only those that it draws."""
        paths = sorted((BUILT_IN / "bank").glob("*.yaml"))
        return _as_bank(t for path in paths for t in self._templates(*source.read(path), Faults()))

    def load(self, *paths: Path) -> Bank:
        """Question files, and folders of them. Exam files in a folder are passed over."""
        faults = Faults()
        templates: list[Template] = []
        for path, was_named in _files(paths).items():
            with faults.gathered():
                data, where = source.read(path)
                if not is_exam(data):
                    templates += self.parse(data, where).values()
                elif was_named:
                    raise where.error("this is an exam file, and a question file is needed here")
        with faults.gathered():
            bank = _as_bank(templates)
        faults.raise_any()
        if not bank:
            raise QuizError(*(Fault("holds no questions", Place(str(path))) for path in paths))
        return bank

    def parse(self, data: Data, where: Where) -> Bank:
        """One question file that has been read already."""
        faults = Faults()
        templates = list(self._templates(data, where, faults))
        for template in templates:
            with faults.gathered():
                template.plan  # noqa: B018 (compiling finds its faults)
        with faults.gathered():
            bank = _as_bank(templates)
        faults.found.sort(key=lambda fault: fault.place or Place(""))
        faults.raise_any()
        return bank

    def _templates(self, data: Data, where: Where, faults: Faults) -> Iterator[Template]:
        is_list = isinstance(data, list)
        for n, entry in enumerate(data if isinstance(data, list) else [data]):
            at = where / n
            with faults.gathered():
                spec = validate(QuestionSpec, entry, at)
                if is_list and not spec.id:
                    raise at.error('"id" is missing; each question in a list needs one')
                yield Template(spec.id or where.file.stem, spec, at, self.functions)


def _files(paths: Iterable[Path]) -> dict[Path, bool]:
    """Each file once, and whether it was named itself."""
    found: dict[Path, tuple[Path, bool]] = {}
    for path in paths:
        for file in yaml_files(path) if path.is_dir() else [path]:
            found.setdefault(file.resolve(), (file, file is path))
    return dict(found.values())


def _as_bank(templates: Iterable[Template]) -> Bank:
    bank: Bank = {}
    faults = Faults()
    for template in templates:
        if (first := bank.setdefault(template.id, template)) is not template:
            message = f'the id "{template.id}" is used at {first.where.place} too; rename one'
            faults.add(message, (template.where / "id").place)
    faults.raise_any()
    return bank
