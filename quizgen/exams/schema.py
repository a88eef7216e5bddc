"""The keys of an exam file. Their descriptions are what an editor shows beside them."""

from __future__ import annotations

import re
from dataclasses import replace
from fractions import Fraction
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator

from quizgen.authoring.schema import Level, SettingsSpec, Tags, Text, Texts
from quizgen.authoring.yaml.documents import Data
from quizgen.authoring.yaml.validation import AnyCase, Exact, Marks, Spec, about, shorthand
from quizgen.items.layout import STYLES, Layout, Style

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


def _points(size: object) -> object:
    return size.lower().removesuffix("pt") if isinstance(size, str) else size


def _space(space: object) -> object:
    words = {"true": 1, "yes": 1, "false": 0, "no": 0, "none": 0}
    return words.get(space.lower(), space) if isinstance(space, str) else space


def _language(tag: str) -> str:
    found = re.fullmatch(r"([A-Za-z]{2,3})(?:[-_]([A-Za-z]{2}))?", tag.strip())
    if not found:
        raise ValueError("must be the code of a language, such as en, hi or pt-BR")
    return found[1].lower() + (f"-{found[2].upper()}" if found[2] else "")


class GradesSpec(Spec):
    """A grades.yaml in an exam's folder."""

    grades: dict[str, Percentage]


class EntrySpec(Spec):
    """An id, alternatives, a pick by topic, tags and level, or a group."""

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
    vary: bool = about("Each version makes its own pick, of equal marks.", False)
    marks: Marks | None = about("What each is worth here. Its parts are rescaled.", None)
    questions: Entries | None = about("A group under one number, as (i), (ii) and so on.", None)
    answer_any: int | None = about("How many of the group count: the best so many.", None, ge=1)
    marks_each: Marks | None = about("What each of the group is worth.", None)
    instructions: str = about("Printed after the group's number, in Markdown.", "")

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


class LayoutSpec(Spec):
    """A style, with any of its choices changed."""

    synonyms = {"size": "font_size", "font": "font_size", "base": "style", "name": "style"}

    style: Annotated[Style, AnyCase] = about(
        "standard, compact or large, to start from.", "standard"
    )
    font_size: Annotated[float, BeforeValidator(_points)] = about(
        "8 to 36 points.", 11, ge=8, le=36
    )
    columns: int = about("1 or 2.", 1, ge=1, le=2)
    answer_space: Annotated[float, BeforeValidator(_space)] = about(
        "false for none, or a multiple of the usual, up to 4.", 1, ge=0, le=4
    )
    options_in_rows: bool = about("false prints options one to a line.", True)
    shuffle_options: bool = about("false keeps the options as you wrote them.", True)

    @property
    def layout(self) -> Layout:
        return replace(STYLES[self.style], **self.model_dump(exclude_unset=True))


class ExamSpec(SettingsSpec):
    holds_specs = ("questions", "sections")
    synonyms = {"name": "title", "time": "duration", "school": "institution", "files": "bank"}
    synonyms |= {"header": "fields", "lang": "language"}
    advice = {key: f"give it as quizgen build --{key}" for key in ("versions", "seed", "format")}
    advice |= dict.fromkeys(LayoutSpec.model_fields, 'put it below "layout"')
    advice |= dict.fromkeys(
        ("total_marks", "total", "marks", "max_marks", "maximum_marks"),
        "remove it, as the total is added up from the questions' marks",
    )

    title: Text = about("The paper's heading.")
    institution: str = about("Printed above the title.", "")
    duration: str = about("The time allowed, such as 40 minutes.", "")
    instructions: str = about("Printed before the questions, in Markdown.", "")
    logo: Text | None = about("An image in this file's folder, or below.", None)
    paper: Annotated[Literal["a4", "letter"], AnyCase] = about("a4, the default, or letter.", "a4")
    layout: Annotated[LayoutSpec, shorthand("style")] | None = about(
        "standard, compact or large, or a mapping for finer control.", None
    )
    numbering: Annotated[Literal["plain", "board"], AnyCase] = about(
        "board prints Q1., options (a) to (d), and Set A.", "plain"
    )
    sets: int | None = about("How many versions, called Set A, B and so on.", None, ge=1, le=26)
    fields: Texts = about("What the student fills in, such as [Name, Roll no, Class].", [])
    language: Annotated[str, AfterValidator(_language)] = about("Such as en, hi or pt-BR.", "en")
    shuffle: bool = about("Give each version its own order of questions.", False)
    negative_marks: Exact = about(
        "The share lost for a wrong single choice, such as 0.25.", Fraction(0)
    )
    words: dict[str, str] = about("The paper's fixed words, each with its replacement.", {})
    grades: dict[str, Percentage] = about(
        "Each grade's lowest percentage: {Pass: 40, Fail: 0}.", {}
    )
    bank: Texts = about("Question files and folders, from this file's folder.", [])
    questions: Entries | None = about("Ids, alternatives and picks.", None)
    sections: list[SectionSpec] | None = about(
        'In place of "questions".', None, min_length=1, max_length=MOST_QUESTIONS
    )

    @classmethod
    def stand_in(cls, data: dict[str, Data], lost: set[str]) -> dict[str, Data] | None:
        return None if lost & {"bank", "questions", "sections"} else {"title": "?"} | data
