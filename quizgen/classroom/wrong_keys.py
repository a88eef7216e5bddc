"""Whether the replies to one blank cast doubt on its key. docs/report.md states the rule."""

from collections.abc import Mapping, Sequence
from statistics import fmean, median

from quizgen.classroom.statistics import FEWEST
from quizgen.classroom.wrong_answers import WrongAnswer

_FEWEST_FOR_A_FLAG = 5
# benchmarks/flags measures these.
_ONE_WRONG_ANSWER = 2 / 3  # of those who answered
_HARDLY_ANY, _FEW = 0.15, 0.25  # of the stronger half
_OUTNUMBERED = 1.5  # to one, in the stronger half


def doubt(rests: Mapping[int, float], agreed: set[int], wrong: Sequence[WrongAnswer]) -> str:
    """What to tell the teacher, or nothing if the key looks sound.

    `rests` has the marks on the rest of the paper of all who answered.
    """
    rival = wrong[0].givers if wrong else frozenset()
    if len(rests) < _FEWEST_FOR_A_FLAG or not _is_doubtful(rests, agreed, rival):
        return ""
    who = f"Only {len(agreed)}" if agreed else "None"
    told = f"{who} of the {len(rests)} who answered agreed with the key."
    if not wrong:
        return f"{told} Their other answers follow no pattern."
    return f"{told} " + "; ".join(f"{len(each.givers)} gave {each.text}" for each in wrong) + "."


def _is_doubtful(rests: Mapping[int, float], agreed: set[int], rival: frozenset[int]) -> bool:
    if not agreed or len(rival) >= _ONE_WRONG_ANSWER * len(rests):
        return True
    if len(rests) < FEWEST:
        return False
    middle = median(rests.values())
    stronger = {n for n, rest in rests.items() if rest >= middle}
    for_key, for_rival = len(stronger & agreed), len(stronger & rival)
    if for_key <= _HARDLY_ANY * len(stronger):
        return True
    is_weak = for_key <= _FEW * len(stronger) or for_rival >= _OUTNUMBERED * for_key
    # On a question that is only hard, it is the strong students who agree with the key.
    return is_weak and fmean(rests[n] for n in agreed) <= fmean(rests.values()) + 1e-9
