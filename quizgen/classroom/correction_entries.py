"""corrections.yaml as it is written: its entries, and the blanks that each one means."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, ClassVar, NamedTuple

from pydantic import PlainValidator, TypeAdapter

from quizgen import files
from quizgen.authoring.yaml import documents
from quizgen.authoring.yaml.documents import Where
from quizgen.authoring.yaml.validation import Exact, OneOrMore, Spec, about, validate
from quizgen.classroom.marking import uses
from quizgen.errors import Faults, brief, unknown
from quizgen.items import labels
from quizgen.items.item import Item
from quizgen.items.paper import Exam, Question, Version

_ACTIONS = ("accept", "full_marks", "drop", "rekey", "marks")
_LONGEST_REASON = 500


def _revision(text: object) -> int:
    """`true` is the first rekey of a question, and 2 the second."""
    if isinstance(text, str) and re.fullmatch("[0-9]{1,4}", text):
        return int(text)
    try:
        return int(TypeAdapter(bool).validate_python(text))
    except ValueError:
        raise ValueError("must be true, or 2, 3 and so on to read the template again") from None


class CorrectionSpec(Spec):
    synonyms: ClassVar[dict[str, str]] = {"number": "question", "why": "reason", "name": "student"}
    advice: ClassVar[dict[str, str]] = {
        "version": 'write "numbered_as" for the version whose question numbers you are reading,'
        ' or "versions" to correct those papers alone',
        "students": 'write an entry for each, with "student"',
    }

    id: str = about("The template to correct.", "")
    question: str = about('In place of "id", the printed number: 3, 3b or 5(ii).', "")
    numbered_as: str | None = about("The version on which you read that number.", None)
    part: str = about("Only this part or gap: b, a.2.", "")
    use: int | None = about("Only this use of a template that comes more than once.", None)
    versions: Annotated[list[str] | None, OneOrMore] = about("Only these versions.", None)
    student: str | None = about("Only this id or whole name.", None)
    reason: str = about("Shown in the report, and on the feedback sheet.", "")
    accept: Annotated[list[str] | None, OneOrMore] = about(
        "Further right answers: an option's text, a spelling, a number or a slip's name.", None
    )
    full_marks: bool = about("Gives the marks, answered or not.", False)
    drop: bool = about("Takes it out of the total and the maximum.", False)
    rekey: Annotated[int, PlainValidator(_revision)] = about(
        "Takes the key from the mended template.", 0
    )
    marks: Exact | None = about("One student's mark.", None)
    file: str = about("The mended template's file, if not the original.", "")


class Entry(NamedTuple):
    spec: CorrectionSpec
    where: Where


class Target(NamedTuple):
    version: Version
    question: Question
    blanks: frozenset[int]

    @property
    def key(self) -> tuple[int, str]:
        return self.version.number, self.question.number

    @property
    def is_optional(self) -> bool:
        return any(
            len(entry) > 1 or (section.answer_any or len(section.entries)) < len(section.entries)
            for section in self.version.sections
            for entry in section.entries
            if any(question is self.question for question in entry)
        )


def read_entries(path: Path, faults: Faults) -> list[Entry]:
    """The sound entries. The faults of the others are added to `faults`."""
    return entries_in(files.read_text(path, documents.LARGEST_FILE), path, faults)


def is_only_comments(text: str) -> bool:
    return not re.search(r"(?m)^\s*(?!---)[^#\s]", text)


def entries_in(text: str, path: Path, faults: Faults) -> list[Entry]:
    """As `read_entries`, if the file held this text."""
    if is_only_comments(text):
        return []
    data, where = documents.parse(text, path)
    listed = [(e, where / n) for n, e in enumerate(data)] if isinstance(data, list) else None
    entries = []
    for entry, at in [(data, where)] if listed is None else listed:
        with faults.gathered():
            spec = validate(CorrectionSpec, entry, at)
            _check_keys(spec, at)
            entries.append(Entry(spec, at))
    return entries


def _check_keys(spec: CorrectionSpec, where: Where) -> None:
    actions = (spec.accept, spec.full_marks, spec.drop, spec.rekey, spec.marks is not None)
    if sum(map(bool, actions)) != 1:
        raise where.error(f"a correction does one thing; give one of {', '.join(_ACTIONS)}")
    if bool(spec.id) == bool(spec.question):
        raise where.error('name the question once: give its "id", or its number as "question"')
    for key, needs in (("file", "rekey"), ("use", "id"), ("numbered_as", "question")):
        if getattr(spec, key) not in (None, "") and not getattr(spec, needs):
            raise where.key(key).error(f'"{key}" goes with "{needs}"; remove it')
    if len(spec.reason) > _LONGEST_REASON:
        raise where.key("reason").error(f"shorten this to {_LONGEST_REASON} characters")
    if spec.student is None:
        if spec.marks is not None:
            advice = 'add "student", or use "full_marks" for everyone'
            raise where.key("marks").error(f'"marks" is for one student; {advice}')
    elif not spec.student.strip():
        raise where.key("student").error('"student" is empty; give an id from marks.csv')
    elif spec.rekey:
        raise where.key("student").error('a new key is for everyone; remove "student"')
    elif spec.versions:
        raise where.key("versions").error('a student sat one version; remove "versions"')
    elif not spec.reason.strip():
        raise where.error('a correction for one student needs a "reason", which they will read')


def find_targets(entry: Entry, exam: Exam, own_version: int | None = None) -> list[Target]:
    """The blanks that are meant on each version, or on one student's own."""
    spec, where = entry
    typed = [str(own_version)] if own_version else spec.versions or ()
    named = {v.number: v for v in (_version(exam, each, where / "versions") for each in typed)}
    versions = list(named.values()) or exam.versions
    id, use, part, part_at = spec.id, spec.use, spec.part, where / "part"
    if spec.question:
        read = versions
        if spec.numbered_as is not None:
            read = [_version(exam, spec.numbered_as, where / "numbered_as")]
        number, own_part = _printed_label(entry, read[:1])
        if own_part:
            part, part_at = own_part, where / "question"
        id, use = _numbered(number, read, where / "question")
    found = [(v, q) for v in versions for q in v.questions if q.item.id == id]
    if not found:
        known = dict.fromkeys(q.item.id for version in versions for q in version.questions)
        is_label = labels.read_label(id, ())
        advice = f'for a printed number, write "question: {id}"' if is_label else ""
        at = where / ("id" if spec.id else "question")
        raise at.error(f"the question {unknown(id, known, advice)}")
    found = [(v, q) for v, q in found if use is None or use == uses(v)[q.number]]
    if not found:
        raise (where / "use").error(f'"{id}" has no use {use}; see marks.csv')
    targets = [Target(v, q, _blanks(q.item, part, part_at)) for v, q in found]
    is_gap = spec.question and "." in part.strip(".")
    if is_gap and len({t.question.item.blanks[n].label for t in targets for n in t.blanks}) > 1:
        advice = 'write an entry for each version, with "versions"'
        raise part_at.error(f"this gap is not the same on every version; {advice}")
    return targets


def _version(exam: Exam, typed: str, where: Where) -> Version:
    if not (number := exam.find_version(typed)):
        raise where.error(
            f"there is no version {brief(typed)}; the last is {exam.versions[-1].name}"
        )
    return exam.versions[number - 1]


def _printed_label(entry: Entry, versions: Sequence[Version]) -> tuple[str, str]:
    """The number and the part of 3, Q3(b), 4a.2 or 1(iv)."""
    spec, where = entry
    known = {label.partition(".")[0] for version in versions for label, _ in version.columns()}
    if not (label := labels.read_label(spec.question, known)):
        advice = 'write it as 3, 3b or 4a.2, or name the template with "id"'
        message = f'"{brief(spec.question)}" is not a printed number; {advice}'
        raise (where / "question").error(message)
    number, letter, gap = labels.split(label)
    if spec.part and (letter or gap):
        raise where.key("part").error('"question" names the part already; remove "part"')
    return number, f"{letter or 'a'}.{gap}" if gap else letter


def _numbered(number: str, versions: Sequence[Version], where: Where) -> tuple[str, int]:
    """The template that has this number on all of these versions, and which use of it that is."""
    first_on: dict[tuple[str, int], str] = {}
    for version in versions:
        for question in version.questions:
            if question.number == number:
                first_on.setdefault((question.item.id, uses(version)[number]), version.name)
    if not first_on:
        printed = labels.in_printed_order(q.number for v in versions for q in v.questions)
        group = number.partition("(")[0]
        if own := [each for each in printed if each.startswith(f"{group}(")]:
            raise where.error(f"question {group} is a group; name one of {own[0]} to {own[-1]}")
        raise where.error(f"there is no question {number}; the last is {printed[-1]}")
    if len(first_on) > 1:
        one, other, *_ = (
            f'"{id}{f" #{use}" if use > 1 else ""}" on version {version}'
            for (id, use), version in first_on.items()
        )
        raise where.error(
            f"question {number} is {one}, but {other}; say which version you are reading,"
            f' as in "numbered_as: {versions[0].name}"'
        )
    return next(iter(first_on))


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
