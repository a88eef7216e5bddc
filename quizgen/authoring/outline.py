"""A template's form and first words, read from its keys alone, as drawing it would be slow."""

from __future__ import annotations

import ast
import re
from collections.abc import Mapping
from contextlib import suppress

from quizgen.authoring.drawing.numbers import NUMBER_KEYS
from quizgen.authoring.markup.holes import HOLE
from quizgen.authoring.schema import FORMS, QuestionSpec
from quizgen.errors import QuizError
from quizgen.expressions.parsing import parse
from quizgen.items.plain_math import plain_math
from quizgen.subjects import CHOICES

_NAMES = {"accept": "word", "rubric": "written"}
_READ = 300  # characters
_DRAWN = "…"
_MARKUP = re.compile(r"```\w*|\*\*|`|!(?=\[)|(?<=\])\([^()]*\)")
_FORMULA = re.compile(r"(?<!\\)(\$\$?)(?! )([^$]+)(?<! )\1(?!\d)")


def form(spec: QuestionSpec) -> str:
    """As `quizgen new` names it."""
    if spec.parts:
        return "parts"
    given = spec.model_fields_set
    key = next(key for key in FORMS if key in given)
    if key == "options":
        return "tick-all" if spec.multiple or isinstance(spec.answer, list) else "choice"
    if key != "answer":
        return _NAMES.get(key, key)
    if spec.distractors:
        return "choice"
    return of_answer(spec.answer, spec.variables) if given.isdisjoint(NUMBER_KEYS) else "number"


def of_answer(source: object, variables: Mapping[str, object]) -> str:
    """What an "answer" with no other key asks for: number, true-false or choice."""
    if isinstance(source, str):
        with suppress(QuizError):
            return _of_expression(parse(HOLE.sub(r"(\1)", source))[1], variables)
    return "number"


def _of_expression(node: ast.expr, variables: Mapping[str, object]) -> str:
    match node:
        case ast.Compare() | ast.BoolOp() | ast.UnaryOp(ast.Not()) | ast.Constant(bool()):
            return "true-false"
        case ast.Call(ast.Name("all" | "any")):
            return "true-false"
        case ast.Name(name) if name in variables:
            others = {other: each for other, each in variables.items() if other != name}
            return of_answer(variables[name], others)  # so that a circle of names ends
        case ast.Name(name) if name.casefold() in ("true", "false"):
            return "true-false"
        case ast.IfExp(body=inner) | ast.Call(ast.Name("pick"), [ast.List([inner, *_])]):
            return _of_expression(inner, variables)
        case ast.Call(ast.Attribute() as method):
            return _of_expression(method, variables)
        case ast.Call(ast.Name(name)) | ast.Attribute(attr=name) if name in CHOICES:
            return "choice"
    return "number"


def first_words(spec: QuestionSpec) -> str:
    """With an ellipsis for each hole. An opening that is drawn says little, and is passed over."""
    texts = [spec.text.strip(), *(part.text.strip() for part in (spec.parts or ())[:1])]
    if texts[0].startswith("{{"):
        paragraphs = reversed(texts[0].split("\n\n"))
        last = next((each for each in paragraphs if HOLE.sub("", each).strip()), texts[0])
        texts[0] = "" if spec.parts and last.startswith("{{") else last
    text = _MARKUP.sub("", HOLE.sub(_DRAWN, " ".join(texts)[: 2 * _READ]))
    text = _FORMULA.sub(_as_text, text)
    return re.sub(f"{_DRAWN}(?: ?{_DRAWN})+", _DRAWN, " ".join(text.split()))[:_READ]


def _as_text(formula: re.Match[str]) -> str:
    with suppress(QuizError):
        return plain_math(formula[2])
    return formula[0]
