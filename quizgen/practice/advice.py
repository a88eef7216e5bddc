"""What a student should do next, in plain words and with the command."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from rich.console import Console, ConsoleOptions, Group, RenderResult
from rich.segment import Segment

from quizgen.authoring.bank import default_bank
from quizgen.authoring.drawing.template import Template
from quizgen.lessons import Lesson, lesson_of, lesson_of_slip
from quizgen.messages import counted, printable
from quizgen.practice.cards import CardName, card_name
from quizgen.practice.course_order import earliest
from quizgen.practice.history import History
from quizgen.render import terminal

_MISSES_FOR_A_LESSON = 2


@dataclass(frozen=True)
class _CommandLine:
    """It will be copied, so only the terminal itself may wrap it."""

    line: str

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        yield from (Segment(f"  {printable(self.line)}", console.get_style("cyan")), Segment.line())


def advice(history: History, templates: Iterable[Template]) -> Group:
    """`templates` are those at hand. Only their cards lead to a lesson."""
    steps = _Adviser(history, {card_name(each): each for each in templates}).steps()
    lines = (
        line
        for words, arguments in steps
        for line in (terminal.text(f"{words}:"), _CommandLine(history.command(*arguments)))
    )
    return Group(terminal.text("What to do next", "bold"), *lines)


class _Adviser:
    def __init__(self, history: History, templates: Mapping[CardName, Template]) -> None:
        self._history, self._templates = history, templates
        cards = history.cards().items()
        # A file that has been moved cannot be drilled.
        self._cards = {
            name: card for name, card in cards if not name.file or Path(name.file).exists()
        }
        self._missed = [name for name, card in self._cards.items() if card.share < 1]

    def steps(self) -> Iterator[tuple[str, list[str]]]:
        now = self._history.now()
        due = [name for name, card in self._cards.items() if card.schedule.due <= now]
        if lesson := self._lesson():
            yield f'Take the short lesson "{lesson.title}"', ["learn", lesson.source]
            if lesson.source == lesson.id:
                yield "Then try its questions", ["drill", lesson.id]
            elif self._missed:
                yield "Then try the questions again", ["drill", *self._source(self._missed)]
        elif due:
            yield f"Review {counted(len(due), 'question')} now", ["drill", *self._source(due)]
        elif self._missed:
            lost = f"You lost marks on {counted(len(self._missed), 'question')}"
            words = f"{lost}. Take a ten-minute break, and then try again with new numbers"
            yield words, ["drill", *self._source(self._missed)]
        else:
            latest = sorted(self._cards, key=lambda name: self._cards[name].last_tried)[-1:]
            is_more = self._templates.keys() - self._cards.keys() or not latest
            words = "Go on to new questions" if is_more else "Come back in a day or two"
            yield f"Nothing needs another look yet. {words}", ["drill", *self._source(latest)]

    def _lesson(self) -> Lesson | None:
        """The first one not taken yet, of those with a repeated slip or that go badly."""
        lessons = (*map(lesson_of_slip, self._history.repeated_slips()), *self._weak_lessons())
        finished = self._history.finished_lessons()
        return earliest(each for each in lessons if each and each.source not in finished)

    def _weak_lessons(self) -> Iterator[Lesson | None]:
        tried = [template for name, template in self._templates.items() if name in self._cards]
        missed = [self._templates[name] for name in self._missed if name in self._templates]
        tries, misses = (Counter(each.lesson for each in own) for own in (tried, missed))
        for id, template in {each.lesson: each for each in missed}.items():
            if misses[id] >= _MISSES_FOR_A_LESSON or misses[id] == tries[id]:
                yield lesson_of(template)

    def _source(self, names: Iterable[CardName]) -> list[str]:
        """The SOURCE that holds the most of these cards, or none for the default bank."""
        sources = Counter(map(self._home, names)).most_common(1)
        return [source for source, _ in sources if source]

    def _home(self, name: CardName) -> str:
        if name.file:
            file = Path(name.file)
            return str(file.relative_to(Path.cwd()) if file.is_relative_to(Path.cwd()) else file)
        return "" if name.template in default_bank() else self._cards[name].topic
