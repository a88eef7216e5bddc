"""Accepting another answer: an option, a spelling, a number, or whatever a named slip gives."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, assert_never

from quizgen.classroom.marking import CorrectedQuestion
from quizgen.errors import Advice, Fault, QuizError, advised, brief, unknown
from quizgen.grading.marking import calculate
from quizgen.grading.precision import band
from quizgen.grading.tables import FULL
from quizgen.items import plain
from quizgen.items.blanks import (
    LETTERS,
    Blank,
    ChoiceBlank,
    NumberBlank,
    Outcome,
    WordBlank,
    WrittenBlank,
)
from quizgen.items.blanks.word_blank import loosely
from quizgen.items.numerals import value_if_number
from quizgen.items.reply_rules import Unreadable

_BY_VERSION = 'add "versions", or mend the template and use "rekey"'
_OWN_NUMBERS = advised(
    "each version has its own answer",
    "accept slip",
    'add "versions", name a slip, or mend the template and use "rekey"',
)


def accept(
    answers: Sequence[str], targets: Sequence[tuple[CorrectedQuestion, frozenset[int]]]
) -> None:
    """Each target is one version's question, and the blank of it that is meant."""
    if any(len(blanks) != 1 for _, blanks in targets):
        advice = 'say which with "part", such as b or a.2'
        raise QuizError(advised("this has several blanks", "choose part", advice))
    for answer in answers:
        before = [question.item.blanks[index] for question, (index,) in targets]
        for (question, (index,)), after in zip(targets, _accepting(before, answer), strict=True):
            _replace_blank(question, index, after)


def _accepting(blanks: Sequence[Any], answer: str) -> Sequence[Blank]:
    """`blanks` are the same blank on each version, and so of one kind."""
    first: Blank = blanks[0]
    match first:
        case ChoiceBlank():
            return _option(blanks, answer)
        case NumberBlank():
            return _number(blanks, answer)
        case WordBlank():
            return _spelling(blanks, answer)
        case WrittenBlank():
            advice = "change its mark in the responses file"
            raise QuizError(advised("a written answer has no key", "give marks", advice))
    assert_never(first)


def _replace_blank(question: CorrectedQuestion, index: int, after: Blank) -> None:
    before = question.item.blanks[index]
    if isinstance(before, ChoiceBlank) and isinstance(after, ChoiceBlank) and before.multiple:
        # Whoever followed the old key stays right, so the tick may be given or left out.
        changed = (n for n, old in enumerate(before.options) if old is not after.options[n])
        question.optional |= {(index, n) for n in changed}
    else:
        question.item = question.item.with_blanks({index: after})


def _texts(blank: ChoiceBlank) -> list[str]:
    return [plain.inlines(option.text) for option in blank.options]


def _option(blanks: Sequence[ChoiceBlank], answer: str) -> list[ChoiceBlank]:
    if blanks[0].label and len({blank.right_texts for blank in blanks}) > 1:
        problem = "this gap does not ask the same on every version"
        raise QuizError(advised(problem, "correct versions", _BY_VERSION))
    chosen = [_named_options(blank, answer) for blank in blanks]
    letter = answer.strip("(). ").upper()
    if not any(chosen) and len(letter) == 1 and letter in LETTERS[: len(blanks[0].options)]:
        index = LETTERS.index(letter)
        if len({tuple(_texts(blank)[index : index + 1]) for blank in blanks}) > 1:
            advice = 'give the option\'s text, or add "versions"'
            problem = f"{letter} is not the same option on every version"
            raise QuizError(advised(problem, "name option", advice))
        chosen = [{index}] * len(blanks)
    if not any(chosen):
        slips = dict.fromkeys(slip for blank in blanks for slip in blank.slips)
        raise QuizError(f"the option {unknown(answer, [*_texts(blanks[0]), *slips])}")
    # Among drawn numbers, one version's second answer is by chance another's plain wrong one.
    options_vary = len({frozenset(_texts(blank)) for blank in blanks}) > 1
    if options_vary and value_if_number(answer) is not None:
        raise QuizError(_OWN_NUMBERS)
    return list(map(_with_right, blanks, chosen))


def _named_options(blank: ChoiceBlank, answer: str) -> set[int]:
    texts = _texts(blank)
    if answer in texts:
        return {texts.index(answer)}
    wanted = loosely(answer).rstrip(".")
    found = {n for n, text in enumerate(texts) if loosely(text).rstrip(".") == wanted}
    return found or {n for n, option in enumerate(blank.options) if option.slip == answer}


def _with_right(blank: ChoiceBlank, chosen: set[int]) -> ChoiceBlank:
    options = (
        replace(option, right=True, feedback=(), slip=None) if n in chosen else option
        for n, option in enumerate(blank.options)
    )
    return replace(blank, options=tuple(options))


def _number(blanks: Sequence[NumberBlank], answer: str) -> list[NumberBlank]:
    slips = dict.fromkeys(slip for blank in blanks for slip in blank.slips)
    mended = []
    for blank in blanks:
        if answer in slips:
            intervals = tuple(i for row in blank.table if row.slip == answer for i in row.intervals)
        else:
            try:
                meanings = [each.value for each in blank.read(answer, calculate)]
            except Unreadable:
                advice = "give a number" + (f", or one of {', '.join(slips)}" if slips else "")
                as_data = Advice(f'"{brief(answer)}" is not a number', "give number")
                message = f"the slip {unknown(answer, slips, advice)}"
                raise QuizError(Fault(message, advice=as_data)) from None
            if blank.value != blanks[0].value:
                raise QuizError(_OWN_NUMBERS)
            value = next((each for each in meanings if each <= 1), meanings[0])
            intervals = (band(value, blank.form, blank.precision),)
        rows = (Outcome(intervals, FULL),) if intervals else ()
        mended.append(replace(blank, table=(blank.table[0], *rows, *blank.table[1:])))
    return mended


def _spelling(blanks: Sequence[WordBlank], answer: str) -> list[WordBlank]:
    if len({blank.accept for blank in blanks}) > 1:
        raise QuizError(advised("each version has its own answer", "correct versions", _BY_VERSION))
    return [replace(blank, accept=(*blank.accept, answer)) for blank in blanks]
