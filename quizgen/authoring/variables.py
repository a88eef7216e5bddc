"""A template's variables: expressions in any order, and lists or mappings of constant data."""

from __future__ import annotations

import keyword
import re
from fractions import Fraction
from graphlib import CycleError, TopologicalSorter

from quizgen.authoring.context import Context
from quizgen.authoring.source import Data, Where
from quizgen.expressions.expression import Expression
from quizgen.expressions.scope import Evaluator
from quizgen.expressions.values import Shown
from quizgen.items.decimals import natural

LONGEST_CHAIN = 50

_NUMBER = re.compile(r"-?(?:[0-9]{1,40}|[0-9]{0,40}\.[0-9]{1,40})(?:[eE][-+]?[0-9]{1,2})?")


def check_name(name: str, where: Where, context: Context) -> None:
    if not name.isidentifier() or keyword.iskeyword(name):
        advice = "use letters, digits and _, and no word of the language itself"
        context.faults.add(f'"{name}" cannot be a name; {advice}', where.place)


def compile_variables(
    variables: dict[str, Data], where: Where, context: Context
) -> dict[str, Evaluator]:
    definitions: dict[str, Evaluator] = {}
    for name, data in variables.items():
        check_name(name, where.key(name), context)
        if isinstance(data, str) and not _NUMBER.fullmatch(data):
            advice = f"define it, or for plain text write '\"{data}\"'"
            definitions[name] = context.expression(data, (where / name).place, advice)
        else:
            definitions[name] = _always(
                _constant(data, where / name, is_data=not isinstance(data, str))
            )
    _check_order(definitions, where, context)
    return definitions


def _always(value: object) -> Evaluator:
    return lambda scope: value


def _constant(data: Data, where: Where, is_data: bool = True) -> object:
    if isinstance(data, list):
        return tuple(_constant(entry, where / n) for n, entry in enumerate(data))
    if isinstance(data, dict):
        values = (Where(where.file, node) for _, node in where.node.value)
        return {
            key: _constant(entry, at) for (key, entry), at in zip(data.items(), values, strict=True)
        }
    if is_data and where.is_quoted:
        return data
    if not _NUMBER.fullmatch(data):
        return {"true": True, "false": False}.get(data, data)
    number = int(data) if data.lstrip("-").isdigit() else Fraction(data)
    return number if natural(number) == data else Shown(number, data)  # 0.10 prints as typed


def _check_order(definitions: dict[str, Evaluator], where: Where, context: Context) -> None:
    uses = {name: d.names for name, d in definitions.items() if isinstance(d, Expression)}
    depth: dict[str, int] = {}
    try:
        for name in TopologicalSorter(uses).static_order():
            depth[name] = 1 + max((depth[used] for used in uses.get(name, ())), default=0)
    except CycleError as error:
        circle = error.args[1][::-1]
        message = f"these variables go round in a circle: {' uses '.join(circle)}; break it"
        context.faults.add(message, (where / circle[0]).place)
    if max(depth.values(), default=0) > LONGEST_CHAIN:
        message = f"this chain of variables is too long; the limit is {LONGEST_CHAIN}"
        context.faults.add(message, where.place)
