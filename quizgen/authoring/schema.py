"""The keys of a question file."""

from __future__ import annotations

from typing import Annotated, Any, Literal

from pydantic import Field, PlainValidator

from quizgen.authoring.validation import AnyCase, Marks, OneOrMore, Spec, shorthand

MOST_OPTIONS = 26
MOST_PARTS = 26
MOST_VARIABLES = 200


def _text_or_list(value: object) -> object:
    entries = value if isinstance(value, list) else [value]
    if entries and all(isinstance(entry, str) and entry for entry in entries):
        return value
    raise ValueError("must be one answer, or a list of the right options")


Text = Annotated[str, Field(min_length=1)]
Level = Annotated[Literal["easy", "medium", "hard"], AnyCase]
Rows = Annotated[Literal["actual", "predicted", "mixed"], AnyCase]
Answer = Annotated[
    str | list[str], PlainValidator(_text_or_list, json_schema_input_type=str | list[str])
]


class OptionSpec(Spec):
    text: Text
    say: str = ""
    right: Text | None = None
    slip: Text | None = None


class SlipSpec(Spec):
    value: Text
    say: Text
    name: Text | None = None


class AnswerSpec(Spec):
    """What a part shares with a question that has no parts."""

    text: str = ""
    marks: Marks | None = None
    hint: str = ""
    solution: str = ""
    lines: int | None = Field(None, ge=0, le=60)

    answer: Answer | None = None
    options: list[Annotated[OptionSpec, shorthand("text")]] | None = Field(
        None, min_length=2, max_length=MOST_OPTIONS
    )
    multiple: bool = False
    shuffle: bool = True

    decimals: int | None = Field(None, ge=0, le=20)
    sigfigs: int | None = Field(None, ge=1, le=20)
    proportion: bool = False
    percent: bool = False
    tolerance: Text | None = None
    unit: str = ""
    slips: list[SlipSpec] = Field([], max_length=50)
    distractors: int | None = Field(None, ge=1, le=9)

    accept: Annotated[list[Text], Field(min_length=1), OneOrMore] | None = None
    fill: Text | None = None
    match: dict[str, Text] | None = Field(None, min_length=2, max_length=MOST_OPTIONS)
    rubric: Annotated[list[Text], Field(min_length=1), OneOrMore] | None = None


class PartSpec(AnswerSpec):
    name: Text | None = None


class QuestionSpec(AnswerSpec):
    id: Text | None = None
    topic: str = ""
    tags: Annotated[list[Text], OneOrMore] = []
    level: Level | None = None
    rows: Rows | None = None
    variables: dict[str, Any] = Field({}, max_length=MOST_VARIABLES)
    require: Annotated[list[Text], OneOrMore] = []
    parts: list[PartSpec] | None = Field(None, min_length=1, max_length=MOST_PARTS)
