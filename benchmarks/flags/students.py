"""A simulated class, whose replies come from the true keys.

A student knows a blank with the chance 1 / (1 + exp(-a * (ability - b))), and even then errs now
and again. One who does not know leaves it empty, makes a slip, or guesses. Each class has its
favourite slips, so on a hard question one wrong answer is often commoner than the right one.
"""

import math
from fractions import Fraction
from random import Random

from quizgen.classroom.marking import uses
from quizgen.grading.tables import ROUNDING
from quizgen.items import plain
from quizgen.items.blanks import LETTERS, Blank, ChoiceBlank, NumberBlank, WordBlank
from quizgen.items.item import Slot
from quizgen.items.paper import Version

USUAL, HARD = -0.5, 0.5  # the mean of b, against abilities with mean 0 and deviation 1
_CARELESS, _ARITHMETIC, _ROUNDS_SHORT = 0.03, 0.07, 0.05  # of those who know
_EMPTY, _SLIPS = 0.1, 0.5  # of those who do not; the rest guess
_UNNAMED_SLIPS = (Fraction(2), Fraction(1, 2), Fraction(10))
_WORDS = ("ratio", "error", "sample", "level", "bias", "power")


class SimulatedClass:
    def __init__(self, seed: str, difficulty: float = USUAL) -> None:
        self._seed, self._difficulty, self._luck = seed, difficulty, Random(seed)
        self._curves: dict[tuple[str, str], tuple[float, float]] = {}
        self._pulls: dict[tuple[str, object], float] = {}

    def sit(self, version: Version) -> dict[str, str]:
        """The next student's replies, by label."""
        ability, use, replies = self._luck.gauss(0, 1), uses(version), {}
        for question in version.questions:
            name = f"{question.item.id} {use[question.number]}"
            here = ability + self._luck.gauss(0, 0.5)
            for slot in question.item.slots():
                a, b = self._curve(name, slot.label)
                knows = self._luck.random() < 1 / (1 + math.exp(-a * (here - b)))
                reply = self._known(slot) if knows else self._unknown(name + slot.label, slot.blank)
                replies[f"{question.number}{slot.label}"] = reply
        return replies

    def _curve(self, name: str, label: str) -> tuple[float, float]:
        if (name, label) not in self._curves:
            shared = Random(f"{self._seed} {name}").gauss(self._difficulty, 0.8)
            own = Random(f"{self._seed} {name} {label}")
            self._curves[name, label] = 1.2 * own.lognormvariate(0, 0.3), own.gauss(shared, 0.5)
        return self._curves[name, label]

    def _favourite(self, name: str, slips: dict[object, str]) -> str:
        """The reply of one of these slips. Of three, the favourite draws about 70%."""
        for slip in slips:
            if (name, slip) not in self._pulls:
                self._pulls[name, slip] = self._luck.gammavariate(0.5, 1) + 1e-9
        weights = [self._pulls[name, slip] for slip in slips]
        return self._luck.choices(list(slips.values()), weights)[0]

    def _known(self, slot: Slot) -> str:
        blank, roll = slot.blank, self._luck.random()
        if not isinstance(blank, NumberBlank):
            return self._guess(blank) if roll < _CARELESS else slot.key
        if roll < _ARITHMETIC:
            return self._miscalculated(blank)
        if roll > 1 - _ROUNDS_SHORT and blank.form in ("number", "proportion"):
            return f"{float(f'{float(blank.value):.2g}'):g}"
        return slot.key

    def _unknown(self, name: str, blank: Blank) -> str:
        roll = self._luck.random()
        if roll < _EMPTY:
            return "-"
        if roll < _EMPTY + _SLIPS and (slips := _slips(blank)):
            return self._favourite(name, slips)
        return self._guess(blank)

    def _miscalculated(self, blank: NumberBlank) -> str:
        if blank.form == "count":
            return blank.written(blank.value + self._luck.choice((-10, -2, -1, 1, 2, 10)))
        return blank.written(blank.value * Fraction(self._luck.randint(800, 1200), 1000))

    def _guess(self, blank: Blank) -> str:
        luck = self._luck
        match blank:
            case ChoiceBlank():
                letters = LETTERS[: len(blank.options)]
                count = luck.randint(1, len(letters) - 1) if blank.multiple else 1
                return ",".join(sorted(luck.sample(letters, count)))
            case NumberBlank() if blank.form in ("proportion", "percent"):
                return blank.written(Fraction(luck.randint(50, 990), 1000))
            case NumberBlank():
                return blank.written((blank.value or 3) * Fraction(luck.lognormvariate(0, 0.7)))
            case WordBlank():
                return luck.choice(_WORDS)
        return "0"


def _slips(blank: Blank) -> dict[object, str]:
    """Each likely wrong reply, under a name that is the same on every version."""
    match blank:
        case ChoiceBlank():
            right = {LETTERS[n] for n, option in enumerate(blank.options) if option.right}
            return {
                option.slip or plain.inlines(option.text): (
                    ",".join(sorted(right ^ {letter})) if blank.multiple else letter
                )
                for letter, option in zip(LETTERS, blank.options, strict=False)
                if blank.multiple or not option.right
            }
        case NumberBlank():
            rows = (row for row in blank.table if row.slip not in (None, ROUNDING))
            named: dict[object, str] = {row.slip: blank.written(row.middle) for row in rows}
            return named or {ratio: blank.written(blank.value * ratio) for ratio in _UNNAMED_SLIPS}
        case WordBlank():
            return {word: word for word in _WORDS[:3]}
    return {}
