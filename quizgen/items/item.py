"""The Item: one drawn variant of a template, complete in itself."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import count
from typing import NamedTuple

from quizgen.items import plain
from quizgen.items.blanks import LETTERS, Blank, ChoiceBlank
from quizgen.items.decimals import exact_places, natural
from quizgen.items.document import Blocks


@dataclass(frozen=True, slots=True)
class Part:
    """A sub-question. Its marks are split equally over its blanks.

    `instruction` says how to answer: the precision wanted, or to tick all that apply.
    With `in_table`, the blanks stand as gaps in `text`, and each has a label of its own.
    `lines` is the working space on paper.
    """

    text: Blocks
    blanks: tuple[Blank, ...]
    marks: Fraction
    instruction: str = ""
    in_table: bool = False
    lines: int = 0
    name: str | None = None
    hint: Blocks = ()
    solution: Blocks = ()


class Slot(NamedTuple):
    """A blank in its place. `label` follows the question's number: "", "b", "a.2" or ".2"."""

    label: str
    part: Part
    blank: Blank
    marks: Fraction

    @property
    def key(self) -> str:
        """A reply that earns full marks."""
        if not self.blank.marked_by_hand:
            return self.blank.key
        return str(self.marks) if exact_places(self.marks) is None else natural(self.marks)


@dataclass(frozen=True, slots=True)
class Item:
    """A question without parts has one Part, whose own text is empty.

    `variables` holds each randomly drawn variable as an expression that gives it again, and
    `attempt` counts the draws that were rejected before this one.
    """

    id: str
    text: Blocks
    parts: tuple[Part, ...]
    topic: str = ""
    hint: Blocks = ()
    solution: Blocks = ()
    variables: tuple[tuple[str, str], ...] = ()
    attempt: int = 0

    @property
    def marks(self) -> Fraction:
        return sum((part.marks for part in self.parts[1:]), self.parts[0].marks)

    @property
    def blanks(self) -> tuple[Blank, ...]:
        return tuple(blank for part in self.parts for blank in part.blanks)

    @property
    def key(self) -> list[str]:
        """One right reply a blank."""
        return [slot.key for slot in self.slots()]

    def lettered_parts(self) -> list[tuple[str, Part]]:
        """Each part with its letter, which is empty when there is only one."""
        letters = LETTERS.lower() if len(self.parts) > 1 else [""]
        return list(zip(letters, self.parts, strict=False))

    def slots(self) -> Iterator[Slot]:
        for letter, part in self.lettered_parts():
            if len(part.blanks) == 1:
                yield Slot(letter, part, part.blanks[0], part.marks)
                continue
            share = part.marks / len(part.blanks)
            for number, blank in enumerate(part.blanks, 1):
                yield Slot(f"{letter}.{number}", part, blank, share)

    def worth(self, marks: Fraction) -> Item:
        """The same item with its parts rescaled to this total."""
        scale = marks / self.marks
        if scale == 1:
            return self
        return replace(self, parts=tuple(replace(p, marks=p.marks * scale) for p in self.parts))

    def with_blanks(self, blanks: Mapping[int, Blank]) -> Item:
        """The same item with some blanks replaced, by their place in it."""
        places = count()
        parts = (
            replace(part, blanks=tuple(blanks.get(next(places), blank) for blank in part.blanks))
            for part in self.parts
        )
        return replace(self, parts=tuple(parts))

    def as_text(self) -> str:
        """What the student sees, as plain text."""
        pieces = [plain.blocks(self.text)]
        pieces += [part_as_text(letter, part) for letter, part in self.lettered_parts()]
        return "\n\n".join(filter(None, pieces))


def part_as_text(letter: str, part: Part) -> str:
    blank = part.blanks[0]
    lines = [plain.blocks(part.text), part.instruction]
    if isinstance(blank, ChoiceBlank) and not part.in_table:
        lines += [f"{LETTERS[n]}. {plain.inlines(o.text)}" for n, o in enumerate(blank.options)]
    text = "\n".join(filter(None, lines))
    if not letter:
        return text
    opens_with_prose = not part.text or part.text[0].kind == "paragraph"
    return f"({letter}){' ' if opens_with_prose else chr(10)}{text}"
