"""A row whose id or version was settled in the browser stays so when its file is read again."""

from collections.abc import Iterable, Sequence

from quizgen.classroom.responses import Entry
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


def _is_unmended(entry: Entry, row: SourceRow) -> bool:
    """It may have further replies. Its id may have been found from its name."""
    id, name, version = row.as_read or ("", "", None)
    if (same_name(entry.name), entry.version) != (same_name(name), version):
        return False
    if same_id(entry.id) != same_id(id) and (entry.id or not name):
        return False
    cells = entry.cells
    return all(k in cells and cells[k].text == text for k, text in row.firm_replies.items())
