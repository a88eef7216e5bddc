"""Faults in the user's input: where, what, and how to mend it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

MOST_FAULTS = 100

# What to do about a fault, where one front end does it otherwise than another.
Remedy: TypeAlias = Literal[
    "accept slip",
    "add emails",
    "choose part",
    "choose printing",
    "copy correction",
    "correct otherwise",
    "correct versions",
    "give full feedback",
    "give full marks",
    "give marks",
    "give number",
    "grade file",
    "install font",
    "keep choice",
    "name option",
    "open other exam",
    "rekey again",
    "rekey when mended",
    "remove old paper",
    "rename file",
    "restore question",
    "retry",
    "save as CSV",
    "settle row",
    "undo correction",
    "write again",
]


class Place(NamedTuple):
    """A position in a file, counted from 1. Line 0 is the file as a whole."""

    file: str
    line: int = 0
    column: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}" if self.line else self.file


class Advice(NamedTuple):
    """A message taken apart, for a front end that words the remedy in its own way."""

    problem: str
    remedy: Remedy
    details: tuple[str, ...] = ()


class Fault(NamedTuple):
    """`message` is whole, and worded for a user of commands and files.

    `corrected` is the offending line as it should be written, where that is known. `cites` are the
    other places that the message names.
    """

    message: str
    place: Place | None = None
    corrected: str = ""
    advice: Advice | None = None
    cites: tuple[Place, ...] = ()

    def __str__(self) -> str:
        return f"{self.place}: {self.message}" if self.place else self.message


Note: TypeAlias = str | Fault  # something to tell, which stops nothing


def with_advice(problem: str, advice: str) -> str:
    return f"{problem} {advice}" if problem.endswith(tuple(".,:")) else f"{problem}; {advice}"


def advised(
    problem: str, remedy: Remedy, advice: str, place: Place | None = None, *cites: Place
) -> Fault:
    """`advice` words the remedy for a user of commands and files."""
    return Fault(with_advice(problem, advice), place, "", Advice(problem, remedy), cites)


class QuizError(Exception):
    """One or more faults in what the user gave us."""

    def __init__(self, *faults: Fault | str) -> None:
        self.faults = tuple(dict.fromkeys(Fault(f) if isinstance(f, str) else f for f in faults))
        super().__init__(*self.faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))

    def at(self, place: Place) -> QuizError:
        """The same faults, with `place` given to those that had none."""
        return QuizError(*(fault._replace(place=fault.place or place) for fault in self.faults))


def file_error(file: Path | str, message: str, line: int = 0, column: int = 1) -> QuizError:
    """One fault in a file. Without a line, it is of the file as a whole."""
    return QuizError(Fault(message, Place(str(file), line, column)))


class Faults:
    """Gathers faults, so that one run reports them all."""

    def __init__(self) -> None:
        self.found: list[Fault] = []

    def add(self, message: str, place: Place | None = None) -> None:
        self.found.append(Fault(message, place))

    @property
    def are_many(self) -> bool:
        """More than anyone would read, so that a long search for others may stop."""
        return len(self.found) > MOST_FAULTS

    def sort(self) -> None:
        self.found.sort(key=lambda fault: fault.place or Place(""))

    @contextmanager
    def gathered(self) -> Iterator[None]:
        """Add the faults of a QuizError raised in the block, and go on after it."""
        try:
            yield
        except QuizError as error:
            self.found.extend(error.faults)

    def raise_any(self) -> None:
        if self.found:
            raise QuizError(*self.found)


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The known name of which this is most likely a misspelling."""
    spellings = {choice[:80].casefold(): choice for choice in known}
    near = get_close_matches(name[:80].casefold(), spellings, n=1, cutoff=0.7)
    return spellings[near[0]] if near else None


def misspelt(name: str, known: Iterable[str]) -> str | None:
    """The one known name that this can only be a typing error for.

    A name that is merely near, as fnr is to fpr or stdevp to stdev, means something else.
    """
    if len(name) < 2:  # M and m are two quantities.
        return None
    meant = {choice for choice in known if _is_mistyped(name[:80].casefold(), choice.casefold())}
    return meant.pop() if len(meant) == 1 else None


def _is_mistyped(typed: str, meant: str) -> bool:
    if typed.replace("_", "") == meant.replace("_", ""):
        return True
    typed_words, meant_words = (re.findall(r"\d+|[^\d_]+", name) for name in (typed, meant))
    if len(typed_words) != len(meant_words):
        return False
    return all(map(_is_same_word, typed_words, meant_words))


def _is_same_word(typed: str, meant: str) -> bool:
    if typed == meant:
        return True
    if min(len(typed), len(meant)) < 3 or typed[0] != meant[0] or typed.isdigit():
        return False
    undoubled = {re.sub(r"(.)\1+", r"\1", word) for word in (typed, meant)}
    if len(undoubled) == 1 or sorted(typed) == sorted(meant) or f"{typed}s" == meant:
        return True
    # What is left when the start and the end that they share are taken away.
    start = _shared_start(typed, meant)
    end = _shared_start(typed[start:][::-1], meant[start:][::-1])
    wrong, missing = len(typed) - start - end, len(meant) - start - end
    if not end or len(meant) < 5:
        return False
    if wrong and missing:
        return wrong == missing == 1 and len(meant) > 5  # micro is not macro
    return wrong + missing <= (2 if len(meant) > 8 else 1)


def _shared_start(one: str, other: str) -> int:
    differences = (n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differences, min(len(one), len(other)))


def unknown(name: str, known: Iterable[str], otherwise: str = "", prefix: str = "") -> str:
    """Say that a name is not known, and offer the one that was meant, or else `otherwise`."""
    known, said = list(known), f'"{prefix}{brief(name)}" is not known'
    near = misspelt(name, known) if name.isidentifier() else nearest(name, known)
    if near is not None:
        return f'{said}; did you mean "{prefix}{near}"?'
    advice = otherwise or (f"use one of {brief(', '.join(known), 400)}" if known else "")
    return f"{said}; {advice}" if advice else said


def brief(text: str, most: int = 100) -> str:
    """The user's text, fit to be quoted in a message of one line."""
    text = " ".join(text.split())
    return text if len(text) <= most else f"{text[: most - 3]}..."
