"""The values of a YAML file, each with the place where it was written."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple, TypeAlias

from quizgen.errors import Fault, Place, QuizError

Data: TypeAlias = "str | list[Data] | dict[str, Data]"
Step: TypeAlias = str | int
Pairs: TypeAlias = "dict[str, tuple[Node, Node]]"


class Node(NamedTuple):
    """`start` and `end` count characters of the file. `style` is a quote, "|", ">" or empty.

    `below` holds a list's entries, or the key and the value under each name of a mapping.
    """

    data: Data
    start: int
    end: int
    line: int
    column: int
    style: str = ""
    below: list[Node] | Pairs | None = None


class Where(NamedTuple):
    """A value in a file, whose whole text is `text`. `where / "options" / 2` is one below it."""

    file: Path
    text: str
    node: Node

    def __truediv__(self, step: Step) -> Where:
        """Stays where it is if there is no such step, as with a key that was left out."""
        below = self.node.below
        if isinstance(below, dict) and isinstance(step, str) and step in below:
            return Where(self.file, self.text, below[step][1])
        if isinstance(below, list) and isinstance(step, int) and step < len(below):
            return Where(self.file, self.text, below[step])
        return self

    def key(self, name: Step) -> Where:
        """The key itself, in this mapping."""
        below = self.node.below
        if isinstance(below, dict) and isinstance(name, str) and name in below:
            return Where(self.file, self.text, below[name][0])
        return self

    @property
    def place(self) -> Place:
        return Place(str(self.file), self.node.line, self.node.column)

    def place_of(self, piece: str) -> Place:
        """Where this value first holds the piece, or else where it starts."""
        start = self.node.start
        at = max(start, self.text.find(piece, start, self.node.end))
        lines = self.text.count("\n", start, at)
        column = at - self.text.rfind("\n", start, at) if lines else self.node.column + at - start
        return Place(str(self.file), self.node.line + lines, column)

    @property
    def is_quoted(self) -> bool:
        return bool(self.node.style)

    def error(self, message: str) -> QuizError:
        return QuizError(Fault(message, self.place))
