"""The keys of an exam file. Their descriptions are what an editor shows beside them."""

from __future__ import annotations

import re
from fractions import Fraction
from typing import Annotated, Literal

from pydantic import Field, PlainValidator

from quizgen.authoring.schema import Level, SettingsSpec, Tags, Text, Texts
from quizgen.authoring.yaml.documents import Data
from quizgen.authoring.yaml.validation import AnyCase, Exact, Marks, Spec, about, shorthand

MOST_QUESTIONS = 1000
UNREAD = "\0"  # the id of an entry whose faults have been reported


def _percentage(text: object) -> Fraction:
    found = (
        re.fullmatch(r"([0-9]{1,3}(?:\.[0-9]{1,2})?) ?%?", text) if isinstance(text, str) else None
    )
    if found and Fraction(found[1]) <= 100:
        return Fraction(found[1])
    raise ValueError("must be its lowest percentage: from 0 to 100, with at most 2 decimal places")


Percentage = Annotated[Fraction, PlainValidator(_percentage, json_schema_input_type=float | str)]


class GradesSpec(Spec):
    """A grades.yaml in an exam's folder."""

    grades: dict[str, Percentage]


class EntrySpec(Spec):
    """An id, alternatives, or a pick by topic, tags and level."""

    synonyms = {"points": "marks", "difficulty": "level", "number": "count", "or": "either"}
    advice = dict.fromkeys(
        ("text", "answer", "options", "variables", "parts"),
        'write the question in a file of its own, name that under "bank", and give its id here',
    )

    id: Text | None = about("A question's id.", None)
    either: list[Annotated[EntrySpec, shorthand("id")]] | None = about(
        "Questions of equal marks, of which the student answers one.", None, min_length=2
    )
    topic: str = about("Pick from this topic.", "")
    tags: Tags = about("Pick among questions that have all these tags.", [])
    level: Level | None = about("Pick from this level.", None)
    count: int = about("How many questions.", 1, ge=1, le=MOST_QUESTIONS)
    marks: Marks | None = about("What each is worth here. Its parts are rescaled.", None)

    @classmethod
    def stand_in(cls, data: dict[str, Data], lost: set[str]) -> dict[str, Data] | None:
        return {"id": UNREAD} if lost else data


Entries = Annotated[
    list[Annotated[EntrySpec, shorthand("id")]], Field(min_length=1, max_length=MOST_QUESTIONS)
]


class SectionSpec(Spec):
    holds_specs = ("questions",)
    synonyms = {"name": "title", "marks": "marks_each", "choose": "answer_any"}

    title: str = about("The section's heading.", "")
    instructions: str = about("Printed under the heading, in Markdown.", "")
    marks_each: Marks | None = about("What each question is worth.", None)
    answer_any: int | None = about("How many questions count: the best so many.", None, ge=1)
    questions: Entries = about("Ids, alternatives and picks.")

    @classmethod
    def stand_in(cls, data: dict[str, Data], lost: set[str]) -> dict[str, Data] | None:
        return {key: value for key, value in data.items() if key != "answer_any"}


class ExamSpec(SettingsSpec):
    holds_specs = ("questions", "sections")
    synonyms = {"name": "title", "time": "duration", "school": "institution", "files": "bank"}
    advice = {key: f"give it as quizgen build --{key}" for key in ("versions", "seed", "format")}

    title: Text = about("The paper's heading.")
    institution: str = about("Printed above the title.", "")
    duration: str = about("The time allowed, such as 40 minutes.", "")
    instructions: str = about("Printed before the questions, in Markdown.", "")
    logo: Text | None = about("An image in this file's folder, or below.", None)
    paper: Annotated[Literal["a4", "letter"], AnyCase] = about("The size of the page.", "a4")
    shuffle: bool = about("Give each version its own order of questions.", False)
    negative_marks: Exact = about("The share lost for a wrong single choice.", Fraction(0))
    words: dict[str, str] = about("The paper's fixed words, each with its replacement.", {})
    grades: dict[str, Percentage] = about("Each grade, with its lowest percentage.", {})
    bank: Texts = about("Question files and folders, from this file's folder.", [])
    questions: Entries | None = about("Ids, alternatives and picks.", None)
    sections: list[SectionSpec] | None = about(
        'In place of "questions".', None, min_length=1, max_length=MOST_QUESTIONS
    )

    @classmethod
    def stand_in(cls, data: dict[str, Data], lost: set[str]) -> dict[str, Data] | None:
        return None if lost & {"bank", "questions", "sections"} else {"title": "?"} | data
