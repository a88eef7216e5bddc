"""record.json: all that was issued. Marking reads it alone, so no later edit changes a paper."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from quizgen.exams.migrations import MIGRATIONS
from quizgen.items import stored
from quizgen.items.paper import Exam

FORMAT = len(MIGRATIONS) + 1


@dataclass(frozen=True, slots=True)
class Request:
    """What the build was asked for. `homes` gives the file of each id that is not built in."""

    sources: tuple[str, ...]
    count: int | None
    formats: tuple[str, ...] = ()
    homes: tuple[tuple[str, str], ...] = ()
    layouts: str | None = None
    settings: Mapping[str, str] = field(default_factory=dict)

    @property
    def layout_folder(self) -> Path | None:
        return Path(self.layouts) if self.layouts else None


@dataclass(frozen=True, slots=True)
class Record:
    """`kept` holds what an output must remember, under that output's name."""

    seed: str
    request: Request
    exam: Exam
    kept: dict[str, Any] = field(default_factory=dict)

    def to_json(self) -> bytes:
        return stored.dump(self, format=FORMAT)


def load_record(path: Path) -> Record:
    with stored.opened(path, FORMAT) as data:
        for migrate in MIGRATIONS[data["format"] - 1 :]:
            migrate(data)
        return stored.restore(Record, data)
