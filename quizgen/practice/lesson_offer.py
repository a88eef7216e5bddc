"""Offering a lesson in the middle of a sitting."""

from __future__ import annotations

from quizgen.authoring.drawing.template import Seed
from quizgen.lessons import lesson_for_miss
from quizgen.messages import command_line
from quizgen.practice.asking import confirm
from quizgen.practice.history import History
from quizgen.practice.screen import Screen
from quizgen.practice.sitting import Trouble
from quizgen.practice.teaching import teach
from quizgen.render import terminal


def offer_lesson(
    screen: Screen, history: History, trouble: Trouble, offered: set[str], seed: Seed
) -> bool:
    """Whether the student took it. It joins those `offered`, which are not offered again."""
    lesson = lesson_for_miss(trouble.template, trouble.part, trouble.slip)
    if not lesson or lesson.source in offered:
        return False
    offered.add(lesson.source)
    told = f'Many people trip here. The short lesson "{lesson.title}" explains it'
    if not screen.waits:
        screen.show(terminal.text(f"{told}: {command_line('quizgen', 'learn', lesson.source)}"))
        return False
    screen.show(terminal.text(f"{told}.", "cyan"))
    if not confirm(screen, "Take the lesson now?"):
        return False
    teach(screen, lesson, history, f"{seed} lesson")
    screen.pause("Press Enter to go back to the drill")
    return True
