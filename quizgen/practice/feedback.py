"""What a student reads after a question: the verdict, the key, the likely slip and the working."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from rich.console import Group, RenderableType
from rich.text import Text

from quizgen.grading.marking import Status, Verdict
from quizgen.items.decimals import marks_text
from quizgen.items.document import Blocks, Caption, Paragraph
from quizgen.items.item import Item, Part, Slot
from quizgen.items.reply_rules import VERDICTS
from quizgen.items.words import ENGLISH
from quizgen.practice.attempt import Attempt
from quizgen.render import terminal
from quizgen.render.key_views import option_notes, stem_for_key

_COLOURS = {"right": "green", "partial": "yellow", "wrong": "red", "unreadable": "yellow"}


class _Marked(NamedTuple):
    slot: Slot
    reply: str
    verdict: Verdict


def feedback(attempt: Attempt, with_working: bool = True) -> Group:
    """For each part that has all its replies. The working is shown where a mark was lost."""
    pieces = []
    for letter, part, own in _answered_parts(attempt):
        steps = part.solution if with_working and _status(own) != "right" else ()
        body = terminal.spaced([_part(part, own), terminal.blocks(steps)])
        pieces.append(terminal.lettered(letter, body))
    return terminal.spaced([*pieces, terminal.blocks(_last_steps(attempt) if with_working else ())])


def working(attempt: Attempt) -> Group:
    """What `feedback` leaves out when it is asked for no working."""
    pieces = [
        Group(*_working_heading(letter), terminal.blocks(part.solution))
        for letter, part, own in _answered_parts(attempt)
        if part.solution and _status(own) != "right"
    ]
    return terminal.spaced([*pieces, terminal.blocks(_last_steps(attempt))])


def explanation(item: Item) -> Group:
    """Every part's key and working, whatever was answered."""
    pieces: list[RenderableType] = [terminal.blocks(stem_for_key(item))]
    for letter, part in item.lettered_parts():
        steps = part.solution or option_notes(item, part, ENGLISH)
        own = [terminal.blocks(part.prompt), terminal.key(part), terminal.blocks(steps)]
        pieces.append(terminal.lettered(letter, terminal.spaced(own)))
    return terminal.spaced([*pieces, terminal.blocks(item.solution)])


def verdict_line(attempt: Attempt) -> str:
    """The verdict on the whole question."""
    return _heading([each for _, _, own in _answered_parts(attempt) for each in own]).plain


def _answered_parts(attempt: Attempt) -> Iterator[tuple[str, Part, list[_Marked]]]:
    marked = list(map(_Marked, attempt.item.slots(), attempt.replies, attempt.result.blanks))
    for letter, part in attempt.item.lettered_parts():
        own, marked = marked[: len(part.blanks)], marked[len(part.blanks) :]
        if len(own) == len(part.blanks):
            yield letter, part, own


def _last_steps(attempt: Attempt) -> Blocks:
    """The working that belongs to the whole question."""
    has_lost = attempt.is_complete and attempt.result.earned < attempt.item.marks
    return attempt.item.solution if has_lost else ()


def _working_heading(letter: str) -> list[Text]:
    return [terminal.text(f"The working for ({letter}):", "bold")] if letter else []


def _earned(marked: Sequence[_Marked]) -> Fraction:
    return sum((each.verdict.credit * each.slot.marks for each in marked), Fraction(0))


def _status(marked: Sequence[_Marked]) -> Status:
    statuses = {each.verdict.status for each in marked}
    return statuses.pop() if len(statuses) == 1 else "partial" if _earned(marked) else "wrong"


def _heading(marked: Sequence[_Marked]) -> Text:
    out_of = sum(each.slot.marks for each in marked)
    score = f" {marks_text(_earned(marked))}/{marks_text(out_of)}"
    status = _status(marked)
    return Text.assemble((VERDICTS[status], f"bold {_COLOURS.get(status, '')}"), (score, "dim"))


def _part(part: Part, marked: Sequence[_Marked]) -> RenderableType:
    status = _status(marked)
    lines: list[RenderableType] = [_heading(marked)]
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
    return Group(*lines)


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
