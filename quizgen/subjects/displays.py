"""Tables and figures, for any subject's functions to return."""

from __future__ import annotations

from collections.abc import Iterable

from quizgen.items import plot_svg
from quizgen.items.document import Align, Figure, Paragraph, Table, paragraph
from quizgen.items.plot import Plot


def text_table(head: Iterable[str], rows: Iterable[Iterable[str]]) -> Table:
    titles = tuple((title,) for title in head)
    body = tuple(tuple((cell,) for cell in row) for row in rows)
    centred: Align = "center"
    return Table(titles, body, (centred,) * len(titles))


def figure(plot: Plot, alt: str, table: Table | None = None) -> Paragraph:
    """`alt` and `table` stand in where no picture can be shown. They must give no answer away."""
    return paragraph(Figure(plot_svg.picture(plot), alt, table, plot=plot))
