"""A choice among options, which a reply names by letter, by text or by value."""

from __future__ import annotations

import re
from collections.abc import Hashable
from dataclasses import dataclass, replace
from functools import lru_cache
from string import ascii_uppercase
from typing import Literal

from quizgen.items import plain
from quizgen.items.blanks.base import BaseBlank
from quizgen.items.blanks.word_blank import has_phrase, loosely, words_in
from quizgen.items.document import Inlines
from quizgen.items.numerals import value_if_number
from quizgen.items.reply_rules import Unreadable, tidy

LETTERS = ascii_uppercase

_LEAD = re.compile(r"(?i)^(?:(?:the )?ans(?:wer)?(?: is|\.|:)?|options?) +(?=\(?[a-z]\b)")
_BETWEEN = re.compile(r"(?i)[,;+&/]|\band\b")
_NUMERAL = re.compile(r"[-+]?[0-9][0-9.,/]*(e-?[0-9]+)?%?")
_SHORTEST_PHRASE = 4
_NEGATIONS = {"no", "not", "never", "non", "none", "neither", "cannot", "t", "without"}


@dataclass(frozen=True, slots=True)
class Option:
    text: Inlines
    right: bool = False
    feedback: Inlines = ()
    slip: str | None = None


@dataclass(frozen=True, slots=True)
class ChoiceBlank(BaseBlank):
    """Options in their printed order. With `multiple`, all the right ones must be ticked.

    `order` is "free" if any order is as sound, and "pinned" if only the last options must stay.
    With `partial`, ticks earn their share of the right options, less their share of the wrong.
    With `small_letters`, the options are printed as (a), (b) and so on.
    """

    options: tuple[Option, ...]
    multiple: bool = False
    label: Inlines = ()
    order: Literal["fixed", "pinned", "free"] = "fixed"
    partial: bool = False
    small_letters: bool = False
    kind: Literal["choice"] = "choice"

    @property
    def key(self) -> str:
        return ",".join(LETTERS[n] for n, option in enumerate(self.options) if option.right)

    @property
    def answer_text(self) -> Inlines:
        return self.chosen_text(frozenset(n for n, o in enumerate(self.options) if o.right))

    @property
    def identity(self) -> Hashable:
        return frozenset((option.text, option.right) for option in self.options)

    @property
    def right_texts(self) -> frozenset[Inlines]:
        return frozenset(option.text for option in self.options if option.right)

    @property
    def lettered_options(self) -> list[tuple[str, Inlines]]:
        letters = LETTERS.lower() if self.small_letters else LETTERS
        return [(letters[n], option.text) for n, option in enumerate(self.options)]

    @property
    def slips(self) -> list[str]:
        return [option.slip for option in self.options if option.slip]

    def with_small_letters(self) -> ChoiceBlank:
        """Not if an option is itself a letter: the reply "b" could then mean either."""
        texts = (loosely(plain.inlines(option.text)) for option in self.options)
        return replace(self, small_letters=not any(re.fullmatch("[a-z]", text) for text in texts))

    def read(self, reply: str) -> frozenset[int]:
        """The options that a reply names, by letter or by text."""
        letters = LETTERS[: len(self.options)]
        listed = _LEAD.sub("", reply.strip())
        pieces = [piece for piece in _BETWEEN.split(listed) if piece.strip()]
        lettered = [_by_letter(letters, piece) for piece in pieces]
        if lettered and None not in lettered and (self.multiple or len(pieces) == 1):
            _reject_ambiguous_letters(self, pieces)
            return frozenset(n for n in lettered if n is not None)
        if (named := _by_text(self, reply)) is not None:
            return frozenset([named])
        # As it is printed, "D. 125.00", provided that the letter and the text agree.
        both = re.fullmatch(r"\(?([A-Za-z])(?:[.):]| [-–])(.+)", listed)
        if both and _by_text(self, both[2]) == LETTERS.index(both[1].upper()):
            return frozenset([LETTERS.index(both[1].upper())])
        span = f"{self.lettered_options[0][0]} to {self.lettered_options[-1][0]}"
        if self.multiple:
            for split in (pieces, " ".join(pieces).split(), list(loosely(reply))):
                found = [_by_letter(letters, piece) for piece in split]
                found = [
                    _by_text(self, p) if n is None else n for n, p in zip(found, split, strict=True)
                ]
                if found and None not in found:
                    return frozenset(n for n in found if n is not None)
            raise Unreadable(f"Give every right letter from {span}, with commas between.")
        raise Unreadable(f"Give one letter from {span}.")


def _reject_ambiguous_letters(blank: ChoiceBlank, pieces: list[str]) -> None:
    """A capital is always the printed letter. A small one may be another option's text."""
    for piece in (tidy(piece) for piece in pieces if piece.islower()):
        for letter, option in zip(LETTERS, blank.options, strict=False):
            if loosely(plain.inlines(option.text)) == piece and letter != piece.upper():
                raise Unreadable(
                    f'Write {letter} for the option "{piece}", or {piece.upper()} for that letter.'
                )


@lru_cache(maxsize=1024)
def _by_letter(letters: str, piece: str) -> int | None:
    letter = loosely(piece).upper().removeprefix("(").rstrip(").")
    return letters.index(letter) if len(letter) == 1 and letter in letters else None


def _by_text(blank: ChoiceBlank, reply: str) -> int | None:
    """The one option with this text, trying ever looser ways of comparing."""
    texts = [plain.inlines(option.text) for option in blank.options]
    loose, reply = [loosely(text).rstrip(".") for text in texts], reply.strip()
    wanted = loosely(reply).rstrip(".")
    is_yes_or_no = set(loose) in ({"true", "false"}, {"yes", "no"})
    unit = _NUMERAL.sub("", texts[0], count=1).strip("- ")  # Options that are numbers share one.
    value = value_if_number(reply, unit)
    for matches in (
        (text.strip() == reply for text in texts),
        (text == wanted for text in loose),
        (wanted in _in_each_script(text) for text in texts),
        (is_yes_or_no and text[0] == wanted for text in loose),
        (value is not None and value_if_number(text, unit) == value for text in texts),
    ):
        found = [n for n, matched in enumerate(matches) if matched]
        if len(found) == 1:
            return found[0]
    return _only_one_with(texts, words_in(reply))


def _in_each_script(text: str) -> list[str]:
    """The halves of "ohm / ओम", loosely. Those of "km / h" or "μg / mL" name nothing."""
    halves = [loosely(half).rstrip(".") for half in text.split(" / ")]
    past_greek = [any(c.isalpha() and c >= "\u0400" for c in half) for half in halves]
    is_in_words = all(any(map(str.isalpha, half)) for half in halves)
    return halves if is_in_words and sorted(past_greek) == [False, True] else []


def _only_one_with(texts: list[str], phrase: list[str]) -> int | None:
    """The option that has these words, if no other has anything like them."""
    if len("".join(filter(str.isalpha, phrase))) < _SHORTEST_PHRASE:
        return None
    options = [words_in(text) for text in texts]
    alike = [n for n, words in enumerate(options) if " ".join(phrase) in " ".join(words)]
    if len(alike) != 1 or not has_phrase(options[alike[0]], phrase):
        return None
    denies = _NEGATIONS.intersection(options[alike[0]]).difference(phrase)
    return None if denies else alike[0]
