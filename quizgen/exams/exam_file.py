"""An exam file as a Blueprint."""

from __future__ import annotations

import re
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path

from quizgen.authoring.bank import Bank, Library, matching
from quizgen.authoring.context import Context
from quizgen.authoring.images import load_picture
from quizgen.authoring.source import Data, Where
from quizgen.authoring.template import Seed, Template
from quizgen.authoring.validation import validate
from quizgen.errors import Faults, QuizError, unknown
from quizgen.exams.blueprint import Blueprint, Pick, SectionPlan, choose
from quizgen.exams.schema import MOST_QUESTIONS, EntrySpec, ExamSpec, SectionSpec
from quizgen.expressions.expression import Redraw
from quizgen.expressions.scope import Scope
from quizgen.expressions.stream import Stream
from quizgen.items.decimals import marks_text
from quizgen.items.document import Blocks
from quizgen.items.paper import Cover
from quizgen.items.words import PHRASES

_FILTERS = {"topic", "tags", "level"}


def read_exam(data: Data, where: Where, library: Library, seed: Seed) -> Blueprint:
    spec = validate(ExamSpec, data, where)
    if (spec.questions is None) == (spec.sections is None):
        raise where.error('an exam needs either "questions" or "sections"')
    return _Reader(spec, where, library, Stream(seed, "picks")).blueprint()


def _own_bank(spec: ExamSpec, where: Where, library: Library) -> Bank:
    faults, paths = Faults(), []
    for n, name in enumerate(spec.bank):
        paths.append(path := where.file.parent / name)
        is_bank = path.is_dir() or (path.suffix.lower() in (".yaml", ".yml") and path.is_file())
        if Path(name).anchor or not is_bank:
            advice = "give a .yaml file or a folder, by its path from this file's folder"
            faults.add(f'there is no bank "{name}"; {advice}', (where / "bank" / n).place)
    faults.raise_any()
    return library.load(*paths) if paths else {}


def _named(entries: list[EntrySpec]) -> Iterator[str]:
    for entry in entries:
        yield from [entry.id] if entry.id else _named(entry.either or [])


class _Reader:
    def __init__(self, spec: ExamSpec, where: Where, library: Library, stream: Stream) -> None:
        self._spec, self._where, self._library, self._stream = spec, where, library, stream
        self._own, self._faults = _own_bank(spec, where, library), Faults()
        self._sections = [(s, where / "sections" / n) for n, s in enumerate(spec.sections or ())]
        if spec.questions:
            self._sections = [(SectionSpec.model_construct(questions=spec.questions), where)]
        self._used = {id for section, _ in self._sections for id in _named(section.questions)}
        self._questions = self._picks_made = 0

    def blueprint(self) -> Blueprint:
        cover = self._cover()
        sections = tuple(self._section(section, at) for section, at in self._sections)
        self._faults.raise_any()
        return Blueprint(cover, sections, self._spec.rows, self._spec.shuffle)

    def _blocks(self, text: str, where: Where) -> Blocks:
        faults = Faults()
        fillable = Context(self._library.functions, (), faults).blocks(text, where)
        with self._faults.gathered():
            faults.raise_any()
            try:
                return fillable(Scope())
            except Redraw as unsound:
                raise where.error(unsound.cause) from None
        return ()

    def _cover(self) -> Cover:
        spec, where, logo = self._spec, self._where, None
        try:
            logo = load_picture(where.file.parent, spec.logo) if spec.logo else None
        except QuizError as error:
            self._faults.found += error.at((where / "logo").place).faults
        if spec.negative_marks > 1:
            message = '"negative_marks" is a share of the marks, such as 0.25, and at most 1'
            self._faults.add(message, (where / "negative_marks").place)
        for phrase, replacement in spec.words.items():
            if phrase not in PHRASES:
                advice = "docs/exams.md lists the words that can be replaced"
                self._faults.add(
                    unknown(phrase, PHRASES, advice), (where / "words").key(phrase).place
                )
            for hole in re.findall(r"\{\w+\}", phrase):
                if hole not in replacement:
                    self._faults.add(
                        f"{hole} is missing; put it in", (where / "words" / phrase).place
                    )
        return Cover(
            title=spec.title,
            institution=spec.institution,
            duration=spec.duration,
            instructions=self._blocks(spec.instructions, where / "instructions"),
            logo=logo,
            paper=spec.paper,
            negative_marks=spec.negative_marks,
            words=tuple(spec.words.items()),
        )

    def _section(self, spec: SectionSpec, where: Where) -> SectionPlan:
        entries: list[tuple[Pick, ...]] = []
        faults_before = len(self._faults.found)
        for n, entry in enumerate(spec.questions):
            with self._faults.gathered():
                entries += self._entries(entry, spec.marks_each, where / "questions" / n)
        if spec.answer_any and len(self._faults.found) == faults_before:
            at = where / "answer_any"
            if spec.answer_any > len(entries):
                self._faults.add(f"this section has only {len(entries)} questions", at.place)
            self._check_equal([entry[0] for entry in entries], '"marks_each"', at)
        instructions = self._blocks(spec.instructions, where / "instructions")
        answer_any = None if spec.answer_any == len(entries) else spec.answer_any
        return SectionPlan(tuple(entries), spec.title, instructions, answer_any)

    def _check_equal(self, picks: list[Pick], remedy: str, where: Where) -> None:
        if len({pick.marks for pick in picks}) > 1:
            each = ", ".join(f"{pick.template.id} {marks_text(pick.marks)}" for pick in picks)
            message = f"questions to choose among need equal marks ({each}); add {remedy}"
            self._faults.add(message, where.place)

    def _entries(
        self, spec: EntrySpec, marks: Fraction | None, where: Where
    ) -> list[tuple[Pick, ...]]:
        given, marks = spec.model_fields_set, spec.marks or marks
        if sum(map(bool, (spec.id, spec.either, given & _FILTERS))) > 1 or not given - {"marks"}:
            raise where.error('give one of "id", "either", or a pick by topic, tags and level')
        if spec.either:
            if "count" in given:
                raise where.key("count").error('"count" does not go with "either"; remove it')
            picks = [
                pick
                for n, alternative in enumerate(spec.either)
                for entry in self._entries(alternative, marks, where / "either" / n)
                for pick in entry
            ]
            self._check_equal(picks, '"marks"', where)
            return [tuple(picks)]
        self._questions += spec.count
        if self._questions > MOST_QUESTIONS:
            raise self._where.error(
                f"this exam is too large; the limit is {MOST_QUESTIONS:,} questions"
            )
        chosen = [self._by_id(spec.id, where)] * spec.count if spec.id else self._pick(spec, where)
        return [(Pick(template, marks or template.marks),) for template in chosen]

    def _by_id(self, id: str, where: Where) -> Template:
        if template := self._own.get(id) or self._library.built_in.get(id):
            return template
        known = [*self._own, *self._library.built_in]
        raise (where / "id").error(unknown(id, known, 'name its file under "bank"'))

    def _pick(self, spec: EntrySpec, where: Where) -> list[Template]:
        """From the exam's own bank if anything there fits, or else from the built-in one."""
        filters = spec.topic, spec.tags, spec.level
        fitting = matching(self._own.values(), *filters)
        fitting = fitting or matching(self._library.built_in.values(), *filters)
        if not fitting:
            raise where.error(self._why_none(spec))
        fresh = [template for template in fitting if template.id not in self._used]
        self._picks_made += 1
        stream = self._stream.branch(self._picks_made)
        chosen = choose(fresh, min(spec.count, len(fresh)), stream)
        if len(chosen) < spec.count:
            varying = [template for template in fitting if template.spec.variables]
            if not varying:
                raise where.error(f"{spec.count} questions are wanted, and only {len(fresh)} fit")
            chosen += choose(varying, spec.count - len(chosen), stream)
        self._used.update(template.id for template in chosen)
        return chosen

    def _why_none(self, spec: EntrySpec) -> str:
        templates = [*self._own.values(), *self._library.built_in.values()]
        if not matching(templates, spec.topic):
            return f"the topic {unknown(spec.topic, sorted({t.topic for t in templates} - {''}))}"
        for tag in spec.tags:
            if not matching(templates, tags=[tag]):
                return f"the tag {unknown(tag, sorted({tag for t in templates for tag in t.tags}))}"
        return "no question has this topic, these tags and this level together; ask for less"
