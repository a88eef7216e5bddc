"""Writing an exam's folder, whole or not at all."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future
from pathlib import Path
from typing import NamedTuple, Protocol, TypeAlias

from quizgen import files
from quizgen.exams.blueprint import Blueprint
from quizgen.exams.record import RECORD, Record


class Job(NamedTuple):
    """`advance` is told how many more papers or keys are done."""

    record: Record
    blueprint: Blueprint
    advance: Callable[[int], object] = int

    @property
    def layouts(self) -> Path | None:
        """A teacher's own folder of page layouts."""
        return self.record.request.layout_folder


# A file's bytes, its text in pieces, or bytes that another thread is still making.
Content: TypeAlias = "bytes | Iterable[str] | Future[bytes]"


class Output(Protocol):
    """One format. It may also have `prepare(job) -> Job`, which runs before anything is written,
    to refuse the job or to add to the record's `kept`."""

    def files(self, job: Job) -> Iterable[tuple[str, Content]]:
        """Each file's path from the exam's folder, and its content."""


def write_folder(
    job: Job, outputs: Sequence[Output], folder: Path, aside: Path | None
) -> list[str]:
    """Return the names of the files, as paths from the folder."""
    for output in outputs:
        if hasattr(output, "prepare"):
            job = output.prepare(job)
    with files.whole_folder(folder, aside) as draft:
        names, waiting = [], {}
        for name, content in _contents(job, outputs):
            names.append(name)
            path = draft / name
            path.parent.mkdir(exist_ok=True)
            if isinstance(content, Future):
                waiting[path] = content
            elif isinstance(content, bytes):
                path.write_bytes(content)
            else:
                with path.open("w", encoding="utf-8", newline="\n") as file:
                    file.writelines(content)
        for path, future in waiting.items():
            path.write_bytes(future.result())
    return names


def _contents(job: Job, outputs: Sequence[Output]) -> Iterator[tuple[str, Content]]:
    for output in outputs:
        yield from output.files(job)
    yield RECORD.as_posix(), job.record.to_json()
