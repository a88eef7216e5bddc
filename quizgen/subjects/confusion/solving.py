"""Every metric of a table that a user has typed, for `quizgen solve`."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from quizgen.errors import QuizError
from quizgen.expressions.functions import capital
from quizgen.expressions.scope import Scope
from quizgen.expressions.values import Quantity, Undefined
from quizgen.items import plain
from quizgen.items.decimals import natural
from quizgen.items.document import Grid
from quizgen.subjects.confusion.matrix import Matrix
from quizgen.subjects.confusion.metrics import METRICS
from quizgen.subjects.confusion.multiclass import OVERALL, Multiclass
from quizgen.subjects.confusion.random_matrix import MOST_CASES
from quizgen.subjects.confusion.random_multiclass import MOST_CLASSES
from quizgen.subjects.confusion.tables import ConfusionTable, Counts, layout

_SHAPE = 'write it like "40,10;20,30", with ; between rows and no separator inside a number'
_SYNONYMS = {"recall": "sensitivity", "ppv": "precision"}
_OF_EACH_CLASS = ("precision", "recall", "f1")


class Solved(NamedTuple):
    """`value` is None where the metric is undefined, and `working` then says why."""

    name: str
    value: int | float | None
    working: str


def read_count(typed: str) -> int:
    if not typed.isdecimal() or len(typed) > 20 or int(typed) > MOST_CASES:
        raise QuizError(f'"{typed[:20]}" is not a count; give digits alone, up to {MOST_CASES}')
    return int(typed)


def read_counts(typed: str) -> Counts:
    """Rows end at ; or a new line, or stand in brackets as Python prints them."""
    rows = [
        re.split(r"[,\s]+", row)
        for piece in re.split(r"[;\n\[\]]", typed)
        if (row := piece.strip(", \t\r"))
    ]
    counts = tuple(tuple(map(read_count, row)) for row in rows)
    if len(rows) < 2 or any(len(row) != len(rows) for row in rows):
        raise QuizError(f"the table needs two or more rows, and as many columns as rows; {_SHAPE}")
    if len(rows) > MOST_CLASSES:
        raise QuizError(f"this table is too large; the limit is {MOST_CLASSES} classes")
    return counts


def table(printed: Counts, rows: str, labels: str | None) -> ConfusionTable:
    counts = printed if rows == "actual" else tuple(zip(*printed, strict=True))
    names = [f"Class {n + 1}" for n in range(len(counts))]
    if labels is not None:
        names = [label.strip() for label in labels.split(",")]
    elif len(counts) == 2:
        names = ["Positive", "Negative"]
    if len(names) != len(counts) or not all(name and name.isprintable() for name in names):
        raise QuizError(f"--labels must be {len(counts)} names, with commas between them")
    chosen = layout(Scope(), tuple(names), rows)
    if len(counts) > 2:
        return Multiclass(counts, chosen)
    (tp, fn), (fp, tn) = counts
    return Matrix(tp, fp, fn, tn, chosen)


def _solved(name: str, title: str, find: Callable[[], object], in_full: bool = False) -> Solved:
    try:
        quantity = find()
    except Undefined as reason:
        return Solved(name, None, f"{capital(title)} is undefined: {reason}.")
    assert isinstance(quantity, Quantity)
    steps = [plain.blocks((b,)) for b in quantity.working.blocks() if not isinstance(b, Grid)]
    value = quantity.value if isinstance(quantity.value, int) else float(quantity.value)
    return Solved(name, value, "\n".join(steps) if in_full else steps[-1])


def _metric(table: ConfusionTable, name: str) -> Solved:
    title = METRICS[name].title if name in METRICS else name.replace("_", " ").replace("f1", "F1")
    in_full = isinstance(table, Multiclass) and name in ("kappa", "mcc")
    return _solved(name, title, partial(table.attribute, name), in_full)


def _two_classes(matrix: Matrix, beta: Fraction | None) -> list[list[Solved]]:
    counts, rates, synonyms = [], [], []
    for name, metric in METRICS.items():
        if name in _SYNONYMS:
            working = f"{capital(metric.title)} is the {METRICS[_SYNONYMS[name]].title}."
            synonyms.append(_metric(matrix, name)._replace(working=working))
        elif metric.form == "count":
            counts.append(_metric(matrix, name))
        elif name != "fbeta":
            rates.append(_metric(matrix, name))
    if beta is not None:
        rates.append(_solved("fbeta", f"F{natural(beta)} score", partial(matrix.fbeta, beta)))
    return [counts, rates, synonyms]


def _many_classes(table: Multiclass) -> Iterator[list[Solved]]:
    for each in table.classes:
        found = (_metric(each, name) for name in _OF_EACH_CLASS)
        yield [
            Solved(f"{each.positive}.{name}", value, f"{each.positive}: {working}")
            for name, value, working in found
        ]
    total = Solved("total", table.total, f"Cases = {table.total}")
    yield [total, *(_metric(table, name) for name in OVERALL)]


def metrics(table: ConfusionTable, beta: Fraction | None = None) -> list[list[Solved]]:
    """In groups that belong together."""
    if isinstance(table, Multiclass):
        if beta is not None:
            raise QuizError("--beta is for a table of two classes; leave it out")
        return list(_many_classes(table))
    assert isinstance(table, Matrix)
    return _two_classes(table, beta)


def as_text(table: ConfusionTable, groups: list[list[Solved]]) -> str:
    pieces = [plain.blocks(table.blocks())]
    if isinstance(table, Matrix):
        pieces.append(f'The positive class is "{table.positive}".')
    pieces += ["\n".join(solved.working for solved in group) for group in groups]
    if isinstance(table, Multiclass):
        try:
            tallies = plain.blocks(table.most_confused_pair.solution[1:])
            pieces.append(f"Most confused pair, by the mistakes in both directions:\n{tallies}")
        except Undefined as reason:
            pieces.append(f"Most confused pair is undefined: {reason}.")
    return "\n\n".join(pieces)
