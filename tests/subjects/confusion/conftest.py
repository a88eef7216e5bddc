import pytest

from quizgen.expressions.expression import Expression
from quizgen.expressions.scope import Scope
from quizgen.expressions.stream import Stream
from quizgen.library import LIBRARY


@pytest.fixture(scope="session")
def value():
    return lambda text, seed=0: Expression(text, LIBRARY.functions)(Scope(root=Stream(seed)))
