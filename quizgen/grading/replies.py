"""Reading a typed number or word. This is apart from marking, so that a typo is not a mistake."""

from __future__ import annotations

import re
import unicodedata
from fractions import Fraction
from typing import NamedTuple

from quizgen.items.blanks import NumberBlank

LONGEST_NUMBER = 700

_SIGNS = str.maketrans("−–‐‑－＋٫．٬，٪％⁄∕／＝≈’", "-----+..',%%///=='")
_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺", "0123456789-+")
_POWER = re.compile(r"(?:[eE]| ?[x×*·] ?10 ?(?:\^|\*\*) ?)([-+]?[0-9]{1,3})$")
_RAISED_POWER = re.compile(r"(?<=10)[⁻⁺]?[⁰¹²³⁴⁵⁶⁷⁸⁹]+$")
_PLAIN = re.compile(r"([0-9]*)(?:[.,]([0-9]*))?")
# Thousands in threes, or in the Indian way (1,20,000), then decimals after another mark.
_GROUPED = re.compile(
    r"([1-9][0-9]{0,2}([ ,.'])(?:[0-9]{3}\2)*[0-9]{3}|[1-9][0-9]?(,)(?:[0-9]{2},)+[0-9]{3})"
    r"(?:(?!\2|\3)[.,]([0-9]+))?"
)
_ONE_GROUP = re.compile(r"[1-9][0-9]{0,2}([.,])[0-9]{3}")
_THOUSANDS_POINT = re.compile(r"[0-9]\.[0-9]{3}(?![0-9])")
_JOINING_HYPHEN = re.compile(r"(?<=[^\W\d_]{2})-(?=[^\W\d_]{2})")


class Unreadable(Exception):
    """The reply cannot be understood. The message tells the student what to type."""


class Reading(NamedTuple):
    """`bare` is false for a fraction or a percentage, which say for themselves what they are."""

    value: Fraction
    bare: bool


def read_number(reply: str, count: bool = False, unit: str = "") -> Reading:
    if len(reply) > LONGEST_NUMBER:
        raise Unreadable("That is too long to be a number.")
    text = _without_unit(_tidy(reply).removeprefix("=").strip(), _tidy(unit))
    if text.endswith("%"):
        return Reading(_decimal(text[:-1], count) / 100, bare=False)
    if len(text) == 1 and "FRACTION" in unicodedata.name(text, ""):
        text = _tidy(unicodedata.normalize("NFKC", text))
    top, slash, bottom = text.partition("/")
    if not slash:
        return Reading(_decimal(text, count), bare=True)
    if not (divisor := _decimal(bottom, count)):
        raise Unreadable("A fraction cannot have 0 below the line.")
    return Reading(_decimal(top, count) / divisor, bare=False)


def meanings(blank: NumberBlank, reply: str) -> list[Fraction]:
    """What the reply may mean, the form that was asked for first."""
    try:
        value, bare = read_number(reply, blank.form == "count", blank.unit)
    except Unreadable:
        if blank.unit and re.search("[A-Za-z]", reply):
            raise Unreadable(f"Write the number alone, or with the unit {blank.unit}.") from None
        raise
    if blank.form in ("count", "number"):
        _query_the_key_in_disguise(blank, reply, value)
        return [value]
    if not bare:
        return [value]
    forms = [value / 100, value] if blank.form == "percent" else [value, value / 100]
    return forms if blank.either_form else forms[:1]


def _query_the_key_in_disguise(blank: NumberBlank, reply: str, value: Fraction) -> None:
    """These must be neither marked wrong nor guessed to be right."""
    is_thousandth = blank.form == "count" and value and value * 1000 == blank.value
    if is_thousandth and _THOUSANDS_POINT.search(reply):  # Much of the world writes 1200 as 1.200.
        raise Unreadable("A point may mark decimals or thousands; write the number without one.")
    # An author may ask "what percentage", and multiply by 100 themselves.
    if "%" in _tidy(reply) and not blank.unit and abs(blank.value) > 1:
        low, high = blank.table[0].intervals[0]
        if low <= value * 100 <= high:
            raise Unreadable("Write this answer as a plain number, without the % sign.")


def _tidy(text: str) -> str:
    text = " ".join(text.split())
    if text.isascii():
        return text
    visible = (char for char in text.translate(_SIGNS) if unicodedata.category(char) != "Cf")
    return "".join(str(unicodedata.decimal(char, char)) for char in visible).strip()


def _without_unit(text: str, unit: str) -> str:
    """Strip the unit, however its powers are typed: cm², cm^2 or cm2."""

    def squeezed(piece: str) -> str:
        return re.sub(r"[ ^]", "", unicodedata.normalize("NFKC", piece.translate(_RAISED)))

    if not (wanted := squeezed(unit)):
        return text
    for length in range(1, min(len(text), 2 * len(unit) + 2)):
        if squeezed(text[-length:]) == wanted:
            return text[:-length].strip()
    is_currency = unicodedata.category(unit[-1]) == "Sc"
    return text.replace(unit, "", 1).strip() if is_currency else text


def _decimal(text: str, count: bool) -> Fraction:
    text = _RAISED_POWER.sub(lambda power: "^" + power[0].translate(_RAISED), text.strip())
    sign = -1 if text.startswith("-") else 1
    digits = text[1:].lstrip() if text.startswith(("-", "+")) else text
    exponent = 0
    if power := _POWER.search(digits):
        digits, exponent = digits[: power.start()], int(power[1])
    units, decimals = _split(digits, count)
    return sign * int(units + decimals) * Fraction(10) ** (exponent - len(decimals))


def _split(digits: str, count: bool) -> tuple[str, str]:
    """The digits before and after the decimal mark."""
    lone = _ONE_GROUP.fullmatch(digits)
    if lone and lone[1] == "," and not count:
        readings = f"{digits.replace(',', '')} or {digits.replace(',', '.')}"
        raise Unreadable(f"{digits} could mean {readings}; write one of those.")
    if (grouped := _GROUPED.fullmatch(digits)) and not (lone and lone[1] == "."):
        return re.sub("[^0-9]", "", grouped[1]), grouped[4] or ""
    if (simple := _PLAIN.fullmatch(digits)) and (simple[1] or simple[2]):
        return simple[1], simple[2] or ""
    example = "12" if count else "0.75, 3/4 or 75%"
    raise Unreadable(f"That cannot be read as a number; write one such as {example}.")


def folded(text: str) -> str:
    """Text without its case and spacing."""
    text = unicodedata.normalize("NFKC", text).casefold().replace("’", "'").replace("−", "-")
    return "".join(text.split())


def spells(reply: str, accepted: str) -> bool:
    """Whether a reply is this word, but for quotes, a full stop, or a hyphen for a space."""

    def letters(text: str) -> str:
        return _JOINING_HYPHEN.sub("", folded(text))

    return letters(accepted) in (letters(reply), letters(reply).rstrip("\"'”.").lstrip("\"'“‘"))
