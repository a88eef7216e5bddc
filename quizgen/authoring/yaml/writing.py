"""Data as YAML that is laid out as a person would write it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any

import yaml

_SHORT_LIST = 60
_LONG_LINE = 90
_ONE_LINE = 1 << 30
# In [Yes, if it rains] or [f(a, b)], a comma could as well belong to an entry.
_NOT_IN_BRACKETS = re.compile(r"[,:?[\]{}#($\n]|^[a-z]+ ")


class _Dumper(yaml.BaseDumper):
    """It knows no types, and the loader reads none, so No and 010 need no quotes."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


def _node(value: Any, is_key: bool = False, is_top: bool = False) -> yaml.Node:
    if isinstance(value, dict):
        pairs = [(_node(key, is_key=True), _node(each)) for key, each in value.items()]
        return yaml.MappingNode("tag:yaml.org,2002:map", pairs, flow_style=False)
    if isinstance(value, list):
        is_simple = all(
            isinstance(each, str) and not _NOT_IN_BRACKETS.search(each) for each in value
        )
        is_short = is_simple and not is_top and sum(map(len, value)) <= _SHORT_LIST
        return yaml.SequenceNode(
            "tag:yaml.org,2002:seq", list(map(_node, value)), flow_style=is_short
        )
    is_block = "\n" in value or (not is_key and len(value) > _LONG_LINE and ": " in value)
    return yaml.ScalarNode("tag:yaml.org,2002:str", value, style="|" if is_block else None)


def entry(keys: dict[str, object], comments: Iterable[str]) -> str:
    """One entry of a question file, with the blank line after it."""
    return f"{document([keys], comments)}\n"


def document(keys: object, comments: Iterable[str]) -> str:
    text = yaml.serialize(
        _node(keys, is_top=True), Dumper=_Dumper, allow_unicode=True, width=_ONE_LINE
    )
    return "".join(f"# {' '.join(comment.split())}\n" for comment in comments) + text
