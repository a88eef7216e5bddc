"""Slips that would earn marks in a draw, and whether the template can avoid that."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from operator import attrgetter
from typing import NamedTuple

from quizgen.authoring.drawing.distractors import least_gap
from quizgen.errors import Place, QuizError
from quizgen.expressions.expression import Expression, with_definitions
from quizgen.expressions.scope import Evaluator, Scope
from quizgen.expressions.values import Slip, Undefined
from quizgen.grading.rounded_steps import Results
from quizgen.grading.tables import (
    WordedSlip,
    earns_marks,
    earns_marks_if_short,
    number_blank,
    reach,
)
from quizgen.items.blanks import Form, NumberBlank, Precision
from quizgen.items.decimals import Number, is_between

# So many sample draws are searched for one that avoids a clash. A slip that earns marks only when
# it is also rounded short is not worth a long search, which would leave few variants.
SAMPLES = 100
_SAMPLES_IF_SHORT = 8


class Trial(NamedTuple):
    """One slip of one part, the `repeat`-th of its name, tried against the marking table.

    `branch` says which of the answer's formulas the draw took. A slip may be the right method in
    one branch, and that is no reason never to draw it.
    """

    place: Place
    name: str
    repeat: int = 0
    branch: tuple[object, ...] = ()
    is_short: bool = False

    @property
    def if_short(self) -> Trial:
        return Trial(self.place, self.name, self.repeat, self.branch, True)


Trials = dict[Trial, bool]  # whether each earns marks


class Clash(Exception):
    """A slip would earn marks in this try, and another try can avoid that."""

    def __init__(self, trial: Trial) -> None:
        super().__init__(trial)
        self.trial = trial


class ClashCheck:
    """Stops a try at a clash that `can_avoid`. Without that, it keeps all its `trials` instead."""

    def __init__(self, can_avoid: Callable[[Trial], bool] | None = None) -> None:
        self.trials: Trials = {}
        self._can_avoid = can_avoid

    def note(self, trials: Trials) -> None:
        if not self._can_avoid:
            self.trials |= trials
            return
        clashes = [trial for trial, earns in trials.items() if earns and self._can_avoid(trial)]
        if clashes:
            raise Clash(min(clashes, key=attrgetter("is_short")))

    def stop_early(
        self, blank: NumberBlank, slips: Sequence[Slip | WordedSlip], trial: Trial, if_short: bool
    ) -> None:
        """For a blank without its rounded steps, which can only add to what earns marks."""
        reached = reach(blank)
        near = [
            (slip.value, _trial_of(slips, n, trial))
            for n, slip in enumerate(slips)
            if is_between(slip.value, *reached)
        ]
        for value, own in near:
            if earns_marks(blank, value):
                self.note({own: True})
        for value, own in near if if_short else ():
            if earns_marks_if_short(blank, value):
                self.note({own.if_short: True})

    def fair_slips(
        self, blank: NumberBlank, slips: Sequence[WordedSlip], trial: Trial, as_options: bool
    ) -> list[WordedSlip]:
        """The slips that earn nothing. Among options, a student takes the nearest one."""
        trials: Trials = {}
        fair, near = [], reach(blank)
        gap = least_gap(blank) if as_options else 0
        for n, slip in enumerate(slips):
            is_near = is_between(slip.value, *near)
            earns = _earns(blank, slip.value, is_near)
            if as_options:
                if_short = abs(slip.value - blank.value) < gap
            else:
                if_short = is_near and earns_marks_if_short(blank, slip.value)
            if earns or if_short or not self._can_avoid:
                own = _trial_of(slips, n, trial)
                trials[own], trials[own.if_short] = earns, if_short
            if not earns:
                fair.append(slip)
        self.note(trials)
        return fair


def apart_from(
    slips: Sequence[WordedSlip], steps: Results, form: Form, precision: Precision
) -> Results:
    """Far from the key, a reply that is also a slip's result is taken for the slip."""

    def is_slip(result: Number) -> bool:
        blank = number_blank(result, form, precision)
        return any(earns_marks(blank, slip.value) for slip in slips)

    return steps._replace(apart=tuple(each for each in steps.apart if not is_slip(each)))


def _trial_of(slips: Sequence[Slip | WordedSlip], n: int, trial: Trial) -> Trial:
    name = slips[n].name
    return Trial(trial.place, name, sum(slip.name == name for slip in slips[:n]), trial.branch)


def _earns(blank: NumberBlank, value: Number, is_near: bool) -> bool:
    """Far from the key, a percentage may still be read as a proportion, or the reverse."""
    if not (is_near or blank.either_form or blank.precision.figures):
        return False
    top, bottom = value.as_integer_ratio()
    is_mid_range = top < bottom < 100 * top  # 1% to 100%
    return (is_near or not is_mid_range) and earns_marks(blank, value)


def is_avoidable(trial: Trial, samples: Iterable[Mapping[Trial, bool]]) -> bool:
    """Whether the slip earns nothing in one of the first samples that have it."""
    earns = (sample[trial] for sample in samples if trial in sample)
    return not all(islice(earns, _SAMPLES_IF_SHORT if trial.is_short else SAMPLES))


def branch_choosers(
    expressions: Iterable[Expression], definitions: Mapping[str, Evaluator]
) -> Iterator[Evaluator]:
    """The conditions and indexes by which these choose among formulas."""
    for expression in with_definitions(expressions, definitions):
        for node in ast.walk(expression.tree):
            chooser = node.test if isinstance(node, ast.IfExp) else None
            if isinstance(node, ast.Subscript) and _lists_formulas(node.value, definitions):
                chooser = node.slice
            if chooser and expression.stands_alone(chooser):
                yield expression.piece(chooser)


def branch_taken(chooser: Evaluator, scope: Scope) -> object:
    try:
        value, was_random = scope.keyed("", chooser)
    except (Undefined, QuizError):  # in a branch that this draw does not take
        return None
    return value if isinstance(value, int | str) and not was_random else None


def _lists_formulas(node: ast.expr, definitions: Mapping[str, Evaluator]) -> bool:
    if isinstance(node, ast.Name) and isinstance(used := definitions.get(node.id), Expression):
        node = used.tree
    has_names = any(isinstance(each, ast.Name) for each in ast.walk(node))
    return isinstance(node, ast.List | ast.Dict) and has_names
