"""Slips that would earn marks in a draw, and whether the template can avoid that."""

from __future__ import annotations

import ast
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from fractions import Fraction
from itertools import islice
from operator import attrgetter
from typing import NamedTuple

from quizgen.authoring.drawing.distractors import least_gap
from quizgen.errors import Place, QuizError
from quizgen.expressions.expression import Expression, with_definitions
from quizgen.expressions.scope import Evaluator, Scope
from quizgen.expressions.values import Undefined
from quizgen.grading.tables import WordedSlip, earns_marks, earns_marks_if_short, reach
from quizgen.items.blanks import NumberBlank

# So many sample draws are searched for one that avoids a clash. A slip that earns marks only when
# it is also rounded short is not worth a long search, which would leave few variants.
SAMPLES = 100
_SAMPLES_IF_SHORT = 8
_ONE_PERCENT = Fraction(1, 100)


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


Trials = dict[Trial, bool]  # whether each earns marks


class Clash(Exception):
    """A slip would earn marks in this try, and another try can avoid that."""

    def __init__(self, trial: Trial) -> None:
        super().__init__(trial)
        self.trial = trial


class ClashCheck:
    """Notes each trial of one try, and stops the try at a clash that `can_avoid`."""

    def __init__(self, can_avoid: Callable[[Trial], bool] = lambda _: False) -> None:
        self.trials: Trials = {}
        self._can_avoid = can_avoid

    def note(self, trials: Trials) -> None:
        self.trials |= trials
        clashes = [trial for trial, earns in trials.items() if earns and self._can_avoid(trial)]
        if clashes:
            raise Clash(min(clashes, key=attrgetter("is_short")))

    def fair_slips(
        self, blank: NumberBlank, slips: Iterable[WordedSlip], trial: Trial, as_options: bool
    ) -> list[WordedSlip]:
        """The slips that earn nothing. Among options, a student takes the nearest one."""
        trials: Trials = {}
        repeats: Counter[str] = Counter()
        fair, (low, high) = [], reach(blank)
        gap = least_gap(blank) if as_options else 0
        for slip in slips:
            is_near = low <= slip.value <= high
            # As a percentage, or a proportion, it may be read as the other.
            may_earn = is_near or not _ONE_PERCENT < slip.value < 1
            earns = may_earn and earns_marks(blank, slip.value)
            if as_options:
                if_short = abs(slip.value - blank.value) < gap
            else:
                if_short = is_near and earns_marks_if_short(blank, slip.value)
            own = trial.place, slip.name, repeats[slip.name], trial.branch
            trials[Trial(*own)], trials[Trial(*own, is_short=True)] = earns, if_short
            repeats[slip.name] += 1
            if not earns:
                fair.append(slip)
        self.note(trials)
        return fair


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
            if isinstance(node, ast.IfExp):
                yield expression.piece(node.test)
            elif isinstance(node, ast.Subscript) and _lists_formulas(node.value, definitions):
                yield expression.piece(node.slice)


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
