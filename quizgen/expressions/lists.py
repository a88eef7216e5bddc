"""The general functions of lists, and of matrices, which are lists of rows."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from fractions import Fraction
from typing import Any

from quizgen.errors import QuizError
from quizgen.expressions import arithmetic
from quizgen.expressions.arguments import listed, number, truth, whole
from quizgen.expressions.comparing import comparable, is_equal
from quizgen.expressions.limits import LONGEST_LIST, Size, within_size
from quizgen.expressions.scope import Scope
from quizgen.expressions.values import Function, attribute, describe
from quizgen.items.decimals import Number, sort_key

Entries = tuple[object, ...]


def integers(a: object, b: object) -> tuple[int, ...]:
    low = whole(a, "a")
    length = whole(whole(b, "b") - low + 1, "the length of integers()", 0, LONGEST_LIST)
    return tuple(range(low, low + length))


def _of_one_length(lists: Iterable[object], role: str) -> list[Entries]:
    checked = [listed(each, f"each of {role}") for each in lists]
    if len(lengths := sorted({len(each) for each in checked})) > 1:
        raise QuizError(f"{role} must have one length, not {lengths[0]} and {lengths[-1]}")
    return checked


def zip_(first: object, second: object, *more: object) -> Entries:
    lists = _of_one_length(within_size((first, second, *more)), "the lists in zip()")
    return within_size(tuple(zip(*lists, strict=True)))


def concat(*lists: object) -> Entries:
    """Several lists, or one list of lists, end to end."""
    pieces = listed(lists[0], "a lone argument of concat()") if len(lists) == 1 else lists
    size, role = Size(), "each thing that concat() joins"
    return tuple(size.with_entry(entry) for piece in pieces for entry in listed(piece, role))


def count(values: object, value: object = None) -> int:
    """How many entries equal the value, or else how many are true."""
    entries = listed(values, "the first argument of count()")
    if value is not None:
        return sum(is_equal(entry, value) for entry in entries)
    if not all(isinstance(entry, bool) for entry in entries):
        advice = "write count(list, value), count([x > 0 for x in list]), or len(list) for all"
        raise QuizError(f"count() is not told what to count; {advice}")
    return entries.count(True)


def _of_conditions(combine: Callable[[list[bool]], bool]) -> Function:
    name = f"{combine.__name__}()"

    def call(values: object) -> bool:
        entries = listed(values, f"the argument of {name}")
        return combine([truth(entry, f"each value in {name}") for entry in entries])

    return Function(call)


def _rank(value: object) -> Any:
    """Text goes by its letters, whatever their case, and a list by its entries in turn."""
    if type(value) is tuple:
        return tuple(map(_rank, value))
    if isinstance(value, str):
        return value.lower()
    return value if isinstance(value, bool) else number(value, "what sorted() goes by")


def sorted_(values: object, by: object = None, reverse: object = False) -> Entries:
    """`by` is a list with a key for each entry, or the name of one. Ties keep their order."""
    entries = keys = listed(values, "the argument of sorted()")
    if isinstance(by, str):
        keys = tuple(attribute(entry, by, "entry") for entry in entries)
    elif by is not None:
        _, keys = _of_one_length((entries, by), 'the list and its "by"')
    ranks, is_reversed = list(map(_rank, keys)), truth(reverse, "reverse")
    if all(type(rank) is Fraction for rank in ranks):
        ranks = list(map(sort_key, ranks))
    try:
        order = sorted(range(len(ranks)), key=ranks.__getitem__, reverse=is_reversed)
    except TypeError:
        raise QuizError("sorted() cannot put numbers, text and lists in one order") from None
    return tuple(entries[n] for n in order)


def _identity(value: object) -> Hashable:
    plain = comparable(value)
    if isinstance(plain, dict):
        return frozenset((key, _identity(entry)) for key, entry in plain.items())
    return tuple(map(_identity, plain)) if type(plain) is tuple else (describe(plain), plain)


def unique(values: object) -> Entries:
    firsts: dict[Hashable, object] = {}
    for entry in listed(values, "the argument of unique()"):
        firsts.setdefault(_identity(entry), entry)
    return tuple(firsts.values())


def rows_of(matrix: object, name: str) -> list[Entries]:
    """A plain list is one column."""
    entries = listed(matrix, f"the matrix in {name}()")
    if not _has_rows(entries):
        return [(entry,) for entry in entries]
    return _of_one_length(entries, f"the rows in {name}()")


def _has_rows(entries: Entries) -> bool:
    return any(type(entry) is tuple for entry in entries)


def transpose(matrix: object) -> Entries:
    return within_size(tuple(zip(*rows_of(matrix, "transpose"), strict=True)))


def dot(scope: Scope, a: object, b: object) -> object:
    """The matrix product. A plain list is a row on the left, and a column on the right."""
    left, right = (listed(side, "each argument of dot()") for side in (a, b))
    rows = rows_of(left, "dot") if _has_rows(left) else [left]
    columns = list(zip(*rows_of(right, "dot"), strict=True))
    if len(rows[0]) != len(right) or not right:
        shapes = f"rows of {len(rows[0])} by columns of {len(right)}"
        raise QuizError(f"dot() cannot multiply {shapes}; check their order, or use transpose()")
    size = Size()
    lines = [[size.with_entry(_inner(scope, row, column)) for column in columns] for row in rows]
    result = lines if _has_rows(right) else [line[0] for line in lines]
    return result if _has_rows(left) else result[0]


def _inner(scope: Scope, row: Entries, column: Entries) -> Number:
    scope.check_time()
    total: Number = 0
    for pair in zip(row, column, strict=True):
        a, b = (scope.operand(each, "each value in dot()") for each in pair)
        total = arithmetic.bounded(total + arithmetic.OPERATIONS["Mult"](a, b))
    return total


FUNCTIONS = {
    **{f.__name__: Function(f) for f in (integers, concat, count, unique, transpose)},
    "len": Function(lambda values: len(listed(values, "the argument of len()"))),
    "zip": Function(zip_),
    "sorted": Function(sorted_),
    "all": _of_conditions(all),
    "any": _of_conditions(any),
    "dot": Function(dot, scoped=True),
}
