"""Reading an exam file into a Blueprint."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from fractions import Fraction
from itertools import groupby

from quizgen.authoring.bank import Bank, load
from quizgen.authoring.drawing.template import Seed, Template
from quizgen.authoring.yaml.documents import Data, Where
from quizgen.authoring.yaml.validation import validate
from quizgen.errors import Faults
from quizgen.exams.blueprint import Blueprint, Pick, SectionPlan
from quizgen.exams.cover import read_cover, read_text
from quizgen.exams.picker import Picker, own_bank
from quizgen.exams.schema import UNREAD, EntrySpec, ExamSpec, SectionSpec
from quizgen.expressions.stream import Stream
from quizgen.items.decimals import marks_text
from quizgen.items.labels import MOST_IN_A_GROUP

_FILTERS = {"topic", "tags", "level"}
_OF_A_GROUP = {"questions", "answer_any", "marks_each", "instructions"}

_Worth = tuple[Fraction, str]  # marks, and the id of a template that has them


def read_exam(data: Data, where: Where, seed: Seed) -> Blueprint:
    return read_with_bank(data, where, seed, Faults())[0]


def read_with_bank(
    data: Data, where: Where, seed: Seed, faults: Faults, load: Callable[..., Bank] = load
) -> tuple[Blueprint, list[Template]]:
    """The exam, and each template that some seed could pick. Raises with those in `faults`.

    `load` is given the paths of the exam's `bank`.
    """
    with faults.gathered():
        spec = validate(ExamSpec, data, where, faults)
        if (spec.questions is None) == (spec.sections is None):
            raise where.error('an exam needs "questions" or "sections"; give one of the two')
        reader = _Reader(spec, where, own_bank(spec, where, load), Stream(seed, "picks"))
        blueprint = reader.blueprint()
    faults.sort()
    faults.raise_any()
    return blueprint, list(reader.candidates.values())


class _Reader:
    def __init__(self, spec: ExamSpec, where: Where, own: Bank, stream: Stream) -> None:
        self._spec, self._where, self._faults = spec, where, Faults()
        self._sections = [(s, where / "sections" / n) for n, s in enumerate(spec.sections or ())]
        if spec.questions:
            self._sections = [(SectionSpec.model_construct(questions=spec.questions), where)]
        entries = (entry for section, _ in self._sections for entry in section.questions)
        self._picker = Picker(entries, own, stream, where)
        self._possible: list[_Worth] = []  # what the entry being read could give, with any seed
        self.candidates: Bank = {}

    def blueprint(self) -> Blueprint:
        cover = read_cover(self._spec, self._where, self._faults)
        sections = tuple(piece for each in self._sections for piece in self._pieces(*each))
        self._faults.raise_any()
        spec, notes = self._spec, tuple(self._picker.notes)
        return Blueprint(cover, sections, spec.chosen_settings, spec.shuffle, spec.sets, notes)

    def _pieces(self, spec: SectionSpec, where: Where) -> list[SectionPlan]:
        """Each group is a piece of its section, and so is each run of other entries."""
        listed = [(entry, where / "questions" / n) for n, entry in enumerate(spec.questions)]
        answer_any, pieces = spec.answer_any, []
        if answer_any and any(entry.questions for entry in spec.questions):
            message = 'this section has groups; give "answer_any" in each, or a section to each'
            self._faults.add(message, where.key("answer_any").place)
            answer_any = None
        for are_groups, run in groupby(listed, lambda pair: bool(pair[0].questions)):
            if are_groups:
                pieces += [self._group(entry, spec.marks_each, at) for entry, at in run]
            else:
                pieces.append(self._run(list(run), spec.marks_each, answer_any, where))
        instructions = read_text(spec.instructions, where / "instructions", self._faults)
        return [pieces[0]._replace(title=spec.title, instructions=instructions), *pieces[1:]]

    def _group(self, spec: EntrySpec, marks: Fraction | None, where: Where) -> SectionPlan:
        for key in sorted(spec.model_fields_set - _OF_A_GROUP):
            advice = 'write "marks_each"' if key == "marks" else 'put it below "questions"'
            self._faults.add(f'"{key}" is not for a group; {advice}', where.key(key).place)
        listed = [(entry, where / "questions" / n) for n, entry in enumerate(spec.questions or ())]
        run = self._run(listed, spec.marks_each or marks, spec.answer_any, where)
        if sum(map(len, run.entries)) > MOST_IN_A_GROUP:
            message = f"this group is too large; the limit is {MOST_IN_A_GROUP} questions"
            self._faults.add(message, where.place)
        lead = read_text(spec.instructions, where / "instructions", self._faults)
        return run._replace(is_group=True, lead=lead)

    def _run(
        self,
        listed: list[tuple[EntrySpec, Where]],
        marks: Fraction | None,
        answer_any: int | None,
        where: Where,
    ) -> SectionPlan:
        entries: list[tuple[Pick, ...]] = []
        possible: list[_Worth] = []
        faults_before = len(self._faults.found)
        for entry, at in listed:
            if self._faults.are_many:
                break
            with self._faults.gathered():
                self._possible = []
                entries += self._entries(entry, marks, at)
                possible += self._possible
        if answer_any and len(self._faults.found) == faults_before:
            at = where / "answer_any"
            if answer_any > len(entries):
                message = f"this section has only {len(entries)} questions; add some, or ask fewer"
                self._faults.add(message, at.place)
            self._check_equal_marks(possible, '"marks_each"', at)
        counted = None if answer_any == len(entries) else answer_any
        return SectionPlan(tuple(entries), answer_any=counted)

    def _check_equal_marks(self, worths: Iterable[_Worth], remedy: str, where: Where) -> None:
        """`worths` are all that any seed could give, so that the exam does not fail by chance."""
        if len(kinds := dict(reversed(list(worths)))) > 1:
            each = ", ".join(f"{id} has {marks_text(marks)}" for marks, id in sorted(kinds.items()))
            message = f"questions to choose among need equal marks ({each}); add {remedy}"
            self._faults.add(message, where.place)

    def _entries(
        self, spec: EntrySpec, marks: Fraction | None, where: Where
    ) -> list[tuple[Pick, ...]]:
        if spec.id == UNREAD:
            return []
        given, marks = spec.model_fields_set, spec.marks or marks
        if spec.questions:
            message = 'a group cannot stand in a group or in "either"; move it out'
            raise where.key("questions").error(message)
        if key := min(given & _OF_A_GROUP, default=""):
            raise where.key(key).error(f'"{key}" is for a section, or a group with "questions"')
        if sum(map(bool, (spec.id, spec.either, given & _FILTERS))) > 1 or not given - {"marks"}:
            advice = 'give one of "id", "either", or a pick by topic, tags and level'
            raise where.error(f"it is not clear which question this is; {advice}")
        if spec.vary and (spec.id or spec.either):
            advice = "give the questions a tag, and write {tags: [that], vary: true}"
            raise where.key("vary").error(f'"vary" is for a pick by topic, tags or level; {advice}')
        if spec.either:
            if "count" in given:
                raise where.key("count").error('"count" does not go with "either"; remove it')
            before = len(self._possible)
            picks = [
                pick
                for n, alternative in enumerate(spec.either)
                for entry in self._entries(alternative, marks, where / "either" / n)
                for pick in entry
            ]
            self._check_equal_marks(self._possible[before:], '"marks"', where)
            return [tuple(picks)]
        picks, fitting, possible = self._picker.picked(spec, marks, where)
        self.candidates.update((template.id, template) for template in fitting)
        worths = {marks or template.marks: template.id for template in possible}
        if spec.vary:
            self._check_equal_marks(worths.items(), '"marks"', where / "vary")
        self._possible += worths.items()
        return [(pick,) for pick in picks]
