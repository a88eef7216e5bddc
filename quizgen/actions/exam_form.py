"""An exam file as a form holds it. Whatever the form does not know stays in the file as it is."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from copy import deepcopy
from itertools import chain
from pathlib import Path, PurePosixPath
from posixpath import normpath, relpath
from typing import Any, NamedTuple

from quizgen.authoring.yaml import documents
from quizgen.authoring.yaml.documents import Data, Where
from quizgen.authoring.yaml.editing import rewritten
from quizgen.errors import Place, QuizError

_TEXTS = (
    *("title", "institution", "duration", "instructions"),
    *("sets", "numbering", "paper", "shuffle", "negative_marks"),
)
_LISTS = {"fields": ",", "bank": "\n"}  # with what stands between their entries
_LAYOUT = ("style", "font_size", "columns", "answer_space", "shuffle_options")
_BODY = ("questions", "sections")
SETTINGS = (*_TEXTS, *_LISTS, *_LAYOUT)


class Row(NamedTuple):
    """A section's head, which the rows after it belong to, or else an entry.

    `kept` is all that the file has for it, but for a section's questions. `file` is where a
    question that was just added comes from, by its name in the teacher's folder.
    """

    is_section: bool
    kept: Data
    marks: str = ""
    heading: str = ""
    note: str = ""
    answer_any: str = ""
    file: str = ""


class ExamForm(NamedTuple):
    settings: dict[str, str]
    rows: Sequence[Row]
    grades: Sequence[tuple[str, str]]


class NotForTheForm(QuizError):
    """The file has a shape that only its text can show."""


def read_form(text: str, path: Path) -> ExamForm:
    try:
        data = _mapping(documents.parse(text, path)[0])
    except QuizError as error:
        raise NotForTheForm(*error.faults) from None
    if all(key in data for key in _BODY):
        raise NotForTheForm('an exam needs "questions" or "sections"; give one of the two')
    layout = _layout(data)
    settings = {key: _text(data, key) for key in _TEXTS}
    settings |= {key: _text(layout, key) for key in _LAYOUT}
    for key, between in _LISTS.items():
        settings[key] = between.replace(",", ", ").join(_names(data, key))
    grades = _mapping(data.get("grades") or {})
    return ExamForm(settings, list(_rows(data)), [(name, _text(grades, name)) for name in grades])


def _rows(data: dict[str, Any]) -> Iterator[Row]:
    yield from map(_entry_row, _list(data, "questions"))
    for section in map(_mapping, _list(data, "sections")):
        kept: Data = {key: [] if key == "questions" else value for key, value in section.items()}
        keys = "marks_each", "title", "instructions", "answer_any"
        yield Row(True, kept, *(_text(section, key) for key in keys))
        yield from map(_entry_row, _list(section, "questions"))


def _entry_row(entry: Data) -> Row:
    return Row(False, entry, _text(entry, _marks_key(entry)) if isinstance(entry, dict) else "")


def _marks_key(entry: dict[str, Any]) -> str:
    return "marks_each" if "questions" in entry else "marks"


def _layout(data: dict[str, Any]) -> dict[str, Any]:
    layout = data.get("layout") or {}
    return {"style": layout} if isinstance(layout, str) else _mapping(layout)


def _names(data: dict[str, Any], key: str) -> list[str]:
    names = [data[key]] if data.get(key) and isinstance(data[key], str) else _list(data, key)
    return [_shaped(name, str) for name in names]


def _text(data: dict[str, Any], key: str) -> str:
    return str(_shaped(data.get(key, ""), str)).strip()


def _list(data: dict[str, Any], key: str) -> list[Any]:
    return list(_shaped(data.get(key) or [], list))


def _mapping(data: object) -> dict[str, Any]:
    return dict(_shaped(data, dict))


def _shaped(value: object, kind: type) -> Any:
    if not isinstance(value, kind):
        raise NotForTheForm("this exam is laid out in a way that the form cannot show")
    return value


def written(form: ExamForm, text: str, name: str) -> str:
    """The `text` of the exam file of this name, changed to hold the form."""
    old, where = documents.parse(text, Path(name))
    data, was = deepcopy(_mapping(old)), read_form(text, Path(name)).settings
    changed = {key: value for key, value in form.settings.items() if value != was[key]}
    for key in _TEXTS:
        _put(data, key, form.settings[key])
    for key in _LISTS:
        if key in changed:
            names = map(str.strip, changed[key].split(_LISTS[key]))
            _set(data, key, list(filter(None, names)))
    if changed.keys() & _LAYOUT:
        layout = _layout(data)
        for key in _LAYOUT:
            _put(layout, key, form.settings[key])
        _set(data, "layout", layout["style"] if list(layout) == ["style"] else layout)
    _set(data, "grades", dict(form.grades))
    if needed := _missing_banks(form.rows, _names(data, "bank"), name):
        _set(data, "bank", [*_names(data, "bank"), *needed])
    body, entries = _body(form.rows)
    data = {body if key in _BODY else key: value for key, value in data.items()} | {body: entries}
    return text if data == old else rewritten(where, data)


def _missing_banks(rows: Sequence[Row], named: list[str], exam: str) -> list[str]:
    folder = PurePosixPath(exam).parent
    banks = [normpath(folder / name) for name in named]
    wanted = dict.fromkeys(PurePosixPath(row.file) for row in rows if row.file)
    return [relpath(file, folder) for file in wanted if not any(map(file.is_relative_to, banks))]


def _body(rows: Sequence[Row]) -> tuple[str, list[Any]]:
    """Questions that stand before the first head make a section with no title."""
    sections: list[dict[str, Any]] = []
    for row in rows:
        if row.is_section or not sections:
            sections.append(_section(row) if row.is_section else {"questions": []})
        if not row.is_section:
            sections[-1]["questions"].append(_entry(row))
    if any(row.is_section for row in rows):
        return "sections", sections
    return "questions", sections[0]["questions"] if sections else []


def _section(row: Row) -> dict[str, Any]:
    section: dict[str, Any] = _mapping(row.kept) | {"questions": []}
    _put(section, "title", row.heading)
    _put(section, "instructions", row.note)
    _put(section, "marks_each", row.marks)
    _put(section, "answer_any", row.answer_any)
    return section


def _entry(row: Row) -> Data:
    if row.marks == _entry_row(row.kept).marks or isinstance(row.kept, list):
        return row.kept
    entry: dict[str, Data] = {"id": row.kept} if isinstance(row.kept, str) else dict(row.kept)
    _put(entry, _marks_key(entry), row.marks)
    return entry["id"] if list(entry) == ["id"] else entry


def _put(data: dict[str, Any], key: str, typed: str) -> None:
    if typed != _text(data, key):
        _set(data, key, typed)


def _set(data: dict[str, Any], key: str, value: object) -> None:
    """An empty value removes the key. A new key goes above the questions."""
    if not value:
        data.pop(key, None)
        return
    is_new, data[key] = key not in data, value
    for later in (each for each in _BODY if is_new and each in data):
        data[later] = data.pop(later)


def without_empty_sections(rows: Sequence[Row]) -> list[int]:
    """The indexes of the rows that would be left."""
    following = chain(rows[1:], [Row(True, {})])
    pairs = enumerate(zip(rows, following, strict=False))
    return [n for n, (row, after) in pairs if not (row.is_section and after.is_section)]


def field_at(place: Place, file: Where, rows: Sequence[Row]) -> tuple[str, int]:
    """The field and the row that gave this place in what `written` made of `rows`, if any did."""
    fields = sorted(((at.place, field) for at, field in _fields(file, rows)), key=lambda p: p[0])
    return next((field for start, field in reversed(fields) if start <= place), ("", 0))


def _fields(file: Where, rows: Sequence[Row]) -> Iterator[tuple[Where, tuple[str, int]]]:
    data = _mapping(file.node.data)
    for key in data:
        name = {"layout": "style", "grades": "grade"}.get(key, key if key in SETTINGS else "")
        yield file.key(key), (name, 0)
    yield from (((file / "layout").key(key), (key, 0)) for key in _layout(data) if key in _LAYOUT)
    for n, grade in enumerate(data.get("grades") or ()):
        yield (file / "grades").key(grade), ("lowest", n)
    section, entry = -1 if rows and rows[0].is_section else 0, 0
    for n, row in enumerate(rows):
        if row.is_section:
            section, entry = section + 1, 0
        at = file / "sections" / section if "sections" in data else file
        if not row.is_section:
            yield at / "questions" / entry, ("marks", n)
            entry += 1
            continue
        names = {"instructions": "note", "marks_each": "marks", "answer_any": "answer_any"}
        yield at, ("heading", n)
        yield from ((at.key(key), (names.get(key, "heading"), n)) for key in _mapping(at.node.data))
