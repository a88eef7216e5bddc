"""The answer forms that become choice blanks: options, and true or false."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from quizgen.authoring.drawing import option_order
from quizgen.authoring.drawing.answer_form import ANSWER, AnswerForm, Draw, Drawn
from quizgen.authoring.drawing.context import Context
from quizgen.authoring.drawing.shown_options import check_count, shown_options
from quizgen.authoring.markup import code_blocks
from quizgen.authoring.schema import AnswerSpec, OptionSpec
from quizgen.authoring.yaml.documents import Where
from quizgen.errors import Place, brief, nearest
from quizgen.expressions.arguments import truth
from quizgen.expressions.expression import Redraw
from quizgen.expressions.scope import Scope
from quizgen.expressions.stream import Stream
from quizgen.items import plain
from quizgen.items.blanks import LETTERS, ChoiceBlank, Option
from quizgen.items.document import Inlines, Styled
from quizgen.subjects import is_built_in


def check_distinct(texts: Sequence[Inlines], place: Place) -> None:
    if len(set(map(plain.appearance, texts))) < len(texts):
        raise Redraw("two options look the same", place)


def arranged(
    options: Sequence[Option],
    stream: Stream | None,
    place: Place,
    multiple: bool = False,
    stated_last: Mapping[int, bool] | None = None,
) -> ChoiceBlank:
    """Check that the options are sound, and shuffle them if there is a stream.

    `stated_last` holds what the author said under "last", by the option's index.
    """
    texts = tuple(option.text for option in options)
    check_distinct(texts, place)
    rights = sum(option.right for option in options)
    if not rights:
        raise Redraw("no option is right", place)
    if rights > 1 and not multiple:
        raise Redraw("several options are right", place)
    if not stream or option_order.is_fixed(texts):
        return ChoiceBlank(tuple(options), multiple)
    stated = stated_last or {}
    last = [n for n, text in enumerate(texts) if stated.get(n, option_order.stays_last(text))]
    order = stream.shuffled([n for n in range(len(options)) if n not in last]) + last
    shuffled = tuple(options[n] for n in order)
    return ChoiceBlank(shuffled, multiple, order="pinned" if last else "free")


def true_or_false(is_true: bool, scope: Scope) -> Drawn:
    words = scope.settings.words
    options = Option((words("True"),), is_true), Option((words("False"),), not is_true)
    return Drawn(ChoiceBlank(options))


class _Option:
    def __init__(
        self, spec: OptionSpec, text: str, where: Where, context: Context, is_key: bool
    ) -> None:
        self.text = context.inlines(text, where / "text")
        self._say = context.knowing(ANSWER).inlines(spec.say, where / "say")
        self._right = spec.right and context.expression(spec.right, (where / "right").place)
        self._is_key, self._slip = is_key, spec.slip
        self._is_always_right = is_key or (spec.right or "").casefold() == "true"

    def is_right(self, text: Inlines, scope: Scope, keys: list[str]) -> bool:
        if self._right:
            return self._right.value_as(truth, scope)
        return self._is_key or bool(keys and plain.appearance(text) in keys)

    def with_feedback(self, option: Option, scope: Scope) -> Option:
        # Feedback is written for the student who is wrong to choose this option.
        if option.right and not self._is_always_right:
            return option
        slip = None if option.right else self._slip
        return Option(option.text, option.right, self._say(scope), slip)


def right_text(options: Sequence[Option]) -> str:
    return ", ".join(plain.inlines(option.text) for option in options if option.right)


def _as_option(answer: str, texts: list[str], context: Context) -> str:
    """An answer that is no option's text but a calculation, such as a + b, stands for its value."""
    if answer in texts or "{{" in answer or "{{" not in "".join(texts):
        return answer
    found = context.calculation(answer)
    return f"{{{{ {answer} }}}}" if found and found.names else answer


def _trimmed(text: str) -> str:
    """The first of several lines keeps its indent, as it may be code."""
    return text.strip("\n").rstrip() if "\n" in text.strip() else text.strip()


def _key_among(texts: list[Inlines], answer: Inlines, place: Place) -> str:
    """The appearance of the option that a worked-out answer stands for, which may be code."""
    offered = set(map(plain.appearance, texts))
    for spelling in (Styled("code", answer),), answer:
        if (key := plain.appearance(spelling)) in offered:
            return key
    raise Redraw("the answer is not among the options", place)


def _no_such_option(answer: str, texts: list[str]) -> str:
    said, advice = f'the answer "{brief(answer)}" is no option', "give the right option's own text"
    letter = re.fullmatch(r"\(?([A-Za-z])[.)]?", answer)
    if letter and (n := LETTERS.index(letter[1].upper())) < len(texts):
        return f'{said}; letters change with each shuffle, so {advice}, "{brief(texts[n])}"'
    if all(piece.strip() in texts for piece in answer.split(",")):
        return f"{said}; for several right options, write [{brief(answer)}]"
    near = nearest(answer, texts)
    return f'{said}; did you mean "{brief(near)}"?' if near else f"{said}; {advice}"


def options_form(spec: AnswerSpec, where: Where, context: Context) -> AnswerForm:
    specs, at = spec.options or [], where / "answer"
    answers = [spec.answer] if isinstance(spec.answer, str) else spec.answer or []
    texts = [_trimmed(option.text) for option in specs]
    answers = [_as_option(_trimmed(answer), texts, context) for answer in answers]
    for n, text in enumerate(texts):
        if text in texts[:n]:
            message = f'the option "{brief(text)}" is given twice; change one'
            context.faults.add(message, (where / "options" / n).place)
    options = [
        _Option(specs[n], source, where / "options" / n, context, texts[n] in answers)
        for n, source in enumerate(code_blocks.fenced_alike(texts))
    ]
    last = {n: option.last for n, option in enumerate(specs) if "last" in option.model_fields_set}
    if bool(answers) == any(option.right for option in specs):
        advice = 'give either "answer", or "right" on the options'
        context.faults.add(f"it is not clear which option is right; {advice}", at.place)
    # An answer that is not spelled as an option is compared with each as printed.
    computed = [context.inlines(a, at / n) for n, a in enumerate(answers) if a not in texts]
    for n, answer in enumerate(answers):
        if answer not in texts and "{{" not in answer + "".join(texts):
            context.faults.add(_no_such_option(answer, texts), (at / n).place)
    multiple, place = spec.multiple or isinstance(spec.answer, list), (where / "options").place
    if spec.partial and not multiple:
        advice = 'give "answer" as a list, or remove it'
        context.faults.add(f'"partial" is for tick-all; {advice}', where.key("partial").place)
    check_count(spec.show, 2, len(specs), where, context)
    needs_saying = multiple and "all that apply" not in spec.text.casefold()
    built_in = is_built_in(where.file)  # Such a question tends to list its key first.

    def draw_options(draw: Draw) -> Drawn:
        filled = [option.text(draw.scope) for option in options]
        keys = [_key_among(filled, answer(draw.scope), at.place) for answer in computed]
        shown = code_blocks.with_visible_differences(filled)
        drawn = [
            Option(shown[n], option.is_right(filled[n], draw.scope, keys))
            for n, option in enumerate(options)
        ]
        kept: Sequence[int] = range(len(drawn))
        if spec.show:
            check_distinct(shown, place)  # One that is left out may make its twin right.
            kept = shown_options(drawn, spec.show, multiple, last, draw, where.key("show"))
        draw.name_answer(right_text([drawn[n] for n in kept]))
        drawn = [options[n].with_feedback(drawn[n], draw.scope) for n in kept]
        if spec.show and draw.was_sat:
            return Drawn(ChoiceBlank(tuple(drawn), multiple))
        pinned = {at: last[n] for at, n in enumerate(kept) if n in last}
        shuffle = spec.shuffle and (draw.scope.settings.shuffle_options or built_in)
        blank = arranged(drawn, draw.stream if shuffle else None, place, multiple, pinned)
        instruction = draw.scope.settings.words("Tick all that apply.") if needs_saying else ""
        return Drawn(replace(blank, partial=True) if spec.partial else blank, instruction)

    return draw_options
