"""The subject: confusion matrices. The engine sees only FUNCTIONS, and the values they give."""

from quizgen.expressions.values import Function
from quizgen.subjects.confusion.change import change
from quizgen.subjects.confusion.overlap import overlap
from quizgen.subjects.confusion.random_matrix import matrix
from quizgen.subjects.confusion.random_multiclass import multiclass
from quizgen.subjects.confusion.rates import rates
from quizgen.subjects.confusion.roc import roc
from quizgen.subjects.confusion.scores import scores
from quizgen.subjects.confusion.stories import story
from quizgen.subjects.confusion.terms import metric, outcome

_SCOPED = (matrix, multiclass, scores, rates, change, story, outcome, metric)

FUNCTIONS = {
    **{f.__name__: Function(f, scoped=True) for f in _SCOPED},
    **{f.__name__: Function(f) for f in (roc, overlap)},
}
