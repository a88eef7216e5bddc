"""Searching the questions, a page at a time."""

from __future__ import annotations

from collections import Counter
from pathlib import PurePosixPath
from typing import NamedTuple

from quizgen.actions.library import Library, Listed
from quizgen.authoring.drawing.template import Seed, Template
from quizgen.authoring.outline import first_words
from quizgen.authoring.yaml import entries
from quizgen.errors import Fault, QuizError, brief
from quizgen.importers.conversion.question import UNFINISHED
from quizgen.items.item import Item

A_PAGE = 25
USUAL_FILE = "my-questions.yaml"
_MOST_TOPICS = 200


class Search(NamedTuple):
    """`whose` is "mine", "ready", "unfinished" or a file's name."""

    words: str = ""
    whose: str = ""
    topic: str = ""
    form: str = ""
    level: str = ""


class Found(NamedTuple):
    """`page` counts from 1. `topics` are the commonest of those that `whose` allows."""

    shown: list[Listed]
    total: int
    page: int
    pages: int
    topics: list[str]
    forms: list[str]
    unfinished: int


def is_unfinished(template: Template) -> bool:
    """Whether an import left its answer open."""
    return any(spec.answer == UNFINISHED for spec in template.spec.parts or [template.spec])


def _is_of(whose: str, listed: Listed) -> bool:
    if whose == "unfinished":
        return is_unfinished(listed.template)
    return whose in ("", listed.file, "mine" if listed.file else "ready")


def search(
    library: Library, wanted: Search, page: int = 0, chosen: tuple[str, str] = ("", "")
) -> Found:
    """With no page, the one that holds the `chosen` file and id."""
    every = library.search()
    allowed = [each for each in every if _is_of(wanted.whose, each)]
    found = [
        each
        for each in (library.search(wanted.words) if wanted.words else every)
        if _is_of(wanted.whose, each)
        and wanted.topic in ("", each.template.topic)
        and wanted.form in ("", each.form)
        and wanted.level in ("", each.template.level)
    ]
    if words := wanted.words.casefold().split():
        found.sort(key=lambda each: (not each.file, not all(w in each.template.id for w in words)))
    if not page:
        places = (n for n, each in enumerate(found) if (each.file, each.template.id) == chosen)
        page = 1 + next(places, 0) // A_PAGE
    pages = max(1, -(-len(found) // A_PAGE))
    page = min(max(page, 1), pages)
    common = Counter(each.template.topic for each in allowed).most_common(_MOST_TOPICS)
    topics = sorted({wanted.topic, *dict(common)} - {""}, key=str.casefold)
    return Found(
        found[(page - 1) * A_PAGE : page * A_PAGE],
        len(found),
        page,
        pages,
        topics,
        sorted({each.form for each in every}),
        sum(is_unfinished(each.template) for each in every if each.file),
    )


def question(library: Library, file: str, id: str) -> Listed:
    """`file` is empty for a built-in one."""
    listed = library.file(file).questions if file else library.built_in()
    if found := next((each for each in listed if each.template.id == id), None):
        return found
    raise QuizError(f'the question "{brief(id)}" has been renamed, moved or deleted')


def drawn(library: Library, listed: Listed, seed: Seed) -> Item:
    """One of the teacher's own is compiled afresh, as its pictures may have changed."""
    template = listed.template
    if listed.file:
        if is_unfinished(template):
            asked = first_words(template.spec)
            raise QuizError(f'"{asked}" was imported without an answer, so it needs one from you')
        if faults := [f for f in library.file(listed.file).faults if _lies_in(f, template)]:
            raise QuizError(*faults)
        template = Template(template.id, template.spec, template.where)
    item = template.draw(seed)
    item.as_text()  # A formula may fail only once its holes are filled.
    return item


def _lies_in(fault: Fault, template: Template) -> bool:
    node, text = template.where.node, template.where.text
    lines = text[node.start : node.end].rstrip("- \n").count("\n")
    return bool(fault.place and node.line <= fault.place.line <= node.line + lines)


def files_beside(library: Library, file: str) -> list[str]:
    """Where a new question may go, the likeliest first. Its pictures are cited from that folder."""
    folder = PurePosixPath(file).parent
    files = [
        each for each in library.files("questions") if PurePosixPath(each.name).parent == folder
    ]
    lists = [f.name for f in files if f.where and entries.margin(f.where.text) is not None]
    usual = (folder / USUAL_FILE).as_posix()
    return list(dict.fromkeys([*([file] if file in lists else []), usual, *lists]))
