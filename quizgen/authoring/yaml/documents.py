"""A YAML file as plain data in which every scalar is still text, with the place of each value."""

from __future__ import annotations

from pathlib import Path

import yaml

from quizgen import files
from quizgen.authoring.yaml.lint import CONTROL
from quizgen.authoring.yaml.loader import TOO_DEEP, Loader, too_large
from quizgen.authoring.yaml.places import Data, Step, Where
from quizgen.authoring.yaml.syntax_errors import repair
from quizgen.errors import Fault, Faults, QuizError, file_error

__all__ = ["LARGEST_FILE", "Data", "Step", "Where", "parse", "read"]

LARGEST_FILE = 8 << 20
_MOST_REREAD = 3 << 20  # characters, over all of a file's repairs


def read(path: Path, faults: Faults | None = None) -> tuple[Data, Where]:
    """With `faults`, those after which the file can still be understood are added, not raised."""
    return parse(files.read_text(path, LARGEST_FILE), path, faults)


def parse(text: str, path: Path, faults: Faults | None = None) -> tuple[Data, Where]:
    """The same, for the text that the file would hold."""
    found = Faults()
    with found.gathered():
        where = _load(_plain_lines(text, path), path, found)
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
        line, column = text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at)
        message = f"there is a hidden character here (U+{ord(control[0]):04X})"
        advice = "delete it, and save the file as plain text"
        raise file_error(path, f"{message}; {advice}", line, column)
    return text


def _load(text: str, path: Path, faults: Faults) -> Where:
    """YAML stops at a syntax error, so each is repaired in turn to reach the faults below it."""
    reread = 0
    while True:
        loader = Loader(path, text)
        try:
            node = loader.document()
            break
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line if error.problem_mark else 0
            if "depth" in str(error.problem):  # libyaml looked ahead, and met a limit of its own
                raise too_large(path, TOO_DEEP, line + 1) from None
            fault, repaired = repair(str(path), text, loader.lines_read, line)
            reread += len(text)
            is_stuck = (fault.message, fault.place) in ((f.message, f.place) for f in faults.found)
            if repaired is None or is_stuck or faults.are_many or reread > _MOST_REREAD:
                others = [other for other in loader.faults if _line(other) < _line(fault)]
                raise QuizError(*others, fault) from None
            faults.found.append(fault)
            text = repaired
    faults.found += loader.faults
    if node is None:
        raise file_error(path, "this file is empty; write a question in it", 1)
    return Where(path, text, node)


def _line(fault: Fault) -> int:
    return fault.place.line if fault.place else 0
