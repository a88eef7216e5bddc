"""Exam practice from YAML templates: load, draw and mark questions; build and grade exams."""

from importlib import import_module
from typing import TYPE_CHECKING

from quizgen.errors import QuizError

if TYPE_CHECKING:
    from quizgen.actions.build import build
    from quizgen.actions.export import export
    from quizgen.actions.grade import grade
    from quizgen.authoring.bank import load
    from quizgen.authoring.drawing.template import Template
    from quizgen.grading.marking import Result, mark
    from quizgen.items.item import Item

__all__ = ["Item", "QuizError", "Result", "Template", "build", "export", "grade", "load", "mark"]

# Imported on first use, so that `quizgen --help` need not wait for the engine.
_MODULES = {
    "Item": "items.item",
    "Result": "grading.marking",
    "Template": "authoring.drawing.template",
    "build": "actions.build",
    "export": "actions.export",
    "grade": "actions.grade",
    "load": "authoring.bank",
    "mark": "grading.marking",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module 'quizgen' has no attribute {name!r}")
    globals()[name] = getattr(import_module(f"quizgen.{_MODULES[name]}"), name)
    return globals()[name]
