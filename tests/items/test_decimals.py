"""Arithmetic that is done in integers agrees with Fraction's own."""

from fractions import Fraction
from itertools import product

from quizgen.items.decimals import extremes, is_between, sort_key


def test_is_between_agrees_with_comparing_fractions():
    values = [-2, 0, 1, *(Fraction(n, 6) for n in range(-7, 8))]
    for value, low, high in product(values, repeat=3):
        assert is_between(value, low, high) == (low <= value <= high)


def test_sort_key_orders_even_numbers_that_differ_by_very_little():
    hair = Fraction(1, 10**40)
    values = [n + k * hair for n in (3, -(10**400), 0, Fraction(-1, 3)) for k in (1, -1, 0)]
    assert sorted(values, key=sort_key) == sorted(values)
    assert extremes(values) == (-(10**400) - hair, 3 + hair)
