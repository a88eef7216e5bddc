"""The file that export or import is asked to write."""

from __future__ import annotations

import os
from pathlib import Path

from quizgen.errors import Fault, Place, QuizError


def check_destination(path: Path, endings: tuple[str, ...], force: bool) -> None:
    """The ending is checked too, so that --force cannot replace a file of another kind."""
    place = Place(str(path))
    if path.is_dir():
        raise QuizError(Fault(f"is a folder; name a {endings[0]} file", place))
    if path.suffix.lower() not in endings:
        raise QuizError(Fault(f"has the wrong ending; name a {endings[0]} file", place))
    if os.path.lexists(path) and not force:
        raise QuizError(
            Fault("exists already; name a new file, or add --force to replace it", place)
        )
