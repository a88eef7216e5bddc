"""A YAML file as plain data in which every scalar is still text, with the place of each value."""

from __future__ import annotations

import re
from pathlib import Path
from typing import NamedTuple, TypeAlias

import yaml

from quizgen import files
from quizgen.errors import Fault, Faults, Place, QuizError

LARGEST_FILE = 16 << 20
DEEPEST = 40
MOST_VALUES = 1_000_000

Data: TypeAlias = "str | list[Data] | dict[str, Data]"
Step: TypeAlias = str | int

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ue000\ue001]")


class Where(NamedTuple):
    """A value in a file. `where / "options" / 2` is the value below it."""

    file: Path
    node: yaml.Node

    def __truediv__(self, step: Step) -> Where:
        """Stays where it is if there is no such step, as with a key that was left out."""
        if isinstance(self.node, yaml.MappingNode):
            for key, value in self.node.value:
                if key.value == step:
                    return Where(self.file, value)
        elif isinstance(self.node, yaml.SequenceNode) and isinstance(step, int):
            return Where(self.file, self.node.value[step])
        return self

    def key(self, name: Step) -> Where:
        """The key itself, in this mapping."""
        pairs = self.node.value if isinstance(self.node, yaml.MappingNode) else ()
        return next((Where(self.file, key) for key, _ in pairs if key.value == name), self)

    @property
    def place(self) -> Place:
        mark = self.node.start_mark
        return Place(str(self.file), mark.line + 1, mark.column + 1)

    def place_at(self, offset: int) -> Place:
        """The line of a character in this text, where YAML has kept its lines as they were."""
        if getattr(self.node, "style", None) != "|":
            return self.place
        line = self.place.line + 1 + self.node.value.count("\n", 0, offset)
        return Place(str(self.file), line)

    @property
    def is_quoted(self) -> bool:
        return bool(getattr(self.node, "style", None))

    def error(self, message: str) -> QuizError:
        return QuizError(Fault(message, self.place))


def read(path: Path) -> tuple[Data, Where]:
    text = files.read_text(path, LARGEST_FILE)
    try:
        node = yaml.compose(text, Loader=yaml.CBaseLoader)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        place = Place(str(path), mark.line + 1, mark.column + 1) if mark else Place(str(path))
        advice = 'check its indentation, and put a sentence on its own lines, after "|"'
        raise QuizError(Fault(f"this line is not valid YAML; {advice}", place)) from None
    if node is None:
        raise QuizError(Fault("is empty; write a question in it", Place(str(path), 1)))
    walk = _Walk(path)
    data = walk.data(node, 0)
    walk.faults.raise_any()
    return data, Where(path, node)


class _Walk:
    def __init__(self, path: Path) -> None:
        self.path, self.faults, self.values = path, Faults(), 0

    def data(self, node: yaml.Node, depth: int) -> Data:
        self.values += 1
        if depth > DEEPEST or self.values > MOST_VALUES:
            limits = f"{DEEPEST} levels and {MOST_VALUES:,} values"
            raise Where(self.path, node).error(f"this is too large; the limits are {limits}")
        if isinstance(node, yaml.SequenceNode):
            return [self.data(entry, depth + 1) for entry in node.value]
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, depth)
        if _CONTROL.search(node.value):
            self._fault(node, "this holds a control character; use single quotes around LaTeX")
        return str(node.value)

    def _mapping(self, node: yaml.MappingNode, depth: int) -> Data:
        mapping: dict[str, Data] = {}
        for key, value in node.value:
            name = self.data(key, depth + 1)
            if not isinstance(name, str):
                self._fault(key, 'text that starts with "{{" goes on its own line, after "|"')
            elif name in mapping:
                self._fault(key, f'"{name}" is given twice; remove one')
            else:
                mapping[name] = self.data(value, depth + 1)
        return mapping

    def _fault(self, node: yaml.Node, message: str) -> None:
        self.faults.add(message, Where(self.path, node).place)
