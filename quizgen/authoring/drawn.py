"""What an answer form is given for one draw, and what it gives back."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from quizgen.expressions.scope import Scope
from quizgen.expressions.stream import Stream
from quizgen.expressions.values import Quantity
from quizgen.items.blanks import Blank
from quizgen.items.document import Blocks

ANSWER = "answer"


class Draw(NamedTuple):
    """`stream` is the part's own. `earlier` gives the blank of each named part so far."""

    scope: Scope
    stream: Stream
    earlier: dict[str, int]

    def name_answer(self, value: object) -> None:
        """For a solution or feedback to print, unless a variable has that name."""
        if ANSWER not in self.scope.definitions:
            self.scope.values[ANSWER] = value


class Drawn(NamedTuple):
    """`table` holds the blanks' gaps, if they have any. `value` is for later parts to use."""

    blanks: tuple[Blank, ...]
    instruction: str = ""
    table: Blocks = ()
    solution: Blocks = ()
    lines: int = 0
    value: Quantity | None = None


AnswerForm: TypeAlias = Callable[[Draw], Drawn]
