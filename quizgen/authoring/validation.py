"""Checking a file's data against its pydantic model, and wording the faults for a teacher."""

from __future__ import annotations

import re
from fractions import Fraction
from typing import Annotated, Any, TypeVar, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, PlainValidator, ValidationError
from pydantic_core import ErrorDetails

from quizgen.authoring.source import Data, Where
from quizgen.errors import Fault, QuizError, unknown


class Spec(BaseModel):
    """A mapping in a user's file. A misspelt key is a fault, never ignored."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


S = TypeVar("S", bound=Spec)


def _exact(text: object) -> Fraction:
    if isinstance(text, str) and re.fullmatch(r"\d{0,9}\.?\d{1,9}|\d{1,9}/[1-9]\d{0,8}", text):
        return Fraction(text)
    raise ValueError("must be a number, such as 2, 0.5 or 1/3")


def _above_zero(text: object) -> Fraction:
    if value := _exact(text):
        return value
    raise ValueError("must be above 0")


def _lower_case(text: object) -> object:
    return text.lower() if isinstance(text, str) else text


Exact = Annotated[Fraction, PlainValidator(_exact, json_schema_input_type=float | str)]
Marks = Annotated[Fraction, PlainValidator(_above_zero, json_schema_input_type=float | str)]
AnyCase = BeforeValidator(_lower_case)
OneOrMore = BeforeValidator(
    lambda value: [value] if isinstance(value, str) else value,
    json_schema_input_type=str | list[str],
)


def shorthand(key: str) -> BeforeValidator:
    """Lets a mapping be written as the value of its one required key."""
    return BeforeValidator(lambda value: {key: value} if isinstance(value, str) else value)


_NEEDS = {
    "string_type": 'must be text; if it holds ": ", put it in single quotes or after "|"',
    "string_too_short": "is empty; fill it in",
    "list_type": 'must be a list, with "- " before each entry',
    "dict_type": 'must be a mapping, with "name: value" on each line',
    "model_type": 'must be a mapping, with "key: value" on each line',
    "bool_parsing": "must be true or false",
    "bool_type": "must be true or false",
    "int_parsing": "must be a whole number",
    "int_type": "must be a whole number",
    "literal_error": "must be {expected}",
    "greater_than_equal": "must be at least {ge}",
    "less_than_equal": "must be at most {le}",
    "too_short": "has too few entries; it needs {min_length}",
    "too_long": "has too many entries; the limit is {max_length}",
    "value_error": "{error}",
}


def validate(model: type[S], data: Data, where: Where) -> S:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise QuizError(*(_fault(model, detail, where) for detail in error.errors())) from None


def _fault(model: type[Spec], detail: ErrorDetails, where: Where) -> Fault:
    *parents, last = detail["loc"] or ("this",)
    for step in parents:
        where = where / step
        if isinstance(step, str) and step in model.model_fields:
            model = _spec_in(model.model_fields[step].annotation) or model
    if detail["type"] == "extra_forbidden":
        return Fault(unknown(str(last), model.model_fields), where.key(last).place)
    if detail["type"] == "missing":
        return Fault(f'"{last}" is missing; add it', where.place)
    subject = f'"{last}"' if isinstance(last, str) and detail["loc"] else "this entry"
    needs = _NEEDS.get(detail["type"], "is not valid").format_map(detail.get("ctx", {}))
    return Fault(f"{subject} {needs}", (where / last).place)


def _spec_in(annotation: Any) -> type[Spec] | None:
    if isinstance(annotation, type) and issubclass(annotation, Spec):
        return annotation
    return next(filter(None, map(_spec_in, get_args(annotation))), None)
