"""A Template: one question as its author wrote it, from which sound variants are drawn."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from itertools import count, islice
from os import urandom
from typing import NamedTuple, TypeAlias

from quizgen.authoring.drawing.answer_form import Printed
from quizgen.authoring.drawing.clashes import SAMPLES, Clash, ClashCheck, Trial, is_avoidable
from quizgen.authoring.drawing.plan import Plan
from quizgen.authoring.schema import QuestionSpec
from quizgen.authoring.yaml.documents import Where
from quizgen.errors import Fault, Place, QuizError
from quizgen.expressions.expression import Redraw
from quizgen.expressions.footprint import Footprint, Leak, Repeat, Taken
from quizgen.expressions.functions import GENERAL, REPEATABLE
from quizgen.expressions.limits import SECONDS_A_DRAW, Deadline, TooSlow
from quizgen.expressions.scope import Scope, Settings
from quizgen.expressions.stream import Stream
from quizgen.items.item import Item
from quizgen.subjects import SETTINGS

MOST_ATTEMPTS = 1000
_MOST_CLASHES = 200  # Each slip may be avoidable, but not all of them at once.
# After so many tries that repeat or leak, the template is taken to have no way round that.
_MOST_REPEATS = 400
_MOST_LEAKS = 100
_FEW_SAMPLES = 24
_SAMPLE_SEED = 1
_SECONDS_TO_SAMPLE = 5
_SAMPLE_SETTINGS = Settings({name: setting.choices[0] for name, setting in SETTINGS.items()})

Seed: TypeAlias = int | str
Causes: TypeAlias = Counter[tuple[str, Place]]  # unsound tries, counted by why and where


def fresh_seed() -> str:
    return urandom(16).hex()


class DrawKey(NamedTuple):
    """All that decides a draw of a template."""

    seed: Seed
    version: int = 1
    occurrence: int = 0
    settings: Settings = Settings()


class _Try(NamedTuple):
    item: Item
    trials: Mapping[Trial, bool]
    scope: Scope


class Template:
    def __init__(self, id: str, spec: QuestionSpec, where: Where) -> None:
        self.id, self.topic, self.tags, self.level = id, spec.topic, tuple(spec.tags), spec.level
        self.lesson, self.spec, self.where = spec.lesson, spec, where
        self._sampled: list[_Try] = []
        self._avoidable: dict[Trial, bool] = {}

    def __repr__(self) -> str:
        return f"<Template {self.id}>"

    def __reduce__(self) -> tuple[object, ...]:
        """A plan cannot be pickled, so another process compiles its own."""
        return Template, (self.id, self.spec, self.where)

    @cached_property
    def part_marks(self) -> list[Fraction]:
        """The question's own `marks`, if it has them, rescale those of its parts."""
        marks = [part.marks or Fraction(1) for part in self.spec.parts or ()] or [Fraction(1)]
        scale = self.spec.marks / sum(marks) if self.spec.marks else 1
        return [each * scale for each in marks]

    @property
    def marks(self) -> Fraction:
        return sum(self.part_marks, Fraction(0))

    @cached_property
    def plan(self) -> Plan:
        """Compiled when it is first needed, which raises the template's faults."""
        return Plan(self.id, self.spec, self.where, self.part_marks)

    @property
    def _may_be_random(self) -> bool:
        return any(set(each.calls) - REPEATABLE for each in self.plan.expressions)

    @property
    def varies(self) -> bool:
        """Whether two draws may differ in more than the order of their options."""
        specs = (part.spec for part in self.plan.parts)
        return self._may_be_random or any(spec.distractors or spec.show for spec in specs)

    @cached_property
    def has_variants(self) -> bool:
        """Whether two draws can ask different questions, and not only offer other options."""
        if not self._may_be_random:
            return False
        questions = (
            (s.item.variables, s.item.prompts) for s in islice(self._samples(), _FEW_SAMPLES)
        )
        with suppress(TooSlow):
            first = next(questions)
            return any(question != first for question in questions)
        return True

    def draw(
        self,
        seed: Seed | None = None,
        *,
        version: int = 1,
        occurrence: int = 0,
        settings: Settings = Settings(),  # noqa: B008 (immutable)
        rejections: Causes | None = None,
    ) -> Item:
        """The same arguments always give the same item. `rejections` counts each unsound try."""
        key = DrawKey(fresh_seed() if seed is None else seed, version, occurrence, settings)
        return self.draw_with_scope(key, rejections)[0]

    def draw_with_scope(self, key: DrawKey, rejections: Causes | None) -> tuple[Item, Scope]:
        """The item, and the values from which it was made."""
        causes: Causes = Counter()
        try:
            found = self._first_sound(key, causes)
            return found.item, found.scope
        finally:
            if rejections is not None:
                rejections.update(causes)

    def draw_from(self, attempt: int, key: DrawKey) -> Item:
        """The first sound try, from this one on."""
        return self._first_sound(key, Counter(), first=attempt).item

    def draw_beside(self, others: Taken, key: DrawKey) -> tuple[Item, Footprint]:
        """The first sound try that neither repeats nor leaks, if one is found.

        The others only decide which try that is, so `attempt` gives it again without them.
        """
        found = self._first_sound(key, Counter(), others=others)
        return found.item, found.scope.footprint

    @cached_property
    def freedom(self) -> tuple[int, int]:
        """How well it can make way for others: in what it tells, and in the things that it uses."""
        tells = self.plan.tells
        in_telling = (2 if any(name.holes for name in tells) else 0) if tells else 1
        if all(call in GENERAL for each in self.plan.expressions for call in each.calls):
            return in_telling, 0
        scope = self.scope(DrawKey(_SAMPLE_SEED, 0, 0, _SAMPLE_SETTINGS), 0)
        scope.deadline = Deadline()
        with suppress(Redraw, QuizError, TooSlow):  # A real draw will report it.
            for name in self.plan.definitions:
                scope.lookup(name)
                if scope.footprint.used:
                    break
        return in_telling, min(scope.footprint.used.values(), default=0)

    def _first_sound(
        self,
        key: DrawKey,
        causes: Causes,
        is_sample: bool = False,
        first: int = 0,
        others: Taken = Taken(),  # noqa: B008 (immutable)
    ) -> _Try:
        """A sample lets its clashes stand, as samples are what show which can be avoided."""
        deadline, repeats, leaks = Deadline(), 0, 0
        clashes: list[tuple[bool, int]] = []
        with suppress(TooSlow):
            for attempt in count(first):
                scope = self.scope(key, attempt)
                scope.deadline, scope.footprint = deadline, Footprint(others)
                check = ClashCheck() if is_sample else ClashCheck(self._can_avoid)
                try:
                    item = self.plan.item(scope, attempt, check)
                    return _Try(item, check.trials, scope)
                except Repeat:
                    if (repeats := repeats + 1) == _MOST_REPEATS:
                        others = others._replace(used={})
                except Leak:
                    if (leaks := leaks + 1) == _MOST_LEAKS:
                        others = Taken(others.used)
                except Redraw as unsound:
                    causes[unsound.cause, unsound.place] += 1
                    deadline.check()
                except Clash as clash:
                    trial = clash.trial
                    causes[f'the slip "{trial.name}" would earn marks', trial.place] += 1
                    clashes.append((not trial.is_short, attempt))
                    deadline = Deadline()
                if len(clashes) == _MOST_CLASHES or causes.total() == MOST_ATTEMPTS:
                    break
            # No try avoids them all. Those whose slip earns marks only if rounded short go first.
            for _, attempt in sorted(clashes):
                with suppress(Redraw):
                    return self._try(key, attempt)
        if repeats or leaks:  # The time may have gone on making way.
            return self._first_sound(key, Counter())
        raise self._no_sound_draw(key.seed, causes)

    def _samples(self) -> Iterator[_Try]:
        """Draws that depend on no seed, to learn what the template can give. Each is made once."""
        deadline = Deadline(_SECONDS_TO_SAMPLE)
        for n in range(SAMPLES):
            if n == len(self._sampled):
                deadline.check()
                key = DrawKey(_SAMPLE_SEED, 0, n, _SAMPLE_SETTINGS)
                self._sampled.append(self._first_sound(key, Counter(), is_sample=True))
            yield self._sampled[n]

    def _can_avoid(self, trial: Trial) -> bool:
        if trial not in self._avoidable:
            samples = (sample.trials for sample in self._samples())
            self._avoidable[trial] = self.has_variants and is_avoidable(trial, samples)
        return self._avoidable[trial]

    def _no_sound_draw(self, seed: Seed, causes: Causes) -> QuizError:
        limit = f"the limit of {SECONDS_A_DRAW} s"
        if not causes:
            return self.where.error(f'"{self.id}" takes longer to draw than {limit}; simplify it')
        (cause, place), _ = causes.most_common(1)[0]
        tries = f"{causes.total():,} tries"
        if causes.total() < MOST_ATTEMPTS:
            tries += f" ({limit})"
        problem = f'"{self.id}" gave no sound draw in {tries} with seed {seed}'
        advice = "" if "; " in cause else "; mend that or widen the ranges"
        return QuizError(Fault(f"{problem}; most often, {cause}{advice}", place))

    def scope(self, key: DrawKey, attempt: int, given: Mapping[str, object] | None = None) -> Scope:
        """The variables of one try. `given` values are not drawn."""
        seed, version, occurrence, settings = key
        if own := self.spec.chosen_settings:
            settings = settings._replace(chosen={**settings.chosen, **own})
        root = Stream(seed, version, self.id, occurrence, attempt)
        scope = Scope(given, self.plan.definitions, root, settings)
        scope.drawn.update(given or {})
        return scope

    def attempt(
        self,
        key: DrawKey,
        attempt: int,
        given: Mapping[str, object] | None = None,
        printed: Sequence[Printed] = (),
    ) -> Item:
        """One try, which raises Redraw if it is unsound. A slip that earns marks is left out."""
        return self._try(key, attempt, given, printed).item

    def _try(
        self,
        key: DrawKey,
        attempt: int,
        given: Mapping[str, object] | None = None,
        printed: Sequence[Printed] = (),
    ) -> _Try:
        scope = self.scope(key, attempt, given)
        scope.deadline = Deadline()
        try:
            return _Try(self.plan.item(scope, attempt, printed=printed), {}, scope)
        except TooSlow:
            raise self._no_sound_draw(key.seed, Counter()) from None
