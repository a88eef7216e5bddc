"""What quizgen stores, as versioned JSON. Fractions are strings; pictures are stored once."""

from __future__ import annotations

from base64 import b64decode
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import fields
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter
from pydantic_core import from_json, to_json

from quizgen import files
from quizgen.errors import QuizError, file_error
from quizgen.items.pictures import Picture

T = TypeVar("T")

_LARGEST = 2048 << 20
_RESTORE = "restore it from a copy"
# Making one takes far longer than reading a small file with it.
_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


class NewerFormat(QuizError):
    """Unlike a damaged file, this one holds what a later quizgen can read."""


class Dumper:
    """Gathers the pictures of all that it writes."""

    def __init__(self) -> None:
        self._pictures: dict[str, str] = {}

    def part(self, value: object) -> bytes:
        """JSON that only cites its pictures."""
        return to_json(value, fallback=self._cite)

    def whole(self, value: Any, **header: object) -> bytes:
        """A dataclass as JSON, after the `header` and before the pictures."""
        body = {field.name: getattr(value, field.name) for field in fields(value)}
        # `pictures` comes last, because writing the body is what fills it.
        return self.part({**header, **body, "pictures": self._pictures})

    def _cite(self, leaf: object) -> str:
        if not isinstance(leaf, Picture):
            return str(leaf)
        if leaf.name not in self._pictures:
            self._pictures[leaf.name] = leaf.base64
        return leaf.name


def dump(value: Any, **header: object) -> bytes:
    return Dumper().whole(value, **header)


def restore(shape: type[T], data: dict[str, Any]) -> T:
    """Validate parsed JSON that `dump` wrote."""
    pictures = {
        name: Picture(b64decode(encoded), name.rpartition(".")[2])
        for name, encoded in data["pictures"].items()
    }
    restored: T = _adapter(shape).validate_python(data, context=pictures)
    return restored


@contextmanager
def opened(
    path: Path, newest: int, advice: str = _RESTORE, parse: Callable[[bytes], Any] = from_json
) -> Iterator[dict[str, Any]]:
    """A file's parsed JSON, for a block that validates it. `advice` is for a damaged file."""
    with checked(path, advice):
        data = parse(files.read_bytes(path, _LARGEST))
        check_format(data, newest, path)
        yield data


def check_format(data: dict[str, Any], newest: int, path: Path) -> None:
    if data["format"] > newest:
        raise NewerFormat(*file_error(path, "was written by a newer quizgen; upgrade").faults)


@contextmanager
def checked(path: Path, advice: str = _RESTORE) -> Iterator[None]:
    """Data of the wrong shape, met in the block, is damage to the file at `path`."""
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError):
        raise file_error(path, f"is damaged; {advice}") from None
