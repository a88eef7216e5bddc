"""What a student should do next, in plain words and with the command."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path

from quizgen.authoring.bank import default_bank
from quizgen.authoring.drawing.template import Template
from quizgen.items.blanks import LETTERS
from quizgen.lessons import Lesson, lesson_of, lesson_of_slip
from quizgen.messages import counted
from quizgen.practice.cards import CardName, card_name
from quizgen.practice.course_order import earliest, is_beyond
from quizgen.practice.history import History
from quizgen.practice.screen import Screen
from quizgen.practice.syllabus import covered
from quizgen.render import terminal

_MISSES_FOR_A_LESSON = 2


def show_advice(
    screen: Screen,
    history: History,
    templates: Sequence[Template],
    lost: Collection[CardName] | None = None,
) -> None:
    """`templates` are those at hand. Only their cards lead to a lesson.

    After a sitting, `lost` has the questions that cost it marks, whether answered or not.
    """
    steps = [
        (terminal.text(f"{words}:"), f"  {history.command(*arguments)}")
        for words, arguments in _Adviser(history, templates, lost).steps()
    ]
    screen.make_room(2 + sum(screen.height(words) for words, _ in steps))
    screen.show(terminal.text("What to do next", "bold"))
    for words, command in steps:
        screen.print(words)
        screen.say_unbroken(command, "cyan")


class _Adviser:
    def __init__(
        self, history: History, templates: Sequence[Template], lost: Collection[CardName] | None
    ) -> None:
        self._history, self._lost = history, lost
        self._templates = {card_name(each): each for each in templates}
        cards = history.cards().items()
        # A file that has been moved cannot be drilled.
        self._cards = {
            name: card for name, card in cards if not name.file or Path(name.file).exists()
        }
        unanswered = [name for name in sorted(set(lost or ())) if name not in self._cards]
        self._missed = [name for name, card in self._cards.items() if card.share < 1] + unanswered
        met = {*self._cards, *unanswered}
        self._met = [template for name, template in self._templates.items() if name in met]

    def steps(self) -> Iterator[tuple[str, list[str]]]:
        now = self._history.now()
        due = [name for name, card in self._cards.items() if card.schedule.due <= now]
        if lesson := self._lesson():
            why = f"{self._losses()}. " if self._missed or self._lost else ""
            yield f'{why}Take the short lesson "{lesson.title}"', ["learn", lesson.source]
            if lesson.source == lesson.id:
                yield "Then try its questions", ["drill", lesson.id]
            elif self._missed:
                yield "Then try the questions again", ["drill", *self._source(self._missed)]
        elif due:
            yield f"Review {counted(len(due), 'question')} now", ["drill", *self._source(due)]
        elif again := [*sorted(self._lost or ()), *self._missed]:
            words = f"{self._losses()}. Take a ten-minute break, and then try with new numbers"
            yield words, ["drill", *self._source(again)]
        else:
            words, arguments = self._onwards()
            yield f"Nothing that you have answered needs another look yet. {words}", arguments

    def _losses(self) -> str:
        """It tells those of this sitting from the rest, so as to agree with the score above it."""
        others = counted(len(set(self._missed).difference(self._lost or ())), "question")
        if self._lost is None:
            return f"You lost marks on {others} at your latest try"
        if self._lost:
            return f"You lost marks on {counted(len(self._lost), 'question')} this time"
        return f"You lost no marks this time. Apart from this score, you have {others} to put right"

    def _onwards(self) -> tuple[str, list[str]]:
        latest = sorted(self._cards, key=lambda name: self._cards[name].last_tried)[-1:]
        drill = ["drill", *self._source(latest)]
        new = [template for name, template in self._templates.items() if name not in self._cards]
        taught = covered(list(self._templates.values()), self._history)
        if not latest or set(new).intersection(taught):
            return "Go on to new questions", drill
        if lesson := earliest(map(lesson_of, new)):
            return f'To go further, take "{lesson.title}"', ["learn", lesson.source]
        return "Come back in a day or two", drill

    def _lesson(self) -> Lesson | None:
        """The first one not taken yet, of those with a repeated slip or that go badly."""
        finished = self._history.finished_lessons()
        met = [*finished, *(template.lesson for template in self._met)]
        # A slip may be explained far beyond the lessons that this student needs.
        of_slips = filter(None, map(lesson_of_slip, self._history.repeated_slips()))
        near = (each for each in of_slips if not (finished and is_beyond(each, met)))
        lessons = (*near, *self._weak_lessons())
        return earliest(each for each in lessons if each and each.source not in finished)

    def _weak_lessons(self) -> Iterator[Lesson | None]:
        tries = Counter(id for each in self._met for id in set(_lessons_by_part(each)))
        misses: defaultdict[str, list[tuple[Template, int]]] = defaultdict(list)
        for name in (name for name in self._missed if name in self._templates):
            template = self._templates[name]
            ids = _lessons_by_part(template)
            for id, part in {
                ids[part]: part for part in self._missed_parts(name, len(ids))
            }.items():
                misses[id].append((template, part))
        for id, missed in misses.items():
            if len(missed) >= min(_MISSES_FOR_A_LESSON, tries[id]):
                yield lesson_of(*missed[0])

    def _missed_parts(self, name: CardName, count: int) -> list[int]:
        """By their place. If no answer tells which, as after a skip, the first."""
        letters = {label.partition(".")[0] for label in self._history.missed_blanks(name)}
        return [n for n, letter in enumerate(LETTERS.lower()[:count]) if letter in letters] or [0]

    def _source(self, names: Iterable[CardName]) -> list[str]:
        """The SOURCE that holds the most of these cards, or none for the default bank."""
        sources = Counter(map(self._home, names)).most_common(1)
        return [source for source, _ in sources if source]

    def _home(self, name: CardName) -> str:
        if name.file:
            file = Path(name.file)
            return str(file.relative_to(Path.cwd()) if file.is_relative_to(Path.cwd()) else file)
        if name.template in default_bank():
            return ""
        return self._cards[name].topic if name in self._cards else self._templates[name].topic


def _lessons_by_part(template: Template) -> list[str]:
    """The id of each part's lesson."""
    own = [part.lesson or template.lesson for part in template.spec.parts or ()]
    return own or [template.lesson]
