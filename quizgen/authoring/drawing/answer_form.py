"""What an answer form is given for one draw, and what it gives back."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from quizgen.authoring.drawing.carry import Earlier
from quizgen.authoring.drawing.clashes import ClashCheck
from quizgen.expressions.scope import Scope
from quizgen.expressions.stream import Stream
from quizgen.expressions.values import Quantity
from quizgen.items.blanks import Blank
from quizgen.items.document import Blocks
from quizgen.items.item import AnswerTable

ANSWER = "answer"


class Draw(NamedTuple):
    """`stream` is the part's own. `first_blank` is the place of its first blank in the item."""

    scope: Scope
    stream: Stream
    first_blank: int
    earlier: Earlier
    clashes: ClashCheck

    def name_answer(self, value: object) -> None:
        """For a solution or feedback to print, unless a variable has that name."""
        if ANSWER not in self.scope.definitions:
            self.scope.values[ANSWER] = value


class Drawn(NamedTuple):
    """What a form adds to its part. `value` is for later parts to use."""

    answer: Blank | AnswerTable
    instruction: str = ""
    solution: Blocks = ()
    lines: int = 0
    value: Quantity | None = None


AnswerForm: TypeAlias = Callable[[Draw], Drawn]
