"""The class lists that a teacher has added to the folder."""

from __future__ import annotations

import re
from io import BytesIO
from typing import IO

from quizgen.actions import removed
from quizgen.actions.workspace import Workspace, safe_name
from quizgen.classroom.roster import names_students, read_roster
from quizgen.errors import Fault, QuizError
from quizgen.items.paper import Paper
from quizgen.spreadsheets import csv_bytes, heading

FOLDER = "class-lists"
_NOT_TABLES = (".doc", ".docx", ".odt", ".rtf", ".pdf", ".png", ".jpg", ".jpeg")
_SEVERAL_COLUMNS = re.compile(r"\S\s*[\t;|]\s*\S|^\s*\d|\d\s*$")


def names(workspace: Workspace) -> list[str]:
    paths = sorted(workspace.path(FOLDER).glob("[!.~]*"))
    found = (workspace.name(path) for path in paths if path.is_file())
    return [name for name in found if removed.former_name(name) == name]


def removed_names(workspace: Workspace) -> list[str]:
    return [name for name in removed.names(workspace) if name.startswith(f"{FOLDER}/")]


def students(workspace: Workspace, name: str) -> list[Paper]:
    return read_roster(workspace.path(name))


def add_file(workspace: Workspace, filename: str, content: IO[bytes]) -> str:
    """Keep it if it can be read whole, and give its name. Faults name its rows."""
    if filename.lower().endswith(_NOT_TABLES):
        advice = "if it holds the names, copy them and paste them on this page"
        raise QuizError(f"this is not an Excel or CSV file; {advice}")
    name = workspace.name(path := workspace.keep(filename, content, FOLDER))
    try:
        students(workspace, name)
    except QuizError as error:
        path.unlink()
        raise QuizError(*map(_by_row, error.faults)) from None
    return name


def _by_row(fault: Fault) -> Fault:
    row = fault.place.line if fault.place else 0
    return Fault(f"row {row}: {fault.message}" if row else f"the list {fault.message}")


def add_pasted(workspace: Workspace, title: str, text: str) -> str:
    """One name a line, or else rows of a spreadsheet with their headings."""
    lines = text.splitlines()
    first = next((line for line in lines if line.strip()), "")
    content = text.encode("utf-8-sig")
    if not names_students(list(map(heading, re.split(r"[,;\t|]", first)))):
        for row, line in enumerate(lines, 1):
            if _SEVERAL_COLUMNS.search(line):
                advice = 'give only names, or add a first row of headings, such as "id, name"'
                raise QuizError(f"row {row} seems to hold more than a name; {advice}")
        content = csv_bytes([["name"], *([line.strip()] for line in lines)])
    return add_file(workspace, f"{safe_name(title or 'class')}.csv", BytesIO(content))
