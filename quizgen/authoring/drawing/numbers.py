"""The answer forms that become number blanks: an expression, and a table to fill."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import pairwise
from keyword import iskeyword

from quizgen.authoring.drawing import choices
from quizgen.authoring.drawing.answer_form import ANSWER, AnswerForm, Draw, Drawn
from quizgen.authoring.drawing.carry import carry_for
from quizgen.authoring.drawing.clashes import (
    ClashCheck,
    Trial,
    Trials,
    apart_from,
    branch_choosers,
    branch_taken,
)
from quizgen.authoring.drawing.context import Context
from quizgen.authoring.drawing.distractors import as_options
from quizgen.authoring.schema import AnswerSpec
from quizgen.authoring.yaml.documents import Where
from quizgen.errors import QuizError
from quizgen.expressions.arguments import number
from quizgen.expressions.expression import Redraw
from quizgen.expressions.scope import Scope
from quizgen.expressions.values import (
    Choice,
    EarlierAnswer,
    Explanation,
    Numeric,
    Quantity,
    Shown,
    Slip,
    Undefined,
    Value,
    describe,
    worked,
)
from quizgen.grading import precision as precisions
from quizgen.grading.rounded_steps import (
    Results,
    TableWay,
    merged,
    of_derivation,
    of_expression,
    table_ways,
)
from quizgen.grading.routes import of_routes
from quizgen.grading.tables import SLIP_LEAD, WordedSlip, earns_marks, number_blank, with_slips
from quizgen.items.blanks import Form, NumberBlank, Precision, written
from quizgen.items.decimals import Number, is_between
from quizgen.items.document import Blocks, Gap, Grid, paragraph
from quizgen.items.item import AnswerTable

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
_SHORTEST_SENTENCE = 4  # words
_WORD = re.compile(r"[^\W\d][^\d_,()\[\]{}<>=+*/^%×÷·−-]*")
_QUOTE_OR_COMMENT = re.compile(r"""#.*|["“][^"”]*["”]|(?<!\w)'[^']*'""")
_USE_ACCEPT = 'if the answer is a word, write "accept" in place of "answer"'
_USE_RUBRIC = 'for a model answer, which a person marks, write "rubric" in place of "answer"'
_NO_UNIT = 'a proportion has no unit; remove "unit" ("percent: true" prints the % sign itself)'


def _worded(slips: Iterable[Slip], form: Form, precision: Precision) -> Iterator[WordedSlip]:
    for name, value, meaning, cause in slips:
        said = f"{written(value, form, precision)} is {meaning}"
        yield WordedSlip(name, value, (f"{said}: you may have {cause}." if cause else f"{said}.",))


def _table_note(blank: NumberBlank, ways: Sequence[TableWay]) -> Blocks:
    """For whoever marks from the printed key, or checks their own work against it."""
    values = sorted(way.value for way in ways if earns_marks(blank, way.value))
    others = [text for text in dict.fromkeys(map(blank.written, values)) if text != blank.key]
    said = f"A printed table gives {' or '.join(others)}, which is right too."
    return (paragraph(said),) if others else ()


def _is_a_sentence(answer: str) -> bool:
    """No expression has two words side by side, apart from the words of the language."""
    is_word = [bool(_WORD.fullmatch(each)) and not iskeyword(each) for each in answer.split()]
    has_spaces = len(is_word) >= _SHORTEST_SENTENCE and any(map(all, pairwise(is_word)))
    return has_spaces or "。" in answer


def _advice_for_words(answer: str) -> str:
    return _USE_RUBRIC if _is_a_sentence(answer) else _USE_ACCEPT


class ExpressionForm:
    """`answer` without options: a number, true or false, or a ready-made choice."""

    def __init__(self, spec: AnswerSpec, where: Where, context: Context) -> None:
        self._spec, self._where = spec, where
        at = where / "answer"
        if not isinstance(spec.answer, str):
            if any(map(_is_a_sentence, spec.answer or ())):
                raise at.error(f'a list of answers needs "options"; {_USE_RUBRIC}')
            advice = 'add them, or write "accept" for words, or "also" for further numbers'
            raise at.error(f'a list of answers needs "options"; {advice}')
        if _is_a_sentence(_QUOTE_OR_COMMENT.sub('""', spec.answer)):
            raise at.error(f"this answer is a sentence, and no calculation; {_USE_RUBRIC}")
        self.answer = context.expression(spec.answer, at.place, _advice_for_words(spec.answer))
        self._slips = [
            (
                slip.shown_name,
                context.expression(slip.value, (where / "slips" / n / "value").place),
                context.knowing(ANSWER).inlines(slip.say, where / "slips" / n / "say"),
            )
            for n, slip in enumerate(spec.slips)
        ]
        self._also = [
            context.expression(source, (where / "also" / n).place)
            for n, source in enumerate(spec.also)
        ]
        formulas = [self.answer, *(value for _, value, _ in self._slips)]
        self._choosers = list(branch_choosers(formulas, context.definitions))
        self._unit = context.plain(spec.unit, where / "unit")
        self._shares_places = spec.decimals is None and not (spec.tolerance or spec.distractors)
        self._tolerance: tuple[Fraction | None, bool] = None, False
        if spec.tolerance:
            if not (found := _TOLERANCE.fullmatch(spec.tolerance)):
                raise (where / "tolerance").error('"tolerance" must be like 0.2, or like 2%')
            self._tolerance = Fraction(found[1]) / (100 if found[2] else 1), bool(found[2])
        if spec.decimals is not None and spec.sigfigs is not None:
            raise (where / "sigfigs").error('"sigfigs" does not go with "decimals"; remove one')
        if spec.strict and spec.tolerance:
            raise where.key("strict").error('"strict" does not go with "tolerance"; remove one')
        if re.search(r"\\[a-zA-Z]|\$.+\$", spec.unit):
            raise (where / "unit").error("a unit is plain text, not LaTeX; write it like m/s² or Ω")
        if spec.unit and (spec.proportion or spec.percent):
            raise (where / "unit").error(_NO_UNIT)
        if spec.percent and _is_times_100(self.answer.tree):
            raise at.error('"percent: true" multiplies by 100 itself; leave the 100 out')

    def __call__(self, draw: Draw) -> Drawn:
        reads = draw.scope.table_reads
        value = self.answer.value(draw.scope)
        if isinstance(value, Quantity):
            draw.scope.footprint.note(asks=value.names)
        if isinstance(value, int | Fraction | Numeric) and not isinstance(value, bool):
            draw.scope.read(value)
            uses_tables = draw.scope.table_reads > reads and not self._spec.strict
            return self._number(value, uses_tables, draw)
        if not isinstance(value, bool | Choice):
            wanted = "it must be a number, a condition or a choice"
            problem = f"this answer is {describe(value)}, and {wanted}"
            raise (self._where / "answer").error(f"{problem}; {_advice_for_words(str(value))}")
        for key in self._spec.model_fields_set.intersection(NUMBER_KEYS):
            message = f'"{key}" is for a number, and this answer is {describe(value)}; remove it'
            raise self._where.key(key).error(message)
        if isinstance(value, bool):
            return choices.true_or_false(value, draw.scope)
        stream = draw.stream if self._spec.shuffle and value.shuffle else None
        blank = choices.arranged(value.options, stream, self.answer.place)
        return Drawn(blank, solution=value.solution)

    def _form(self, given: object, also: Sequence[Number]) -> Form:
        spec = self._spec
        if spec.percent or spec.proportion:
            return "percent" if spec.percent else "proportion"
        is_whole = type(number(given)) is int
        form = given.form if isinstance(given, Quantity) else "count" if is_whole else "number"
        is_rounded = spec.decimals or spec.sigfigs or any(type(each) is not int for each in also)
        return "number" if form == "count" and is_rounded else form

    def _number(self, given: object, uses_tables: bool, draw: Draw) -> Drawn:
        spec, scope, place = self._spec, draw.scope, self.answer.place
        also = [each.value_as(number, scope) for each in self._also]
        value, form, unit = number(given), self._form(given, also), self._unit(scope)
        if precisions.is_proportion(form) and not all(is_between(v, 0, 1) for v in (value, *also)):
            raise Redraw("the answer is not a proportion from 0 to 1; give 80% as 0.8", place)
        if unit and precisions.is_proportion(form):
            raise (self._where / "unit").error(_NO_UNIT)
        places = None if form == "count" else spec.decimals
        precision = precisions.choose(value, form, places, spec.sigfigs, *self._tolerance)
        if self._shares_places and form != "count" and not precision.figures:
            printed = draw.printed.blanks[0] if draw.printed else None
            precision = Precision(
                draw.places.for_part(value, precision.places, printed, draw.was_sat)
            )
        key = written(value, form, precision)
        draw.name_answer(Shown(value, key, key.replace("%", r"\%")))
        try:
            explanation = given.explain() if isinstance(given, Quantity) else Explanation()
        except (Undefined, ArithmeticError, ValueError) as error:
            raise Redraw(f"a slip or a step of the answer has no value ({error})", place) from None
        own = list(self._own_slips(scope))
        choosers = self._choosers if own or explanation.slips else ()
        trial = Trial(place, "", branch=tuple(branch_taken(each, scope) for each in choosers))
        if explanation.derivation or explanation.routes:  # What follows is most of a try's cost.
            plain = number_blank(value, form, precision, also=also, strict=spec.strict)
            if_short = bool(explanation.routes) and not spec.distractors
            draw.clashes.stop_early(plain, [*own, *explanation.slips], trial, if_short)
        ways = table_ways(self.answer, scope) if uses_tables else []
        slips = [*own, *_worded(explanation.slips, form, precision)]
        if ways and not spec.distractors:  # A student who slips reads the table too.
            slips += [slip for slip in self._own_slips(ways[0].scope) if slip not in slips]
        steps = self._rounded_steps(given, explanation, ways, form, precision, scope)
        if ways:
            steps = merged([steps, *self._from_tables(given, ways, form, precision)])
        blank = number_blank(value, form, precision, steps, also, spec.strict, unit)
        is_choice = bool(spec.distractors)
        fair = draw.clashes.fair_slips(blank, slips, trial, is_choice) if slips else []
        if steps.apart and len(fair) < len(slips):  # No other draw avoids the clash.
            steps = apart_from(slips, steps, form, precision)
            blank = number_blank(value, form, precision, steps, also, spec.strict, unit)
            fair = ClashCheck().fair_slips(blank, slips, trial, is_choice)
        blank = with_slips(blank, fair)
        exact = precisions.as_asked(value, precision) == value
        solution = worked(explanation, blank.key, exact)
        readings = [way.value for way in ways].copy if ways else None
        named = EarlierAnswer(value, "proportion" if form == "percent" else form, readings=readings)
        if spec.distractors:
            options = as_options(blank, fair, spec.distractors, draw.stream)
            if len(options) <= spec.distractors:
                raise Redraw("there is no room for so many distractors", place)
            return Drawn(choices.arranged(options, None, place), solution=solution, value=named)
        if carry := carry_for(self.answer, scope, draw.earlier, precision.places, ways):
            blank = replace(blank, carry=carry)
        chosen = places is not None
        instruction = precisions.instruction(form, precision, unit, scope.settings.words, chosen)
        return Drawn(blank, instruction, solution, _WORKING_LINES, named, _table_note(blank, ways))

    def _rounded_steps(
        self,
        given: object,
        known: Explanation,
        ways: Sequence[TableWay],
        form: Form,
        precision: Precision,
        scope: Scope,
    ) -> Results:
        if form == "count" or self._spec.strict:
            return Results()
        if not isinstance(given, Quantity):
            return of_expression(self.answer, scope, precision)
        if known.routes:
            keys = [given.value, *(way.value for way in ways)]
            return of_routes(known.routes, keys, form, precision.places, known.far_routes)
        return of_derivation(known.derivation, precision.places) if known.derivation else Results()

    def _from_tables(
        self, given: object, ways: Sequence[TableWay], form: Form, precision: Precision
    ) -> Iterator[Results]:
        for value, scope in {way.value: way.scope for way in ways}.items():
            yield Results(right=(value,))
            if form != "count" and not isinstance(given, Quantity):
                with suppress(Undefined, QuizError):
                    yield of_expression(self.answer, scope, precision)

    def _own_slips(self, scope: Scope) -> Iterator[WordedSlip]:
        for name, expression, say in self._slips:
            with suppress(Undefined):
                value = expression.value_as(lambda value: number(value, "a slip"), scope)
                yield WordedSlip(name, value, (SLIP_LEAD, *say(scope)))


def _is_times_100(tree: ast.expr) -> bool:
    match tree:
        case ast.BinOp(left, ast.Mult(), right):
            return any(ast.unparse(s) == "100" or _is_times_100(s) for s in (left, right))
        case ast.BinOp(left, ast.Div(), ast.Name() | ast.Attribute() | ast.BinOp()):
            return _is_times_100(left)
    return False


def _cells(value: object) -> tuple[Grid, tuple[Quantity, ...]]:
    if not isinstance(value, Value):
        raise QuizError(f'"fill" needs a matrix, and this is {describe(value)}')
    return value.cells()


def fill_form(spec: AnswerSpec, where: Where, context: Context) -> AnswerForm:
    table = context.expression(spec.fill or "", (where / "fill").place)

    def draw_fill(draw: Draw) -> Drawn:
        grid, cells = draw.scope.asked(partial(table.value_as, _cells))
        width, blanks, names = len(grid.column_labels), [], draw.earlier.cell_names
        trials: Trials = {}
        for n, cell in enumerate(cells):
            row, column = grid.row_labels[n // width], grid.column_labels[n % width]
            label = f"{grid.row_title} {row}, {grid.column_title} {column}"
            precision = precisions.choose(cell.value, cell.form)
            # The marker gives the cause, if the other cells bear it out.
            slips = (slip._replace(cause="") for slip in cell.explain().slips)
            worded = list(_worded(slips, cell.form, precision))
            blank = number_blank(cell.value, cell.form, precision)
            fair = [slip for slip in worded if not earns_marks(blank, slip.value)]
            for slip in worded:  # A wrong method fills the whole table, so one cell can show it.
                trial = Trial(table.place, slip.name)
                trials[trial] = trials.get(trial, True) and slip not in fair
            carry = draw.earlier.carry(cell.formula(names, None) if names and cell.formula else "")
            blanks.append(replace(with_slips(blank, fair), label=(label,), carry=carry))
        draw.clashes.note(trials)
        draw.earlier.cells.update(
            (cell.facts[0], n) for n, cell in enumerate(cells, draw.first_blank)
        )
        gaps = tuple(
            tuple(Gap(start + n + 1) for n in range(width)) for start in range(0, len(cells), width)
        )
        empty = replace(grid, cells=gaps, names=())
        return Drawn(AnswerTable(empty, tuple(blanks)), solution=(grid,))

    return draw_fill
