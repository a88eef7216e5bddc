"""Trying what has been typed, as it would be if it were saved."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from quizgen.actions.questions.store import QuestionFile
from quizgen.authoring import bank
from quizgen.authoring.checks.report import check
from quizgen.authoring.drawing.template import Seed, Template
from quizgen.authoring.yaml import documents, entries
from quizgen.authoring.yaml.entries import Entry
from quizgen.errors import Fault, Faults, Place, QuizError
from quizgen.items.item import Item

_SEEDS = 20  # A save is waited for, so it draws fewer than `quizgen check`.
_MOST_CHECKED = 20


class Trial(NamedTuple):
    """Lines count from the first that was typed. A fault that lies elsewhere has line 0.

    Of a whole file, `templates` are those that were changed, or else the first.
    """

    templates: list[Template]
    item: Item | None
    faults: list[Fault]
    warnings: list[Fault]


def tried(file: QuestionFile, source: str, seed: Seed, thoroughly: bool = False) -> Trial:
    """One draw, or the quick part of `quizgen check`."""
    is_shared = any(each and each.has_anchors for each in (file.entry, Entry(source)))
    before, after = file.around() if is_shared and not file.is_whole else ("", "")
    typed = Entry(file.in_place(source), line=before.count("\n") + 1)
    faults, item, warnings = Faults(), None, list[Fault]()
    templates: list[Template] = []
    with faults.gathered():
        templates = _templates(file, before + typed.text + after, typed, faults)
    for template in templates[: _MOST_CHECKED if thoroughly else 1]:
        with faults.gathered():
            template.plan  # noqa: B018 (compiling finds its faults)
            if not faults.found:
                item = template.draw(seed)
                item.as_text()  # A formula may fail only once its holes are filled.
            if thoroughly and not faults.found:
                report = check(template, _SEEDS)
                faults.found += report.faults
                warnings += (Fault(each.message, each.place) for each in report.findings)
    faults.sort()
    found = list(dict.fromkeys(_within(typed, faults.found)))
    return Trial(templates, None if found else item, found, list(_within(typed, warnings)))


def _templates(file: QuestionFile, text: str, typed: Entry, faults: Faults) -> list[Template]:
    if not typed.text.strip():
        raise QuizError("there is nothing here; write a question")
    data, where = documents.parse(text, file.path, faults)
    if file.is_whole:
        if not bank.holds_questions(data):
            return []
        templates = list(bank.as_bank(bank.templates_in(data, where, faults), faults).values())
        old = {entry.text for entry in file.entries}
        changed = {n for entry in entries.split(text) if entry.text not in old for n in entry.lines}
        return [t for t in templates if t.where.node.line in changed] or templates[:1]
    if not isinstance(data, list) or entries.margin(typed.text) != file.margin:
        raise QuizError('start the question with "- id:" at the left edge, and indent its keys')
    own, lines = Faults(), typed.lines
    templates = [t for t in bank.templates_in(data, where, own) if t.where.node.line in lines]
    bank.as_bank(templates, own)
    faults.found += (fault for fault in own.found if not fault.place or fault.place.line in lines)
    return templates


def _within(typed: Entry, faults: Iterable[Fault]) -> Iterator[Fault]:
    last = typed.lines[-1]
    for fault in faults:
        file, line, column = fault.place or Place("")
        is_within = typed.line <= line <= last + 1
        line = min(line, last) - typed.line + 1 if is_within else 0
        yield fault._replace(place=Place(file, line, column))
