"""Faults in the user's input: where, what, and how to mend it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

MOST_FAULTS = 100


class Place(NamedTuple):
    """A position in a file, counted from 1. Line 0 is the file as a whole."""

    file: str
    line: int = 0
    column: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}" if self.line else self.file


class Fault(NamedTuple):
    """`corrected` is the offending line as it should be written, where that is known."""

    message: str
    place: Place | None = None
    corrected: str = ""

    def __str__(self) -> str:
        return f"{self.place}: {self.message}" if self.place else self.message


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
        try:
            yield
        except QuizError as error:
            self.found.extend(error.faults)

    def raise_any(self) -> None:
        if self.found:
            raise QuizError(*self.found)


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The known name of which this is most likely a misspelling."""
    from difflib import get_close_matches

    spellings = {choice[:80].casefold(): choice for choice in known}
    near = get_close_matches(name[:80].casefold(), spellings, n=1, cutoff=0.7)
    return spellings[near[0]] if near else None


def unknown(name: str, known: Iterable[str], otherwise: str = "", prefix: str = "") -> str:
    """Say that a name is not known, and offer the nearest one or else `otherwise`."""
    known, said = list(known), f'"{prefix}{brief(name)}" is not known'
    if (near := nearest(name, known)) is not None:
        return f'{said}; did you mean "{prefix}{near}"?'
    advice = otherwise or (f"use one of {brief(', '.join(known), 400)}" if known else "")
    return f"{said}; {advice}" if advice else said


def brief(text: str, most: int = 100) -> str:
    """The user's text, fit to be quoted in a message of one line."""
    text = " ".join(text.split())
    return text if len(text) <= most else f"{text[: most - 3]}..."
