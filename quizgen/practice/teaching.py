"""A lesson at a terminal."""

from __future__ import annotations

from quizgen.authoring.drawing.template import Seed
from quizgen.lessons import Lesson
from quizgen.practice.history import History
from quizgen.practice.screen import Screen


def teach(screen: Screen, lesson: Lesson, history: History, seed: Seed) -> None:
    """Give the lesson, and note in the history that it is finished. Raises Quit if it is left."""
    screen.heading(f"Lesson: {lesson.title}")
