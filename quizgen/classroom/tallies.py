"""The answers that a class gave to one blank."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, assert_never

from quizgen.classroom.marked_paper import MarkedBlank
from quizgen.items.blanks import ChoiceBlank, NumberBlank, WordBlank, WrittenBlank
from quizgen.items.document import Inlines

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


def count_answers(
    blanks: Sequence[MarkedBlank], shared: Mapping[int, str]
) -> list[tuple[Answer, int]]:
    """Where all had the same options or key, answers are counted as they are. Where these vary,
    only their kinds can be compared: right, a named slip, or what `shared` calls a wrong one."""
    distinct = {id(blank): blank for blank in blanks}  # Those who replied alike share one.
    options, sort = _sorting(list(distinct.values()))
    counts: Counter[Answer] = Counter()
    alike = Counter((id(blank), shared.get(n)) for n, blank in enumerate(blanks))
    for (key, called), students in alike.items():
        status = distinct[key].verdict.status
        if status not in _BY_STATUS:
            answers = [Answer(_NO_ANSWER if status == "blank" else _PENDING, "none")]
        elif called is not None and not options:
            answers = [Answer((called,), status)]
        else:
            answers = sort(distinct[key])
        for answer in answers:
            counts[answer] += students
    listed = [(option, counts.pop(option, 0)) for option in options]
    wrong = [a for a, _ in counts.most_common() if a.tone == "wrong" and a.text != _OTHER]
    for rare in wrong[_MOST_REPLIES_LISTED:]:
        counts[Answer(_OTHER, "wrong")] += counts.pop(rare)
    order = ("right", "partial", "wrong", "none")
    return listed + sorted(
        counts.most_common(),
        key=lambda pair: (order.index(pair[0].tone), pair[0].text == _OTHER),
    )
