"""The same exam from mended sources: the same seed, picks, order and students."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from quizgen.authoring.drawing.answer_form import Printed
from quizgen.authoring.drawing.template import DrawKey, Template
from quizgen.errors import QuizError
from quizgen.exams.blueprint import Blueprint, Pick, SectionPlan
from quizgen.exams.origins import Origins
from quizgen.exams.record import Record
from quizgen.exams.sources import built_in_exams, find_blueprint
from quizgen.expressions.expression import Redraw
from quizgen.expressions.scope import Settings
from quizgen.items import plain
from quizgen.items.blanks import ChoiceBlank
from quizgen.items.document import Inlines
from quizgen.items.item import Item, Part, Slot
from quizgen.items.paper import Exam, Question, Section, Version


class _Source(NamedTuple):
    template: Template
    marks: Fraction


def blueprint_now(old: Record, origins: Origins) -> Blueprint:
    """What its sources give. But a built-in exam stays as printed, whatever an upgrade did."""
    request = old.request
    if not built_in_exams().keys() & request.sources:
        return find_blueprint(request.sources, old.seed, request.count)

    def pick(was: Question) -> Pick:
        return Pick((origins.template(was.item.id),), was.item.marks)

    def plan(was: Section) -> SectionPlan:
        entries = tuple(tuple(map(pick, entry)) for entry in was.entries)
        heading = was.title, was.instructions, was.answer_any
        return SectionPlan(entries, *heading, bool(was.number), was.lead)

    sections = tuple(map(plan, old.exam.versions[0].sections))
    return Blueprint(old.exam.cover, sections, request.settings)


def redraw(old: Record, mended: Blueprint, origins: Origins) -> Exam:
    """The record gives the questions and their order. The sources give their words and marks."""
    printed = old.exam.versions
    shapes = {tuple((len(s.entries), bool(s.number)) for s in v.sections) for v in printed}
    asked = {frozenset(q.item.id for q in v.questions) for v in printed}
    if len(shapes) > 1 or (len(asked) > 1 and not any(pick.varies for pick in mended.picks)):
        raise QuizError(
            "follow-up worksheets are made anew by `quizgen grade --follow-up`; "
            'an exam whose versions ask different questions must keep its "vary: true"'
        )
    if shapes != {tuple((len(s.entries), s.is_group) for s in mended.sections)}:
        raise QuizError(
            "the sources now have another number of sections or questions; build them anew, "
            "without --again"
        )
    picks = list(map(_picks, mended.sections))

    def question(was: Question, version: Version, now: set[_Source]) -> Question:
        # There is no pick if the bank has grown, and the sources would now take another.
        template = next(iter(now)).template if now else origins.template(was.item.id)
        marks = next(iter(now)).marks if len(now) == 1 else was.item.marks
        item = _with_the_same_numbers(template, old.seed, version.number, was, mended.settings)
        return replace(was, item=item.worth(marks))

    def version(was: Version) -> Version:
        sections = (
            plan.section(
                tuple(
                    tuple(question(q, was, by_id.get(q.item.id, set())) for q in entry)
                    for entry in section.entries
                ),
                section.number,
            )
            for section, plan, by_id in zip(was.sections, mended.sections, picks, strict=True)
        )
        return replace(was, sections=tuple(sections))

    versions = tuple(map(version, printed))
    if len({each.marks for each in versions}) > 1:
        raise QuizError(
            "the marks have changed, and so have the pools that vary, so the versions would have "
            "different totals; undo one of the changes, or build anew, without --again"
        )
    return Exam(mended.cover, versions, old.exam.papers)


def _with_the_same_numbers(
    template: Template, seed: str, version: int, was: Question, settings: Settings
) -> Item:
    """The try that was printed, even if a fresh build would now take another.

    Only if that try is no longer sound, or has other values, is the question drawn anew, from
    that try on, so that the variables which were not edited keep their values if they can.
    """
    key = DrawKey(seed, version, was.occurrence, settings)
    with suppress(Redraw):
        printed = [Printed(part.blanks) for part in was.item.parts]
        item = template.attempt(key, was.item.attempt, printed=printed)
        if item.variables == was.item.variables:
            parts = list(item.parts)
            for n, (plan, old) in enumerate(zip(template.plan.parts, was.item.parts, strict=False)):
                if plan.spec.distractors:
                    parts[n] = _same_options(parts[n], old)
            return replace(item, parts=tuple(parts))
    return template.draw_from(was.item.attempt, key)


def _same_options(new: Part, old: Part) -> Part:
    """A number keeps the distractors that were printed with it, unless its key has changed."""
    match new.answer, old.answer:
        case ChoiceBlank() as now, ChoiceBlank() as was if len(now.options) == len(was.options):
            if len(now.right_texts | was.right_texts) == 1:
                mended = {option.text: option for option in now.options}
                options = tuple(mended.get(option.text, option) for option in was.options)
                return replace(new, answer=replace(now, options=options))
    return new


def _picks(plan: SectionPlan) -> dict[str, set[_Source]]:
    """A template may be picked more than once, for different marks."""
    picks: dict[str, set[_Source]] = {}
    for pick in (pick for entry in plan.entries for pick in entry):
        for template in pick.share:
            picks.setdefault(template.id, set()).add(_Source(template, pick.marks))
    return picks


def _key(slot: Slot) -> str:
    """With every further number or spelling that is right."""
    is_typed = not (slot.blank.lettered_options or slot.blank.marked_by_hand)
    return plain.inlines(slot.blank.answer_text) if is_typed else slot.key


def _draws_its_options(template: Template) -> bool:
    return any(part.spec.show or part.spec.order for part in template.plan.parts)


def _options(item: Item) -> list[Inlines]:
    return [text for blank in item.blanks for _, text in blank.lettered_options]


def changes(old: Exam, new: Exam, mended: Blueprint) -> Iterator[str]:
    """Each key that differs, and any question that the sources now ask for in vain."""
    printed = {question.item.id for version in new.versions for question in version.questions}
    for id in sorted({pick.pool[0].id for pick in mended.picks if not pick.varies} - printed):
        yield f'"{id}" was left out, to keep the same questions as before'
    drawn = {template.id for template in mended.templates if _draws_its_options(template)}
    for was, now in zip(old.versions, new.versions, strict=True):
        for one, other in zip(was.questions, now.questions, strict=True):
            if other.item.id in drawn and _options(one.item) != _options(other.item):
                yield f"version {now.number}, question {other.number}: its options have changed"
        before, after = ({label: _key(slot) for label, slot in v.columns()} for v in (was, now))
        for label in {**before, **after}:
            if before.get(label) != after.get(label):
                keys = f"was {before.get(label, 'not asked')}, is {after.get(label, 'not asked')}"
                yield f"version {now.name}, question {label}: the key {keys}"
