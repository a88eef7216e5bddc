"""A student's way through a course of lessons: where they stand, and what to do next."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from quizgen.authoring.bank import bank_with, named
from quizgen.authoring.drawing.template import Seed
from quizgen.exams.sources import built_in_exams
from quizgen.files import path_from
from quizgen.lessons import Lesson
from quizgen.lessons.course import find_lesson
from quizgen.practice.history import History
from quizgen.practice.screen import Quit, Screen
from quizgen.practice.teaching import teach


class Course(NamedTuple):
    """`lessons` are in order. `profile` goes into each command that is suggested."""

    lessons: Sequence[Lesson]
    history: History
    profile: str | None

    def listing(self) -> Iterator[str]:
        finished, width = self.history.finished_lessons(), max(len(n.id) for n in self.lessons)
        for number, lesson in enumerate(self.lessons, 1):
            state = "done" if lesson.source in finished else ""
            yield f"{number:>3}  {state:4}  {lesson.id:{width}}  {lesson.title}"
            if lesson.ready_for:
                yield f"     ---- The lessons above are all that you need for {lesson.ready_for}."
        yield ""
        yield from self._go_on(self.unfinished())

    def unfinished(self) -> list[Lesson]:
        finished = self.history.finished_lessons()
        return [lesson for lesson in self.lessons if lesson.source not in finished]

    def give(self, screen: Screen, lesson: Lesson, seed: Seed) -> None:
        """Teach it, and then say what to do next."""
        for line in self._missing(lesson):
            screen.say_unbroken(line)
        screen.say("Type a number or an option's letter. For help, :hint. To stop, :quit.", "dim")
        try:
            teach(screen, lesson, self.history, seed)
        except (Quit, KeyboardInterrupt):
            is_finished = lesson.source in self.history.finished_lessons()
            lines = self._after(lesson) if is_finished else self._again(lesson)
        else:
            lines = self._after(lesson)
        screen.print()
        for line in lines:
            screen.say_unbroken(line)

    def _missing(self, lesson: Lesson) -> Iterator[str]:
        finished = self.history.finished_lessons()
        for id in lesson.after:
            if (earlier := find_lesson(id, lesson.where.file)) and earlier.source not in finished:
                yield f'This builds on "{earlier.title}": {self._learn(earlier)}'

    def _again(self, lesson: Lesson) -> Iterator[str]:
        yield f"To start this lesson again: {self._learn(lesson)}"

    def _after(self, lesson: Lesson) -> Iterator[str]:
        yield f'You have finished "{lesson.title}".'
        if lesson.is_built_in and named(bank_with(lesson.id), lesson.id):
            yield f"To practise it: {self._command('drill', lesson.id)}"
        sources = [each.source for each in self.lessons]
        before, left = sources[: sources.index(lesson.source)], self.unfinished()
        later = [each for each in left if each.source not in before]
        if not lesson.ready_for:
            yield from self._go_on(later or left)
        elif later == left:
            exam = lesson.ready_for
            source = exam if exam in built_in_exams() else _typed(lesson.where.file.parent / exam)
            yield f"You are ready for the test: {self._command('drill', source, '--exam')}"
            yield from (f"To go further: {self._learn(each)}" for each in later[:1])
        else:
            yield from self._go_on(left)

    def _go_on(self, left: Sequence[Lesson]) -> Iterator[str]:
        if left:
            yield f'Next is "{left[0].title}": {self._learn(left[0])}'
        else:
            yield f"No lesson is left. To see what to practise: {self._command('progress')}"

    def _learn(self, lesson: Lesson) -> str:
        name = lesson.id if lesson.is_built_in else _typed(lesson.where.file)
        return self._command("learn", name)

    def _command(self, *words: str) -> str:
        words += ("--profile", self.profile) if self.profile else ()
        return " ".join(("quizgen", *(f'"{word}"' if " " in word else word for word in words)))


def _typed(file: Path) -> str:
    return path_from(Path.cwd(), file)
