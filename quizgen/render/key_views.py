"""Decisions about what a key shows, which the HTML, Typst and terminal forms share."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from quizgen.grading.tables import ROUNDING
from quizgen.items import plain
from quizgen.items.blanks import ChoiceBlank, NumberBlank, WrittenBlank
from quizgen.items.document import Blocks, Figure, Grid, Inlines, Math, Paragraph
from quizgen.items.item import Item, Part
from quizgen.items.paper import Exam, Version
from quizgen.items.words import Words

_SHORT_ANSWER = 24
_SLIPS_LISTED = 3


def sat_by(exam: Exam, version: Version) -> str:
    """The students who have this version. Versions go round the class in turn."""
    papers = exam.papers[version.number - 1 :: len(exam.versions)]
    return ", ".join(f"{paper.id} {paper.name}".strip() for paper in papers if paper.id)


def short_answers(version: Version, words: Words) -> Iterator[tuple[str, Inlines]]:
    """The one-glance list: each blank's label and its answer, cut down to a letter if long."""
    for label, slot in version.columns():
        text = slot.blank.answer_text
        if isinstance(slot.blank, WrittenBlank):
            text = (words("See the marking points"),)
        elif isinstance(slot.blank, ChoiceBlank) and not _is_short(text):
            text = (slot.key.replace(",", ", "),)
        yield label, text


def _is_short(text: Inlines) -> bool:
    is_flat = not any(isinstance(node, Math | Figure) or plain.is_laid_out(node) for node in text)
    return is_flat and len(plain.inlines(text)) <= _SHORT_ANSWER


class Step(NamedTuple):
    """Some working, and the marked table that stands beside it."""

    grid: Grid | None
    working: Blocks


def steps(solution: Blocks) -> list[Step]:
    found: list[Step] = []
    for block in solution:
        if isinstance(block, Grid):
            found.append(Step(block, ()))
        elif found:
            found[-1] = Step(found[-1].grid, (*found[-1].working, block))
        else:
            found.append(Step(None, (block,)))
    return found


def stem_for_key(item: Item) -> Blocks:
    """The question's text, without the tables that its working shows again."""
    grids = [n for n, block in enumerate(item.text) if isinstance(block, Grid)]
    shown = [b.cells for part in item.parts for b in part.solution if isinstance(b, Grid)]
    captions = (item.text[n - 1] for n in grids if n)
    if any(isinstance(c, Paragraph) and plain.inlines(c.content).endswith(":") for c in captions):
        return item.text
    return tuple(b for b in item.text if not (isinstance(b, Grid) and b.cells in shown))


def text_for_key(part: Part) -> Blocks:
    """A part's text, without the table of gaps."""
    return part.text[:-1] if part.in_table else part.text


def answers_for_key(part: Part) -> list[Inlines]:
    """The lines that end a part's solution. A filled table is its own answer."""
    if isinstance(part.blanks[0], WrittenBlank):
        return list(part.blanks[0].rubric)
    if part.in_table and any(isinstance(block, Grid) for block in part.solution):
        return []
    return [(*b.label, ": ", *b.answer_text) if b.label else b.answer_text for b in part.blanks]


def likely_slips(part: Part) -> str:
    """For a teacher who marks by hand: "0.667 transposed · 0.867 other-class"."""
    blank = part.blanks[0]
    if part.in_table or not isinstance(blank, NumberBlank):
        return ""
    rows = [row for row in blank.table if row.slip and row.slip != ROUNDING][:_SLIPS_LISTED]
    return ", ".join(f"{blank.written(r.middle)} ({r.slip})" for r in rows)


VIEWS = (sat_by, short_answers, steps, stem_for_key, text_for_key, answers_for_key, likely_slips)
