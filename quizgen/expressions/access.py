"""Taking a value from a call, an attribute, an index or a slice."""

from __future__ import annotations

from fractions import Fraction
from functools import lru_cache
from inspect import signature

from quizgen.errors import QuizError, unknown
from quizgen.expressions import arguments, arithmetic
from quizgen.expressions.values import Function, Value, attribute, describe, from_float


@lru_cache(maxsize=256)
def check_call(name: str, function: Function, count: int, keywords: tuple[str, ...]) -> None:
    """Raise a fault if so many plain arguments, and these named ones, do not fit the function."""
    shape = signature(function.call)
    hidden = 1 if function.scoped else 0  # The author does not pass the scope.
    takes = list(shape.parameters)[hidden:]
    takes_any = any(each.kind is each.VAR_KEYWORD for each in shape.parameters.values())
    for keyword in keywords:
        if keyword not in takes and not takes_any:
            raise QuizError(unknown(keyword, takes, f"{name}() takes {', '.join(takes)}"))
    try:
        shape.bind(*range(hidden + count), **dict.fromkeys(keywords))
    except TypeError:
        wanted = ", ".join(takes).replace("values", "[a, b, ...]")
        raise QuizError(f"these arguments do not fit; write {name}({wanted})") from None


def from_python(value: object, source: str) -> object:
    """What a subject's code gave, in the types of the language."""
    if type(value) is int or type(value) is Fraction:
        return arithmetic.bounded(value)
    if isinstance(value, (Value, str, Function, bool)):
        return value
    if isinstance(value, (tuple, list)):
        return tuple([from_python(entry, source) for entry in value])
    if isinstance(value, float):
        return from_float(value)
    if isinstance(value, dict):
        return {key: from_python(entry, source) for key, entry in value.items()}
    if isinstance(value, (int, Fraction)):
        return arithmetic.bounded(value)
    wanted = "a number, text, true or false, a list, a mapping or a Value"
    raise QuizError(f"{source} gave {describe(value)}; its subject must return {wanted}")


def attribute_of(owner: object, name: str, source: str) -> object:
    value = attribute(owner, name, source)
    is_ready = isinstance(value, (str, Value)) or not isinstance(owner, Value)
    return value if is_ready else from_python(value, f"{source}.{name}")


def entry_of(owner: object, index: object, source: str) -> object:
    if isinstance(owner, (dict, Value)):
        return attribute_of(owner, arguments.text(index, "a key"), source)
    entries = arguments.listed(owner, f'"{source}"')
    position = arguments.whole(index, "an index")
    if not -len(entries) <= position < len(entries):
        raise QuizError(f'"{source}" has no entry {position}; its {len(entries)} count from 0')
    return arithmetic.promote_to_fraction(entries[position], entries)


def slice_of(owner: object, ends: list[object], source: str) -> object:
    entries = arguments.listed(owner, f'"{source}"')
    start, stop, step = (None if n is None else arguments.whole(n, "an index") for n in ends)
    if step == 0:
        raise QuizError("the step of a slice cannot be 0")
    return entries[start:stop:step]
