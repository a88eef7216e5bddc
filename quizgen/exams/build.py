"""Writing an exam's folder, whole or not at all."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from concurrent.futures import Future
from pathlib import Path
from typing import NamedTuple, TypeAlias

from quizgen import files
from quizgen.exams.blueprint import Blueprint
from quizgen.exams.record import RECORD, Record


class Job(NamedTuple):
    """`layouts` is a teacher's own folder of page layouts."""

    record: Record
    blueprint: Blueprint
    layouts: Path | None = None


# A file's bytes, its text in pieces, or bytes that another thread is still making.
Content: TypeAlias = "bytes | Iterable[str] | Future[bytes]"
Output: TypeAlias = Callable[[Job], Iterable[tuple[str, Content]]]


def write_folder(
    job: Job, outputs: Iterable[Output], folder: Path, aside: Path | None
) -> list[str]:
    """Return the names of the files, as paths from the folder."""
    with files.whole_folder(folder, aside) as draft:
        names, waiting = [], {}
        for name, content in (file for output in (*outputs, _record) for file in output(job)):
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


def _record(job: Job) -> Iterable[tuple[str, Content]]:
    yield RECORD.as_posix(), job.record.to_json()
