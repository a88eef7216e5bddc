"""Faults as the terminal shows them: each with its offending line, and the corrected one."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from quizgen.errors import MOST_FAULTS, Fault, Place, QuizError
from quizgen.files import decode
from quizgen.messages import printable

_LARGEST_QUOTED = 16 << 20
_WIDTH = 160


def report(faults: Sequence[Fault]) -> str:
    lines_of, shown = cache(_lines), []
    for fault in faults[:MOST_FAULTS]:
        shown.append(str(fault))
        if fault.place and fault.place.line:
            shown += _excerpt(fault.place, lines_of(fault.place.file))
        if fault.corrected:
            shown += ["  Write:", *(f"{'':8}{line}" for line in fault.corrected.split("\n"))]
    if len(faults) > MOST_FAULTS:
        shown.append("There are more; mend these, and run the command again.")
    return printable("\n".join(shown))


def _lines(name: str) -> list[str]:
    """The file's lines. Empty for a workbook, a picture, or a file that has gone."""
    try:
        text = decode(Path(name), _LARGEST_QUOTED).text if Path(name).is_file() else ""
    except (QuizError, OSError):
        return []
    return [] if "\0" in text else re.split(r"\r\n?|\n", text)


def _excerpt(place: Place, lines: list[str]) -> Iterator[str]:
    if place.line > len(lines) or not (line := lines[place.line - 1].rstrip()):
        return
    # In a spreadsheet's text the column is a cell, so only YAML is pointed into.
    column = place.column - 1 if place.file.lower().endswith((".yaml", ".yml")) else None
    start = column - _WIDTH // 2 if column and column > _WIDTH - 20 else 0
    before = "..." if start else ""
    after = "..." if len(line) > start + _WIDTH else ""
    line = line.replace("\t", " ")
    yield f"{place.line:5} | {before}{line[start : start + _WIDTH]}{after}"
    if column is not None:
        yield f"{'':5} | {' ' * sum(map(_width, before + line[start:column]))}^"


def _width(char: str) -> int:
    if unicodedata.category(char) in ("Mn", "Cf"):
        return 0
    return 2 if unicodedata.east_asian_width(char) in "WF" else 1
