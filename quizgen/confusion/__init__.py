"""The subject: confusion matrices. The engine sees only FUNCTIONS, and the values they give."""

from quizgen.confusion.change import change
from quizgen.confusion.drawing import matrix, multiclass
from quizgen.confusion.scores import scores
from quizgen.confusion.stories import story
from quizgen.expressions.values import Function

FUNCTIONS = {
    f.__name__: Function(f, scoped=True) for f in (matrix, multiclass, scores, change, story)
}
