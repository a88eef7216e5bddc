"""Which options a shuffle must leave in place. The words of each language are in a data file."""

from __future__ import annotations

import re
import tomllib
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby, pairwise
from pathlib import Path
from typing import TypeAlias

from quizgen.items import plain
from quizgen.items.blanks import LETTERS
from quizgen.items.document import Inlines, Styled

Words: TypeAlias = tuple[str, ...]

_LONGEST_CITATION = 120  # characters
_MOST_WORDS_BETWEEN = 3  # as in "A as well as B"
_JOINING_SIGNS = ("&", ",", "+", "/", "、", "،")
_PUNCTUATION = frozenset(".()'’׳-:;!\"“”«»。।")

_OWN_LETTER = re.compile(r"\(?([A-Za-z])[.)] ")
_CITES_IN_ENGLISH = re.compile(
    r"\b[A-H]\b ?(,|&|and|n?or) ?\b[A-H]\b|(?<!\w)\([a-hA-H]\)|\b(?i:option|both|neither) [A-H]\b"
    r"|^((?i:only) )?[A-H]( only)?\.?$|\b(?i:both|neither) [a-h] (and|nor) [a-h]\b"
    r"|^[a-h] and [a-h]\b"
)
_ACCENTS = re.compile("[\u0300-\u036f\u064b-\u065f\u093c]")
# "And" is written as part of the next word in Arabic and Hebrew.
_ATTACHED_AND = re.compile(r"\b([وו])(?=\w\b)")


class _Vocabulary:
    def __init__(self) -> None:
        data = tomllib.loads(Path(__file__).with_name("option_words.toml").read_text("utf-8"))
        languages = data["languages"].values()
        phrases = [phrase for language in languages for phrase in language["last"]]
        self.last = set(map(_folded, phrases))
        self.last_openings = {_folded(phrase) for phrase in phrases if phrase.endswith("...")}
        self.citing = {word for language in languages for word in language["citing"]}
        things, letter = "|".join(data["named_by_letter"]), r"[A-ZА-Е](?![A-Za-zА-я])"
        self.named_by_letter = re.compile(
            rf"(?i:{things})\w{{0,3}}? ?{letter}(?:(?:[ ,&、]|[^\W\dA-Z]){{1,6}}{letter})*"
        )
        self.alphabets = [
            {spelling: n for n, each in enumerate(alphabet.split()) for spelling in each.split("/")}
            for alphabet in data["alphabets"]
        ]


_vocabulary = cache(_Vocabulary)  # read when it is first needed


def have_own_letters(texts: Sequence[str]) -> bool:
    """As in "A. Paris", "B. Rome", copied from a printed paper."""
    found = zip(LETTERS, map(_OWN_LETTER.match, texts), strict=False)
    return all(own and own[1].upper() == letter for letter, own in found)


@lru_cache(maxsize=4096)
def stays_last(option: Inlines) -> bool:
    """As "None of these" does. Code, such as Python's `None`, does not."""
    words, vocabulary = _folded(_running_text(option)[:_LONGEST_CITATION]), _vocabulary()
    openings = (words[:n] for n in range(1, len(words)))
    return words in vocabulary.last or not vocabulary.last_openings.isdisjoint(openings)


@lru_cache(maxsize=1024)
def is_fixed(options: tuple[Inlines, ...]) -> bool:
    """Whether the options have letters of their own, or cite each other's."""
    printed = [" ".join(plain.inlines(option).split()) for option in options]
    if have_own_letters(printed):
        return True
    vocabulary = _vocabulary()
    # "Vitamins A and C" cites nothing.
    if any(_CITES_IN_ENGLISH.search(vocabulary.named_by_letter.sub("?", t)) for t in printed):
        return True
    short = (text if len(text) <= _LONGEST_CITATION else "" for text in map(_running_text, options))
    texts = [_words(vocabulary.named_by_letter.sub("?", text)) for text in short]
    used = {word for words in texts for word in words}
    alphabets = (each for each in vocabulary.alphabets if not used.isdisjoint(each))
    return any(_cite_each_other(texts, alphabet) for alphabet in alphabets)


def _cite_each_other(texts: list[Words], alphabet: dict[str, int]) -> bool:
    """One names other options, which name none: in "From A to B" and so on, A is a place."""
    cited = [set(_cited(words, alphabet)) for words in texts]
    return any(
        letters and all(n < len(texts) and len(cited[n]) < 2 and n != own for n in letters)
        for own, letters in enumerate(cited)
    )


def _cited(words: Words, alphabet: dict[str, int]) -> Iterator[int]:
    """The letters that are joined to another, or stand by a word such as "only"."""
    places = [n for n, word in enumerate(words) if word in alphabet]
    for first, second in pairwise(places):
        between = words[first + 1 : second]
        is_joined = all(word in _JOINING_SIGNS or word[0].isalpha() for word in between)
        if is_joined and 0 < len(between) <= _MOST_WORDS_BETWEEN and words[first] != words[second]:
            yield from (alphabet[words[first]], alphabet[words[second]])
    if len(places) == 1:
        before, after = words[: places[0]], words[places[0] + 1 :]
        if "".join(before + after).casefold() in _vocabulary().citing:
            yield alphabet[words[places[0]]]


def _running_text(nodes: Inlines) -> str:
    """With a question mark for each formula, picture and piece of code."""
    pieces = []
    for node in nodes:
        if isinstance(node, Styled) and node.style != "code":
            pieces.append(_running_text(node.content))
        else:
            pieces.append(node if isinstance(node, str) else "?")
    return "".join(pieces)


def _folded(text: str) -> Words:
    """Without capitals, accents and commas."""
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold())).replace("ı", "i")
    return tuple(word for word in _words(bare) if word != ",")


@lru_cache(maxsize=4096)
def _words(text: str) -> Words:
    """Words and signs. A word ends where the script changes, as in "A와 B"."""
    text = _ATTACHED_AND.sub(r"\1 ", unicodedata.normalize("NFKC", text))
    words: list[str] = []
    for script, chars in groupby(text, _script):
        if script in ("", "CJK", "HIRAGANA"):
            words += (char for char in chars if not (char.isspace() or char in _PUNCTUATION))
        else:
            words.append("".join(chars))
    return tuple(words)


@lru_cache(maxsize=4096)
def _script(char: str) -> str:
    """Empty for a space or a sign. Digits go with Latin letters, so that B12 is one word."""
    if char.isascii():
        return "LATIN" if char.isalnum() else ""
    is_letter = unicodedata.category(char)[0] in "LM"
    return unicodedata.name(char, "").partition(" ")[0] if is_letter else ""
