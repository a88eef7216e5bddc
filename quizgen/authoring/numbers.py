"""The answer forms that become number blanks: an expression, and a table to fill."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from quizgen.authoring import choices
from quizgen.authoring.context import Context
from quizgen.authoring.distractors import as_options
from quizgen.authoring.drawn import ANSWER, AnswerForm, Draw, Drawn
from quizgen.authoring.schema import AnswerSpec
from quizgen.authoring.source import Where
from quizgen.errors import QuizError, brief
from quizgen.expressions.arguments import number
from quizgen.expressions.expression import Expression, Redraw
from quizgen.expressions.scope import Scope
from quizgen.expressions.values import (
    Choice,
    Derivation,
    Explanation,
    Numeric,
    Quantity,
    Shown,
    Undefined,
    Value,
    describe,
    worked,
)
from quizgen.grading import precision as precisions
from quizgen.grading.tables import SLIP_LEAD, Diagnosis, number_blank
from quizgen.items.blanks import Carry, Form, Precision
from quizgen.items.decimals import Number
from quizgen.items.document import Gap, Grid

NUMBER_KEYS = (
    "also",
    "strict",
    "decimals",
    "sigfigs",
    "proportion",
    "percent",
    "tolerance",
    "unit",
    "slips",
    "distractors",
)
_TOLERANCE = re.compile(r"±? ?(\d{0,30}\.?\d{1,30}(?:[eE]-?\d{1,2})?) ?(%?)")
_WORKING_LINES = 3
_NO_UNIT = 'a proportion has no unit; remove "unit" ("percent: true" prints the % sign itself)'


def _subject_slips(
    explanation: Explanation, form: Form, precision: Precision
) -> Iterator[Diagnosis]:
    for name, value, meaning, cause in explanation.slips:
        shown = precisions.written(value, form, precision)
        yield Diagnosis(name, value, (f"{shown} is {meaning}: you may have {cause}.",))


class ExpressionForm:
    """`answer` without options: a number, true or false, or a ready-made choice."""

    def __init__(self, spec: AnswerSpec, where: Where, context: Context) -> None:
        self._spec, self._where = spec, where
        at = where / "answer"
        if not isinstance(spec.answer, str):
            raise at.error('a list of answers needs "options"; add them, or write "accept"')
        advice = 'if the answer is a word, write "accept" in place of "answer"'
        self.answer = context.expression(spec.answer, at.place, advice)
        self._slips = [
            (
                slip.name or f"= {brief(slip.value, 40)}",
                context.expression(slip.value, (where / "slips" / n / "value").place),
                context.knowing(ANSWER).inlines(slip.say, where / "slips" / n / "say"),
            )
            for n, slip in enumerate(spec.slips)
        ]
        self._also = [
            context.expression(source, (where / "also" / n).place)
            for n, source in enumerate(spec.also)
        ]
        self._unit = context.plain(spec.unit, where / "unit")
        self._tolerance: tuple[Fraction | None, bool] = None, False
        if spec.tolerance:
            if not (found := _TOLERANCE.fullmatch(spec.tolerance)):
                raise (where / "tolerance").error('"tolerance" must be like 0.2, or like 2%')
            self._tolerance = Fraction(found[1]) / (100 if found[2] else 1), bool(found[2])
        if spec.decimals is not None and spec.sigfigs is not None:
            raise (where / "sigfigs").error('"sigfigs" does not go with "decimals"; remove one')
        if re.search(r"\\[a-zA-Z]|\$.+\$", spec.unit):
            raise (where / "unit").error("a unit is plain text, not LaTeX; write it like m/s² or Ω")
        if spec.unit and (spec.proportion or spec.percent):
            raise (where / "unit").error(_NO_UNIT)
        if spec.percent and _is_times_100(self.answer.tree):
            raise at.error('"percent: true" multiplies by 100 itself; leave the 100 out')

    def __call__(self, draw: Draw) -> Drawn:
        value = self.answer.value(draw.scope)
        if isinstance(value, int | Fraction | Numeric) and not isinstance(value, bool):
            return self._number(value, draw)
        if not isinstance(value, bool | Choice):
            advice = 'it must be a number, a condition or a choice; for a word, use "accept"'
            raise (self._where / "answer").error(f"this answer is {describe(value)}, and {advice}")
        for key in self._spec.model_fields_set.intersection(NUMBER_KEYS):
            message = f'"{key}" is for a number, and this answer is {describe(value)}; remove it'
            raise self._where.key(key).error(message)
        if isinstance(value, bool):
            return choices.true_or_false(value, draw.scope)
        return choices.ready_made(value, draw, self._spec.shuffle, self.answer.place)

    def _form(self, given: object) -> Form:
        spec = self._spec
        if spec.percent or spec.proportion:
            return "percent" if spec.percent else "proportion"
        is_whole = type(number(given)) is int
        form = given.form if isinstance(given, Quantity) else "count" if is_whole else "number"
        return "number" if form == "count" and (spec.decimals or spec.sigfigs) else form

    def _number(self, given: object, draw: Draw) -> Drawn:
        spec, scope, place = self._spec, draw.scope, self.answer.place
        value, form, unit = number(given), self._form(given), self._unit(scope)
        if precisions.is_proportion(form) and not 0 <= value <= 1:
            raise Redraw("the answer is not a proportion from 0 to 1; give 80% as 0.8", place)
        if unit and precisions.is_proportion(form):
            raise (self._where / "unit").error(_NO_UNIT)
        places = None if form == "count" else spec.decimals
        precision = precisions.choose(value, form, places, spec.sigfigs, *self._tolerance)
        key = precisions.written(value, form, precision)
        draw.name_answer(Shown(value, key, key.replace("%", r"\%")))
        explanation = given.explain() if isinstance(given, Quantity) else Explanation()
        slips = [*self._own_slips(scope), *_subject_slips(explanation, form, precision)]
        derivation = explanation.derivation
        if form != "count" and not isinstance(given, Quantity):
            derivation = _derivation(self.answer, scope)
        blank = number_blank(value, form, precision, slips, derivation, unit)
        if also := tuple(Fraction(each.value_as(number, scope)) for each in self._also):
            rows = (number_blank(each, form, precision).table[0] for each in also)
            blank = replace(blank, also=also, table=(blank.table[0], *rows, *blank.table[1:]))
        exact = precisions.as_asked(value, precision) == value
        solution = worked(explanation, blank.key, exact)
        named = Quantity(value, "proportion" if form == "percent" else form)
        if spec.distractors:
            options = as_options(blank, slips, spec.distractors, draw.stream)
            if len(options) <= spec.distractors:
                raise Redraw("there is no room for so many distractors", place)
            return Drawn((choices.arranged(options, None, place),), solution=solution, value=named)
        if uses := {name: draw.earlier[name] for name in self.answer.names if name in draw.earlier}:
            carry = Carry(self.answer.in_terms_of(uses, scope), tuple(uses.items()))
            blank = replace(blank, carry=carry)
        chosen = places is not None
        instruction = precisions.instruction(form, precision, unit, scope.settings.words, chosen)
        return Drawn((blank,), instruction, solution=solution, lines=_WORKING_LINES, value=named)

    def _own_slips(self, scope: Scope) -> Iterator[Diagnosis]:
        for name, expression, say in self._slips:
            with suppress(Undefined):
                value = expression.value_as(lambda value: number(value, "a slip"), scope)
                yield Diagnosis(name, value, (SLIP_LEAD, *say(scope)))


def _is_times_100(tree: ast.expr) -> bool:
    match tree:
        case ast.BinOp(left, ast.Mult(), right):
            return any(ast.unparse(s) == "100" or _is_times_100(s) for s in (left, right))
        case ast.BinOp(left, ast.Div(), ast.Name() | ast.Attribute() | ast.BinOp()):
            return _is_times_100(left)
    return False


def _derivation(answer: Expression, scope: Scope) -> Derivation | None:
    """Find the rates with which the answer is worked out, by working it out again."""
    probe = scope.again({})
    answer.value(probe)
    rates = tuple(probe.rates_used)

    def combine(values: tuple[Fraction, ...]) -> Number:
        try:
            return number(answer.value(scope.again(dict(zip(rates, values, strict=True)))))
        except QuizError as error:  # A rounded rate may be one that some function refuses.
            raise Undefined(error) from None

    return Derivation(rates, combine) if rates else None


def _cells(value: object) -> tuple[Grid, tuple[Quantity, ...]]:
    if not isinstance(value, Value):
        raise QuizError(f'"fill" needs a matrix, and this is {describe(value)}')
    return value.cells()


def fill_form(spec: AnswerSpec, where: Where, context: Context) -> AnswerForm:
    table = context.expression(spec.fill or "", (where / "fill").place)

    def draw_fill(draw: Draw) -> Drawn:
        grid, cells = table.value_as(_cells, draw.scope)
        width, blanks = len(grid.column_labels), []
        for n, cell in enumerate(cells):
            row, column = grid.row_labels[n // width], grid.column_labels[n % width]
            label = f"{grid.row_title} {row}, {grid.column_title} {column}"
            precision = precisions.choose(cell.value, cell.form)
            slips = _subject_slips(cell.explain(), cell.form, precision)
            blank = number_blank(cell.value, cell.form, precision, slips)
            blanks.append(replace(blank, label=(label,)))
        gaps = tuple(
            tuple(Gap(start + n + 1) for n in range(width)) for start in range(0, len(cells), width)
        )
        return Drawn(tuple(blanks), table=(replace(grid, cells=gaps),), solution=(grid,))

    return draw_fill
