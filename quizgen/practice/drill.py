"""A sitting in the terminal: ask, mark, name the likely slip, show the working, give a score."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction

from quizgen.grading.marking import mark
from quizgen.items import plain
from quizgen.items.blanks import WrittenBlank
from quizgen.items.decimals import marks_text
from quizgen.items.item import Item, answer, part_as_text


def drill(items: Sequence[Item]) -> None:
    earned = possible = Fraction(0)
    with suppress(EOFError, KeyboardInterrupt):
        for number, item in enumerate(items, 1):
            print(f"\nQuestion {number} of {len(items)}\n\n{plain.blocks(item.text)}")
            earned += _ask(item)
            possible += item.marks
    print(f"\nScore: {marks_text(earned)} out of {marks_text(possible)}")


def _ask(item: Item) -> Fraction:
    slots = list(item.slots())
    replies = [""] * len(slots)
    for n, slot in enumerate(slots):
        if slot.blank is slot.part.blanks[0]:
            print(f"\n{part_as_text(slot.label.partition('.')[0], slot.part)}")
        prompt = plain.inlines(slot.blank.label) or "Answer"
        if isinstance(slot.blank, WrittenBlank):
            input("Answer: ")
            print(plain.inlines(answer(slot.blank)))
            prompt = f"Your mark out of {marks_text(slot.marks)}"
        while True:
            replies[n] = input(f"{prompt}: ")
            verdict = mark(item, replies).blanks[n]
            if verdict.status not in ("unreadable", "unmarked"):
                break
            print(verdict.feedback)
    result = mark(item, replies)
    for slot, verdict in zip(slots, result.blanks, strict=True):
        shown = f"{verdict.status.capitalize()}. Answer: {plain.inlines(answer(slot.blank))}"
        print(f"\n{slot.label} {shown}".replace("\n ", "\n"), verdict.feedback, sep="\n")
        if slot.blank is slot.part.blanks[-1]:
            print(plain.blocks(slot.part.solution))
    print(plain.blocks(item.solution))
    return result.earned
