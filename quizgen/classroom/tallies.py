"""The answers that a class gave to one blank, and the doubts that they cast on its key."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from statistics import median
from typing import NamedTuple, assert_never

from quizgen.classroom import statistics
from quizgen.classroom.marked_paper import MarkedBlank
from quizgen.items import plain
from quizgen.items.blanks import ChoiceBlank, NumberBlank, WordBlank, WrittenBlank
from quizgen.items.document import Inlines

_FEWEST_FOR_A_FLAG = 5
_MOST_REPLIES_LISTED = 8

_NO_ANSWER, _PENDING, _OTHER = ("No answer",), ("Not marked yet",), ("Other wrong answers",)
_BY_STATUS = {"right": ("Right answer",), "partial": ("Part marks",), "wrong": _OTHER}
_MARKS = {"right": "Full marks", "partial": "Part marks", "wrong": "No marks"}


class Answer(NamedTuple):
    """An option, a reply or a kind of reply. `tone` is right, partial, wrong or none."""

    text: Inlines
    tone: str


# For a reply that has a mark: the answers that it counts as.
_Sorter = Callable[[MarkedBlank], list[Answer]]


def _sorting(blanks: Sequence[MarkedBlank]) -> tuple[list[Answer], _Sorter]:
    """The answers to list even if nobody gave them, and how to sort the replies."""
    if len({marked.slot.blank.kind for marked in blanks}) > 1:
        return [], _by_verdict
    match first := blanks[0].slot.blank:
        case ChoiceBlank():
            return _by_option(blanks)
        case NumberBlank() | WordBlank():
            return [], _as_typed if len({each.slot.key for each in blanks}) == 1 else _by_verdict
        case WrittenBlank():
            return [], lambda each: [Answer((_MARKS[each.verdict.status],), each.verdict.status)]
    assert_never(first)


def _by_option(blanks: Sequence[MarkedBlank]) -> tuple[list[Answer], _Sorter]:
    def options(marked: MarkedBlank) -> list[Answer]:
        assert isinstance(marked.slot.blank, ChoiceBlank)
        return [Answer(o.text, "right" if o.right else "wrong") for o in marked.slot.blank.options]

    def chosen(marked: MarkedBlank) -> list[Answer]:
        return [answer for n, answer in enumerate(options(marked)) if n in marked.verdict.chosen]

    offered = list(map(options, blanks))
    if len({frozenset(answer.text for answer in each) for each in offered}) > 1:
        return [], _by_verdict
    # An option that is right on some versions only has a line for each case.
    met = {answer for each in offered for answer in each}
    both = (Answer(text, tone) for text, _ in offered[0] for tone in ("right", "wrong"))
    return [answer for answer in both if answer in met], chosen


def _as_typed(marked: MarkedBlank) -> list[Answer]:
    if marked.verdict.slip or marked.verdict.status != "wrong":
        return _by_verdict(marked)
    return [Answer((marked.reply.text.casefold()[:40],), "wrong")]


def _by_verdict(marked: MarkedBlank) -> list[Answer]:
    slip, status = marked.verdict.slip, marked.verdict.status
    return [Answer((f"Slip: {slip}",) if slip else _BY_STATUS[status], status)]


class Answers:
    """Where all had the same options or key, answers are counted as they are. Where these vary,
    only their kinds can be compared: right, a named slip, or otherwise wrong."""

    def __init__(self, blanks: Sequence[MarkedBlank]) -> None:
        self._options, sort = _sorting(blanks)
        self._blanks = blanks
        self._given = [
            sort(blank)
            if blank.verdict.status in _BY_STATUS
            else [Answer(_NO_ANSWER if blank.verdict.status == "blank" else _PENDING, "none")]
            for blank in blanks
        ]

    def counts(self) -> list[tuple[Answer, int]]:
        counts = Counter(answer for given in self._given for answer in given)
        listed = [(option, counts.pop(option, 0)) for option in self._options]
        wrong = [a for a, _ in counts.most_common() if a.tone == "wrong" and a.text != _OTHER]
        for rare in wrong[_MOST_REPLIES_LISTED:]:
            counts[Answer(_OTHER, "wrong")] += counts.pop(rare)
        order = ("right", "partial", "wrong", "none")
        return listed + sorted(
            counts.most_common(),
            key=lambda pair: (order.index(pair[0].tone), pair[0].text == _OTHER),
        )

    def doubts(self, rests: Sequence[float]) -> Iterator[str]:
        """`rests` are the students' marks on the rest of the paper."""
        answered = [
            (blank.verdict.status == "right", given, rest)
            for blank, given, rest in zip(self._blanks, self._given, rests, strict=True)
            if blank.verdict.status in _BY_STATUS and not blank.waived
        ]
        if len(answered) < _FEWEST_FOR_A_FLAG:
            return
        right = sum(is_right for is_right, _, _ in answered)
        if right * 10 <= len(answered):
            who = f"Only {right}" if right else "None"
            yield f"{who} of the {len(answered)} who answered agreed with the key."
        if len(answered) >= statistics.FEWEST:
            middle = median(rest for _, _, rest in answered)
            stronger = [() if ok else given for ok, given, rest in answered if rest >= middle]
            rivals = Counter(a for given in stronger for a in given if a.tone == "wrong")
            for rival, count in rivals.items():
                if rival.text != _OTHER and 2 * count > len(stronger):
                    answer = plain.inlines(rival.text)
                    yield f'{count} of the {len(stronger)} strongest students gave "{answer}".'
