"""Where the engine meets its subject."""

from __future__ import annotations

from os import PathLike
from pathlib import Path

from quizgen.authoring.bank import Bank, Library
from quizgen.subjects import FUNCTIONS

LIBRARY = Library(FUNCTIONS)


def load(*paths: str | PathLike[str]) -> Bank:
    """Question files or folders as a mapping of id to Template. With none, the built-in bank."""
    return LIBRARY.load(*map(Path, paths)) if paths else dict(LIBRARY.built_in)
