"""Working out the arithmetic that a student types before an answer."""

from __future__ import annotations

import re
from fractions import Fraction

from quizgen.errors import QuizError
from quizgen.expressions.arguments import number
from quizgen.expressions.expression import Expression
from quizgen.expressions.scope import Scope
from quizgen.expressions.values import Undefined
from quizgen.items.reply_rules import COMPILED


def calculate(text: str) -> Fraction | None:
    if not COMPILED["arithmetic"].search(text) or COMPILED["two_signs"].search(text):
        return None
    try:
        return Fraction(number(Expression(re.sub("[xX]", "*", text), {})(Scope())))
    except (QuizError, Undefined):
        return None
