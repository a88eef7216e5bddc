"""The built-in templates, compiled once and drawn once a seed for all the tests that read them."""

from functools import lru_cache

import quizgen

BANK = quizgen.load()


def bank_of(subject):
    return {id: each for id, each in BANK.items() if each.where.file.is_relative_to(subject.bank)}


@lru_cache(maxsize=20_000)  # Enough for the usual seeds. A longer search need not fill the memory.
def draw(id, seed):
    return BANK[id].draw(seed)
