"""An exam as it was issued: its cover, the items of each version, and who sat which."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from string import ascii_lowercase
from typing import Literal, TypeAlias

from quizgen.items.document import Blocks
from quizgen.items.item import Item, Slot
from quizgen.items.pictures import Picture

# Each grade and its lowest percentage, from the best down.
Grades: TypeAlias = tuple[tuple[str, Fraction], ...]


@dataclass(frozen=True, slots=True)
class Cover:
    """What all versions share. `words` maps the paper's fixed English words to the teacher's."""

    title: str
    institution: str = ""
    duration: str = ""
    instructions: Blocks = ()
    logo: Picture | None = None
    paper: Literal["a4", "letter"] = "a4"
    negative_marks: Fraction = Fraction(0)
    words: tuple[tuple[str, str], ...] = ()
    grades: Grades = ()


@dataclass(frozen=True, slots=True)
class Question:
    """An item under its printed number. `occurrence` tells apart repeats of one template."""

    number: int
    item: Item
    occurrence: int = 0


@dataclass(frozen=True, slots=True)
class Section:
    """Each entry is one question, or alternatives of equal marks, of which the best counts."""

    entries: tuple[tuple[Question, ...], ...]
    title: str = ""
    instructions: Blocks = ()
    answer_any: int | None = None

    @property
    def marks(self) -> Fraction:
        counted = self.entries[: self.answer_any]
        return sum((entry[0].item.marks for entry in counted), Fraction(0))


@dataclass(frozen=True, slots=True)
class Version:
    number: int
    sections: tuple[Section, ...]

    @property
    def marks(self) -> Fraction:
        return sum((section.marks for section in self.sections), Fraction(0))

    @property
    def questions(self) -> list[Question]:
        return [q for section in self.sections for entry in section.entries for q in entry]

    def columns(self) -> Iterator[tuple[str, Slot]]:
        """Every blank under its printed label: 1, 3b, 4a.2."""
        for question in self.questions:
            for slot in question.item.slots():
                yield f"{question.number}{slot.label}", slot


@dataclass(frozen=True, slots=True)
class Paper:
    """One copy to hand out. The id, name and email are empty unless a roster gave them."""

    version: int
    id: str = ""
    name: str = ""
    email: str = ""


@dataclass(frozen=True, slots=True)
class Exam:
    """`versions` are numbered from 1, in order."""

    cover: Cover
    versions: tuple[Version, ...]
    papers: tuple[Paper, ...]

    def version_of(self, paper: Paper) -> Version:
        return self.versions[paper.version - 1]


def in_printed_order(labels: Iterable[str]) -> list[str]:
    """Each of these labels once. 2 comes before 10, and 4a.2 before 4a.10."""

    def position(label: str) -> tuple[int, str, int]:
        part, _, gap = label.partition(".")
        return int(part.rstrip(ascii_lowercase)), part, int(gap or 0)

    return sorted(set(labels), key=position)
