"""The same exam from mended sources: the same seed, picks, order and students."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from quizgen.authoring.bank import Library
from quizgen.errors import QuizError
from quizgen.exams.blueprint import Blueprint, Pick, SectionPlan
from quizgen.exams.origins import Origins
from quizgen.exams.record import Record
from quizgen.items.paper import Exam, Question, Version


def redraw(old: Record, mended: Blueprint, library: Library) -> Exam:
    """The record gives the questions and their order. The sources give their words and marks."""
    printed = old.exam.versions[0].sections
    if len({frozenset(q.item.id for q in v.questions) for v in old.exam.versions}) > 1:
        raise QuizError("follow-up worksheets are made anew by `quizgen grade --follow-up`")
    if [len(s.entries) for s in printed] != [len(s.entries) for s in mended.sections]:
        raise QuizError(
            "the sources now have another number of sections or questions; build them anew, "
            "without --again"
        )
    origins = Origins(old, library)
    picks = list(map(_picks, mended.sections))

    def question(was: Question, version: Version, now: set[Pick]) -> Question:
        # There is no pick if the bank has grown, and the sources would now take another.
        template = next(iter(now)).template if now else origins.template(was.item.id)
        marks = next(iter(now)).marks if len(now) == 1 else was.item.marks
        item = template.draw(
            old.seed, version=version.number, occurrence=was.occurrence, settings=mended.settings
        )
        return replace(was, item=item.worth(marks))

    def version(was: Version) -> Version:
        sections = (
            replace(
                section,
                entries=tuple(
                    tuple(question(q, was, by_id.get(q.item.id, set())) for q in entry)
                    for entry in section.entries
                ),
                title=plan.title,
                instructions=plan.instructions,
                answer_any=plan.answer_any,
            )
            for section, plan, by_id in zip(was.sections, mended.sections, picks, strict=True)
        )
        return Version(was.number, tuple(sections))

    return Exam(mended.cover, tuple(map(version, old.exam.versions)), old.exam.papers)


def _picks(plan: SectionPlan) -> dict[str, set[Pick]]:
    """A template may be picked more than once, for different marks."""
    picks: dict[str, set[Pick]] = {}
    for pick in (pick for entry in plan.entries for pick in entry):
        picks.setdefault(pick.template.id, set()).add(pick)
    return picks


def changes(old: Exam, new: Exam, mended: Blueprint) -> Iterator[str]:
    """Each key that differs, and any question that the sources now ask for in vain."""
    printed = {question.item.id for question in new.versions[0].questions}
    for id in sorted({pick.template.id for pick in mended.picks} - printed):
        yield f'"{id}" was left out, to keep the same questions as before'
    for was, now in zip(old.versions, new.versions, strict=True):
        before, after = ({label: slot.key for label, slot in v.columns()} for v in (was, now))
        for label in {**before, **after}:
            if before.get(label) != after.get(label):
                keys = f"was {before.get(label, 'not asked')}, is {after.get(label, 'not asked')}"
                yield f"version {now.number}, question {label}: the key {keys}"
