"""The patterns and messages with which replies are read, in Python and on the practice page.

Each pattern must mean the same in JavaScript, once `for_the_page` has respelled LETTER.
"""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache

LONGEST_NUMBER = 700
LONGEST_REPLY = 2000
SHORTEST_MISSPELT = 4  # letters; one more or less in a shorter word makes another word
LETTERS_A_TYPO = 9
MOST_TYPOS = 3
MOST_COMBINATIONS = 256  # of earlier replies, from which an error may be carried

LETTER = r"[^\W\d_]"
_PRECISION = r"(?:[0-9]{1,2} ?(?:d\.? ?p|s\.? ?f|decimal places?|sig[a-z]*\.? ?fig[a-z]*)|approx)"

SIGNS = "−–‐‑－＋٫．٬，٪％⁄∕／÷＝≈’", "-----+..',%%////=='"
RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺", "0123456789-+"

# Letter case is ignored in all of them.
PATTERNS = {
    # Around a number
    "lead": r"^(?:(?:the )?ans(?:wer)?(?: is|\.|:)? ?|approx(?:imately|\.)? ?|~ ?)",
    "equals": rf" ?= ?|(?<={LETTER})(?: ?: | is )",
    "note": rf"(?:,? (?:\(? ?(?:correct )?to )?|,? ?\( ?(?:(?:correct )?to )?){_PRECISION}\.?\)?$",
    "restated": r"^([^()]*[0-9%]) \(([^()]+)\)$",
    "full_stop": r"(?<=[^.])\.$",
    "percent": r" ?(?:per ?cent|pct)$",
    "over": r"(?<=[0-9]) (?:out of|over|in) (?=[0-9])",
    "digit_in_a_formula": rf"(?<={LETTER})[0-9]+|[12](?=(?: ?[-+*×·(]|{LETTER}).*/)|[*×] ?100$",
    "more_than_a_label": r"^-|[0-9,;<>≤≥!≠]|\b(?:or|not)\b",
    "arithmetic": r"^[-+*/×x·^(). 0-9]{1,200}$",
    "operation": r"[0-9)] ?[-+*×x·^(]",
    "latin_letter": "[a-z]",
    "two_signs": r"//|[*×x·][×x·]|[×x·]\*",
    # A number
    "vulgar": "[¼-¾⅐-⅞↉]",
    "raised": "[⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺]+",
    "mixed": r"^([-+]?) ?([0-9]+) ([0-9]+) ?/ ?([0-9]+)$",
    "power": r"(?:e|(?:^| ?[x×*·] ?)10 ?(?:\^|\*\*) ?)[({]?([-+]?[0-9]{1,3})[)}]?$",
    "plain": r"^([0-9]*)(?:[.,]([0-9]*))?$",
    # Thousands in threes, or in the Indian way (1,20,000), then any decimals.
    "grouped": r"^([1-9][0-9]{0,2}([ ,.'])(?:[0-9]{3}\2)*[0-9]{3}"
    r"|[1-9][0-9]?(,)(?:[0-9]{2},)+[0-9]{3})(?:([.,])([0-9]+))?$",
    "one_group": r"^[1-9][0-9]{0,2}([.,])[0-9]{3}$",
    "thousands_point": r"[0-9]\.[0-9]{3}(?![0-9])",
    # A word
    "letter": LETTER,
    "caret_after_a_letter": r"(?<![0-9])\^",
    "idle_space": r"(?<![0-9]) | (?![0-9])| (?=[0-9]{3}(?![0-9/]))",
    "joining_hyphen": rf"(?<={LETTER}{LETTER})-(?={LETTER}{LETTER})",
    "quotes": "^[\"'“‘]+|[\"'”.!]+$",
    "article": r"^(?:the|an?) ",
    "word": rf"(?:{LETTER})+|[0-9]+",
}

MESSAGES = {
    "too_long": "That is too long to be an answer.",
    "not_a_count": "That cannot be read as a number; write one such as 12.",
    "not_a_number": "That cannot be read as a number; write one such as 0.75, 3/4 or 75%.",
    "not_worked_out": "Work that out, and write the result.",
    "sides_differ": "The two sides of that are not equal; write the answer alone.",
    "over_zero": "A fraction cannot have 0 below the line.",
    "comma": "{typed} could mean {thousands} or {decimal}; write one of those.",
    "point": "A point may mark decimals or thousands; write the number without one.",
    "percent_sign": "Write this answer as a plain number, without the % sign.",
    "unit": "Write the number alone, or with the unit {unit}.",
    "spelling": "Check the spelling.",
    "word_alone": "Write the word or phrase alone.",
    "number_for_a_word": "This asks for a word, and that is a number.",
    "other_notation": "Write it in the form that the question asks for.",
    "more_to_tick": "What you ticked is right, but you left out an option that also applies.",
    "carried": "This follows from your earlier answer, so it earns the marks.",
    "carried_in_part": "This follows from your earlier answer. ",
    "exchanged": " You may have put these two in each other's cells.",
    "cut_off": "You may have cut the number off instead of rounding it.",
    "too_short": "You may have rounded to fewer places than the question asks for.",
}

VERDICTS = {
    "right": "Right.",
    "partial": "Partly right.",
    "wrong": "Wrong.",
    "unreadable": "Not readable.",
    "blank": "Not answered.",
    "unmarked": "Not marked.",
}

ROMAN = {"i": "1", "ii": "2", "iii": "3", "iv": "4", "v": "5"}


class _Compiled(dict[str, re.Pattern[str]]):
    """Each of PATTERNS is compiled when it is first needed, as most commands read no reply."""

    def __missing__(self, name: str) -> re.Pattern[str]:
        self[name] = re.compile(PATTERNS[name], re.IGNORECASE)
        return self[name]


COMPILED = _Compiled()
_SIGNS, _LOWERED = str.maketrans(*SIGNS), str.maketrans(*RAISED)


class Unreadable(Exception):
    """The reply cannot be understood. The message tells the student what to type."""


def tidy(text: str) -> str:
    """The text as an English keyboard would give it: 10² is 10^2, and 1½ is 1 1/2."""
    if not text.isascii():
        text = COMPILED["vulgar"].sub(
            lambda found: f" {unicodedata.normalize('NFKC', found[0])}", text
        )
        text = COMPILED["raised"].sub(lambda found: f"^{found[0].translate(_LOWERED)}", text)
        visible = (char for char in text.translate(_SIGNS) if unicodedata.category(char) != "Cf")
        text = "".join(str(unicodedata.decimal(char, char)) for char in visible)
    return " ".join(text.split())


@lru_cache(maxsize=4096)  # A class repeats its headings and its replies.
def folded(text: str) -> str:
    """Text without its case and spacing."""
    text = unicodedata.normalize("NFKC", text).casefold().replace("’", "'").replace("−", "-")
    return "".join(text.split())


def for_the_page() -> dict[str, object]:
    patterns = {
        name: each.replace(LETTER, r"[\p{L}\p{Nl}\p{No}]") for name, each in PATTERNS.items()
    }
    return {
        "patterns": patterns,
        "shortestMisspelt": SHORTEST_MISSPELT,
        "lettersATypo": LETTERS_A_TYPO,
        "mostTypos": MOST_TYPOS,
        "mostCombinations": MOST_COMBINATIONS,
        "messages": MESSAGES,
        "verdicts": VERDICTS,
        "signs": SIGNS,
        "raised": RAISED,
        "roman": ROMAN,
        "longestNumber": LONGEST_NUMBER,
        "longestReply": LONGEST_REPLY,
    }
