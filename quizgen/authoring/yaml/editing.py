"""Changing a YAML file's data, so that its comments and all that is unchanged stay as typed."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from quizgen.authoring.yaml import documents, writing
from quizgen.authoring.yaml.places import Data, Node, Where
from quizgen.errors import QuizError

_COMMENT = re.compile(r"(?<!\S)#.*")
_NAMING_KEYS = ("id", "title")


def rewritten(file: Where, data: Data) -> str:
    """The text of the file, changed to hold `data`. No comment is lost.

    An entry that moves within its list takes its comments along. Those of an entry that goes stay
    at the end of its list.
    """
    editor = _Editor(file)
    with suppress(QuizError, LookupError, ValueError):
        text = editor.text(data)
        if _is_same(documents.parse(text, file.file)[0], data):
            return text
    # An alias or a rare layout has defeated the splicing.
    return "\n".join([*editor.comments.values(), writing.document(data, ())])


def _is_same(one: Data, other: Data) -> bool:
    """The order of keys counts too."""
    return one == other and repr(one) == repr(other)


class _Entry(NamedTuple):
    """Of a list or a mapping. `above` are the comments and empty lines that lead to it."""

    name: str | None
    value: Node
    above: range
    lines: range


class _Editor:
    def __init__(self, file: Where) -> None:
        self._source, self._root = file.text, file.node
        self._lines = file.text.removesuffix("\n").split("\n")
        self._bare = _without_values(file).removesuffix("\n").split("\n")
        found = ((n, _COMMENT.search(line)) for n, line in enumerate(self._bare))
        self.comments = {n: comment[0] for n, comment in found if comment}

    def text(self, data: Data) -> str:
        first, end = self._root.line - 1, len(self._lines)
        if self._is_block(self._root, data):
            body = self._block(self._root, data, range(first, end))
        else:
            body = self._anew(range(first, end), data, 0)
        return "\n".join([*self._lines[:first], *body, ""])

    def _is_block(self, node: Node, data: Data) -> bool:
        """Whether it has an entry a line or more, and `data` can take its place entry by entry."""
        is_alike = bool(node.below and data) and type(node.data) is type(data)
        return is_alike and self._source[node.start] not in "[{"

    def _block(self, node: Node, data: Data, lines: range) -> list[str]:
        entries, indent = self._entries(node, lines), node.column - 1
        is_spaced = any("" in self._slice(entry.above) for entry in entries)
        pairs = data.items() if isinstance(data, dict) else [(None, each) for each in data]
        matches = _matched(entries, list(pairs))
        written: list[str] = []
        for (name, value), old in zip(pairs, matches, strict=True):
            above = self._slice(old.above) if old else []
            if is_spaced and isinstance(data, list):
                above = [*([""] if written else []), *filter(None, above)]
            written += above + self._entry(old, name, value, indent)
        for gone in (entry for entry in entries if entry not in matches):
            written += self._comments_in(range(gone.above.start, gone.lines.stop), indent)
        return written + self._slice(range(entries[-1].lines.stop, lines.stop))

    def _entries(self, node: Node, lines: range) -> list[_Entry]:
        heads: list[tuple[str | None, Node, int]]
        if isinstance(node.below, dict):
            heads = [(name, value, key.line - 1) for name, (key, value) in node.below.items()]
        else:
            heads = [(None, value, value.line - 1) for value in node.below or ()]
        entries, above = [], lines.start
        for (name, value, first), stop in zip(
            heads, [*(first for *_, first in heads[1:]), lines.stop], strict=True
        ):
            while stop > first + 1 and self._bare[stop - 1].lstrip()[:1] in ("", "#"):
                stop -= 1
            entries.append(_Entry(name, value, range(above, first), range(first, stop)))
            above = stop
        return entries

    def _entry(self, old: _Entry | None, name: str | None, value: Data, indent: int) -> list[str]:
        whole: Data = [value] if name is None else {name: value}
        if old is None:
            return self._anew(range(0), whole, indent)
        if _is_same(old.value.data, value):
            return self._own_lines(old.lines, indent)
        if not self._is_block(old.value, value):
            return self._anew(old.lines, whole, indent)
        if name is not None:
            below = self._block(old.value, value, old.lines[1:])
            return self._own_lines(old.lines[:1], indent) + below
        inner = self._block(old.value, value, old.lines)
        first = next(n for n, line in enumerate(inner) if line.lstrip()[:1] not in ("", "#"))
        inner[first] = f"{'':{indent}}-{inner[first][indent + 1 :]}"
        return inner

    def _own_lines(self, lines: range, indent: int) -> list[str]:
        """Without the dash of the list entry that these open."""
        first, *rest = self._slice(lines)
        return [f"{'':{indent}}{first[indent:]}", *rest]

    def _anew(self, lines: range, data: Data, indent: int) -> list[str]:
        """A comment stays at the end of the first line, or else goes above."""
        first, *rest = writing.document(data, ()).removesuffix("\n").split("\n")
        if lines and lines[0] in self.comments:
            first, lines = f"{first}  {self.comments[lines[0]]}", lines[1:]
        written = [line and f"{'':{indent}}{line}" for line in (first, *rest)]
        return self._comments_in(lines, indent) + written

    def _comments_in(self, lines: range, indent: int) -> list[str]:
        return [f"{'':{indent}}{self.comments[n]}" for n in lines if n in self.comments]

    def _slice(self, lines: range) -> list[str]:
        return self._lines[lines.start : lines.stop]


def _matched(entries: list[_Entry], wanted: list[tuple[str | None, Data]]) -> list[_Entry | None]:
    """The old entry that each new one continues: the same, or its namesake, or the next left."""
    matches: list[_Entry | None] = [None] * len(wanted)
    left = dict(enumerate(entries))
    for identity in (repr, _name_of, lambda _: ""):
        offered: dict[object, list[int]] = {}
        for n, entry in left.items():
            offered.setdefault((entry.name, identity(entry.value.data)), []).append(n)
        for place, (name, value) in enumerate(wanted):
            if not matches[place] and (same := offered.get((name, identity(value)))):
                matches[place] = left.pop(same.pop(0))
    return matches


def _name_of(data: Data) -> str:
    """A list may give an entry as its id alone."""
    if not isinstance(data, dict):
        return str(data)
    return str(next((data[key] for key in _NAMING_KEYS if key in data), data))


def _without_values(file: Where) -> str:
    """The text with an x for each character of a key or value, so that each # left is a comment."""
    text, done = file.text, 0
    pieces: list[str] = []
    for node in sorted(_scalars(file.node), key=lambda node: node.start):
        start = node.start
        if node.style in ("|", ">"):  # A comment may follow the sign.
            start = min(node.end, text.find("\n", start) % (len(text) + 1))
        if start >= done:
            pieces += text[done:start], re.sub(r"\S", "x", text[start : node.end])
            done = node.end
    return "".join(pieces) + text[done:]


def _scalars(node: Node) -> Iterator[Node]:
    if node.below is None:
        yield node
    for each in node.below.values() if isinstance(node.below, dict) else [node.below or ()]:
        for inner in each:
            yield from _scalars(inner)
