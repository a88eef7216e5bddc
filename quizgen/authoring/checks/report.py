"""Drawing a template on many seeds, to find what one draw would not show."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from operator import methodcaller
from typing import NamedTuple

from quizgen.authoring.checks import findings
from quizgen.authoring.checks.digits import DigitCheck
from quizgen.authoring.checks.findings import Finding, Keys, PartDraws
from quizgen.authoring.checks.joins import JoinCheck
from quizgen.authoring.drawing.numbers import ExpressionForm
from quizgen.authoring.drawing.template import MOST_ATTEMPTS, Causes, DrawKey, Template
from quizgen.errors import Fault, Faults, Place, QuizError, brief
from quizgen.expressions.expression import Expression
from quizgen.expressions.limits import Deadline, TooSlow
from quizgen.expressions.scope import Evaluator, Scope
from quizgen.expressions.values import Undefined
from quizgen.grading.marking import mark
from quizgen.items.blanks import NumberBlank
from quizgen.items.item import Item

# So many draws are also gone through expression by expression, and so many marked and written out.
_STUDIED, _MARKED = 20, 5
# Below this share of sound tries, about one draw in a billion runs out of them.
_LEAST_SOUND = 20 / MOST_ATTEMPTS


class Report(NamedTuple):
    """`causes` counts the tries that were drawn again, by why and where."""

    template: Template
    draws: int
    causes: Causes
    faults: tuple[Fault, ...]
    variants: int = 0
    keys: tuple[Keys, ...] = ()
    findings: tuple[Finding, ...] = ()
    notes: tuple[Finding, ...] = ()

    @property
    def redraw_rate(self) -> float:
        """The share of all tries that were unsound."""
        return self.causes.total() / ((self.draws + self.causes.total()) or 1)


def check(template: Template, seeds: int) -> Report:
    """Seeds count from 1. A template in which nothing is random is drawn once."""
    faults, items, studied = Faults(), [], []
    causes: Causes = Counter()
    found: list[Finding] = []
    with faults.gathered():
        with faults.gathered():
            for seed in range(1, (seeds if template.varies else 1) + 1):
                item, scope = template.draw_with_scope(DrawKey(seed), causes)
                items.append(item)
                if seed <= _STUDIED:
                    studied.append((item, scope))
        found += _study(template, studied, faults)
    faults.sort()
    report = Report(template, len(items), causes, tuple(dict.fromkeys(faults.found)))
    if report.faults:
        return report
    parts = [PartDraws(template, n, items) for n in range(len(items[0].parts))]
    found += (finding for part in parts for finding in part.findings())
    found += (*findings.of_images(template, items[0]), *_of_redraws(report))
    keys = tuple(part.keys() for part in parts)
    report = report._replace(notes=tuple(note for part in parts for note in part.notes()))
    return report._replace(variants=findings.variants(items), keys=keys, findings=tuple(found))


def _of_redraws(report: Report) -> Iterator[Finding]:
    if 1 - report.redraw_rate < _LEAST_SOUND:
        (cause, place), _ = report.causes.most_common(1)[0]
        problem = f"so few tries are sound that a build could run out; most often, {cause}"
        advice = "draw the values so that they fit"
        yield Finding("many-redraws", f'"{report.template.id}": {problem}; {advice}', place)


def _study(
    template: Template, draws: Sequence[tuple[Item, Scope]], faults: Faults
) -> list[Finding]:
    """With no item, because the first draw failed, the variables can still be tried."""
    probe, digits, joins = _Probe(template), _digits(template), JoinCheck(template)
    hidden: dict[Expression, None] = {}
    drawn: Sequence[tuple[Item | None, Scope]] = draws or [(None, template.scope(DrawKey(1), 0))]
    for seed, (item, scope) in enumerate(drawn, 1):
        scope.deadline = Deadline(1 if item else 0.1)
        with suppress(TooSlow, Undefined):
            if item and seed <= _MARKED:
                _check_item(template, item, faults)
            probe.try_in(scope)
            joins.note(scope)
            for number, part in digits.items():
                blank = item and item.parts[number].answer
                if isinstance(blank, NumberBlank) and (hole := part.hidden(scope, blank)):
                    hidden[hole] = None
    faults.found += (*probe.faults(), *joins.faults())
    return [_hidden_digits(template, hole) for hole in hidden]


def _check_item(template: Template, item: Item, faults: Faults) -> None:
    try:
        item.as_text()  # A formula that was sound with 1 in its holes may not be with their values.
        result = mark(item, item.key)
    except QuizError as error:
        faults.found += error.at(template.where.place).faults
        return
    if result.earned != result.possible:
        problem = f'the key of "{template.id}" would not earn full marks if it were typed'
        faults.add(f'{problem}; check its "unit" and its options', template.where.place)


def _digits(template: Template) -> dict[int, DigitCheck]:
    holes, found = list(template.plan.text.holes), {}
    for number, part in enumerate(template.plan.parts):
        holes += part.text.holes
        if isinstance(part.form, ExpressionForm):
            found[number] = DigitCheck(template, holes, part.form.answer)
    return found


def _hidden_digits(template: Template, hole: Expression) -> Finding:
    problem = f'the key uses more digits of "{brief(hole.source)}" than the question prints'
    advice = 'round it under "variables", so that the text and the answer use one value'
    return Finding("hidden-digits", f'"{template.id}": {problem}; {advice}', hole.place)


class _Probe:
    """Tries each variable and attribute, even in a branch that no draw has taken.

    One that a condition guards may fail in some draws. One that fails in all is a fault.
    """

    def __init__(self, template: Template) -> None:
        plan = template.plan
        self._open: dict[Evaluator, Place] = {
            use: each.place for each in plan.expressions for use in each.attributes
        }
        for name, definition in plan.definitions.items():
            if isinstance(definition, Expression):
                self._open[methodcaller("lookup", name)] = definition.place
        self._failures: dict[Evaluator, QuizError] = {}

    def try_in(self, scope: Scope) -> None:
        for evaluator, place in list(self._open.items()):
            try:
                evaluator(scope)
            except QuizError as error:
                self._failures.setdefault(evaluator, error.at(place))
            except (Undefined, KeyError, RecursionError):  # KeyError: a part that was not reached
                continue
            else:
                del self._open[evaluator]
                self._failures.pop(evaluator, None)

    def faults(self) -> list[Fault]:
        return [fault for error in self._failures.values() for fault in error.faults]
