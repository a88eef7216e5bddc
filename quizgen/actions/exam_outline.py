"""What each row of an exam's form stands for, in words. It is told even if the exam has faults."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from quizgen.actions.exam_form import ExamForm, Row
from quizgen.actions.exam_preview import ExamReader
from quizgen.actions.library import Listed
from quizgen.actions.workspace import Workspace
from quizgen.authoring import outline
from quizgen.authoring.bank import bank_with
from quizgen.errors import QuizError, brief
from quizgen.items.decimals import marks_text
from quizgen.messages import counted, first_few


class Described(NamedTuple):
    """`marks` are those that it has if none are typed. `id` is empty unless it is one question.

    `file` is that question's, unless it is built in.
    """

    number: str = ""
    words: str = ""
    about: str = ""
    marks: str = ""
    id: str = ""
    file: str = ""


def describe(
    form: ExamForm, name: str, workspace: Workspace, reader: ExamReader
) -> list[Described]:
    """One for each row."""
    own: dict[str, Listed] = {}
    banks = [workspace.path(name).parent / line for line in form.settings["bank"].splitlines()]
    for path in dict.fromkeys([*banks, *(workspace.root / r.file for r in form.rows if r.file)]):
        own = {each.template.id: each for each in _questions(reader, path)} | own
    described, number, marks_each = [], 1, ""
    for row in form.rows:
        if row.is_section:
            marks_each = row.marks
            described.append(Described())
            continue
        found, count = describe_entry(row, own), _numbers_taken(row.kept)
        numbers = f"{number}–{number + count - 1}" if count > 1 else str(number)
        described.append(found._replace(number=numbers, marks=marks_each or found.marks))
        number += count
    return described


def _questions(reader: ExamReader, path: Path) -> Iterator[Listed]:
    with suppress(QuizError, OSError, ValueError):  # Reading the exam will tell of it.
        for file in reader.question_files(path):
            yield from file.questions


def describe_entry(row: Row, own: dict[str, Listed]) -> Described:
    entry = _as_mapping(row.kept)
    if isinstance(id := entry.get("id"), str) and "text" not in entry:
        template, file = (own[id].template, own[id].file) if id in own else (None, "")
        if not (template := template or bank_with(id).get(id)):
            return Described("", brief(id), "Not found")
        times = f" · asked {entry['count']} times" if "count" in entry else ""
        about = f"{'Yours' if file else 'Ready-made'} · {id}{times}"
        words = outline.first_words(template.spec)
        return Described("", words, about, marks_text(template.marks), id, file)
    for key, kind in (("either", "A choice between"), ("questions", "A group of")):
        if isinstance(inner := entry.get(key), list):
            any_of = f", of which any {entry['answer_any']} count" if "answer_any" in entry else ""
            count = sum(map(_numbers_taken, inner))
            names = (str(_as_mapping(each).get("id", "a random pick")) for each in inner)
            return Described(
                "", f"{kind} {counted(count, 'question')}{any_of}", first_few(names, 3)
            )
    if "text" in entry or not entry:
        return Described("", brief(str(entry.get("text", row.kept))), "Written in the exam file")
    filters = (entry[key] for key in ("topic", "level", "tags") if key in entry)
    about = " · ".join(", ".join(map(str, f)) if isinstance(f, list) else str(f) for f in filters)
    anew = ", anew for each set" if str(entry.get("vary")).lower() in ("true", "yes") else ""
    words = f"{counted(_numbers_taken(entry), 'question')} picked at random{anew}"
    return Described("", words, about or "From your question files")


def _as_mapping(entry: object) -> dict[str, Any]:
    return {"id": entry} if isinstance(entry, str) else entry if isinstance(entry, dict) else {}


def _numbers_taken(data: object) -> int:
    entry = _as_mapping(data)
    if isinstance(either := entry.get("either"), list):
        return sum(map(_numbers_taken, either))
    count = str(entry.get("count", ""))
    return int(count) if count.isdecimal() and len(count) < 6 else 1
