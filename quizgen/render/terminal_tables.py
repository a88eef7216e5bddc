"""Tables that fit a narrow terminal without breaking a word or a number."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from rich import box
from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, JustifyMethod, RenderResult
from rich.table import Table
from rich.text import Text

_RULE = 3  # the characters between two columns


@dataclass(frozen=True)
class FittedTable:
    """Cells wrap at spaces. If that is not enough, the table goes on below with its first column.

    `over` is a title for all the columns but the first.
    """

    head: Sequence[Text]
    rows: Sequence[Sequence[Text]]
    align: Sequence[JustifyMethod]
    over: str = ""

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        columns = list(zip(*filter(None, (self.head, *self.rows)), strict=True))
        least = [_widest(column, None) for column in columns]
        most = [_widest(column, "\n") for column in columns]
        for shown in _pieces(least, options.max_width):
            widths = {n: most[n] for n in shown}
            for _ in range(_span(list(widths.values())) - options.max_width):
                widths[max(shown, key=lambda n: (widths[n] > least[n], widths[n]))] -= 1
            if self.over:
                first, *others = widths.values()
                title = self.over.center(_span(others)).rstrip()
                yield Text(" " * (first + _RULE) + title, "bold")
            yield self._table(widths)

    def _table(self, widths: dict[int, int]) -> Table:
        table = Table(box=box.SQUARE, show_header=bool(self.head), border_style="dim")
        for n, width in widths.items():
            head = self.head[n] if self.head else ""
            table.add_column(head, width=width, justify=self.align[n], overflow="fold")
        for row in self.rows:
            table.add_row(*(row[n] for n in widths))
        return table


@dataclass(frozen=True)
class FittedCode:
    """A program's output often has columns, which close up before any line wraps."""

    text: Text

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        lines = self.text.plain.split("\n")
        long = [line for line in lines if len(line) > options.max_width]
        width = max(map(len, long), default=0)
        # From the right, so that the other places stay true.
        spare = (
            n
            for n in reversed(range(width))
            if all(line[n : n + 3] == "   " for line in long) and any(s[:n].strip() for s in long)
        )
        for n in islice(spare, max(width - options.max_width, 0)):
            lines = [s[:n] + s[n + 1 :] if s[n : n + 2] == "  " else s for s in lines]
        yield Text("\n".join(lines), self.text.style)


def _widest(column: Sequence[Text], separator: str | None) -> int:
    return max([1, *(cell_len(piece) for cell in column for piece in cell.plain.split(separator))])


def _span(widths: Sequence[int]) -> int:
    return sum(widths) + _RULE * len(widths) + 1


def _pieces(least: Sequence[int], room: int) -> Iterator[list[int]]:
    """Split the columns into groups that fit, each of which repeats the first column."""
    shown = [0]
    for n in range(1, len(least)):
        if len(shown) > 1 and _span([least[each] for each in (*shown, n)]) > room:
            yield shown
            shown = [0]
        shown.append(n)
    yield shown
