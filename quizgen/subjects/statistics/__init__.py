"""Probability, inference, regression and the arithmetic of machine learning."""

from importlib.resources import files
from pathlib import Path

from quizgen.subjects.statistics import (
    correlation,
    data_files,
    distributions,
    impurity,
    inference,
    line_inference,
    losses,
    plots,
    samples,
    spread,
)
from quizgen.subjects.statistics.slips import SLIPS
from quizgen.subjects.subject import Subject, joined

_MODULES = (
    *(samples, spread, correlation, line_inference, losses, impurity),
    *(distributions, inference, plots, data_files),
)

SUBJECT = Subject(
    name="statistics",
    functions=joined("function", {module.__name__: module.FUNCTIONS for module in _MODULES}),
    bank=Path(str(files("quizgen.questions") / "statistics")),
    lessons=Path(str(files("quizgen.questions") / "statistics_lessons")),
    slips=SLIPS,
    words=inference.DECISIONS,
    choices=("decision",),
)
