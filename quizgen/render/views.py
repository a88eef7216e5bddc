"""Decisions about what a page shows, which the HTML and the Typst layouts share."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import NamedTuple

from quizgen.grading.precision import written
from quizgen.grading.tables import ROUNDING
from quizgen.items import plain
from quizgen.items.blanks import Blank, ChoiceBlank, NumberBlank, WrittenBlank
from quizgen.items.decimals import marks_text
from quizgen.items.document import Blocks, Figure, Grid, Inlines, Listing, Math, Paragraph, Styled
from quizgen.items.item import Item, Part, answer, is_currency
from quizgen.items.paper import Cover, Exam, Paper, Question, Section, Version
from quizgen.items.words import Words

_ROW_WIDTH = 84  # characters in a line of options
_PAGE_LINES = 52
_SHORT_ANSWER = 24
_SLIPS_LISTED = 3


def marks(value: Fraction, words: Words) -> str:
    return f"{marks_text(value)} {words('mark' if value == 1 else 'marks')}"


def option_columns(blank: ChoiceBlank) -> int:
    """Short options share a row, in as many equal columns as fit."""
    texts = [option.text for option in blank.options]
    if any(isinstance(node, Figure) for text in texts for node in text):
        return 2
    lines = map(plain.inlines, texts)  # A capital is half as wide again as a small letter.
    width = 6 + 2 * blank.multiple + max(len(t) + sum(map(str.isupper, t)) // 2 for t in lines)
    count = len(texts)
    return next((n for n in (count, -(-count // 2), 2) if n * width <= _ROW_WIDTH), 1)


def section_note(section: Section, words: Words) -> str:
    if not section.answer_any:
        return ""
    phrase = "Answer any {count} of the {total} questions."
    return words(phrase, count=section.answer_any, total=len(section.entries))


def either_note(entry: tuple[Question, ...], words: Words) -> str:
    numbers = ", ".join(str(question.number) for question in entry)
    return words("Answer only one of questions {numbers}.", numbers=numbers)


def penalty_note(cover: Cover, words: Words) -> str:
    phrase = "A wrong answer to a single-choice question loses {share} of its marks."
    share = cover.negative_marks
    return words(phrase, share="100%" if share == 1 else share)


def caption(cover: Cover, paper: Paper, words: Words) -> str:
    """What stands at the foot of each page, so that a loose sheet can be placed."""
    version = f"{words('Version')} {paper.version}"
    return " · ".join(filter(None, (cover.title, version, paper.id, paper.name)))


def sat_by(exam: Exam, version: Version) -> str:
    """The students who have this version. Versions go round the class in turn."""
    papers = exam.papers[version.number - 1 :: len(exam.versions)]
    return ", ".join(f"{paper.id} {paper.name}".strip() for paper in papers if paper.id)


def units(blank: Blank) -> tuple[str, str]:
    """What is printed before the answer line, and after it."""
    if not isinstance(blank, NumberBlank):
        return "", ""
    unit = "%" if blank.form == "percent" else blank.unit
    return (unit, "") if is_currency(unit) else ("", unit)


def may_be_long(text: Blocks, parts: Iterable[Part], solved: bool = False) -> bool:
    """Whether these could be longer than a page. It errs towards yes, which only costs time."""
    lines = _lines(text)
    for part in parts:
        lines += 2 + _lines(part.text) + (_lines(part.solution) if solved else 1.7 * part.lines)
        blank = part.blanks[0]
        if isinstance(blank, ChoiceBlank):
            lines += sum(_lines(option.text) for option in blank.options) / 1.5
        elif isinstance(blank, WrittenBlank) and solved:
            lines += sum(map(_lines, blank.rubric))
    return lines > _PAGE_LINES


def _lines(nodes: Blocks | Inlines) -> float:
    lines = 1.0
    for node in nodes:
        if isinstance(node, str):
            lines += len(node) / (60 if node.isascii() else 30) + node.count("\n")
        elif isinstance(node, Math):
            lines += len(node.tex) / 60 + 2 * node.tex.count("\\\\") + node.display
        elif isinstance(node, Paragraph | Styled):
            lines += _lines(node.content) - (0 if isinstance(node, Paragraph) else 1)
        elif isinstance(node, Grid):
            lines += 1.5 * (2 + len(node.row_labels))
        elif isinstance(node, Listing):
            lines += sum(map(_lines, node.entries)) - len(node.entries)
        else:
            return _PAGE_LINES
    return lines


def short_answers(version: Version, words: Words) -> Iterator[tuple[str, Inlines]]:
    """The one-glance list: each blank's label and its answer, cut down to a letter if long."""
    for label, slot in version.columns():
        text = answer(slot.blank)
        if isinstance(slot.blank, WrittenBlank):
            text = (words("See the marking points"),)
        elif isinstance(slot.blank, ChoiceBlank) and not _is_short(text):
            text = (slot.key.replace(",", ", "),)
        yield label, text


def _is_short(text: Inlines) -> bool:
    is_flat = not any(isinstance(node, Math | Figure) for node in text)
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
    return [(*b.label, ": ", *answer(b)) if b.label else answer(b) for b in part.blanks]


def likely_slips(part: Part) -> str:
    """For a teacher who marks by hand: "0.667 transposed · 0.867 other-class"."""
    blank = part.blanks[0]
    if part.in_table or not isinstance(blank, NumberBlank):
        return ""
    rows = [row for row in blank.table if row.slip and row.slip != ROUNDING][:_SLIPS_LISTED]
    return ", ".join(f"{written(r.middle, blank.form, blank.precision)} ({r.slip})" for r in rows)


VIEWS = (
    marks,
    option_columns,
    section_note,
    either_note,
    penalty_note,
    caption,
    sat_by,
    units,
    may_be_long,
    short_answers,
    steps,
    stem_for_key,
    text_for_key,
    answers_for_key,
    likely_slips,
)
