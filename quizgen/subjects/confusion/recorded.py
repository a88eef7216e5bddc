"""Things to show and choices to offer that can be written down for the record."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from quizgen.expressions.values import Choice, Display
from quizgen.items.blanks import Option
from quizgen.items.document import Align, Block, Blocks, Table


class Exhibit(Display):
    def __init__(self, source: Callable[[], str], *blocks: Block) -> None:
        super().__init__(*blocks)
        self._source = source

    def source(self) -> str:
        return self._source()


class Offer(Choice):
    def __init__(
        self, source: Callable[[], str], options: Iterable[Option], solution: Blocks, shuffle: bool
    ) -> None:
        super().__init__(options, solution, shuffle)
        self._source = source

    def source(self) -> str:
        return self._source()


def text_table(head: Iterable[str], rows: Iterable[Iterable[str]]) -> Table:
    titles = tuple((title,) for title in head)
    body = tuple(tuple((cell,) for cell in row) for row in rows)
    centred: Align = "center"
    return Table(titles, body, (centred,) * len(titles))
