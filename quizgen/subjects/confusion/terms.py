"""outcome() and metric(): the subject's terms in a story's words, for questions about ideas."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from quizgen.errors import QuizError, unknown
from quizgen.expressions.arguments import text
from quizgen.expressions.scope import Scope
from quizgen.expressions.values import Value, call_source
from quizgen.subjects.confusion.definitions import CELLS
from quizgen.subjects.confusion.formulas import formula
from quizgen.subjects.confusion.metrics import METRICS
from quizgen.subjects.confusion.stories import Story, as_story

_WITHOUT_A_STORY = {
    "positive": "Positive",
    "negative": "Negative",
    "cases": "cases",
    "who": "that",
    "says_yes": "the prediction is positive",
    "says_no": "the prediction is negative",
    "is_yes": "the case is actually positive",
    "is_no": "the case is actually negative",
    "are_yes": "are actually positive",
    "are_no": "are actually negative",
    "flagged": "are predicted positive",
    "cleared": "are predicted negative",
}
_CELL_OF = {(True, True): "tp", (True, False): "fp", (False, True): "fn", (False, False): "tn"}
_SAID_AND_TRUTH = {cell: pair for pair, cell in _CELL_OF.items()}

# The metrics that are a cell's share of its row or column, with that cell and the other.
_SHARES = {
    name: formula(METRICS[name].formula).names
    for name in (
        *("recall", "precision", "specificity", "npv", "fpr", "fnr", "fdr"),
        *("false_omission_rate", "sensitivity", "ppv"),
    )
}
_TITLES = {"sensitivity": "recall", "ppv": "precision", "npv": "negative predictive value"}
_CLINICAL_TITLES = {"recall": "sensitivity", "precision": "positive predictive value"}


class _Term(Value):
    """A tuple among its fields names a related term, which is made when it is asked for."""

    function: str

    def __init__(self, key: str, story: Story | None) -> None:
        self._key, self._story = key, story
        self.attributes = self._fields = self._describe()

    def _describe(self) -> dict[str, Any]:
        raise NotImplementedError

    def _word(self, field: str) -> str:
        return str(self._story.attribute(field) if self._story else _WITHOUT_A_STORY[field])

    def _group(self, predicate: str) -> str:
        return f"{self._word('cases')} {self._word('who')} {predicate}"

    def attribute(self, name: str) -> object:
        field = self._fields[name]
        return type(self)(field[0], self._story) if isinstance(field, tuple) else field

    def source(self) -> str:
        story = {"story": self._story} if self._story else {}
        return call_source(self.function, name=self._key, **story)


class Outcome(_Term):
    description, function = "an outcome", "outcome"

    def _describe(self) -> dict[str, Any]:
        said, truth = _SAID_AND_TRUTH[self._key]
        says = self._word("says_yes" if said else "says_no")
        holds = self._word("is_yes" if truth else "is_no")
        get = self._word("flagged" if said else "cleared")
        are = self._word("are_yes" if truth else "are_no")
        return {
            "name": self._key,
            "title": METRICS[self._key].title.removesuffix("s"),
            "symbol": self._key.upper(),
            "said": said,
            "truth": truth,
            "right": said == truth,
            "predicted": self._word("positive" if said else "negative"),
            "actual": self._word("positive" if truth else "negative"),
            "says": says,
            "holds": holds,
            # Never "but", which would show which options are the mistakes.
            "event": f"{says}, and {holds}",
            "cases": self._group(f"{get} and in fact {are}"),
            "other_class": (_CELL_OF[not said, not truth],),
            "other_truth": (_CELL_OF[said, not truth],),
            "other_prediction": (_CELL_OF[not said, truth],),
        }


def _share_of(top: tuple[bool, bool], is_of_actual: bool) -> tuple[str]:
    said, truth = top
    cells = _CELL_OF[top], _CELL_OF[(not said, truth) if is_of_actual else (said, not truth)]
    return (next(name for name, each in _SHARES.items() if each == cells),)


class Share(_Term):
    description, function = "a metric", "metric"

    def _describe(self) -> dict[str, Any]:
        top, rest = _SHARES[self._key]
        said, truth = _SAID_AND_TRUTH[top]
        of_actual = _SAID_AND_TRUTH[rest][1] == truth
        get = self._word("flagged" if said else "cleared")
        are = self._word("are_yes" if truth else "are_no")
        title = _TITLES.get(self._key, METRICS[self._key].title)
        return {
            "name": self._key,
            "title": title,
            "clinical_title": _CLINICAL_TITLES.get(title, title),
            "top": top.upper(),
            "rest": rest.upper(),
            "side": "actual" if of_actual else "predicted",
            "given": self._word("positive" if (truth if of_actual else said) else "negative"),
            "among": self._group(are if of_actual else get),
            "share": get if of_actual else are,
            "reverse": _share_of((said, truth), not of_actual),
            "other_class": _share_of((not said, not truth), of_actual),
            "complement": _share_of(_SAID_AND_TRUTH[rest], of_actual),
        }


def _chosen(scope: Scope, name: object, known: Iterable[str], usual: tuple[str, ...]) -> str:
    """The name that is given, or one drawn from a list of names."""
    given = usual if name is None else name
    names = [text(each, "a name") for each in (given if isinstance(given, tuple) else (given,))]
    for each in names or [""]:
        if each not in known:
            raise QuizError(unknown(each, known))
    return names[0] if len(names) == 1 else scope.stream.pick(names)


def outcome(scope: Scope, name: object = None, story: object = None) -> Outcome:
    return Outcome(_chosen(scope, name, CELLS, CELLS), as_story(story))


def metric(scope: Scope, name: object = None, story: object = None) -> Share:
    return Share(_chosen(scope, name, _SHARES, tuple(_SHARES)[:4]), as_story(story))
