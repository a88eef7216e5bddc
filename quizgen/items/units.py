"""The ways in which a unit is printed and typed. Units are never converted."""

from __future__ import annotations

import unicodedata
from functools import lru_cache

from quizgen.items.reply_rules import tidy

_NAMES = {
    "Ω": ("ohm",),
    "m": ("metre", "meter"),
    "g": ("gram",),
    "s": ("second", "sec"),
    "L": ("litre", "liter"),
    "l": ("litre", "liter"),
    "N": ("newton",),
    "J": ("joule",),
    "W": ("watt",),
    "V": ("volt",),
    "A": ("amp", "ampere"),
    "C": ("coulomb",),
    "Hz": ("hertz",),
    "Pa": ("pascal",),
    "mol": ("mole",),
    "K": ("kelvin",),
    "h": ("hour", "hr"),
    "min": ("minute", "min"),
    "rad": ("radian",),
    "°": ("degree", "deg"),
    "°C": ("C", "degree C", "degrees C", "deg C", "degrees Celsius", "Celsius"),
    "°F": ("F", "degree F", "degrees F", "deg F", "degrees Fahrenheit", "Fahrenheit"),
    "%": ("percent", "per cent"),
    "$": ("dollar",),
    "€": ("euro",),
    "£": ("pound",),
    "₹": ("rupee", "Rs", "Rs."),
}
_PREFIXES = {"k": "kilo", "M": "mega", "c": "centi", "m": "milli", "μ": "micro", "n": "nano"}


def squeezed(text: str) -> str:
    """So that cm², cm^2 and cm2 are alike."""
    return unicodedata.normalize("NFKC", text).replace(" ", "").replace("^", "")


@lru_cache(maxsize=256)
def unit_spellings(unit: str) -> tuple[str, ...]:
    """Each of them squeezed, the longest first."""
    symbol = squeezed(tidy(unit))
    if not symbol:
        return ()
    names = list(_NAMES.get(symbol, ()))
    prefix, base = symbol[0], symbol[1:]
    if not names and prefix in _PREFIXES:
        names = [_PREFIXES[prefix] + name for name in _NAMES.get(base, ())]
        if base == "Ω":
            names.append(f"{prefix}ohm")
    if len(symbol) > 3 and symbol.isalpha():
        names.append(symbol.removesuffix("s"))
    names += [f"{name}s" for name in names if len(name) > 1]
    names += [name.capitalize() for name in names if name.islower() and base != "Ω"]
    found = {symbol, symbol.replace("μ", "u"), *map(squeezed, names)}
    return tuple(sorted(found, key=lambda spelling: (-len(spelling), spelling)))


def is_currency(unit: str) -> bool:
    return bool(unit) and unicodedata.category(unit[-1]) == "Sc" and unit != "¢"


def with_unit(number: str, unit: str) -> str:
    """A unit follows its number, but a currency sign comes first: -£7.50."""
    if is_currency(unit):
        return f"-{unit}{number[1:]}" if number.startswith("-") else unit + number
    return f"{number} {unit}".rstrip()


def without_unit(text: str, unit: str) -> str:
    spellings = unit_spellings(unit)
    for spelling in spellings:
        for length in range(1, min(len(text), 2 * len(spelling) + 2)):
            if squeezed(text[-length:]) == spelling:
                return text[:-length].strip()
    if unit and unicodedata.category(unit[-1]) == "Sc":  # A currency may come first.
        for spelling in spellings:
            if spelling in text:
                return text.replace(spelling, "", 1).strip()
    return text
