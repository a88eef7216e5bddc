"""A teacher's folder, as the web pages may read and write it."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from functools import partial
from hashlib import blake2b
from pathlib import Path, PureWindowsPath
from threading import Lock
from typing import IO, NamedTuple

from quizgen import files
from quizgen.errors import Fault, Place, QuizError, brief, file_error

_LARGEST_TEXT = 16 << 20
_NOT_IN_A_NAME = re.compile(r'[\x00-\x1f<>:"/\\|?*]')  # on one system or another
_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d) *(\.|$)")  # Windows opens no such file.
_LONGEST_STEM = 60


class Revision(NamedTuple):
    """A file's text, and a stamp that changes with it. Both are empty if there is no such file."""

    text: str = ""
    stamp: str = ""


class ChangedOnDisk(QuizError):
    """Something else has saved the file since it was read. `theirs` is what it now holds."""

    def __init__(self, name: str, theirs: str) -> None:
        message = "has changed since this page was opened, so nothing was saved"
        super().__init__(Fault(message, Place(name)))
        self.theirs = theirs


def stamp_of(text: str) -> str:
    return blake2b(text.encode(), digest_size=12).hexdigest()


def safe_name(typed: str) -> str:
    """A name for a new file, from a title or an upload: visible, and in no other folder."""
    path = Path(_NOT_IN_A_NAME.sub("-", typed).strip(" .-") or "untitled")
    name = f"{path.stem[:_LONGEST_STEM]}{path.suffix[:10]}"
    return f"_{name}" if _DEVICE.match(name) else name


class Workspace:
    """A file's name is its path from `root`, with forward slashes."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._saving = Lock()

    def path(self, name: str) -> Path:
        """Refuses what is hidden or lies outside, even by way of a link."""
        steps = PureWindowsPath(name)  # It knows both kinds of slash.
        if name and not ("\0" in name or steps.anchor or any(s[0] == "." for s in steps.parts)):
            path = self.root / name
            if self.holds(path):
                return path
        raise QuizError(f'"{brief(name)}" is not in the folder that quizgen was started in')

    def holds(self, path: Path) -> bool:
        return Path(os.path.realpath(path)).is_relative_to(self.root.resolve())

    def existing(self, name: str) -> Path:
        if not (path := self.path(name)).is_file():
            raise file_error(name, "is not there; it may have been moved or deleted")
        return path

    def name(self, path: Path) -> str:
        return Path(os.path.relpath(path, self.root)).as_posix()

    def walk(self) -> Iterator[tuple[Path, list[str], list[str]]]:
        """As `os.walk`, in order and without what is hidden."""
        for folder, folders, names in os.walk(self.root):
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            yield Path(folder), folders, sorted(n for n in names if not n.startswith("."))

    def read(self, name: str) -> Revision:
        if not (path := self.path(name)).exists():
            return Revision()
        text = files.read_text(path, _LARGEST_TEXT)
        return Revision(text, stamp_of(text))

    def save(self, name: str, text: str, stamp: str | None) -> str:
        """Write the file if it is still as `stamp` says, and give its new stamp.

        With None, whatever it holds is first set aside as NAME.old.
        """
        with self._saving:
            path, old = self.path(name), self.read(name)
            if stamp not in (None, old.stamp):
                raise ChangedOnDisk(name, old.text)
            text = text.replace("\r\n", "\n").replace("\n", "\r\n" if "\r\n" in old.text else "\n")
            is_set_aside = stamp is None and old.stamp
            aside = files.unused(path.with_name(f"{path.name}.old")) if is_set_aside else None
            files.write_whole(path, text.encode(), aside)
            return stamp_of(text)

    def keep(self, filename: str, content: IO[bytes], folder: str = "") -> Path:
        """Save an upload under a name that nothing has."""
        with self._saving:
            name = safe_name(PureWindowsPath(filename).name)
            path = files.unused(self.path(f"{folder}/{name}" if folder else name))
            files.write_whole(path, iter(partial(content.read, 1 << 20), b""))
            return path
