"""Decisions about where things stand on a page, as functions that any layout can call."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import groupby

from quizgen.items import plain
from quizgen.items.blanks import ChoiceBlank
from quizgen.items.document import Block, Blocks, Caption, Figure, Grid, Table
from quizgen.items.item import Item, Part
from quizgen.items.layout import STYLES, Layout
from quizgen.items.paper import Question, Version
from quizgen.render import views, widths

_STANDARD = STYLES["standard"]
_SMALLEST = 0.85  # the share of its size at which a table may be set, to stand beside something
_SHORT, _SHORT_ALTERNATIVES = 0.35, 0.5  # of a page
_RIGHT_TO_LEFT = {"ar", "arc", "ckb", "dv", "fa", "he", "ks", "prs", "ps", "sd", "ug", "ur", "yi"}


def is_right_to_left(language: str) -> bool:
    return language.partition("-")[0] in _RIGHT_TO_LEFT


def question_columns(version: Version, layout: Layout) -> dict[str, int]:
    """By number. Two columns run on through sections, and around a question that is too wide."""
    entries = (entry for section in version.sections for entry in section.entries)
    found: dict[str, int] = {}
    for fits, run in groupby(entries, lambda entry: _fit_a_column(entry, layout)):
        numbers = [question.number for entry in run for question in entry]
        found |= dict.fromkeys(numbers, 2 if fits and len(numbers) > 1 else 1)
    return found


def _fit_a_column(questions: Iterable[Question], layout: Layout) -> bool:
    sizes = (smallest_share(layout) * _least_width(question.item) for question in questions)
    return layout.columns != 1 and max(sizes) <= widths.room(layout, 2)


def _least_width(item: Item) -> float:
    options = (text for part in item.parts for _, text in part.lettered_options)
    inner = max((*(widths.least(p.text) for p in item.parts), *map(widths.least, options)))
    return max(widths.least(item.text), inner + 2)


def unbroken_parts(item: Item, layout: Layout, columns: int = 1) -> list[list[tuple[str, Part]]]:
    """The lettered parts that stay on one page: all those of a short question, or else each."""
    parts = item.lettered_parts()
    if len(parts) == 1 or views.share_of_page(item.text, item.parts, layout) * columns < _SHORT:
        return [parts]
    return [[part] for part in parts]


def stay_together(entry: tuple[Question, ...], layout: Layout) -> bool:
    """Whether these are alternatives, and short enough to share a page or a column."""
    shares = (views.share_of_page(q.item.text, q.item.parts, layout) for q in entry)
    return len(entry) > 1 and sum(shares) < _SHORT_ALTERNATIVES


def unbroken_pieces(
    entry: tuple[Question, ...], layout: Layout, columns: int = 1
) -> list[list[tuple[Question, list[tuple[str, Part]], bool]]]:
    """What stays on one page: each question with some parts, and whether they are its first."""
    if stay_together(entry, layout):
        return [[(question, question.item.lettered_parts(), True) for question in entry]]
    return [
        [(question, parts, n == 0)]
        for question in entry
        for n, parts in enumerate(unbroken_parts(question.item, layout, columns))
    ]


def option_columns(
    blank: ChoiceBlank, layout: Layout = _STANDARD, columns: int = 1, room: float = 0
) -> int:
    """Short options share a row, in as many equal columns as fit and leave no row short.

    `columns` are the section's. `room` is the width that the options have, if that is known.
    """
    texts = [option.text for option in blank.options]
    if not layout.options_in_rows:
        return 1
    if any(isinstance(node, Figure) for text in texts for node in text):
        return 2
    if any(plain.is_laid_out(node) for text in texts for node in text):
        return 1  # Indents can be compared only from one margin.
    width = max(map(widths.of_line, texts)) + (3.5 if blank.multiple else 2.4)
    count, room = len(texts), room or widths.room(layout, columns)
    return next((n for n in range(count, 1, -1) if count % n == 0 and n * width <= room), 1)


def are_words(blank: ChoiceBlank) -> bool:
    """Whether the options are plain Latin text, whose width and height are known."""
    nodes = (node for option in blank.options for node in option.text)
    return all(isinstance(node, str) and node.isascii() and "\n" not in node for node in nodes)


def side_by_side(
    blocks: Blocks, layout: Layout = _STANDARD, columns: int = 1
) -> list[tuple[Blocks, ...]]:
    """The blocks in rows. A row is one block, or two small tables, each with any caption.

    Such a pair may have to be set up to 15% smaller, but never in large print.
    """
    room = widths.room(layout, columns) / smallest_share(layout)
    rows: list[tuple[Blocks, ...]] = []
    while blocks:
        left = _leading_table(blocks)
        right = _leading_table(blocks[len(left) :]) if left else ()
        fits = right and len(left) == len(right) and row_width(left, right) <= room
        rows.append((left, right) if fits else (blocks[:1],))
        blocks = blocks[sum(map(len, rows[-1])) :]
    return rows


def may_be_tightened(layout: Layout) -> bool:
    """Whether the type may be a little smaller to save a sheet: not if a teacher chose its size."""
    return layout.style == "compact" and layout.font_size == STYLES["compact"].font_size


def smallest_share(layout: Layout) -> float:
    return 1 if layout.style == "large" else _SMALLEST


def _leading_table(blocks: Blocks) -> Blocks:
    match blocks:
        case Grid() | Table(), *_:
            return blocks[:1]
        case Caption(), Grid() | Table(), *_:
            return blocks[:2]
    return ()


def row_width(*tables: Blocks) -> float:
    """In em, for a row that `side_by_side` gave. A caption may wrap."""
    return sum(_table_width(blocks[-1]) for blocks in tables) + len(tables) - 1


def _table_width(table: Block) -> float:
    if isinstance(table, Table):
        return sum(widths.of_table(table, wrapped=False))
    assert isinstance(table, Grid)
    return sum(widths.of_grid(table))
