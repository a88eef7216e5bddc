"""Confusion matrices, and the metrics, cutoffs and curves that come from them."""

from importlib.resources import files
from pathlib import Path

from quizgen.expressions.values import Function
from quizgen.subjects.confusion.change import CHANGES, change
from quizgen.subjects.confusion.overlap import overlap
from quizgen.subjects.confusion.random_matrix import matrix
from quizgen.subjects.confusion.random_multiclass import multiclass
from quizgen.subjects.confusion.rates import rates
from quizgen.subjects.confusion.roc import roc
from quizgen.subjects.confusion.scores import scores
from quizgen.subjects.confusion.slips import SLIPS
from quizgen.subjects.confusion.stories import story
from quizgen.subjects.confusion.tables import ROWS, lettered_table
from quizgen.subjects.confusion.terms import metric, outcome
from quizgen.subjects.subject import Subject

_SCOPED = (matrix, multiclass, scores, rates, change, story, outcome, metric, lettered_table)

SUBJECT = Subject(
    name="confusion",
    functions={
        **{function.__name__: Function(function, scoped=True) for function in _SCOPED},
        **{function.__name__: Function(function) for function in (roc, overlap)},
    },
    bank=Path(str(files("quizgen.questions") / "bank")),
    lessons=Path(str(files("quizgen.questions") / "lessons")),
    rounding_lesson="accuracy",
    slips=SLIPS,
    settings=(ROWS,),
    words=("Actual", "Predicted", "{first} and {second}", *CHANGES),
    choices=("change", "most_confused_pair"),
)
