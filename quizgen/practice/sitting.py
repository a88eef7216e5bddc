"""What a sitting asks next: missed questions again, repeated slips, due cards, then new ones."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from quizgen.authoring.drawing.template import Seed, Template
from quizgen.expressions.stream import Stream
from quizgen.items.item import Item
from quizgen.practice.attempt import Attempt
from quizgen.practice.cards import CardName, card_name
from quizgen.practice.course_order import LEVELS, Standing, place_in_course
from quizgen.practice.history import History
from quizgen.practice.slips import revealed_by, slip_name

_GAP_BEFORE_RETRY = 3
_REVIEW_ONE_IN = 5  # so that other reviews go on while a slip is being worked on
_TRIES_FOR_NEW_NUMBERS = 6
# Only a drawn item says which slips it can reveal, and drawing the whole bank would be slow.
_UNKNOWN_TRIED, _KNOWN_TRIED = 2, 3
_MISSES_TO_STEP_DOWN = 2
# New questions without a lesson come in a random order that leans towards the easy ones.
_DELAY_A_LEVEL = 30


class Turn(NamedTuple):
    """`number` is that of the first try. `slip` is the one at which the question is aimed."""

    number: int
    card: CardName
    item: Item
    is_second_try: bool = False
    slip: str | None = None
    is_easier: bool = False


class Trouble(NamedTuple):
    """The second miss of one kind: with one `slip`, or else on the lesson of this template.

    `part` is the place of the first part that had it.
    """

    template: Template
    slip: str
    part: int


class Sitting:
    """`count` questions, and a second try at each one that `note` finds missed."""

    def __init__(
        self, templates: Sequence[Template], history: History, seed: Seed, count: int
    ) -> None:
        self._history, self._seed, self._count = history, seed, count
        self._templates = {card_name(template): template for template in templates}
        cards, now = history.cards(), history.now()

        def urgency(name: CardName) -> tuple[int, float]:
            if card := cards.get(name):
                due = card.schedule.due
                return (0 if due <= now else 2), due.timestamp()
            rank = Stream(seed, "order", name.template).below(100)
            return 1, rank + _DELAY_A_LEVEL * LEVELS[self._templates[name].level]

        # A question that has been asked goes to the back.
        self._queue = sorted(self._templates, key=urgency)
        self._reveals = {name: cards[name].reveals for name in self._queue if name in cards}
        self._due = {name for name, card in cards.items() if card.schedule.due <= now}
        self._new = self._templates.keys() - cards.keys()
        self._misses: Counter[tuple[str, object]] = Counter()
        self._to_ease: Trouble | None = None
        self._missed: deque[Turn] = deque()
        self._draws: Counter[CardName] = Counter()
        self._asked: set[object] = set()
        self._last: CardName | None = None

    def __iter__(self) -> Iterator[Turn]:
        for number in range(1, self._count + 1):
            while not (turn := self._easier(number)) and self._is_retry_due(number):
                yield self._second_try()
            self._rank_new()
            turn = turn or self._aimed_at_slip(number) or self._turn(number, self._queue[0])
            yield self._mark_asked(turn)
        while self._missed:
            yield self._second_try()

    def note(self, turn: Turn, attempt: Attempt) -> Trouble | None:
        """Take in a finished attempt, and say if it is time to step down. A skip is a miss here."""
        result, template = attempt.result, self._templates[turn.card]
        if result.earned < result.possible and not (attempt.is_empty or turn.is_second_try):
            self._missed.append(turn)
        misses = [verdict for verdict in result.blanks if not verdict.credit]
        if not misses:
            return None
        slips = list(dict.fromkeys(slip_name(turn.item, v.slip) for v in misses if v.slip))
        kinds = [*(("slip", slip) for slip in slips), ("lesson", template.lesson or turn.card)]
        self._misses.update(kinds)
        if all(self._misses[kind] < _MISSES_TO_STEP_DOWN for kind in kinds):
            return None
        slip = next((s for s in slips if self._misses["slip", s] >= _MISSES_TO_STEP_DOWN), "")
        for kind in kinds:
            del self._misses[kind]
        places = (n for n, part in enumerate(turn.item.parts) for _ in part.blanks)
        part = next(
            n
            for n, verdict in zip(places, result.blanks, strict=True)
            if not verdict.credit and slip in ("", slip_name(turn.item, verdict.slip or ""))
        )
        return Trouble(template, slip, part)

    def ease(self, trouble: Trouble) -> None:
        """Make the next question an easier one, if there is one."""
        self._to_ease = trouble

    def _easier(self, number: int) -> Turn | None:
        trouble, self._to_ease = self._to_ease, None
        if not trouble:
            return None
        steps = {name: _steps_down(trouble.template, self._templates[name]) for name in self._queue}
        easier = [name for name in self._queue if steps[name] and name not in self._draws]
        if not easier:
            return None
        return self._turn(number, min(easier, key=steps.__getitem__))._replace(is_easier=True)

    def _is_retry_due(self, number: int) -> bool:
        return bool(self._missed) and number - self._missed[0].number > _GAP_BEFORE_RETRY

    def _rank_new(self) -> None:
        """Put the new cards in the order that suits the answers so far, in the places they hold."""
        new = [name for name in self._queue if name in self._new]
        if any(self._templates[name].lesson for name in new):
            standing = Standing(self._templates, self._history.cards())
            ranked = iter(sorted(new, key=lambda name: standing.rank(self._templates[name])))
            self._queue = [next(ranked) if name in self._new else name for name in self._queue]

    def _second_try(self) -> Turn:
        first = self._missed.popleft()
        return self._mark_asked(self._turn(first.number, first.card)._replace(is_second_try=True))

    def _mark_asked(self, turn: Turn) -> Turn:
        self._queue.remove(turn.card)
        self._queue.append(turn.card)
        self._due.discard(turn.card)
        self._new.discard(turn.card)
        self._last = turn.card
        self._asked.add((turn.card, turn.item.variables))
        return turn

    def _aimed_at_slip(self, number: int) -> Turn | None:
        slips = self._history.repeated_slips()
        # A slip from another subject cannot be worked on with these questions.
        slip = next((s for s in slips if any(s in each for each in self._reveals.values())), None)
        if slip is None:
            return None
        if number % _REVIEW_ONE_IN == 0:
            for name in self._queue:
                if name in self._due and slip not in self._reveals[name]:
                    return self._turn(number, name)
        for name in self._candidates(slip):
            turn = self._turn(number, name)
            if slip in revealed_by(turn.item):
                return turn._replace(slip=slip)
        return None

    def _candidates(self, slip: str) -> list[CardName]:
        """In order of urgency: a few that are known to reveal it, and a few that might."""
        known = [name for name in self._queue if slip in self._reveals.get(name, ())]
        topics = {self._templates[name].topic for name in known}
        unknown = (
            name
            for name in self._queue
            if name not in self._reveals and self._templates[name].topic in topics
        )
        others = (name for name in known if name != self._last)
        tried = {*islice(others, _KNOWN_TRIED), *islice(unknown, _UNKNOWN_TRIED)}
        return [name for name in self._queue if name in tried]

    def _turn(self, number: int, name: CardName) -> Turn:
        for _ in range(_TRIES_FOR_NEW_NUMBERS):
            item = self._templates[name].draw(self._seed, occurrence=self._draws[name])
            self._draws[name] += 1
            if not item.variables or (name, item.variables) not in self._asked:
                break
        self._reveals[name] = revealed_by(item).union(self._reveals.get(name, ()))
        return Turn(number, name, item)


def _steps_down(missed: Template, other: Template) -> tuple[int, ...]:
    """Least for the nearest easier question, and empty for one that is not easier.

    It is of the same lesson (or, with none, topic) at a lower level, or else of an earlier lesson.
    """
    level, own = LEVELS[other.level], LEVELS[missed.level]
    is_alike = other.lesson == missed.lesson and (other.lesson or other.topic == missed.topic)
    if is_alike:
        return (0, level) if level < own else ()
    place, before = place_in_course(missed), place_in_course(other)
    if place is None or before is None or before >= place or level > own:
        return ()
    return level + 1, place - before
