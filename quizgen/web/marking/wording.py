"""Faults and notes for the pages, which have buttons in place of options and of a file's keys."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from pathlib import PureWindowsPath

from flask.typing import ResponseReturnValue

from quizgen.actions import Progress
from quizgen.errors import Fault, Note, Place, QuizError, Remedy, with_advice
from quizgen.spreadsheets import column_letters
from quizgen.web import jobs

# A note whose remedy has no words is not shown: the page makes it plain, or sees to it.
ADVICE: dict[Remedy, str] = {
    "accept slip": "choose a slip, name the versions that it is for, or change the key",
    "add emails": "to have them, print from a class list with an email column.",
    "choose part": "choose one",
    "choose printing": "say on its page which was sat",
    "copy correction": "make it here too.",
    "correct otherwise": "mend only its answer, or accept another answer or give full marks",
    "correct versions": "name the versions that it is for, or mend the question and change the key",
    "give full feedback": "",
    "give full marks": "give full marks instead",
    "give marks": "change its marks instead",
    "give number": "type one, such as 0.75",
    "grade file": "drop that file in here.",
    "install font": "install the font {0}",
    "keep choice": 'as you chose "{0}"',
    "name option": "choose the option by its text, or name the versions that it is for",
    "open other exam": "drop it on that exam's page",
    "rekey again": "change the key again to take it from the question",
    "rekey when mended": "mend the question first",
    "remove old paper": "open the old one, and remove it.",
    "rename file": "give this file another name",
    "restore question": "put it there",
    "retry": "close it in the program that has it open, and try again",
    "save as CSV": "open that exam, or if the replies are for this one, save them as CSV",
    "settle row": "settle this on the exam's page",
    "undo correction": "undo that correction",
    "write again": "",
}


def reworded(fault: Fault) -> Fault:
    message, advice = fault.message, fault.advice
    if advice:
        message = with_advice(advice.problem, ADVICE[advice.remedy].format(*advice.details))
    for cited in fault.cites:
        message = message.replace(str(cited), _in_words(cited), 1)
    return Fault(message, fault.place and _by_name(fault.place), fault.corrected)


def notes_reworded(notes: Iterable[Note]) -> list[Note]:
    """One about a spreadsheet names its cell. The pages show no line of corrections.yaml."""
    found: list[Note] = []
    for note in notes:
        if isinstance(note, str):
            found.append(note)
        elif not note.advice or ADVICE[note.advice.remedy]:
            place = note.place if note.place and not _is_yaml(note.place) else None
            found.append(reworded(note)._replace(place=place and Place(_in_words(place))))
    return found


def _by_name(place: Place) -> Place:
    return place._replace(file=PureWindowsPath(place.file).name)


def _is_yaml(place: Place) -> bool:
    return place.file.lower().endswith((".yaml", ".yml"))


def _in_words(place: Place) -> str:
    name, line, column = _by_name(place)
    if not line:
        return name
    within = f"line {line}" if _is_yaml(place) else f"cell {column_letters(column)}{line}"
    return f"{name}, {within}"


def start_job(
    title: str, work: Callable[[Progress], jobs.Outcome], back: str
) -> ResponseReturnValue:
    def reworded_work(progress: Progress) -> jobs.Outcome:
        try:
            outcome = work(progress)
        except QuizError as error:
            raise QuizError(*map(reworded, error.faults)) from None
        return outcome._replace(notes=notes_reworded(outcome.notes))

    return jobs.start(title, reworded_work, back)
