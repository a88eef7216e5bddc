"""Typing one paper's answers."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from quizgen.actions.marking.open_exam import ChangedMeanwhile, OpenExam
from quizgen.classroom import merging
from quizgen.classroom.marked_paper import MarkedBlank, MarkedPaper
from quizgen.classroom.marking import Corrections
from quizgen.classroom.responses import DOUBT
from quizgen.classroom.roster import same_id, same_name
from quizgen.classroom.sitters import Entering, Sitter, entered_row, key_of
from quizgen.classroom.source_rows import Reply, Student, blank_of
from quizgen.errors import QuizError, brief
from quizgen.items.blanks import Blank, ChoiceBlank, NumberBlank
from quizgen.items.decimals import marks_text
from quizgen.items.paper import Exam
from quizgen.messages import printable

_LONGEST_CELL = 500


class Cell(NamedTuple):
    """`state` is a verdict's status, or "open" if the blank needs a reply that it lacks."""

    label: str
    text: str
    state: str
    note: str
    hint: str


class Typed(NamedTuple):
    """`was` is what the page showed in this cell before."""

    text: str
    was: str


def cleaned(text: str) -> str:
    return printable(" ".join(text.split()))[:_LONGEST_CELL]


def text_of(student: Student, label: str) -> str:
    return (student.reply(label) or Reply("")).text


def marked(exam: OpenExam, student: Student) -> MarkedPaper:
    """By the printed keys if the corrections are at fault, which the exam's page tells."""
    corrections: Corrections = {}
    with suppress(QuizError):
        corrections = exam.corrector.for_student(student)
    return exam.marker.paper(student, corrections)


def why_unreadable(exam: OpenExam, version: int, label: str, text: str) -> str:
    """Empty if this text can be marked."""
    student = Student("", "", version, replies={label: [Reply(text)]})
    paper = exam.marker.paper(student, {})
    blanks = (b for question in paper.questions for b in question.blanks if b.label == label)
    return next((_advice(blank) for blank in blanks if blank.is_pending and text), "")


def cells(paper: MarkedPaper) -> list[Cell]:
    """Each blank's, and then any reply to a blank that this version lacks."""
    found = [
        _cell(b, question.passed_over) for question in paper.questions for b in question.blanks
    ]
    labels = {cell.label for cell in found}
    advice = f"Version {paper.version.name} has no such blank. Check the version, or empty this."
    strays = (label for label in paper.student.replies if label not in labels)
    return found + [
        Cell(label, text_of(paper.student, label), "unreadable", advice, "")
        for label in strays
        if label in paper.pending
    ]


def _cell(blank: MarkedBlank, is_passed_over: bool) -> Cell:
    state: str = blank.verdict.status
    note = f"{marks_text(blank.score)} / {marks_text(blank.out_of)}"
    if blank.is_pending and blank.reply.text:
        state, note = "unreadable", _advice(blank)
    elif is_passed_over:
        state, note = "blank", "not chosen"
    elif blank.is_pending:
        state, note = "open", ""
    elif blank.waived or blank.awarded:
        state, note = "blank", f"{note}, corrected"
    elif state == "blank":
        note = "no answer"
    return Cell(blank.label, blank.reply.text, state, note, _hint(blank))


def _advice(blank: MarkedBlank) -> str:
    if blank.reply.is_date:
        return "A spreadsheet made a date of this. Type it from the paper."
    return blank.verdict.feedback or f"Give a mark from 0 to {marks_text(blank.slot.marks)}."


def _hint(marked: MarkedBlank) -> str:
    if marked.is_written:
        return f"mark, 0 to {marks_text(marked.slot.marks)}"
    return kind_of_reply(marked.slot.blank)


def kind_of_reply(blank: Blank) -> str:
    if isinstance(blank, ChoiceBlank):
        return f"{'letters' if blank.multiple else 'letter'}, A to {blank.lettered_options[-1][0]}"
    return "number" if isinstance(blank, NumberBlank) else "word"


def check_version(sitter: Sitter, shown: int) -> None:
    if sitter.version != shown:
        message = "this paper's version was changed in another tab or by a command; reload the page"
        raise ChangedMeanwhile(message)


def save_cells(
    exam: OpenExam,
    key: str,
    version: int,
    typed: Mapping[str, Typed],
    is_whole: bool = False,
    joins: str = "",
) -> dict[str, QuizError]:
    """Gives the cells that were not saved. If `is_whole`, every other blank has no answer.

    `joins` is the id of the step that the last cells of this visit were saved in.
    """
    refused: dict[str, QuizError] = {}
    with exam.changing() as change:
        sitter = exam.sitter(key, change.store)
        check_version(sitter, version)
        student, printed = sitter.student, sitter.exam.versions[version - 1]
        entering = Entering(change.store, sitter)
        for label, slot in printed.columns() if is_whole else ():
            if not (slot.blank.marked_by_hand or student.reply(label)):
                entering.reply(label, "")
        for label, (text, was) in typed.items():
            blank, now = blank_of(printed, label), text_of(student, label)
            try:
                check_unchanged(now, was, text := cleaned(text))
                if blank and blank.marked_by_hand:
                    entering.mark(label, text, sitter.ticks(label) if text == now else ())
                elif blank or label in student.replies:
                    entering.reply(label, text)
            except QuizError as error:
                refused[label] = error
        entering.finish()
        change.said, change.paper, change.joins = f"Typed answers for {student.title}.", key, joins
    return refused


def check_unchanged(now: str, was: str, text: str) -> None:
    if now not in (was, text):
        what = f'changed this to "{brief(now)}"' if now else "emptied this"
        raise ChangedMeanwhile(f"not saved: another tab or a command has {what}", now)


def set_version(exam: OpenExam, key: str, shown: int, typed: str) -> str:
    with exam.changing() as change:
        sitter, number = exam.sitter(key, change.store), version_named(exam.record.exam, typed)
        check_version(sitter, shown)
        entering = Entering(change.store, sitter)
        entering.version(number)
        entering.finish()
        name = sitter.exam.versions[number - 1].name
        change.said = f"{sitter.student.title} is marked as version {name}."
    return change.said


def version_named(exam: Exam, typed: str) -> int:
    if number := exam.find_version(typed or ("1" if len(exam.versions) == 1 else "")):
        return number
    raise QuizError(f"give the version that is printed on the paper: {exam.version_range}")


def find(exam: OpenExam, typed: str) -> str:
    """The key of the one student who has this id or whole name, or else nothing."""
    if same_id(typed) in exam.sitters:
        return same_id(typed)
    name = same_name(typed)
    named = [key for key, each in exam.sitters.items() if same_name(each.student.name) == name]
    return named[0] if name and len(named) == 1 else ""


def listed_as(exam: OpenExam, id: str, name: str) -> str:
    """The key of the student who is in the list under this id or name, or else nothing."""
    key = find(exam, id or name)
    known = exam.sitter(key).student if key else None
    if known and id and name and known.name and same_name(name) != same_name(known.name):
        raise QuizError(f"the id {known.id} is that of {known.name}; check the id and the name")
    return key


def add_paper(exam: OpenExam, id: str, name: str, version: str) -> str:
    """For a student who has no paper yet. Gives their key."""
    id, name = cleaned(id), cleaned(name)
    if not (id or name) or id.startswith(DOUBT):
        raise QuizError("give the student's id or name, or both")
    with exam.changing() as change:
        row = entered_row(id, name, version_named(exam.record.exam, version))
        if any(each.owner == row.owner for each in change.store.rows):
            raise QuizError(f"{row.title} has a row already; see the exam's page")
        for other in (each for each in exam.sitters.values() if name):
            may_be_theirs = other.paper or not (id and other.student.id)
            if may_be_theirs and same_name(other.student.name) == same_name(name):
                raise QuizError(f"{other.student.title} is in the list already; give that id")
        change.store.rows.append(row)
        merging.settle(change.store)
    return key_of(row.owner)
