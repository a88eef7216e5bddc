"""What a student reads after a question: the verdict, the key, the likely slip and the working."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from rich.console import Group, RenderableType
from rich.text import Text

from quizgen.grading.marking import Verdict
from quizgen.items.decimals import marks_text
from quizgen.items.document import Caption, Paragraph
from quizgen.items.item import Part, Slot
from quizgen.practice.attempt import Attempt
from quizgen.render import terminal

_HEADINGS = {
    "right": ("Right.", "bold green"),
    "partial": ("Partly right.", "bold yellow"),
    "wrong": ("Wrong.", "bold red"),
    "unreadable": ("Not readable.", "bold yellow"),
    "blank": ("Not answered.", "bold"),
    "unmarked": ("Not marked.", "bold"),
}


class _Marked(NamedTuple):
    slot: Slot
    reply: str
    verdict: Verdict


def feedback(attempt: Attempt) -> Group:
    """For each part that has all its replies. The working is shown where a mark was lost."""
    item, result = attempt.item, attempt.result
    marked = list(map(_Marked, item.slots(), attempt.replies, result.blanks))
    pieces = []
    for letter, part in item.lettered_parts():
        own, marked = marked[: len(part.blanks)], marked[len(part.blanks) :]
        if len(own) == len(part.blanks):
            pieces.append(terminal.lettered(letter, _part(part, own)))
    if attempt.is_complete and result.earned < result.possible:
        pieces.append(terminal.blocks(item.solution))
    return terminal.spaced(pieces)


def _part(part: Part, marked: Sequence[_Marked]) -> RenderableType:
    earned = sum((each.verdict.credit * each.slot.marks for each in marked), Fraction(0))
    statuses = {each.verdict.status for each in marked}
    status = statuses.pop() if len(statuses) == 1 else "partial" if earned else "wrong"
    score = f" {marks_text(earned)}/{marks_text(part.marks)}"
    lines: list[RenderableType] = [Text.assemble(_HEADINGS[status], (score, "dim"))]
    if status == "right":
        said = (each.verdict.message for each in marked if each.verdict.message)
        return Group(*lines, *map(terminal.inlines, said))
    # After several parts, the student needs reminding of what this one asked.
    if part.text and isinstance(part.text[0], Paragraph | Caption):
        lines.append(terminal.inlines(part.text[0].content, "dim"))
    if not part.marked_by_hand:
        lines += [_correction(each) for each in marked if each.verdict.status != "right"]
    elif status == "unmarked":
        lines.append(terminal.key(part))
    return terminal.spaced([Group(*lines), terminal.blocks(part.solution)])


def _correction(marked: _Marked) -> RenderableType:
    blank = marked.slot.blank
    line = terminal.inlines((*blank.label, ": ") if blank.label else ("The answer is ",))
    line.append_text(terminal.inlines(blank.answer_text, "bold"))
    if marked.reply:
        # A letter alone means nothing once the options have scrolled away.
        given = blank.chosen_text(marked.verdict.chosen) or (marked.reply,)
        line.append_text(terminal.inlines((" (you gave ", *given, ")")))
    said = [terminal.inlines(marked.verdict.message, "yellow")] if marked.verdict.message else []
    return terminal.Hanging("- " if blank.label else "", Group(line, *said))
