"""List comprehensions: running one, and telling its own names from a template's variables."""

from __future__ import annotations

import ast
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from quizgen.errors import QuizError
from quizgen.expressions.arguments import listed, truth
from quizgen.expressions.limits import Size
from quizgen.expressions.scope import Evaluator, Scope

Comprehension = ast.ListComp | ast.GeneratorExp
Target: TypeAlias = "str | tuple[Target, ...]"


class Loop(NamedTuple):
    """`for target in entries if condition`. A role is a piece of the source, for messages."""

    target: Target
    target_role: str
    entries: Evaluator
    entries_role: str
    conditions: Sequence[tuple[Evaluator, str]]


def comprehension(entry: Evaluator, loops: Sequence[Loop]) -> Evaluator:
    def evaluate(scope: Scope) -> tuple[object, ...]:
        outer, size = scope.loop_values, Size()
        scope.loop_values = dict(outer)
        try:
            return tuple([size.with_entry(entry(scope)) for _ in _turns(loops, scope)])
        finally:
            scope.loop_values = outer

    return evaluate


def _turns(loops: Sequence[Loop], scope: Scope) -> Iterator[None]:
    """Pause at each turn whose conditions hold, with its names set in the scope."""
    loop, *inner = loops
    for value in listed(loop.entries(scope), loop.entries_role):
        scope.check_time()
        _assign(loop.target, value, loop.target_role, scope)
        for condition, role in loop.conditions:
            if not truth(condition(scope), role):
                break
        else:
            yield from _turns(inner, scope) if inner else (None,)


def _assign(target: Target, value: object, role: str, scope: Scope) -> None:
    if isinstance(target, str):
        scope.loop_values[target] = value
    elif type(value) is tuple and len(value) == len(target):
        for name, entry in zip(target, value, strict=True):
            _assign(name, entry, role, scope)
    else:
        advice = "to go through lists side by side, write for x, y in zip(xs, ys)"
        raise QuizError(f"{role} needs each entry to be a list of {len(target)}; {advice}")


def names_in(target: ast.expr) -> set[str]:
    return {node.id for node in ast.walk(target) if isinstance(node, ast.Name)}


def operands(node: ast.AST) -> list[ast.expr]:
    """The expressions directly below it, without a function's name or a loop's own names."""
    if isinstance(node, Comprehension):
        return [node.elt, *(each for loop in node.generators for each in (loop.iter, *loop.ifs))]
    if isinstance(node, ast.Call):
        owner = [node.func.value] if isinstance(node.func, ast.Attribute) else []
        return [*owner, *node.args, *(keyword.value for keyword in node.keywords)]
    return [each for each in ast.iter_child_nodes(node) if isinstance(each, ast.expr)]


def free_names(node: ast.expr) -> list[str]:
    """The names that it takes from outside itself, each as often as it is used."""
    if isinstance(node, ast.Name):
        return [node.id]
    return [
        name for each, own in _with_loop_names(node) for name in free_names(each) if name not in own
    ]


def changing(node: ast.expr, loop_names: frozenset[str] = frozenset()) -> set[ast.expr]:
    """The nodes that change from turn to turn, and so have no value outside their loop."""
    found = {node} if loop_names and not loop_names.isdisjoint(free_names(node)) else set()
    return found.union(*(changing(each, loop_names | own) for each, own in _with_loop_names(node)))


def _with_loop_names(node: ast.expr) -> Iterator[tuple[ast.expr, frozenset[str]]]:
    """Each operand, with the names that the node's own loops give it."""
    own: frozenset[str] = frozenset()
    if not isinstance(node, Comprehension):
        yield from ((each, own) for each in operands(node))
        return
    for loop in node.generators:
        yield loop.iter, own
        own |= names_in(loop.target)
        yield from ((condition, own) for condition in loop.ifs)
    yield node.elt, own
