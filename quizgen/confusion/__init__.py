"""The subject: confusion matrices. The engine sees only FUNCTIONS, and the values they give."""

from quizgen.confusion.change import change
from quizgen.confusion.drawing import matrix
from quizgen.confusion.drawing_classes import multiclass
from quizgen.confusion.overlap import overlap
from quizgen.confusion.rates import rates
from quizgen.confusion.roc import roc
from quizgen.confusion.scores import scores
from quizgen.confusion.stories import story
from quizgen.confusion.terms import metric, outcome
from quizgen.expressions.values import Function

_SCOPED = (matrix, multiclass, scores, rates, change, story, outcome, metric)

FUNCTIONS = {
    **{f.__name__: Function(f, scoped=True) for f in _SCOPED},
    **{f.__name__: Function(f) for f in (roc, overlap)},
}
