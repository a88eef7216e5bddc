"""Reading users' files, and writing ours so that they appear whole or not at all."""

from __future__ import annotations

import os
import re
import shutil
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from itertools import count
from pathlib import Path
from typing import NamedTuple

import rs_chardet
import webencodings

from quizgen.errors import Place, QuizError, advised, file_error

_USUAL_ENCODINGS = ("utf-8", "utf-16le", "utf-16be", "windows-1252")

_used: ContextVar[set[Path] | None] = ContextVar("used", default=None)


@contextmanager
def noting_uses(used: set[Path]) -> Iterator[None]:
    """Add each file or folder that the block reads or looks for, so that it can be watched."""
    token = _used.set(used)
    try:
        yield
    finally:
        _used.reset(token)


def note_use(path: Path) -> None:
    if (used := _used.get()) is not None:
        used.add(path)


def read_bytes(path: Path, limit: int) -> bytes:
    note_use(path)
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise file_error(path, f"cannot be read: {error.strerror}") from None
    if len(data) > limit:
        raise file_error(path, f"is too large; the limit is {limit >> 20} MB")
    return data


class Guess(NamedTuple):
    """Any encoding but Unicode and Western. Words read well in it, but it may be chosen for a
    Western file whose signs are its letters: £ and ³ are Windows-1250's Ł and ł.

    `western_signs` is what the guess takes from such a file. It is empty if the guess changes
    Western letters too, as it does in nearly any text that is really in that encoding.
    """

    encoding: str
    western_signs: str


class Decoded(NamedTuple):
    text: str
    guess: Guess | None


def decode(path: Path, limit: int) -> Decoded:
    """As a browser reads it: by its byte order mark, or else with Firefox's detector."""
    data = read_bytes(path, limit)
    try:
        text, used = webencodings.decode(data, rs_chardet.detect_rs_enc_name(data), errors="strict")
    except UnicodeDecodeError:
        raise file_error(path, "is not a text file; save it as UTF-8") from None
    if used.name in _USUAL_ENCODINGS:
        return Decoded(text, None)
    lost = sorted(c for c in set(data.decode("cp1252", "ignore")) - set(text) if not c.isascii())
    has_letters = any(unicodedata.name(c, "").startswith("LATIN") for c in lost)
    return Decoded(text, Guess(used.name, "" if has_letters else " ".join(lost)))


def read_text(path: Path, limit: int) -> str:
    """For a file in which any sign may be part of a key, so that a guess will not do."""
    text, guess = decode(path, limit)
    if guess:
        line = next((n for n, each in enumerate(text.split("\n"), 1) if not each.isascii()), 1)
        message = "this line could be misread, as the file is not UTF-8; save it as UTF-8"
        raise file_error(path, message, line)
    return text


def state(path: Path) -> tuple[int, int, int]:
    """It differs once the file has been written or replaced."""
    status = path.stat()
    return status.st_mtime_ns, status.st_size, status.st_ino


def inside(folder: Path, name: str) -> Path:
    """The file that `name` cites, which must lie in `folder` or below it."""
    path = folder / name
    if not Path(os.path.realpath(path)).is_relative_to(folder.resolve()):
        raise QuizError(f'"{name}" lies outside this file\'s folder; move it there, or below')
    return path


def path_from(start: Path, path: Path) -> str:
    """The way from the folder `start` to `path`, with forward slashes."""
    try:
        return Path(os.path.relpath(path.resolve(), start.resolve())).as_posix()
    except ValueError:  # It is on another drive.
        return path.resolve().as_posix()


def unused(path: Path) -> Path:
    """`path` if nothing has that name, or else the first free one of path-2, path-3, ..."""
    stem, ending = (path.name, "") if path.is_dir() else (path.stem, path.suffix)
    names = (path.with_name(f"{stem}-{n}{ending}") if n > 1 else path for n in count(1))
    return next(name for name in names if not os.path.lexists(name))


def file_aside_name(path: Path, endings: tuple[str, ...], force: bool) -> Path | None:
    """Where a file will go when it is written anew; None if there is none."""
    if path.is_dir():
        raise file_error(path, f"is a folder; name a {endings[0]} file")
    if path.suffix.lower() not in endings:
        raise file_error(path, f"has the wrong ending; name a {endings[0]} file")
    if not force:
        check_unused(path, "name a new file, or add --force to set this one aside")
    return unused(path.with_name(f"{path.name}.old")) if os.path.lexists(path) else None


def check_unused(path: Path, advice: str = "name a new file") -> None:
    if os.path.lexists(path):
        raise file_error(path, f"exists already; {advice}")


def _draft(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path.with_name(f".{path.name}.{os.urandom(4).hex()}.part")


def write_whole(path: Path, data: bytes | Iterable[bytes], aside: Path | None = None) -> None:
    """Create or replace a file in one step. With `aside`, the old one is kept there."""
    draft = _draft(path)
    try:
        with draft.open("wb") as file:
            file.writelines([data] if isinstance(data, bytes) else data)
            file.flush()
            os.fsync(file.fileno())
        try:
            if aside:
                path.rename(aside)
            draft.replace(path)
        except PermissionError:  # as when Excel has it open on Windows
            advice = "close it in the program that has it open, and run the command again"
            fault = advised("cannot be replaced", "retry", advice, Place(str(path)))
            raise QuizError(fault) from None
    finally:
        draft.unlink(missing_ok=True)


def folder_aside_name(folder: Path, force: bool, hint: str = "") -> Path | None:
    """Where a folder's present contents will go when it is written anew; None if it has none."""
    if not os.path.lexists(folder) or (folder.is_dir() and not any(folder.iterdir())):
        return None
    if not folder.is_dir():
        kind = "a file" if folder.exists() else "a link that leads nowhere"
        raise file_error(folder, f"is {kind}; name a folder")
    real = folder.resolve()
    if Path.cwd().is_relative_to(real):
        raise file_error(folder, "holds the folder you are in; name a new one")
    if not force:
        advice = "name a new folder, or add --force to set this one aside"
        raise file_error(folder, f"is not empty; {advice}{hint}")
    return unused(real.with_name(f"{real.name}.old"))


@contextmanager
def whole_folder(folder: Path, aside: Path | None) -> Iterator[Path]:
    """Yield a draft folder, which becomes `folder` only when the block succeeds."""
    folder = Path(os.path.realpath(folder))  # Path.resolve raises RuntimeError on a looped link.
    with _draft_folder(folder) as draft:
        yield draft
        if aside:
            folder.rename(aside)
        if folder == Path.cwd():  # Replacing it would strand the user's shell.
            for entry in draft.iterdir():
                entry.rename(folder / entry.name)
            return
        if folder.exists():
            folder.rmdir()
        draft.rename(folder)


@contextmanager
def _draft_folder(folder: Path) -> Iterator[Path]:
    """First remove the drafts that killed runs left beside it, as they may hold keys."""
    draft = _draft(folder)
    for other in draft.parent.glob(".*.part"):
        if re.fullmatch(r"\..+\.[0-9a-f]{8}\.part", other.name) and other.is_dir():
            with suppress(OSError), _held(other):  # A run that is alive holds its own.
                pass
    with _held(draft):
        draft.mkdir()
        yield draft


@contextmanager
def _held(draft: Path) -> Iterator[None]:
    """Lock a draft folder, or raise TimeoutError. When the block ends, nothing of it is left."""
    from filelock import FileLock  # This is slow, and most commands lock nothing.

    lock = draft.with_name(f"{draft.name}.lock")
    holder = FileLock(lock, timeout=0)
    holder.acquire()
    try:
        yield
    finally:
        shutil.rmtree(draft, ignore_errors=True)
        holder.release()
        with suppress(OSError):
            lock.unlink()
