"""Lessons as data: their files, their order, and a lesson drawn with numbers."""

from quizgen.lessons.course import (
    Lesson,
    built_in_lessons,
    lesson_for_miss,
    lesson_of,
    lesson_of_slip,
)

__all__ = ["Lesson", "built_in_lessons", "lesson_for_miss", "lesson_of", "lesson_of_slip"]
