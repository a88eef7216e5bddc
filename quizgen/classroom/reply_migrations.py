"""Bringing an older replies.json up to date. Each step changes the parsed JSON in place."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import PureWindowsPath
from typing import Any, NamedTuple, TypeAlias

Json: TypeAlias = dict[str, Any]


class _Cell(NamedTuple):
    """A reply of format 1. `source` was its file's path, without the ending."""

    text: str
    source: str
    file: str
    row: int
    column: int
    is_date: bool

    @property
    def path(self) -> PureWindowsPath:
        """The file without its sheet. This kind of path splits at either slash."""
        return PureWindowsPath(re.sub(r"\[[^\[\]]*\]$", "", self.file))

    @property
    def from_the_exam(self) -> str:
        """The file's path. Beside the exam's folder unit3, the source of unit3.csv was a dot."""
        return f"../{self.path.name}" if self.source == "." else self.source + self.path.suffix


def _to_rows(data: Json) -> None:
    """Format 1 had students, with a reply from each source under each blank, the newest last."""
    students = data.pop("students")
    unnamed = [student for student in students if not (student["id"] or student["name"])]
    later = Counter(student["origin"] for student in unnamed)
    for student in unnamed:  # One whose row another paper has taken needs a name, to be kept.
        later[student["origin"]] -= 1
        if n := later[student["origin"]]:
            student["name"] = f"{student['origin']} (earlier {n})"
    data["rows"] = [row for student in students for row in _rows_of(student)]
    data["left_out"] = []


def _rows_of(student: Json) -> Iterator[Json]:
    rows: dict[str, Json] = {}
    first = ""  # the source that gave the version
    for label, listed in student["replies"].items():
        cells = [_Cell(*cell) for cell in listed]
        counted = min(reversed(cells), key=lambda cell: (not cell.text, cell.text[:1] == "?"))
        for cell in (*cells, counted):  # Of two files with one name, the reply that counted stays.
            source = cell.path.name.casefold() if student["id"] or student["name"] else ""
            row = rows.setdefault(source, _empty_row(student, cell))
            row["replies"][label] = [cell.text, cell.file, cell.row, cell.column, cell.is_date]
            row["overruled"].pop(label, None)
            if cell.text[:1] not in ("", "?") and cell.text != counted.text:
                row["overruled"][label] = counted.text
            if cell.source == student["source"]:
                first = source
    for source, row in rows.items():
        if source == first or first not in rows:
            row.update(name=student["name"], version=student["version"])
        yield row


def _empty_row(student: Json, cell: _Cell) -> Json:
    return {
        "source": cell.path.name.casefold(),
        "path": cell.from_the_exam,
        "place": [cell.file, cell.row, 1],
        "id": student["id"],
        "name": "" if student["id"] else student["name"],
        "version": None,
        "origin": student["origin"],
        "replies": {},
        "overruled": {},
    }


MIGRATIONS = (_to_rows,)
