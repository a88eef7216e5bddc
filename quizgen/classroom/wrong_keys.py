"""Whether the replies to one blank cast doubt on its key. docs/grading.md states the rule."""

import math
from collections.abc import Mapping, Sequence, Set
from statistics import fmean
from typing import NamedTuple

from quizgen.classroom.key_odds import Accounts
from quizgen.classroom.marked_paper import MarkedPaper
from quizgen.classroom.wrong_answers import WrongAnswer, agrees_with_key
from quizgen.items.blanks import Blank, ChoiceBlank

_FEWEST_FOR_A_FLAG = 5
_ONE_WRONG_ANSWER = 3 / 4  # of those who answered
_BEYOND_DOUBT = 4 / 5  # of those who answered
# benchmarks/flags measures these.
_HEAD_START = 4  # blanks, both right and wrong, so that a short paper says little of a student
_RIVAL, _KNOWN_SLIP, _SOME_OTHER_REPLY = 1 / 3, 1 / 12, 1 / 5  # the weight of each account
_ODDS_FOR_A_FLAG = 3
_CERTAIN = 100  # A logarithm past this might not fit in a float.


class Record(NamedTuple):
    """How many of a paper's marked blanks agree with their keys, and how many do not."""

    right: int
    wrong: int

    def strength(self, agreed: bool) -> float:
        """The odds of a right reply, without the blank in question."""
        return (self.right - agreed + _HEAD_START) / (self.wrong - (not agreed) + _HEAD_START)


class Doubt(NamedTuple):
    """What to tell the teacher, and whose replies may be right after all."""

    message: str = ""
    maybe_right: frozenset[int] = frozenset()


def record(paper: MarkedPaper) -> Record:
    blanks = (blank for question in paper.taken for blank in question.blanks)
    agreed = [agrees_with_key(blank) for blank in blanks if not (blank.waived or blank.is_pending)]
    return Record(sum(agreed), agreed.count(False))


def doubt(
    blank: Blank, records: Mapping[int, Record], agreed: Set[int], wrong: Sequence[WrongAnswer]
) -> Doubt:
    """`records` has all who answered. The message is empty if the key looks sound."""
    if len(records) < _FEWEST_FOR_A_FLAG or len(agreed) > _BEYOND_DOUBT * len(records):
        return Doubt()
    strengths = {n: own.strength(n in agreed) for n, own in records.items()}
    odds, likeliest = _odds_against(blank, strengths, agreed, wrong)
    commonest = wrong[0].givers if wrong else frozenset()
    message = _message(len(records), len(agreed), wrong)
    if not agreed or len(commonest) >= _ONE_WRONG_ANSWER * len(records):
        return Doubt(message, commonest | likeliest)
    if odds < _ODDS_FOR_A_FLAG:
        return Doubt()
    logs = {n: math.log(strength) for n, strength in strengths.items()}
    if fmean(logs[n] for n in agreed) < fmean(logs.values()) - 1e-9:
        message += " Those who agreed did worse on the rest of the paper than those who did not."
    return Doubt(message, commonest | likeliest)


def _odds_against(
    blank: Blank, strengths: Mapping[int, float], agreed: Set[int], wrong: Sequence[WrongAnswer]
) -> tuple[float, frozenset[int]]:
    """Also those who gave the likeliest rival, if it beats the key."""
    options = len(blank.options) if isinstance(blank, ChoiceBlank) and not blank.multiple else 0
    accounts = Accounts(strengths, agreed, options)
    if options == 2:
        return _odds(accounts.the_other_option()), frozenset(strengths.keys() - agreed)
    rivals = {
        each.givers: (_KNOWN_SLIP if each.is_slip else _RIVAL) * _odds(accounts.rival(each.givers))
        for each in wrong
    }
    odds = sum(rivals.values()) + _SOME_OTHER_REPLY * _odds(accounts.some_other_reply())
    better = (givers for givers, own in rivals.items() if own > 1)
    return odds, max(better, key=rivals.__getitem__, default=frozenset())


def _odds(log: float) -> float:
    return math.exp(min(log, _CERTAIN))


def _message(answered: int, agreed: int, wrong: Sequence[WrongAnswer]) -> str:
    who = "None" if not agreed else f"Only {agreed}" if 2 * agreed < answered else agreed
    given = "; ".join(f"{len(each.givers)} gave {each.text}" for each in wrong)
    others = given or "The wrong answers follow no pattern"
    return f"{who} of the {answered} who answered agreed with the key. {others}."
