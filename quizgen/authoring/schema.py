"""The keys of a question file. Their descriptions are what an editor shows beside them."""

from __future__ import annotations

import re
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, PlainValidator, create_model

from quizgen.authoring.yaml.documents import Data
from quizgen.authoring.yaml.validation import AnyCase, Marks, OneOrMore, Spec, about, shorthand
from quizgen.errors import brief
from quizgen.subjects import SETTINGS
from quizgen.subjects.subject import Setting

MOST_OPTIONS = 26
FEWEST_TO_ORDER = 3  # Two that are never printed in order give their order away.
MOST_PARTS = 26
MOST_VARIABLES = 200


def _text_or_list(value: object) -> object:
    entries = value if isinstance(value, list) else [value]
    if entries and all(isinstance(entry, str) and entry.strip() for entry in entries):
        return value
    raise ValueError("must be one answer, or a list of the right options")


def _at_commas(value: object) -> object:
    return [tag.strip() for tag in value.split(",")] if isinstance(value, str) else value


Text = Annotated[str, Field(pattern=re.compile(r"\S"))]  # A string is compiled anew for each key.
Texts = Annotated[list[Text], Field(max_length=200), OneOrMore]
Tags = Annotated[Texts, BeforeValidator(_at_commas)]
SomeTexts = Annotated[list[Text], Field(min_length=1, max_length=200), OneOrMore]
Level = Annotated[Literal["easy", "medium", "hard"], AnyCase]
Answer = Annotated[
    str | list[str], PlainValidator(_text_or_list, json_schema_input_type=str | list[str])
]


class OptionSpec(Spec):
    synonyms = {"correct": "right", "feedback": "say"}

    text: Text = about("The option, in Markdown.")
    say: str = about("Feedback for a student who chooses it.", "")
    right: Text | None = about('A condition under which it is right, in place of "answer".', None)
    slip: Text | None = about("A name for this mistake, for reports.", None)
    last: bool = about("true keeps it last; false shuffles one that would stay last.", False)


class SlipSpec(Spec):
    synonyms = {"answer": "value", "feedback": "say", "text": "say"}

    value: Text = about('An expression for the wrong number; with "accept", the wrong word.')
    say: Text = about("Feedback for a student who gives it.")
    name: Text | None = about("A name for this mistake, for reports.", None)

    @property
    def shown_name(self) -> str:
        return self.name or f"= {brief(self.value, 40)}"


class AnswerSpec(Spec):
    """What a part shares with a question that has no parts."""

    synonyms = {
        **dict.fromkeys(("question", "prompt", "stem", "title"), "text"),
        **dict.fromkeys(("correct", "correct_answer", "key", "right"), "answer"),
        **dict.fromkeys(("explanation", "feedback", "working"), "solution"),
        **dict.fromkeys(("points", "score", "weight"), "marks"),
        **dict.fromkeys(("places", "precision", "round", "digits"), "decimals"),
        "choices": "options",
        "difficulty": "level",
        "vars": "variables",
        "pairs": "match",
        **dict.fromkeys(("ordering", "sequence"), "order"),
        **dict.fromkeys(("extra", "unmatched"), "spare"),
        "condition": "require",
        "category": "topic",
        "name": "id",
    }
    advice = {
        "type": "remove it: the keys that a question has decide its form",
        "image": 'put it in "text", as ![what it shows](picture.png)',
    }

    text: str = about("The question, in Markdown with $math$ and {{ holes }}.", "")
    marks: Marks | None = about("What it is worth. Default: 1 a part.", None)
    hint: str = about("Shown on request in practice, and never on a paper.", "")
    solution: str = about("The working. {{ answer }} prints the key.", "")
    lines: int | None = about("Lines of working space on paper.", None, ge=0, le=60)

    answer: Answer | None = about(
        'An expression; or with "options", the text of the right one, or a list of them.', None
    )
    options: list[Annotated[OptionSpec, shorthand("text")]] | None = about(
        "The options to choose among.", None, min_length=2, max_length=MOST_OPTIONS
    )
    multiple: bool = about('Makes options with "right" a tick-all question.', False)
    shuffle: bool = about("false keeps the options in their order.", True)
    partial: bool = about("Tick-all earns part marks.", False)
    show: int | None = about("Print only so many of the options, pairs or entries.", None, ge=2)

    also: Texts = about("Further right numbers, as expressions.", [])
    strict: bool = about("Only the key as asked for is right: to test rounding or spelling.", False)
    decimals: int | None = about(
        "Decimal places to ask for. Default: 3 or more, or none for a count.", None, ge=0, le=20
    )
    sigfigs: int | None = about("Significant figures to ask for.", None, ge=1, le=20)
    proportion: bool = about("The answer lies from 0 to 1, and 80% counts as 0.8.", False)
    percent: bool = about(
        "The answer is a proportion, such as 0.8, asked for as a percentage.", False
    )
    tolerance: Text | None = about("How far off a reply may be: 0.2, or 2% of the key.", None)
    unit: str = about("The answer's unit, which is never converted.", "")
    slips: list[SlipSpec] = about("Wrong answers, each with its feedback.", [], max_length=50)
    distractors: int | None = about(
        "Print the number among 1 to 9 wrong ones, made from its slips.", None, ge=1, le=9
    )

    accept: SomeTexts | None = about("The spellings of a word that are right.", None)
    match_case: bool = about("Capitals matter in the word.", False)
    fill: Text | None = about("A matrix, to be shown with empty cells.", None)
    match: dict[str, Text] | None = about(
        "Pairs to match, as left: right.", None, min_length=2, max_length=MOST_OPTIONS
    )
    spare: Texts = about('With "match": right sides that match nothing.', [])
    order: list[Text] | None = about(
        "A list in its right order, which the student must restore.",
        None,
        min_length=FEWEST_TO_ORDER,
        max_length=MOST_OPTIONS,
    )
    rubric: SomeTexts | None = about("The points that a written answer should make.", None)

    @classmethod
    def stand_in(cls, data: dict[str, Data], lost: set[str]) -> dict[str, Data] | None:
        if "variables" in lost or "name" in lost:
            return None
        if "text" in lost:
            data["text"] = "?"
        if "id" in lost:
            data["id"] = f"?{id(data)}"
        if lost & {*FORMS, "parts"} or (lost and not data.keys() & {*FORMS, "parts"}):
            kept = ("id", "name", "text", "variables", "require")
            return {"text": "?"} | {key: data[key] for key in kept if key in data} | {"rubric": "?"}
        return data


# The first of these keys that a part has selects its form.
FORMS = ("options", "answer", "accept", "fill", "match", "order", "rubric")


class PartSpec(AnswerSpec):
    name: Text | None = about("A name by which a later part's answer may use this one.", None)
    lesson: str = about("The id of the lesson that teaches it, if not the question's.", "")


def _setting_key(setting: Setting) -> Any:
    choices: Any = Literal[setting.choices]
    return Annotated[choices, AnyCase] | None, about(setting.about, None)


_SETTING_KEYS = {name: _setting_key(setting) for name, setting in SETTINGS.items()}


class SettingsSpec(create_model("SettingKeys", __base__=Spec, **_SETTING_KEYS)):  # type: ignore[misc]
    """The subjects' settings, which a question or an exam may choose."""

    @cached_property
    def chosen_settings(self) -> dict[str, str]:
        return {name: choice for name in SETTINGS if (choice := getattr(self, name))}


class QuestionSpec(SettingsSpec, AnswerSpec):
    holds_specs = ("parts",)

    id: Text | None = about("A name of its own. Default, if it is alone: the file's.", None)
    topic: str = about("For picking questions.", "")
    lesson: str = about("The id of the lesson that teaches it.", "")
    tags: Tags = about("For picking questions.", [])
    level: Level | None = about("easy, medium or hard.", None)
    variables: dict[str, Any] = about(
        "Each name's expression. A list or a mapping is constant data.",
        {},
        max_length=MOST_VARIABLES,
    )
    require: Texts = about("Conditions. A draw that fails one is drawn again.", [])
    tells: Texts = about("Names for what it prints, such as a formula, that others ask for.", [])
    asks: Texts = about("Names for what it asks for, which no other question should print.", [])
    parts: list[PartSpec] | None = about(
        "Sub-questions on the same variables.", None, min_length=1, max_length=MOST_PARTS
    )
