"""Decisions about what a key shows, as functions that any layout can call."""

from __future__ import annotations

from collections.abc import Iterator
from typing import assert_never

from quizgen.authoring.drawing.distractors import TOO_HIGH, TOO_LOW
from quizgen.grading.tables import NO_SLIP, ROUNDING, SLIP_LEADS, without_lead
from quizgen.items import plain
from quizgen.items.blanks import Blank, ChoiceBlank, NumberBlank, Outcome, WordBlank, WrittenBlank
from quizgen.items.document import (
    Blocks,
    Caption,
    Figure,
    Grid,
    Inlines,
    Math,
    Paragraph,
    Step,
    Styled,
)
from quizgen.items.item import Item, Part
from quizgen.items.paper import Exam, Version
from quizgen.items.words import Words
from quizgen.render import views, widths
from quizgen.subjects import SLIPS

_SHORT_ANSWER = 24
_SLIPS_LISTED = 3
_NOT_FOR_A_KEY = *SLIP_LEADS, TOO_LOW, TOO_HIGH, NO_SLIP  # Stored exams hold the last.


def sat_by(exam: Exam, version: Version) -> str:
    """The students who have this version. Versions go round the class in turn."""
    papers = exam.papers[version.number - 1 :: len(exam.versions)]
    return ", ".join(f"{paper.id} {paper.name}".strip() for paper in papers if paper.id)


def short_answers(version: Version, words: Words) -> Iterator[tuple[str, Inlines]]:
    """The one-glance list: each blank's label and its answer, cut down to a letter if long."""
    for label, slot in version.columns():
        text = slot.blank.answer_text
        if slot.blank.marked_by_hand:
            text = (words("See the marking points"),)
        elif slot.blank.lettered_options and not _is_short(text):
            text = (right_letters(slot.blank),)
        yield label, text


def _is_short(text: Inlines) -> bool:
    is_flat = not any(isinstance(node, Math | Figure) or plain.is_laid_out(node) for node in text)
    return is_flat and len(plain.inlines(text)) <= _SHORT_ANSWER


def fit_one_line(answers: list[tuple[str, Inlines]], room: float) -> bool:
    """Whether each of `short_answers` is plain text no wider than `room`, in em."""
    return all(
        all(isinstance(node, str) and "\n" not in node for node in text)
        and widths.of_line(text) <= room
        for _, text in answers
    )


def stem_for_key(item: Item) -> Blocks:
    """The question's text, without the tables that its working shows again, unless captioned."""
    if any(isinstance(block, Caption) for block in item.text):
        return item.text
    shown = [step.grid.cells for part in item.parts for step in part.solution if step.grid]
    return tuple(b for b in item.text if not (isinstance(b, Grid) and b.cells in shown))


def text_for_key(part: Part) -> Blocks:
    """A key gives the answers, and so leaves out the empty answer table."""
    return part.prompt


def option_notes(item: Item, part: Part, words: Words) -> tuple[Step, ...]:
    """In place of a missing solution: each option that has a `say`, and whether it is right."""
    if item.solution or part.solution or not isinstance(blank := part.answer, ChoiceBlank):
        return ()
    notes = []
    for (letter, text), option in zip(blank.lettered_options, blank.options, strict=True):
        if said := [node for node in option.feedback if node not in _NOT_FOR_A_KEY]:
            verdict = Styled("strong", (f"{words('Right' if option.right else 'Wrong')}: ",))
            notes.append(Paragraph((f"{letter}. ", *text, "\n", verdict, *said)))
    return (Step(None, tuple(notes)),) if notes else ()


def answers_for_key(part: Part) -> list[Inlines]:
    """The lines that end a part's solution. A filled table is its own answer."""
    if isinstance(part.answer, WrittenBlank):
        return list(part.answer.rubric)
    if part.in_table and any(step.grid for step in part.solution):
        return []
    return [(*b.label, ": ", *b.answer_text) if b.label else b.answer_text for b in part.blanks]


def likely_slips(part: Part) -> str:
    """For a teacher who marks by hand: "0.55 (plain average), 0.4 (factor 2 left out)"."""
    if not isinstance(blank := part.answer, NumberBlank):
        return ""
    rows = [row for row in blank.table if row.slip and row.slip != ROUNDING][:_SLIPS_LISTED]
    return ", ".join(f"{blank.written(row.middle)} ({_slip_title(row)})" for row in rows)


def feedback_by_reply(part: Part) -> list[tuple[Inlines, Inlines]]:
    """Each option or slip that has feedback of its own, with that feedback."""
    found: list[tuple[Inlines, Inlines]] = []
    for blank in part.blanks:
        label = (*blank.label, ": ") if blank.label else ()
        for reply, feedback in _replies(blank):
            if said := tuple(node for node in feedback if node not in (*SLIP_LEADS, NO_SLIP)):
                found.append(((*label, *reply), said))
    return found


def _replies(blank: Blank) -> list[tuple[Inlines, Inlines]]:
    match blank:
        case ChoiceBlank():
            options = enumerate(blank.options)
            return [(blank.chosen_text(frozenset([n])), each.feedback) for n, each in options]
        case NumberBlank():
            slips = (row for row in blank.table if row.slip and row.slip != ROUNDING)
            return [((blank.written(row.middle),), row.feedback) for row in slips]
        case WordBlank():
            return [((each.word,), each.feedback) for each in blank.wrong_words]
        case WrittenBlank():
            return []
    assert_never(blank)


def _slip_title(row: Outcome) -> str:
    """An author's slip is told in the author's own words, and a subject's by its plain name."""
    said = plain.inlines(row.feedback)
    if row.slip in SLIPS and not said.startswith(SLIP_LEADS):
        return SLIPS[row.slip].title
    return " ".join(without_lead(said).split()).removesuffix(".")


def choice_notes(version: Version, words: Words) -> list[str]:
    """Where a student may choose, for whoever marks from a list of answers."""
    notes = []
    for section in version.sections:
        if section.answer_any:
            span = f"{section.entries[0][0].number}–{section.entries[-1][-1].number}"
            notes.append(f"{span}: {views.section_note(section, words)}")
        notes += (views.either_note(entry, words) for entry in section.entries if len(entry) > 1)
    return notes


def right_letters(blank: Blank) -> str:
    """As the paper prints them, in the order of the key."""
    is_small = blank.lettered_options[0][0].islower()
    return (blank.key.lower() if is_small else blank.key).replace(",", ", ")
