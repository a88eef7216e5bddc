"""What `quizgen build` can write: each module is an exams.build.Output, named as its format."""

from __future__ import annotations

from collections.abc import Iterable
from importlib import import_module

from quizgen.errors import QuizError, unknown
from quizgen.exams.build import Output


def in_order(formats: Iterable[str]) -> tuple[str, ...]:
    """Each format once, with PDF first: Typst works on while Python does the rest."""
    known = ["bubbles", "html", "pdf", "practice", "responses"]
    asked = {name.strip().lower() for name in formats}
    for name in sorted(asked.difference(known)):
        raise QuizError(f"the format {unknown(name, known)}")
    if asked - {"practice"}:  # Whatever is sat on paper will be marked.
        asked.add("responses")
    return tuple(sorted(asked, key=lambda name: (name != "pdf", name)))


def output(name: str) -> Output:
    """Imported only when it is asked for, as its libraries are slow to load."""
    return import_module(f"{__name__}.{'sheets' if name == 'bubbles' else name}")
