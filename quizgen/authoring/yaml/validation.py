"""Checking a file's data against its pydantic model, and wording the faults for a teacher."""

from __future__ import annotations

import re
from contextlib import suppress
from fractions import Fraction
from typing import Annotated, Any, ClassVar, TypeVar, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PlainValidator, ValidationError
from pydantic_core import ErrorDetails

from quizgen.authoring.yaml.lint import COLON, Problem, misread_start
from quizgen.authoring.yaml.places import Data, Step, Where
from quizgen.authoring.yaml.suggestions import Correction
from quizgen.errors import MOST_FAULTS, Fault, Faults, QuizError, brief, nearest, unknown


class Spec(BaseModel):
    """A mapping in a user's file. A misspelt key is a fault, never ignored."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    synonyms: ClassVar[dict[str, str]] = {}  # what other programs call our keys
    advice: ClassVar[dict[str, str]] = {}  # for keys that have no counterpart
    holds_specs: ClassVar[tuple[str, ...]] = ()  # lists in which each entry stands alone

    @classmethod
    def stand_in(cls, data: dict[str, Data], lost: set[str]) -> dict[str, Data] | None:
        """Data that has lost its faulty keys, changed so that their loss is no further fault."""
        return None

    @classmethod
    def meant(cls, key: str) -> str | None:
        """The key of ours that an unknown key most likely stands for."""
        synonym = cls.synonyms.get(key.casefold(), "")
        return synonym if synonym in cls.model_fields else nearest(key, cls.model_fields)


def about(description: str, default: Any = ..., **limits: Any) -> Any:
    """A field with the description that an editor shows."""
    return Field(default, description=description, **limits)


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
    "string_type": "must be text; indent the keys below it less, or put the text in single quotes",
    "list_type": 'must be a list; put each entry on its own line, after "- "',
    "dict_type": 'must be a mapping; write "name: value" on each line below it, with no dashes',
    "model_type": 'must be a mapping; write "key: value" on each line',
    "bool_parsing": "must be true or false",
    "bool_type": "must be true or false",
    "float_parsing": "must be a number",
    "float_type": "must be a number",
    "int_parsing": "must be a whole number",
    "int_parsing_size": "must be a whole number",
    "int_type": "must be a whole number",
    "literal_error": "must be {expected}",
    "greater_than_equal": "must be at least {ge}",
    "less_than_equal": "is too large; the limit is {le}",
    "too_short": "has too few entries; it needs {min_length}",
    "too_long": "is too large; the limit is {max_length} entries",
    "value_error": "{error}",
}


def validate(model: type[S], data: Data, where: Where, faults: Faults | None = None) -> S:
    """With `faults`, they are added there if what is left of the data can still be checked."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        details = error.errors(include_url=False)[: MOST_FAULTS + 1]
    found = _faults(model, details, where)
    paths = [detail["loc"] for detail in details]
    if faults is not None and (rest := _without_faulty_keys(model, data, paths)):
        with suppress(ValidationError):
            spec = model.model_validate(rest)
            faults.found += found
            return spec
    raise QuizError(*found)


def _without_faulty_keys(
    model: type[Spec], data: Data, paths: list[tuple[Step, ...]]
) -> Data | None:
    """The data less each key under which there is a fault."""
    if not isinstance(data, dict):
        return None
    rest, lost = dict(data), set()
    for key in {str(path[0]) for path in paths}:
        below, entries = [path[1:] for path in paths if path[0] == key], data.get(key)
        inner = _spec_in(model.model_fields[key].annotation) if key in model.holds_specs else None
        if inner and isinstance(entries, list) and all(len(path) > 1 for path in below):
            mended = list(entries)
            for n in {int(path[0]) for path in below}:
                in_entry = [path[1:] for path in below if path[0] == n]
                mended[n] = _without_faulty_keys(inner, entries[n], in_entry) or []
            rest[key] = mended
        else:
            rest.pop(key, None)
            lost.add(model.meant(key) or key)
    return model.stand_in(rest, lost)


def _faults(root: type[Spec], details: list[ErrorDetails], top: Where) -> list[Fault]:
    faults = []
    explained: set[tuple[Step, ...]] = set()  # keys that are missing only for another fault
    for detail in sorted(details, key=lambda detail: detail["type"] == "missing"):
        model, where, path = root, top, detail["loc"]
        for step in path[:-1]:
            where = where / step
            if isinstance(step, str) and step in model.model_fields:
                model = _spec_in(model.model_fields[step].annotation) or model
        if detail["type"] == "missing":
            if explained.isdisjoint({path, path[:-1]}):
                faults.append(Fault(f'"{path[-1]}" is missing; add it', where.place))
        elif detail["type"] != "extra_forbidden":
            faults.append(_bad_value(detail, where / path[-1] if path else where))
        elif "options" in path[-3:-2] and _is_sentence(where) and path[-1] not in model.synonyms:
            faults.append(_misread_text(where))
            explained.add(path[:-1])
        else:
            faults.append(_unknown_key(model, str(path[-1]), where))
            explained.add((*path[:-1], model.meant(str(path[-1])) or ""))
    return faults


def _unknown_key(model: type[Spec], key: str, where: Where) -> Fault:
    if advice := model.advice.get(key):
        message = f'"{key}" is not known here; {advice}'
    elif meant := model.meant(key):
        message = f'"{brief(key)}" is not known; did you mean "{meant}"?'
    else:
        keys = list(model.model_fields)
        help = ", ".join(keys) if len(keys) < 15 else "the keys that docs/keys.md lists"
        message = unknown(key, (), f"check how far it is indented, or use one of {help}")
    return Fault(message, where.key(key).place)


def _bad_value(detail: ErrorDetails, where: Where) -> Fault:
    names = [step for step in detail["loc"] if isinstance(step, str)]
    subject = f'"{brief(names[-1])}"' if names else "this entry"
    if names and isinstance(detail["loc"][-1], int):
        subject = f"this entry of {subject}"
    is_text = detail["type"] == "string_type" or names[-1:] in (["answer"], ["options"])
    if isinstance(where.node.data, str) and not where.node.data.strip():
        return Fault(f"{subject} is empty; fill it in, or remove it", where.place)
    if is_text and detail["type"] not in ("too_short", "too_long") and _is_sentence(where):
        return _misread_text(where)
    needs = _NEEDS.get(detail["type"], "is not valid").format_map(detail.get("ctx", {}))
    needs = needs.replace("'", '"')
    return Fault(f"{subject} {needs}", where.place)


def _is_sentence(where: Where) -> bool:
    """Whether one line of text has been taken for a list or a mapping."""
    below = where.node.below
    if isinstance(below, dict) and len(below) != 1:
        return False
    return below is not None and "\n" not in _typed(where)


def _typed(where: Where) -> str:
    start, end, below = where.node.start, where.node.end, where.node.below
    if below and where.text[start] not in "[{":  # Such a node ends only where the next begins.
        end = (below[-1] if isinstance(below, list) else [*below.values()][-1][1]).end
    return where.text[start:end]


def _misread_text(where: Where) -> Fault:
    typed, start = _typed(where), where.node.start
    correction = Correction(start, start + len(typed), typed)
    message = misread_start(typed) if typed[:1] in "[{-?" else COLON
    return Problem(message, correction).fault(where.text, where.place)


def _spec_in(annotation: Any) -> type[Spec] | None:
    """The model in a field's type, such as PartSpec in list[PartSpec] | None."""
    if isinstance(annotation, type) and issubclass(annotation, Spec):
        return annotation
    return next(filter(None, map(_spec_in, get_args(annotation))), None)
