"""Files that a teacher has removed. Each stays where it was, as NAME.removed, to be put back."""

from __future__ import annotations

import os
import re
from itertools import count

from quizgen import files
from quizgen.actions.workspace import Workspace
from quizgen.errors import file_error

_ENDING = re.compile(r"\.removed(-\d+)?$")
_GONE = "is not there; reload this page"


def former_name(name: str) -> str:
    """The name itself, if it is not that of a removed file."""
    return _ENDING.sub("", name)


def names(workspace: Workspace) -> list[str]:
    paths = (folder / name for folder, _, names in workspace.walk() for name in names)
    return [workspace.name(path) for path in paths if _ENDING.search(path.name)]


def remove(workspace: Workspace, name: str) -> None:
    if not (path := workspace.path(name)).is_file():
        raise file_error(name, _GONE)
    endings = (f".removed-{n}" if n > 1 else ".removed" for n in count(1))
    asides = (path.with_name(path.name + ending) for ending in endings)
    path.rename(next(aside for aside in asides if not os.path.lexists(aside)))


def put_back(workspace: Workspace, name: str) -> str:
    """Give its name, which is a new one if its own has been taken."""
    if name not in names(workspace):
        raise file_error(name, _GONE)
    target = files.unused(workspace.path(former_name(name)))
    workspace.path(name).rename(target)
    return workspace.name(target)
