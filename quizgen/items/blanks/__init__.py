"""The kinds of blank, one to a module. Every answer form is lowered to these when it is drawn."""

from typing import Annotated, TypeAlias

from pydantic import Discriminator

from quizgen.items.blanks.choice_blank import LETTERS, ChoiceBlank, Option
from quizgen.items.blanks.number_blank import (
    Carry,
    Form,
    Interval,
    NumberBlank,
    Outcome,
    Precision,
    written,
)
from quizgen.items.blanks.word_blank import WordBlank, WrongWord
from quizgen.items.blanks.written_blank import WrittenBlank

__all__ = [
    "LETTERS",
    "Blank",
    "Carry",
    "ChoiceBlank",
    "Form",
    "Interval",
    "NumberBlank",
    "Option",
    "Outcome",
    "Precision",
    "WordBlank",
    "WrittenBlank",
    "WrongWord",
    "written",
]

Blank: TypeAlias = Annotated[
    ChoiceBlank | NumberBlank | WordBlank | WrittenBlank, Discriminator("kind")
]
