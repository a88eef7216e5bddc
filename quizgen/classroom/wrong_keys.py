"""Whether the replies to one blank cast doubt on its key. docs/report.md states the rule."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from statistics import fmean

from quizgen.classroom.statistics import FEWEST
from quizgen.classroom.wrong_answers import WrongAnswer
from quizgen.items.blanks import Blank, ChoiceBlank

_FEWEST_FOR_A_FLAG = 5
# benchmarks/flags measures these.
_ONE_WRONG_ANSWER = 2 / 3  # of those who answered
_WEAKEST_VOTE, _STRONGEST_VOTE = -1, 2
_VOTES_NEEDED = 0.1  # for each student who answered
_VOTES_OF_GUESSERS = 0.1  # more, divided by the number of options


def doubt(
    blank: Blank, rests: Mapping[int, float], agreed: set[int], wrong: Sequence[WrongAnswer]
) -> str:
    """What to tell the teacher, or nothing if the key looks sound.

    `rests` has the marks on the rest of the paper of all who answered.
    """
    if len(rests) < _FEWEST_FOR_A_FLAG:
        return ""
    has_rival = bool(wrong) and len(wrong[0].givers) >= _ONE_WRONG_ANSWER * len(rests)
    if not agreed or has_rival:
        return _message(len(rests), len(agreed), wrong)
    if len(rests) < FEWEST or len(agreed) == len(rests):
        return ""
    rank = _mean_rank(rests, agreed)
    votes = len(agreed) * (_WEAKEST_VOTE + rank * (_STRONGEST_VOTE - _WEAKEST_VOTE))
    if votes >= _votes_needed(blank) * len(rests):
        return ""
    weaker = " Those who agreed did worse on the rest of the paper." if rank < 0.5 else ""
    return _message(len(rests), len(agreed), wrong) + weaker


def _mean_rank(rests: Mapping[int, float], agreed: set[int]) -> float:
    """From 0 for the weakest to 1 for the strongest. Equal marks share a rank."""
    ordered = sorted(rests.values())
    ends = (bisect_left(ordered, rests[n]) + bisect_right(ordered, rests[n]) for n in agreed)
    return fmean(ends) / (2 * len(ordered))


def _votes_needed(blank: Blank) -> float:
    if isinstance(blank, ChoiceBlank) and not blank.multiple:
        return _VOTES_NEEDED + _VOTES_OF_GUESSERS / len(blank.options)
    return _VOTES_NEEDED


def _message(answered: int, agreed: int, wrong: Sequence[WrongAnswer]) -> str:
    who = "None" if not agreed else f"Only {agreed}" if 2 * agreed < answered else agreed
    given = "; ".join(f"{len(each.givers)} gave {each.text}" for each in wrong)
    others = given or "The wrong answers follow no pattern"
    return f"{who} of the {answered} who answered agreed with the key. {others}."
