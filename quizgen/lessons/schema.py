"""The keys of a lesson file. Their descriptions are what an editor shows beside them."""

from __future__ import annotations

from typing import Annotated, Any

from quizgen.authoring.schema import (
    MOST_PARTS,
    MOST_VARIABLES,
    PartSpec,
    SettingsSpec,
    Tags,
    Text,
    Texts,
)
from quizgen.authoring.yaml.validation import Spec, about, shorthand


class OutlineSpec(Spec):
    """What places a lesson in a course."""

    title: Text = about("The lesson's title.")
    after: Tags = about("The ids of the lessons that it builds on.", [])
    ready_for: str = about("The exam for which it is the last lesson.", "")


class StepSpec(PartSpec):
    """Text to read, a slip to avoid, an exercise written in place, or a question from a bank."""

    synonyms = {**PartSpec.synonyms, "title": "heading", "id": "question", "warning": "slip"}
    advice = {
        **PartSpec.advice,
        **dict.fromkeys(("variables", "require"), "put it at the top, where all steps share it"),
    }

    heading: str = about("A heading above this step.", "")
    slip: Text | None = about("The mistake that people make here, and how to avoid it.", None)
    question: Text | None = about("The id of a question, which is answered alone.", None)
    alone: bool = about("It is marked as in the drill, with no second try.", False)
    parts: list[PartSpec] | None = about(
        "Steps for the student, each marked at once.", None, min_length=1, max_length=MOST_PARTS
    )


class LessonSpec(SettingsSpec, OutlineSpec):
    synonyms = {"glossary": "terms", "needs": "after", "before": "after", "vars": "variables"}
    advice = {"id": "remove it: a lesson's id is the name of its file"}

    variables: dict[str, Any] = about(
        "Each name's expression, which all steps share.", {}, max_length=MOST_VARIABLES
    )
    require: Texts = about("Conditions. A draw that fails one is drawn again.", [])
    steps: list[Annotated[StepSpec, shorthand("text")]] = about(
        "What the student reads and does, in order.", min_length=1, max_length=MOST_PARTS
    )
    terms: dict[str, Text] = about("The words that it brings, as word: meaning.", {}, max_length=50)
    formulas: dict[str, Text] = about("Its formulas, as name: $formula$.", {}, max_length=50)
