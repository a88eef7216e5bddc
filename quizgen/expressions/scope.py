"""The variables of one draw, each worked out when it is first needed."""

from __future__ import annotations

import ast
from collections.abc import Callable, Hashable, Mapping
from fractions import Fraction
from typing import NamedTuple, TypeAlias, TypeVar

from quizgen.expressions.arguments import number
from quizgen.expressions.footprint import Footprint
from quizgen.expressions.limits import Deadline, within_size
from quizgen.expressions.stream import Stream
from quizgen.expressions.values import Numeric, Quantity, Readings, as_exact
from quizgen.items.decimals import Number, exact_places
from quizgen.items.words import ENGLISH, Words

Evaluator: TypeAlias = Callable[["Scope"], object]

T = TypeVar("T")


class Constant:
    """The definition of a variable that is data, and no expression."""

    def __init__(self, value: object) -> None:
        self.value = value

    def __call__(self, scope: Scope) -> object:
        return self.value


class Settings(NamedTuple):
    """What an exam decides for all its items. `chosen` holds the subjects' settings, by name."""

    chosen: Mapping[str, str] = {}
    words: Words = ENGLISH
    shuffle_options: bool = True
    small_letters: bool = False


class Scope:
    """`root` is the draw's stream. Each variable takes a branch of its own, under its name."""

    def __init__(
        self,
        values: Mapping[str, object] | None = None,
        definitions: Mapping[str, Evaluator] | None = None,
        root: Stream | None = None,
        settings: Settings = Settings(),  # noqa: B008 (immutable)
    ) -> None:
        self.values = dict(values or {})
        self.definitions = definitions or {}
        self.root = root or Stream()
        self.settings = settings
        self.drawn: dict[str, object] = {}
        self.loop_values: dict[str, object] = {}  # of the comprehensions that are running
        self.joins: dict[ast.expr, bool] = {}  # whether each + of two lists could have added them
        self.rates_used: dict[Fraction, Fraction] = {}
        self.deadline: Deadline | None = None
        self.printed = 0  # characters, through holes
        self.given: set[Hashable] = set()  # the facts that the question has printed so far
        self.footprint = Footprint()
        self.is_asking = False
        self.shown: set[str] = set()  # the variables that the question's holes have named
        self.way = 0  # of reading a printed table, from 1. At 0, every value is exact.
        self.ways = 1  # that have been seen to differ
        self.table_reads = 0
        self.from_tables: set[str] = set()  # the variables that rest on one
        self._key = ""
        self._stream: Stream | None = None

    @property
    def stream(self) -> Stream:
        """The random stream of the variable that is being worked out."""
        if self._stream is None:
            self._stream = self.root.branch("variable", self._key)
        return self._stream

    def check_time(self) -> None:
        if self.deadline:
            self.deadline.check()

    def asked(self, text: Callable[[Scope], T]) -> T:
        """Fill in text that the student reads, and note what its holes tell them."""
        self.is_asking = True
        try:
            return text(self)
        finally:
            self.is_asking = False

    def sized(self, value: object) -> object:
        """A list, a mapping or a text that has just been put together."""
        self.check_time()
        return within_size(value)

    def lookup(self, name: str) -> object:
        if name not in self.values:
            reads = self.table_reads
            self.values[name], was_random = self.keyed(name, self.definitions[name])
            if was_random:
                self.drawn[name] = self.values[name]
            if self.table_reads > reads:
                self.from_tables.add(name)
        elif name in self.from_tables:
            self.table_reads += 1
        return self.values[name]

    def keyed(self, key: str, evaluator: Evaluator) -> tuple[object, bool]:
        """Evaluate on the stream for `key`, and say whether anything was drawn from it."""
        outer = self._key, self._stream
        self._key, self._stream = key, None
        try:
            value = evaluator(self)
            return value, bool(self._stream and self._stream.draws)
        finally:
            self._key, self._stream = outer

    def from_table(self, exact: Number, readings: Readings) -> Number:
        """A value that a student may look up. The last of its readings serves for further ways."""
        self.table_reads += 1
        if not self.way:
            return exact
        found = list(map(as_exact, readings()))
        while len(found) > 1 and found[-1] == found[-2]:
            found.pop()
        self.ways = max(self.ways, len(found))
        return found[min(self.way, len(found)) - 1]

    def read(self, value: object, role: str = "this") -> Number:
        if isinstance(value, Quantity) and value.readings:
            return self.from_table(value.value, value.readings)
        return number(value, role)

    def operand(self, value: object, role: str) -> Number:
        """A number for arithmetic. Rates pass through `rates_used`, which can round them."""
        if not isinstance(value, Quantity):
            return number(value, role)
        if value.is_step:
            rate = Fraction(self.read(value))
            return self.rates_used.setdefault(rate, rate)
        return self.read(value)

    def term(self, value: object, role: str) -> Number:
        """An operand of a sum or a product, in which true counts as 1 and false as 0."""
        return int(value) if isinstance(value, bool) else self.operand(value, role)

    def again(self, rates: Mapping[Fraction, Fraction]) -> Scope:
        """The same draw with its derived variables forgotten, and these rates replaced."""
        kept = {n: v for n, v in self.values.items() if n not in self.definitions} | self.drawn
        scope = Scope(kept, self.definitions, self.root, self.settings)
        scope.rates_used, scope.deadline = dict(rates), self.deadline
        scope.way = self.way
        return scope

    def with_tables(self, way: int) -> Scope:
        """The same draw, for a student who reads tables. What the question gave them stays."""
        given = {name: self.values[name] for name in self.shown & self.from_tables}
        given = {name: value for name, value in given.items() if _prints_in_full(value)}
        kept = {n: v for n, v in self.values.items() if n not in self.from_tables} | given
        scope = Scope(kept, self.definitions, self.root, self.settings)
        scope.drawn = {name: value for name, value in self.drawn.items() if name in kept} | given
        scope.way, scope.deadline = way, self.deadline
        return scope


def _prints_in_full(value: object) -> bool:
    """A list or the like is taken to, as its entries have to be rounded to be printed."""
    is_number = isinstance(value, Fraction | Numeric)
    return not is_number or exact_places(number(value)) is not None
