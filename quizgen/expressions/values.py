"""What an expression can give, beyond numbers, booleans, text, lists and mappings.

These are the neutral values through which a subject speaks to the engine.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from itertools import product
from typing import Any, NamedTuple, TypeAlias

from quizgen.errors import QuizError, unknown
from quizgen.expressions.spans import FarRoutes, Routes
from quizgen.items import decimals
from quizgen.items.blanks import Form, Option
from quizgen.items.decimals import Number
from quizgen.items.document import Block, Blocks, Grid, Inlines, equation
from quizgen.items.mathml import tex_text

Rounding: TypeAlias = Callable[[Number], Fraction]
# What a printed table gives for a value, in each way of reading it, with the usual way first.
Readings: TypeAlias = Callable[[], Sequence[Number]]
# Plain arithmetic for a value, given a name for each table cell that a student has filled in, and
# the places to which they round its steps, if they do.
InCells: TypeAlias = Callable[[Mapping[Hashable, str], int | None], str]


class Undefined(Exception):
    """A value does not exist for these numbers, as with 0/0. The draw is tried again."""


def from_float(value: float, figures: int = 12) -> Fraction:
    """Keep only the figures on which all platforms agree.

    A result of six figures or fewer, such as sin(30°), is taken to be exact. Any other stays a
    binary fraction. That has no short decimal, so neither it nor its multiples print in full.
    """
    if not math.isfinite(value):
        raise Undefined("it has no real value")
    kept = f"{value:.{figures}g}"
    is_exact = Decimal(kept) == Decimal(f"{value:.6g}")
    return Fraction(kept) if is_exact else Fraction(*float(kept).as_integer_ratio())


def as_exact(value: Number | float) -> Number:
    return from_float(value) if isinstance(value, float) else value


class Value:
    """An expression sees only the attributes that a value declares.

    `facts` are what a student is told when it is printed. Only its subject knows their meaning.
    """

    description = "a value"
    attributes: Collection[str] = ()
    facts: tuple[Hashable, ...] = ()
    _source: Callable[[], str] | None = None

    def attribute(self, name: str) -> object:
        """One of `attributes`. A method is returned as a Function."""
        return getattr(self, name)

    def blocks(self) -> Blocks:
        """How it is shown in a hole that stands alone in its paragraph."""
        raise QuizError(f"{self.description} cannot be shown in the text")

    def cells(self) -> tuple[Grid, tuple[Quantity, ...]]:
        """For `fill`: the table as its working, and each cell in reading order, with one fact."""
        raise QuizError(f'"fill" needs a matrix, and this is {self.description}')

    def source(self) -> str:
        """An expression that gives this value again, for the record.

        Without `_source` it only tells two values apart, and `rekey` has to draw the value again.
        """
        if self._source:
            return self._source()
        fields = {name: field for name, field in vars(self).items() if not callable(field)}
        return call_source(type(self).__name__, **fields)


class Function(NamedTuple):
    """With `scoped`, the call gets the Scope first, for its random stream and settings."""

    call: Callable[..., object]
    scoped: bool = False


class Numeric(Value):
    """A value that counts as a number in arithmetic."""

    description = "a number"
    value: Number

    def source(self) -> str:
        return source(self.value)


class Shown(Numeric):
    """A number with a spelling of its own: 0.10, 80% or 6.02 × 10²³."""

    def __init__(self, value: Number | float, text: str, tex: str | None = None) -> None:
        self.value, self.text, self.tex = as_exact(value), text, tex or text


class _SlipFields(NamedTuple):
    name: str
    value: Number
    meaning: str
    cause: str


class Slip(_SlipFields):
    """Reads as "0.667 is {meaning}: you may have {cause}.", if there is a cause that fits."""

    __slots__ = ()

    def __new__(cls, name: str, value: Number | float, meaning: str, cause: str = "") -> Slip:
        return super().__new__(cls, name, as_exact(value), meaning, cause)


class Derivation(NamedTuple):
    """How a value follows from other metrics, which a student may have rounded first.

    `also` gives the results of other honest routes, given how their steps are rounded.
    """

    inputs: tuple[Fraction, ...]
    combine: Callable[[tuple[Fraction, ...]], Number]
    also: Callable[[Rounding], Iterable[Number]] | None = None

    def each_way(self, rounding: Rounding) -> Iterator[Number]:
        """The result with each of the inputs exact or rounded."""
        for inputs in product(*({exact, rounding(exact)} for exact in self.inputs)):
            with suppress(Undefined):
                yield self.combine(inputs)


class Explanation(NamedTuple):
    """`tex` is the last line of working, short of its result. `before` leads up to it.

    A value whose steps may be rounded has `routes`, or a `derivation` if they are a few rates.
    """

    tex: str = ""
    before: Blocks = ()
    slips: tuple[Slip, ...] = ()
    derivation: Derivation | None = None
    routes: Routes | None = None
    far_routes: FarRoutes | None = None


class Quantity(Numeric):
    """A number that knows its working and slips. Most are never asked for, so those are lazy.

    `names` are what a question `asks` for, if this is its answer. It has `readings` if a student
    may work it out from a printed table.
    """

    attributes = ("working",)

    def __init__(
        self,
        value: Number | float,
        form: Form,
        explain: Callable[[], Explanation] = Explanation,
        formula: InCells | None = None,
        facts: tuple[Hashable, ...] = (),
        names: tuple[str, ...] = (),
        readings: Readings | None = None,
    ) -> None:
        self.value, self.form, self.explain = as_exact(value), form, explain
        self.formula, self.facts, self.names = formula, facts, names
        self.readings = readings

    @property
    def is_step(self) -> bool:
        """Whether a student is expected to note it down rounded, and go on from that."""
        return type(self.value) is Fraction

    @property
    def text(self) -> str:
        places = decimals.exact_places(self.value)
        if places is None or places > 4:
            places = decimals.places_to_show(self.value, 3, self.form == "proportion")
        return decimals.fixed(self.value, places)

    @property
    def working(self) -> Display:
        exact = Fraction(self.text) == self.value
        return Display(*worked(self.explain(), self.text, exact))


class EarlierAnswer(Quantity):
    """A named part. Its error carries from the student's own reply, so only a rate is a step."""

    @property
    def is_step(self) -> bool:
        return self.form == "proportion" and super().is_step


def worked(explanation: Explanation, result: str, exact: bool) -> Blocks:
    """The working, carried through to the result as it is printed."""
    if not explanation.tex:
        return explanation.before
    relation = "=" if exact else r"\approx"
    result = result.replace("%", r"\%")
    return (*explanation.before, equation(f"{explanation.tex} {relation} {result}"))


class Choice(Value):
    """A ready-made choice."""

    description = "a ready-made choice"
    attributes = ("working",)

    def __init__(
        self,
        options: Iterable[Option],
        solution: Blocks,
        shuffle: bool,
        source: Callable[[], str] | None = None,
    ) -> None:
        self.options, self.solution, self.shuffle = tuple(options), solution, shuffle
        self._source = source

    @property
    def working(self) -> Display:
        return Display(*self.solution)


class Display(Value):
    """Something only to be looked at: a table, a figure, a program's output."""

    description = "a table or a figure"

    def __init__(
        self,
        *blocks: Block,
        source: Callable[[], str] | None = None,
        facts: tuple[Hashable, ...] = (),
    ) -> None:
        self._blocks, self._source, self.facts = blocks, source, facts

    def blocks(self) -> Blocks:
        return self._blocks


class Formula(Value):
    """LaTeX that an expression has made, for a formula or a table's cell."""

    description = "a formula"

    def __init__(self, tex: str) -> None:
        self.tex = tex

    def blocks(self) -> Blocks:
        return (equation(self.tex),)

    def source(self) -> str:
        return f"formula({self.tex!r})"


class TypedText(Value):
    """A table's cell that its author typed, read as Markdown."""

    description = "text with markup"

    def __init__(self, content: Inlines) -> None:
        self.content = content


_DESCRIPTIONS = {
    bool: "true or false",
    int: "a number",
    Fraction: "a number",
    str: "text",
    tuple: "a list",
    dict: "a mapping",
    Function: "a function, which needs brackets after it",
}


def describe(value: object) -> str:
    if isinstance(value, Value):
        return value.description
    return _DESCRIPTIONS.get(type(value), f"a Python {type(value).__name__}")


def as_inline(value: object) -> str:
    """A value as a hole prints it in running text."""
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, (Quantity, Shown)):
        return value.text
    if type(value) is tuple:
        return ", ".join(map(as_inline, value))
    if isinstance(value, (int, Fraction)):
        return decimals.natural(value)
    if isinstance(value, Formula):
        raise QuizError("a formula cannot be shown as text; put its hole between $ signs")
    advice = "give its hole a line of its own" if isinstance(value, Value) else "name one entry"
    raise QuizError(f"{describe(value)} cannot be shown inside a line; {advice}")


def as_tex(value: object) -> str:
    """A value as a hole prints it in a formula."""
    if isinstance(value, (Shown, Formula)):
        return value.tex
    if type(value) is tuple:
        return ", ".join(map(as_tex, value))
    return tex_text(as_inline(value)) if isinstance(value, (str, bool)) else as_inline(value)


def attribute(owner: object, name: str, owner_source: str) -> object:
    known: Collection[str] = ()
    if isinstance(owner, Value):
        known = owner.attributes
        if name in known:
            return owner.attribute(name)
    elif isinstance(owner, dict):
        known = owner
        if name in owner:
            return owner[name]
    advice = "" if known else f"{owner_source} is {describe(owner)}"
    raise QuizError(unknown(name, known, advice, prefix=f"{owner_source}."))


def source(value: object) -> str:
    """An expression that gives the value again, with the same type."""
    if isinstance(value, (int, str)):
        return f"({value})" if type(value) is int and value < 0 else repr(value)
    if isinstance(value, Value):
        return value.source()
    if isinstance(value, tuple):
        return f"[{', '.join(map(source, value))}]"
    if isinstance(value, Fraction):
        return f"({value.numerator}/{value.denominator})"
    if isinstance(value, Mapping):
        return f"{{{', '.join(f'{key!r}: {source(entry)}' for key, entry in value.items())}}}"
    return repr(value)


def call_source(function: str, **arguments: Any) -> str:
    return f"{function}({', '.join(f'{name}={source(v)}' for name, v in arguments.items())})"
