"""The Item: one drawn variant of a template, complete in itself."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import islice
from typing import Annotated, Literal, NamedTuple

from pydantic import Discriminator

from quizgen.items import plain
from quizgen.items.blanks import LETTERS, Blank
from quizgen.items.decimals import exact_places, natural
from quizgen.items.document import (
    Blocks,
    Caption,
    DataFile,
    Grid,
    Inlines,
    Paragraph,
    Step,
    Table,
    data_files,
)
from quizgen.items.exact import Exact, add_up


@dataclass(frozen=True, slots=True)
class AnswerTable:
    """A table with a Gap for each of `blanks`, which are of one kind and each have a label."""

    table: Table | Grid
    blanks: tuple[Blank, ...]
    kind: Literal["table"] = "table"

    @property
    def is_matching(self) -> bool:
        """Whether its gaps take the letters of options, which the table itself lists."""
        return any(blank.lettered_options for blank in self.blanks)


@dataclass(frozen=True, slots=True)
class Part:
    """A sub-question, answered in one blank or in a table of them that share its marks equally.

    `instruction` says how to answer: the precision wanted, or to tick all that apply.
    `lines` is the working space on paper.
    """

    prompt: Blocks
    answer: Annotated[Blank | AnswerTable, Discriminator("kind")]
    marks: Exact
    instruction: str = ""
    lines: int = 0
    name: str | None = None
    hint: Blocks = ()
    solution: tuple[Step, ...] = ()

    @property
    def in_table(self) -> bool:
        return isinstance(self.answer, AnswerTable)

    @property
    def text(self) -> Blocks:
        """The prompt, then any answer table."""
        answer = self.answer
        return (*self.prompt, answer.table) if isinstance(answer, AnswerTable) else self.prompt

    @property
    def blanks(self) -> tuple[Blank, ...]:
        return self.answer.blanks if isinstance(self.answer, AnswerTable) else (self.answer,)

    @property
    def marked_by_hand(self) -> bool:
        return any(blank.marked_by_hand for blank in self.blanks)

    @property
    def lettered_options(self) -> list[tuple[str, Inlines]]:
        return [] if isinstance(self.answer, AnswerTable) else self.answer.lettered_options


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
    solution: tuple[Step, ...] = ()
    variables: tuple[tuple[str, str], ...] = ()
    attempt: int = 0

    @property
    def marks(self) -> Fraction:
        return add_up([part.marks for part in self.parts])

    @property
    def blanks(self) -> tuple[Blank, ...]:
        return tuple([blank for part in self.parts for blank in part.blanks])

    @property
    def prompts(self) -> Blocks:
        """The whole question but for its answer tables, whose rows may be shuffled."""
        return self.text + tuple(block for part in self.parts for block in part.prompt)

    @property
    def data_files(self) -> list[DataFile]:
        """Those that the student is given, and so none from a hint or a solution."""
        return list(dict.fromkeys(data_files(self.prompts)))

    @property
    def key(self) -> list[str]:
        """One right reply a blank."""
        return [slot.key for slot in self.slots()]

    def lettered_parts(self) -> list[tuple[str, Part]]:
        """Each part with its letter, which is empty when there is only one."""
        if len(self.parts) == 1:
            return [("", self.parts[0])]
        return list(zip(LETTERS.lower(), self.parts, strict=False))

    def slots(self) -> Iterator[Slot]:
        for letter, part in self.lettered_parts():
            if len(blanks := part.blanks) == 1:
                yield Slot(letter, part, blanks[0], part.marks)
            else:
                for number, blank in enumerate(blanks, 1):
                    yield Slot(f"{letter}.{number}", part, blank, part.marks / len(blanks))

    def worth(self, marks: Fraction) -> Item:
        """The same item with its parts rescaled to this total."""
        if (scale := marks / self.marks) == 1:
            return self
        return replace(self, parts=tuple(replace(p, marks=p.marks * scale) for p in self.parts))

    def with_blanks(self, blanks: Mapping[int, Blank]) -> Item:
        """The same item with some blanks replaced, by their place in it."""
        new = (blanks.get(n, blank) for n, blank in enumerate(self.blanks))

        def refilled(old: Blank | AnswerTable) -> Blank | AnswerTable:
            if isinstance(old, AnswerTable):
                return replace(old, blanks=tuple(islice(new, len(old.blanks))))
            return next(new)

        return replace(self, parts=tuple(replace(p, answer=refilled(p.answer)) for p in self.parts))

    def as_text(self) -> str:
        """What the student sees, as plain text."""
        pieces = [plain.blocks(self.text)]
        pieces += [_part_as_text(letter, part) for letter, part in self.lettered_parts()]
        return "\n\n".join(filter(None, pieces))


def _part_as_text(letter: str, part: Part) -> str:
    lines = [plain.blocks(part.text), part.instruction]
    lines += [f"{own}. {plain.inlines(option)}" for own, option in part.lettered_options]
    text = "\n".join(filter(None, lines))
    if not letter:
        return text
    opens_with_prose = not part.text or isinstance(part.text[0], Paragraph | Caption)
    return f"({letter}) {text}" if opens_with_prose else f"({letter})\n{text}"
