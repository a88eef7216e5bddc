"""How a number was asked for, kept in an exported question's HTML so that import can restore it.

Moodle stores 0.800 as 0.8, and the sentence that asks for three places may be in any language.
"""

from __future__ import annotations

import re
from typing import NamedTuple

from quizgen.items.blanks import NumberBlank

_ATTRIBUTE = re.compile(r'data-quizgen="([a-z0-9=\- ]*)"')
_SETTING = re.compile(r"\b(places|figures|power|strict)=(-?[0-9]{1,4})\b")


class AskedNumber(NamedTuple):
    """`places` counts in the number as typed, before that is multiplied by 10 ** `power`."""

    places: int | None = None
    figures: int = 0
    power: int = 0
    strict: int = 0


def attribute(blank: NumberBlank, power: int) -> str:
    """The HTML attribute for this number. It gives away no more than the instruction does."""
    precision = blank.precision
    settings = {"figures": precision.figures, "power": power, "strict": int(blank.strict)}
    written = [f"{name}={value}" for name, value in settings.items() if value]
    if not precision.figures and blank.form != "count":
        written.insert(0, f"places={precision.places - (2 if blank.form == 'percent' else 0)}")
    return f' data-quizgen="{" ".join(written)}"' if written else ""


def read(html: str) -> AskedNumber:
    """Read the last such attribute in the text that leads up to the number's box."""
    *_, last = "", *_ATTRIBUTE.findall(html)
    return AskedNumber(**{name: int(value) for name, value in _SETTING.findall(last)})
