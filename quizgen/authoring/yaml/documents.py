"""A YAML file as plain data in which every scalar is still text, with the place of each value."""

from __future__ import annotations

from pathlib import Path

import yaml

from quizgen import files
from quizgen.authoring.yaml.lint import CONTROL
from quizgen.authoring.yaml.loader import TOO_DEEP, Composer, too_large
from quizgen.authoring.yaml.places import Data, Step, Where
from quizgen.errors import Fault, Faults, Place, QuizError

__all__ = ["LARGEST_FILE", "Data", "Step", "Where", "parse", "read"]

LARGEST_FILE = 8 << 20

# A broken line is mended and the file read again, to find the next. This bounds that reading.
_MOST_REREAD = 3 << 20


def read(path: Path, faults: Faults | None = None) -> tuple[Data, Where]:
    """With `faults`, those after which the file can still be understood are added, not raised."""
    return parse(files.read_text(path, LARGEST_FILE), path, faults)


def parse(text: str, path: Path, faults: Faults | None = None) -> tuple[Data, Where]:
    """The same, for the text that the file would hold."""
    found = Faults()
    with found.gathered():
        where = _compose(_plain_lines(text, path), path, found)
        if faults is not None:
            faults.found += found.found
        if faults is not None or not found.found:
            return where.node.data, where
    found.sort()
    raise QuizError(*found.found)


def _plain_lines(text: str, path: Path) -> str:
    """The text with one kind of line break, so that YAML counts lines as an editor does."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "")
    text = text.replace("\u2028", " ").replace("\u2029", " ")
    if control := CONTROL.search(text):
        at = control.start()
        place = Place(str(path), text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at))
        message = f"there is a hidden character here (U+{ord(control[0]):04X})"
        raise QuizError(Fault(f"{message}; delete it, and save the file as plain text", place))
    return text


def _compose(text: str, path: Path, faults: Faults) -> Where:
    reread = 0
    while True:
        composer = Composer(path, text)
        try:
            node = composer.document()
            break
        except yaml.MarkedYAMLError as error:
            from quizgen.authoring.yaml.syntax_errors import mend

            problem = error.problem_mark.line if error.problem_mark else 0
            if "depth" in str(error.problem):  # libyaml looked ahead, and met a limit of its own
                raise too_large(Place(str(path), problem + 1), TOO_DEEP) from None
            fault, mended = mend(str(path), text, composer.sound_lines, problem)
            reread += len(text)
            is_stuck = any(earlier[:2] == fault[:2] for earlier in faults.found)
            if mended is None or is_stuck or faults.are_many or reread > _MOST_REREAD:
                others = [other for other in composer.faults if _line(other) < _line(fault)]
                raise QuizError(*others, fault) from None
            faults.found.append(fault)
            text = mended
    faults.found += composer.faults
    if node is None:
        raise QuizError(Fault("this file is empty; write a question in it", Place(str(path), 1)))
    return Where(path, text, node)


def _line(fault: Fault) -> int:
    return fault.place.line if fault.place else 0
