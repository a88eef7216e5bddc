import pytest

from quizgen.expressions.expression import Expression
from quizgen.expressions.scope import Scope
from quizgen.expressions.stream import Stream
from quizgen.subjects import FUNCTIONS


@pytest.fixture(scope="session")
def value():
    return lambda text, seed=0: Expression(text, FUNCTIONS)(Scope(root=Stream(seed)))
