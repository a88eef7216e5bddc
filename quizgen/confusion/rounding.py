"""The results that a student may reach, having rounded a step to the places asked."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from itertools import product

from quizgen.expressions.values import Derivation, Undefined
from quizgen.items.decimals import Number, as_noted


def each_way(route: Derivation, places: int) -> Iterator[Number]:
    """The route's result with each of its inputs exact or rounded."""
    for inputs in product(*({exact, as_noted(exact, places)} for exact in route.inputs)):
        with suppress(Undefined):
            yield route.combine(inputs)
