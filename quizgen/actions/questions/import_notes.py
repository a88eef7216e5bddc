"""The comments in which an import says what a question lacks. They go once it is supplied."""

from __future__ import annotations

import re

from quizgen.actions.import_ import HOW_TO_FINISH
from quizgen.importers.conversion.question import NO_POINTS, STAND_IN_POINT, UNFINISHED

_NOTE_ON = {  # by what stands in for the thing that is lacking
    UNFINISHED: re.compile(r"(?m)^#(?: .*)? question \S+: .*\n"),
    STAND_IN_POINT: re.compile(rf"(?m)^# Changed: .*{re.escape(NO_POINTS)}\n"),
}


def without_settled(source: str, was: str) -> str:
    """Of one question, which `was` otherwise before this edit."""
    for stand_in, note in _NOTE_ON.items():
        if stand_in in was and stand_in not in source:
            source = note.sub("", source, count=1)
    return source


def without_settled_heading(text: str) -> str:
    """Of a whole file."""
    rest = text.removeprefix(f"{HOW_TO_FINISH}\n")
    return text if UNFINISHED in rest else rest


def for_the_form(note: str) -> str:
    return note.replace('under "rubric"', 'under "Points to make"')
