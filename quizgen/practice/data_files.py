"""A question's data files, saved where someone at the terminal can open them."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from tempfile import mkdtemp

from quizgen.items.item import Item


@cache
def _folder() -> Path:
    """It outlasts the command, so that the student can go over the working."""
    return Path(mkdtemp(prefix="quizgen-data-"))


def save_data_files(item: Item) -> Iterator[str]:
    """Save each, and say where: on one line and with forward slashes, to paste into a program."""
    for file in item.data_files:
        try:
            path = _folder() / file.name
            path.write_bytes(file.data)
            told = f"Saved as {path.as_posix()}"
        except OSError as error:
            told = f"{file.name} cannot be saved ({error.strerror}). It holds:\n{file.text}"
        yield told
