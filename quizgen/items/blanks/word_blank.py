"""A word or phrase. A near miss is called unreadable, so that someone looks at it again."""

from __future__ import annotations

import unicodedata
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from quizgen.items import reply_rules
from quizgen.items.blanks.base import BaseBlank
from quizgen.items.document import Inlines
from quizgen.items.numerals import value_if_number
from quizgen.items.reply_rules import COMPILED, MESSAGES, ROMAN, Unreadable, tidy


@dataclass(frozen=True, slots=True)
class WrongWord:
    """A likely wrong reply, with its slip and what to tell the student who gives it."""

    word: str
    slip: str
    feedback: Inlines


@dataclass(frozen=True, slots=True)
class WordBlank(BaseBlank):
    """With `strict`, spelling is the task, so a near miss is wrong."""

    accept: tuple[str, ...]
    label: Inlines = ()
    match_case: bool = False
    strict: bool = False
    wrong_words: tuple[WrongWord, ...] = ()
    kind: Literal["word"] = "word"

    @property
    def key(self) -> str:
        return self.accept[0]

    @property
    def answer_text(self) -> Inlines:
        return (" / ".join(self.accept),)

    @property
    def slips(self) -> list[str]:
        return [each.slip for each in self.wrong_words]

    def wrong_word(self, reply: str) -> WrongWord | None:
        for each in self.wrong_words:
            if any(is_accepted(replace(self, accept=(each.word,)), way) for way in _ways(reply)):
                return each
        return None

    def read(self, reply: str) -> bool:
        """Whether the reply is one of the accepted spellings."""
        typed = _ways(reply)
        if any(is_accepted(self, each) for each in typed):
            return True
        if not any(is_accepted(replace(self, match_case=False), each) for each in typed):
            _reject_doubtful(self, typed[-1])
        return False


def _ways(reply: str) -> tuple[str, str]:
    """As it was typed, and without its quotes and its article."""
    return reply, COMPILED["article"].sub("", COMPILED["quotes"].sub("", tidy(reply)))


def is_accepted(blank: WordBlank, reply: str) -> bool:
    """Quotes and a full stop are ignored. So are spaces and joining hyphens, unless `strict`."""
    letters = _spelling if blank.strict else _letters
    typed = letters(reply)
    return any(
        each == word or not (blank.match_case or _small_forms(each).isdisjoint(_small_forms(word)))
        for each in (typed, COMPILED["quotes"].sub("", typed))
        for word in map(letters, blank.accept)
    )


@lru_cache(maxsize=4096)  # A class repeats its replies.
def loosely(text: str) -> str:
    """The text in small letters, with only the spaces that separate two numbers."""
    return _unspaced(text).replace("İ", "i").casefold()


def words_in(text: str) -> list[str]:
    """Its words and numbers, in small letters and without accents."""
    letters = unicodedata.normalize("NFKD", tidy(text))
    bare = "".join(char for char in letters if unicodedata.category(char)[0] != "M")
    return COMPILED["word"].findall(bare.casefold())


def has_phrase(words: list[str], phrase: list[str]) -> bool:
    return f" {' '.join(phrase)} " in f" {' '.join(words)} "


def _spelling(text: str) -> str:
    return COMPILED["caret_after_a_letter"].sub("", unicodedata.normalize("NFKC", tidy(text)))


def _unspaced(text: str) -> str:
    return COMPILED["idle_space"].sub("", _spelling(text))


def _letters(text: str) -> str:
    return COMPILED["joining_hyphen"].sub("", _unspaced(text))


def _small_forms(text: str) -> set[str]:
    """In small letters. In Turkish, I is the capital of ı, and İ that of i."""
    dotted = text.replace("İ", "i")
    return {dotted.casefold(), dotted.replace("I", "ı").casefold()}


def _reject_doubtful(blank: WordBlank, reply: str) -> None:
    words = [word for word in blank.accept if COMPILED["letter"].search(tidy(word))]
    if (value := value_if_number(reply)) is not None:
        if len(words) == len(blank.accept):  # A teacher may have typed a mark here.
            raise Unreadable(MESSAGES["number_for_a_word"])
        if not blank.strict and value in map(value_if_number, blank.accept):
            raise Unreadable(MESSAGES["other_notation"])
    if blank.strict:
        return
    typed = [ROMAN.get(each, each) for each in words_in(reply)]
    for word in words:
        wanted = [ROMAN.get(each, each) for each in words_in(COMPILED["article"].sub("", word))]
        if _is_near(typed, wanted):
            raise Unreadable(MESSAGES["spelling"])
        if len("".join(wanted)) >= reply_rules.SHORTEST_MISSPELT and has_phrase(typed, wanted):
            raise Unreadable(MESSAGES["word_alone"])


def _is_near(typed: list[str], wanted: list[str]) -> bool:
    """Another number, as in Type II for Type I, is no misspelling."""
    digits = ("".join(filter(str.isdigit, words)) for words in (typed, wanted))
    one, other = ("".join(words).replace("ph", "f") for words in (typed, wanted))
    if len(set(digits)) > 1:
        return False
    if len(other) < reply_rules.SHORTEST_MISSPELT:
        return typed == wanted
    typos = min(reply_rules.MOST_TYPOS, 1 + len(other) // reply_rules.LETTERS_A_TYPO)
    return _within_typos(one, other, typos)


def _within_typos(one: str, other: str, typos: int) -> bool:
    """A typo adds, drops or changes a letter, or exchanges two neighbours."""
    same = 0
    while same < min(len(one), len(other)) and one[same] == other[same]:
        same += 1
    one, other = one[same:], other[same:]
    if one == other or not typos:
        return one == other
    rests = [(one[1:], other), (one, other[1:]), (one[1:], other[1:])]
    if one[:2] == other[1::-1]:
        rests.append((one[2:], other[2:]))
    return any(_within_typos(*rest, typos - 1) for rest in rests)
