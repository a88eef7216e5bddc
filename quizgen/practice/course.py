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
from quizgen.lessons.course import course_of, find_lesson
from quizgen.messages import counted
from quizgen.practice.history import History
from quizgen.practice.screen import Quit, Screen
from quizgen.practice.teaching import teach


class Course(NamedTuple):
    """`lessons` are in order."""

    lessons: Sequence[Lesson]
    history: History

    def listing(self) -> Iterator[str]:
        finished, width = self.history.finished_lessons(), max(len(n.id) for n in self.lessons)
        for number, lesson in enumerate(self.lessons, 1):
            state = "done" if lesson.source in finished else ""
            yield f"{number:>3}  {state:4}  {lesson.id:{width}}  {lesson.title}"
            if lesson.ready_for and self._has_all_for(lesson):
                yield f"     ---- The lessons above are all that you need for {lesson.ready_for}."
        yield ""
        yield from self._go_on(self.unfinished())

    def unfinished(self) -> list[Lesson]:
        finished = self.history.finished_lessons()
        return [lesson for lesson in self.lessons if lesson.source not in finished]

    def give(self, screen: Screen, lesson: Lesson, seed: Seed) -> None:
        """Teach it, and then say what to do next."""
        for line in (*self._place(lesson), *self._missing(lesson)):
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

    def _goal(self, lesson: Lesson) -> Lesson | None:
        """The first lesson from this one on that is the last for an exam."""
        later = self.lessons[len(_up_to(lesson, self.lessons)) :]
        return next((each for each in (lesson, *later) if each.ready_for), None)

    def _needed_for(self, goal: Lesson) -> Sequence[Lesson]:
        """The lessons for its exam, of which the student may have named only some."""
        whole = _up_to(goal, course_of(goal, [goal]))
        return whole if whole[-1].ready_for == goal.ready_for else _up_to(goal, self.lessons)

    def _has_all_for(self, goal: Lesson) -> bool:
        above = {each.source for each in _up_to(goal, self.lessons)}
        return above.issuperset(each.source for each in self._needed_for(goal))

    def _place(self, lesson: Lesson) -> Iterator[str]:
        goal, count = self._goal(lesson), len(self.lessons)
        if goal and self._has_all_for(goal) and (last := len(_up_to(goal, self.lessons))) < count:
            place = f"Lesson {len(_up_to(lesson, self.lessons))} of {count}"
            yield f"{place}. For {goal.ready_for}, you can stop after lesson {last}."

    def _missing(self, lesson: Lesson) -> Iterator[str]:
        finished = self.history.finished_lessons()
        missing = [each for each in _basis(lesson, {lesson.source}) if each.source not in finished]
        if missing:
            yield f"This builds on {counted(len(missing), 'lesson')} that you have not taken."
            yield f'Start with "{missing[0].title}": {self._learn(missing[0])}'

    def _again(self, lesson: Lesson) -> Iterator[str]:
        yield f"To come back to this lesson: {self._learn(lesson)}"

    def _after(self, lesson: Lesson) -> Iterator[str]:
        yield f'You have finished "{lesson.title}".'
        if lesson.is_built_in and named(bank_with(lesson.id), lesson.id):
            yield f"To practise it: {self.history.command('drill', lesson.id)}"
        finished, goal = self.history.finished_lessons(), self._goal(lesson)
        after = self.lessons[len(_up_to(lesson, self.lessons)) :]
        later = [each for each in after if each.source not in finished]
        needed = (
            [each for each in self._needed_for(goal) if each.source not in finished] if goal else []
        )
        if goal and not needed:
            exam = goal.ready_for
            source = exam if exam in built_in_exams() else _typed(goal.where.file.parent / exam)
            yield f"You are ready for the test: {self.history.command('drill', source, '--exam')}"
            yield from (f"To go further: {self._learn(each)}" for each in later[:1])
        else:
            yield from self._go_on(needed if lesson.ready_for else later or self.unfinished())

    def _go_on(self, left: Sequence[Lesson]) -> Iterator[str]:
        if left:
            yield f'Next is "{left[0].title}": {self._learn(left[0])}'
        else:
            yield f"No lesson is left. To see what to practise: {self.history.command('progress')}"

    def _learn(self, lesson: Lesson) -> str:
        name = lesson.id if lesson.is_built_in else _typed(lesson.where.file)
        return self.history.command("learn", name)


def _up_to(last: Lesson, lessons: Sequence[Lesson]) -> Sequence[Lesson]:
    return lessons[: [each.source for each in lessons].index(last.source) + 1]


def _basis(lesson: Lesson, seen: set[str]) -> Iterator[Lesson]:
    """All that it builds on, directly or not, each after its own basis."""
    for id in lesson.after:
        if (earlier := find_lesson(id, lesson.where.file)) and earlier.source not in seen:
            seen.add(earlier.source)
            yield from _basis(earlier, seen)
            yield earlier


def _typed(file: Path) -> str:
    return path_from(Path.cwd(), file)
