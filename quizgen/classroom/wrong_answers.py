"""The wrong answers that students share, even where their versions have different keys."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple, assert_never

from quizgen.classroom.marked_paper import MarkedBlank
from quizgen.errors import brief
from quizgen.grading.marking import calculate
from quizgen.items import plain
from quizgen.items.blanks import ChoiceBlank, NumberBlank, WordBlank, WrittenBlank
from quizgen.items.blanks.word_blank import loosely
from quizgen.items.reply_rules import Unreadable

_MOST_LISTED = 3
_LONGEST_SHOWN = 60
_FEWEST_ON_A_KEY = 3  # Two who had the same key often agree by chance.
_MOSTLY = 0.75
_ROUGHEST = 0.05  # of a reply: 2 does not stand for anything from 1.5 to 2.5
_LARGEST = 10**100  # Past it, a ratio might not fit in a float.


class WrongAnswer(NamedTuple):
    """`text` follows "24 gave". `givers` are their places among the replies.

    It `is_pattern` if it is a ratio or an offset to keys that differ, and `is_slip` if the
    question names it as one.
    """

    text: str
    givers: frozenset[int]
    is_pattern: bool = False
    is_slip: bool = False


class _Reply(NamedTuple):
    """Replies with one `meaning` are the same. A number stands for anything within `margin`."""

    meaning: Hashable
    shown: str
    key: str
    slip: str | None
    numbers: tuple[float, float] | None = None  # the reply, and its key
    margin: float = 0


def agrees_with_key(blank: MarkedBlank) -> bool:
    """A number that loses marks only for its rounding agrees. Some of the right ticks do not."""
    status = blank.verdict.status
    return status == "right" or (status == "partial" and isinstance(blank.slot.blank, NumberBlank))


def commonest(blanks: Mapping[int, MarkedBlank]) -> list[WrongAnswer]:
    """Of these wrong replies to one blank, the commonest first. Nobody is counted twice."""
    distinct = {id(blank): blank for blank in blanks.values()}  # Those who replied alike share one.
    read = {key: _read(blank) for key, blank in distinct.items()}
    left = {n: reply for n, blank in blanks.items() if (reply := read[id(blank)])}
    found: list[WrongAnswer] = []
    while left and len(found) < _MOST_LISTED:
        best = max(_groups(left), key=lambda group: len(group.givers))
        if len(best.givers) < 2:
            break
        slipped = sum(left[n].slip is not None for n in best.givers)
        found.append(best._replace(is_slip=2 * slipped > len(best.givers)))
        left = {n: reply for n, reply in left.items() if n not in best.givers}
    return found


def _read(marked: MarkedBlank) -> _Reply | None:
    typed, slip = brief(marked.reply.text, _LONGEST_SHOWN), marked.verdict.slip
    match blank := marked.slot.blank:
        case ChoiceBlank():
            chosen = sorted(plain.inlines(blank.options[n].text) for n in marked.verdict.chosen)
            right = sorted(plain.inlines(option.text) for option in blank.options if option.right)
            return _Reply(tuple(chosen), _quoted(chosen), _quoted(right), slip)
        case WordBlank():
            meaning = typed if blank.match_case else loosely(typed).rstrip(".")
            return _Reply(meaning, _quoted([typed]), _quoted([blank.key]), slip)
        case NumberBlank():
            return _read_number(blank, marked.reply.text, typed, slip)
        case WrittenBlank():
            return None
    assert_never(blank)


def _quoted(texts: list[str]) -> str:
    return " + ".join(f'"{brief(text, _LONGEST_SHOWN)}"' for text in texts)


def _read_number(blank: NumberBlank, text: str, typed: str, slip: str | None) -> _Reply | None:
    try:
        readings = blank.read(text, calculate)
    except Unreadable:
        return None
    reading = next((each for each in readings if 0 <= each.value <= 1), readings[0])
    meaning = reading.value.as_integer_ratio()  # A Fraction is slow to hash.
    if max(abs(reading.value), abs(blank.value)) > _LARGEST:
        return _Reply(meaning, typed, blank.key, slip)
    value, margin = float(reading.value), 0.0
    if blank.form != "count" and reading.places is not None:
        margin = min(10.0 ** -max(reading.places, -100) / 2, _ROUGHEST * abs(value))
    margin += abs(value) * 1e-9
    return _Reply(meaning, typed, blank.key, slip, (value, float(blank.value)), margin)


def _groups(replies: Mapping[int, _Reply]) -> Iterator[WrongAnswer]:
    """The largest group of each sort. Where two are as large, the earlier says more."""
    same = _largest(replies, lambda reply: reply.meaning)
    yield WrongAnswer(replies[min(same)].shown, same)
    keys_differ = len({reply.key for reply in replies.values()}) > 1
    patterns = list(_by_ratio_and_offset(replies)) if keys_differ else []
    yield from patterns
    if slipped := {n: reply for n, reply in replies.items() if reply.slip}:
        same = _largest(slipped, lambda reply: reply.slip)
        # A slip also takes in roughly rounded replies, but a pattern says more than its name.
        alike = (p.text for p in patterns if len(p.givers & same) >= _MOSTLY * len(same))
        yield WrongAnswer(next(alike, f'the answer of the slip "{replies[min(same)].slip}"'), same)
    yield _by_key(replies)


def _largest(replies: Mapping[int, _Reply], by: Callable[[_Reply], Hashable]) -> frozenset[int]:
    [(most, _)] = Counter(map(by, replies.values())).most_common(1)
    return frozenset(n for n, reply in replies.items() if by(reply) == most)


def _by_key(replies: Mapping[int, _Reply]) -> WrongAnswer:
    """A wrong formula may follow no pattern, but those who had one key still agree."""
    by_key: defaultdict[str, dict[int, _Reply]] = defaultdict(dict)
    for n, reply in replies.items():
        by_key[reply.key][n] = reply
    crowds = (own for own in by_key.values() if len(own) >= _FEWEST_ON_A_KEY)
    groups = [_largest(own, lambda reply: reply.meaning) for own in crowds]
    groups = sorted((g for g in groups if len(g) >= _FEWEST_ON_A_KEY), key=len, reverse=True)
    told = [f"{reply.shown} for {reply.key}" for reply in (replies[min(g)] for g in groups)]
    more = " and so on" if told[_MOST_LISTED:] else ""
    return WrongAnswer(", ".join(told[:_MOST_LISTED]) + more, frozenset().union(*groups))


def _by_ratio_and_offset(replies: Mapping[int, _Reply]) -> Iterator[WrongAnswer]:
    numbers = [(n, *reply.numbers, reply.margin) for n, reply in replies.items() if reply.numbers]
    ratios = {n: (x / key, m / abs(key)) for n, x, key, m in numbers if abs(key) > 1 / _LARGEST}
    offsets = {n: (x - key, m) for n, x, key, m in numbers}
    for spans, describe in ((ratios, _ratio_text), (offsets, _offset_text)):
        if spans:
            givers, low, high = _most_overlapping(spans)
            if len({replies[n].key for n in givers}) > 1 and len(givers) >= _FEWEST_ON_A_KEY:
                yield WrongAnswer(describe(low, high), givers, is_pattern=True)


def _most_overlapping(
    spans: Mapping[int, tuple[float, float]],
) -> tuple[frozenset[int], float, float]:
    """Each span is a middle and a margin. Gives the most that overlap, and where they do."""
    edges = sorted((x + side * m, side) for x, m in spans.values() for side in (-1, 1))
    depth, deepest, low, high = 0, 0, 0.0, 0.0
    for n, (edge, side) in enumerate(edges):
        depth -= side
        if depth > deepest:
            deepest, low, high = depth, edge, edges[n + 1][0]
    return frozenset(n for n, (x, m) in spans.items() if x - m <= low <= x + m), low, high


def _shortest(low: float, high: float) -> str:
    """The number in this range with the fewest figures."""
    rounded = (float(f"{(low + high) / 2:.{figures}g}") for figures in range(1, 7))
    return f"{next((each for each in rounded if low <= each <= high), low):g}"


def _ratio_text(low: float, high: float) -> str:
    simple = Fraction((low + high) / 2).limit_denominator(12)
    ratio = str(simple) if low <= simple <= high and abs(simple) < 10**6 else _shortest(low, high)
    names = {"1/2": "half the key", "2": "twice the key", "-1": "the key with the other sign"}
    return names.get(ratio, f"{ratio} times the key")


def _offset_text(low: float, high: float) -> str:
    offset = _shortest(low, high)
    return f"the key minus {offset[1:]}" if offset.startswith("-") else f"the key plus {offset}"
