"""A row that was reassigned or removed in the browser stays so when its file is read again."""

from collections.abc import Iterable, Sequence

from quizgen.classroom.responses import Entry, joined
from quizgen.classroom.roster import same_id, same_name
from quizgen.classroom.source_rows import SourceRow, owner_of
from quizgen.errors import Place


def reassigned(rows: Iterable[SourceRow], entries: Sequence[Entry]) -> dict[Place, SourceRow]:
    """By an entry's place, the earlier row of its file that it is, and that was settled.

    If it is not clear which entry that is, or the file has another for that student, none is.
    """
    found = {}
    for row in (row for row in rows if row.as_read and not row.has_left):
        same = [entry for entry in entries if _is_unmended(entry, row)]
        if same[1:]:
            same = [entry for entry in same if entry.place.line == row.place.line]
        if len(same) == 1:
            found[same[0].place] = row
    while True:
        others = {owner_of(e.id, e.name) for e in entries if e.has_replies and e.place not in found}
        clear = {place: row for place, row in found.items() if row.owner not in others}
        if len(clear) == len(found):
            return found
        found = clear


def entries_of_removed(
    row: SourceRow, entries: Sequence[Entry], others: Iterable[SourceRow]
) -> list[Entry]:
    """The entries that a removed row still is. `others` are the rest of its file's earlier rows.

    An entry that could as well be one of those is taken to be that one.
    """
    same = [entry for entry in entries if _is_unmended(entry, row)]
    if not same:
        parts = [e for e in entries if e.id and same_id(e.id) == same_id(row.identity_in_file[0])]
        return parts if any(_is_unmended(whole, row) for whole in joined(parts, [])) else []
    rivals = [each for each in others if each.place.line != row.place.line and not each.has_left]
    if len(same) <= sum(any(_is_unmended(entry, each) for entry in same) for each in rivals):
        return []
    return [entry for entry in same if entry.place.line == row.place.line or not same[1:]]


def _is_unmended(entry: Entry, row: SourceRow) -> bool:
    """It may have further replies. Its id may have been found from its name."""
    id, name, version = row.identity_in_file
    if (same_name(entry.name), entry.version) != (same_name(name), version):
        return False
    if same_id(entry.id) != same_id(id) and (entry.id or not name):
        return False
    cells = entry.cells
    return all(k in cells and cells[k].text == text for k, text in row.firm_replies.items())
