"""A lesson compiled, and drawn.

All its steps must agree on their numbers, so they are drawn together, as the parts of one
template, and then cut apart. Text to read goes through as a written part, whose blank is dropped.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from quizgen.authoring.bank import Bank, bank_with, built_in_bank, holds_questions, parse_bank
from quizgen.authoring.drawing.context import Context
from quizgen.authoring.drawing.template import Seed, Template
from quizgen.authoring.markup.holes import HOLE
from quizgen.authoring.schema import MOST_PARTS, PartSpec, QuestionSpec
from quizgen.authoring.yaml import documents
from quizgen.authoring.yaml.documents import Where
from quizgen.authoring.yaml.places import Node, Pairs
from quizgen.authoring.yaml.validation import validate
from quizgen.errors import Faults, QuizError, unknown
from quizgen.expressions.scope import Scope, Settings
from quizgen.items.blanks import Blank, NumberBlank
from quizgen.items.item import Item
from quizgen.lessons.course import Lesson, files_beside
from quizgen.lessons.drawn import DrawnLesson, Entry, Exercise, LessonStep, Reading
from quizgen.lessons.schema import LessonSpec, StepSpec
from quizgen.subjects import is_built_in

_SLIP_HEADING, _ALONE_HEADING = "A common slip", "On your own"
# The first of these keys that a step has selects its kind. Each has the others that go with it.
_KINDS = {"question": (), "slip": (), "parts": ("text", "hint", "solution", "alone")}


class _Piece(NamedTuple):
    spec: PartSpec
    node: Node


class _Step(NamedTuple):
    """It takes the template's parts at `places`, or else is the bank's `question`."""

    spec: StepSpec
    places: slice
    question: Template | None


class LessonPlan:
    """Making one raises the lesson's faults. `template` draws all that is written in place.

    Without `bank_questions`, the steps that are a `question` are left out.
    """

    def __init__(self, lesson: Lesson, *, bank_questions: bool = True) -> None:
        self._lesson, where, faults = lesson, lesson.where, Faults()
        spec = validate(LessonSpec, where.node.data, where)
        self.settings = Settings(spec.chosen_settings)
        self._steps: list[_Step] = []
        pieces = [_text_piece("?", where)]  # A template needs a part, and a lesson may have none.
        for n, step in enumerate(spec.steps):
            if step.question and not bank_questions:
                continue
            with faults.gathered():
                at, first = where / "steps" / n, len(pieces)
                pieces += _pieces(step, at)
                question = _question(step.question, at / "question") if step.question else None
                self._steps.append(_Step(step, slice(first, len(pieces)), question))
        if len(pieces) > MOST_PARTS:
            limit = f"the limit is {MOST_PARTS - 1} texts and parts"
            faults.add(f"this lesson is too long; {limit}, so split it", where.key("steps").place)
        self.template = _template(lesson, spec, pieces)
        with faults.gathered():
            self.template.plan  # noqa: B018 (compiling finds its faults)
        self._terms = _entries(spec.terms, where / "terms", faults)
        self._formulas = _entries(spec.formulas, where / "formulas", faults)
        faults.sort()
        faults.raise_any()

    @property
    def questions(self) -> dict[str, Template]:
        """Those that it takes from a bank, by the id of their items."""
        return {step.question.id: step.question for step in self._steps if step.question}

    def draw(self, seed: Seed) -> DrawnLesson:
        """The same seed always gives the same lesson."""
        whole = self.template.draw(seed)
        steps = tuple(self._step(n, step, whole, seed) for n, step in enumerate(self._steps, 1))
        return DrawnLesson(self._lesson.id, self._lesson.title, steps, self._terms, self._formulas)

    def _step(self, number: int, step: _Step, whole: Item, seed: Seed) -> LessonStep:
        spec = step.spec
        if step.question:
            key = f"{seed} {self._lesson.id}"  # so that a drill on this seed has other numbers
            item = step.question.draw(key, occurrence=number, settings=self.settings)
            return Exercise(spec.heading or _ALONE_HEADING, item, is_guided=False)
        first, *others = whole.parts[step.places]
        if spec.slip:
            return Reading(spec.heading or _SLIP_HEADING, first.prompt, is_slip=True)
        if not others:
            return Reading(spec.heading, first.prompt)
        id = f"{self._lesson.id} step {number}"
        item = Item(id, first.prompt, tuple(others), hint=first.hint, solution=first.solution)
        offset = sum(len(part.blanks) for part in whole.parts[: step.places.start + 1])
        blanks = {n: _cut_off(b, offset if spec.alone else None) for n, b in enumerate(item.blanks)}
        heading = spec.heading or (_ALONE_HEADING if spec.alone else "")
        return Exercise(heading, item.with_blanks(blanks), is_guided=not spec.alone)


def _pieces(step: StepSpec, where: Where) -> list[_Piece]:
    """A step's text, and then its parts."""
    given = step.model_fields_set - {"heading"}
    kind = next((key for key in _KINDS if key in given), None)
    if kind and (stray := sorted(given - {kind, *_KINDS[kind]})):
        advice = 'remove it, or start a new step with "- "'
        raise where.key(stray[0]).error(f'"{stray[0]}" does not go with "{kind}"; {advice}')
    if step.question:
        return []
    if step.slip:
        return [_text_piece(step.slip, where / "slip")]
    if step.parts:
        stem = PartSpec(text=step.text, hint=step.hint, solution=step.solution, rubric=["?"])
        parts = (_Piece(part, (where / "parts" / n).node) for n, part in enumerate(step.parts))
        return [_Piece(stem, where.node), *parts]
    if not step.text.strip():
        raise where.error('this step is empty; give it "text", "slip", "parts" or "question"')
    if given == {"text"}:
        return [_text_piece(step.text, where / "text")]
    unasked = _Piece(step.model_copy(update={"text": ""}), where.node)
    return [_text_piece(step.text, where / "text"), unasked]


def _text_piece(text: str, where: Where) -> _Piece:
    return _Piece(PartSpec(text=text, rubric=["?"]), where.node)


def _template(lesson: Lesson, spec: LessonSpec, pieces: list[_Piece]) -> Template:
    """Its parts keep their own places in the file, so that each fault is located."""
    top = lesson.where.node
    assert isinstance(top.below, dict)
    parts = top._replace(below=[piece.node for piece in pieces])
    keys: Pairs = {**top.below, "parts": (top, parts)}
    question = QuestionSpec.model_construct(
        variables=spec.variables,
        require=spec.require,
        parts=[piece.spec for piece in pieces],
        **spec.chosen_settings,  # type: ignore[arg-type]
    )
    return Template(lesson.id, question, lesson.where._replace(node=top._replace(below=keys)))


def _cut_off(blank: Blank, offset: int | None) -> Blank:
    """Errors carry only from the blanks at `offset` and after, which are now counted from 0."""
    if not (isinstance(blank, NumberBlank) and blank.carry):
        return blank
    if offset is None or any(place < offset for _, place in blank.carry.uses):
        return replace(blank, carry=None)
    uses = tuple((name, place - offset) for name, place in blank.carry.uses)
    return replace(blank, carry=replace(blank.carry, uses=uses))


def _question(id: str, where: Where) -> Template:
    """One in the lesson's own folder, or else a built-in one."""
    own: Bank = {}
    faults = Faults()
    for file in [] if is_built_in(where.file) else files_beside(where.file):
        with faults.gathered():
            data, at = documents.read(file)
            own |= parse_bank(data, at) if holds_questions(data) else {}
    if found := own.get(id) or bank_with(id).get(id):
        return found
    advice = 'give the id of a question in this folder or in `quizgen list`, or else write "text"'
    problem = where.error(f"the question {unknown(id, [*own, *built_in_bank()], advice)}")
    raise QuizError(*faults.found, *problem.faults)


def _entries(texts: Mapping[str, str], where: Where, faults: Faults) -> tuple[Entry, ...]:
    """They are printed apart from the lesson, and so use none of its variables."""
    context, entries = Context((), faults), []
    for name, text in texts.items():
        if HOLE.search(text):
            advice = 'write it out, or move it to "steps"'
            faults.add(f"a term or a formula has no holes; {advice}", (where / name).place)
        else:
            entries.append(Entry(name, context.inlines(text, where / name)(Scope())))
    return tuple(entries)
