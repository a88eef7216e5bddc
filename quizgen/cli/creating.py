"""Writing a file for the user to edit, which must not take the place of one of theirs."""

from __future__ import annotations

from pathlib import Path

from quizgen.errors import Fault, Place, QuizError


def create(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        message = "is there already, and was left as it is; name another file with -o"
        raise QuizError(Fault(message, Place(str(path)))) from None
