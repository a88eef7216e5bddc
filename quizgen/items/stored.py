"""Items, and whatever holds them, as JSON. Fractions are strings; pictures are stored once."""

from __future__ import annotations

from base64 import b64decode
from collections.abc import Hashable
from dataclasses import fields
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar, cast

from pydantic import TypeAdapter
from pydantic_core import to_json

from quizgen.items.pictures import Picture

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

T = TypeVar("T")


def dump(value: DataclassInstance, **header: object) -> bytes:
    pictures: dict[str, str] = {}

    def cite(leaf: object) -> str:
        if not isinstance(leaf, Picture):
            return str(leaf)
        if leaf.name not in pictures:
            pictures[leaf.name] = leaf.base64
        return leaf.name

    body = {field.name: getattr(value, field.name) for field in fields(value)}
    # `pictures` comes last, because writing the body is what fills it.
    return to_json({**header, **body, "pictures": pictures}, fallback=cite)


def restore(shape: type[T], data: dict[str, Any]) -> T:
    """Validate parsed JSON that `dump` wrote."""
    pictures = {
        name: Picture(b64decode(encoded), name.rpartition(".")[2])
        for name, encoded in data["pictures"].items()
    }
    restored: T = _adapter(cast(Hashable, shape)).validate_python(data, context=pictures)
    return restored


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape)
