"""Correcting a key or one student's mark: what it would do, and then writing corrections.yaml."""

from __future__ import annotations

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from quizgen.actions.marking import papers, standing
from quizgen.actions.marking.open_exam import ChangedMeanwhile, OpenExam
from quizgen.actions.workspace import Revision, stamp_of
from quizgen.authoring.yaml import documents, writing
from quizgen.authoring.yaml.editing import rewritten
from quizgen.classroom.analysis import PartReport
from quizgen.classroom.correction_entries import entries_in, is_only_comments
from quizgen.classroom.corrections import Corrector, what_it_does
from quizgen.classroom.marked_paper import MarkedPaper
from quizgen.errors import Fault, Faults, Note, QuizError
from quizgen.items import plain
from quizgen.items.blanks import ChoiceBlank, NumberBlank
from quizgen.items.document import Inlines, Paragraph

_MOST_OFFERED = 12


class Correction(NamedTuple):
    """As a form gives it. `part` is named as in marks.csv, and `action` is a key of the entry."""

    part: str
    action: str
    accept: str = ""
    gap: str = ""
    versions: str = ""
    student: str = ""
    marks: str = ""
    reason: str = ""


class Effect(NamedTuple):
    """`changes` pairs each paper as it is with how it would be. `seen` changes with either.

    Unless it `is_sound`, another entry is at fault, and no mark is worked out.
    """

    text: str
    corrector: Corrector
    changes: list[tuple[MarkedPaper, MarkedPaper]]
    notes: list[Note]
    seen: str
    is_sound: bool


class Listed(NamedTuple):
    """An entry of the file. `number` counts from 0."""

    number: int
    question: str
    what: str
    student: str
    reason: str


def part_named(exam: OpenExam, name: str) -> PartReport:
    found = (part for part in standing.marks(exam)[0].findings.parts if part.name == name)
    if part := next(found, None):
        return part
    raise QuizError("no paper that has been marked has this question; go back to the exam's page")


def words_of(part: PartReport) -> str:
    """What it asks, without its tables and figures."""
    blocks = part.part.part.prompt or part.question.item.text
    return plain.blocks(tuple(block for block in blocks if isinstance(block, Paragraph)))


def other_answers(exam: OpenExam, part: PartReport) -> dict[str, Inlines]:
    """What `accept` could be given for a part with one blank, and how each is shown."""
    offered: dict[str, Inlines] = {}
    papers = standing.marks(exam)[0].papers.values()
    takes = (p for paper in papers for q in paper.taken for p in q.parts if p.name == part.name)
    for marked in (take.blanks[0] for take in takes if len(take.blanks) == 1):
        blank, verdict = marked.slot.blank, marked.verdict
        if isinstance(blank, ChoiceBlank):
            wrong = (option.text for option in blank.options if not option.right)
            offered |= {plain.inlines(text): text for text in wrong}
        elif isinstance(blank, NumberBlank) and verdict.slip:
            offered[verdict.slip] = (f"Whatever this slip gives: {verdict.slip.replace('-', ' ')}",)
    return dict(list(offered.items())[:_MOST_OFFERED])


def question_file(exam: OpenExam, id: str) -> str | None:
    """Where the question can be mended: None if it is built in, or outside the folder."""
    home = dict(exam.record.request.homes).get(id)
    try:
        return exam.workspace.name(exam.confined(Path(home))) if home else None
    except QuizError:
        return None


def listed(exam: OpenExam) -> tuple[list[Listed], str]:
    """The entries that can be read, and the file's stamp."""
    revision, found = _revision(exam), []
    try:
        lines = [each.place.line for each in _entries(exam, revision.text)[1]]
        entries = entries_in(revision.text, exam.corrections_file, Faults())
    except QuizError:  # The exam's page names the fault.
        return [], revision.stamp
    for spec, where in entries:
        name = spec.id + (f" #{spec.use}" if spec.use and spec.use > 1 else "")
        question = (name or f"Question {spec.question}") + (f" ({spec.part})" if spec.part else "")
        key = papers.find(exam, spec.student or "")
        student = exam.sitter(key).student.title if key else spec.student or ""
        if lines.count(where.place.line) == 1:
            number = lines.index(where.place.line)
            found.append(Listed(number, question, what_it_does(spec), student, spec.reason))
    return found, revision.stamp


def adding(exam: OpenExam, correction: Correction) -> Effect:
    """Nothing is written."""
    text, new = _revision(exam).text, _entry(exam, correction)
    entries, _ = _entries(exam, text)
    if "rekey" in new:  # A number that no entry has, so that no stored key is found for it.
        rekeys = [e.spec.rekey for e in entries_in(text, exam.corrections_file, Faults())]
        new["rekey"] = str(max(rekeys) + 1) if any(rekeys) else "true"
    if new in entries:
        raise QuizError("this correction has been made already")
    is_first = not any(_is_replaced(old, new) for old in entries)
    earlier = next((n for n, old in enumerate(entries) if _is_replaced(old, new)), len(entries))
    entries[earlier : earlier + 1] = [new]
    effect = _effect(exam, _written(exam, text, entries))
    is_same = "rekey" in new and _tells_of_same_key(effect.notes)
    if is_same and is_first and not (effect.changes or _has_same_key(exam)):
        raise QuizError(
            "the question still has the same key; give it the right answer, and save it"
        )
    return effect


def _has_same_key(exam: OpenExam) -> bool:
    """Whether that is said of a correction which is made already."""
    notes: list[Note] = []
    exam.corrector_of(_revision(exam).text, notes)
    return _tells_of_same_key(notes)


def _tells_of_same_key(notes: list[Note]) -> bool:
    advice = (note.advice for note in notes if isinstance(note, Fault))
    return any(each and each.remedy == "rekey when mended" for each in advice)


def removing(exam: OpenExam, number: int, stamp: str) -> Effect:
    """Nothing is written. `stamp` is the file's when its entries were listed."""
    revision = _revision(exam)
    entries, _ = _entries(exam, revision.text)
    if revision.stamp != stamp or not 0 <= number < len(entries):
        raise ChangedMeanwhile("the corrections have changed since they were listed; look again")
    del entries[number]
    return _effect(exam, _written(exam, revision.text, entries), is_removal=True)


def apply(exam: OpenExam, plan: Callable[[], Effect], seen: str) -> Effect:
    """Only if it still does just what the teacher was shown."""
    with exam.folder.locked():
        stamp, effect = _revision(exam).stamp, plan()
        if effect.seen != seen:
            raise ChangedMeanwhile("nothing was changed, as the effect is not what was shown")
        exam.remove_handouts()
        exam.workspace.save(exam.workspace.name(exam.corrections_file), effect.text, stamp)
        if effect.is_sound:
            effect.corrector.keys.save()
    return effect


def _revision(exam: OpenExam) -> Revision:
    return exam.workspace.read(exam.workspace.name(exam.corrections_file))


def _entries(exam: OpenExam, text: str) -> tuple[list[Any], list[documents.Where]]:
    if is_only_comments(text):
        return [], []
    data, where = documents.parse(text, exam.corrections_file)
    if isinstance(data, list):
        return list(data), [where / n for n in range(len(data))]
    return [data], [where]


def _written(exam: OpenExam, text: str, entries: list[Any]) -> str:
    if is_only_comments(text):
        return (f"{text.rstrip()}\n" if text.strip() else "") + writing.document(entries, ())
    new = rewritten(documents.parse(text, exam.corrections_file)[1], entries)
    # With no entry left, one can be typed below the comments.
    return new if entries else re.sub(r"(?m)^\[\][ ]*\n?", "", new)


def _is_replaced(old: object, new: dict[str, Any]) -> bool:
    """A second new key takes the place of the first, as does a second mark for one student."""
    if not (isinstance(old, dict) and old.keys() & new.keys() & {"rekey", "marks"}):
        return False
    scope = "id", "use", "part", "versions", "student", "file"
    return all(old.get(key) == new.get(key) for key in scope)


def _entry(exam: OpenExam, correction: Correction) -> dict[str, Any]:
    part, action = part_named(exam, correction.part), correction.action
    id, versions = part.question.item.id, exam.record.exam.versions
    entry: dict[str, Any] = {"id": id}
    if any(sum(q.item.id == id for q in version.questions) > 1 for version in versions):
        entry["use"] = part.question.name.removeprefix(id).removeprefix(" #") or "1"
    if correction.gap and action == "accept":
        entry["part"] = f"{part.part.letter or 'a'}.{correction.gap}"
    elif part.part.letter:
        entry["part"] = part.part.letter
    if action == "marks":
        if not (key := papers.find(exam, correction.student)):
            raise QuizError("give the student's id, or their whole name")
        if not (correction.marks.strip() and correction.reason.strip()):
            raise QuizError("give the mark, and the reason, which the student will read")
        student = exam.sitter(key).student
        entry |= {"student": student.id or student.name, "marks": correction.marks.strip()}
    elif action == "accept":
        if not correction.accept.strip():
            raise QuizError("choose or type the answer to accept")
        entry["accept"] = correction.accept.strip()
    elif action in ("full_marks", "drop", "rekey"):
        entry[action] = "true"
    else:
        raise QuizError("choose what to do")
    if action != "marks" and (named := re.findall(r"[^\s,;]+", correction.versions)):
        entry["versions"] = named
    return entry | ({"reason": reason} if (reason := " ".join(correction.reason.split())) else {})


def _effect(exam: OpenExam, text: str, is_removal: bool = False) -> Effect:
    """An entry can be removed even while another is at fault."""
    notes: list[Note] = []
    now, faults = standing.marks(exam)
    try:
        corrector = exam.corrector_of(text, notes)
        then, is_sound = standing.marked_papers(exam, corrector), True
    except QuizError:
        if not (is_removal and faults):
            raise
        corrector, then, is_sound = exam.corrector_of(""), now.papers, False
    pairs = ((old, then[key]) for key, old in now.papers.items() if key in then)
    changes = [
        (old, new) for old, new in pairs if (old.total, old.out_of) != (new.total, new.out_of)
    ]
    changes.sort(key=lambda pair: pair[1].total >= pair[0].total)
    shown = [(old.student.title, old.total, new.total, new.out_of) for old, new in changes]
    return Effect(text, corrector, changes, notes, stamp_of(repr((text, shown))), is_sound)
