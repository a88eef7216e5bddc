"""Marking one written answer for the whole class, a student at a time."""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from quizgen.actions.marking import papers
from quizgen.actions.marking.open_exam import OpenExam
from quizgen.classroom.marking import question_names
from quizgen.classroom.sitters import Entering, Sitter
from quizgen.errors import QuizError
from quizgen.items.blanks import WrittenBlank
from quizgen.items.decimals import marks_text
from quizgen.items.document import Inlines
from quizgen.items.item import Item, Slot


class Written(NamedTuple):
    """A written blank, as it is on one version."""

    label: str
    item: Item
    slot: Slot
    rubric: tuple[Inlines, ...]

    @property
    def each_point(self) -> Fraction:
        return self.slot.marks / max(len(self.rubric), 1)


class Turn(NamedTuple):
    """One student's, among all whose papers have the question. `place` counts from 1."""

    sitter: Sitter
    written: Written
    mark: str
    ticks: tuple[int, ...]
    place: int
    keys: list[str]
    unmarked: list[str]


def written_blanks(exam: OpenExam) -> dict[str, dict[int, Written]]:
    """By a name that is the same on every version, and then by version."""

    def find() -> dict[str, dict[int, Written]]:
        found: dict[str, dict[int, Written]] = {}
        for version in exam.record.exam.versions:
            names = question_names(version)
            for question in version.questions:
                for slot in question.item.slots():
                    if isinstance(slot.blank, WrittenBlank):
                        label = f"{question.number}{slot.label}"
                        own = found.setdefault(blank_name(names[question.number], slot), {})
                        own[version.number] = Written(label, question.item, slot, slot.blank.rubric)
        return found

    return exam.cached("written", (), find)


def blank_name(question: str, slot: Slot) -> str:
    return f"{question} ({slot.label.lstrip('.')})" if slot.label else question


def turn(exam: OpenExam, question: str, key: str = "") -> Turn | None:
    """With no key, that of the first student who has no mark. None if nobody has the question."""
    by_version = _by_version(exam, question)
    own = {
        k: by_version[n] for k, each in exam.sitters.items() if (n := each.version) in by_version
    }
    if not own:
        return None
    keys, everyone = list(own), exam.sitters
    unmarked = [k for k in keys if not everyone[k].has_firm(own[k].label)]
    if key not in own:
        key = next((k for k in unmarked if everyone[k].counted), (unmarked or keys)[0])
    sitter, label = everyone[key], own[key].label
    mark = papers.text_of(sitter.student, label)
    return Turn(sitter, own[key], mark, sitter.ticks(label), keys.index(key) + 1, keys, unmarked)


def save_mark(
    exam: OpenExam, question: str, key: str, version: int, typed: papers.Typed, ticks: Iterable[int]
) -> None:
    """A mark that was typed in place of what the ticks come to is kept along with them."""
    written, text = _written(exam, question, version), papers.cleaned(typed.text)
    if advice := papers.why_unreadable(exam, version, written.label, text):
        raise QuizError(advice)
    with exam.changing() as change:
        sitter = exam.sitter(key, change.store)
        papers.check_version(sitter, version)
        papers.check_unchanged(papers.text_of(sitter.student, written.label), typed.was, text)
        entering = Entering(change.store, sitter)
        entering.mark(written.label, text, _points(written, ticks))
        entering.finish()


def mark_for(exam: OpenExam, question: str, version: int, ticks: Iterable[int]) -> str:
    """The points share the marks equally. With none ticked, there is no mark yet."""
    written = _written(exam, question, version)
    points = _points(written, ticks)
    return marks_text(written.each_point * len(points)) if points else ""


def _points(written: Written, ticks: Iterable[int]) -> tuple[int, ...]:
    return tuple(sorted(set(ticks).intersection(range(len(written.rubric)))))


def _by_version(exam: OpenExam, question: str) -> dict[int, Written]:
    if found := written_blanks(exam).get(question):
        return found
    raise QuizError("this exam has no such written question; go back to the exam's page")


def _written(exam: OpenExam, question: str, version: int) -> Written:
    if found := _by_version(exam, question).get(version):
        return found
    raise QuizError("this student's paper does not have the question")
