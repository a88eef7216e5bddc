"""record.json: all that was issued. Marking reads it alone, so no later edit changes a paper."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from io import BytesIO
from itertools import islice
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import from_json, to_json

from quizgen.exams.migrations import MIGRATIONS
from quizgen.items import stored
from quizgen.items.paper import Exam

FORMAT = len(MIGRATIONS) + 1
_HEAD = 1 << 20
_VERSIONS = b'"versions":['


@dataclass(frozen=True, slots=True)
class Request:
    """What the build was asked for. `homes` gives the file of each id that is not built in.

    `parent` is the folder in which the exam's own lay, if the request names any file.
    """

    sources: tuple[str, ...]
    count: int | None
    formats: tuple[str, ...] = ()
    homes: tuple[tuple[str, str], ...] = ()
    layouts: str | None = None
    settings: Mapping[str, str] = field(default_factory=dict)
    parent: str | None = None

    @property
    def layout_folder(self) -> Path | None:
        return Path(self.layouts) if self.layouts else None

    def placed_in(self, parent: Path) -> Request:
        paths = (*self.sources, *(file for _, file in self.homes), self.layouts or "")
        return replace(self, parent=str(parent) if any(map(os.path.isabs, paths)) else None)

    def moved_to(self, parent: Path) -> Request:
        """The files that were moved or copied along with the exam, in place of the originals."""

        def moved(name: str) -> str:
            old = Path(name)
            if not (self.parent and old.is_absolute() and old.anchor == Path(self.parent).anchor):
                return name
            new = os.path.normpath(parent / os.path.relpath(old, self.parent))
            return new if Path(new).exists() else name

        sources, layouts = tuple(map(moved, self.sources)), self.layouts and moved(self.layouts)
        homes = tuple((id, moved(file)) for id, file in self.homes)
        return replace(self, sources=sources, homes=homes, layouts=layouts)


@dataclass(frozen=True, slots=True)
class Record:
    """`kept` holds what an output must remember, under that output's name."""

    seed: str
    request: Request
    exam: Exam
    kept: dict[str, Any] = field(default_factory=dict)

    def to_json(self) -> Iterator[bytes]:
        """In pieces. Each version has a line, so that it can be written and read on its own."""
        dumper, rest = stored.Dumper(), replace(self, exam=replace(self.exam, versions=()))
        yield dumper.whole(rest, format=FORMAT).partition(_VERSIONS)[0] + _VERSIONS
        for n, version in enumerate(self.exam.versions):
            yield (b"\n,\n" if n else b"\n") + dumper.part(version)
        yield b"\n" + dumper.whole(rest).partition(_VERSIONS)[2]  # now with the versions' pictures


def is_format_1(path: Path, seed: str) -> bool:
    """Whether this is a record of format 1 with that seed. Only its start is read."""
    start = to_json({"format": 1, "seed": seed}).removesuffix(b"}")
    try:
        with path.open("rb") as file:
            return file.read(len(start)) == start
    except OSError:
        return False


def load_request(path: Path) -> tuple[str, Request]:
    """The seed and the request, from the start of the file, as a large class's is slow to read."""
    with path.open("rb") as file:
        head, found, _ = file.read(_HEAD).partition(b',"exam":{')
    with stored.checked(path):
        if found and (data := from_json(head + b"}"))["format"] == FORMAT:
            return data["seed"], TypeAdapter(Request).validate_python(data["request"])
    record = load_record(path)
    return record.seed, record.request


def load_record(path: Path) -> Record:
    with stored.opened(path, FORMAT, parse=_parsed) as data:
        for migrate in MIGRATIONS[data["format"] - 1 :]:
            migrate(data)
        return stored.restore(Record, data)


def _parsed(text: bytes) -> Any:
    """Versions that have a line each are parsed only as they are validated, to save memory."""
    start, end = text.find(b"\n"), text.rfind(b"\n]")
    if 0 < start <= end and text.endswith(_VERSIONS, 0, start):
        data = from_json(text[:start] + text[end:])
        if data["format"] == FORMAT:  # A migration needs them all at once.
            lines = islice(BytesIO(text), 1, 1 + text.count(b"\n", 0, end), 2)  # without the commas
            data["exam"]["versions"] = map(from_json, lines)
            return data
    return from_json(text)
