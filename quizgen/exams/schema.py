"""The keys of an exam file."""

from __future__ import annotations

from fractions import Fraction
from typing import Annotated, Literal

from pydantic import Field

from quizgen.authoring.schema import Level, Rows, Text
from quizgen.authoring.validation import AnyCase, Exact, Marks, OneOrMore, Spec, shorthand

MOST_QUESTIONS = 1000


class EntrySpec(Spec):
    """An id, alternatives, or a pick by topic, tags and level."""

    id: Text | None = None
    either: list[Annotated[EntrySpec, shorthand("id")]] | None = Field(None, min_length=2)
    topic: str = ""
    tags: Annotated[list[Text], OneOrMore] = []
    level: Level | None = None
    count: int = Field(1, ge=1, le=MOST_QUESTIONS)
    marks: Marks | None = None


Entries = Annotated[list[Annotated[EntrySpec, shorthand("id")]], Field(min_length=1)]


class SectionSpec(Spec):
    title: str = ""
    instructions: str = ""
    marks_each: Marks | None = None
    answer_any: int | None = Field(None, ge=1)
    questions: Entries


class ExamSpec(Spec):
    title: Text
    institution: str = ""
    duration: str = ""
    instructions: str = ""
    logo: Text | None = None
    paper: Annotated[Literal["a4", "letter"], AnyCase] = "a4"
    rows: Rows = "mixed"
    shuffle: bool = False
    negative_marks: Exact = Fraction(0)
    words: dict[str, str] = {}
    bank: Annotated[list[Text], OneOrMore] = []
    questions: Entries | None = None
    sections: list[SectionSpec] | None = Field(None, min_length=1)
