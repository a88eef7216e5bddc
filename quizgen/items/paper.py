"""An exam as it was issued: its cover, the items of each version, and who sat which."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import dropwhile, takewhile
from typing import Annotated, Literal, TypeAlias

from pydantic import ValidateAs

from quizgen.items.document import Blocks
from quizgen.items.exact import add_up
from quizgen.items.item import Item, Slot
from quizgen.items.layout import Layout
from quizgen.items.pictures import Picture
from quizgen.items.reply_rules import folded

_VERSION = re.compile(r"(?:version|set|v(?=[0-9]))?[-:]?(?:([0-9]{1,9})(?:[.,]0+)?|([a-z]{1,3}))")

# Each grade and its lowest percentage, from the best down.
Grades: TypeAlias = tuple[tuple[str, Fraction], ...]


@dataclass(frozen=True, slots=True)
class Cover:
    """What all versions share. `words` maps the paper's fixed English words to the teacher's.

    `fields` are what the student fills in, if not the name and date. `language` is a BCP 47 tag.
    """

    title: str
    institution: str = ""
    duration: str = ""
    instructions: Blocks = ()
    logo: Picture | None = None
    paper: Literal["a4", "letter"] = "a4"
    negative_marks: Fraction = Fraction(0)
    words: tuple[tuple[str, str], ...] = ()
    grades: Grades = ()
    layout: Layout = Layout()  # noqa: RUF009 (immutable)
    numbering: Literal["plain", "board"] = "plain"
    fields: tuple[str, ...] = ()
    language: str = "en"


@dataclass(frozen=True, slots=True)
class Question:
    """An item under its printed number: 3, or 1(iv) in a group.

    `occurrence` tells apart repeats of one template.
    """

    number: str
    item: Item
    occurrence: int = 0


@dataclass(frozen=True, slots=True)
class Section:
    """Each entry is one question, or alternatives of equal marks, of which the best counts.

    A section with no title continues the one before, so one that holds groups is cut into
    pieces. A group is a piece with a `number`, and its `lead` follows that number.
    """

    entries: tuple[tuple[Question, ...], ...]
    title: str = ""
    instructions: Blocks = ()
    answer_any: int | None = None
    number: str = ""
    lead: Blocks = ()

    @property
    def has_choice(self) -> bool:
        return bool(self.answer_any) or max(map(len, self.entries), default=0) > 1

    @property
    def marks(self) -> Fraction:
        counted = self.entries[: self.answer_any]
        return add_up(entry[0].item.marks for entry in counted)


@dataclass(frozen=True, slots=True)
class Version:
    """One with a `letter` is called a set."""

    number: int
    sections: tuple[Section, ...]
    letter: str = ""

    @property
    def name(self) -> str:
        return self.letter or str(self.number)

    @property
    def marks(self) -> Fraction:
        return add_up(section.marks for section in self.sections)

    @property
    def questions(self) -> list[Question]:
        return [q for section in self.sections for entry in section.entries for q in entry]

    def pieces_of(self, section: Section) -> list[Section]:
        """A section, and those that continue it."""
        _, *later = dropwhile(lambda each: each is not section, self.sections)
        return [section, *takewhile(lambda each: not each.title, later)]

    def columns(self) -> Iterator[tuple[str, Slot]]:
        """Every blank under its printed label: 1, 3b, 4a.2, 5(ii)."""
        for question in self.questions:
            for slot in question.item.slots():
                yield f"{question.number}{slot.label}", slot


@dataclass(frozen=True, slots=True)
class Paper:
    """One copy to hand out. All but its version come from a roster.

    `fields` fills some of the cover's. `extra_time` is as it is printed: 25%, or 15 minutes.
    """

    version: int
    id: str = ""
    name: str = ""
    email: str = ""
    fields: tuple[tuple[str, str], ...] = ()
    large_print: bool = False
    extra_time: str = ""


@dataclass(frozen=True, slots=True)
class Exam:
    """`versions` are numbered from 1, in order."""

    cover: Cover
    versions: Annotated[Sequence[Version], ValidateAs(tuple[Version, ...], tuple)]
    papers: tuple[Paper, ...]

    def version_of(self, paper: Paper) -> Version:
        return self.versions[paper.version - 1]

    def find_version(self, typed: str) -> int | None:
        """The number of the version that "2", "v2", "B" or "Set B" means."""
        found = _VERSION.fullmatch(folded(typed))
        if found and found[1]:
            return int(found[1]) if 1 <= int(found[1]) <= len(self.versions) else None
        letter = found and found[2].upper()
        return next((v.number for v in self.versions if v.letter == letter), None)

    @property
    def version_range(self) -> str:
        """For a message: "1 to 4", "A to C" or "only version 1"."""
        first, last = self.versions[0].name, self.versions[-1].name
        return f"only version {first}" if first == last else f"{first} to {last}"

    def layout_of(self, paper: Paper) -> Layout:
        return self.cover.layout.enlarged() if paper.large_print else self.cover.layout
