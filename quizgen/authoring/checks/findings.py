"""What many draws of one part show: the range of its keys, and what may be unfair about it."""

from __future__ import annotations

import ast
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from quizgen.authoring.checks import guessing
from quizgen.authoring.checks.digits import unrounded
from quizgen.authoring.drawing.numbers import ExpressionForm
from quizgen.authoring.drawing.option_order import have_own_letters, is_fixed
from quizgen.authoring.drawing.parts import PartPlan
from quizgen.authoring.drawing.template import Template
from quizgen.authoring.schema import FORMS
from quizgen.errors import Place, brief
from quizgen.expressions.parsing import called
from quizgen.grading.precision import is_proportion
from quizgen.grading.tables import look_up
from quizgen.items import plain
from quizgen.items.blanks import Blank, ChoiceBlank, NumberBlank, WordBlank
from quizgen.items.document import figures
from quizgen.items.item import AnswerTable, Item
from quizgen.items.units import is_currency

_FEWEST_DRAWS = 10  # from which to say "never"


class Finding(NamedTuple):
    """Something that the author should look at. `kind` is a fixed name, for programs."""

    kind: str
    message: str
    place: Place


class Keys(NamedTuple):
    """One part's keys. `lowest` and `highest` are empty unless they are numbers."""

    part: str
    different: int
    lowest: str = ""
    highest: str = ""


def _key(blank: Blank) -> str:
    """A choice's key is its text, as its letter changes with every shuffle."""
    if blank.lettered_options:
        return "; ".join(sorted(map(plain.appearance, blank.right_texts)))
    return blank.key


def _asked(item: Item, number: int) -> tuple[object, ...]:
    """All that a student has read on reaching this part, with options in no order."""
    parts = item.parts[: number + 1]
    options = [frozenset(text for _, text in b.lettered_options) for p in parts for b in p.blanks]
    texts = [tuple(blank.label for blank in part.blanks) + part.prompt for part in parts]
    return item.text, *texts, *options


def variants(items: Sequence[Item]) -> int:
    return len({_asked(item, len(item.parts)) for item in items})


class PartDraws:
    """Part `number` of each of a template's draws."""

    def __init__(self, template: Template, number: int, items: Sequence[Item]) -> None:
        self._template, self._number, self._items = template, number, items
        self._plan: PartPlan = template.plan.parts[number]
        self._parts = [item.parts[number] for item in items]
        self._answers = [part.answer for part in self._parts]
        self._choices = [each for each in self._answers if isinstance(each, ChoiceBlank)]
        self._numbers = [each for each in self._answers if isinstance(each, NumberBlank)]
        self._keys = [tuple(map(_key, part.blanks)) for part in self._parts]
        self._letter = items[0].lettered_parts()[number][0]
        self._name = f'"{template.id}" ({self._letter})' if self._letter else f'"{template.id}"'

    def keys(self) -> Keys:
        different, texts = len(set(self._keys)), {key for keys in self._keys for key in keys}
        values = {text: guessing.value_of(text) for text in texts}
        if None in values.values() or isinstance(self._answers[0], WordBlank):
            return Keys(self._letter, different)
        ordered = sorted(texts, key=lambda text: (values[text], text))
        return Keys(self._letter, different, ordered[0], ordered[-1])

    def findings(self) -> Iterator[Finding]:
        yield from self._of_keys()
        yield from self._of_precision()
        yield from self._of_slips()
        yield from self._of_options()
        yield from self._of_later_text()

    def notes(self) -> Iterator[Finding]:
        """What quizgen decided for the author, which is most often right."""
        spec = self._plan.spec
        if not spec.options or not spec.shuffle:
            return
        unshuffled = (blank for blank in self._choices if blank.order == "fixed")
        if any(is_fixed(tuple(option.text for option in b.options)) for b in unshuffled):
            problem = "the options are kept in order, as they seem to name each other's letters"
            advice = 'if they do, add "shuffle: false"; if not, name the thing, as in "Group A"'
            yield self._found("kept-in-order", "options", problem, advice)

    def _found(self, kind: str, key: str, problem: str, advice: str) -> Finding:
        where = self._plan.where
        keys = (where.key(each) for each in (key, *FORMS))
        at = next((at for at in keys if at is not where), where)
        return Finding(kind, f"{self._name}: {problem}; {advice}", at.place)

    def _share(self, count: int) -> str:
        return "" if len(self._items) == 1 else f" in {count} of {len(self._items)} draws"

    def _of_keys(self) -> Iterator[Finding]:
        keys_of: dict[object, set[tuple[str, ...]]] = {}
        for item, keys in zip(self._items, self._keys, strict=True):
            keys_of.setdefault(_asked(item, self._number), set()).add(keys)
        if clash := next((sorted(keys) for keys in keys_of.values() if len(keys) > 1), None):
            one, other = (brief(", ".join(keys), 30) for keys in clash[:2])
            problem = f"the same question has the key {one} in one draw and {other} in another"
            advice = "print everything that the answer uses"
            yield self._found("key-not-determined", "answer", problem, advice)
        if self._plan.spec.show and not self._template.has_variants:
            return  # It is a fixed question, whichever of its options are printed.
        first, is_constant = self._answers[0], len(set(self._keys)) == 1
        if is_constant and len(keys_of) > 1 and len(self._items) >= _FEWEST_DRAWS:
            if not (first.is_matching if isinstance(first, AnswerTable) else first.marked_by_hand):
                key = brief(self._keys[0][0], 40)
                problem = f'the question varies, but its key is always "{key}"'
                advice = "vary what decides it, or students can pass the answer on"
                yield self._found("fixed-key", "answer", problem, advice)
        elif isinstance(first, ChoiceBlank) and not (is_constant or first.multiple):
            best = guessing.guesses(self._choices)[0]
            # An option that is never right is a fair foil, as "It stays the same" often is.
            among_keys = best._replace(chance=max(best.chance, 1 / len(set(self._keys))))
            if among_keys.beats_chance(len(keys_of)):
                problem = (
                    f"the key can be guessed: choosing {brief(best.rule)} wins {best.wins:.0%} "
                    f"of draws, against {best.chance:.0%} by chance"
                )
                advice = "draw the values so that each option is right about as often"
                yield self._found("guessable", "options", problem, advice)

    def _of_precision(self) -> Iterator[Finding]:
        spec, form, blanks = self._plan.spec, self._plan.form, self._numbers
        if not (blanks and isinstance(form, ExpressionForm)):
            return
        key = "tolerance" if spec.tolerance else "sigfigs" if spec.sigfigs else "decimals"
        are_shares = is_proportion(blanks[0].form) or all(0 <= b.value <= 1 for b in blanks)
        for lazy in (0, 1) if are_shares else (0,):
            outcomes = (look_up(b.table, lazy) for b in blanks if b.value != lazy)
            if passes := sum(1 for outcome in outcomes if outcome and outcome.credit):
                problem = f"a reply of {lazy} passes{self._share(passes)}"
                advice = f'keep the answer further from {lazy} with "require"'
                if key in spec.model_fields_set:
                    problem = f'with this "{key}", {problem}'
                    advice = "remove it to have enough places chosen for you"
                yield self._found("coarse-precision", key, problem, advice)
        is_money = is_currency(blanks[0].unit) and blanks[0].form != "count"
        if is_money and key not in spec.model_fields_set:
            problem = "a sum of money is asked for to 3 decimal places"
            yield self._found("money-places", "unit", problem, 'add "decimals: 2"')
        is_rounded = called(form.answer.tree) in ("round", "fixed")
        if is_rounded and blanks[0].form != "count" and key not in spec.model_fields_set:
            problem = "the key is rounded, but the paper asks for its own number of places"
            advice = 'leave out the rounding, and give "decimals"'
            yield self._found("rounded-key", "answer", problem, advice)

    def _of_slips(self) -> Iterator[Finding]:
        named = {slip for blank in self._numbers for slip in blank.slips}
        for slip in self._plan.spec.slips if self._numbers else ():
            if slip.shown_name not in named:
                problem = f'the slip "{brief(slip.value, 40)}" is left out of every draw'
                advice = "it earns marks, or equals another slip; change the numbers or the places"
                yield self._found("slip-left-out", "slips", problem, advice)

    def _of_options(self) -> Iterator[Finding]:
        blanks = [blank for blank in self._choices if not blank.multiple]
        if not (blanks and self._plan.spec.options):
            return
        if have_own_letters([plain.inlines(option.text) for option in blanks[0].options]):
            problem = "the options have letters of their own, which would print twice"
            yield self._found("lettered-options", "options", problem, "remove them")
        equal, long = [], []
        for blank in blanks:
            key = _key(blank)
            others = [plain.inlines(option.text) for option in blank.options if not option.right]
            value = None if " " in key else guessing.value_of(key)
            bare = (text for text in others if " " not in text)
            equal.append(value is not None and value in map(guessing.value_of, bare))
            long.append(len(key) > 20 + 1.5 * max(map(len, others)))
        if any(equal):
            problem = f"a wrong option has the same value as the key{self._share(sum(equal))}"
            yield self._found("equal-options", "options", problem, "change one")
        if all(long):
            problem = "the key can be guessed: it is by far the longest option"
            yield self._found("guessable", "options", problem, "make the others as full")

    def _of_later_text(self) -> Iterator[Finding]:
        form = self._plan.form
        if not isinstance(form, ExpressionForm):
            return
        answer = ast.dump(form.answer.tree)
        for later in self._template.plan.parts[self._number + 1 :]:
            for hole in later.text.holes:
                if ast.dump(unrounded(hole, self._template).tree) == answer:
                    problem = f"{self._name}: a later part prints its answer here"
                    yield Finding("answer-shown", f"{problem}; leave it out", hole.place)


def of_images(template: Template, item: Item) -> Iterator[Finding]:
    if any(not figure.alt.strip() for figure in figures(item.prompts)):
        problem = f'"{template.id}": an image has no description, which a screen reader needs'
        advice = "write ![what it shows](picture.png)"
        yield Finding("no-alt-text", f"{problem}; {advice}", template.where.place_of("![]"))
