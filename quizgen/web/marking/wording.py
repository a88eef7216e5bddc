"""The engine's messages advise options and keys of a file. Here there are buttons for those."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from pathlib import PureWindowsPath

from flask.typing import ResponseReturnValue

from quizgen.actions import Progress
from quizgen.errors import Fault, QuizError
from quizgen.spreadsheets import column_letters
from quizgen.web import jobs

_IN_OTHER_WORDS = (
    (r"(?s)was built again with other keys.*", "was printed again; say on its page which was sat"),
    (r"(?s)^Removed, as .*|.* is from an earlier marking\.$", ""),
    (
        r"If you mended the id, that paper now counts twice: .*",
        "If you mended an id, that paper now counts twice: open the old one, and remove it.",
    ),
    (
        r'give --roster with a column "email"',
        "to have them, print from a class list with an email column",
    ),
    (r"quizgen grade \S.*", "drop that file in here."),
    (r"copy it to \S*corrections.yaml", "make it here too"),
    (r'the slip (".*") is not known; give a number.*', r"\1 is not a number"),
    (
        r"In Moodle, add a grade item with the maximum (\S+)\. ",
        r"In Moodle, this needs a grade item with the maximum \1: add one if there is none. ",
    ),
    (r"as --replace chose", "as you chose"),
    (r"name that exam's folder, or if", "open that exam, or if"),
    (r"scan it into that exam's folder", "drop it on that exam's page"),
    (r"\badd \"versions\"", "name the versions that it is for"),
    (r"\bname a slip\b", "choose a slip"),
    (r"mend the template and use \"rekey\"", "mend the question and change the key"),
    (r'use "accept" or "full_marks"', "accept another answer or give full marks"),
    (r'use "full_marks"', "give full marks instead"),
    (r'say which with "part".*', "choose one"),
    (r'; to take the key from .* again, write "rekey.*', ""),
    (r'; if you mend it now, write "rekey.*', "; mend the question first"),
    (r', or add "file: ".*', ""),
    (r"delete one of the two", "undo that one first"),
    (r"give an id from marks.csv, or delete the entry", "undo that correction"),
    (r"change its mark in the responses file", "change its marks instead"),
    (r"run the command again", "try again"),
    (r"[;,] [^;,]*\s--[a-z].*", ""),
    (r"\S*quizgen-[a-z0-9_]{8}[/\\]", ""),
    (r"(?<!\S)\S*results[/\\](dropped[/\\])?(?=\S)", ""),
)
_CELL = re.compile(r"(\.[a-zA-Z]{3,4}(?:\[[^\]]*\])?):(\d+):(\d+)")


def in_other_words(text: str) -> str:
    for pattern, words in _IN_OTHER_WORDS:
        text = re.sub(pattern, words, text)
    text = re.sub(r"^\S*corrections\.ya?ml:\d+:\d+: ", "", text)
    return _CELL.sub(lambda cell: f"{cell[1]}, cell {column_letters(int(cell[3]))}{cell[2]}", text)


def reworded(fault: Fault) -> Fault:
    place = fault.place and fault.place._replace(file=PureWindowsPath(fault.place.file).name)
    return fault._replace(message=in_other_words(fault.message), place=place)


def notes_reworded(notes: Iterable[str | Fault]) -> list[str | Fault]:
    found = (in_other_words(note) if isinstance(note, str) else reworded(note) for note in notes)
    return list(filter(None, found))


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
