"""How well a student can do at a single choice by looking at its options alone."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from quizgen.items import plain
from quizgen.items.blanks import LETTERS, ChoiceBlank
from quizgen.items.numerals import read_number
from quizgen.items.reply_rules import Unreadable

# A dozen rules are tried on every template, so luck alone must very seldom get this far.
_STANDARD_ERRORS = 3.7
_LEAST_GAIN = 0.15


class Guess(NamedTuple):
    """`rule` follows "choosing". It `wins` this share of the draws, and a blind guess `chance`."""

    rule: str
    wins: float
    chance: float

    def beats_chance(self, variants: int) -> bool:
        """By more than luck would explain, over so many different variants."""
        error = math.sqrt(self.chance * (1 - self.chance) / variants)
        return self.wins - self.chance > max(_LEAST_GAIN, _STANDARD_ERRORS * error)


def guesses(blanks: Sequence[ChoiceBlank]) -> list[Guess]:
    """Every rule's record on these draws, best first. Ties and misfits are guessed blindly."""
    chance = sum(1 / len(blank.options) for blank in blanks) / len(blanks)
    texts = [[plain.inlines(option.text) for option in blank.options] for blank in blanks]
    keys = [LETTERS.index(blank.key[0]) for blank in blanks]
    [(usual, _)] = Counter(each[key] for each, key in zip(texts, keys, strict=True)).most_common(1)
    gains: dict[str, float] = {}
    for options, key in zip(texts, keys, strict=True):
        for rule, chosen in _choices(options, usual):
            gain = chosen.count(key) / len(chosen) - 1 / len(options) if chosen else 0
            gains[rule] = gains.get(rule, 0) + gain
    found = (Guess(rule, chance + gain / len(blanks), chance) for rule, gain in gains.items())
    return sorted(found, key=lambda guess: -round(guess.wins, 9))


@lru_cache(maxsize=4096)
def value_of(option: str) -> float | None:
    """The number that an option shows, before any unit."""
    try:
        return float(read_number(option.partition(" ")[0]).value)
    except (Unreadable, OverflowError):
        return None


def _choices(options: list[str], usual: str) -> Iterator[tuple[str, list[int]]]:
    yield f'"{usual}"', [n for n, text in enumerate(options) if text == usual]
    values = [value for value in map(value_of, options) if value is not None]
    if len(values) == len(options):
        yield from _by_value(options, values)
    yield "the longest option", _least(-len(text) for text in options)
    yield "the shortest option", _least(map(len, options))
    for n in range(len(options)):
        yield f"option {LETTERS[n]}", [n]


def _by_value(options: list[str], values: list[float]) -> Iterator[tuple[str, list[int]]]:
    order, mean = sorted(range(len(values)), key=values.__getitem__), sum(values) / len(values)
    yield "the largest option", order[-1:]
    yield "the smallest option", order[:1]
    for rank, n in enumerate(order[1:-1], 2):
        yield f"number {rank} in order of size", [n]
    yield "an option that is neither largest nor smallest", order[1:-1]
    yield "the option nearest their mean", _least(abs(value - mean) for value in values)
    digits = ("".join(filter(str.isdigit, text.partition(" ")[0])) for text in options)
    yield "the roundest option", _least(len(each.strip("0")) for each in digits)
    rounded = {round(value, 9) for value in values}
    paired = [n for n, v in enumerate(values) if v != 0.5 and round(1 - v, 9) in rounded]
    yield "one of two options that add up to 1", paired


def _least(scores: Iterable[float]) -> list[int]:
    listed = list(scores)
    least = min(listed)
    return [n for n, score in enumerate(listed) if score == least]
