"""What a format's module is given, and what it gives back."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeAlias

if TYPE_CHECKING:
    from quizgen.exams.blueprint import Blueprint
    from quizgen.exams.folder import ExamFolder
    from quizgen.exams.record import Record
    from quizgen.formats.lms.differences import Differences
    from quizgen.formats.lms.pools import Pool

# A file's bytes, its text or bytes in pieces, or bytes that another thread is still making.
Content: TypeAlias = bytes | Iterable[str | bytes] | Future[bytes] | Future[Iterable[bytes]]
Files: TypeAlias = Iterator[tuple[Path, Content]]


class BuildJob(NamedTuple):
    """For a format that needs versions. `advance` is told how many more papers or keys are done."""

    record: Record
    blueprint: Blueprint
    folder: ExamFolder
    advance: Callable[[int], object]

    @property
    def layouts(self) -> Path | None:
        """A teacher's own folder of page layouts."""
        return self.record.request.layout_folder


class ExportJob(NamedTuple):
    """For a format that needs pools. `name` is the same whenever this quiz is exported."""

    blueprint: Blueprint
    pools: Iterator[Pool]
    name: str
    differences: Differences
    output: Path


class Writer(Protocol):
    """A format's module. It opens no file: the action saves what it yields, whole or not at all.

    For a build it may also have `prepare(job) -> BuildJob`, which runs before any format writes,
    to refuse the job or to add to its record.
    """

    def write(self, job: BuildJob | ExportJob) -> Files:
        """Yield each file's path and content: any below `job.folder`, or else `job.output`."""


def chunks(content: Content) -> Iterable[bytes]:
    """The content as bytes. This waits for another thread."""
    if isinstance(content, Future):
        return chunks(content.result())
    if isinstance(content, bytes):
        return [content]
    return (piece.encode() if isinstance(piece, str) else piece for piece in content)
