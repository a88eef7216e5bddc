"""Image files, held by content so that many items can share one."""

from __future__ import annotations

from base64 import b64encode
from hashlib import blake2b
from typing import Any

from pydantic_core import core_schema

MEDIA_TYPES = {
    "png": "image/png",
    "jpg": "image/jpeg",
    "jpeg": "image/jpeg",
    "gif": "image/gif",
    "webp": "image/webp",
    "svg": "image/svg+xml",
}


class Picture:
    """An image's bytes, named by their hash and the file ending, such as `3fa9….png`.

    Not a dataclass: stored items cite a picture by name, and hold its bytes once (see stored.py).
    """

    __slots__ = ("data", "ending", "name")

    def __init__(self, data: bytes, ending: str) -> None:
        self.data = data
        self.ending = ending
        self.name = f"{blake2b(data, digest_size=12).hexdigest()}.{ending}"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Picture) and self.name == other.name

    def __hash__(self) -> int:
        return hash(self.name)

    def __repr__(self) -> str:
        return f"Picture({self.name})"

    @property
    def base64(self) -> str:
        return b64encode(self.data).decode()

    @property
    def data_uri(self) -> str:
        return f"data:{MEDIA_TYPES[self.ending]};base64,{self.base64}"

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: Any) -> core_schema.CoreSchema:
        return core_schema.with_info_after_validator_function(
            lambda name, info: info.context[name], core_schema.str_schema()
        )
