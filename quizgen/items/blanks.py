"""The four kinds of blank. Every answer form is lowered to these when it is drawn."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from string import ascii_uppercase
from typing import Annotated, Literal, TypeAlias

from pydantic import Discriminator

from quizgen.items import decimals
from quizgen.items.decimals import Number
from quizgen.items.document import Inlines

LETTERS = ascii_uppercase
PLAIN_POWERS = range(-4, 7)  # of ten; past them, a number is written as 6.02e23

# A percent is a proportion that is asked for as a percentage. Its values are held as proportions.
Form: TypeAlias = Literal["count", "proportion", "percent", "number"]
Interval: TypeAlias = tuple[Fraction, Fraction]


@dataclass(frozen=True, slots=True)
class Option:
    text: Inlines
    right: bool = False
    feedback: Inlines = ()
    slip: str | None = None


@dataclass(frozen=True, slots=True)
class ChoiceBlank:
    """Options in their printed order. With `multiple`, all the right ones must be ticked.

    `order` is "free" if any order is as sound, and "pinned" if only the last options must stay.
    With `partial`, ticks earn their share of the right options, less their share of the wrong.
    """

    options: tuple[Option, ...]
    multiple: bool = False
    label: Inlines = ()
    order: Literal["fixed", "pinned", "free"] = "fixed"
    partial: bool = False
    kind: Literal["choice"] = "choice"

    @property
    def key(self) -> str:
        return ",".join(LETTERS[n] for n, option in enumerate(self.options) if option.right)


@dataclass(frozen=True, slots=True)
class Precision:
    """How close a reply must be. `places` counts in the value: 80.0% has three."""

    places: int
    figures: int | None = None
    tolerance: Fraction | None = None
    relative: bool = False


def written(value: Number, form: Form, precision: Precision) -> str:
    """A value as the key writes it."""
    if form == "percent":
        hundredths = Precision(precision.places - 2, precision.figures)
        return written(value * 100, "number", hundredths) + "%"
    if not precision.figures:
        return decimals.fixed(value, precision.places)
    digits, power = decimals.scientific(value, precision.figures)
    if power not in PLAIN_POWERS:
        return f"{digits}e{power}"
    return decimals.fixed(value, precision.figures - 1 - power)


@dataclass(frozen=True, slots=True)
class Outcome:
    """A row of a marking table: what a reply earns inside any of these closed intervals.

    `short` holds those of its single values that count only when they are typed with fewer places
    than were asked for: 0.84 is 0.835 rounded short, and 0.840 is not.
    """

    intervals: tuple[Interval, ...]
    credit: Fraction
    slip: str | None = None
    feedback: Inlines = ()
    short: tuple[Fraction, ...] = ()

    @property
    def middle(self) -> Fraction:
        """The middle of the first interval: for a slip, its exact value."""
        (a, b), (c, d) = (end.as_integer_ratio() for end in self.intervals[0])
        return Fraction(a * d + c * b, 2 * b * d)


@dataclass(frozen=True, slots=True)
class Carry:
    """An answer as an expression of earlier blanks alone. `uses` gives each name's blank.

    `with_rounded_steps` is the same as a student works it, if that may differ. With `reads_a_cell`
    it only repeats one cell of a table.
    """

    formula: str
    uses: tuple[tuple[str, int], ...]
    with_rounded_steps: str = ""
    reads_a_cell: bool = False

    @property
    def formulas(self) -> list[str]:
        return [each for each in (self.formula, self.with_rounded_steps) if each]


@dataclass(frozen=True, slots=True)
class NumberBlank:
    """The first row of `table` that holds the reply decides its mark.

    With `either_form`, a bare number may be a proportion or a percentage, whichever was asked.
    With `strict`, only the key in the form asked for is right. `also` are further right numbers,
    each with a row of its own after the key's.
    """

    form: Form
    value: Fraction
    key: str
    precision: Precision
    table: tuple[Outcome, ...]
    either_form: bool = False
    unit: str = ""
    carry: Carry | None = None
    label: Inlines = ()
    also: tuple[Fraction, ...] = ()
    strict: bool = False
    kind: Literal["number"] = "number"


@dataclass(frozen=True, slots=True)
class WordBlank:
    """With `strict`, spelling is the task, so a near miss is wrong."""

    accept: tuple[str, ...]
    label: Inlines = ()
    match_case: bool = False
    strict: bool = False
    kind: Literal["word"] = "word"

    @property
    def key(self) -> str:
        return self.accept[0]


@dataclass(frozen=True, slots=True)
class WrittenBlank:
    """Marked by a person, so its reply is the mark that they gave."""

    rubric: tuple[Inlines, ...]
    label: Inlines = ()
    kind: Literal["written"] = "written"


Blank: TypeAlias = Annotated[
    ChoiceBlank | NumberBlank | WordBlank | WrittenBlank, Discriminator("kind")
]
