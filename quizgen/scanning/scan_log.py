"""The log of scans: where each page that was read came from, and why a cell is in doubt.

The replies themselves are in scanned.csv alone, where the teacher corrects them.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

from pydantic import StringConstraints, TypeAdapter
from pydantic_core import to_json

from quizgen.items import stored

FORMAT = 1


@dataclass(frozen=True, slots=True)
class Scan:
    """One page that was read. `digest` is its image's, and `doubts` has a reason for each label."""

    digest: Annotated[str, StringConstraints(pattern="^[0-9a-f]+$")]
    version: int
    page: int
    doubts: dict[str, str]


@dataclass(slots=True)
class ScanLog:
    """`scans` are by source, such as "batch.pdf page 3". `refused` says why one was not read.

    `removed` has the digests of the pages that the teacher has taken out in the browser.
    """

    scans: dict[str, Scan] = field(default_factory=dict)
    refused: dict[str, str] = field(default_factory=dict)
    removed: list[str] = field(default_factory=list)

    def to_json(self) -> bytes:
        data = {"scans": self.scans, "refused": self.refused, "removed": self.removed}
        return to_json({"format": FORMAT, **data})


def read_scan_log(path: Path) -> ScanLog:
    if not path.exists():
        return ScanLog()
    advice = "delete it, which loses the review page's pictures and no reply"
    with stored.opened(path, FORMAT, advice) as data:
        return TypeAdapter(ScanLog).validate_python(data)
