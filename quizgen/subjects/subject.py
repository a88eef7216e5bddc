"""What a subject gives the engine, and how several are joined."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, TypeVar

from quizgen.expressions.scope import Scope
from quizgen.expressions.values import Function

T = TypeVar("T")


class SlipKind(NamedTuple):
    """`title` is its plain name, and `cause` follows "you may have".

    A slip that `points_to_the_key`, as 1 − x does to x, is seldom offered as a distractor.
    `lesson` is the id of the lesson that warns of it. One that can be made in the work of many
    lessons has none, and leads to the lesson of the part in which it was made.
    """

    title: str
    cause: str
    points_to_the_key: bool = False
    lesson: str = ""


class Setting(NamedTuple):
    """A key of question and exam files. The first of its `choices` must leave nothing to chance."""

    name: str
    about: str
    choices: tuple[str, ...]
    default: str

    def read(self, scope: Scope) -> str:
        return scope.settings.chosen.get(self.name, self.default)


@dataclass(frozen=True)
class Subject:
    """`bank` is a folder of question files. `words` are phrases that an exam may translate.

    `choices` names its functions and attributes that give a Choice, for `quizgen list`.
    `lessons` is a folder of lesson files, if it has any. `rounding_lesson` is the id of the one
    that teaches rounding.
    """

    name: str
    functions: Mapping[str, Function]
    bank: Path
    slips: Mapping[str, SlipKind] = field(default_factory=dict)
    settings: Sequence[Setting] = ()
    words: Sequence[str] = ()
    choices: Sequence[str] = ()
    lessons: Path | None = None
    rounding_lesson: str = ""


def joined(what: str, owners: Mapping[str, Mapping[str, T]]) -> dict[str, T]:
    """The entries of every owner. Two may share a name only by sharing the entry itself."""
    entries: dict[str, T] = {}
    for owner, own in owners.items():
        for name, entry in own.items():
            if entries.setdefault(name, entry) != entry:
                first = next(other for other in owners if name in owners[other])
                raise ValueError(f'{first} and {owner} both have a {what} "{name}"; rename one')
    return entries
