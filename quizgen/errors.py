"""Faults in the user's input: where, what, and how to mend it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple


class Place(NamedTuple):
    """A position in a file, counted from 1. Line 0 is the file as a whole."""

    file: str
    line: int = 0
    column: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}" if self.line else self.file


class Fault(NamedTuple):
    message: str
    place: Place | None = None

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
        return QuizError(*(Fault(fault.message, fault.place or place) for fault in self.faults))


class Faults:
    """Gathers faults, so that one run reports them all."""

    def __init__(self) -> None:
        self.found: list[Fault] = []

    def add(self, message: str, place: Place | None = None) -> None:
        self.found.append(Fault(message, place))

    @contextmanager
    def gathered(self) -> Iterator[None]:
        try:
            yield
        except QuizError as error:
            self.found.extend(error.faults)

    def raise_any(self) -> None:
        if self.found:
            raise QuizError(*self.found)


def unknown(name: str, known: Iterable[str], otherwise: str = "", prefix: str = "") -> str:
    """Say that a name is not known, and offer the nearest one or else `otherwise`."""
    from difflib import get_close_matches

    spellings = {choice.casefold(): choice for choice in known}
    for near in get_close_matches(name[:80].casefold(), spellings, n=1, cutoff=0.7):
        return f'"{prefix}{name}" is not known; did you mean "{prefix}{spellings[near]}"?'
    advice = otherwise or (f"use one of {', '.join(spellings.values())}" if spellings else "")
    return f'"{prefix}{name}" is not known' + (f"; {advice}" if advice else "")
