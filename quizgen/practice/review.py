"""Going over a question that has been answered, at the student's pace."""

from __future__ import annotations

from rich.console import RenderableType

from quizgen.practice.attempt import Attempt
from quizgen.practice.commands import Command, read_command
from quizgen.practice.feedback import explanation, feedback, verdict_line, working
from quizgen.practice.screen import Screen

_GO_ON = "Press Enter to go on, or type :explain or :quit"


def review(screen: Screen, attempt: Attempt, instead: RenderableType | None = None) -> None:
    """Show the feedback, and at a terminal wait. `instead` takes the place of the working."""
    start, whole, verdict = screen.position + 1, feedback(attempt), verdict_line(attempt)
    if instead is not None:
        screen.show(feedback(attempt, with_working=False), instead, reminder=verdict)
    elif not screen.waits or screen.height(whole) - 1 <= screen.room:
        screen.show(whole)
    else:  # Every verdict comes first, so that none is lost among the working.
        screen.show(feedback(attempt, with_working=False), working(attempt), reminder=verdict)
    while True:
        has_scrolled = screen.position - start > screen.room
        command = read_command(screen.pause(f"{verdict}  {_GO_ON}" if has_scrolled else _GO_ON))
        if command == Command("explain"):
            screen.show(explanation(attempt.item), reminder=verdict)
        elif command:
            screen.say("This question is finished. :explain shows its whole working.")
        else:
            return
