"""One part of a template: its text, and the one answer form that its keys select."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from quizgen.authoring.drawing import choices, matching, numbers
from quizgen.authoring.drawing.answer_form import ANSWER, AnswerForm, Draw, Drawn
from quizgen.authoring.drawing.context import Context
from quizgen.authoring.markup import notation
from quizgen.authoring.markup.holes import HOLE, with_captions
from quizgen.authoring.schema import FORMS, AnswerSpec
from quizgen.authoring.yaml.documents import Where
from quizgen.errors import brief
from quizgen.expressions.expression import Redraw
from quizgen.expressions.values import Value
from quizgen.items import plain
from quizgen.items.blanks import ChoiceBlank, NumberBlank, WordBlank, WrittenBlank, WrongWord
from quizgen.items.document import steps
from quizgen.items.item import AnswerTable, Part

_LINES_A_POINT = 2


def _word_form(spec: AnswerSpec, where: Where, context: Context) -> AnswerForm:
    at = where / "accept"
    if isinstance(typed := at.node.data, str) and not at.is_quoted and ", " in HOLE.sub("", typed):
        advice = f"write [{brief(typed)}] for several, or put it in single quotes if it is one"
        context.faults.add(f"this would be one spelling, with its comma; {advice}", at.place)
    spellings = [context.plain(s, at / n) for n, s in enumerate(spec.accept or ())]
    slips = [
        (
            context.plain(slip.value, where / "slips" / n / "value"),
            slip.shown_name,
            context.inlines(slip.say, where / "slips" / n / "say"),
        )
        for n, slip in enumerate(spec.slips)
    ]

    def draw_word(draw: Draw) -> Drawn:
        words = tuple(word(draw.scope) for word in spellings)
        if not all(map(str.strip, words)):
            raise Redraw("a word to accept is empty", at.place)
        wrong = tuple(
            WrongWord(word(draw.scope), name, say(draw.scope)) for word, name, say in slips
        )
        return Drawn(
            WordBlank(words, match_case=spec.match_case, strict=spec.strict, wrong_words=wrong)
        )

    return draw_word


def _written_form(spec: AnswerSpec, where: Where, context: Context) -> AnswerForm:
    points = [context.inlines(p, where / "rubric" / n) for n, p in enumerate(spec.rubric or ())]
    return lambda draw: Drawn(
        WrittenBlank(tuple(point(draw.scope) for point in points)),
        lines=1 + _LINES_A_POINT * len(points),
    )


class _Form(NamedTuple):
    compile: Callable[[AnswerSpec, Where, Context], AnswerForm]
    other_keys: tuple[str, ...] = ()


_FORMS = {
    "options": _Form(choices.options_form, ("answer", "multiple", "shuffle", "partial", "show")),
    "answer": _Form(numbers.ExpressionForm, (*numbers.NUMBER_KEYS, "shuffle")),
    "accept": _Form(_word_form, ("match_case", "strict", "slips")),
    "fill": _Form(numbers.fill_form),
    "match": _Form(matching.MatchForm, ("spare", "show")),
    "order": _Form(matching.order_form, ("show",)),
    "rubric": _Form(_written_form),
}
FORM_KEYS = frozenset(key for name, form in _FORMS.items() for key in (name, *form.other_keys))


def _answer_form(spec: AnswerSpec, where: Where, context: Context) -> AnswerForm:
    given = spec.model_fields_set & FORM_KEYS
    name = next((name for name in FORMS if name in given), None)
    if name is None:
        raise where.error(f"this has no answer; add one of {', '.join(_FORMS)}")
    for key in sorted(given - {name, *_FORMS[name].other_keys}):
        context.faults.add(f'"{key}" does not go with "{name}"; remove one', where.key(key).place)
    if notation.COMMAND.search(spec.unit):
        advice = "write it as it should print, such as m/s²"
        context.faults.add(f'"unit" is not LaTeX; {advice}', (where / "unit").place)
    return _FORMS[name].compile(spec, where, context)


class _NotANumber(Value):
    description = "a part whose answer is not a number"


def _answer_text(drawn: Drawn) -> object:
    blank = drawn.answer
    if isinstance(blank, AnswerTable) and blank.is_matching:
        return ", ".join(plain.inlines(text) for gap in blank.blanks for text in gap.right_texts)
    if isinstance(blank, AnswerTable) or blank.marked_by_hand:
        return _NotANumber()
    return choices.right_text(blank.options) if isinstance(blank, ChoiceBlank) else blank.key


class PartPlan:
    """`text` is apart from `spec`, because a question without parts keeps its text for itself."""

    def __init__(
        self, spec: AnswerSpec, text: str, name: str | None, where: Where, context: Context
    ) -> None:
        self.spec, self.where, self._name, self._lines = spec, where, name, spec.lines
        self.text = context.blocks(text, where / "text")
        self._hint = context.blocks(spec.hint, where / "hint")
        # Its own working may cite it.
        own = context.knowing(ANSWER, name or ANSWER)
        self._solution = own.blocks(spec.solution, where / "solution")
        self._cites_answer = any(ANSWER in hole.names for hole in self._solution.holes)
        self.form = _answer_form(spec, where, context)

    def draw(self, draw: Draw, marks: Fraction) -> Part:
        scope = draw.scope
        prompt = scope.asked(self.text)  # first, as the working and the feedback keep to it
        drawn = self.form(draw)
        hint = self._hint(scope)
        if isinstance(drawn.answer, AnswerTable):
            prompt = with_captions(prompt, drawn.answer.table)
        if drawn.value is None and self._cites_answer:
            draw.name_answer(_answer_text(drawn))
        if self._name:
            scope.values[self._name] = drawn.value or _NotANumber()
            if isinstance(drawn.answer, NumberBlank):
                draw.earlier.parts[self._name] = draw.first_blank
        return Part(
            prompt=prompt,
            answer=drawn.answer,
            marks=marks,
            instruction=drawn.instruction,
            lines=drawn.lines if self._lines is None else self._lines,
            name=self._name,
            hint=hint,
            solution=steps((self._solution(scope) or drawn.solution) + drawn.note),
        )
