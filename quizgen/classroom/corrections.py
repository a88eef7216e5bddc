"""corrections.yaml: mending a question after the exam was sat."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated, NamedTuple

from quizgen import files
from quizgen.authoring.yaml import documents
from quizgen.authoring.yaml.documents import Where
from quizgen.authoring.yaml.validation import OneOrMore, Spec, validate
from quizgen.classroom import rekeying
from quizgen.classroom.accepting import accept
from quizgen.classroom.marking import CorrectedQuestion, Corrections, uses
from quizgen.errors import Faults, QuizError, unknown
from quizgen.exams.origins import Origins
from quizgen.exams.record import Record
from quizgen.items.item import Item
from quizgen.items.paper import Question, Version
from quizgen.messages import first_few

_ACTIONS = ("accept", "full_marks", "drop", "rekey")


class CorrectionSpec(Spec):
    """`use` picks one of a template's several uses. `file` holds the mended template."""

    id: str
    part: str = ""
    use: int | None = None
    versions: Annotated[list[int] | None, OneOrMore] = None
    accept: Annotated[list[str] | None, OneOrMore] = None
    full_marks: bool = False
    drop: bool = False
    rekey: bool = False
    file: str = ""


class _Target(NamedTuple):
    version: Version
    question: Question
    blanks: frozenset[int]

    @property
    def key(self) -> tuple[int, int]:
        return self.version.number, self.question.number

    @property
    def is_optional(self) -> bool:
        return any(
            len(entry) > 1 or (section.answer_any or len(section.entries)) < len(section.entries)
            for section in self.version.sections
            for entry in section.entries
            if any(question is self.question for question in entry)
        )


def read_corrections(path: Path, record: Record, origins: Origins, notes: list[str]) -> Corrections:
    if not re.search(r"(?m)^\s*(?!---)[^#\s]", files.read_text(path, documents.LARGEST_FILE)):
        return {}
    data, where = documents.read(path)
    entries = [(e, where / n) for n, e in enumerate(data)] if isinstance(data, list) else None
    faults, specs = Faults(), []
    for entry, at in [(data, where)] if entries is None else entries:
        with faults.gathered():
            specs.append((validate(CorrectionSpec, entry, at), at))
    corrector = _Corrector(record, origins, notes)
    # A new key comes first, or it would undo what another correction accepts.
    for spec, at in sorted(specs, key=lambda pair: not pair[0].rekey):
        try:
            corrector.apply(spec, at)
        except QuizError as error:
            faults.found += error.at(at.place).faults
    faults.raise_any()
    return corrector.corrections


class _Corrector:
    def __init__(self, record: Record, origins: Origins, notes: list[str]) -> None:
        self._record, self._origins, self._notes = record, origins, notes
        self.corrections: dict[tuple[int, int], CorrectedQuestion] = {}

    def apply(self, spec: CorrectionSpec, where: Where) -> None:
        if sum(bool(getattr(spec, action)) for action in _ACTIONS) != 1:
            raise QuizError(f"a correction does one thing; give one of {', '.join(_ACTIONS)}")
        if spec.file and not spec.rekey:
            raise where.key("file").error('"file" goes with "rekey"; remove it')
        targets = list(self._targets(spec, where))
        questions = [
            self.corrections.setdefault(t.key, CorrectedQuestion(t.question.item)) for t in targets
        ]
        pairs = list(zip(questions, (target.blanks for target in targets), strict=True))
        if spec.accept:
            try:
                accept(spec.accept, pairs)
            except QuizError as error:
                raise error.at((where / "accept").place) from None
        elif spec.rekey:
            self._rekey(spec, where, targets)
        elif spec.full_marks:
            for question, blanks in pairs:
                question.full |= blanks
        elif any(target.is_optional for target in targets):
            raise where.key("drop").error(
                "students could choose this question, so dropping it would cost those who did;"
                ' use "full_marks"'
            )
        else:
            for question, blanks in pairs:
                question.dropped |= blanks

    def _targets(self, spec: CorrectionSpec, where: Where) -> Iterator[_Target]:
        versions: Sequence[Version] = self._record.exam.versions
        for number in spec.versions or ():
            if not 1 <= number <= len(versions):
                message = f"there is no version {number}; the last is {len(versions)}"
                raise (where / "versions").error(message)
        versions = [versions[n - 1] for n in spec.versions] if spec.versions else versions
        found = [(v, q) for v in versions for q in v.questions if q.item.id == spec.id]
        if not found:
            known = dict.fromkeys(q.item.id for version in versions for q in version.questions)
            raise (where / "id").error(f"the question {unknown(spec.id, known)}")
        found = [(v, q) for v, q in found if spec.use in (None, uses(v)[q.number])]
        if not found:
            raise (where / "use").error(f'"{spec.id}" has no use {spec.use}; see marks.csv')
        for version, question in found:
            yield _Target(version, question, _blanks(question.item, spec.part, where / "part"))

    def _rekey(self, spec: CorrectionSpec, where: Where, targets: Sequence[_Target]) -> None:
        file = where.file.parent / spec.file if spec.file else None
        template, seed = self._origins.template(spec.id, file), self._record.seed
        unanswerable, is_changed = [], False
        for target in targets:
            corrected, version = self.corrections[target.key], target.version.number
            printed = replace(target.question, item=corrected.item)
            mended = rekeying.redraw(template, seed, version, printed, self._origins.settings)
            item, void = rekeying.rekeyed(printed.item, mended, target.blanks, template)
            corrected.item, corrected.full, corrected.file = item, corrected.full | void, file
            is_changed = is_changed or item.key != printed.item.key
            unanswerable += [str(version)] if void else []
        if unanswerable:
            noun = "versions" if len(unanswerable) > 1 else "version"
            versions = f"{noun} {first_few(unanswerable, 20)}"
            self._notes.append(
                f"{where.place}: the right answer was not among the options on {versions},"
                " so it has full marks there"
            )
        if not is_changed:
            self._notes.append(f"{where.place}: {template.where.file} gives the same key as before")


def _blanks(item: Item, part: str, where: Where) -> frozenset[int]:
    """The blanks that `part` names: all, those of a part's letter or name, or one gap, as a.2."""
    named: dict[str, set[int]] = {"": set()}
    for n, slot in enumerate(item.slots()):
        letter, _, gap = slot.label.partition(".")
        for name in ("", slot.part.name or "", letter or "a", slot.label.lstrip(".")):
            named.setdefault(name, set()).add(n)
        if gap:
            named[f"{letter or 'a'}.{gap}"] = {n}
    # A part's printed letter comes before another part's name.
    for letter, own in item.lettered_parts():
        named[letter or "a"] = {n for n, slot in enumerate(item.slots()) if slot.part is own}
    wanted = part if part in named else part.lower().strip("(). ")
    if wanted not in named:
        raise where.error(f"the part {unknown(part, filter(None, named))}")
    return frozenset(named[wanted])
