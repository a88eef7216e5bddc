"""What the teacher is told, or asked, of students who have left a file."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from pathlib import Path

from quizgen.classroom.source_rows import BROWSER, SourceRow
from quizgen.errors import Fault, Place, advised
from quizgen.messages import command_line, first_few

_MOST_NAMED = 8


def questions(rows: Sequence[SourceRow]) -> Iterator[Fault]:
    """One for each student whose row may have become another's."""
    elsewhere = _in_several_files(rows)
    for row in (row for row in rows if row.moved_to and not row.is_held):
        file = Path(row.path).name
        if row.source == BROWSER:
            entered = f"marks were entered in the browser for {row.title}"
            advice = "say whose they are in `quizgen serve`"
            yield advised(f"{entered}, whose sheet has another id now", "settle row", advice)
            continue
        yield advised(
            f"{row.title} has left {file}, and {row.moved_to} now has the same replies there, or"
            " the same row.",
            "settle row",
            f"If you mended the id, {_take_back([row], row.owner in elsewhere)}."
            f" If they are two papers, grade {file} with --replace.",
            Place(row.place.file),
        )


def notes(rows: Sequence[SourceRow]) -> Iterator[Fault]:
    elsewhere, gone = _in_several_files(rows), defaultdict(list)
    for row in rows:
        if row.is_only_kept:
            gone[Path(row.path).name, row.owner in elsewhere].append(row)
    for (file, has_other_rows), own in gone.items():
        titles = first_few((row.title for row in own), _MOST_NAMED)
        yield advised(
            f"No longer in {file}, but kept: {titles}. If you mended the id, that paper now counts"
            " twice:",
            "remove old paper",
            f"{_take_back(own, has_other_rows)}.",
        )


def _in_several_files(rows: Sequence[SourceRow]) -> set[Hashable]:
    if not any(row.has_left for row in rows):
        return set()
    first: dict[Hashable, str] = {}
    return {row.owner for row in rows if first.setdefault(row.owner, row.source) != row.source}


def _take_back(rows: Sequence[SourceRow], has_other_rows: bool) -> str:
    who = command_line(rows[0].id or rows[0].name) if len(rows) == 1 else "ID"
    empty = f"give {rows[0].title if len(rows) == 1 else 'the old id'} a row of empty cells"
    if has_other_rows:
        return f"{empty} (--forget would also remove their replies from other files)"
    return f"grade with --forget {who}, or {empty}"
