"""Applying corrections.yaml: mending a question after the exam, for the class or one student."""

from collections import ChainMap
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property

from quizgen.classroom.accepting import accept
from quizgen.classroom.correction_entries import CorrectionSpec, Entry, Target, find_targets
from quizgen.classroom.key_store import KeyStore
from quizgen.classroom.marked_paper import Remark
from quizgen.classroom.marking import CorrectedQuestion, Corrections
from quizgen.classroom.reply_store import Student
from quizgen.classroom.roster import same_id
from quizgen.errors import Fault, Faults, Note, QuizError, advised, brief
from quizgen.exams.origins import Origins
from quizgen.exams.record import Record
from quizgen.items.decimals import marks_text
from quizgen.items.paper import Paper
from quizgen.items.reply_rules import folded
from quizgen.messages import first_few

_MOST_VERSIONS_NAMED = 6


class Corrector:
    """Making one applies the class's entries. `rekeyed` has the ids that have a `rekey`."""

    def __init__(
        self,
        entries: Sequence[Entry],
        record: Record,
        origins: Origins,
        keys: KeyStore,
        notes: list[Note],
        faults: Faults,
    ) -> None:
        self._record, self._origins, self._notes, self.keys = record, origins, notes, keys
        self._personal = [entry for entry in entries if entry.spec.student]
        self.for_class: dict[tuple[int, str], CorrectedQuestion] = {}
        self.rekeyed: set[str] = set()
        # A new key comes first, or it would undo what another correction accepts.
        for entry in sorted(entries, key=lambda each: not each.spec.rekey):
            if not entry.spec.student:
                with faults.gathered():
                    self._correct_class(entry)

    def for_students(self, students: Sequence[Student]) -> list[Corrections]:
        """Each student's corrections: the class's, with their own on top."""
        own: dict[int, dict[tuple[int, str], CorrectedQuestion]] = {}
        faults, sitters = Faults(), _Register(students)
        for entry in self._personal:
            with faults.gathered():
                if (n := self._whose(entry, sitters)) is not None:
                    self._correct_student(entry, students[n], own.setdefault(n, {}))
        faults.raise_any()
        return [
            ChainMap(own[n], self.for_class) if n in own else self.for_class
            for n in range(len(students))
        ]

    def for_student(self, student: Student) -> Corrections:
        """As `for_students`, without a look at the entries for anyone else."""
        own: dict[tuple[int, str], CorrectedQuestion] = {}
        register = _Register([student])
        for entry in self._personal:
            if register.find(entry.spec.student or ""):
                self._correct_student(entry, student, own)
        return ChainMap(own, self.for_class)

    def _correct_class(self, entry: Entry) -> None:
        spec, exam = entry.spec, self._record.exam
        targets = find_targets(entry, exam)
        questions = [
            self.for_class.setdefault(t.key, CorrectedQuestion(t.question.item)) for t in targets
        ]
        self._apply(entry, targets, questions, "")
        if spec.rekey:
            self.rekeyed.add(targets[0].question.item.id)
        is_for_some = len(targets) < len(exam.versions)
        if spec.question and spec.versions and is_for_some and spec.numbered_as is None:
            advice = 'to correct that question for everyone, change "versions" to "numbered_as"'
            said = f"this corrects {_versions(spec.versions)} alone; {advice}"
            self._notes.append(Fault(said, entry.where.place))

    def _correct_student(
        self, entry: Entry, student: Student, own: dict[tuple[int, str], CorrectedQuestion]
    ) -> None:
        targets = find_targets(entry, self._record.exam, student.version)
        if len(targets) > 1:
            advice = 'give its number as "question", or add "use"'
            raise entry.where.error(f'this paper has "{entry.spec.id}" more than once; {advice}')
        [target] = targets
        shared = self.for_class.get(target.key) or CorrectedQuestion(target.question.item)
        question = own.setdefault(target.key, replace(shared))
        settled = question.full | question.dropped | {n for n, _ in question.awarded}
        if settled & target.blanks:
            problem, advice = (
                "another entry has settled these marks already",
                "delete one of the two",
            )
            raise QuizError(advised(problem, "undo correction", advice, entry.where.place))
        self._apply(entry, targets, [question], student.title)

    def _whose(self, entry: Entry, sitters: "_Register") -> int | None:
        """The student's place among the sitters, or None for one whose paper has yet to come."""
        who, where = entry.spec.student or "", entry.where / "student"
        found, listed = sitters.find(who), self._roster.find(who)
        if len(found) > 1 or len(listed) > 1:
            raise where.error(f'more than one student is called "{who}"; give the id')
        if found:
            return found[0]
        if not listed:
            advice = "give an id from marks.csv, or delete the entry"
            problem = f'the student "{brief(who)}" is not known'
            raise QuizError(advised(problem, "undo correction", advice, where.place))
        self._notes.append(
            Fault(f'"{who}" has no replies yet, so this correction waits', where.place)
        )
        return None

    @cached_property
    def _roster(self) -> "_Register":
        return _Register(self._record.exam.papers)

    def _apply(
        self,
        entry: Entry,
        targets: Sequence[Target],
        questions: Sequence[CorrectedQuestion],
        student: str,
    ) -> None:
        spec, where = entry
        pairs = list(zip(questions, (target.blanks for target in targets), strict=True))
        if spec.accept:
            try:
                accept(spec.accept, pairs)
            except QuizError as error:
                raise error.at((where / "accept").place) from None
        elif spec.rekey:
            from quizgen.classroom.rekeying import rekey  # It loads all that draws a question.

            try:
                self._notes += rekey(entry, targets, questions, self._origins, self.keys)
            except QuizError as error:
                raise error.at(where.place) from None
        elif spec.drop:
            if any(target.is_optional for target in targets):
                problem = (
                    "students could choose this question, so dropping it would cost those who did"
                )
                place = where.key("drop").place
                raise QuizError(advised(problem, "give full marks", 'use "full_marks"', place))
            for question, blanks in pairs:
                question.dropped |= blanks
        elif student:
            share = _share(entry, targets[0])
            questions[0].awarded += tuple((n, share) for n in targets[0].blanks)
        else:
            for question, blanks in pairs:
                question.full |= blanks
        remark = Remark(
            where.place.line, what_it_does(spec), student, " ".join(spec.reason.split())
        )
        for question, blanks in pairs:
            question.remarks += tuple((n, remark) for n in blanks)


class _Register:
    """Finds people by their id, or else by their whole name."""

    def __init__(self, people: Sequence[Student | Paper]) -> None:
        self._ids: dict[str, list[int]] = {}
        self._names: dict[str, list[int]] = {}
        for n, person in enumerate(people):
            self._ids.setdefault(same_id(person.id), []).append(n)
            self._names.setdefault(folded(person.name), []).append(n)

    def find(self, who: str) -> list[int]:
        return self._ids.get(same_id(who)) or self._names.get(folded(who), [])


def _share(entry: Entry, target: Target) -> Fraction:
    """How much of each blank's marks one student is given."""
    if entry.spec.marks is None:
        return Fraction(1)
    slots = [s for n, s in enumerate(target.question.item.slots()) if n in target.blanks]
    most, where = sum(slot.marks for slot in slots), entry.where / "marks"
    if any(slot.part is not slots[0].part for slot in slots):
        advice = 'say which with "part", such as b'
        raise QuizError(
            advised("this question has several parts", "choose part", advice, where.place)
        )
    if entry.spec.marks > most:
        raise where.error(f"this is out of {marks_text(most)}; give no more than that")
    return entry.spec.marks / most


def what_it_does(spec: CorrectionSpec) -> str:
    if spec.accept:
        what = f"also accepted: {', '.join(spec.accept)}"
    elif spec.marks is not None:
        what = f"mark set to {marks_text(spec.marks)}"
    else:
        what = "new key" if spec.rekey else "dropped" if spec.drop else "full marks given"
    return f"{what} ({_versions(spec.versions)})" if spec.versions else what


def _versions(names: Sequence[str]) -> str:
    noun = "versions" if len(names) > 1 else "version"
    return f"{noun} {first_few(names, _MOST_VERSIONS_NAMED)}"
