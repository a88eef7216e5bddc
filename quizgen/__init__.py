"""Exam practice from YAML templates: load a bank, draw an item, mark the replies."""

from importlib import import_module
from typing import TYPE_CHECKING

from quizgen.errors import QuizError

if TYPE_CHECKING:
    from quizgen.authoring.drawing.template import Template
    from quizgen.grading.marking import Result, mark
    from quizgen.items.item import Item
    from quizgen.library import load

__all__ = ["Item", "QuizError", "Result", "Template", "load", "mark"]

# Imported on first use, so that `quizgen --help` need not wait for the engine.
_HOMES = {
    "Item": "items.item",
    "Result": "grading.marking",
    "Template": "authoring.drawing.template",
    "load": "library",
    "mark": "grading.marking",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'quizgen' has no attribute {name!r}")
    globals()[name] = getattr(import_module(f"quizgen.{_HOMES[name]}"), name)
    return globals()[name]
